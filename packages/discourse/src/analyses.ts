import { applyNormal, DenotateError, lambda, truthLiteral } from "@denotate/logic";
import type { Parse, SentenceParser } from "./grammar/parser.js";
import { TEXT } from "./grammar/rules.js";
import type { TaggedSentence } from "./grammar/words.js";
import type { Sentence } from "./reading.js";
import { plausibility } from "./semantics/preferences.js";
import { treeOf } from "./semantics/read-term.js";
import { type Scoping, scopings } from "./semantics/scope.js";
import { all } from "./semantics/tree.js";
import { splitSentences, type Token } from "./text/tokens.js";

export const MAX_TEXT_LENGTH = 100_000;
/** Attention costs the square of the length, so text with no stops is cut into sentences of this many tokens. */
const MAX_SENTENCE_TOKENS = 200;
/** How many parses are weighed by their words, at least. */
const RERANKED = 6;
/** If the best of them loses this much, and the sentence is short, more are weighed. */
const IMPLAUSIBLE = -2;

/** One parse of a sentence, under one scoping. */
export interface Analysis extends Scoping {
  readonly tagged: TaggedSentence;
  readonly parse: Parse;

  readonly mood: Sentence["mood"];
}

export function sentencesOf(text: string): Token[][] {
  if (typeof text !== "string") throw new DenotateError("usage", "The text to read must be a string.");
  if (text.length > MAX_TEXT_LENGTH)
    throw new DenotateError("limit", `A text may have at most ${MAX_TEXT_LENGTH} characters.`);
  return splitSentences(text).flatMap((tokens) =>
    Array.from({ length: Math.ceil(tokens.length / MAX_SENTENCE_TOKENS) }, (_, i) =>
      tokens.slice(i * MAX_SENTENCE_TOKENS, (i + 1) * MAX_SENTENCE_TOKENS),
    ),
  );
}

function moodOf({ derivations, words }: Parse): Sentence["mood"] {
  const root = derivations[0]?.category.text ?? "";
  return root.includes("q]") || words.at(-1)?.lemma === "?" ? "question" : root === "S[imp]" ? "command" : "statement";
}

/** A sentence's analyses, best first. `groups` keeps "A and B" as one referent. */
export function analyse(parser: SentenceParser, tokens: readonly Token[], count: number, groups: boolean): Analysis[] {
  const tagged = parser.tag(tokens);
  const anyEvent = lambda(truthLiteral(true));
  const weigh = (least: number): Analysis[] => {
    const analyses = parser.parse(tagged, Math.max(count, least)).flatMap((parse) => {
      const { words, derivations } = parse;
      const terms = derivations.map(({ term, category }) =>
        category.text === TEXT ? term : applyNormal(term, [anyEvent]),
      );
      const parsed = all(terms.map((term) => treeOf(term, words, tagged.dictionary, groups)));
      const base = parse.score + plausibility(parsed, words, tagged.dictionary);
      return scopings(parsed, words).map((scoping) => ({
        ...scoping,
        tagged,
        parse,
        score: base + scoping.score,
        mood: moodOf(parse),
      }));
    });
    return analyses.sort((first, second) => second.score - first.score);
  };
  const found = weigh(RERANKED);
  const isImplausible = found[0].score - found[0].parse.score <= IMPLAUSIBLE && tokens.length <= 30;
  return isImplausible ? weigh(4 * RERANKED) : found;
}
