import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createEngine } from "@denotate/core";
import { parserChecks } from "@denotate/core/testing";
import { english } from "@denotate/english";
import { answerReward, treeOf } from "@denotate/learning";
import { OBJECTIVES } from "@denotate/learning/internal";
import { parseTerm } from "@denotate/logic";
import { createModel, modelSource } from "@denotate/worlds";
import { describe, expect, test } from "vitest";
import { expectToResume } from "../../learning/test/interrupted.js";
import { readTables } from "../../tables/src/node.js";
import { Analysis } from "../src/analysis.js";
import {
  blankModel,
  type ParaphraseModel,
  paraphraseParser,
  readParaphraseModel,
  teachParaphrase,
  trainParaphrase,
  writeParaphraseModel,
} from "../src/index.js";
import { loadParaphraseModel, saveParaphraseModel } from "../src/node.js";
import { readQuestion } from "../src/reading.js";
import { Vocabulary } from "../src/vocabulary.js";

const pairs = (text: string) => text.split(", ").map((pair) => pair.split(" "));
const amounts = (text: string) => pairs(text).map(([name, value]) => [name, Number(value)]);
const source = modelSource(
  createModel({
    fromTriples: true,
    relations: {
      ship: ["aurora", "borealis", "corsair", "dolphin"],
      port: ["oslo", "bergen"],
      sailor: ["nils", "ingrid", "tor"],
      home: pairs("aurora oslo, borealis oslo, corsair bergen, dolphin bergen"),
      captain: pairs("aurora nils, borealis ingrid, corsair tor, dolphin ingrid"),
      length: { types: ["e", "number[m]"], tuples: amounts("aurora 30, borealis 50, corsair 50, dolphin 110") },
      price: { types: ["e", "number[$]"], tuples: amounts("aurora 900, borealis 400, corsair 700, dolphin 800") },
      launch_date: {
        types: ["e", "date"],
        tuples: pairs("aurora 1999-05-01, borealis 2004-07-09, corsair 2011-02-03"),
      },
    },
  }),
);
const { world } = source;
const formOf = (text: string) => parseTerm(text, { signature: world.signature });
const example = (sentence: string, form: string) => ({ sentence, world, form: formOf(form) });
const engineOf = (model?: ParaphraseModel, options = {}) =>
  createEngine({ ...source, language: english, parsers: [paraphraseParser(model, options)] });
const untrained = engineOf();
const cells = async (engine: typeof untrained, question: string) => (await engine.ask(question)).rows.flat().sort();

describe("the contract", () => {
  const cases = [
    { sentence: "length of Aurora", form: "length(aurora)" },
    { sentence: "which ships have captain Tor" },
  ];
  for (const { name, run } of parserChecks({ parser: paraphraseParser(), world, cases })) test(name, run);
});

describe("with no training", () => {
  test.each([
    ["Who is the captain of Aurora?", ["nils"]],
    ["How many ships have captain Ingrid?", [2]],
    ["ships longer than 0.06 km", ["dolphin"]],
    ["which ship is the cheapest", ["borealis"]],
    ["ships launched in 2004", ["borealis"]],
    ["ships with a price between 700 and 800", ["corsair", "dolphin"]],
    ["ships with the same captain as Dolphin", ["borealis", "dolphin"]],
    ["average length of ships", [60]],
  ])("%s", async (question, expected) => {
    expect(await cells(untrained, question)).toEqual(expected);
  });

  test.each([
    "Who is the captain of Titanic?",
    "who wrote Hamlet",
    "what is the colour of Aurora",
    "ships ".repeat(70),
  ])("declines %.40s", async (question) => expect((await untrained.ask(question)).status).toBe("declined"));

  test("is not sure of a reading that leaves a word out", async () => {
    expect((await untrained.ask("which rusty ships have captain Tor")).status).not.toBe("answered");
  });

  test("a similarity finds a property that no word matches", async () => {
    const similarity = async (text: string, others: readonly string[]) =>
      others.map((other) => Number(text === "skipper" && other === "captain"));
    const { candidates } = await paraphraseParser(undefined, { similarity }).parse("the skipper of Corsair", world);
    expect(candidates[0].form).toEqual(formOf("captain(corsair)"));
  });
});

describe("on tables", async () => {
  const sales = await readTables("examples/sales.csv");
  const ask = (question: string, model?: ParaphraseModel) =>
    createEngine({ ...sales, language: english, parsers: [paraphraseParser(model)] }).ask(question);

  test("answers a plain question", async () => {
    expect((await ask("how many orders in Leeds")).rows).toEqual([[12]]);
  });

  test.each(["total revenue by region", "Which region sold the most in 2023?", "total revenue for Delhi"])(
    "declines %s",
    async (question) => expect((await ask(question)).status).toBe("declined"),
  );

  test("uses a word that it was taught for a column", async () => {
    const form = parseTerm('sum(\\x.(sales(x) & city(x) = "Leeds"), revenue)', { signature: sales.world.signature });
    const { model } = await teachParaphrase(undefined, { sentence: "total dosh in Leeds", world: sales.world, form });
    expect((await ask("total dosh in York", model)).reading).toBe('the total Revenue of the rows where City is "York"');
  });
});

