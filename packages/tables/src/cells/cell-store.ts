import { cleanText } from "./reading.js";
import { StringIndex } from "./string-index.js";

/** A cell as a format gives it. Text formats give only strings. */
export type RawCell = string | number | boolean | null;

/** A column's cells, and the user's own spellings of "no value". */
export interface Cells {
  readonly store: CellStore;
  readonly alsoMissing: ReadonlySet<string>;
  /** The user gave the column's type, so one cell of that type is enough. */
  readonly typed?: boolean;
}

// A tag from 0 up marks a plainly written number, and counts its decimal places.
/** A number that the format itself typed. */
export const NUMBER = -1;
export const TRUTH = -2;
/** The slot is the position of a spelling. */
export const SPELLED = -3;

/** After this many spellings, a column whose cells hardly ever repeat stops looking for repeats. */
const TRIAL_SPELLINGS = 16_384;
const PACK_BITS = 8;
const PACK_SIZE = 1 << PACK_BITS;
const MAX_EXACT_DIGITS = 15;
const POWERS_OF_TEN = [1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15];

/**
 * One column's cells before its type is known, with few strings alive. A plain number is a double
 * and its count of decimal places, which give its spelling back. Other text is packed into long strings, because
 * a cell cut from a file's text is a view that would keep all that text in memory.
 */
export class CellStore {
  slots = new Float64Array(16);
  tags = new Int8Array(16);
  length = 0;
  hasTruth = false;
  private seen: StringIndex | undefined = new StringIndex();
  private spellingCount = 0;
  private counted: Int32Array | undefined;
  /** Each pack's text, and where each of its spellings starts. */
  private readonly packs: { readonly text: string; readonly starts: Int32Array }[] = [];
  private unpacked: string[] = [];

  push(cell: RawCell): void {
    if (this.length === this.slots.length) this.grow();
    if (typeof cell === "number") {
      if (Number.isFinite(cell)) this.append(cell, NUMBER);
      else this.pushSpelled(String(cell));
    } else if (typeof cell === "boolean") {
      this.hasTruth = true;
      this.append(Number(cell), TRUTH);
    } else if (cell === null || !this.pushPlainNumber(cell)) this.pushSpelled(cell ?? "");
  }

  /** How many rows have each spelling, once all are in. Spellings may repeat, and some may have no rows any more. */
  get uses(): Int32Array {
    if (this.counted !== undefined) return this.counted;
    const { slots, tags, length } = this;
    const uses = new Int32Array(this.spellingCount);
    for (let row = 0; row < length && uses.length > 0; row++) if (tags[row] === SPELLED) uses[slots[row]]++;
    this.counted = uses;
    return uses;
  }

  /** The cleaned text that a SPELLED slot stands for. */
  spelling(slot: number): string {
    const pack = this.packs[slot >> PACK_BITS];
    const at = slot & (PACK_SIZE - 1);
    return pack === undefined ? this.unpacked[at] : pack.text.slice(pack.starts[at], pack.starts[at + 1]);
  }

  /** How a row's cell was written. */
  textAt(row: number): string {
    const [slot, tag] = [this.slots[row], this.tags[row]];
    if (tag === SPELLED) return this.spelling(slot);
    return tag === TRUTH ? String(slot === 1) : tag === NUMBER ? String(slot) : slot.toFixed(tag);
  }

  /** The first spellings that rows still have. */
  sample(most: number): string[] {
    return Array.from(this.uses.subarray(0, most)).flatMap((count, slot) => (count > 0 ? this.spelling(slot) : []));
  }

  remove(rows: ReadonlySet<number>): void {
    const count = this.length;
    this.length = 0;
    this.counted = undefined;
    for (let row = 0; row < count; row++) if (!rows.has(row)) this.append(this.slots[row], this.tags[row]);
  }

  private append(slot: number, tag: number): void {
    this.slots[this.length] = slot;
    this.tags[this.length++] = tag;
  }

  /** Pages that are never written cost nothing, so a large step saves copying for free. */
  private grow(): void {
    const { slots, tags } = this;
    this.slots = new Float64Array(4 * slots.length);
    this.tags = new Int8Array(4 * tags.length);
    this.slots.set(slots);
    this.tags.set(tags);
  }

  /** Takes `-12.50`, but not `007`, `.5` or `1e3`. Both operands of the division are exact, so it rounds as `Number` does. */
  private pushPlainNumber(cell: string): boolean {
    const end = cell.length;
    if (end === 0 || end > MAX_EXACT_DIGITS) return false;
    const start = cell.charCodeAt(0) === 45 ? 1 : 0;
    let digits = 0;
    let point = end;
    for (let at = start; at < end; at++) {
      const digit = cell.charCodeAt(at) - 48;
      if (digit >= 0 && digit <= 9) digits = digits * 10 + digit;
      else if (digit === -2 && point === end && at < end - 1) point = at;
      else return false;
    }
    if (point === start || (point > start + 1 && cell.charCodeAt(start) === 48) || (start && digits === 0))
      return false;
    const places = point === end ? 0 : end - point - 1;
    this.append((start ? -digits : digits) / POWERS_OF_TEN[places], places);
    return true;
  }

  private pushSpelled(cell: string): void {
    const position = this.seen === undefined ? this.spellingCount : this.seen.add(cell);
    if (position === this.spellingCount) this.addSpelling(cell);
    this.append(position, SPELLED);
  }

  private addSpelling(cell: string): void {
    const count = ++this.spellingCount;
    if (count > TRIAL_SPELLINGS && count > 0.95 * this.length) this.seen = undefined;
    // Joining copies the cell, so the key is no view of the file's text.
    const copy = this.seen ? [cell.slice(0, 1), cell.slice(1)].join("") : cell;
    if (this.seen) this.seen.strings[count - 1] = copy;
    if (this.unpacked.push(cleanText(copy)) < PACK_SIZE) return;
    const starts = new Int32Array(PACK_SIZE + 1);
    for (let at = 0; at < PACK_SIZE; at++) starts[at + 1] = starts[at] + this.unpacked[at].length;
    this.packs.push({ text: this.unpacked.join(""), starts });
    this.unpacked = [];
  }
}
