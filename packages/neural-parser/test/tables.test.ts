import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { generateQuestions } from "@denotate/learning";
import { seededRandom } from "@denotate/learning/internal";
import { sameTerm } from "@denotate/logic";
import { lowerQuery, parseQuery, printQuery, tableSource } from "@denotate/worlds";
import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { groundings, MAX_NAMES, narrowScene, queryOf, tableLearner, tableParser, untiedWords } from "../src/index.js";
import { loadModel, loadTableModel, saveModel } from "../src/node.js";
import { augment } from "../src/tables/augment.js";
import { inputOf } from "../src/tables/inputs.js";
import { tableNetwork } from "../src/tables/network.js";
import { QueryWalk, stepsOf } from "../src/tables/walk.js";
import { letterEncoder } from "./letter-encoder.js";

const text = (header, cells) => {
  const dictionary = [...new Set(cells)];
  return { header, kind: "text", dictionary, codes: Int32Array.from(cells, (cell) => dictionary.indexOf(cell)) };
};
const numbers = (header, values) => ({ header, kind: "number", values: Float64Array.from(values) });
const columns = [
  text("city", ["Pune", "Goa", "Agra", "New Delhi", "Goa", "Pune"]),
  numbers("profit", [10, 20, 20, 7, 31, 4]),
  numbers("units", [3, 5, 1, 8, 2, 6]),
];
const { world } = tableSource([{ name: "shops", rowCount: 6, columns }]);

const encoder = letterEncoder();
const settings = { width: 32, heads: 2, tunedLayers: 1, dropout: 0, learningRate: 0.006, encoderLearningRate: 0.006 };
const learner = await tableLearner(encoder, { settings, threads: 1 });
const scratch = await mkdtemp(join(tmpdir(), "denotate-tables-"));
afterAll(() => Promise.all([learner.release(), rm(scratch, { recursive: true })]));

test("any walk writes a query that is grammatical", () => {
  const scene = learner.read('total profit of "Goa" in March 2021 over 5', world);
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const random = seededRandom(seed);
      const all = stepsOf(scene);
      let walk = new QueryWalk(all);
      while (walk.form === undefined && walk.steps < 60) {
        const legal = walk.legal();
        expect(legal).not.toEqual([]);
        const short = legal.filter((id) => typeof all[id] !== "string" || all[id] === "end" || all[id] === "select");
        const options = random() < 0.7 && short.length > 0 ? short : legal;
        walk = walk.advance(options[Math.floor(random() * options.length)]);
      }
      const query = walk.form && queryOf(walk.form);
      if (query) expect(() => parseQuery(printQuery(query, world), world)).not.toThrow();
    }),
    { seed: 3, numRuns: 300 },
  );
});

test("a known query, written as steps, means what it did, and stays writable however it is shown", () => {
  const network = tableNetwork(learner.settings, encoder.config);
  const random = seededRandom(2);
  let written = 0;
  for (const { question, query } of generateQuestions(world, { count: 150, seed: 1, plain: true })) {
    const scene = learner.read(question, world);
    const [way] = groundings(scene, query);
    if (way?.fit !== "same") continue;
    written++;
    expect(sameTerm(lowerQuery(queryOf(way.steps), world).form, lowerQuery(query, world).form), question).toBe(true);
    const shown = augment({ scene, forms: [way.steps] }, () => random() * 0.1);
    expect(network.derive(inputOf(shown.scene, [], new Map()), shown.forms[0]), question).toBeDefined();
  }
  expect(written).toBeGreaterThan(130);
});

test("of 200 columns and 300 tables, the network sees a few, and among them those that the question names", () => {
  const filler = (count, prefix) =>
    Array.from({ length: count }, (_, i) => numbers(`${prefix}x${i}`, [1, 2, 3, 4, 5, 6]));
  const others = Array.from({ length: 300 }, (_, i) => ({ name: `log${i}`, rowCount: 6, columns: filler(3, `k${i}`) }));
  const large = tableSource([...others, { name: "shops", rowCount: 6, columns: [...filler(197, "m"), ...columns] }]);
  const seen = narrowScene(learner.read("total units in Goa", large.world), MAX_NAMES).names.map(
    ({ node }) => node.name,
  );
  expect(seen.length).toBeLessThanOrEqual(MAX_NAMES + 1);
  expect(seen).toEqual(expect.arrayContaining(["shops", "city", "units"]));
});

describe("a small model", async () => {
  const pairs = ["profit", "units"].flatMap((measure) => [
    [`largest ${measure}`, `(select (max [${measure}]))`],
    ...["Pune", "Goa"].map((city) => [
      `total ${measure} for ${city}`,
      `(select (sum [${measure}]) (where (is [city] "${city}")))`,
    ]),
  ]);
  const lessons = await learner.prepare(
    pairs.map(([question, query]) => {
      const scene = learner.read(question, world);
      return { scene, forms: [groundings(scene, parseQuery(query, world))[0].steps] };
    }),
  );
  for (let step = 0; step < 150; step++) await learner.update(lessons, 1 - step / 150, step + 1);
  const words = lessons.flatMap(({ scene, forms }) => untiedWords(scene, forms[0]));
  await saveModel(learner.toModel(new Map(words.map((word) => [word, 50]))), scratch);
  const model = await loadTableModel(scratch);
  const parser = await tableParser(model, { threads: 1 });
  afterAll(() => parser.release());

  test("once saved and loaded, reads a value that it never saw, and links it", async () => {
    const [best] = (await parser.parse("total units for Agra", world)).candidates;
    const wanted = parseQuery('(select (sum [units]) (where (is [city] "Agra")))', world);
    expect(sameTerm(best.form, lowerQuery(wanted, world).form)).toBe(true);
    expect(best.links).toContainEqual({ start: 16, end: 20, role: "value", constant: "city", correction: undefined });
  });

  test("never places a value that the table lacks", async () => {
    const { candidates } = await parser.parse("total units for Oslo", world);
    expect(candidates.flatMap(({ links }) => links).filter(({ start }) => start === 16)).toEqual([]);
  });

  test("gives the same readings whatever was asked before", async () => {
    const fresh = await tableParser(model, { threads: 1 });
    expect(await fresh.parse("largest profit", world)).toEqual(await parser.parse("largest profit", world));
    await fresh.release();
  });

  test("resumes to the same scores", async () => {
    const resumed = await tableLearner(encoder, { settings, threads: 1, vectors: learner.vectors });
    resumed.restore(learner.snapshot());
    expect(await resumed.score(lessons)).toEqual(await learner.score(lessons));
    await resumed.release();
  });

  test("is not taken for a domain's model, and a damaged file is named", async () => {
    await expect(loadModel(scratch)).rejects.toThrow(/is a model of the kind "table model"/);
    await writeFile(model.decoder.name, "<html>");
    await expect(loadTableModel(scratch)).rejects.toThrow(model.decoder.name);
  });
});