describe("learning", () => {
  const ships = ["aurora", "borealis", "corsair"];
  const examples = ships.flatMap((ship) => [
    example(`who skippers ${ship}`, `captain(${ship})`),
    example(`where does ${ship} berth`, `home(${ship})`),
  ]);
  const expectLearned = async (model: ParaphraseModel) => {
    const engine = engineOf(model);
    expect(await cells(engine, "who skippers Dolphin")).toEqual(["ingrid"]);
    expect(await cells(engine, "where does Dolphin berth")).toEqual(["bergen"]);
  };

  test.each(Object.keys(OBJECTIVES))("from forms, by %s", async (name) => {
    await expectLearned((await trainParaphrase(examples, { objective: OBJECTIVES[name]() })).model);
  });

  test("resumes from every batch, with what it noted of words and unspoken values", async () => {
    const some = [example("who skippers the flagship", "captain(aurora)"), ...examples.slice(0, 3)];
    const trained = async (resume) => {
      const { model } = await trainParaphrase(some, { ...resume, epochs: 2 });
      expect(model.unspoken).toHaveLength(1);
      return writeParaphraseModel(model);
    };
    expect(await expectToResume(trained)).toBe(4);
  });

  test("from answers alone", async () => {
    const answered = await Promise.all(
      examples.map(async ({ sentence, form }) => {
        const [outcome] = await source.executor.execute([form], source.situation);
        return { sentence, world, reward: answerReward(source, source.executor.view(outcome.denotation).rows) };
      }),
    );
    await expectLearned((await trainParaphrase(answered)).model);
  });

  test("one example carries over to other values, and disturbs nothing", async () => {
    const first = await teachParaphrase(undefined, examples[0]);
    const { model, learned } = await teachParaphrase(first.model, examples[1], { keep: [examples[0]] });
    expect(learned).toBe(true);
    await expectLearned(model);
    expect((await engineOf(model).ask("who skippers Corsair")).status).toBe("answered");
    expect(await cells(engineOf(model), "which ship is the cheapest")).toEqual(["borealis"]);
  });

  test("a form outside the rules is not learned", async () => {
    const model = blankModel();
    expect(await teachParaphrase(model, example("sum it", "1 + 2"))).toSatisfy(
      (one) => one.model === model && !one.learned,
    );
  });

  test("the gradient agrees with finite differences", async () => {
    const model = blankModel();
    const reading = await readQuestion("ships with home Oslo longer than 40 m", new Vocabulary(world, undefined));
    const forms = ["\\x.(ship(x) & home(x,oslo))", "\\x.(ship(x) & exists v.(length(x,v) & v > 40[m]))"];
    const forced = async () => {
      const analysis = new Analysis(reading, model, {});
      const given = [];
      for (const form of forms) given.push(await analysis.force(treeOf(formOf(form), reading.vocabulary.grammar)));
      return { analysis, given, gap: given[0].score - given[1].score };
    };
    const { analysis, given, gap } = await forced();
    const gradient = new Map<number, number>();
    analysis.differentiate(given, [1, -1], (index, amount) => gradient.set(index, (gradient.get(index) ?? 0) + amount));
    // Nudging every weight at once would break ties between anchors, so each is tried alone.
    const tried = [...gradient].filter(([index]) => model.weights[index] !== 0);
    expect(tried.length).toBeGreaterThan(5);
    for (const [index, expected] of tried) {
      model.weights[index] += 2 ** -10;
      expect(((await forced()).gap - gap) * 2 ** 10).toBeCloseTo(expected, 1);
      model.weights[index] -= 2 ** -10;
    }
  });
});

describe("a stored model", () => {
  test("reads as it did, with the values that go unspoken", async () => {
    const { model } = await teachParaphrase(undefined, example("ships based in the capital", "\\x.home(x,oslo)"));
    const folder = await mkdtemp(join(tmpdir(), "paraphrase-"));
    try {
      await saveParaphraseModel(model, folder);
      expect(await cells(engineOf(await loadParaphraseModel(folder)), "ships based in the capital")).toEqual([
        "aurora",
        "borealis",
      ]);
    } finally {
      await rm(folder, { recursive: true });
    }
  });

  test("says what is wrong with a file", () => {
    const stored = JSON.parse(writeParaphraseModel(blankModel()));
    const read = (change: object) => () => readParaphraseModel(JSON.stringify({ ...stored, ...change }), "m.json");
    expect(() => readParaphraseModel("<html>", "m.json")).toThrow("m.json is damaged");
    expect(read({ version: 99 })).toThrow("version 99");
    expect(read({ format: "denotate-table-model" })).toThrow("not a paraphrase parser's model");
    for (const change of [{ weights: "gA==" }, { step: "x" }, { usage: [["a", {}]] }])
      expect(read(change)).toThrow("damaged");
  });
});
