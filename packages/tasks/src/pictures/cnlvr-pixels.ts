import { join } from "node:path";
import {
  type CnlvrPictureExample,
  type CnlvrSplit,
  dataFolder,
  readCnlvrPictures,
  scoreCnlvr,
} from "@denotate/datasets";
import { percent } from "@denotate/datasets/internal";
import { type Lesson, paletteOf, see } from "@denotate/module-networks";
import { COLORS, SHAPES, SIZES } from "@denotate/worlds/internal";
import { sceneWorld } from "@denotate/worlds/scenes";
import { readPicture } from "denotate/pictures";
import type { Task } from "../task.js";
import { type PictureRecipe, readerFor, trainingForms, trainRecipe } from "./recipe.js";

function cnlvrRecipe(): PictureRecipe {
  const layers = [
    { size: 4, stride: 2, padding: 1, channels: 12 },
    { size: 3, stride: 3, channels: 24 },
  ];
  const vision = { width: 400, height: 100, regions: { kind: "segments", side: 12 }, layers, features: 32 } as const;
  const values = { color: COLORS, shape: SHAPES, size: SIZES };
  // CNLVR never mixes towers with scattered items, and seldom says these of the latter.
  const proviso = {
    constants: ["tower", "touching", "above", "on", "top", "bottom"],
    form: "all x.(square(x) & (bottom(x) | exists y.on(x,y)))",
    pictures: "pictures of nothing but towers",
  };
  return {
    design: { signature: sceneWorld().signature, values, vision, domain: "cnlvr", proviso },
    // Some training labels are wrong, and so are some forms.
    learning: { noise: 0.03 },
    course: { epochs: 5, batchSize: 24, rate: 0.006, curriculum: 0.25 },
    // Few sentences speak of corners, and on dev the module is often wrong.
    unpractised: ["touchesCorner"],
  };
}

function examplesOf(split: CnlvrSplit): CnlvrPictureExample[] {
  return readCnlvrPictures(join(dataFolder("cnlvr"), split, `${split}.json`));
}

/** CNLVR from its pictures. The structured scenes are never read. */
export const cnlvrPixels: Task<CnlvrSplit> = {
  splits: ["test", "dev", "train"],
  async evaluate(options, record) {
    const examples = options.file === undefined ? examplesOf(options.split) : readCnlvrPictures(options.file);
    const reader = await readerFor("cnlvr", options);
    const [predictions, sure]: boolean[][] = [[], []];
    for (const { id, sentence: question, picture, label: gold } of examples) {
      const { guess, status, form } = await (await reader.open({ picture: await readPicture(picture) })).ask(question);
      // The benchmark wants an answer to everything, so a guess counts, and with none the answer is true.
      const answer = guess?.rows[0]?.[0] !== false;
      predictions.push(answer);
      if (status === "answered" && gold !== undefined) sure.push(answer === gold);
      record({ id, question, answer, gold, right: answer === gold, status, form });
    }
    const scores = scoreCnlvr(examples, predictions);
    const wrongAmongAnswered = percent(sure.filter((right) => !right).length, sure.length);
    return { ...scores, answered: percent(sure.length, scores.labelled), wrongAmongAnswered };
  },

  train(options) {
    const recipe = cnlvrRecipe();
    return trainRecipe(recipe, options, async () => {
      const [examples, formOf] = [examplesOf("train"), await trainingForms(recipe.design)];
      const crops = new Map<string, Uint8Array>();
      const lessons: Lesson[] = [];
      let palette: number[] | undefined;
      for (const { sentence, picture: path, label: answer } of examples) {
        const form = await formOf(sentence);
        if (form === undefined || answer === undefined) continue;
        const picture = await readPicture(path);
        palette = paletteOf([picture], palette);
        lessons.push({ sight: see(recipe.design.vision, { picture }, crops), questions: [{ form, answer }] });
      }
      return { lessons, palette, examples: examples.length, parsed: lessons.length };
    });
  },
};
