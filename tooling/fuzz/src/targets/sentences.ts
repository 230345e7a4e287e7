import { paraphraseParser, startingModel } from "@denotate/paraphrase-parser";
import { createListener, proofSemantics, readRequest } from "@denotate/pragmatics";
import { embedder } from "@denotate/vectors";
import { parseMap } from "@denotate/worlds/maps";
import { type Asker, lexiconParser } from "denotate";
import { openPicture } from "denotate/pictures";
import { entailer, follower, learnedCampus, openExample, reader, sales, vectors } from "../fixtures.js";
import { unlessRefused } from "../judge.js";
import type { Reader, Target } from "../target.js";
import { example, joined, nonsense, repositoryPath } from "../texts.js";

/** The extremes of English are its recursive phrases. Each is a start, and what can follow it again and again. */
function chains(...pairs: readonly (readonly [start: string, link: string])[]): Target["extremes"] {
  return (n) => [joined(n, nonsense), ...pairs.map(([start, link]) => start + ` ${link}`.repeat(n))];
}

/** An answer's parts are computed when they are first read. */
function asking(opening: () => Promise<Pick<Asker, "ask">>): () => Promise<Reader> {
  return async () => {
    const asker = await opening();
    return async (question) => JSON.stringify(await asker.ask(question));
  };
}

const QUESTIONS = {
  samples: [
    "Which region had the highest revenue in 2024?",
    "top 3 products by average unit price between 1 March 2023 and last month",
    'how many orders over $1.5k in Leeds or Bath were not returned by "Ravi Menon"',
    "what percentage of total quantity per city is furniture in Q2, sorted descending",
  ],
  extremes: chains(
    ["orders in Leeds", "or Bath"],
    ["total revenue", "by city"],
    ["orders", "over 5"],
    ["the", "highest"],
  ),
};

const PEOPLE = {
  samples: [
    "Which student that Carmen advises is taller than 170 cm?",
    "Does every professor advise a student born before 2000?",
  ],
  extremes: chains(["a student", "that advises a student"], ["every student", "and every professor"]),
};

const TEXTS = {
  mostTokens: 100,
  samples: [
    "Every farmer who owns a donkey beats it. He doesn't like Mary's 3 dogs.",
    "If some students passed on 5 May 2020, then most of them said that they were not very happy.",
    "Tom is taller than Ann, and Bo is too.",
  ],
  extremes: chains(["A man sees a dog", "with a man"], ["Ann", "and Bo"], ["It is", "not"]),
};

export const SENTENCES: Record<string, Target> = {
  grammar: { ...QUESTIONS, open: asking(sales) },
  joins: {
    samples: ["which customers have no orders", "total quantity by customer city for products over 10"],
    extremes: chains(["customers", "of orders of products"]),
    open: asking(() =>
      openExample(["shop/customers.csv", "shop/orders.csv", "shop/products.csv"], { parsers: [lexiconParser()] }),
    ),
    quick: 100,
  },
  database: {
    samples: ["total of orders by customer city over 100", "which products were never ordered in 2024"],
    extremes: chains(["customers", "of orders"], ["orders", "over 5"]),
    open: asking(() => openExample("shop.sqlite", { parsers: [lexiconParser()] })),
    quick: 40,
  },
  paraphrase: {
    ...PEOPLE,
    open: asking(() => openExample("campus.tsv", { parsers: [paraphraseParser(startingModel())] })),
    quick: 20,
  },
  "learned-lexicon": { ...PEOPLE, open: asking(learnedCampus), quick: 40 },
  engine: { ...QUESTIONS, open: asking(() => openExample("sales.csv")), quick: 30 },
  conversation: {
    samples: [
      "total revenue\nnow only 2023\nby city\nwhat about Leeds?\ntop 3 of those",
      "Brizzle means Bristol\ndefine big as (quantity + 1) * unit price over 500\nbig orders in Brizzle\nforget big\nmy terms",
      "average cost\n1\nno, I meant the highest revenue\nstart over",
    ],
    extremes: (n) => [`orders${"\nonly over 5".repeat(Math.min(n, 60))}`, `define big as ${"(".repeat(n)}quantity`],
    open: () => async (text) => {
      const chat = (await sales()).conversation();
      for (const line of text.split("\n", 64)) await unlessRefused(async () => JSON.stringify(await chat.say(line)));
    },
    quick: 60,
  },
  "knowledge-base": {
    ...PEOPLE,
    open: asking(() => openExample("campus.tsv")),
    quick: 100,
  },
  domain: {
    samples: ["what does Old Mill charge", "the longest hike in the Fells that allows dogs and is under 10 km"],
    extremes: chains(["trails", "over 5 km"]),
    open: asking(() => openExample("trails/trails.domain.yaml")),
    quick: 20,
  },
  "scene-sentences": {
    samples: [
      "There is a box with at least 2 blue circles touching the wall",
      "Each tower has exactly one black block",
    ],
    extremes: chains(["There is a circle", "above a square"]),
    open: asking(() => openExample("scene.json")),
    quick: 20,
  },
  pictures: {
    samples: ["There is a black triangle touching the wall", "Each box has at least 2 yellow items"],
    extremes: chains(["There is a circle", "above a square"]),
    open: asking(() => openPicture(repositoryPath("examples/boxes.png"), { model: "cnlvr" })),
    quick: 10,
  },
  instructions: {
    mostTokens: 300,
    samples: [
      "Go to the coffee machine.",
      "Turn left, walk 2 steps past the piano and then face the lamp. Stop at the end of the hall.",
    ],
    extremes: chains(["go", "to the piano"], ["Stop.", "Turn left."]),
    async open() {
      const [map, { follow }] = [parseMap(example("gallery.xml")), await follower()];
      return (text) => follow(map, text);
    },
    quick: 40,
  },
  discourse: {
    ...TEXTS,
    async open() {
      const discourse = await reader();
      return (text) => discourse.read(text).map(({ term }) => term);
    },
    quick: 40,
  },
  entailment: {
    ...TEXTS,
    placed: /premise|hypothesis/i,
    async open() {
      const judge = await entailer();
      return (text) => judge.entail(text, "Some farmer owns an animal.");
    },
    quick: 20,
  },
  pragmatics: {
    samples: ["Some of the students passed, but not all.", "Can you tell me whether Ann or Bo has 3 warm coats?"],
    extremes: chains(["Ann", "or some"]),
    async open() {
      const listener = createListener(proofSemantics(await entailer()));
      return async (text) => [readRequest(text), await unlessRefused(() => listener.implicatures(text))];
    },
    quick: 10,
  },
  "sentence-vectors": {
    ...TEXTS,
    async open() {
      const embed = embedder(await vectors());
      return (text) => unlessRefused(() => embed(text));
    },
    quick: 30,
  },
};
