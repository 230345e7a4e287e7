import { DenotateError } from "@denotate/logic";

/** The most that is read. Past any of these, the error's code is "limit". */
export const LIMITS = {
  /** Of a file. */
  bytes: 1_000_000_000,
  /** Of a JSON file, or of an xlsx file once unzipped. Both are parsed whole. */
  documentBytes: 400_000_000,
  /** Rows times columns, in one table or one workbook. */
  cells: 100_000_000,
  columns: 2_000,
  /** Characters in one row of a text file. */
  rowLength: 4_000_000,
  /** Objects and arrays within each other, in JSON. */
  nesting: 32,
} as const;

const NOUNS: Readonly<Record<keyof typeof LIMITS, string>> = {
  bytes: "bytes",
  documentBytes: "bytes of JSON or XML",
  cells: "cells",
  columns: "columns",
  rowLength: "characters in one row",
  nesting: "levels of nesting",
};

export function checkLimit(limit: keyof typeof LIMITS, amount: number, subject: string): void {
  if (amount <= LIMITS[limit]) return;
  const most = LIMITS[limit].toLocaleString("en-US");
  throw new DenotateError("limit", `${subject} is over the limit of ${most} ${NOUNS[limit]}.`);
}
