import type { Column, Doubt, TextColumn } from "@denotate/worlds";
import type { Draft } from "./draft.js";
import { explainsGap } from "./missing.js";
import { isCode, readNumber } from "./numbers.js";

const AS_TEXT = "keep the column as text with text (--text)";
const MAX_EXAMPLES = 5;
/** How many of a text column's values show what it holds. */
const SAMPLE_VALUES = 200;

function quote(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);
}

export function withDoubts<Kind extends Column>(column: Kind, ...added: (Doubt | undefined)[]): Kind {
  const doubts = [...(column.doubts ?? []), ...added.filter((doubt) => doubt !== undefined)];
  return doubts.length === 0 ? column : { ...column, doubts };
}

export function doubtAbout(header: string, fault: string, only?: Doubt["only"]): Doubt {
  return { reason: `The column ${quote(header)} ${fault}`, only };
}

function strayDoubt(header: string, { kind, store }: Draft, strays: Uint8Array): Doubt {
  const examples = new Map<string, number>();
  for (let row = strays.indexOf(1); row >= 0 && examples.size <= MAX_EXAMPLES; row = strays.indexOf(1, row + 1)) {
    if (!examples.has(store.textAt(row))) examples.set(store.textAt(row), row);
  }
  const listed = [...examples].map(([text, row], at) =>
    at < MAX_EXAMPLES ? `${quote(text)} (data row ${row + 1})` : "more",
  );
  const fix = `Correct each, or count it as no value with missing (--missing), or ${AS_TEXT}.`;
  return doubtAbout(header, `holds ${kind}s, but also ${listed.join(", ")}. ${fix}`, strays);
}

/** The strays that may hide a value. */
function doubtfulStrays({ strays, store }: Draft): Uint8Array | undefined {
  const known = new Map<string, boolean>();
  const isGap = (text: string): boolean => known.get(text) ?? (known.set(text, explainsGap(text)).get(text) as boolean);
  const rows = strays?.map((stray, row) => Number(stray === 1 && !isGap(store.textAt(row))));
  return rows?.includes(1) ? rows : undefined;
}

/** Tells which words among a column's numbers or dates count as no value. */
export function gapNotes(column: Column): string[] {
  if (column.kind === "text" || column.written === undefined) return [];
  const { header, values, written } = column;
  const cells = new Set<string>();
  for (let row = 0; row < values.length; row++) if (Number.isNaN(values[row])) cells.add(written(row) ?? "");
  const words = [...cells].filter(explainsGap).slice(0, MAX_EXAMPLES + 1);
  const listed = words.map((text, at) => (at < MAX_EXAMPLES ? quote(text) : "more"));
  return words.length === 0 ? [] : [`In the column ${quote(header)}, these count as no value: ${listed.join(", ")}.`];
}

/** What is open about a column of numbers or dates. `settled` says whether its convention is known. */
export function quantityDoubts(header: string, draft: Draft, settled: boolean): Doubt[] {
  const { kind, units, open } = draft;
  const strays = doubtfulStrays(draft);
  const doubts = strays === undefined ? [] : [strayDoubt(header, draft, strays)];
  if (units.length > 1) {
    const names = units.map((unit) => unit || "bare numbers").join(" and ");
    doubts.push(
      doubtAbout(header, `mixes ${names}, which cannot be compared or added. Put it in one unit, or ${AS_TEXT}.`),
    );
  }
  if (open === undefined || settled) return doubts;
  const fault =
    kind === "number"
      ? `has numbers such as ${quote(open)}, whose mark could set off decimals or thousands. Set decimal (--decimal) to the decimal mark, "." or ",".`
      : `has dates such as ${quote(open)}, which could be day first or month first. Set dateOrder (--date-order) to "dmy" or "mdy".`;
  return [...doubts, doubtAbout(header, fault, kind === "number" ? undefined : "day")];
}

/** `12`, and what is read as a size though it is no number: `<0.5`, `10+`, `25:05`, `9.00 DR`. */
function isSize(text: string): boolean {
  if (/^\d+(?::\d\d)+(?:\.\d+)?$/.test(text)) return true;
  const bare = text.replace(/^[<>≤≥~≈]=? ?|(?<=\d)(?:\+|\*| ?[CD]r)$/i, "");
  return !isCode(bare) && readNumber(bare) !== undefined;
}

/** Sizes among words stay text, and the alphabet would put 100 before 9. */
export function orderDoubt({ header, dictionary }: TextColumn): Doubt | undefined {
  const sample = dictionary.slice(0, SAMPLE_VALUES);
  const sizes = sample.filter(isSize);
  // Those of one shape, such as 1 to 9, are in the same order either way.
  const shapes = new Set(sizes.map((text) => text.replace(/\d/g, "0")));
  if (shapes.size < 2 || 3 * sizes.length < sample.length) return undefined;
  const odd = sample.find((text) => readNumber(text) === undefined);
  if (odd === undefined) return undefined;
  const fix = `Correct such cells, or count them as no value with missing (--missing), or ${AS_TEXT}.`;
  return doubtAbout(header, `has no order as numbers, because of cells such as ${quote(odd)}. ${fix}`, "order");
}

/** Merged cells saved as CSV, and pivot tables, give each label once and leave the rows under it blank. */
export function outlineDoubt({ header, dictionary, codes }: TextColumn): Doubt | undefined {
  if (dictionary.length < 2 || 2 * dictionary.length > codes.length + 1 || codes[0] < 0) return undefined;
  let [labels, followed] = [0, 0];
  for (let row = 0; row < codes.length; row++) {
    if (codes[row] < 0) continue;
    if (++labels > dictionary.length) return undefined;
    if (codes[row + 1] < 0) followed++;
  }
  if (followed < 2 || 2 * followed < labels) return undefined;
  const fault = `is blank under each label, as from merged cells: see data row ${codes.indexOf(-1) + 1}. Fill the labels down or, if those rows have none, ${AS_TEXT}.`;
  return doubtAbout(
    header,
    fault,
    Uint8Array.from(codes, (code) => Number(code < 0)),
  );
}
