import { endsRightly, loadSail, readSail, type SailExample } from "@denotate/datasets";
import { percentRight, SAIL_MAPS } from "@denotate/datasets/internal";
import { DenotateError, printTerm } from "@denotate/logic";
import type { Follower, Heading, Start } from "denotate/instructions";
import { followerFor, trainLexicons } from "./sail/lexicons.js";
import type { EvaluateOptions, QuestionResult, Task } from "./task.js";

/**
 * "test" holds out each map in turn, and leaves an unknown start heading to the follower. "north" and "turned" are the
 * same examples with that heading fixed. "all" is for the lexicon that learns from every map, and holds nothing out.
 */
const SPLITS = ["test", "north", "turned", "dev", ...SAIL_MAPS, "all"] as const;
type Split = (typeof SPLITS)[number];

interface Marked {
  readonly example: SailExample;
  readonly right: boolean;
}

/** The paragraphs that the seed and the settings were developed on: two thirds of one map's. */
function isDev({ mapName, paragraph }: SailExample): boolean {
  return mapName === "grid" && Number(paragraph) % 3 !== 0;
}

function mapsOf(split: Split): readonly string[] {
  return split === "dev" ? ["grid"] : SAIL_MAPS.some((name) => name === split) ? [split] : SAIL_MAPS;
}

/** "turned" starts a quarter turn from the path's first heading, as some published work does. It tells a little of the answer. */
function startOf({ path: [start, next] }: SailExample, split: Split): Start {
  if (start.heading !== undefined || (split !== "north" && split !== "turned")) return start;
  return { ...start, heading: split === "north" ? 0 : ((((next?.heading ?? 0) + 270) % 360) as Heading) };
}

async function resultOf(example: SailExample, follower: Follower, split: Split): Promise<QuestionResult> {
  const { id, text, map, path } = example;
  const { start, end, actions, sentences, status } = await follower.follow(map, text, {
    start: startOf(example, split),
    guess: true,
  });
  const answer = [start, ...actions.map(({ pose }) => pose)].map(({ x, y, heading }) => [x, y, heading]);
  const forms = sentences.map(({ form }) => printTerm(form));
  return { id, question: text, answer, right: endsRightly(example, end), gold: path, forms, status };
}

function figures(marks: readonly Marked[]): { sentence?: number; paragraph?: number } {
  const of = (isSentence: boolean): number | undefined => {
    const some = marks.filter(({ example }) => example.isSentence === isSentence);
    return some.length === 0 ? undefined : percentRight(some);
  };
  return Object.fromEntries(
    Object.entries({ sentence: of(true), paragraph: of(false) }).filter(([, one]) => one !== undefined),
  );
}

function checkParser({ parser = "lexicon", parsers }: EvaluateOptions): void {
  if (parser !== "lexicon" || parsers !== undefined)
    throw new DenotateError("usage", "sail uses only the lexicon parser.");
}

export const sail: Task<Split> = {
  splits: SPLITS,
  trains: ["lexicon"],
  async evaluate(options, record) {
    checkParser(options);
    const { file, split } = options;
    const holdsOut = file === undefined && split !== "all";
    const isScored = (one: SailExample): boolean =>
      mapsOf(split).includes(one.mapName) && (split !== "dev" || isDev(one));
    const examples =
      file === undefined ? [...loadSail("sentences"), ...loadSail("paragraphs")].filter(isScored) : readSail(file);

    const followers = new Map<string | undefined, Follower>();
    for (const name of holdsOut ? mapsOf(split) : [undefined]) followers.set(name, await followerFor(name, options));
    const marks: Marked[] = [];
    for (const example of examples) {
      const result = await resultOf(example, followers.get(holdsOut ? example.mapName : undefined) as Follower, split);
      marks.push({ example, right: result.right });
      if (file !== undefined || example.isSentence) record(result);
    }

    if (file !== undefined) return { score: percentRight(marks), ...figures(marks) };
    const where = (test: (example: SailExample) => boolean): object =>
      figures(marks.filter(({ example }) => test(example)));
    const whole = figures(marks);
    return {
      score: whole.sentence ?? 0,
      ...whole,
      paragraphs: marks.filter(({ example }) => !example.isSentence).length,
      startHeading: split === "north" || split === "turned" ? split : "chosen by the follower",
      maps: Object.fromEntries(mapsOf(split).map((name) => [name, where(({ mapName }) => mapName === name)])),
      withoutDev: where((example) => !isDev(example)),
    };
  },
  async train({ out, split, ...settings }) {
    const folds = split === "all" ? [] : mapsOf(split);
    return trainLexicons(folds.length === 1 ? folds : [undefined, ...folds], out, settings);
  },
};
