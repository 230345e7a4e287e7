import { oncePer } from "@denotate/logic/internal";
import { rowsAt } from "../executor/database-store.js";
import { counted } from "../executor/notes.js";
import type { Resolve } from "../executor/support.js";
import type { Database } from "../relational/database.js";
import type { Column, Table } from "../relational/table.js";
import type { Selection } from "./selections.js";

type Cells = Int32Array | Float64Array;

const SAMPLED_ROWS = 2000;
const TRIED_COLUMNS = 4;

const cellsIn = (column: Column): Cells => (column.kind === "text" ? column.codes : column.values);

function rises(cells: Cells): boolean {
  for (let row = 1; row < cells.length; row++) if (!(cells[row] > cells[row - 1])) return false;
  return true;
}

/** A row's hash is the sum of its cells' hashes, so a column can be taken out again, with a `sign` of -1. */
function addHashes(hashes: Int32Array, cells: Cells, position: number, sign = 1): Int32Array {
  const words = new Int32Array(cells.buffer, cells.byteOffset, cells.byteLength / 4);
  const isWide = words.length > cells.length;
  for (let row = 0; row < cells.length; row++) {
    const bits = isWide ? Math.imul(words[2 * row], 0x27d4eb2f) ^ words[2 * row + 1] : words[row];
    const mixed = Math.imul(bits ^ (bits >>> 16) ^ (position << 20), 0x85ebca6b);
    hashes[row] += sign * Math.imul(mixed ^ (mixed >>> 13), 0x9e3779b1);
  }
  return hashes;
}

/** Each row that equals an earlier one, followed by the first such one. */
function repeatsIn(columns: readonly Cells[], hashes: Int32Array): number[] {
  const shift = Math.clz32(hashes.length) - 1;
  const places = new Int32Array(2 ** (32 - shift));
  const isSame = (a: number, b: number): boolean => columns.every((cells) => Object.is(cells[a], cells[b]));
  const repeats: number[] = [];
  for (let row = 0; row < hashes.length; row++) {
    let at = hashes[row] >>> shift;
    while (places[at] > 0 && !(hashes[places[at] - 1] === hashes[row] && isSame(places[at] - 1, row)))
      at = (at + 1) & (places.length - 1);
    if (places[at] > 0) repeats.push(row, places[at] - 1);
    else places[at] = row + 1;
  }
  return repeats;
}

/** How many pairs of equal values there are among every `step`-th one, from `start`. */
function equalPairs(values: ArrayLike<number>, start: number, step: number): number {
  const seen = new Map<number, number>();
  let pairs = 0;
  for (let at = start; at < values.length; at += step) {
    const before = seen.get(values[at]) ?? 0;
    seen.set(values[at], before + 1);
    pairs += before;
  }
  return pairs;
}

const pairsOfRows = (repeats: readonly number[]): number => repeats.length / 2 + equalPairs(repeats, 1, 2);

/**
 * Whether chance would make this many rows equal. Rows that agree in all but one column show how often the rest
 * coincide, however those depend on each other, and that column's own values say how often it would agree too.
 */
function isNatural(columns: readonly Cells[], hashes: Int32Array, repeats: readonly number[]): boolean {
  const seen = pairsOfRows(repeats);
  // A slip makes two or three of a row. More than that is a row that recurs.
  if (seen > 1.5 * (repeats.length / 2)) return true;
  const step = Math.ceil(hashes.length / SAMPLED_ROWS);
  const size = Math.ceil(hashes.length / step);
  const varied = columns
    .map((cells, position) => ({ cells, position, agrees: (2 * equalPairs(cells, 0, step)) / (size * (size - 1)) }))
    .filter(({ agrees }) => agrees < 1)
    .sort((a, b) => a.agrees - b.agrees);
  // A column with no repeat in the whole sample is an id, or as good as one.
  if (varied.length > 1 && varied[0].agrees === 0) return false;
  return varied.slice(0, TRIED_COLUMNS).some(({ cells, position, agrees }) => {
    const alike = repeatsIn(columns.toSpliced(position, 1), addHashes(hashes.slice(), cells, position, -1));
    const expected = ((pairsOfRows(alike) - seen) * agrees) / (1 - agrees);
    return seen < 2 * expected + 3 * Math.sqrt(expected);
  });
}

const suspectRepeats = oncePer((table: Table): number[] => {
  // A sample, or a text that was cut short, cannot show that rows are equal.
  const isSettled = (column: Column): boolean =>
    column.whole !== undefined ||
    (column.kind === "text" ? column.partial || column.dictionary.length === table.rowCount : rises(column.values));
  if (table.columns.some(isSettled)) return [];
  const columns = table.columns.map(cellsIn);
  const hashes = columns.reduce<Int32Array>(
    (sum, cells, at) => addHashes(sum, cells, at),
    new Int32Array(table.rowCount),
  );
  const repeats = repeatsIn(columns, hashes);
  // Nor can a database's long ids, once they are rounded to doubles.
  const isRounded = (cells: Cells): boolean => Math.abs(cells[repeats[0]]) > Number.MAX_SAFE_INTEGER;
  return repeats.length === 0 || columns.some(isRounded) || isNatural(columns, hashes, repeats) ? [] : repeats;
});

function describeRow(table: Table, row: number): string {
  const [cells] = rowsAt(table, Int32Array.of(row));
  const shown = cells.flatMap((cell, i) =>
    cell === null || String(cell).length > 40 ? [] : `${table.columns[i].header} ${cell}`,
  );
  return shown.slice(0, 2).join(", ") || `row ${row + 1}`;
}

/** Says how many of the rows that were counted, added up or listed are copies of others among them. */
export function duplicateNotes(selections: readonly Selection[], { tables }: Database, resolve: Resolve): string[] {
  let start = 0;
  return tables.flatMap((table) => {
    const { data } = table;
    const first = start;
    start += data.rowCount;
    const own = selections.filter((one) => one.counted && one.table === table);
    const repeats = own.length > 0 ? suspectRepeats(data) : [];
    if (repeats.length === 0) return [];
    const usesAll = own.some(({ rows }) => rows.kind === "constant");
    const isUsed = new Uint8Array(data.rowCount).fill(Number(usesAll));
    for (const { rows } of usesAll ? [] : own) {
      const value = resolve(rows);
      const codes = value?.kind === "bags" && value.members.kind === "entities" ? value.members.codes : [];
      for (let i = 0; i < codes.length; i++) isUsed[codes[i] - first] = 1;
    }
    const copies = repeats.filter((row, at) => at % 2 === 0 && isUsed[row] && isUsed[repeats[at + 1]]);
    if (copies.length === 0) return [];
    const which = `${counted(copies.length, "duplicate row")}${tables.length > 1 ? ` of ${data.name}` : ""}`;
    return `This includes ${which}${copies.length > 1 ? ", such as" : ":"} ${describeRow(data, copies[0])}.`;
  });
}
