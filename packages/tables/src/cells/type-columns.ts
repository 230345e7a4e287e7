import type { Column, NumericColumn } from "@denotate/worlds";
import type { ReadOptions } from "../options.js";
import type { CellStore } from "./cell-store.js";
import { chooseKind } from "./choose-kind.js";
import type { Draft } from "./draft.js";
import { decimalPlaces } from "./numbers.js";
import type { Convention } from "./reading.js";

export interface RawColumn {
  readonly header: string;
  readonly store: CellStore;
  /** From a row of units under the header. */
  readonly unit?: string;
}

export interface TypingOptions extends ReadOptions {
  /** Whether the format itself suggests a decimal point, as commas between the cells do. */
  readonly suggestsPoint: boolean;
}

function quote(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);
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

function doubt(header: string, { kind, strays, units, open }: Draft, settled: boolean): string | undefined {
  const column = `The column ${quote(header)}`;
  const asText = "or keep the column as text with text (--text)";
  if (strays.count > 0) {
    const more = strays.count > 1 ? `, and ${strays.count - 1} more like it` : "";
    return `${column} holds ${kind}s, but data row ${strays.row + 1} has ${quote(strays.example)}${more}. Correct it, count it as no value with missing (--missing), ${asText}.`;
  }
  if (units.length > 1) {
    const names = units.map((unit) => unit || "bare numbers").join(" and ");
    return `${column} mixes ${names}, which cannot be compared or added. Put it in one unit, ${asText}.`;
  }
  if (open === undefined || settled) return undefined;
  return kind === "number"
    ? `${column} has numbers such as ${quote(open)}, whose mark could set off decimals or thousands. Set decimal (--decimal) to the decimal mark, "." or ",".`
    : `${column} has dates such as ${quote(open)}, which could be day first or month first. Set dateOrder (--date-order) to "dmy" or "mdy".`;
}

/** Types a table's columns together, since one column's dates or numbers can show how to read another's. */
export function typeColumns(raw: readonly RawColumn[], options: TypingOptions): Column[] {
  const read = raw.map(({ header, store }) => chooseKind(header, store, options));
  const drafts = read.filter((column) => column.kind !== "text");
  return read.map((draft, index): Column => {
    if (draft.kind === "text") return draft;
    const { header, unit } = raw[index];
    const convention = draft.open === undefined ? "first" : settle(draft, drafts, options);
    const values = draft[convention ?? "first"];
    const column: { -readonly [Key in keyof NumericColumn]: NumericColumn[Key] } = { kind: draft.kind, header, values };
    const ambiguity = doubt(header, draft, convention !== undefined);
    if (ambiguity !== undefined) column.ambiguity = ambiguity;
    if (draft.kind !== "number") return column;
    if (draft.units.length === 1 || (draft.units.length === 0 && unit)) column.unit = draft.units[0] ?? unit;
    column.decimals = decimalPlaces(values);
    return column;
  });
}
