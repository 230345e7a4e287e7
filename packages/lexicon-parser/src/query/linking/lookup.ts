import { baseForms, scalesOf, singular, type Token } from "@denotate/english";
import type { TableSchema } from "@denotate/worlds";
import type { Edge } from "../../ccg/index.js";
import type { EntryUse, Lexicon } from "../../lexicon/index.js";
import { viewProposals } from "../joins/entries.js";
import { isView } from "../joins/view.js";
import { adjectiveProposals } from "./adjectives.js";
import { ageProposals } from "./ages.js";
import { columnProposals, denialProposals, rateProposals, tallyProposals } from "./column-entries.js";
import type { ColumnMention } from "./columns.js";
import { literalProposals } from "./literals.js";
import { findColumns } from "./mentions.js";
import { placingProposals } from "./placings.js";
import { GUESS, type Proposal } from "./proposal.js";
import { rowProposals } from "./rows.js";
import { deniedValueProposals, type Question, valueProposals } from "./values.js";

/** After these, a word in -ing is part of a name: "the shipping cost" is not any cost. */
const BEFORE_MODIFIER =
  /^(?:the|an?|per|by|of|my|our|their|its|average|avg|mean|median|total|highest|lowest|with|in|at|on|for|from)$/;
const BEFORE_NOUN =
  /^(?:the|an?|many|which|what|each|every|per|by|of|in|different|distinct|unique|my|our|their|its|'s|average|avg|mean|median|total|highest|lowest|most|and|no)$/;

/** Entries of the grammar and of the table, for one spelling of the question. */
export interface Lookup {
  readonly entries: readonly Edge<EntryUse>[];
  readonly proposals: readonly Proposal[];
}

/** A word that may be a noun or a verb is a noun in "which places", and in "which record label", where nothing agrees with it. */
function mayBeVerb(tokens: readonly Token[], at: number): boolean {
  const { word } = tokens[at];
  const before = tokens[at - 1]?.word ?? "the";
  if (!baseForms(word).includes(singular(word))) return !BEFORE_MODIFIER.test(before) || !word.endsWith("ing");
  if (BEFORE_NOUN.test(before)) return false;
  const supported = tokens
    .slice(0, at)
    .some(
      (token) =>
        /^(?:do|does|did|can|could|to|we|i|you|they|that|who|not|which|many|staff|percent|percentage|%|share)$/.test(
          token.word,
        ) &&
        (token.word !== "which" || singular(tokens[1]?.word ?? "") !== tokens[1]?.word || at > 2),
    );
  return word !== singular(word) || before !== singular(before) || supported;
}

/** Whether a mention is only the start of a category's header, or a word akin to a measure's: "load" for `Loaded miles`. */
function isStretch({ exact, from, column: { profile } }: ColumnMention, tokens: readonly Token[]): boolean {
  const isAkin = profile.words.some(
    (word) => word.endsWith("ed") && baseForms(word).includes(singular(tokens[from].word)),
  );
  return !exact && (profile.role === "category" || isAkin);
}

/** In "cooking method" and "air temperature", a word of some other column's cell is probably just part of a name. */
function isPartOfName({ to, partial, constant }: Proposal, columns: readonly ColumnMention[]): boolean {
  const next = columns.filter(({ from, column }) => from === to && column.name !== constant);
  const onlyByKind = next.length > 0 && next.every(({ byKind }) => byKind);
  return (
    onlyByKind ||
    (partial === true &&
      next.some(({ exact, column }) =>
        exact ? column.profile.role === "category" : /^(?:score|rate|index|limit)$/.test(column.profile.head),
      ))
  );
}

/** "Made the most films" counts films, whatever money they made. */
function countsRows(
  { from, to, exact, column }: ColumnMention,
  tokens: readonly Token[],
  rows: readonly Proposal[],
): boolean {
  const at = to + (tokens[to]?.word === "the" ? 1 : 0);
  const isCount = /^(?:most|more|fewest|fewer)$/.test(tokens[at]?.word) && tokens[at + 1]?.word !== "sales";
  return (
    isCount &&
    !exact &&
    to === from + 1 &&
    column.profile.money &&
    rows.some((row) => row.from === at + 1 && row.score > -0.8)
  );
}

/** What is paid "a gallon" is the price, and not the total. */
function isOtherSum(
  { from, exact, column }: ColumnMention,
  tokens: readonly Token[],
  rates: readonly Proposal[],
  { columns }: TableSchema,
): boolean {
  if (exact || !column.profile.money || !/^(?:pay|paid|costs?)$/.test(tokens[from].word)) return false;
  const prices = columns.filter(
    ({ name, profile }) => profile.money && rates.some(({ constant }) => constant === name),
  );
  return prices.length > 0 && !prices.includes(column);
}

export function lookUp(
  text: string,
  tokens: readonly Token[],
  table: TableSchema,
  lexicon: Lexicon,
  now: Date | undefined,
): Lookup & { question: Question } {
  const spellings = tokens.map(({ word }) => ({
    word,
    alternatives: baseForms(word).map((base) => ({ word: base, cost: 0 })),
  }));
  // Only verbs are found by their plain forms, and not where a noun stands: "which places", "the cost".
  const entries = lexicon.edges(spellings).filter(({ start, category, score, source }) => {
    if (category.text !== "Verb") return source?.respelled.length === 0;
    return score === 0 ? source?.respelled.length === 0 : mayBeVerb(tokens, start);
  });
  const grammar = tokens.map(
    ({ word }, at) =>
      scalesOf(word).length > 0 ||
      entries.some(({ start, end, category }) => start === at && end === at + 1 && category.text !== "Refuse"),
  );
  const columns = findColumns(tokens, table);
  const rows = rowProposals(tokens, table, columns);
  // A noun for the rows is only by a stretch the start of some header.
  const isRowNoun = (one: ColumnMention): boolean =>
    rows.some(({ from, to, score }) => from === one.from && to === one.to && score > -0.8);
  const rates = rateProposals(tokens, table);
  const stretched = columns
    .filter((one) => !countsRows(one, tokens, rows) && !isOtherSum(one, tokens, rates, table))
    .map((one) => (isStretch(one, tokens) && isRowNoun(one) ? { ...one, score: one.score - 0.7 } : one));
  const schema = [
    ...columnProposals(tokens, stretched),
    ...denialProposals(tokens, table),
    ...tallyProposals(tokens, columns, table),
    ...rows,
  ];
  const question: Question = {
    text,
    tokens,
    isGrammar: (at) => grammar[at],
    isRows: (at) => schema.some(({ from, role }) => from === at && role === "rows"),
    isHeaderWord: (at) =>
      columns.some(
        ({ from, score, column: { profile } }) =>
          from === at && ((score > -1.2 && profile.money) || profile.words.includes(tokens[at].word)),
      ),
    isSchema: (at) => schema.some(({ from, to, score }) => from <= at && at < to && score > -0.75),
  };
  const proposals = [
    ...schema,
    ...adjectiveProposals(tokens, table, columns),
    ...ageProposals(tokens, table),
    ...rates,
    ...placingProposals(tokens, table),
    ...valueProposals(question, table).map((value) =>
      isPartOfName(value, columns) ? { ...value, doubt: GUESS } : value,
    ),
    ...deniedValueProposals(question, table),
    ...literalProposals(question, now),
  ];
  return { question, entries, proposals: isView(table) ? viewProposals(proposals, tokens, table) : proposals };
}

export function unexplained(tokens: readonly Token[], { entries, proposals }: Lookup): number[] {
  const explained = tokens.map(({ kind }) => kind === "punctuation");
  for (const { start, end, category } of entries) if (category.text !== "Refuse") explained.fill(true, start, end);
  for (const { from, to } of proposals) explained.fill(true, from, to);
  return tokens.flatMap((_, at) => (explained[at] ? [] : [at]));
}
