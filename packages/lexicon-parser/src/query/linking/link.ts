import { baseForms, corrections, isFunctionWord, isWholeWord, MONTH_NAMES, scalesOf, singular, type Token, tokenize } from "@denotate/english";
import type { TableSchema } from "@denotate/worlds";
import type { Edge, Lattice } from "../../ccg/index.js";
import type { EntryUse, Lexicon } from "../../lexicon/index.js";
import { adjectiveProposals } from "./adjectives.js";
import { columnProposals, denialProposals, findColumns, PADDING } from "./columns.js";
import { headerIndexOf } from "./header-index.js";
import { literalProposals } from "./literals.js";
import { type Grounding, type Proposal, sketchTerm } from "./proposal.js";
import { guessedRowProposals, rowProposals } from "./rows.js";
import { type Question, valueProposals } from "./values.js";

/** A question with every way to read its words against one table. */
export interface Linking extends Lattice<Grounding> {
  readonly tokens: readonly Token[];
  readonly skipCosts: readonly number[];
  /** The tokens that nothing explains. */
  readonly unknown: readonly number[];
  /** The words that misspelt tokens were read as. */
  readonly corrected: ReadonlyMap<number, string>;
  /** What the question asks for that no table gives, if it does: "change", "why" or "forecast". */
  readonly refusal?: string;
}

