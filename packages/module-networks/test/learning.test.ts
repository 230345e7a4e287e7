import { softmax } from "@denotate/learning";
import { seededRandom } from "@denotate/learning/internal";
import { createSignature, normalize, parseTerm, parseType } from "@denotate/logic";
import { expect, test } from "vitest";
import { expectToResume } from "../../learning/test/interrupted.js";
import {
  moduleLearner,
  moduleNetwork,
  pictureModelFiles,
  pictureWorld,
  readPictureModel,
  see,
  trainJointly,
  trainModules,
} from "../src/index.js";
import { drawing } from "./drawing.js";

// A domain that no module was written for: lamps in a row, which are warm or cold.
const types = { warm: "<e,t>", cold: "<e,t>", before: "<e,<e,t>>" };
const signature = createSignature(
  Object.entries(types).map(([name, type]) => ({ name, type: parseType(type), phrases: [name] })),
);
const formOf = (text: string) => normalize(parseTerm(text, { signature }));
const PAINT = { warm: [240, 120, 0], cold: [0, 120, 240] } as const;
const frame = { width: 18, height: 6, features: 8 };
const VISIONS = {
  grid: { ...frame, regions: { kind: "grid" }, layers: [{ size: 6, stride: 6, channels: 8 }] },
  segments: { ...frame, regions: { kind: "segments", side: 2 }, layers: [{ size: 2, channels: 8 }] },
} as const;

const shown = (row: string[]) => ({
  picture: drawing(
    18,
    6,
    [0, 0, 0],
    row.flatMap((lamp, i) => (lamp in PAINT ? [[6 * i + 1, 1, 4, 4, PAINT[lamp]]] : [])),
  ),
});
const ROWS = Array.from({ length: 27 }, (_, n) =>
  [1, 3, 9].map((place) => ["warm", "cold", "off"][Math.floor(n / place) % 3]),
);
const precedes = (row: string[], a: string, b: string) =>
  row.some((lamp, i) => lamp === a && row.slice(i + 1).includes(b));
const ordered = (a: string, b: string) => formOf(`exists x y.(${a}(x) & ${b}(y) & before(x,y))`);
const counts = (row: string[]) =>
  Object.keys(PAINT).map((kind) => ({
    form: formOf(`count(${kind})`),
    answer: row.filter((lamp) => lamp === kind).length,
  }));

test.each(Object.entries(VISIONS))(
  "modules on %s learn from answers, compose anew, and survive saving",
  async (_, vision) => {
    const learner = await moduleLearner({ signature, vision }, { threads: 1 });
    const lessons = ROWS.map((row) => ({
      sight: see(vision, shown(row)),
      questions: [...counts(row), { form: ordered("warm", "cold"), answer: precedes(row, "warm", "cold") }],
    }));
    await trainModules(learner, lessons, { epochs: 50, batchSize: 9, rate: 0.03 });

    const files = await pictureModelFiles(learner.model);
    const network = moduleNetwork(await readPictureModel(async (name) => files.find((file) => file.name === name)));
    for (const row of ROWS) {
      const outcomes = await network.execute(
        [ordered("cold", "warm"), formOf("count(warm) > count(cold)")],
        await network.perceive(shown(row)),
      );
      const [warm, cold] = counts(row);
      expect(outcomes.map(({ denotation }) => denotation.rows[0][0])).toEqual([
        precedes(row, "cold", "warm"),
        warm.answer > cold.answer,
      ]);
    }
  },
);

test("a course resumes from every epoch to the same weights", async () => {
  const vision = VISIONS.grid;
  const lessons = ROWS.map((row) => ({ sight: see(vision, shown(row)), questions: counts(row) }));
  const trained = async (resume) => {
    const learner = await moduleLearner({ signature, vision }, { threads: 1 });
    await trainModules(learner, lessons, { ...resume, epochs: 3, batchSize: 9, questions: 1 }).finally(learner.release);
    return pictureModelFiles(learner.model);
  };
  expect(await expectToResume(trained)).toBe(3);
});

test("a parser learns which layout a sentence has while the modules learn to see", async () => {
  const [vision, world] = [VISIONS.grid, pictureWorld({ signature })];
  const layouts = ["exists(warm)", "count(warm) = 1", "count(warm) = 2", "forall(warm)"].map(formOf);
  const meanings = { some: (n) => n > 0, one: (n) => n === 1, two: (n) => n === 2 };
  const exercises = Object.entries(meanings).map(([sentence, holds]) => ({
    question: { sentence, world },
    layouts,
    cases: ROWS.map((row) => ({ sight: see(vision, shown(row)), answer: holds(counts(row)[0].answer) })),
  }));
  // The simplest of parsers: a weight for each sentence and layout.
  const random = seededRandom(1);
  const weights = new Map(exercises.map(({ question }) => [question, layouts.map(() => random())]));
  const parser = {
    score: async (items) => items.map(({ question }) => softmax(weights.get(question)).map(Math.log)),
    async update(items) {
      for (const { question, weights: wanted } of items) {
        const shares = softmax(weights.get(question));
        weights.set(
          question,
          weights.get(question).map((weight, i) => weight + 0.3 * (wanted[i] - shares[i])),
        );
      }
    },
  };
  await trainJointly(parser, await moduleLearner({ signature, vision }, { threads: 1 }), exercises, {
    epochs: 120,
    questions: 12,
    rate: 0.02,
  });
  expect([...weights.values()].map((own) => own.indexOf(Math.max(...own)))).toEqual([0, 1, 2]);
});

test("a model whose weights do not fit its manifest is called damaged", async () => {
  const { model } = await moduleLearner({ signature, vision: VISIONS.grid }, { threads: 1 });
  const files = await pictureModelFiles({ ...model, vision: { ...VISIONS.grid, features: 9 } });
  await expect(readPictureModel(async (name) => files.find((file) => file.name === name))).rejects.toThrow(
    /model.json is damaged.*looks/,
  );
});
