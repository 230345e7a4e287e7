import { type ClevrExample, clevrAnswer, loadClevr, readClevr } from "@denotate/datasets";
import { DenotateError } from "@denotate/logic";
import { append } from "@denotate/logic/internal";
import { type Lesson, paletteOf, type Shown } from "@denotate/module-networks";
import { clevrPositions, clevrVocabulary } from "@denotate/module-networks/domains";
import { type Picture, readPicture } from "denotate/pictures";
import type { Task } from "../task.js";
import { clevrLessons } from "./clevr-lessons.js";
import { accuracyOf, formReader, type PictureRecipe, readerFor, trainingForms, trainRecipe } from "./recipe.js";

type Split = "test" | "dev";

/** Of the renders in order: a split's model learns from those before the first number, and is scored on those up to the second. */
const RANGES: Readonly<Record<Split, readonly [number, number]>> = { test: [200, Infinity], dev: [160, 200] };

function clevrRecipe(): PictureRecipe {
  const layers = [
    { size: 4, stride: 2, padding: 1, channels: 24 },
    { size: 3, stride: 2, padding: 1, channels: 40 },
    { size: 3, stride: 2, padding: 1, channels: 64 },
    { size: 3, channels: 64 },
  ];
  const regions = { kind: "positions", side: 32, reaches: [560, 280] } as const;
  return {
    design: {
      ...clevrVocabulary(),
      vision: { width: 480, height: 320, regions, layers, features: 96 },
      domain: "clevr",
    },
    learning: { noise: 0.001, weightDecay: 0.05 },
    course: { epochs: 80, batchSize: 4, questions: 16, rate: 0.002, curriculum: 0.1 },
  };
}

/** The questions about each render, in order. */
function byRender(examples: readonly ClevrExample[]): ClevrExample[][] {
  const groups = new Map<string, ClevrExample[]>();
  for (const example of examples) {
    if (example.render !== undefined) append(groups, example.render, example);
  }
  return [...groups.values()];
}

async function shownBy({ render, scene, id }: ClevrExample): Promise<Shown> {
  if (render === undefined) throw new DenotateError("input", `There is no render for question ${id}.`);
  return { picture: await readPicture(render), positions: clevrPositions(scene, `The scene of question ${id}`) };
}

/** CLEVR on real renders. Of a scene graph, the network is given only where the objects are. */
export const clevrRenders: Task<Split> & Required<Pick<Task<Split>, "train">> = {
  splits: ["test", "dev"],
  async evaluate(options, record) {
    const { file, split, model } = options;
    if (split === "dev" && model === undefined)
      throw new DenotateError("usage", "The shipped model learned from the dev renders. Train one with --split dev.");
    const examples =
      file === undefined
        ? byRender(loadClevr("train"))
            .slice(...RANGES[split])
            .flat()
        : readClevr(file);
    const reader = await readerFor("clevr", options);
    const { network } = reader;
    const formOf = formReader(reader);
    const results = [];
    let last: { render?: string; situation: Awaited<ReturnType<typeof network.perceive>> } | undefined;
    for (const example of examples) {
      const { id, question, render, answer: gold } = example;
      if (last === undefined || last.render !== render)
        last = { render, situation: await network.perceive(await shownBy(example)) };
      // Every question has an answer, so a description that seems to fail still gives its best guess.
      const form = await formOf(question);
      const [outcome] = form === undefined ? [] : await network.guess([form], last.situation);
      const answer = outcome?.ok ? clevrAnswer(outcome.denotation.rows[0]?.[0]) : null;
      const result = { id, question, answer, gold, right: answer === gold };
      results.push(result);
      record(result);
    }
    return accuracyOf(results);
  },

  train(options) {
    const recipe = clevrRecipe();
    return trainRecipe(recipe, options, async () => {
      const formOf = await trainingForms(recipe.design);
      const groups = byRender(loadClevr("train")).slice(0, RANGES[options.split][0]);
      const [lessons, pictures]: [Lesson[], Picture[]] = [[], []];
      let parsed = 0;
      for (const examples of groups) {
        const shown = await shownBy(examples[0]);
        pictures.push(shown.picture);
        lessons.push(...(await clevrLessons(recipe.design.vision, shown, examples, formOf)));
        for (const { question } of examples) parsed += Number((await formOf(question)) !== undefined);
      }
      return { lessons, palette: paletteOf(pictures), examples: groups.flat().length, parsed };
    });
  },
};
