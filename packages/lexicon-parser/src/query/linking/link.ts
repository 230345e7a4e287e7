import { baseForms, isFunctionWord, type Token, tokenize } from "@denotate/english";
import { DenotateError } from "@denotate/logic";
import type { TableSchema } from "@denotate/worlds";
import type { Edge, Lattice } from "../../ccg/index.js";
import type { Lexicon } from "../../lexicon/index.js";
import { type Lookup, unexplained } from "./lookup.js";
import { type Grounding, type Proposal, sketchTerm } from "./proposal.js";
import { withCorrections } from "./respell.js";
import { guessedRowProposals } from "./rows.js";
import { isShouted } from "./values.js";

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

const GRAMMAR: Grounding = { role: "grammar" };
/** Leaving out a word that could name something in the table costs this much more. */
const NAMED_WORD_COST = 1.6;
/** Each piece pays this when the words of a whole name, such as "max temperature", are read apart. */
const SPLIT_NAME_COST = 0.5;
const HINT_COST = 0.6;
const MAX_QUESTION_TOKENS = 80;
const UNKNOWN_VERB_COST = 3;
const CHANGES = /^(?:drop|dropped|rise|rose|climb|climbed|grow|grew)$/;

/** A word in -ed or -ing after the first. It may only tie a row to a value, or it may change the question. */
function looksLikeVerb(text: string, { word, start }: Token, at: number): boolean {
  return at > 0 && /^.{2,}(?:ed|ing)$/.test(word) && text[start] === word[0];
}

/** Why the question is refused outright, if it is. A word that asks for a change must open the question as a command. */
function refusalOf(
  tokens: readonly Token[],
  { entries, proposals }: Lookup,
  unknown: readonly number[],
): string | undefined {
  for (const { start, end, category, term, score } of entries) {
    if (category.text !== "Refuse" || term.kind !== "literal") continue;
    const opens = start === 0 || (start === 1 && tokens[0].word === "please");
    const isName = proposals.some(({ from, score: fit }) => from <= start && fit > -0.5);
    const commands = opens && !isName && !/^(?:up|in|of|between|from)$/.test(tokens[end]?.word);
    if (score > 0 || (term.value === "change" ? commands : unknown.includes(start))) return String(term.value);
  }
  return undefined;
}

function isLightVerb({ category, score }: Edge): boolean {
  return category.text === "Verb" && score < 0;
}

/** What leaving out each token costs, and the hints that a verb may give in place of being left out. */
function readSkips(
  text: string,
  tokens: readonly Token[],
  { entries, proposals }: Lookup,
  unknown: readonly number[],
): { skipCosts: number[]; hints: Proposal[] } {
  const skipCosts = tokens.map(({ kind, word }) => (kind !== "punctuation" ? -Infinity : word === "," ? -0.05 : 0));
  for (const { start, end, score } of entries.filter((entry) => entry.category.text === "Skip" || isLightVerb(entry))) {
    for (let at = start; at < end; at++) skipCosts[at] = Math.max(skipCosts[at], score / (end - start));
  }
  const hints = tokens.flatMap((token, at) => {
    const skip = skipCosts[at];
    const names = proposals.filter(
      ({ from, to, role, score, category }) =>
        from === at && to === at + 1 && score > -1.5 && role !== "rows" && category !== "Text",
    );
    // A verb that only suggests a column ("sells" for Quantity) may hint at it.
    const isVerb = entries.some((entry) => entry.start === at && isLightVerb(entry));
    const suggested = isVerb ? names.filter(({ category, exact }) => category === "F" && !exact) : [];
    if (isVerb && proposals.some(({ from, role, score }) => from === at && role === "rows" && score > -0.5))
      skipCosts[at] -= HINT_COST;
    if (suggested.length > 0) skipCosts[at] -= HINT_COST;
    // After "I" or "we", it is more likely the verb than a cell spelled the same.
    const hasSubject =
      isVerb && tokens.slice(Math.max(at - 2, 0), at).some(({ word }) => word === "i" || word === "we");
    if (!isFunctionWord(token.word))
      skipCosts[at] -= names.length > suggested.length && !hasSubject ? NAMED_WORD_COST : 0;
    else if (isShouted(text, tokens, at) && (names.length > 0 || token.word.length === 1)) skipCosts[at] = -Infinity;
    // A price may "drop" as a parcel does, but not "from" one year to another.
    if (CHANGES.test(token.word) && /^(?:from|between)$/.test(tokens[at + 1]?.word)) skipCosts[at] = -Infinity;
    // What opens a terse question is what it asks for: "value of open orders".
    if (at === 0 && tokens[1]?.word === "of" && proposals.some(({ from }) => from === 0)) skipCosts[at] = -Infinity;
    if (unknown.includes(at) && looksLikeVerb(text, token, at)) skipCosts[at] = -UNKNOWN_VERB_COST;
    return suggested.map((name) => ({
      ...name,
      category: "Piece",
      term: sketchTerm("hint", name.term),
      score: skip + (name.score + 0.8) / 2,
    }));
  });
  return { skipCosts, hints };
}

