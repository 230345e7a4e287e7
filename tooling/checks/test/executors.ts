import { join } from "node:path";
import { prove, tableauProver } from "@denotate/inference";
import { INSTRUCTION_SEED } from "@denotate/lexicon-parser/instructions";
import { constant, createSignature } from "@denotate/logic";
import { SHAPES_LEXICON } from "@denotate/module-networks/domains";
import { copyToDatabase } from "@denotate/sql/node";
import { tableFromRecords } from "@denotate/tables";
import { TENSOR_SIGNATURE, tensorExecutor, truthSpace } from "@denotate/vectors";
import { createModel, modelSource, tableSource } from "@denotate/worlds";
import { createMap, mapSource } from "@denotate/worlds/maps";
import { openPicture } from "denotate/pictures";
import { ROOT } from "../src/workspace.js";

// Each executor with a small world, a lexicon for it, and two questions whose answers differ: [sentence, form, rows].

const shops = tableSource([
  tableFromRecords("shops", [
    { city: "Pune", profit: 10, staff: 3 },
    { city: "Goa", profit: 25, staff: 4 },
  ]),
]);
const aboutShops = {
  lexicon: String.raw`lexicon 1
category S, N
root S
total := S/N : \f.sum(shops,f)
profit := N : profit
staff := N : staff`,
  questions: [
    ["total profit", "sum(shops,profit)", [[35]]],
    ["total staff", "sum(shops,staff)", [[7]]],
  ],
};

// It says that Pat sleeps twice over: in plain words, and in the discourse reader's events.
const people = createModel({
  individuals: ["pat", "lou", "nap"],
  relations: { sleeps: ["pat"], sleep_v: ["nap"], subject: [["nap", "pat"]] },
});
const aboutPeople = (verb = "sleeps", pat = "pat", lou = "lou") => {
  return {
    lexicon: `lexicon 1\ncategory S, NP\nroot S\ndoes := S/S : \\p.p\nsleep := S\\NP : ${verb}\npat := NP : ${pat}\nlou := NP : ${lou}`,
    questions: [
      ["Does Pat sleep?", `${verb}(${pat})`, [[true]]],
      ["Does Lou sleep?", `${verb}(${lou})`, [[false]]],
    ],
  };
};

/** A prover is no `Executor`: a form is its goal. */
const proving = {
  name: "prover",
  cost: "cheap",
  supports: () => true,
  execute: (forms, premises) =>
    Promise.all(
      forms.map(async (goal) => ({
        ok: true,
        denotation: (await prove({ premises, goal }, { prover: tableauProver() })).status === "proved",
      })),
    ),
  view: (proved) => ({ columns: ["proved"], rows: [[proved]], key: String(proved) }),
};

// A learner needs a list of constants, and the tensors' own signature is endless.
const words = ["sleeps_iv", "pat_n", "lou_n"].map((name) => TENSOR_SIGNATURE.get(name));
const linear = {
  signature: createSignature(words),
  lookup: async (texts) =>
    texts.flatMap((text, phrase) =>
      words
        .filter(({ phrases }) => phrases.includes(text.toLowerCase()))
        .map(({ name }) => ({ phrase, term: constant(name), label: text, match: "whole" })),
    ),
};

const picture = await openPicture(join(ROOT, "examples/shapes.png"), { model: "shapes" });

/** By their headings in the published table. */
export const EXECUTORS = {
  "memory: tables": { source: shops, ...aboutShops },
  SQL: { source: await copyToDatabase(shops, "sqlite"), ...aboutShops },
  "memory: models": { source: modelSource(people), ...aboutPeople() },
  prover: {
    source: {
      world: modelSource(people).world,
      situation: ["sleeps(pat)", "sleep_v(nap)", "subject(nap,pat)"],
      executor: proving,
    },
    ...aboutPeople(),
  },
  "module networks": {
    source: { world: picture.world, situation: picture.situation, executor: picture.executor },
    lexicon: SHAPES_LEXICON,
    questions: [
      ["how many circles are there", "count(circle)", [[3]]],
      ["how many squares are there", "count(square)", [[2]]],
    ],
  },
  tensors: {
    source: {
      world: linear,
      situation: await truthSpace(people),
      executor: tensorExecutor(),
    },
    ...aboutPeople("sleeps_iv", "pat_n", "lou_n"),
  },
  map: {
    source: mapSource(createMap({ places: [{ x: 0, y: 0 }], passages: [] }), { x: 0, y: 0, heading: 0 }),
    lexicon: String.raw`lexicon 1
category S, D
root S
turn := S/D : \d a.(turn(a) & dir(a,d))
left := D : left
right := D : right`,
    seed: INSTRUCTION_SEED,
    questions: [
      ["turn left", String.raw`\a.(turn(a) & dir(a,left))`, [["left", 0, 0, 270]]],
      ["turn right", String.raw`\a.(turn(a) & dir(a,right))`, [["right", 0, 0, 90]]],
    ],
  },
};
