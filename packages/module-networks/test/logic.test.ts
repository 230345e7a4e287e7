import { executorChecks } from "@denotate/core/testing";
import { normalize, parseTerm, printTerm } from "@denotate/logic";
import { floats, seededRandom } from "@denotate/onnx";
import { createEvaluator, createModel, memoryExecutor } from "@denotate/worlds";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { softExecutor } from "../src/executor.js";
import { pictureWorld } from "../src/model.js";
import { deriveModules } from "../src/modules.js";
import { Network } from "../src/network/assemble.js";
import { Circuit } from "../src/network/circuit.js";
import { createKernels } from "../src/network/kernels.js";
import { compile } from "../src/program/compile.js";
import { storeTables } from "../src/vision/perception.js";

const COLORS = ["red", "green", "blue"];

/** Things are `{ box, color, round }`, where `box` is the place of a box or null for a box itself. */
function modelOf(things, near) {
  const name = (i) => `t${i}`;
  const items = things.flatMap((thing, i) => (thing.box === null ? [] : [{ ...thing, name: name(i) }]));
  return createModel({
    sorts: { box: "e", item: "e" },
    individuals: things.map(({ box }, i) => ({ name: name(i), sort: box === null ? "box" : "item" })),
    relations: {
      round: { types: ["item"], tuples: items.filter((item) => item.round).map((item) => item.name) },
      inside: { types: ["item", "box"], tuples: items.map((item) => [item.name, name(item.box)]) },
      near: {
        types: ["item", "item"],
        tuples: items.flatMap((a, i) =>
          items.flatMap((b, k) => (near[(i * 7 + k) % near.length] ? [[a.name, b.name]] : [])),
        ),
      },
    },
    functions: {
      color: { types: ["item", "text"], tuples: items.map((item) => [item.name, item.color]) },
      boxOf: { types: ["item", "box"], tuples: items.map((item) => [item.name, name(item.box)]) },
    },
  });
}

const vocabulary = { signature: modelOf([], [false]).signature, values: { color: COLORS } };
const { signature } = vocabulary;
const modules = deriveModules(vocabulary, false);
const kernels = createKernels();
const executor = softExecutor(modules, kernels);
const columns = modules.spaces.reduce((sum, { concepts }) => sum + concepts, 0);
const formOf = (text) => normalize(parseTerm(text, { signature }));

/** What perfect modules would see. The last region is nothing at all. */
function perceive(things, near) {
  const count = things.length + 1;
  const unary = new Float32Array(count * columns);
  const binary = new Float32Array(count * count * modules.relations.length);
  const column = (name) => modules.byName.get(name).column;
  const relate = (name, i, k) =>
    binary.fill(1, ...[0, 1].map((end) => (i * count + k) * modules.relations.length + column(name) + end));
  const items = things.flatMap((thing, i) => (thing.box === null ? [] : [i]));
  things.forEach(({ box, color, round }, i) => {
    for (const name of box === null ? ["box"] : ["item", color, ...(round ? ["round"] : [])])
      unary[i * columns + column(name)] = 1;
    if (box !== null) for (const name of ["inside", "boxOf"]) relate(name, i, box);
  });
  for (const [i, a] of items.entries())
    for (const [k, b] of items.entries()) if (near[(i * 7 + k) % near.length]) relate("near", a, b);
  unary[things.length * columns + modules.nothing] = 1;
  const regions = Array.from({ length: count }, (_, i) => ({ left: i, top: 0, right: i + 1, bottom: 1 }));
  return {
    regions,
    unary: floats(unary, [count, columns]),
    binary: floats(binary, [count * count, modules.relations.length]),
  };
}

const BOXES = [{ box: null }, { box: null }];
const item = fc.record({ box: fc.nat(1), color: fc.constantFrom(...COLORS), round: fc.boolean() });
const scenes = fc.tuple(
  fc.array(item, { maxLength: 6 }).map((items) => [...BOXES, ...items]),
  fc.array(fc.boolean(), { minLength: 5, maxLength: 11 }),
);

