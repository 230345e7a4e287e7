import { constant, normalize, numberLiteral, parseTerm, printTerm, sameTerm } from "@denotate/logic";
import { createModel, modelSource, tableSource } from "@denotate/worlds";
import { describe, expect, test } from "vitest";
import { PhraseUsage } from "../src/abstraction/agreement.js";
import {
  abstractForm,
  augment,
  countWords,
  createAbstraction,
  deriveClusters,
  instantiateForm,
  instantiateSentence,
  slotValues,
  speller,
} from "../src/index.js";
import { abstractExamples, sentences, world } from "./cards.js";

const abstraction = createAbstraction(world);
const formOf = (source) => normalize(parseTerm(source, { signature: abstraction.world.signature }));
const read = async ([sentence, form]) => ({
  words: (await abstraction.abstract(sentence)).text.split(" "),
  form: formOf(form),
});

describe("abstraction", () => {
  test("clusters come from sorts and from the patterns of phrases", () => {
    const clusters = Object.fromEntries(deriveClusters(world.signature).map(({ name, members }) => [name, members]));
    expect(Object.keys(clusters)).toEqual(["name", "suit", "rank"]);
    expect(clusters.suit).toEqual(["heart", "spade", "club"]);
  });

  test("values, numbers and comparisons become slots, and a synonym its constant's name", async () => {
    const { text } = await abstraction.abstract("At most twenty-one Hearts are face down, or 2 spades.");
    expect(text).toBe("Compare1 Number1 Suit1 are hidden or Number2 Suit2");
  });

  test("an abstract form gives back the form that it came from", async () => {
    for (const { sentence, form } of sentences) {
      const abstract = await abstraction.abstract(sentence);
      expect(printTerm(abstractForm(form, abstract))).not.toMatch(/heart|spade|club|king|\b\d/);
      expect(sameTerm(instantiateForm(abstractForm(form, abstract), slotValues(abstract)), normalize(form))).toBe(true);
    }
  });

  test("a sentence takes other values", async () => {
    const values = new Map([
      ["Suit1", constant("club")],
      ["Number1", numberLiteral(4)],
    ]);
    const abstract = await abstraction.abstract("Two kings, and a heart!");
    expect(instantiateSentence(abstract, values, world.signature)).toBe("4 kings, and a club!");
  });

  test("a column's values are a cluster", async () => {
    const column = {
      kind: "text",
      header: "Region",
      dictionary: ["East", "West"],
      codes: Int32Array.of(0, 1),
    } as const;
    const table = createAbstraction(tableSource([{ name: "shops", rowCount: 2, columns: [column] }]).world);
    const [east, west] = await Promise.all(["shops in the East", "shops in the west"].map(table.abstract));
    const form = abstractForm(parseTerm('\\x.(region(x) = "East")'), east);
    expect(west.text).toBe(east.text);
    expect(printTerm(instantiateForm(form, slotValues(west)))).toBe('\\x.(region(x) = "West")');
  });

  test("a slot never has the name of a constant", async () => {
    const { world: own } = modelSource(createModel({ relations: { Number1: [["pat"]] } }));
    expect((await createAbstraction(own).abstract("seven")).text).toBe("NumberX1");
  });

  test("slips are put right, and logical or unknown words are left", async () => {
    const respell = speller(countWords(["all cards", "no cards"], world.signature));
    const { text, words } = await createAbstraction(world, { respell }).abstract("ll atleast 2 haert not jokers");
    expect(text).toBe("all Compare1 Number1 Suit1 not joker");
    expect(words[3].correction).toBe("heart");
  });
});

test("augmentation carries the change between two examples over to the others", async () => {
  const made = augment(await Promise.all(abstractExamples.map(read)), abstraction, { count: 200 });
  const forms = new Map(made.map(({ words, form }) => [words.join(" "), printTerm(form)]));
  expect(forms.get("there are Compare1 Number1 hidden Suit1 Rank1 card")).toBe(
    printTerm(formOf("Compare1(count(\\x.(hidden(x) & Suit1(x) & Rank1(x))), Number1)")),
  );
  for (const [sentence, form] of forms) expect(form.includes("hidden")).toBe(sentence.includes("hidden"));
});

test("a form is marked down for a slot that it drops, and for parts that related forms have or lack", async () => {
  const examples = await Promise.all(abstractExamples.map(read));
  const usage = PhraseUsage.fit(Array(30).fill(examples).flat(), abstraction.clusterOf);
  const stored = PhraseUsage.fromStored(usage.toStored(), abstraction.clusterOf);
  const expectations = stored.expectationsOf("there is a hidden Suit1 card".split(" "));
  const misfit = (body) => expectations.misfitOf(formOf(`exists x.(${body})`));
  expect(misfit("hidden(x) & Suit1(x)")).toEqual({ coverage: 0, lacking: 0, unasked: 0 });
  expect(misfit("hidden(x)").coverage).toBeGreaterThan(2);
  expect(misfit("Suit1(x)").lacking).toBeGreaterThan(2);
  expect(misfit("-hidden(x) & Suit1(x)").unasked).toBeGreaterThan(2);
});
