import type { World } from "@denotate/core";
import { createSignature } from "@denotate/logic";
import { type Derivation, type Edge, leavesOf, type Reading } from "../ccg/derivation.js";
import type { Lexicon } from "../lexicon/lexicon.js";
import { parseLexicon } from "../lexicon/parse-lexicon.js";
import type { ParsedSentence, SentenceOptions } from "../sentence/parse-sentence.js";
import { learnedParser } from "./parser.js";
import { wordTokens } from "./utterance.js";

/** The same tree without its edges' sources, which are the learner's own. */
function withoutSources({ edge, children, ...node }: Derivation): Derivation<never> {
  const bare: Edge<never> | undefined = edge && { ...edge, source: undefined };
  return { ...node, edge: bare, children: children.map(withoutSources) };
}

/** `parseSentence` for a lexicon in version 2 of the format. */
export async function parseLearned(
  sentence: string,
  lexicon: Lexicon | string,
  options: SentenceOptions,
): Promise<ParsedSentence> {
  const { beam, margin } = options;
  const read = typeof lexicon === "string" ? parseLexicon(lexicon, { signature: options.world?.signature }) : lexicon;
  const world: World = options.world ?? { signature: createSignature([]), lookup: async () => [] };
  const { words, candidates, failure } = await learnedParser(read, { beam, margin }).parse(sentence, world, options);
  const readings = candidates.flatMap(({ form, score, derivation, skipped }): Reading<never>[] => {
    const bare = derivation && withoutSources(derivation);
    return bare === undefined ? [] : [{ term: form, score, derivation: bare, leaves: leavesOf(bare), skipped }];
  });
  return { tokens: wordTokens(sentence), words, readings, failure: failure && { ...failure, phrases: [] } };
}
