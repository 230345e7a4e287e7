import type { Column, NumericColumn, TextColumn } from "@denotate/worlds";
import type { ReadOptions } from "../options.js";
import type { CellStore } from "./cell-store.js";
import { chooseKind, readAs } from "./choose-kind.js";
import { outlineDoubt, quantityDoubts, withDoubts } from "./doubts.js";
import type { Draft } from "./draft.js";
import { decimalPlaces } from "./numbers.js";
import { type Convention, cleanText } from "./reading.js";

export interface RawColumn {
  readonly header: string;
  readonly store: CellStore;
  /** From a row of units under the header. */
  readonly unit?: string;
  /** It is the first of several in a sheet, where labels of groups of rows stand. */
  readonly leads?: boolean;
}

export interface TypingOptions extends ReadOptions {
  /** Whether the format itself suggests a decimal point, as commas between the cells do. */
  readonly suggestsPoint: boolean;
}

function only(conventions: Iterable<Convention>): Convention | undefined {
  const distinct = new Set(conventions);
  return distinct.size === 1 ? [...distinct][0] : undefined;
}

/** A column's own cells decide; then the user's option; then the file's other columns, if they all agree. */
function settle(draft: Draft, drafts: readonly Draft[], options: TypingOptions): Convention | undefined {
  const isNumber = draft.kind === "number";
  const option = isNumber ? options.decimal : options.dateOrder;
  const chosen = option && (option === "." || option === "mdy" ? "first" : "second");
  const hints = drafts.flatMap(({ kind, evidence }) => (kind === draft.kind ? [...evidence] : []));
  if (isNumber && (options.suggestsPoint || draft.units.includes("£"))) hints.push("first");
  return only(draft.evidence) ?? chosen ?? only(hints);
}

/** The cells whose values are in doubt, as the file has them. */
function writtenOf({ store, first, strays }: Draft, allInDoubt: boolean): NumericColumn["written"] {
  return (row) => (strays?.[row] || (allInDoubt && !Number.isNaN(first[row])) ? store.textAt(row) : undefined);
}

function quantityColumn({ header, unit }: RawColumn, draft: Draft, convention: Convention | undefined): NumericColumn {
  const { kind, units, monthly } = draft;
  const values = draft[convention ?? "first"];
  const doubts = quantityDoubts(header, draft, convention !== undefined);
  return {
    kind,
    header,
    values,
    ...(monthly && { monthly }),
    ...(kind === "number" && {
      unit: units.length > 1 ? undefined : (units[0] ?? unit),
      decimals: decimalPlaces(values),
    }),
    ...(doubts.length > 0 && { doubts }),
    ...((doubts.length > 0 || draft.strays) && {
      written: writtenOf(draft, convention === undefined || units.length > 1),
    }),
  };
}

/** Types a table's columns together, since one column's dates or numbers can show how to read another's. */
export function typeColumns(raw: readonly RawColumn[], options: TypingOptions): Column[] {
  const alsoMissing = new Set(options.missing?.map(cleanText));
  const given = [
    ...(options.text ?? []).map((name) => [name, "text"] as const),
    ...Object.entries(options.types ?? {}),
  ];
  const types = new Map(given.map(([name, type]) => [cleanText(name).toLowerCase(), type]));
  const read = raw.map(({ header, store, leads }): Draft | TextColumn => {
    const cells = { store, alsoMissing };
    const type = types.get(header.toLowerCase());
    if (type !== undefined) return readAs(type, header, cells);
    const chosen = chooseKind(header, cells);
    return chosen.kind === "text" && leads && store.sample(100).includes("")
      ? withDoubts(chosen, outlineDoubt(chosen))
      : chosen;
  });
  const drafts = read.filter((column) => column.kind !== "text");
  return read.map((draft, at) => {
    if (draft.kind === "text") return draft;
    return quantityColumn(raw[at], draft, draft.open === undefined ? "first" : settle(draft, drafts, options));
  });
}
