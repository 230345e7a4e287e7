import { tokenize } from "@denotate/english";
import { type Derivation, type Edge, parseChart, parseLexicon } from "@denotate/lexicon-parser";
import { apply, DenotateError, normalize, type Term } from "@denotate/logic";
import { lazy } from "@denotate/logic/internal";
import { constantOf, type Lexeme } from "../tensors/kinds.js";
import type { TensorSpace } from "../tensors/space.js";
import { TENSOR_LEXICON, usesOf } from "./lexicon.js";

/** A sentence or a noun phrase as a linear term. */
export interface TensorReading {
  readonly form: Term;
  readonly derivation: Derivation<Lexeme | undefined>;
  /** The words that the derivation's positions count. */
  readonly words: readonly string[];
  /** The words that have no vector, which a loose reading leaves out. */
  readonly unknown: readonly string[];
}

/** A loose reading may pass over a word of grammar that fits nowhere, but never over a content word. */
const SKIP_COST = -3;
/** With nothing to choose between them, a sentence is likelier than a heap of nouns. */
const SENTENCE_BONUS = 1;
const FORM_OF_BE = /^(?:am|is|are|was|were|be|been)$/;
const MAX_LENGTH = 5000;

const lexicon = lazy(() => parseLexicon(TENSOR_LEXICON));

/** The ways to use one word: a template, the word's constant if it has one, and a score. */
function choicesOf(word: string, before: string, space: TensorSpace): [string, Lexeme | undefined, number][] {
  const uses = usesOf(word, space.exact);
  if (uses.length > 0) {
    // The space knows "has" as "have".
    const plain = space.sensesOf(word)[0]?.word ?? word;
    return uses.flatMap(([template, kind]) => {
      const lexeme = kind && { word: kind === "tv" ? plain : word, kind };
      return lexeme === undefined || space.tensorOf(lexeme) ? [[template, lexeme, kind === "tv" ? -0.5 : 0]] : [];
    });
  }
  return space.sensesOf(word).flatMap(({ score, adverb, ...lexeme }): ReturnType<typeof choicesOf> => {
    // A verb in -ing heads a clause only after "be".
    const fit = word.endsWith("ing") && lexeme.kind.endsWith("v") ? (FORM_OF_BE.test(before) ? 2 : -2) : 0;
    const own: ReturnType<typeof choicesOf> = [[adverb ? "loose_adverb" : lexeme.kind, lexeme, score + fit]];
    return lexeme.kind === "n" ? [...own, ["loose_compound", { ...lexeme, kind: "adj" }, score]] : own;
  });
}

/** Parses with the same CCG as the logical route, over words that are opaque constants. It throws if there is no reading. */
export function readLinear(text: string, space: TensorSpace): TensorReading {
  if (text.length > MAX_LENGTH)
    throw new DenotateError("limit", `A sentence may have at most ${MAX_LENGTH} characters.`);
  const { exact } = space;
  const all = tokenize(text).flatMap(({ word }) => (/[\p{L}\p{N}]/u.test(word) ? [word] : []));
  const choices = all.map((word, at) =>
    choicesOf(word, all[at - 1] ?? "", space).filter(([template]) => !(exact && template.startsWith("loose"))),
  );
  const unknown = all.filter((_, at) => choices[at].length === 0);
  const words = all.filter((_, at) => choices[at].length > 0);
  if (exact && unknown.length > 0) throw new DenotateError("input", `"${unknown[0]}" has no tensor in this space.`);
  const { templates, grammar } = lexicon();
  const edges = choices
    .filter(({ length }) => length > 0)
    .flatMap((uses, start) =>
      uses.flatMap(([template, source, score]) =>
        (templates.get(template) ?? []).map(({ category, term, weight }): Edge<Lexeme | undefined> => {
          const meaning = source === undefined ? term : normalize(apply(term, [constantOf(source)]));
          return { start, end: start + 1, category, term: meaning, score: score + weight, source };
        }),
      ),
    );
  const skipCosts = words.map((word) =>
    !exact && usesOf(word, exact).length > 0 ? SKIP_COST : Number.NEGATIVE_INFINITY,
  );
  const chart = parseChart({ length: words.length, edges, skipCosts }, grammar, { beam: 1, margin: SENTENCE_BONUS });
  const readings = chart.take(2);
  const best = readings.find(({ derivation }) => derivation.category.text === "S") ?? readings[0];
  if (best !== undefined) return { form: best.term, derivation: best.derivation, words, unknown };
  const fault = exact
    ? "is not a sentence or a noun phrase that tensors can express"
    : "has no content word with a vector";
  throw new DenotateError("input", `"${text}" ${fault}.`);
}
