import { StringIndex } from "./string-index.js";

/** A cell as a format gives it. Text formats give only strings. */
export type RawCell = string | number | boolean | null;

// A tag from 0 up marks a plainly written number, and counts its decimal places.
/** A number that the format itself typed. */
export const NUMBER = -1;
export const TRUTH = -2;
/** The slot is a position in `spellings()`. */
export const SPELLED = -3;

/** After this many spellings, a column whose cells hardly ever repeat stops looking for repeats. */
const TRIAL_SPELLINGS = 16_384;
const PACK_SIZE = 256;
const MAX_EXACT_DIGITS = 15;
const POWERS_OF_TEN = [1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15];

/**
 * One column's cells before its type is known, with nothing lost and few strings alive. A plain number is a double
 * and its count of decimal places, which give its spelling back. Other text is packed into long strings, because
 * a cell cut from a file's text is a view that would keep all that text in memory.
 */
export class CellStore {
  slots = new Float64Array(16);
  tags = new Int8Array(16);
  length = 0;
  private seen: StringIndex | undefined = new StringIndex();
  private readonly packs: string[] = [];
  private unpacked: string[] = [];
  private spellingCount = 0;

  push(cell: RawCell): void {
    if (this.length === this.slots.length) this.grow();
    if (typeof cell === "number") {
      if (Number.isFinite(cell)) this.append(cell, NUMBER);
      else this.pushSpelled(String(cell));
    } else if (typeof cell === "boolean") this.append(Number(cell), TRUTH);
    else if (cell === null || !this.pushPlainNumber(cell)) this.pushSpelled(cell ?? "");
  }

  /** The text that SPELLED slots point at. It may hold repeats, and spellings that no row uses any more. */
  spellings(): string[] {
    const all: string[] = [];
    for (const pack of this.packs) all.push(...pack.split("\0"));
    all.push(...this.unpacked);
    return all;
  }

  /** How a cell that is not SPELLED was written. */
  spellingAt(row: number): string {
    const [slot, tag] = [this.slots[row], this.tags[row]];
    return tag === TRUTH ? String(slot === 1) : tag === NUMBER ? String(slot) : slot.toFixed(tag);
  }

  remove(rows: ReadonlySet<number>): void {
    const count = this.length;
    this.length = 0;
    for (let row = 0; row < count; row++) if (!rows.has(row)) this.append(this.slots[row], this.tags[row]);
  }

  private append(slot: number, tag: number): void {
    this.slots[this.length] = slot;
    this.tags[this.length++] = tag;
  }

  private grow(): void {
    const { slots, tags } = this;
    this.slots = new Float64Array(2 * slots.length);
    this.tags = new Int8Array(2 * tags.length);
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
    if (position === this.spellingCount) {
      if (++this.spellingCount > TRIAL_SPELLINGS && this.spellingCount > 0.95 * this.length) this.seen = undefined;
      // Joining and slicing copies the cell, so the key is no view of the file's text.
      if (this.seen) this.seen.strings[position] = ` ${cell}`.slice(1);
      this.unpacked.push(cell.includes("\0") ? cell.replaceAll("\0", "") : cell);
      if (this.unpacked.length === PACK_SIZE) {
        this.packs.push(this.unpacked.join("\0"));
        this.unpacked = [];
      }
    }
    this.append(position, SPELLED);
  }
}
