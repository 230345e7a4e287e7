import { append } from "@denotate/logic/internal";
import {
  type Answer,
  type ConversationEngine,
  createEngine,
  type Engine,
  fileStore,
  isBuiltInExecutor,
  type LoadedSource,
  type OpenOptions,
  readLexicon,
  readSource,
  readText,
  type SourceOptions,
  type Term,
} from "denotate";
import { usageError, type Values } from "./command.js";
import type { ANSWER_OPTIONS, AnswerStyle } from "./output/answer.js";
import { printError } from "./output/terminal.js";
import { loadExecutor, loadParsers, type PARSER_OPTIONS } from "./plugins.js";

export const SOURCE_OPTIONS = {
  synonym: {
    value: "WORD=NAME",
    multiple: true,
    help: "Your own word for a column, a table or a value. May be repeated.",
  },
  synonyms: { value: "FILE", help: "A file of them: WORD=NAME a line, or a JSON object." },
  key: {
    value: "TABLE.COLUMN=TABLE.COLUMN",
    multiple: true,
    help: 'A column that picks a row of another table, or "none" after the =. May be repeated.',
  },
  "date-order": { choices: ["dmy", "mdy"], help: "Whether 03/04/2021 is 3 April or March 4." },
  decimal: { choices: [".", ","], help: "The decimal mark, where 1.234 or 1,234 could be either." },
  encoding: { value: "NAME", help: "The text encoding, such as windows-1252 or utf-16le. The default is UTF-8." },
  missing: { value: "TEXT", multiple: true, help: 'Another spelling of "no value". May be repeated.' },
  text: { value: "COLUMN", multiple: true, help: "A column to keep as text. May be repeated." },
  totals: { choices: ["keep", "drop"], help: 'Whether rows labelled "Total" are data.' },
  as: { choices: ["tables", "world", "scene"], help: "What the files hold, if their extension and shape mislead." },
} as const;

/** Those that matter to a world or a knowledge base. */
export const WORLD_OPTIONS = {
  synonym: SOURCE_OPTIONS.synonym,
  synonyms: SOURCE_OPTIONS.synonyms,
  encoding: SOURCE_OPTIONS.encoding,
  as: SOURCE_OPTIONS.as,
} as const;

export const CONVERSATION_OPTIONS = {
  terms: {
    value: "FILE",
    help: 'Your own terms, such as "revenue = price * quantity". The prompt saves new ones there.',
  },
  lessons: {
    value: "FILE",
    help: "Questions that you have taught. The prompt saves new ones there. A domain has its own beside it.",
  },
  now: { value: "DATE", help: 'The day that "last month" counts from, such as 2024-03-15. The default is today.' },
} as const;

export const LEXICON_OPTION = {
  lexicon: { value: "FILE", help: "A lexicon to parse with, in place of built-in English." },
} as const;

export const EXECUTOR_OPTION = {
  executor: {
    value: "NAME",
    help: '"memory", "duckdb", "sqlite", or the package or path of a plugin. The default follows the source.',
  },
  schema: { value: "NAME", multiple: true, help: "In a database, only this schema. May be repeated." },
  table: { value: "NAME", multiple: true, help: "In a database, only this table. May be repeated." },
  timeout: { value: "SECONDS", help: "The longest that a statement may run in a database. The default is 60." },
  "time-zone": { value: "NAME", help: "The zone for a database's instants, such as Europe/Paris. The default is UTC." },
} as const;

export type EngineValues = Values<
  typeof SOURCE_OPTIONS & typeof LEXICON_OPTION & typeof EXECUTOR_OPTION & typeof PARSER_OPTIONS
>;

/** `NAME=VALUE` as its two parts. */
export function splitPair(text: string, place: string, shape: string): [string, string] {
  const at = text.indexOf("=");
  const [name, value] = [text.slice(0, at).trim(), text.slice(at + 1).trim()];
  if (at < 0 || name === "" || value === "") throw usageError(`${place} should be ${shape}, not "${text}".`);
  return [name, value];
}

function jsonSynonyms(text: string, path: string): [string, string][] {
  try {
    return Object.entries(JSON.parse(text)).flatMap(([word, names]) =>
      [names].flat().map((name): [string, string] => {
        if (typeof name !== "string") throw new Error(`"${word}" should stand for a name or a list of names`);
        return [word, name];
      }),
    );
  } catch (error) {
    throw usageError(`${path} is not a JSON object of synonyms: ${(error as Error).message}.`);
  }
}

