import { type CellStore, type Cells, SPELLED, TRUTH } from "./cell-store.js";
import type { Convention, Reading } from "./reading.js";
import { readSpellings } from "./spellings.js";

export type Kind = "number" | "date" | "time" | "truth";

/** A column read as one kind, before the file's conventions are settled. */
export interface Draft {
  readonly kind: Kind;
  readonly store: CellStore;
  readonly monthly?: boolean;
  /** The values under each convention. A cell that only one convention can read has that value in both. */
  readonly first: Float64Array;
  readonly second: Float64Array;
  /** The conventions that some cell needs. */
  readonly evidence: ReadonlySet<Convention>;
  /** A cell that the two conventions read differently. */
  readonly open?: string;
  /** More than one when they cannot be converted. "" stands for numbers whose unit could be either. */
  readonly units: readonly string[];
  /** Marks the rows whose cells are not of the kind, if there are any. */
  readonly strays?: Uint8Array;
}

/** More cells of another kind than this make the column text. */
function strayAllowance(present: number): number {
  return Math.max(present >= 3 ? 1 : 0, Math.floor(present / 5));
}

/** Whether a plain number such as 1.234 could be a whole number with a point between its thousands. */
function mayBeGrouped(value: number, places: number): boolean {
  return places === 3 && Math.abs(value) >= 1 && Math.abs(value) < 1000;
}

/** Reads each spelling once, then fills the rows. Undefined if the column is not mostly of this kind. */
export function draftColumn(cells: Cells, kind: Kind, read: (text: string) => Reading | undefined): Draft | undefined {
  const { store, alsoMissing } = cells;
  const { slots, tags, length } = store;
  const allowance = cells.typed ? (present: number): number => present - 1 : strayAllowance;
  const mostStrays = allowance(length);
  const spelled = readSpellings(cells, read, mostStrays);
  if (spelled === undefined) return undefined;
  const { evidence, units, isStray, first: firstOf } = spelled;
  let { strayCount, missingCount, hasBare, open } = spelled;

  const excluded = [...alsoMissing].filter(Boolean).map(Number);
  // Plain numbers are their own values, and need no copy.
  const isPlain = kind === "number" && store.uses.length === 0 && excluded.length === 0 && !store.hasTruth;
  const first = isPlain ? slots.subarray(0, length) : new Float64Array(length);
  const strays = new Uint8Array(length);
  let hasPoint = false;
  for (let row = 0; row < length; row++) {
    const slot = slots[row];
    const tag = tags[row];
    if (tag === SPELLED) {
      first[row] = firstOf[slot];
      if (strayCount > 0) strays[row] = isStray[slot];
    } else if (excluded.length > 0 && tag !== TRUTH && excluded.includes(slot)) {
      first[row] = Number.NaN;
      missingCount++;
    } else if (kind === (tag === TRUTH ? "truth" : "number")) {
      first[row] = slot;
      hasBare ||= slot !== 0;
      if (mayBeGrouped(slot, tag)) open ??= store.textAt(row);
      else hasPoint ||= tag > 0;
    } else {
      first[row] = Number.NaN;
      if (++strayCount > mostStrays) return undefined;
      strays[row] = 1;
    }
  }
  if (missingCount === length || strayCount > allowance(length - missingCount)) return undefined;
  if (hasPoint) evidence.add("first");
  // 0.75 beside 80% may be a fraction or a percentage, and 5 beside kg and g may be either.
  if (hasBare && (units.includes("%") || spelled.converted)) units.push("");

  const second = open === undefined ? first : first.slice();
  for (let row = 0; open !== undefined && row < length; row++) {
    if (tags[row] === SPELLED) second[row] = spelled.second[slots[row]];
    else if (mayBeGrouped(first[row], tags[row])) second[row] = Math.round(first[row] * 1000);
  }
  return { kind, store, first, second, evidence, open, units, strays: strayCount > 0 ? strays : undefined };
}
