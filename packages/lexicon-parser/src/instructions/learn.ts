import type { World } from "@denotate/core";
import { type ResumeOptions, stagesOf } from "@denotate/learning";
import { createSignature, DenotateError, type Term } from "@denotate/logic";
import { mapSignature } from "@denotate/worlds/internal";
import { type Landmark, type RouteMap, type Start, type Walk, Walker } from "@denotate/worlds/maps";
import {
  type Execution,
  type Induced,
  type InductionExample,
  type InductionOptions,
  induceLexicon,
} from "../induction/index.js";
import { wordTokens } from "../induction/utterance.js";
import { parseLexicon } from "../lexicon/parse-lexicon.js";
import { featuresOf, nothing } from "./features.js";
import { groundingOf } from "./grounding.js";
import { landmarkLines, meaningOf } from "./names.js";
import { INSTRUCTION_SEED } from "./seed.js";

/** One sentence, and what someone did on hearing it. */
export interface Demonstration {
  readonly sentence: string;
  readonly map: RouteMap;
  /** The start and the end and, for a trace, every pose between them. */
  readonly path: readonly Start[];
}

export interface LearnOptions extends Pick<InductionOptions, "objective" | "seed" | "onEpoch">, ResumeOptions {
  /** The text of the seed lexicon. The default is `INSTRUCTION_SEED`. */
  readonly lexicon?: string;
  /** Whether a walk is right if it ends in the right pose, or only if it also takes the right way. The default is "ends". */
  readonly supervision?: "ends" | "traces";
  /** Passes that fit the weights, after the one that finds new words. The default is 3. With 0, nothing is learned. */
  readonly epochs?: number;
  /** False learns weights for the seed's words alone. */
  readonly newWords?: boolean;
}

/** The reward of a right walk that its form does not single out. It teaches weights, but the search for words goes on. */
const LUCKY = 0.9;
const WRONG_WALKS_PER_FORM = 6;
const NAME_WEIGHT = 1;
/** Where a new lexeme's weight starts: a noun a little above leaving the word out, and anything else a little below. */
const [NEW_NOUN, NEW_OTHER] = [0.5, -1];
const SETTINGS = {
  beam: 20,
  rate: 0.45,
  anchor: 0.02,
  formFeatures: false,
  thorough: false,
} as const;
const SEARCH_BEAM = 40;

function placesOf(path: readonly Start[]): string {
  const places = path.map(({ x, y }) => `${x},${y}`);
  return places.filter((place, i) => place !== places[i - 1]).join(" ");
}

function exampleOf({ sentence, path }: Demonstration, walker: Walker, world: World, traces: boolean): InductionExample {
  const [start, ends, trace] = [path[0], walker.map.statesOf(path[path.length - 1]), placesOf(path)];
  const isRight = (walk: Walk): boolean =>
    ends.includes(walk.end) &&
    (!traces || placesOf([start, ...walker.actionsOf(walk).map(({ pose }) => pose)]) === trace);
  const words = wordTokens(sentence).map(({ word }) => word);
  const executions = (form: Term): Execution[] => {
    const walks = walker.walks(form, start);
    return walks.flatMap((walk, rank) => {
      const right = isRight(walk);
      if (!right && rank >= WRONG_WALKS_PER_FORM) return [];
      const proves = walk.sound && walk.cost <= walks[0].cost + 1e-9;
      return { reward: !right ? 0 : proves ? 1 : LUCKY, features: featuresOf(walk, start, words) };
    });
  };
  return { sentence, world, executions };
}

/** The entries of a written lexicon, without their weights. */
function lexemesIn(text: string): string[] {
  return text.split("\n").flatMap((line) => (line.includes(" := ") ? line.replace(/ @ \S+$/, "") : []));
}

/**
 * Learns a lexicon for route instructions from what people did, with no logical forms (Artzi and Zettlemoyer 2013).
 * One pass guesses lexemes and keeps those that enough sentences vote for. The weights are then fitted afresh, so that
 * none is bent by the guesses that were dropped.
 */
export async function learnInstructions(
  demonstrations: readonly Demonstration[],
  options: LearnOptions = {},
): Promise<Induced> {
  if (demonstrations.length === 0) throw new DenotateError("input", "There are no examples to learn from.");
  if (demonstrations.some(({ path }) => path.length === 0)) throw new DenotateError("input", "An example has no path.");
  const { lexicon = INSTRUCTION_SEED, supervision = "ends", epochs = 3, newWords = true } = options;
  const walkers = new Map([...new Set(demonstrations.map(({ map }) => map))].map((map) => [map, new Walker(map)]));
  const walkerOf = ({ map }: Demonstration): Walker => walkers.get(map) as Walker;
  const everyLandmark = [...walkers.keys()].flatMap((map) => map.landmarks);
  const landmarks: Landmark[] = [...new Map(everyLandmark.map((one) => [one.constant, one])).values()];
  const signature = mapSignature(landmarks);
  // Constants get their words from the lexicon, and not from their names.
  const unnamed = createSignature(signature.declarations.map((one) => ({ ...one, phrases: [] })));
  const world: World = { signature: unnamed, lookup: async () => [] };
  const examples = demonstrations.map((one) => exampleOf(one, walkerOf(one), world, supervision === "traces"));

  const given = parseLexicon(lexicon, { name: "seed lexicon", signature }).constants.map(({ name }) => name);
  const named = landmarks.filter(({ constant }) => !given.includes(constant));
  const lines = named.flatMap((one) => [...landmarkLines(one, NAME_WEIGHT), `guess noun = ${meaningOf(one)}`]);
  const seed = [lexicon, ...lines].join("\n");
  const { objective, onEpoch } = options;
  const shared = { ...SETTINGS, objective, seed: options.seed, onEpoch, empty: nothing(), lexicon: seed };
  const unlearned = await induceLexicon(examples, { ...shared, epochs: 0 });
  if (epochs === 0) return unlearned;

  const shown = demonstrations.map(({ sentence, path }) => [sentence, path]);
  const stage = await stagesOf(
    { given: [seed, supervision, epochs, newWords, objective?.name, options.seed, shown] },
    options,
  );
  const added: string[] = [];
  if (newWords) {
    const occasions = demonstrations.map((one) => ({
      sentence: one.sentence,
      landmarks: walkerOf(one).landmarksFrom(one.path[one.path.length - 1]),
    }));
    const { affinity, leastUses } = groundingOf(occasions, parseLexicon(seed, { signature }).words);
    const guessing = { ...shared, epochs: 1, searchBeam: SEARCH_BEAM, affinity, leastUses };
    const guessed = await stage(async (resume) => (await induceLexicon(examples, { ...guessing, ...resume })).text);
    const old = new Set(lexemesIn(unlearned.text));
    for (const line of lexemesIn(guessed).filter((one) => !old.has(one))) {
      added.push(`${line} @ ${line.includes(":= noun ") ? NEW_NOUN : NEW_OTHER}`);
    }
  }
  const fitting = { ...shared, lexicon: [seed, ...added].join("\n"), epochs, searchBeam: 0 };
  const { missed, ...fitted } = await stage(async (resume) => {
    const { unlearned, ...induced } = await induceLexicon(examples, { ...fitting, ...resume });
    return { ...induced, missed: unlearned.map((example) => examples.indexOf(example)) };
  });
  return { ...fitted, unlearned: missed.map((position) => examples[position]) };
}
