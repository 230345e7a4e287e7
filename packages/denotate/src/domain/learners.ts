import type { Parser, World } from "@denotate/core";
import { type Example, type ResumeOptions, train } from "@denotate/learning";
import { DenotateError } from "@denotate/logic";
import type { Encoder, NeuralModel } from "@denotate/neural-parser";
import type { ParaphraseModel } from "@denotate/paraphrase-parser";
import { isModelWorld } from "@denotate/worlds/internal";

/** The parsers that can be trained on a domain. */
export const PARSER_KINDS = ["paraphrase", "lexicon", "neural"] as const;
export type ParserKind = (typeof PARSER_KINDS)[number];

/** What training leaves, as plain data. A lexicon's is the text of its file. */
export type DomainModel =
  | { readonly kind: "paraphrase"; readonly model: ParaphraseModel }
  | { readonly kind: "lexicon"; readonly model: string }
  | { readonly kind: "neural"; readonly model: NeuralModel };

export interface LearnOptions {
  /** The default is "paraphrase". */
  readonly parser?: ParserKind;
  /** The most passes over the questions. */
  readonly epochs?: number;
  readonly seed?: number;
  /** For the neural parser: a pretrained BERT to start from. */
  readonly encoder?: Encoder;
  /** Takes lines of progress. A passing line is soon out of date. */
  log?(line: string, passing: boolean): void;
}

const EPOCHS: Readonly<Record<ParserKind, number>> = { paraphrase: 2, lexicon: 4, neural: 20 };

export function checkKind(kind: string): asserts kind is ParserKind {
  if (!(PARSER_KINDS as readonly string[]).includes(kind))
    throw new DenotateError("usage", `The parser to train must be ${PARSER_KINDS.join(", ")}, not "${kind}".`);
}

/** Each parser's package is loaded only if it is the one to train. */
export async function learnModel(
  examples: readonly Example[],
  options: LearnOptions,
  resume: ResumeOptions,
): Promise<DomainModel> {
  const { parser: kind = "paraphrase", epochs = EPOCHS[kind], seed = 1, encoder, log } = options;
  const onEpoch = ({ epoch }: { readonly epoch: number }): void => log?.(`pass ${epoch} of ${epochs}`, true);
  if (kind === "paraphrase") {
    const { trainParaphrase } = await import("@denotate/paraphrase-parser");
    return { kind, model: (await trainParaphrase(examples, { ...resume, epochs, seed, onProgress: onEpoch })).model };
  }
  if (kind === "lexicon") {
    const { ENGLISH_FUNCTION_WORDS, induceLexicon, QUESTION_SEED } = await import("@denotate/lexicon-parser/induction");
    const lexicon = QUESTION_SEED + ENGLISH_FUNCTION_WORDS;
    return { kind, model: (await induceLexicon(examples, { ...resume, lexicon, epochs, seed, onEpoch })).text };
  }
  const learner = await (await import("@denotate/neural-parser")).neuralLearner(examples, {
    encoder,
    settings: { seed },
  });
  try {
    await train(learner, examples, { ...resume, epochs, seed, onProgress: onEpoch });
    return { kind, model: await learner.toModel() };
  } finally {
    await learner.release();
  }
}

export async function parserOf({ kind, model }: DomainModel): Promise<Parser> {
  if (kind === "paraphrase") return (await import("@denotate/paraphrase-parser")).paraphraseParser(model);
  if (kind === "lexicon") return (await import("@denotate/lexicon-parser/induction")).learnedParser(model);
  return (await import("@denotate/neural-parser")).neuralParser(model);
}

/** What reads beside the grammar until a parser is trained. Tables have the table model for that. */
export async function startingParser(world: World): Promise<Parser | undefined> {
  return isModelWorld(world) ? (await import("@denotate/paraphrase-parser")).paraphraseParser() : undefined;
}