/** A closing "who" asks, as in "most goals, who?" */
function isClosingWho(tokens: readonly Token[], at: number): boolean {
  return tokens[at].word === "who" && tokens.slice(at + 1).every(({ kind }) => kind === "punctuation");
}

/** The words that say what is asked, which no reading may pass over: an opening "did" or "what", and a closing "who". */
function askingWords(tokens: readonly Token[], { entries }: Lookup): number[] {
  const asksWhether = entries.some(({ start, category, score }) => start === 0 && category.text === "Q" && score >= 3);
  const opens = asksWhether || /^(?:who|whose|where|what|which)$/.test(tokens[0]?.word);
  return tokens.flatMap((_, at) => ((at === 0 && opens) || isClosingWho(tokens, at) ? [at] : []));
}

/** Whether an entry of the grammar may be used where it stands. */
function isInPlace({ start, end, term, category: { text: category } }: Edge, tokens: readonly Token[]): boolean {
  if (category === "Skip" || category === "Refuse") return false;
  // A word that can open a question must really open it: "who is" does not ask whether. An opening "who" always asks.
  if (category === "Q") return start === 0;
  const { word } = tokens[start];
  if (start === 0 && /^(?:who|whose|where)$/.test(word)) return false;
  // "What is" has entries of its own, which record that one thing is asked for.
  if (word === "what" && category === "Part/F" && /^(?:is|was|'s)$/.test(tokens[end]?.word)) return false;
  return !(term.kind === "constant" && isClosingWho(tokens, start));
}

/** Makes the pieces of a whole name of several words less likely than the name. */
function shadowed(edges: readonly Edge<Grounding>[], proposals: readonly Proposal[]): Edge<Grounding>[] {
  const names = proposals.filter(({ exact, from, to }) => exact && to - from > 1);
  return edges.map((edge) => {
    const { start, end, category, score } = edge;
    const inside = names.some(
      ({ from, to }) => from <= start && end <= to && (end - start < to - from || category.text === "Rows"),
    );
    return inside ? { ...edge, score: score - SPLIT_NAME_COST } : edge;
  });
}

/** In a table with a column called Amount, "the total amount of orders" adds it up, and does not count them. */
function hidesAmount(
  { start, end, category }: Edge,
  tokens: readonly Token[],
  proposals: readonly Proposal[],
): boolean {
  const at = tokens.findIndex(({ word }, i) => i >= start && i < end && /^(?:amount|quantity|volume)$/.test(word));
  return (
    at >= 0 &&
    end - start > 1 &&
    /^(?:Stat|F\/F)$/.test(category.text) &&
    tokens[at + 1]?.word === "of" &&
    proposals.some(({ from, to, exact, role }) => from === at && to === at + 1 && exact && role === "name") &&
    proposals.some(({ from, role, score }) => from >= at + 2 && from <= at + 3 && role === "rows" && score > -0.8)
  );
}

/** Links a question's words to the grammar and to a table. This step decides most questions. */
export function linkQuestion(text: string, table: TableSchema, lexicon: Lexicon, now?: Date): Linking {
  const tokens = tokenize(text);
  if (tokens.length > MAX_QUESTION_TOKENS) {
    throw new DenotateError("limit", `A question about a table may have at most ${MAX_QUESTION_TOKENS} words.`);
  }
  const lookup = withCorrections(text, tokens, table, lexicon, now);
  const unknown = unexplained(tokens, lookup);
  const { skipCosts, hints } = readSkips(text, tokens, lookup, unknown);
  // An opening verb is a command, which no hint explains: "close ticket 17".
  const isOpeningHint = ({ from, category }: Proposal): boolean =>
    from === 0 && category === "Piece" && baseForms(tokens[0].word).includes(tokens[0].word);
  const proposals = [...lookup.proposals, ...guessedRowProposals(text, tokens, unknown), ...hints].filter(
    (one) => !isOpeningHint(one),
  );

  for (const at of askingWords(tokens, lookup)) skipCosts[at] = -Infinity;
  const entries = lookup.entries.filter((entry) => isInPlace(entry, tokens) && !hidesAmount(entry, tokens, proposals));
  const edges: Edge<Grounding>[] = [
    ...entries.map(({ start, end, category, term, score }) => ({ start, end, category, term, score, source: GRAMMAR })),
    ...proposals.map((source) => ({
      start: source.from,
      end: source.to,
      category: lexicon.category(source.category),
      term: source.term,
      score: source.score,
      source,
    })),
  ];
  const refusal = refusalOf(tokens, lookup, unknown);
  return {
    length: tokens.length,
    tokens,
    edges: shadowed(edges, proposals),
    skipCosts,
    unknown,
    refusal,
    corrected: lookup.corrected,
  };
}
