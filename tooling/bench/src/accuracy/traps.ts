// Counts notes on traps in the table model's training tables: as they are, which is clean, and with traps planted.
import { readdirSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { call, constant, type Term } from "@denotate/logic";
import { parseTables } from "@denotate/tables";
import { type Column, createEvaluator, type Table, type TextColumn } from "@denotate/worlds";
import { createDatabase } from "@denotate/worlds/internal";

const TRAINING = new URL("../../../../packages/model-tables/training/", import.meta.url);
const SETS = /^(?:owners-(?!d[89])[a-g]|survey)/;

const tallies = new Map<string, { noted: number; of: number }>();

/** Asks how many rows a table has, or with `distinct`, how many different values its first column has. */
function tally(name: string, table: Table, distinct = false): void {
  const database = createDatabase([table]);
  const [rows, first] = [database.tables[0], database.tables[0].columns[0]].map((named) => constant(named.name));
  const counted: Term = distinct ? call("distinct", call("map", rows, first)) : rows;
  const outcome = createEvaluator(database).evaluate(call("count", counted));
  const { noted, of } = tallies.get(name) ?? { noted: 0, of: 0 };
  tallies.set(name, { noted: noted + Number(outcome.ok && outcome.traps?.().length !== 0), of: of + 1 });
}

const cellsOf = (column: Column): Int32Array | Float64Array => (column.kind === "text" ? column.codes : column.values);

function withRows(table: Table, rows: readonly number[]): Table {
  const columns = table.columns.map((column) =>
    column.kind === "text"
      ? { ...column, codes: Int32Array.from(rows, (row) => column.codes[row]) }
      : { ...column, values: Float64Array.from(rows, (row) => column.values[row]) },
  );
  return { ...table, rowCount: rows.length, columns };
}

/** Drops the third letter in one row of the first word that fills at least six. */
function withSlip(column: TextColumn): TextColumn | undefined {
  const { dictionary, codes } = column;
  const code = dictionary
    .slice(0, 20)
    .findIndex((text, at) => /^\p{L}{6}/u.test(text) && codes.filter((one) => one === at).length > 5);
  if (code < 0) return undefined;
  const slip = dictionary[code].slice(0, 2) + dictionary[code].slice(3);
  return { ...column, dictionary: [...dictionary, slip], codes: codes.with(codes.indexOf(code), dictionary.length) };
}

function examine(table: Table): void {
  const rows = [...Array(table.rowCount).keys()];
  tally("Tables with no duplicate rows", table);
  tally("With one row copied", withRows(table, [...rows, table.rowCount >> 1]));
  const columns = table.columns.filter((column) => new Set(cellsOf(column)).size < table.rowCount / 2);
  const different = new Set(rows.map((row) => columns.map((column) => cellsOf(column)[row]).join()));
  if (columns.length > 0 && different.size < table.rowCount)
    tally("Without their varied columns, so that rows are equal by chance", { ...table, columns });
  for (const column of table.columns.filter((one) => one.kind === "text")) {
    tally("Text columns with one spelling for each name", { ...table, columns: [column] }, true);
    const slipped = withSlip(column);
    if (slipped) tally("With a letter dropped in one cell", { ...table, columns: [slipped] }, true);
  }
}

for (const set of readdirSync(TRAINING).filter((name) => SETS.test(name))) {
  const folder = new URL(`${set}/tables/`, TRAINING);
  for (const file of readdirSync(folder)) {
    const bytes = gunzipSync(readFileSync(new URL(encodeURIComponent(file), folder)));
    for (const table of await parseTables(bytes, { name: file.replace(/\.gz$/, "") })) examine(table);
  }
}
for (const [name, { noted, of }] of tallies) console.log(`${name}: ${noted} of ${of} noted`);