/** A random formula about the items and boxes in scope. */
function formula(random, depth, items = [], boxes = []) {
  const pick = (options) => options[Math.floor(random() * options.length)];
  const inner = () => formula(random, depth - 1, items, boxes);
  const [x, b] = [`x${depth}`, `b${depth}`];
  const aboutItem = () => formula(random, depth - 1, [...items, x], boxes);
  const aboutBox = () => formula(random, depth - 1, items, [...boxes, b]);
  const set = () => `\\${x}.(item(${x}) & ${aboutItem()})`;
  const number = () =>
    pick([() => `count(${set()})`, () => `count(distinct(map(${set()},color)))`, () => `(count(${set()}) + 1)`])();
  const atoms = [
    ...(items.length === 0 ? ["exists(round)"] : []),
    ...items.flatMap((i) => [
      `round(${i})`,
      `color(${i}) = "${pick(COLORS)}"`,
      `near(${i},${pick(items)})`,
      `color(${i}) = color(${pick(items)})`,
      `${i} != ${pick(items)}`,
      `boxOf(${i}) = boxOf(${pick(items)})`,
    ]),
    ...items.flatMap((i) => boxes.map((box) => `inside(${i},${box})`)),
  ];
  if (depth === 0) return `(${pick(atoms)})`;
  return pick([
    () => `(${inner()} ${pick(["&", "|", "->", "<->"])} ${inner()})`,
    () => `-${inner()}`,
    () => `(exists ${x}.(item(${x}) & ${aboutItem()}))`,
    () => `(all ${x}.(item(${x}) -> ${aboutItem()}))`,
    () => `(exists ${b}.(box(${b}) & ${aboutBox()}))`,
    () => `(${number()} ${pick(["=", "<", ">="])} ${pick([() => pick([0, 1, 2, 9]), number])()})`,
  ])();
}

const FORMS = [
  "count(round)",
  "color(the(round))",
  'color(the(round)) = color(the(\\x.(color(x) = "red")))',
  "count(\\x.(color(x) = color(the(round)) & x != the(round)))",
  "count(\\x.near(x,the(round)))",
  "distinct(map(item,color))",
  "count(item) - count(round)",
  "count(argmax(box,\\b.count(\\x.inside(x,b))))",
  "count(\\x.true)",
  'member("red",map(round,color))',
].map(formOf);

async function expectAgreement(forms, [things, near]) {
  const evaluator = createEvaluator(modelOf(things, near));
  const outcomes = await executor.execute(forms, perceive(things, near));
  forms.forEach((form, i) => {
    const exact = evaluator.evaluate(form);
    const shown = (outcome, by) => (outcome.ok ? by.view(outcome.denotation).rows.flat().sort() : outcome.code);
    expect(shown(outcomes[i], executor), printTerm(form)).toEqual(shown(exact, memoryExecutor));
    if (outcomes[i].ok) expect(outcomes[i].certainty).toBeGreaterThan(0.99);
  });
}

describe("with modules that are sure, a network agrees with the in-memory executor", () => {
  test("on random formulas", async () => {
    const property = fc.asyncProperty(scenes, fc.nat(), (scene, seed) => {
      const random = seededRandom(seed);
      return expectAgreement(
        Array.from({ length: 6 }, () => formOf(formula(random, 3))),
        scene,
      );
    });
    await fc.assert(property, { seed: 1, numRuns: 20 });
  });

  test("on descriptions, attributes and sets", async () => {
    await fc.assert(
      fc.asyncProperty(scenes, (scene) => expectAgreement(FORMS, scene)),
      { seed: 1, numRuns: 25 },
    );
  });
});

test("a count is Poisson-binomial", async () => {
  const situation = perceive([...BOXES, ...[0, 1, 1].map((box) => ({ box, color: "red" }))], [false]);
  for (const [i, p] of [0.9, 0.5, 0.2].entries())
    situation.unary.data[(i + 2) * columns + modules.byName.get("round").column] = p;
  const [{ denotation, certainty }] = await executor.execute([formOf("count(round)")], situation);
  const expected = [
    [2, 0.46],
    [1, 0.41],
    [3, 0.09],
    [0, 0.04],
  ];
  expect(denotation.chances.slice(0, 4)).toEqual(
    expected.map(([value, p]) => ({ value, probability: expect.closeTo(p, 4) })),
  );
  expect(certainty).toBeCloseTo(0.46, 4);
});

