import { createEngine } from "@denotate/core";
import { contentWords, describe as inEnglish } from "@denotate/english";
import { answerReward } from "@denotate/learning";
import { OBJECTIVES } from "@denotate/learning/internal";
import { constant, normalize, parseTerm, printTerm, subterms } from "@denotate/logic";
import { createModel, modelSource } from "@denotate/worlds";
import fc from "fast-check";
import { beforeAll, describe, expect, it } from "vitest";
import { expectToResume } from "../../learning/test/interrupted.js";
import { lexiconParser, parseChart, parseLexicon, parseSentence, printDerivation } from "../src/index.js";
import { induceLexicon, learnedParser, QUESTION_SEED } from "../src/induction/index.js";

// The constants have no phrases that the questions use, so every word must be learned.
const source = modelSource(
  createModel({
    sorts: { p1: "e", p2: "e" },
    individuals: [
      ...["ardia", "belmar", "corvo", "dunland"].map((name) => ({ name, sort: "p1" })),
      ...["esk", "frome", "glen", "hodder", "isla"].map((name) => ({ name, sort: "p2" })),
    ],
    relations: {
      r1: ["esk ardia", "esk belmar", "frome belmar", "glen corvo", "hodder corvo", "isla corvo", "isla dunland"].map(
        (pair) => pair.split(" "),
      ),
    },
    functions: {
      f1: { types: ["e", "number"], tuples: Object.entries({ esk: 50, frome: 70, glen: 20, hodder: 90, isla: 40 }) },
    },
  }),
);
const { world } = source;
const formOf = (text) => normalize(parseTerm(text, world));

const rivers = (land) => `\\x.(p2(x) & r1(x,${land}))`;
/** English; a made-up language with the opposite word order; and the form. */
const LESSONS = [
  ["list the rivers", "suvu oyo", "p2"],
  ["list the countries", "tarka oyo", "p1"],
  ["which rivers cross belmar", "belmar nim suvu ka", rivers("belmar")],
  ["which rivers cross corvo", "corvo nim suvu ka", rivers("corvo")],
  ["which countries does esk cross", "nim esk tarka ka", "\\x.(p1(x) & r1(esk,x))"],
  ["what is the length of esk", "esk dolo ka", "f1(esk)"],
  ["length of glen", "glen dolo", "f1(glen)"],
  ["how many rivers cross corvo", "corvo nim suvu ketti", `count(${rivers("corvo")})`],
  ["how many rivers", "suvu ketti", "count(p2)"],
  ["how many countries", "tarka ketti", "count(p1)"],
  ["which is the longest river", "suvu maxa ka", "argmax(p2,f1)"],
  ["longest of the rivers that cross belmar", "belmar nim suvu maxa", `argmax(${rivers("belmar")},f1)`],
];
const NEW = [
  ["how many rivers cross belmar", "belmar nim suvu ketti", `count(${rivers("belmar")})`],
  [
    "length of the longest of the rivers that cross corvo",
    "corvo nim suvu maxa dolo",
    `map(argmax(${rivers("corvo")},f1),f1)`,
  ],
];

const withForms = (language) => LESSONS.map((row) => ({ sentence: row[language], world, form: formOf(row[2]) }));
const best = async (parser, sentence) => printTerm((await parser.parse(sentence, world)).candidates[0].form);

async function rowsOf(form) {
  const [outcome] = await source.executor.execute([form], source.situation);
  return source.executor.view(outcome.denotation).rows;
}

let text = "";
beforeAll(async () => {
  ({ text } = await induceLexicon(withForms(0)));
});

describe("learning", () => {
  it.each([0, 1])("puts words together in new ways, in word order %i", async (language) => {
    const learned = await induceLexicon(withForms(language));
    expect(learned.unlearned).toEqual([]);
    for (const row of NEW)
      expect(await best(learnedParser(learned.text), row[language])).toBe(printTerm(formOf(row[2])));
    if (language === 0) expect(learned.text).toBe(text);
  });

  it.each(Object.keys(OBJECTIVES))("learns from answers alone by %s", async (name) => {
    const examples = [];
    for (const { sentence, form } of withForms(0))
      examples.push({ sentence, world, reward: answerReward(source, await rowsOf(form)) });
    const lexicon = `${QUESTION_SEED}skip the | which | what | is | of`;
    const { history } = await induceLexicon(examples, {
      lexicon,
      objective: OBJECTIVES[name](),
      dev: examples,
      epochs: 6,
    });
    expect(history.at(-1).devAccuracy).toBeGreaterThan(0.9);
  });

  it("reports a form that no template can write", async () => {
    const odd = { sentence: "two rivers", world, form: formOf("take(sort(p2,f1),2)") };
    const { unlearned, history } = await induceLexicon([...withForms(0).slice(0, 3), odd], { epochs: 1 });
    expect(unlearned).toEqual([odd]);
    expect(history[0].coverage).toBe(0.75);
  });

  it("learns the weights of the caller's features, for each way to carry a form out", async () => {
    const executions = (form) => [
      { reward: Number(form === formOf("p2")), features: { direct: 1 } },
      { reward: 0, features: { detour: 1 } },
    ];
    const learned = await induceLexicon([{ sentence: "rivers", world, executions }], { epochs: 2 });
    const parser = learnedParser(learned.text);
    expect(parser.weigh({ direct: 1 }, world)).toBeGreaterThan(0);
    expect(parser.weigh({ detour: 1 }, world)).toBeLessThan(0);
    expect(await best(parser, "rivers")).toBe(printTerm(formOf("p2")));
  });

  it("refuses bad input", async () => {
    await expect(induceLexicon([])).rejects.toThrow("no examples");
    await expect(induceLexicon([{ sentence: "rivers", world }])).rejects.toThrow("neither a form nor a reward");
    await expect(induceLexicon(withForms(0), { epochs: 1.5 })).rejects.toThrow("whole number");
    await expect(induceLexicon(withForms(0), { signal: AbortSignal.abort() })).rejects.toThrow("stopped");
  });
});

