import { type CellStore, SPELLED, TRUTH } from "./cell-store.js";
import { cleanText } from "./reading.js";

/** A column's cells, with the spellings cleaned and counted. */
export class Cells {
  readonly spellings: readonly string[];
  /** How many rows have each spelling. */
  readonly uses: Int32Array;
  readonly hasTruth: boolean;

  constructor(
    readonly store: CellStore,
    /** The user's own spellings of "no value". */
    readonly alsoMissing: ReadonlySet<string>,
  ) {
    const { slots, tags, length } = store;
    this.spellings = store.spellings().map(cleanText);
    const uses = new Int32Array(this.spellings.length);
    for (let row = 0; row < length && uses.length > 0; row++) if (tags[row] === SPELLED) uses[slots[row]]++;
    this.uses = uses;
    this.hasTruth = tags.subarray(0, length).includes(TRUTH);
  }

  textAt(row: number): string {
    const { store } = this;
    return store.tags[row] === SPELLED ? this.spellings[store.slots[row]] : store.spellingAt(row);
  }
}
