import { isFunctionWord, readDates, readNumbers, singular, stem, type TokenRange, tokenize } from "@denotate/english";
import type { ColumnSchema, Said, TableSchema } from "@denotate/worlds";

/** A value that a question says. A text is found in one column. */
export interface Mention extends TokenRange {
  readonly said: Said;
  readonly column?: string;
  /** It is a whole cell, number or date and no part of a header, so a query has to account for it. */
  readonly binding: boolean;
}

/** What a question says of a table. */
export interface Evidence {
  readonly table: TableSchema;
  /** Its words and pairs of words, with its values and headers made general. */
  readonly cues: readonly string[];
  readonly mentions: readonly Mention[];
  /** The features of a column in a role, with the values that it would be compared with. */
  features(column: ColumnSchema, role: string, compared: readonly Said[]): string[];
}

const LONGEST_VALUE = 8;

export const overlaps = (a: TokenRange, b: TokenRange): boolean => a.from < b.to && b.from < a.to;
const isInside = (a: TokenRange, b: TokenRange): boolean =>
  b.from <= a.from && a.to <= b.to && b.to - b.from > a.to - a.from;

function holds({ data }: ColumnSchema, said: Said): boolean {
  if (said.kind !== "number") return false;
  return data.kind === "text"
    ? data.dictionary.some((cell) => cell.includes(String(said.value)))
    : data.values.includes(said.value);
}

export function gatherEvidence(question: string, table: TableSchema): Evidence {
  const tokens = tokenize(question);
  const stems = tokens.map(({ word }) => stem(singular(word)));
  const isContent = tokens.map(({ word, kind }) => kind !== "punctuation" && !isFunctionWord(word));
  const headers = new Map(table.columns.map((column) => [column, column.profile.words.map(stem)]));
  const inHeader = stems.map((word, at) => isContent[at] && [...headers.values()].some((own) => own.includes(word)));
  const isOwn = ({ from, to }: TokenRange): boolean => inHeader.slice(from, to).includes(false);

  const cells: Mention[] = [];
  for (let from = 0; from < tokens.length; from++) {
    for (let to = from + 1; to <= Math.min(from + LONGEST_VALUE, tokens.length); to++) {
      if (isContent[to - 1] && tokens[to - 1].kind === "word" && !table.values.hasWord(tokens[to - 1].word)) break;
      if (!isContent[from] || !isContent[to - 1]) continue;
      const text = question.slice(tokens[from].start, tokens[to - 1].end);
      for (const { columns, values, match } of table.values.find(text, { typos: false })) {
        const said: Said = { kind: "text", value: values.length === 1 && columns.length === 1 ? values[0][0] : text };
        cells.push({ from, to, said, column: columns[0].name, binding: match === "whole" && isOwn({ from, to }) });
      }
    }
  }
  const dates = readDates(question, tokens).filter(({ from, to }) => to - from > 1 || tokens[from].kind === "word");
  const written = [
    ...readNumbers(tokens).map(({ from, to, value }): Mention => {
      const binding = tokens[from].kind === "number" && isOwn({ from, to });
      const said: Said = { kind: "number", value };
      return { from, to, said, binding: binding && (value < 1000 || table.columns.some((one) => holds(one, said))) };
    }),
    ...dates.map(
      ({ from, to, period }): Mention => ({ from, to, said: { kind: "period", value: period }, binding: true }),
    ),
  ];
  const mentions = [
    ...cells.filter((cell) => !cells.some((other) => isInside(cell, other) && (other.binding || !cell.binding))),
    ...written,
  ];

  const general = tokens
    .map(({ word }, at) => {
      const mention = mentions.find((one) => one.binding && overlaps(one, { from: at, to: at + 1 }));
      return mention ? `<${mention.said.kind}>` : inHeader[at] ? "<header>" : word;
    })
    .filter((word, at, all) => word !== all[at - 1]);
  const cues = [...new Set(["", ...general, ...stems, ...general.map((word, at) => `${general[at - 1]} ${word}`)])];

  const features = (column: ColumnSchema, role: string, compared: readonly Said[]): string[] => {
    const { data, profile } = column;
    const own = headers.get(column) as string[];
    const first = stems.findIndex((word, at) => isContent[at] && own.includes(word));
    const named = first < 0 ? "none" : own.every((word) => stems.includes(word)) ? "all" : "some";
    const ofRole = [
      ...[named, data.kind, profile.role, `place ${Math.min(table.columns.indexOf(column), 3)}`],
      `label ${table.label.includes(column)}`,
      `unique ${profile.unique}`,
      `after ${stems[first - 1]}`,
      `head ${profile.head}`,
      ...compared.map((said) => `${said.kind} ${data.kind} ${holds(column, said)}`),
      ...stems.map((word) => `${word} ${profile.head}`),
    ];
    // Being named counts in every role, so that rare roles learn from common ones.
    return [named, ...ofRole.map((feature) => `${role}: ${feature}`)];
  };
  return { table, cues, mentions, features };
}
