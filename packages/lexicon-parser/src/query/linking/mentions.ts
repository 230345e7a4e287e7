import { isFunctionWord, type Token, wordsOfIdentifier } from "@denotate/english";
import { paraphraseOf } from "@denotate/english/internal";
import { groupBy, oncePer } from "@denotate/logic/internal";
import type { TableSchema } from "@denotate/worlds";
import { type ColumnMention, mentionsIn } from "./columns.js";
import { PERIODS } from "./header-index.js";

const USUAL_PERIODS = new Map([
  ["salary", /^(?:annual|yearly)$/],
  ["tuition", /^(?:annual|yearly)$/],
  ["rent", /^monthly$/],
  ["price", /^nightly$/],
]);

/** "Box office" for `Gross`: the mentions that a question would have with the header's word in place of the phrase. */
function paraphrased(words: readonly Token[], table: TableSchema): ColumnMention[] {
  return words.flatMap((first, at) =>
    [1, 2, 3].flatMap((length) => {
      const phrase = words.slice(at, at + length).map(({ word }) => word);
      const name = phrase.length === length ? paraphraseOf(phrase) : undefined;
      if (name === undefined) return [];
      return mentionsIn(words.toSpliced(at, length, ...name.map((word) => ({ ...first, word }))), table)
        .filter(({ from, to }) => from <= at && at + name.length <= to)
        .map((one) => ({
          ...one,
          to: one.to + length - name.length,
          score: Math.min(one.score + 0.1, 0.3),
          exact: false,
        }));
    }),
  );
}

/** "The highest temperature" is the greatest `Max temp`, so the name does not take in the word that ranks. */
function withRankingFreed(one: ColumnMention, words: readonly Token[]): ColumnMention[] {
  const { word } = words[one.from];
  if (!/^(?:highest|lowest|peak|max|min|maximum|minimum)$/.test(word) || one.to === one.from + 1) return [one];
  // The header's own word ranks only where it opens the question.
  const isOwn = wordsOfIdentifier(one.column.phrases[0]).includes(word);
  const isAsked = words
    .slice(isOwn ? 0 : Math.max(one.from - 2, 0), one.from)
    .every((before) => isFunctionWord(before.word));
  const isListed =
    isOwn && words.some((token) => /^(?:and|or|,|list|each|over|under|above|below|than)$/.test(token.word));
  return !isAsked || isListed || one.column.profile.role !== "measure"
    ? [one]
    : [
        { ...one, score: one.score - 1, exact: false },
        { ...one, from: one.from + 1, score: Math.max(one.score, 0.1), doubt: 0 },
      ];
}

const thingsWithTypes = oncePer(
  ({ columns }: TableSchema): Set<string> =>
    new Set(
      columns.flatMap(({ profile: { words, role } }) =>
        role === "category" && words.length === 2 && /^(?:type|category|class)$/.test(words[1]) ? [words[0]] : [],
      ),
    ),
);

/** Beside `Room type`, "the room rate" is the rate. In a list of people or flats, "monthly rent" is the rent. */
function withModifier(one: ColumnMention, words: readonly Token[], table: TableSchema): ColumnMention[] {
  const { label } = table;
  const before = words[one.from - 1]?.word;
  const { head, words: named } = one.column.profile;
  const isUsualPeriod =
    USUAL_PERIODS.get(head)?.test(before) &&
    !named.some((word) => PERIODS.test(word) || /^(?:per|month|week|hour)$/.test(word));
  if (isUsualPeriod && label.length > 0 && (label.length > 1 || label[0].profile.unique))
    return [one, { ...one, from: one.from - 1, score: one.score + 0.5, exact: false }];
  const isGrouped = /^(?:by|per|each|every|which|what)$/.test(words[one.from - 2]?.word);
  return one.column.profile.role === "measure" && !isGrouped && thingsWithTypes(table).has(before)
    ? [one, { ...one, from: one.from - 1, score: one.score - 0.2, exact: false }]
    : [one];
}

/** A span that names one column well does not also name another badly. Each mention that stays is paired with what it becomes. */
function bestOfSpan(rivals: readonly ColumnMention[]): [ColumnMention, ColumnMention][] {
  const best = Math.max(...rivals.map(({ score }) => score));
  const isAnyExact = rivals.some(({ exact }) => exact);
  return [...groupBy(rivals, ({ column }) => column).values()].flatMap((own) =>
    own
      .filter(({ score }) => best <= score + 1.2 && own.every((other) => other.score <= score))
      .map((one): [ColumnMention, ColumnMention] => [
        one,
        !one.exact && isAnyExact ? { ...one, score: one.score - 0.7 } : one,
      ]),
  );
}

/** Every span that could name a column, with the best way that it does. */
export function findColumns(words: readonly Token[], table: TableSchema): ColumnMention[] {
  const found = [...mentionsIn(words, table), ...paraphrased(words, table)]
    .flatMap((one) => withRankingFreed(one, words))
    .flatMap((one) => withModifier(one, words, table));
  const bySpan = groupBy(found, ({ from, to }) => `${from} ${to}`);
  const kept = new Map([...bySpan.values()].flatMap(bestOfSpan));
  return found.flatMap((one) => kept.get(one) ?? []);
}
