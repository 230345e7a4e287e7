import {
  type Answer,
  createEngine,
  type Engine,
  type Language,
  type Parser,
  type Ranker,
  type Source,
  type World,
} from "@denotate/core";
import { english } from "@denotate/english";
import { lexiconParser } from "@denotate/lexicon-parser";
import { createSignature, printTerm, uncurry } from "@denotate/logic";
import {
  type ModuleNetwork,
  moduleNetwork,
  type Perceived,
  type PictureDenotation,
  type PictureModel,
  pictureWorld,
  type Shown,
  type Soft,
} from "@denotate/module-networks";
import { SHAPES_LEXICON } from "@denotate/module-networks/domains";
import { sceneEnglish, sceneWorld } from "@denotate/worlds/scenes";
import { clevrParser } from "../clevr-scene.js";
import { lazySceneParser, loadSceneParser } from "../scene-model.js";

export interface PictureOptions {
  /** In place of the parser that goes with the model. */
  readonly parsers?: readonly Parser[];
  readonly ranker?: Ranker;
}

/** One step of the network that gave an answer. An attention has a number for each of the picture's regions. */
export type AnswerStep = Soft & { readonly form: string; readonly reading: string };

/** An engine on one picture. Its `situation.regions` are what attention ranges over. */
export interface PictureAsker extends Engine<Perceived, PictureDenotation> {
  readonly language: Language;
  /** The steps behind an answer, inner parts first. There are none if it has no form. */
  steps(answer: Pick<Answer, "term">): Promise<AnswerStep[]>;
}

/** A model with its parsers, for any number of pictures. */
export interface PictureReader {
  readonly network: ModuleNetwork;
  readonly world: World;
  readonly parsers: readonly Parser[];
  open(shown: Shown): Promise<PictureAsker>;
}

/** Any other model's words are those of its signature, in the English fragment. */
function parserFor({ domain }: PictureModel, sceneParser: Parser): Parser {
  if (domain === "cnlvr") return sceneParser;
  return domain === "clevr"
    ? clevrParser()
    : lexiconParser({ lexicon: domain === "shapes" ? SHAPES_LEXICON : undefined });
}

/** In SHAPES a relation reaches only the next cell, and a reading must say so. */
function stepwiseEnglish({ signature }: PictureModel): Language {
  const stepwise = createSignature(
    signature.declarations.map((one) =>
      uncurry(one.type).parameters.length === 2 ? { ...one, phrases: [`directly ${one.phrases[0]}`] } : one,
    ),
  );
  return { ...english, describe: (term) => english.describe(term, stepwise) };
}

/** A model with the parser that goes with it. Keep it for many pictures. */
export function pictureReader(
  model: PictureModel,
  options: PictureOptions & { readonly sceneParser?: Parser } = {},
): PictureReader {
  const { sceneParser = lazySceneParser(loadSceneParser), parsers = [parserFor(model, sceneParser)], ranker } = options;
  const network = moduleNetwork(model);
  const [world, language] =
    model.domain === "cnlvr"
      ? [sceneWorld(), sceneEnglish]
      : [pictureWorld(model), model.domain === "shapes" ? stepwiseEnglish(model) : english];
  const { signature } = world;
  return {
    network,
    world,
    parsers,
    async open(shown) {
      const situation = await network.perceive(shown);
      const source: Source<Perceived, PictureDenotation> = { world, situation, executor: network };
      return {
        ...createEngine({ ...source, parsers, ranker, language }),
        language,
        async steps({ term: form }) {
          const steps = form !== undefined && network.supports(form) ? await network.inspect(form, situation) : [];
          return steps.map(({ term, ...soft }) => ({
            form: printTerm(term, { signature }),
            reading: language.describe(term, signature),
            ...soft,
          }));
        },
      };
    },
  };
}
