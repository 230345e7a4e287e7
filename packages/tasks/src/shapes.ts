import { loadShapes, readShapes, type ShapesSplit } from "@denotate/datasets";
import { type Lesson, paletteOf, see } from "@denotate/module-networks";
import { shapesVocabulary } from "@denotate/module-networks/domains";
import { accuracyOf, type PictureRecipe, readerFor, trainingForms, trainRecipe } from "./pictures/recipe.js";
import type { Task } from "./task.js";

function shapesRecipe(): PictureRecipe {
  const layers = [
    { size: 4, stride: 2, padding: 1, channels: 12 },
    { size: 5, stride: 5, channels: 32 },
  ];
  const vision = { width: 30, height: 30, regions: { kind: "grid" }, layers, features: 32 } as const;
  return {
    design: { ...shapesVocabulary(), vision, domain: "shapes" },
    learning: { noise: 0.001 },
    course: { epochs: 40, batchSize: 32, rate: 0.005 },
  };
}

export const shapes: Task<ShapesSplit> = {
  splits: ["test", "val", "train"],
  async evaluate(options, record) {
    const examples = options.file === undefined ? loadShapes(options.split) : readShapes(options.file);
    const reader = await readerFor("shapes", options);
    const results = [];
    for (const { id, question, picture, answer: gold } of examples) {
      const { guess, status, form } = await (await reader.open({ picture })).ask(question);
      const answer = guess?.rows[0]?.[0] === true;
      const result = { id, question, answer, gold, right: answer === gold, status, form };
      results.push(result);
      record(result);
    }
    return accuracyOf(results);
  },

  async train(options) {
    const [recipe, examples] = [shapesRecipe(), loadShapes("train")];
    const palette = paletteOf(examples.map(({ picture }) => picture));
    if (options.parser === "neural")
      return (await import("./pictures/shapes-joint.js")).trainShapesJointly(recipe, examples, palette, options);
    return trainRecipe(recipe, options, async () => {
      const formOf = await trainingForms(recipe.design);
      const lessons: Lesson[] = [];
      for (const { question, picture, answer } of examples) {
        const form = await formOf(question);
        if (form !== undefined && answer !== undefined)
          lessons.push({ sight: see(recipe.design.vision, { picture }), questions: [{ form, answer }] });
      }
      return { lessons, palette, examples: examples.length, parsed: lessons.length };
    });
  },
};
