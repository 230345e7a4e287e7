import { basename, resolve } from "node:path";
import { DenotateError } from "@denotate/logic";
import type { DuckDBConnection } from "@duckdb/node-api";
import { quoteName, quoteText } from "../dialects/dialect.js";
import { freshName } from "../query/select.js";
import type { Driver, DriverOptions } from "./driver.js";
import { createInstance, duckDbDriver, loadDuckDb, opening } from "./duckdb.js";
import { FILE_ROW } from "./duckdb-catalog.js";
import { type TextReader, tidyCsv } from "./tidy-csv.js";

/** A file that DuckDB reads as a table. */
export interface DataFile {
  readonly path: string;
  readonly format: "parquet" | "csv";
}

export interface CsvOptions {
  readonly dateOrder?: "dmy" | "mdy";
  readonly decimal?: string;
  readonly missing?: readonly string[];
  readonly text?: readonly string[];
  /** With it, text columns are spelled as in memory, and one that would not be text there is refused. */
  readonly readTexts?: TextReader;
}

const MISSING = ["", ...String.raw`- -- – — NA N/A n/a NULL null NaN nan \N #N/A #DIV/0! #VALUE! #REF!`.split(" ")];

/** DuckDB takes these signs in a path for a pattern. */
function literalPath(path: string): string {
  return quoteText(resolve(path).replace(/[*?[]/g, "[$&]"));
}

/** The first line of DuckDB's message does not say what is wrong with a CSV file. */
function withCause(error: Error): never {
  if (/not utf-8 encoded|invalid unicode/i.test(error.message))
    throw new Error("a file this large must be UTF-8 text.");
  if (!/Error when sniffing/.test(error.message)) throw error;
  throw new Error(
    "a file this large must start with its header, and have as many cells in each row, closed quotes and one kind of line end.",
  );
}

/** Types are chosen from every row, so that no late cell is misread. 03/04/2021 is not guessed at. */
async function importCsv(
  connection: DuckDBConnection,
  table: string,
  path: string,
  options: CsvOptions,
): Promise<void> {
  const { decimal, dateOrder, missing = [], text = [] } = options;
  const ask = async (sql: string): Promise<unknown[][]> => (await connection.runAndReadAll(sql)).getRowsJS();
  const settings = [
    literalPath(path),
    // Left to guess, DuckDB skips every row above one with a cell too many, and takes a header of years for data.
    "header = true, skip = 0, comment = ''",
    `nullstr = [${[...MISSING, ...missing].map(quoteText).join(", ")}]`,
    ...(decimal === undefined ? [] : [`decimal_separator = ${quoteText(decimal)}`]),
    ...(text.length === 0 ? [] : [`types = {${text.map((name) => `${quoteText(name)}: 'varchar'`).join(", ")}}`]),
  ];
  const [formats] = await ask(`select DateFormat, TimestampFormat from sniff_csv(${settings.join(", ")})`);
  const open = ["dateformat", "timestampformat"].flatMap((name, i) =>
    /^%[dmy]/.test(String(formats[i])) ? [[name, String(formats[i])]] : [],
  );
  const unclear = new DenotateError(
    "ambiguous",
    `The dates in ${path} could have the day or the month first. Set dateOrder (--date-order).`,
  );
  // DuckDB would take 15/03/21 for a day in 2015.
  if (dateOrder === undefined && open.some(([, format]) => format.startsWith("%y"))) throw unclear;
  const yearLast = (format: string): string => format.replace(/^%y(.)%m.%d/, "%d$1%m$1%y");
  const order = dateOrder === "dmy" ? "%d$1%m" : "%m$1%d";
  const given =
    dateOrder === undefined
      ? []
      : open.map(([name, format]) => `${name} = ${quoteText(yearLast(format).replace(/^%[dm](.)%[dm]/, order))}`);
  await ask(
    `create table ${table} as select * from read_csv(${[...settings, ...given, "sample_size = -1"].join(", ")})`,
  );
  await tidyCsv({ path, table, ask }, text, options.readTexts);
  if (dateOrder !== undefined || open.length === 0) return;
  const dates = await ask(`select column_name from (describe ${table}) where column_type in ('DATE', 'TIMESTAMP')`);
  const tests = dates.map(([name]) => `day(${quoteName(String(name))}) > 12`);
  if (tests.length > 0 && (await ask(`select 1 from ${table} where ${tests.join(" or ")} limit 1`)).length === 0)
    throw unclear;
}

/** Parquet is read where it lies. CSV is read once, into a temporary table. */
export async function openDataFiles(
  files: readonly DataFile[],
  folder: string,
  options: DriverOptions & CsvOptions,
): Promise<Driver> {
  const duckdb = await loadDuckDb(
    files[0].format === "parquet" ? "Parquet" : "A CSV file that is too large for memory",
  );
  const instance = await createInstance(duckdb, folder);
  const connection = await instance.connect();
  const [names, parquet] = [new Set<string>(), new Map<string, string>()];
  try {
    for (const { path, format } of files) {
      const name = freshName(basename(path).replace(/\.\w+$/, ""), (taken) => names.has(taken));
      names.add(name.toLowerCase());
      if (format === "csv") {
        await opening(path, () => importCsv(connection, quoteName(name), path, options).catch(withCause));
        continue;
      }
      parquet.set(name, literalPath(path));
      const rows = `select *, file_row_number as ${quoteName(FILE_ROW)} from read_parquet(${literalPath(path)})`;
      await opening(path, () => connection.run(`create view ${quoteName(name)} as ${rows}`));
    }
  } catch (error) {
    connection.closeSync();
    instance.closeSync();
    throw error;
  }
  connection.closeSync();
  return duckDbDriver(duckdb, instance, files.map(({ path }) => basename(path)).join(", "), options, parquet);
}