describe("the file", () => {
  const engine = (lexicon) =>
    createEngine({ ...source, parsers: [lexiconParser({ lexicon })], language: { contentWords, describe: inEnglish } });

  it("says what each word means, and can be edited", async () => {
    expect(text).toMatch(/^rivers := noun : p2 @ /m);
    expect(text).toMatch(/^cross := relation : r1 @ /m);
    expect((await engine(text).ask("Which rivers water Belmar?")).status).not.toBe("answered");
    const answer = await engine(`${text}water := relation : r1 @ 5`).ask("Which rivers water Belmar?");
    expect(answer).toMatchObject({ status: "answered", rows: [["esk"], ["frome"]] });
  });

  it("is written again as it was read", async () => {
    const again = (await induceLexicon(withForms(0), { lexicon: text, epochs: 0 })).text;
    const lines = (file) =>
      file
        .split("\n")
        .filter((line) => !line.startsWith("weight"))
        .sort();
    expect(lines(again)).toEqual(expect.arrayContaining(lines(text)));
  });

  it("holds whatever words it was taught", async () => {
    const word = fc.oneof(fc.constantFrom("#", "|", "@", "=", "½", "__proto__", "skip", "น้ำ", "it's"), fc.string());
    await fc.assert(
      fc.asyncProperty(word, async (odd) => {
        const examples = [{ sentence: `${odd} ${odd}`, world, form: formOf("p2") }];
        const learned = await induceLexicon(examples, { epochs: 1 });
        expect(parseLexicon(learned.text, world).learning).toBeDefined();
      }),
      { seed: 1, numRuns: 12 },
    );
  });

  it("reads an inflection that it has not seen, and shows that", async () => {
    const [{ form, links }] = (await learnedParser(text).parse("rivers crossing corvo", world)).candidates;
    expect(printTerm(form)).toBe(printTerm(formOf(rivers("corvo"))));
    expect(links.flatMap(({ correction }) => correction ?? [])).toEqual(["cross"]);
  });

  it("names the words that it does not know, and refuses a sentence that is too long", async () => {
    const parser = learnedParser(text);
    expect((await parser.parse("the zorb", world)).failure.reason).toBe('The lexicon does not know "zorb".');
    expect((await parser.parse("rivers ".repeat(101), world)).failure.reason).toMatch("at most 100 words");
  });

  it("has derivations to draw", async () => {
    const { readings, words } = await parseSentence("Which rivers cross Corvo?", { lexicon: text, world });
    expect(printDerivation(readings[0].derivation, words)).toMatch(/rivers +cross +Corvo/);
  });

  it.each([
    ["guess verb : <e,t>", 'no template called "verb"'],
    ["guess noun", "Expected a type or a meaning"],
    ["guess noun : <e,t", 'Expected ">"'],
    ["guess N => N = \\x.3", "line 5"],
    ["skip of the", "single words"],
    ["weight skip @ 1", "in quotation marks"],
  ])("cites the fault in %s", (line, message) => {
    const start = "category N : <e,t>\nroot N\ntemplate noun = N : \\P.P\n";
    expect(() => parseLexicon(`lexicon 2\n${start}${line}`)).toThrow(message);
    expect(() => parseLexicon(`lexicon 1\n${start}${line}`)).toThrow("Expected an entry");
  });
});

it("a guided chart gives readings in the order of their penalised scores", () => {
  const { grammar, category } = ((lexicon) => ({
    grammar: lexicon.grammar,
    category: (name) => lexicon.category(name),
  }))(parseLexicon("lexicon 1\ncategory N\nroot N"));
  const cost = fc.integer({ min: -9, max: 0 });
  const word = fc.array(fc.tuple(fc.constantFrom("N", "N/N", "N\\N"), cost, cost), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(fc.array(word, { minLength: 1, maxLength: 4 }), (words) => {
      const penalties = new Map();
      const edges = words.flatMap((senses, start) =>
        senses.map(([name, score, penalty], i) => {
          penalties.set(`w${start}_${i}`, penalty);
          return { start, end: start + 1, category: category(name), term: constant(`w${start}_${i}`), score };
        }),
      );
      const penalty = (term) => subterms(term).reduce((sum, { name }) => sum + (penalties.get(name) ?? 0), 0);
      const guide = { join: (step, left, right) => step.meaning(left, right), penalty };
      const lattice = { length: words.length, edges };
      const plain = [...parseChart(lattice, grammar, { beam: 1000 })].map(({ term, score }) => score + penalty(term));
      const guided = [...parseChart(lattice, grammar, { beam: 1000, guide })].map(({ score }) => score + 0);
      expect(guided).toEqual(plain.sort((a, b) => b - a));
    }),
    { seed: 1, numRuns: 100 },
  );
});

it.each(["forms", "answers"])("induction from %s resumes from every epoch to the same file", async (supervision) => {
  const examples = [];
  for (const { sentence, form } of withForms(0)) {
    const reward = answerReward(source, await rowsOf(form));
    examples.push({ sentence, world, ...(supervision === "forms" ? { form } : { reward }) });
  }
  expect(await expectToResume((resume) => induceLexicon(examples, { ...resume, epochs: 4 }))).toBe(4);
});
