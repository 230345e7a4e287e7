import { printTerm } from "@denotate/logic";
import { expect, test } from "vitest";
import { expectToResume } from "../../learning/test/interrupted.js";
import { frameOf } from "../src/grammar/categories.js";
import { accessibleFrom, conditionsIn, drsToTerm, parseDrs, printDrs } from "../src/index.js";
import { quantise, readModel } from "../src/tagger/model.js";
import { VECTOR_SIZE } from "../src/tagger/shape.js";
import { Supertagger } from "../src/tagger/tagger.js";
import { Dictionary, entryLine } from "../src/text/dictionary.js";
import { splitSentences } from "../src/text/tokens.js";
import { modelFiles, trainTagger } from "../src/train.js";

test("sentences end at stops, but not after titles, initials or inside numbers", () => {
  const text = `Mr. J. Smith didn’t pay $1,200.50. "He can't," said the U.S. judge. Is it Ann's?`;
  expect(splitSentences(text).map((tokens) => tokens.map((token) => token.text).join(" "))).toEqual([
    "Mr. J. Smith did n't pay $ 1,200.50 .",
    `" He ca n't , " said the U.S. judge .`,
    "Is it Ann 's ?",
  ]);
});

test("a rule drawn with one mark is one token", () => {
  const rule = "_".repeat(50_000);
  expect(splitSentences(`Notes ${rule} end`)[0].map((token) => token.text)).toEqual(["Notes", rule, "end"]);
});

test("a frame drops what changes no meaning", () => {
  const labels = [
    String.raw`((s:dcl\np)/pp)/np`,
    "np/(n/pp)",
    "pp/np",
    "pp/np@n",
    String.raw`((s:dcl\np)\(s:dcl\np))/np`,
    "(n/n)/(n/n)",
    ".",
  ];
  expect(labels.map(frameOf)).toEqual(["VP[dcl]/NP", "NP/N", "ADV/NP", "(N\\N)/NP", "ADV/NP", "N/N", "-"]);
});

test("lemmas are checked against the dictionary", () => {
  const verb = { noun: 0, verb: 35, adjective: false, adverb: false, usual: "v" };
  const dictionary = new Dictionary(["add", "hop", "hope", "roll", "try"].map((word) => entryLine(word, verb)));
  const forms = ["hoping", "hopping", "added", "rolled", "tries", "wore"];
  expect(forms.map((form) => dictionary.lemma(form, "VBD"))).toEqual(["hope", "hop", "add", "roll", "try", "wear"]);
});

test("a DRS is read in NLTK's notation, drawn, and translated", () => {
  const drs = parseDrs("([x],[man(x)]) + ([x],[dog(x), -([y],[owns(y,x)])])");
  expect(printDrs(drs, { style: "line" })).toBe("[x x1 | man(x), dog(x1), ¬ [y | owns(y, x1)]]");
  expect(printTerm(drsToTerm(drs))).toBe("exists x y.(man(x) & dog(y) & -exists z.owns(z,y))");
  expect(printDrs(parseDrs("([x],[man(x)])"))).toBe("┌────────┐\n│ x      │\n├────────┤\n│ man(x) │\n└────────┘");
  expect(() => parseDrs("([x],[man(x)")).toThrow(/Expected a name/);
  expect(() => parseDrs("-".repeat(100_000))).toThrow(/nest at most/);
});

test("an antecedent reaches its consequent, but one alternative does not reach the next", () => {
  const drs = parseDrs("([z],[([x],[]) -> ([],[PRO(a)]), ([y],[]) | ([],[PRO(b)])])");
  const pronouns = conditionsIn(drs).filter(({ kind }) => kind === "predicate");
  expect(pronouns.map((one) => accessibleFrom(drs, one)?.map(({ name }) => name))).toEqual([["z", "x"], ["z"]]);
});

test("the plain loops run what the graph learned, from partial labels too", async () => {
  // Only the first word, four places back, tells what "fish" is.
  const sentence = (first: string, last: object) => [
    { text: first },
    ...["so", "so", "so", "so"].map((text) => ({ text })),
    { text: "fish", ...last },
  ];
  const pair = [sentence("the", { category: "n" }), sentence("they", { like: [String.raw`s:dcl\np`] })];
  const sentences = Array.from({ length: 50 }, () => pair).flat();
  const data = {
    sentences,
    words: ["fish"],
    vectors: quantise(new Float32Array(VECTOR_SIZE).fill(0.5)),
    dictionary: [],
    senses: [],
  };
  const files = await modelFiles(await trainTagger(data, { epochs: 30, threads: 1 }));
  const tagger = new Supertagger(await readModel(async (name) => files.find((file) => file.name === name) ?? files[0]));
  expect(pair.map((words) => tagger.supertags(words.map(({ text }) => text)).at(-1))).toEqual([
    "n",
    String.raw`s:dcl\np`,
  ]);
}, 60_000);

test("training resumes from every epoch, though each draws its own sentences", async () => {
  const sentences = ["cats", "dogs", "owls"].map((text) => Array(3).fill({ text, category: "n" }));
  sentences[1] = Array(3).fill({ text: "they", category: "np" });
  const trained = async (resume) => {
    let drawn = 0;
    const data = {
      ...{
        sentences,
        words: [],
        vectors: quantise(new Float32Array(VECTOR_SIZE).fill(0.5)),
        dictionary: [],
        senses: [],
      },
      epoch: () => [sentences[drawn++]],
    };
    return (await modelFiles(await trainTagger(data, { ...resume, epochs: 2, threads: 1 }))).at(-1);
  };
  expect(await expectToResume(trained)).toBe(2);
});
