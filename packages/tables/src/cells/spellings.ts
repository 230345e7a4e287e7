import { convert, type Unit, unitNamed } from "@denotate/english";
import type { Cells } from "./cell-store.js";
import { isMissingQuantity } from "./missing.js";
import type { Convention, Reading } from "./reading.js";

/** A column's spellings read as one kind, in one unit and one zone where they can be. Counts are of rows. */
export interface ReadSpellings {
  /** For each spelling, its value under each convention, or NaN. */
  readonly first: Float64Array;
  readonly second: Float64Array;
  readonly evidence: Set<Convention>;
  readonly open?: string;
  readonly units: string[];
  readonly converted: boolean;
  /** Whether any value but 0 has no unit. */
  readonly hasBare: boolean;
  /** For each spelling, 1 if it is not of the kind. */
  readonly isStray: Uint8Array;
  readonly strayCount: number;
  readonly missingCount: number;
}

const HOUR = 3_600_000;
/** More different stray cells than this make a column text, however long it is. */
const MAX_STRAY_SPELLINGS = 1000;

/** The smallest of several units, if they all convert to it. */
function commonUnit(symbols: readonly string[]): Unit | undefined {
  const units = symbols.flatMap((symbol) => unitNamed(symbol) ?? []).sort((a, b) => (a.size ?? 0) - (b.size ?? 0));
  const convertible =
    units.length === symbols.length && units.every((unit) => convert(1, unit, units[0]) !== undefined);
  return symbols.length > 1 && convertible ? units[0] : undefined;
}

/** Undefined once more than `mostStrays` rows are not of the kind. */
export function readSpellings(
  { store, alsoMissing }: Cells,
  read: (text: string) => Reading | undefined,
  mostStrays: number,
): ReadSpellings | undefined {
  const { uses } = store;
  const first = new Float64Array(uses.length);
  // Nearly always the conventions agree, and one array serves both.
  let second = first;
  const isStray = new Uint8Array(uses.length);
  const [evidence, units, offsets] = [new Set<Convention>(), new Set<string>(), new Set<number>()];
  let [straySpellings, strayCount, missingCount, hasBare] = [0, 0, 0, false];
  let open: string | undefined;

  for (let at = 0; at < uses.length; at++) {
    const text = store.spelling(at);
    const excluded = uses[at] === 0 || (alsoMissing.size > 0 && alsoMissing.has(text));
    const reading = excluded ? undefined : read(text);
    if (reading === undefined) {
      first[at] = second[at] = Number.NaN;
      if (excluded || isMissingQuantity(text)) missingCount += uses[at];
      else {
        strayCount += uses[at];
        isStray[at] = 1;
        if (++straySpellings > MAX_STRAY_SPELLINGS || strayCount > mostStrays) return undefined;
      }
      continue;
    }
    if (Number.isNaN(reading.first)) evidence.add("second");
    else if (Number.isNaN(reading.second)) evidence.add("first");
    else if (reading.first !== reading.second && open === undefined) [open, second] = [text, first.slice()];
    first[at] = Number.isNaN(reading.first) ? reading.second : reading.first;
    second[at] = Number.isNaN(reading.second) ? reading.first : reading.second;
    if (reading.offset !== undefined) offsets.add(reading.offset);
    if (reading.unit !== undefined) units.add(reading.unit);
    else hasBare ||= first[at] !== 0;
  }

  // Offsets within an hour are one place's summer and winter, so its clock is kept. Wider ones compare only in UTC.
  const toUtc = Math.max(...offsets) - Math.min(...offsets) > HOUR;
  const target = commonUnit([...units]);
  for (let at = 0; (toUtc || target) && at < uses.length; at++) {
    if (Number.isNaN(first[at])) continue;
    const { unit = "", offset = 0 } = read(store.spelling(at)) as Reading;
    const from = unitNamed(unit);
    for (const values of second === first ? [first] : [first, second])
      values[at] = (from && target && convert(values[at], from, target)) ?? values[at] - offset;
  }
  const left = target ? [target.symbol] : [...units];
  return {
    first,
    second,
    evidence,
    open,
    units: left,
    converted: target !== undefined,
    hasBare,
    isStray,
    strayCount,
    missingCount,
  };
}
