import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Prover, Similarity } from "@denotate/core";
import { checkFormula, createModel } from "@denotate/worlds";
import { afterAll, describe, expect, test } from "vitest";
import { createKnowledge, parseFacts } from "../src/index.js";
import { loadEntailer, readKnowledge } from "../src/node.js";

const example = (name: string) => fileURLToPath(new URL(`../../../examples/${name}`, import.meta.url));
const entailer = await loadEntailer({ timeoutMs: 60_000 });
const verdictOn = async (pair: string, options = {}) => {
  const [premises, hypothesis] = pair.split(" => ");
  const { label, status } = await entailer.entail(premises.split(" | "), hypothesis, { suggest: false, ...options });
  return status === "proved" || status === "countermodel" ? label : `${label}, ${status}`;
};

describe("the talks' examples", () => {
  const pairs = readFileSync(example("proofs/talk.jsonl"), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const labels = (options = {}) =>
    Promise.all(
      pairs.map(async ({ premises, hypothesis }) => (await entailer.entail(premises, hypothesis, options)).label),
    );

  test("no fact about the world is built in", async () => {
    expect(await labels()).toEqual(["entailment", "neutral", "neutral"]);
  });

  test("with a knowledge base", async () => {
    const knowledge = await readKnowledge(example("proofs/talk.facts"));
    expect(await labels({ knowledge })).toEqual(["entailment", "entailment", "contradiction"]);
  });

  test("the Obama passage, and the fact that it lacks", async () => {
    const passage = [
      "Barack Obama was the 44th President of the United States.",
      "Obama was born on August 4 in Honolulu, Hawaii.",
      "In late August 1961, Obama's mother moved with him to the University of Washington in Seattle for a year.",
    ];
    const question = "Is Barack Obama from the United States?";
    const knowledge = await readKnowledge(example("proofs/obama.facts"));
    const { status, premises, axioms } = await entailer.entail(passage, question, { knowledge });
    expect([status, premises]).toEqual(["proved", [1]]);
    expect(axioms.map(({ name }) => name)).toContain("Hawaii is in the United States.");
    expect(axioms.map(({ name }) => name)).not.toContain("Seattle is in the United States.");

    const lacking = createKnowledge(knowledge.facts.filter((fact) => !String(fact).includes("United")));
    const { missing } = await entailer.entail(passage, question, { knowledge: lacking });
    expect(missing.map(({ text }) => text)).toContain("Hawaii is in United States.");
  });
});

test.each([
  ["No dog barked.", "No poodle barked loudly."],
  ["Every animal slept on a bed.", "Every hungry cat slept."],
  ["Few people own a dog.", "Few young people own a poodle."],
  ["A man left without a hat.", "A man left without a red hat."],
  ["No man left without a hammer.", "No man left without a tool."],
  ["Most students waltzed.", "Most students danced."],
  ["At most five birds sang.", "At most six sparrows sang."],
  ["No man is running.", "No man is running in the park."],
  ["John believes that a poodle barked.", "John believes that a dog barked."],
])("%s entails %s, and not the other way", async (strong, weak) => {
  expect([await verdictOn(`${strong} => ${weak}`), await verdictOn(`${weak} => ${strong}`)]).toEqual([
    "entailment",
    "neutral",
  ]);
});

test.each([
  [
    "Every farmer who owns a donkey feeds it. | Pedro is a farmer. | He owns a donkey. => Pedro feeds a donkey.",
    "entailment",
  ],
  ["Most Italian tenors sang. => Most tenors sang.", "neutral"],
  ["Most actors wear glasses. => Most actors do not wear glasses.", "contradiction"],
  ["Most actors sing. | Most actors dance. => Most actors sing and dance.", "neutral"],
  ["Jerry must swallow. => Jerry can swallow.", "entailment"],
  ["Every dog barked. => No dog barked.", "contradiction"],
  ["Exactly two lawyers signed. => Six lawyers signed.", "contradiction"],
  ["Everyone loves Mary. => John loves Mary.", "entailment"],
  ["John is taller than Bill. | Bill is taller than Sam. => Sam is shorter than John.", "entailment"],
  ["Smith left before Jones left. => Jones left before Smith left.", "neutral"],
  ["Smith owned a farm from 1988 to 1992. => Smith owned a farm in 1990.", "entailment"],
  ["John said that Mary left. => Mary left.", "neutral"],
  ["John spoke to Mary. | So did Bill. => Bill spoke to Mary.", "entailment"],
  ["John spoke to Mary. | Bill didn't. => Bill spoke to Mary.", "contradiction"],
  ["John went to Paris by car, and Bill by train. => Bill went to Paris by train.", "entailment"],
  ["A dog chased a cat. => A cat chased a dog.", "neutral"],
  ["A black and white dog is running. => A dog is running.", "entailment"],
  ["A man in a hat is singing. => A man is wearing a hat.", "entailment"],
  ["Dogs bark. | Fido is a dog. => Fido barks.", "entailment, likely"],
  ["A man is dancing. => A man is not dancing.", "contradiction, likely"],
  ["Some dogs are barking. => Some dogs are not barking.", "neutral"],
  ["John sleeps. | John does not sleep. => Mary sings.", "neutral, inconsistent"],
])("%s", async (pair, expected) => {
  expect(await verdictOn(pair)).toBe(expected);
});

test("one scene can be stated, or denied", async () => {
  const pair = "A man is dancing. => A man is not dancing.";
  expect([await verdictOn(pair, { scene: true }), await verdictOn(pair, { scene: false })]).toEqual([
    "contradiction",
    "neutral",
  ]);
});

test("a failed proof has a countermodel, and the fact that it names completes it", async () => {
  const { countermodel, forms, missing } = await entailer.entail("A wug is running.", "A dog is running.");
  const model = createModel(countermodel ?? {});
  expect([...forms.premises, forms.hypothesis].map((form) => checkFormula(form, model).value)).toEqual([true, false]);
  expect(missing[0].text).toBe("Every wug is a dog.");
  expect(
    await verdictOn("A wug is running. => A dog is running.", { knowledge: createKnowledge([missing[0].text]) }),
  ).toBe("entailment");
});

test("similarity makes a verdict likely, but does not overrule WordNet", async () => {
  const similarity: Similarity = async (_, others) => others.map(() => 0.9);
  expect(await verdictOn("Coffee diminishes a risk. => Coffee lessens a likelihood.", { similarity })).toBe(
    "entailment, likely",
  );
  expect(await verdictOn("A cat is running. => A dog is running.", { similarity })).toBe("neutral");
  expect(await verdictOn("An animal is running. => A dog is running.", { similarity })).toBe("neutral");
});

test("a tolerance lists the words that it takes on trust, and does not stretch to names", async () => {
  const text = "Rosneft bought the small company in Moscow.";
  const { status, assumed } = await entailer.entail(text, "Rosneft quickly bought a company in Moscow.", {
    tolerance: 0.35,
  });
  expect([status, assumed]).toEqual(["likely", ["quickly"]]);
  expect(await verdictOn(`${text} => Gazprom bought a company in Moscow.`, { tolerance: 0.35 })).toBe("neutral");
});

test("a prover that runs out of time gives unknown", async () => {
  const prover: Prover = { name: "slow", prove: async () => ({ status: "unknown", cause: "timeout" }) };
  const slow = await loadEntailer({ prover });
  expect(await slow.entail("A dog ran.", "A dog ran.")).toMatchObject({ label: "neutral", status: "unknown" });
});

describe("knowledge", () => {
  const folder = mkdtempSync(join(tmpdir(), "facts-"));
  afterAll(() => rmSync(folder, { recursive: true }));

  test("the right facts are found among thousands", async () => {
    const towns = Array.from({ length: 5000 }, (_, i) => `Town${i} is in ${i % 2 ? "France" : "Spain"}.`);
    const knowledge = createKnowledge([...towns, "Montmartre is in Paris.", "Paris is in France."], { limit: 8 });
    expect(await verdictOn("Mary lives in Montmartre. => Mary lives in France.", { knowledge })).toBe("entailment");
  });

  test("a name that no dictionary has may open a fact", async () => {
    const knowledge = createKnowledge(["Zanmezfeno is in Yedtiknibo."]);
    expect(await verdictOn("Mary lives in Zanmezfeno. => Mary lives in Yedtiknibo.", { knowledge })).toBe("entailment");
  });

  test("triples are facts too", async () => {
    writeFileSync(
      join(folder, "places.tsv"),
      "subject\tpredicate\tobject\nparis\tlocated_in\tfrance\nitaly\tcapital\trome\n",
    );
    const knowledge = await readKnowledge([join(folder, "places.tsv"), example("rivers.nt")]);
    for (const pair of [
      "Mary lives in Paris. => Mary lives in France.",
      "Mary saw Rome. => Mary saw a capital of Italy.",
      "Mary saw the Danube. => Mary saw a river that flows through Austria.",
    ]) {
      expect(await verdictOn(pair, { knowledge }), pair).toBe("entailment");
    }
  });

  test("a fault has its line", () => {
    expect(() => parseFacts("# a\nall x.dog_n(x) -> pet_n(x)", "my.facts")).toThrow(
      /my.facts, line 2: No quantifier binds x/,
    );
    expect(() => parseFacts("dog_n(fido", "my.facts")).toThrow(/my.facts, line 1/);
  });
});

test("bad input is refused", async () => {
  await expect(entailer.entail(["A dog ran.", " ? "], "A dog ran.")).rejects.toThrow("Premise 2 has no words.");
  await expect(entailer.entail("dog ".repeat(6000), "A dog ran.")).rejects.toThrow(/at most 200 premises/);
});
