import { DenotateError, type Term } from "@denotate/logic";
import { oncePer } from "@denotate/logic/internal";
import { whyNot } from "@denotate/worlds/internal";
import type { Action, Pose, RouteMap, Start } from "@denotate/worlds/maps";
import { doubtsOf, faithfulReadings, isAsTold } from "./faithful.js";
import { type Choice, type Heard, MapReader } from "./map-reader.js";
import { sentencesOf } from "./sentences.js";

export interface FollowOptions {
  /** The default is the map's own start. With no heading, the agent faces whichever way suits the instructions. */
  readonly start?: Start;
  /**
   * Take the likeliest walk even if it leaves out words, leaves a condition unmet or adds actions, and never decline.
   * It suits directions that people gave from memory, which are often partly wrong.
   */
  readonly guess?: boolean;
}

/** One sentence, and what was done for it. */
export interface FollowedSentence {
  readonly text: string;
  readonly form: Term;
  readonly actions: readonly Action[];
  /** What makes it only a guess. */
  readonly doubts: readonly string[];
}

export interface Following {
  /** "unsure" if any sentence has a doubt, or none says anything that the lexicon can read. */
  readonly status: "followed" | "unsure" | "declined";
  readonly start: Pose;
  readonly end: Pose;
  /** None if it is declined. */
  readonly actions: readonly Action[];
  /** If it is declined, the sentences before the one at fault. */
  readonly sentences: readonly FollowedSentence[];
  /** The sentence at fault, and why. */
  readonly reason?: string;
}

export interface Follower {
  /** Follows a sentence or a paragraph. */
  follow(map: RouteMap, text: string, options?: FollowOptions): Promise<Following>;
}

/** One way to have followed the sentences so far. */
interface Trail extends Choice {
  readonly heard: Heard;
  readonly before: Trail | undefined;
}

const MAX_TEXT_LENGTH = 20_000;
/** How many poses are carried from one sentence to the next, and how far below the best one may score. */
const [BEAM, MARGIN] = [6, 7];

/** The best choice that ends in each pose, with the probability of all that end there. */
function pooled(choices: Choice[]): Choice[] {
  const pools = new Map<number, { readonly best: Choice; share: number }>();
  for (const choice of choices.sort((first, second) => second.score - first.score)) {
    const pool = pools.get(choice.walk.end) ?? { best: choice, share: 0 };
    pool.share += Math.exp(choice.score - pool.best.score);
    pools.set(choice.walk.end, pool);
  }
  return Array.from(pools.values(), ({ best, share }) => ({ ...best, score: best.score + Math.log(share) }));
}

/** The best trail to each pose. Scores are not normalised, so a pose in which the next sentence makes no sense loses. */
function pruned(trails: Trail[]): Trail[] {
  const ends = new Set<number>();
  trails.sort((first, second) => second.score - first.score);
  return trails.filter(
    ({ score, walk }) => score >= trails[0].score - MARGIN && ends.size < BEAM && ends.size < ends.add(walk.end).size,
  );
}

function sentenceOf({ heard, reading, walk }: Trail, reader: MapReader): FollowedSentence {
  const strained = walk.literal ? [] : [walk.sound ? "I did more, or less, than it says." : whyNot([walk], reader.map)];
  const doubts = [...doubtsOf(reading, heard, reader), ...strained];
  return { text: heard.text, form: reading.form, actions: reader.walker.actionsOf(walk), doubts };
}

function resultOf(last: Trail | undefined, reader: MapReader, from: Start, reason?: string): Following {
  const { map } = reader;
  const trails: Trail[] = [];
  for (let trail = last; trail !== undefined; trail = trail.before) trails.push(trail);
  const sentences = trails.reverse().map((trail) => sentenceOf(trail, reader));
  const start = map.poseOf(trails[0]?.walk.start ?? map.statesOf(from)[0]);
  if (reason !== undefined) return { status: "declined", start, end: start, actions: [], sentences, reason };
  const actions = sentences.flatMap((sentence) => sentence.actions);
  const isRead = trails.some(({ reading }) => reading.derivation !== undefined);
  const status = isRead && sentences.every(({ doubts }) => doubts.length === 0) ? "followed" : "unsure";
  return { status, start, end: actions.at(-1)?.pose ?? start, actions, sentences };
}

async function follow(reader: MapReader, text: string, options: FollowOptions): Promise<Following> {
  const { map, walker } = reader;
  const { start = map.start, guess = false } = options;
  const poseAfter = (trail: Trail | undefined): Start => (trail === undefined ? start : map.poseOf(trail.walk.end));
  const sentences = sentencesOf(text);
  if (sentences.length === 0 && !guess) return resultOf(undefined, reader, start, "There is no instruction to follow.");

  let trails: readonly (Trail | undefined)[] = [undefined];
  for (const sentence of sentences) {
    const heard = await reader.hear(sentence);
    const { readings, reason } = guess ? { ...heard, reason: undefined } : faithfulReadings(heard, reader);
    const longer = trails.flatMap((before) => {
      const choices = pooled(
        reader.choices(heard, readings, poseAfter(before)).filter(({ walk }) => guess || isAsTold(walk, heard)),
      );
      return choices.map((choice) => ({ ...choice, score: choice.score + (before?.score ?? 0), heard, before }));
    });
    if (longer.length > 0) trails = pruned(longer);
    else if (!guess) {
      const why = reason ?? whyNot(walker.walks(readings[0].form, poseAfter(trails[0])), map);
      return resultOf(trails[0], reader, start, sentences.length > 1 ? `"${sentence}": ${why}` : why);
    }
  }
  return resultOf(trails[0], reader, start);
}

/** Follows instructions with a lexicon: the text that `learnInstructions` wrote, or `INSTRUCTION_SEED`. */
export function instructionFollower(lexicon: string, { name }: { readonly name?: string } = {}): Follower {
  const readerOf = oncePer((map: RouteMap): MapReader => new MapReader(lexicon, name, map));
  return {
    async follow(map, text, options = {}) {
      if (typeof text !== "string") throw new DenotateError("usage", "The instructions must be a string.");
      if (text.length > MAX_TEXT_LENGTH) {
        throw new DenotateError("limit", `Instructions may have at most ${MAX_TEXT_LENGTH} characters.`);
      }
      return follow(readerOf(map), text, options);
    },
  };
}