async function synonymsIn(path: string): Promise<[string, string][]> {
  const text = await readText(path);
  if (text.trimStart().startsWith("{")) return jsonSynonyms(text, path);
  return text
    .split(/\r\n?|\n/)
    .flatMap((line, i) => (/^\s*(?:#|$)/.test(line) ? [] : [splitPair(line, `${path}, line ${i + 1},`, "WORD=NAME")]));
}

export function readingOptions(values: Values<typeof SOURCE_OPTIONS>): SourceOptions {
  const { "date-order": dateOrder, decimal, encoding, missing, text, totals, as } = values;
  const joins = (values.key ?? []).map((pair) => splitPair(pair, "--key", "TABLE.COLUMN=TABLE.COLUMN"));
  const keys = Object.fromEntries(joins.map(([column, target]) => [column, target === "none" ? null : target]));
  return { keys, dateOrder, decimal, encoding, missing, text, totals, as };
}

/** Reads the files, and says on standard error how, if that was not obvious. */
export async function loadSource(
  paths: readonly string[],
  values: Values<typeof SOURCE_OPTIONS>,
  more: OpenOptions = {},
  quiet = false,
): Promise<LoadedSource> {
  const pairs = [
    ...(values.synonyms === undefined ? [] : await synonymsIn(values.synonyms)),
    ...(values.synonym ?? []).map((pair) => splitPair(pair, "--synonym", "WORD=NAME")),
  ];
  const meanings = new Map<string, string[]>();
  for (const [word, name] of pairs) append(meanings, word, name);
  const source = await readSource(paths, {
    ...more,
    ...readingOptions(values),
    synonyms: Object.fromEntries(meanings),
  });
  for (const note of quiet ? [] : source.notes) printError(`Note: ${note}`);
  return source;
}

/** Longer answers from a database are printed a page at a time. */
const ROWS_AT_ONCE = 20_000;

function openOptions({ executor, schema, table, timeout, "time-zone": timeZone }: EngineValues): OpenOptions {
  if (timeout !== undefined && !(Number(timeout) > 0))
    throw usageError(`--timeout takes seconds above 0, not "${timeout}".`);
  return {
    executor: executor !== undefined && isBuiltInExecutor(executor) ? executor : undefined,
    schemas: schema,
    tables: table,
    timeoutMs: timeout === undefined ? undefined : 1000 * Number(timeout),
    timeZone,
    maxRows: ROWS_AT_ONCE,
    paged: true,
  };
}

/** How an engine's forms are written for `--sql`: in its database's dialect, and for tables in memory in DuckDB's. */
async function sqlWriter({ executor, situation }: Engine): Promise<(form: Term) => string> {
  const { toSql } = await import("@denotate/sql");
  const schema = situation as LoadedSource["situation"];
  if (schema.kind === "model") throw usageError("--sql is for tables, and not for a world or a knowledge base.");
  const dialect = (["sqlite", "postgres", "trino"] as const).find((name) => name === executor.name);
  return (form) => toSql(form, schema, dialect);
}

/** How to print an engine's answers. */
export async function answerStyle(engine: LoadedEngine, values: Values<typeof ANSWER_OPTIONS>): Promise<AnswerStyle> {
  if (values.steps && engine.inspect === undefined) throw usageError("--steps is for a picture.");
  const writeSql = values.sql ? await sqlWriter(engine) : undefined;
  return { ...values, writeSql, inspect: values.steps ? engine.inspect : undefined };
}

/** Other formats are named too, so that they get the message that they are not read. */
export function isPicturePath(path: string): boolean {
  return /\.(?:png|jpe?g|gif|webp|bmp)$/i.test(path) && !path.includes("://");
}

export interface LoadedEngine extends ConversationEngine, Pick<LoadedSource, "close"> {
  readonly savesLessons: boolean;
  /** For a picture: the steps behind an answer. */
  readonly inspect?: (answer: Answer) => Promise<{ readonly fields: object; readonly text: string }>;
}

/** A server's worker gives the model fewer `threads`, and is `quiet` if another has printed the notes. */
export async function loadEngine(
  paths: readonly string[],
  values: EngineValues & Values<typeof CONVERSATION_OPTIONS>,
  { threads, quiet }: { readonly threads?: number; readonly quiet?: boolean } = {},
): Promise<LoadedEngine> {
  const remembered = {
    now: values.now,
    terms: values.terms === undefined ? undefined : fileStore(values.terms),
    lessons: values.lessons === undefined ? undefined : fileStore(values.lessons),
  };
  if (paths.some(isPicturePath)) {
    if (threads !== undefined) throw usageError("A picture can be asked, but not served.");
    const { inspect, ...picture } = await (await import("./pictures.js")).loadPicture(paths, values);
    return { ...createEngine({ ...picture, ...remembered }), inspect, savesLessons: values.lessons !== undefined };
  }
  const options = openOptions(values);
  const source = await loadSource(paths, values, options, quiet);
  const lexicon = values.lexicon === undefined ? undefined : await readLexicon(values.lexicon, source.world.signature);
  // A domain's latest parser reads beside the default ones, and one that is named reads alone.
  const [kind, ...others] = values.parser ?? [];
  const isOpen = values.model === undefined && lexicon === undefined && others.length === 0;
  const trained = isOpen ? await source.domain?.trained(kind) : undefined;
  const readers =
    trained !== undefined && kind !== undefined
      ? { parsers: [trained] }
      : { ...(await loadParsers(values.parser, { model: values.model, lexicon, source, threads })), trained };
  const engine = createEngine({
    ...source,
    executor: await loadExecutor(options.executor ? undefined : values.executor, source),
    ...readers,
    ...remembered,
    lessons: remembered.lessons ?? source.domain?.lessons,
  });
  return { ...engine, close: source.close, savesLessons: (values.lessons ?? source.domain) !== undefined };
}
