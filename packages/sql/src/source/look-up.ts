import type { Limits, Span } from "@denotate/core";
import { isFunctionWord, quotations, singular, type Token, tokenize, wordsOf } from "@denotate/english";
import { MONTH_NAMES } from "@denotate/english/internal";
import type { ColumnSchema, TableSchema, TextColumn } from "@denotate/worlds";
import { lowered } from "../compile/scalars.js";
import { scalar } from "../compile/values.js";
import { allOf, anyOf, column, type Expr, fill, joined, parameter, phrase, RANK } from "../query/expr.js";
import { type Select, Source } from "../query/select.js";
import type { Session } from "../run/session.js";
import type { SqlTable } from "../schema.js";

export const LOOK_UPS = {
  /** For one question, and for each of its phrases. */
  phrases: 3,
  columns: 4,
  /** A phrase that is in more of a column's values than this names none of them. */
  values: 500,
} as const;

const MAX_PHRASE_WORDS = 8;

/** Where to look for a phrase: one column, or a first and a last name. */
export interface Place {
  readonly table: TableSchema;
  readonly columns: readonly ColumnSchema[];
}

/** The values that a look-up found, with one cell for each of its columns. */
export interface Found {
  readonly rows: readonly (readonly string[])[];
  /** They are all the values that have these words. */
  readonly words?: readonly string[];
}

export function isPartial({ data }: ColumnSchema): boolean {
  return data.kind === "text" && data.partial === true;
}

/** Spans that touch, or have only a space or a mark between them, as one text each. */
export function textsOf(question: string, spans: readonly Span[]): string[] {
  const merged: Span[] = [];
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last === undefined || !/^[\s#&'’./-]{0,3}$/.test(question.slice(last.end, span.start))) merged.push(span);
    else merged[merged.length - 1] = { start: last.start, end: Math.max(last.end, span.end) };
  }
  const texts = merged.map(({ start, end }) => question.slice(start, end).trim());
  return texts.filter(
    (text) =>
      !text.includes("\0") &&
      wordsOf(text).length <= MAX_PHRASE_WORDS &&
      wordsOf(text).some((word) => word.length > 1 && !isFunctionWord(word)),
  );
}

/** What is written as a name: in quotation marks, with capitals, or as a code. */
export function namesIn(question: string): string[] {
  const tokens = tokenize(question);
  const isCalendar = (word: string): boolean =>
    word.endsWith("day") || /^q[1-4]$/.test(word) || MONTH_NAMES.some((month) => month.toLowerCase() === word);
  const isCapital = (token?: Token): boolean =>
    token?.kind === "word" &&
    /\p{Lu}|\d/u.test(question.slice(token.start, token.end)) &&
    !isCalendar(token.word) &&
    !isFunctionWord(token.word);
  const isName = (token: Token, at: number): boolean => {
    if (token.kind !== "number") return isCapital(token) && at > 0;
    const before = at - (tokens[at - 1]?.word === "#" ? 2 : 1);
    return before > 0 && isCapital(tokens[before]);
  };
  return textsOf(question, [...quotations(question), ...tokens.filter(isName)]);
}

/** The few places where a phrase is most likely to be, among those whose values are not all known. */
export function placesFor(
  text: string,
  question: string,
  tables: readonly TableSchema[],
  isWhole: (table: TableSchema) => boolean,
): Place[] {
  const words = wordsOf(text);
  const said = new Set(wordsOf(question).map(singular));
  const hasDigits = /\d/.test(text);
  const places = tables.flatMap((table) => {
    const named = table.words.some((word) => said.has(word)) ? 1 : 0;
    const single = table.columns.filter(isPartial).map((one) => {
      const { role, words: header } = one.profile;
      const some = (one.data as TextColumn).dictionary.slice(0, 50);
      const seen = new Set(some.flatMap(wordsOf));
      const merit =
        { name: 2, category: 1.5, identifier: hasDigits ? 2 : 0, prose: -3, flag: 0, measure: 0, time: 0 }[role] +
        (header.some((word) => said.has(word)) ? 1.5 : 0) +
        (words.some(
          (word) => seen.has(word) || some.some((value) => word.length > 3 && value.toLowerCase().startsWith(word)),
        )
          ? 2
          : 0) +
        (some.filter((value) => /\d/.test(value) === hasDigits).length > some.length / 2 ? 1 : -1);
      return { table, columns: [one], merit: merit + named };
    });
    const isFullName = table.nameParts.length === 2 && !isWhole(table) && !hasDigits && /\s/.test(text);
    return [...single, ...(isFullName ? [{ table, columns: table.nameParts, merit: 5 + named }] : [])];
  });
  return places
    .filter(({ merit }) => merit > 0)
    .sort((a, b) => b.merit - a.merit)
    .slice(0, LOOK_UPS.columns);
}

/** The ways in which a text is usually stored. An index can find these, as it cannot find a text in any case. */
function spelledAs(value: Expr, text: string): Expr {
  const title = text.toLowerCase().replace(/(?<!\p{L})\p{L}/gu, (letter) => letter.toUpperCase());
  const spellings = [...new Set([text, title, text.toUpperCase(), text.toLowerCase()])];
  return phrase(
    RANK.test,
    "{0} in ({1})",
    value,
    joined(
      ", ",
      spellings.map((one) => parameter(one, "text")),
    ),
  );
}

/** Looks for a phrase as whole values, or `byWords` for every value that has all its words. */
export async function lookUp(
  text: string,
  { columns }: Place,
  table: SqlTable,
  byWords: boolean,
  session: Session,
  limits: Limits,
): Promise<Found> {
  const { dialect } = session;
  const source = new Source(table.data.name, { kind: "table", path: table.path });
  const values = columns.map(({ name, data }) => {
    const { read = "{0}" } = table.storage[table.columns.findIndex((one) => one.name === name)];
    return fill(read, column(source, data.header));
  });
  const pieces = (text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).filter((piece) => !isFunctionWord(piece.toLowerCase()));
  const holds = (piece: string): Expr => {
    // "Apples" should find "apple", and "berries" "berry".
    const lower = piece.toLowerCase();
    const root = [...lower].filter((_, i) => singular(lower).startsWith(lower.slice(0, i + 1))).join("");
    return fill(
      dialect.texts.textContains,
      ...lowered([scalar(values[0], "text"), scalar(parameter(root, "text"), "text")], dialect),
    );
  };
  const parts = text.split(/[\s,]+/);
  const splits = parts.slice(1).map((_, i) => [parts.slice(0, i + 1).join(" "), parts.slice(i + 1).join(" ")]);
  const isNamed = (pair: readonly string[]): Expr => allOf(pair.map((half, i) => spelledAs(values[i], half)));
  const where =
    values.length > 1
      ? [anyOf(splits.flatMap((pair) => [pair, pair.toReversed()]).map(isNamed))]
      : byWords
        ? pieces.map(holds)
        : [spelledAs(values[0], text)];
  const length = fill("length({0})", values[0]);
  const select: Select = {
    outputs: values.map((expr) => ({ name: "", expr })),
    from: [source],
    where,
    groupBy: values,
    // If there are too many, the shortest are those that the phrase may spell whole.
    order: byWords ? [{ expr: length }] : undefined,
    limit: LOOK_UPS.values + 1,
  };
  const rows = (await session.rows(select, limits)).map((row) => row.map(String));
  return { rows, words: byWords && rows.length <= LOOK_UPS.values ? pieces.flatMap(wordsOf).map(singular) : undefined };
}