test("a network's gradient agrees with finite differences", async () => {
  const check = async (seed) => {
    const random = seededRandom(seed);
    const draw = (rows, width) =>
      floats(
        Float32Array.from({ length: rows * width }, () => 0.1 + 0.6 * random()),
        [rows, width],
      );
    const tables = { unary: draw(3, columns), binary: draw(9, modules.relations.length) };
    const { result } = compile(seed % 2 ? FORMS[seed % FORMS.length] : formOf(formula(random, 2)), modules);
    const run = async () => {
      const circuit = new Circuit();
      const [percept] = storeTables(circuit, tables, [3]);
      const [cell] = new Network(circuit, percept).cellsOf(result);
      await circuit.forward(kernels);
      return { circuit, cell, percept, value: circuit.cells[cell] };
    };
    const { circuit, cell, percept } = await run();
    const slopes = await circuit.backward(kernels, [[cell, 1]]);
    // Along one random direction through both tables.
    const lists = [tables.unary.data, tables.binary.data];
    const direction = lists.map((data) => data.map(() => 2 * random() - 1));
    const move = (by) => {
      for (const [t, data] of lists.entries()) data.set(data.map((value, i) => value + by * direction[t][i]));
    };
    const exact = direction.reduce(
      (sum, own, t) => own.reduce((part, d, i) => part + d * slopes[percept.tables[t].start + i], sum),
      0,
    );
    move(0.004);
    const above = (await run()).value;
    move(-0.008);
    expect(Math.abs((above - (await run()).value) / 0.008 - exact)).toBeLessThan(0.003 + 0.01 * Math.abs(exact));
  };
  await fc.assert(fc.asyncProperty(fc.nat(), check), { seed: 1, numRuns: 40 });
});

const THINGS = [...BOXES, { box: 0, color: "red", round: true }, { box: 1, color: "blue" }, { box: 1, color: "blue" }];

test("each step can be inspected", async () => {
  const steps = await executor.inspect(formOf('count(\\x.(color(x) = "blue" & -round(x)))'), perceive(THINGS, [false]));
  const shown = steps.map(({ term, attention, chances }) => [
    printTerm(term),
    attention?.map(Math.round).join("") ?? chances[0].value,
  ]);
  expect(shown).toEqual([
    ['\\x.(color(x) = "blue")', "000110"],
    ["round", "001000"],
    ["\\x.-round(x)", "000110"],
    ['\\x.(color(x) = "blue" & -round(x))', "000110"],
    ['count(\\x.(color(x) = "blue" & -round(x)))', 2],
  ]);
});

test("what is beyond first order, or too large, is refused", async () => {
  expect(
    ["near", "map(item,color)", "exists x.(x > 1)", "\\b.round(the(\\x.inside(x,b)))"].filter((text) =>
      executor.supports(formOf(text)),
    ),
  ).toEqual([]);
  const crowd = [...BOXES, ...Array.from({ length: 60 }, () => THINGS[2])];
  const clique = formOf("exists a b c d.(near(a,b) & near(a,c) & near(a,d) & near(b,c) & near(b,d) & near(c,d))");
  const outcomes = await executor.execute([clique, formOf("count(round)")], perceive(crowd, [true]));
  expect([outcomes[0].code, outcomes[1].denotation.rows]).toEqual(["limit", [[60]]]);
  expect(() => deriveModules({ signature }, false)).toThrow(/color : <item,text>.*listed values/);
});

describe("the executor's contract", () => {
  const cases = [
    { form: "count(item)", rows: [[3]] },
    { form: "the(round)", rows: [[2, 0, 3, 1]] },
    { form: "color(the(item))", fails: "undefined" },
  ];
  const checks = executorChecks({
    world: pictureWorld(vocabulary),
    executor,
    situation: perceive(THINGS, [false]),
    cases,
  });
  test.each(checks)("$name", ({ run }) => run());
});
