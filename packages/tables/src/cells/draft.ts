import { convert, unitNamed } from "@denotate/english";
import { type CellStore, SPELLED, TRUTH } from "./cell-store.js";
import { isMissingQuantity } from "./missing.js";
import type { Convention, Reading } from "./reading.js";

export type Kind = "number" | "date" | "time" | "truth";

/** A column's cells, with the spellings cleaned and counted. */
export interface Cells {
  readonly store: CellStore;
  readonly spellings: readonly string[];
  /** How many rows have each spelling. */
  readonly uses: Int32Array;
  readonly alsoMissing: ReadonlySet<string>;
}

/** A column read as one kind, before the file's conventions are settled. */
export interface Draft {
  readonly kind: Kind;
  /** The values under each convention; one array if no cell is open. A cell that only one convention reads has that value in both. */
  readonly first: Float64Array;
  readonly second: Float64Array;
  /** The conventions that some cell needs. */
  readonly evidence: ReadonlySet<Convention>;
  /** A cell that the two conventions read differently. */
  readonly open?: string;
  /** More than one when they cannot be converted. "" stands for bare numbers among percentages. */
  readonly units: readonly string[];
  /** The cells that are not of the kind. */
  readonly strays: { readonly count: number; readonly example: string; readonly row: number };
}

const HOUR = 3_600_000;

/** More cells of another kind than this make the column text. */
function strayAllowance(present: number): number {
  return Math.max(present >= 3 ? 1 : 0, Math.floor(present / 5));
}

/** Puts "2 kg" and "300 g" in the smaller unit. Returns the units that are left. */
function unifyUnits(
  symbols: ReadonlySet<string>,
  unitOf: readonly (string | undefined)[],
  ...columns: Float64Array[]
): string[] {
  const units = [...symbols].flatMap((symbol) => unitNamed(symbol) ?? []).sort((a, b) => (a.size ?? 0) - (b.size ?? 0));
  const [target] = units;
  if (units.length < Math.max(2, symbols.size) || units.some((unit) => convert(1, unit, target) === undefined))
    return [...symbols];
  unitOf.forEach((symbol, at) => {
    const unit = symbol === undefined ? undefined : unitNamed(symbol);
    if (unit) for (const values of columns) values[at] = convert(values[at], unit, target) as number;
  });
  return [target.symbol];
}

/** Offsets within an hour are one place's summer and winter, so its clock is kept. Wider ones compare only in UTC. */
function unifyZones(offsets: Float64Array, ...columns: Float64Array[]): void {
  let [least, most] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (const offset of offsets) {
    if (offset < least) least = offset;
    if (offset > most) most = offset;
  }
  if (most - least <= HOUR) return;
  for (const values of columns) for (let at = 0; at < offsets.length; at++) values[at] -= offsets[at] || 0;
}

/** Reads each spelling once, then fills the rows. Undefined if the column is not mostly of this kind. */
export function draftColumn(cells: Cells, kind: Kind, read: (text: string) => Reading | undefined): Draft | undefined {
  const { store, spellings, uses, alsoMissing } = cells;
  const { slots, tags, length } = store;
  const [firstOf, secondOf, offsets] = [0, 1, 2].map(() => new Float64Array(spellings.length).fill(Number.NaN));
  const isStray = new Uint8Array(spellings.length);
  const unitOf = new Array<string | undefined>(kind === "number" ? spellings.length : 0);
  const symbols = new Set<string>();
  const evidence = new Set<Convention>();
  const mostStrays = strayAllowance(length);
  let [strayCount, missingCount, hasBare] = [0, 0, false];
  let open: string | undefined;

  for (let at = 0; at < spellings.length; at++) {
    if (uses[at] === 0) continue;
    const text = spellings[at];
    const excluded = alsoMissing.size > 0 && alsoMissing.has(text);
    const reading = excluded ? undefined : read(text);
    if (reading === undefined) {
      if (excluded || isMissingQuantity(text)) missingCount += uses[at];
      else {
        isStray[at] = 1;
        strayCount += uses[at];
        if (strayCount > mostStrays) return undefined;
      }
      continue;
    }
    const { first, second, unit, offset } = reading;
    if (Number.isNaN(first)) evidence.add("second");
    else if (Number.isNaN(second)) evidence.add("first");
    else if (first !== second) open ??= text;
    firstOf[at] = Number.isNaN(first) ? second : first;
    secondOf[at] = Number.isNaN(second) ? first : second;
    if (offset !== undefined) offsets[at] = offset;
    if (unit === undefined) hasBare ||= first !== 0;
    else {
      unitOf[at] = unit;
      symbols.add(unit);
    }
  }
  const units = unifyUnits(symbols, unitOf, firstOf, secondOf);
  unifyZones(offsets, firstOf, secondOf);

  const excludedNumbers = [...alsoMissing].filter(Boolean).map(Number);
  const first = new Float64Array(length);
  let [strayRow, hasPoint] = [-1, false];
  for (let row = 0; row < length; row++) {
    const slot = slots[row];
    const tag = tags[row];
    let stray = false;
    first[row] = Number.NaN;
    if (tag === SPELLED) {
      first[row] = firstOf[slot];
      stray = isStray[slot] === 1;
    } else if (tag !== TRUTH && excludedNumbers.length > 0 && excludedNumbers.includes(slot)) missingCount++;
    else if (kind === (tag === TRUTH ? "truth" : "number")) {
      first[row] = slot;
      hasBare ||= slot !== 0;
      if (mayBeGrouped(slot, tag)) open ??= store.spellingAt(row);
      else hasPoint ||= tag > 0;
    } else {
      stray = true;
      if (++strayCount > mostStrays) return undefined;
    }
    if (stray && strayRow < 0) strayRow = row;
  }
  if (missingCount === length || strayCount > strayAllowance(length - missingCount)) return undefined;
  if (hasPoint) evidence.add("first");
  // 0.75 beside 80% may be a fraction or a percentage, and 5 beside kg and g may be either.
  if (hasBare && (symbols.has("%") || symbols.size > units.length)) units.push("");

  const second = open === undefined ? first : first.slice();
  for (let row = 0; open !== undefined && row < length; row++) {
    if (tags[row] === SPELLED) second[row] = secondOf[slots[row]];
    else if (mayBeGrouped(first[row], tags[row])) second[row] = Math.round(first[row] * 1000);
  }
  const example =
    strayRow < 0 ? "" : tags[strayRow] === SPELLED ? spellings[slots[strayRow]] : store.spellingAt(strayRow);
  return { kind, first, second, evidence, open, units, strays: { count: strayCount, example, row: strayRow } };
}

/** Whether a plain number such as 1.234 could be a whole number with a point between its thousands. */
function mayBeGrouped(value: number, places: number): boolean {
  return places === 3 && Math.abs(value) >= 1 && Math.abs(value) < 1000;
}
