import type { Parser, World } from "@denotate/core";
import { lexiconParser } from "@denotate/lexicon-parser";
import { lazy } from "@denotate/logic/internal";
import { CLEVR_LEXICON, clevrModel, clevrVocabulary } from "@denotate/module-networks/domains";
import { modelSource } from "@denotate/worlds";
import type { LoadedSource } from "./sources.js";

/** All scenes and renders have one vocabulary, so the lexicon is prepared once. */
export const clevrParser: () => Parser = lazy(() => {
  const parser = lexiconParser({ lexicon: CLEVR_LEXICON });
  const world: World = { signature: clevrVocabulary().signature, lookup: async () => [] };
  return { name: parser.name, parse: (sentence, _, context) => parser.parse(sentence, world, context) };
});

/** A CLEVR scene graph, parsed from JSON, as something to ask. `name` is for messages. */
export function clevrSource(scene: unknown, name?: string): LoadedSource & { readonly parsers: readonly Parser[] } {
  return { ...modelSource(clevrModel(scene, name)), parsers: [clevrParser()], notes: [] };
}
