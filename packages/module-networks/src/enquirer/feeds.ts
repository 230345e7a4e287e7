import type { Cell, Rows } from "@denotate/core";
import { DenotateError } from "@denotate/logic";
import { type Feeds, floats, ints } from "@denotate/onnx";

export interface TableQuestion {
  readonly question: string;
  readonly table: Rows;
}

/** The first places of every vocabulary: no word, an unknown one, and one that is a cell of the table. */
export const RESERVED_WORDS = ["", "<unknown>", "<cell>"];
/** How many words the encoder sees at once. */
export const WINDOW = 7;
export const HEADER_WORDS = 3;
export const MAX_WORDS = 60;
const MAX_CELLS = 1_000_000;

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/-?\d+(?:\.\d+)?|[\p{L}\p{M}]+/gu) ?? [];
}

/** The question's words with each cell that it names as one placeholder, and a test for those cells. */
function readQuestion({ question, table }: TableQuestion): { words: string[]; names(cell: Cell): boolean } {
  const written = wordsOf(question);
  if (written.length === 0 || table.rows.length * table.columns.length === 0)
    throw new DenotateError("input", "Table attention needs a question, and a table with a cell.");
  if (written.length > MAX_WORDS || table.rows.length * table.columns.length > MAX_CELLS)
    throw new DenotateError("limit", `Table attention takes at most ${MAX_WORDS} words and ${MAX_CELLS} cells.`);
  const isCell = (cell: Cell | undefined): boolean =>
    cell !== undefined && (typeof cell !== "number" || Number.isFinite(cell));
  const broken = table.rows.findIndex((row) => row.length !== table.columns.length || !row.every(isCell));
  if (broken >= 0)
    throw new DenotateError("input", `Row ${broken + 1} needs one cell for each column, and only finite numbers.`);
  let text = ` ${written.join(" ")} `;
  const numbers = new Set(written.map(Number));
  const named = new Set<Cell>();
  const phrases = new Set<string>();
  for (const row of table.rows) {
    for (const cell of row) {
      if (cell === null || (typeof cell === "number" && !numbers.has(cell))) continue;
      const phrase = ` ${wordsOf(String(cell)).join(" ")} `;
      if (!text.includes(phrase)) continue;
      named.add(cell);
      phrases.add(phrase);
    }
  }
  for (const phrase of [...phrases].sort((left, right) => right.length - left.length))
    text = text.replaceAll(phrase, " <cell> ");
  return { words: text.trim().split(" "), names: (cell) => named.has(cell) };
}

export function wordsToLearn(example: TableQuestion): string[] {
  return [...readQuestion(example).words, ...example.table.columns.flatMap(wordsOf)];
}

/** A batch of questions whose tables have one shape. A cell is two numbers: its standard score, and whether it is named. */
export function feedsOf(batch: readonly TableQuestion[], vocabulary: ReadonlyMap<string, number>): Feeds {
  if (batch.length === 0) throw new DenotateError("usage", "A batch needs a question.");
  const [rows, columns] = [batch[0].table.rows.length, batch[0].table.columns.length];
  const questions = batch.map(readQuestion);
  const length = Math.max(...questions.map(({ words }) => words.length));
  const idOf = (word: string | undefined): number => vocabulary.get(word ?? "") ?? 1;
  const windows = new Int32Array(batch.length * length * WINDOW);
  const places = new Int32Array(batch.length * length);
  const present = new Float32Array(batch.length * length);
  const headers = new Int32Array(batch.length * columns * HEADER_WORDS);
  const cells = new Float32Array(batch.length * columns * rows * 2);
  batch.forEach(({ table }, item) => {
    if (table.rows.length !== rows || table.columns.length !== columns)
      throw new DenotateError("usage", "The tables of one batch must have the same numbers of rows and columns.");
    const { words, names } = questions[item];
    const ids = words.map(idOf);
    ids.forEach((_, at) => {
      const word = item * length + at;
      [present[word], places[word]] = [1, at];
      for (let step = 0; step < WINDOW; step++) windows[word * WINDOW + step] = ids[at + step - (WINDOW >> 1)] ?? 0;
    });
    table.columns.forEach((name, column) => {
      headers.set(wordsOf(name).slice(-HEADER_WORDS).map(idOf), (item * columns + column) * HEADER_WORDS);
      const numbers = table.rows.map((row) => row[column]).filter((cell) => typeof cell === "number");
      const mean = numbers.reduce((sum, value) => sum + value, 0) / numbers.length;
      const spread = Math.sqrt(numbers.reduce((sum, value) => sum + (value - mean) ** 2, 0) / numbers.length) || 1;
      table.rows.forEach(({ [column]: cell }, row) => {
        const at = 2 * ((item * columns + column) * rows + row);
        cells[at] = typeof cell === "number" ? (cell - mean) / spread : 0;
        cells[at + 1] = Number(names(cell));
      });
    });
  });
  return {
    windows: ints(windows, [batch.length, length, WINDOW]),
    places: ints(places, [batch.length, length]),
    present: floats(present, [batch.length, length]),
    headers: ints(headers, [batch.length, columns, HEADER_WORDS]),
    cells: floats(cells, [batch.length, columns, rows, 2]),
  };
}
