import { DenotateError } from "@denotate/logic";
import type { Column } from "@denotate/worlds";
import { quoteName, quoteText } from "../dialects/dialect.js";

/** What the reader of small files makes of a column with these cells. */
export type TextReader = (header: string, cells: readonly string[]) => Column;

/** A CSV file as DuckDB has read it. */
export interface Imported {
  readonly path: string;
  /** Quoted. */
  readonly table: string;
  ask(sql: string): Promise<unknown[][]>;
}

/** Spellings are joined in a column with up to this many, as they are in memory. */
const MAX_CATEGORIES = 1000;
const TOTAL = "(?i)(grand |sub[- ]?)?totals?:?";

function refuse(path: string, fault: string): never {
  throw new DenotateError("input", `${path} is too large for memory, so it must be a plain table. But ${fault}`);
}

/** DuckDB takes a column for text if one cell is odd, where memory reads "1,200" and leaves out a title or a total. */
async function checkPlain({ path, table, ask }: Imported, header: string, kind: Column["kind"]): Promise<void> {
  if (kind === "text" || kind === "truth") return;
  const name = quoteName(header);
  const type = { number: "double", date: "timestamp", time: "time" }[kind];
  const [odd] = await ask(
    `select ${name} from ${table} where ${name} is not null and try_cast(${name} as ${type}) is null limit 1`,
  );
  if (odd === undefined) return;
  const plain = { number: "1234.5", date: "2024-03-05", time: "14:30" }[kind];
  refuse(
    path,
    `${header} has ${JSON.stringify(String(odd[0]).slice(0, 40))} where a ${kind} such as ${plain} belongs. ` +
      "Correct it, remove any titles and totals, or set missing (--missing), decimal (--decimal) or text (--text).",
  );
}

/** When rows differ in length, DuckDB finds that no separator fits, and takes each line for one cell. */
async function checkSplit({ path, table, ask }: Imported, header: string): Promise<void> {
  const hasSeparator = `regexp_matches(cast(${quoteName(header)} as varchar), '[,;\t|]')`;
  const [[isUnsplit]] = await ask(`select 2 * count(*) filter (where ${hasSeparator}) > count(*) from ${table}`);
  if (isUnsplit)
    refuse(path, "its rows do not all have as many cells as its first line. If it has one column, set text (--text).");
}

/** Gives each text the spelling that it would have in memory, so that "West" and "west" are one group. */
async function respell(
  { table, ask }: Imported,
  header: string,
  texts: readonly string[],
  read: Column,
): Promise<void> {
  if (read.kind !== "text" || read.codes.length !== texts.length) return;
  const name = quoteName(header);
  const changes = texts.flatMap((text, i) => {
    const spelling: string | undefined = read.dictionary[read.codes[i]];
    return spelling === text
      ? []
      : [`when ${quoteText(text)} then ${spelling === undefined ? "null" : quoteText(spelling)}`];
  });
  if (changes.length > 0) await ask(`update ${table} set ${name} = case ${name} ${changes.join(" ")} else ${name} end`);
}

/** Makes the table what memory would make of the file, or says why it cannot be. `kept` columns are text by request. */
export async function tidyCsv(file: Imported, kept: readonly string[], readTexts?: TextReader): Promise<void> {
  const { path, table, ask } = file;
  const columns = (await ask(`select column_name, column_type from (describe ${table})`)).map((row) => row.map(String));
  if (columns.length === 1 && !kept.includes(columns[0][0])) await checkSplit(file, columns[0][0]);
  const labels = columns.filter(([, type]) => !/INT$|DOUBLE/.test(type)).map(([header]) => quoteName(header));
  for (const [header] of columns.filter(([, type]) => type === "VARCHAR")) {
    const name = quoteName(header);
    await ask(`update ${table} set ${name} = nullif(trim(${name}), '') where ${name} != trim(${name})`);
    const alone = labels.filter((other) => other !== name).map((other) => ` and ${other} is null`);
    const [total] = await ask(
      `select ${name} from ${table} where regexp_full_match(${name}, '${TOTAL}')${alone.join("")} limit 1`,
    );
    if (total !== undefined && !kept.includes(header))
      refuse(
        path,
        `its row "${total[0]}" would be counted in every sum. Remove it, or if it is data set text (--text) to ${header}.`,
      );
    if (readTexts === undefined || kept.includes(header)) continue;
    // The commonest come first, as the first of several spellings is the one that is kept.
    const texts = (
      await ask(
        `select ${name} from ${table} where not contains(${name}, chr(0)) group by 1 ` +
          `order by count(*) desc, min(rowid) limit ${MAX_CATEGORIES + 1}`,
      )
    ).map(([text]) => String(text));
    if (texts.length === 0) continue;
    const read = readTexts(header, texts);
    await checkPlain(file, header, read.kind);
    if (texts.length <= MAX_CATEGORIES) await respell(file, header, texts, read);
  }
  const isBlank = columns.map(([header]) => `${quoteName(header)} is null`).join(" and ");
  // Deleting would leave gaps in the rows' numbers.
  if ((await ask(`select 1 from ${table} where ${isBlank} limit 1`)).length > 0)
    await ask(`create or replace table ${table} as select * from ${table} where not (${isBlank})`);
}