const BEFORE_NOUN = /^(?:the|an?|many|which|what|each|every|per|by|of|in|different|distinct|unique|my|our|their|its|'s|average|avg|mean|median|total|highest|lowest|most|and|no)$/;
const GRAMMAR: Grounding = { role: "grammar" };
/** Leaving out a word that could name something in the table costs this much more. */
const NAMED_WORD_COST = 1.6;
/** Each piece pays this when the words of a whole name, such as "max temperature", are read apart. */
const SPLIT_NAME_COST = 0.5;
const UNKNOWN_VERB_COST = 3;

/** Entries of the grammar and of the table, for one spelling of the question. */
interface Lookup {
  readonly entries: readonly Edge<EntryUse>[];
  readonly proposals: readonly Proposal[];
}

function lookUp(text: string, tokens: readonly Token[], table: TableSchema, lexicon: Lexicon, now: Date | undefined): Lookup & { question: Question } {
  const spellings = tokens.map(({ word }) => ({ word, alternatives: baseForms(word).map((base) => ({ word: base, cost: 0 })) }));
  // Only verbs are found by their plain forms, and not where a noun stands: "which places", "the cost".
  const entries = lexicon.edges(spellings).filter(({ start, category, score, source }) => {
    if (category.text !== "Verb") return source?.respelled.length === 0;
    return score === 0 ? source?.respelled.length === 0 : !BEFORE_NOUN.test(tokens[start - 1]?.word ?? "the") || !baseForms(tokens[start].word).includes(singular(tokens[start].word));
  });
  const grammar = tokens.map(({ word }, at) => scalesOf(word).length > 0 || entries.some(({ start, end, category }) => start === at && end === at + 1 && category.text !== "Refuse"));
  const columns = findColumns(tokens, table);
  const schema = [...columnProposals(columns), ...denialProposals(tokens, table), ...rowProposals(tokens, table, columns)];
  const question: Question = {
    text,
    tokens,
    isGrammar: (at) => grammar[at],
    isRows: (at) => schema.some(({ from, role }) => from === at && role === "rows"),
    isSchema: (at) => schema.some(({ from, to, score }) => from <= at && at < to && score > -0.75),
  };
  const proposals = [
    ...schema,
    ...adjectiveProposals(tokens, table),
    ...valueProposals(question, table),
    ...literalProposals(question, now),
  ];
  return { question, entries, proposals };
}

function unexplained(tokens: readonly Token[], { entries, proposals }: Lookup): number[] {
  const explained = tokens.map(({ kind }) => kind === "punctuation");
  for (const { start, end, category } of entries) if (category.text !== "Refuse") explained.fill(true, start, end);
  for (const { from, to } of proposals) explained.fill(true, from, to);
  return tokens.flatMap((_, at) => (explained[at] ? [] : [at]));
}

/** A word that the grammar or the vocabulary knows is no slip, even where it has no use. */
function isEnglish(word: string, lexicon: Lexicon): boolean {
  return baseForms(word).some((base) => lexicon.words.has(base) || isWholeWord(base));
}

/** The table's own words come first. Short words of the grammar are too easily near some other word. */
function respell(word: string, table: TableSchema, lexicon: Lexicon): string | undefined {
  const own = [...headerIndexOf(table).words, ...table.rowNouns.keys(), ...PADDING, ...MONTH_NAMES];
  const near = [corrections(word, own), corrections(singular(word), own), word.length > 4 ? corrections(word, lexicon.words) : []].find((some) => some.length > 0);
  return near?.sort((a, b) => b.length - a.length)[0];
}

function withCorrections(text: string, tokens: readonly Token[], table: TableSchema, lexicon: Lexicon, now: Date | undefined): Lookup & { readonly corrected: Map<number, string> } {
  const first = lookUp(text, tokens, table, lexicon, now);
  const refused = (at: number): boolean => first.entries.some(({ start, category }) => start === at && category.text === "Refuse");
  const unknown = unexplained(tokens, first).filter((at) => !refused(at) && !isEnglish(tokens[at].word, lexicon));
  const corrected = new Map<number, string>();
  if (unknown.length === 0) return { ...first, corrected };

  const values = valueProposals(first.question, table, unknown);
  for (const at of unknown) {
    const isValue = values.some(({ from, to }) => from <= at && at < to);
    const isName = at > 0 && /^\p{Lu}\p{Ll}/u.test(text.slice(tokens[at].start)) && ![...headerIndexOf(table).words, ...MONTH_NAMES].includes(respell(tokens[at].word, table, lexicon) ?? "");
    const word = isValue || isName ? undefined : respell(tokens[at].word, table, lexicon);
    if (word !== undefined) corrected.set(at, word);
  }
  const respelled = tokens.map((token, at) => ({ ...token, word: corrected.get(at) ?? token.word }));
  const { entries, proposals } = corrected.size === 0 ? first : lookUp(text, respelled, table, lexicon, now);
  return { entries, proposals: [...proposals, ...values], corrected };
}

/** A word in -ed or -ing after the first. It may only tie a row to a value, or it may change the question. */
function looksLikeVerb(text: string, { word, start }: Token, at: number): boolean {
  return at > 0 && /^.{2,}(?:ed|ing)$/.test(word) && text[start] === word[0];
}

/** Links a question's words to the grammar and to a table. This step decides most questions. */
export function linkQuestion(text: string, table: TableSchema, lexicon: Lexicon, now?: Date): Linking {
  const tokens = tokenize(text);
  const lookup = withCorrections(text, tokens, table, lexicon, now);
  const unknown = unexplained(tokens, lookup);
  const proposals = [...lookup.proposals, ...guessedRowProposals(text, tokens, unknown)];

  const skipCosts = tokens.map(({ kind, word }) => (kind !== "punctuation" ? -Infinity : word === "," ? -0.05 : 0));
  const edges: Edge<Grounding>[] = [];
  const asksOutright = /^(?:who|whose|where)$/.test(tokens[0]?.word);
  let refusal: string | undefined;
  for (const { start, end, category, term, score } of lookup.entries) {
    if (category.text === "Refuse") {
      const asked = term.kind === "literal" ? String(term.value) : undefined;
      const commands = start <= 1 && !proposals.some(({ from, score }) => from <= start && score > -0.5) && !/^(?:up|in|of|between|from)$/.test(tokens[end]?.word);
      const imperative = commands && (start === 0 || tokens[0].word === "please");
      if (score > 0 || (asked === "change" ? imperative : unknown.includes(start))) refusal ??= asked;
      continue;
    }
    if (category.text === "Skip" || (category.text === "Verb" && score < 0)) {
      for (let at = start; at < end; at++) skipCosts[at] = Math.max(skipCosts[at], score / (end - start));
    }
    // A word that opens a question must really open it: the "is" of "who is" does not ask whether.
    if (category.text !== "Skip" && (category.text === "Q" ? start === 0 : start > 0 || !asksOutright)) edges.push({ start, end, category, term, score, source: GRAMMAR });
  }
  tokens.forEach((token, at) => {
    const names = proposals.filter(({ from, to, role, score, category }) => from === at && to === at + 1 && score > -1.5 && role !== "rows" && category !== "Text");
    const isVerb = edges.some(({ start, category, score }) => start === at && category.text === "Verb" && score < 0);
    // A verb that only suggests a column ("sells" for Quantity) may hint at it, or be left out.
    const hints = isVerb && skipCosts[at] > -Infinity ? names.filter(({ category, exact }) => category === "F" && !exact) : [];
    for (const hint of hints) proposals.push({ ...hint, category: "Piece", term: sketchTerm("hint", hint.term), score: skipCosts[at] + (hint.score + 0.8) / 2 });
    if (hints.length > 0) skipCosts[at] -= 0.6;
    if (names.length > hints.length && !isFunctionWord(token.word)) skipCosts[at] -= NAMED_WORD_COST;
    if (unknown.includes(at) && looksLikeVerb(text, token, at)) skipCosts[at] = -UNKNOWN_VERB_COST;
  });
  if (asksOutright) skipCosts[0] = -Infinity;
  for (const proposal of proposals) {
    const { from, to, category, term, score } = proposal;
    edges.push({ start: from, end: to, category: lexicon.category(category), term, score, source: proposal });
  }
  const names = proposals.filter(({ exact, from, to }) => exact && to - from > 1);
  const shadowed = edges.map((edge) => {
    const inside = names.some(({ from, to }) => from <= edge.start && edge.end <= to && edge.end - edge.start < to - from);
    return inside ? { ...edge, score: edge.score - SPLIT_NAME_COST } : edge;
  });
  return { length: tokens.length, tokens, edges: shadowed, skipCosts, unknown, refusal, corrected: lookup.corrected };
}
