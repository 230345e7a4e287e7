import { paraphraseParser, startingModel } from "@denotate/paraphrase-parser";
import { embedder } from "@denotate/vectors";
import { parseMap } from "@denotate/worlds/maps";
import { type Asker, lexiconParser } from "denotate";
import { entailer, follower, learnedCampus, openExample, reader, sales, vectors } from "../fixtures.js";
import { unlessRefused } from "../judge.js";
import { example, nonsense } from "../texts.js";

/** Something that a long-lived process would ask again and again. */
export interface Subject {
  /** How many different inputs the long run gives it. */
  readonly count: number;
  open(): Promise<(index: number) => unknown>;
}

/** In a pattern, # is a new number, @ a new word, % a new date, and ~ starts a word to misspell. */
function written(patterns: readonly string[], index: number): string {
  const turn = Math.floor(index / patterns.length);
  const misspelt = (word: string): string => {
    const at = 1 + (turn % (word.length - 1));
    return word.slice(0, at) + String.fromCharCode(97 + (turn % 23)) + word.slice(at + (turn % 2));
  };
  return patterns[index % patterns.length]
    .replace(/~(\w+)/g, (_, word: string) => misspelt(word))
    .replaceAll("#", String(index))
    .replaceAll("@", nonsense(index))
    .replaceAll("%", new Date(turn * 86_400_000).toISOString().slice(0, 10));
}

function reading(
  count: number,
  patterns: readonly string[],
  opening: () => Promise<(text: string) => unknown>,
): Subject {
  const open: Subject["open"] = async () => {
    const read = await opening();
    return (index) => unlessRefused(() => read(written(patterns, index)));
  };
  return { count, open };
}

function asking(count: number, patterns: readonly string[], opening: () => Promise<Asker>): Subject {
  return reading(count, patterns, async () => {
    const asker = await opening();
    return async (question) => JSON.stringify(await asker.ask(question));
  });
}

const SALES = [
  "orders over #",
  "average @ in Leeds",
  "~revenue of order #",
  "how many orders on %",
  "~Furniture @",
  'product is "@"',
  "top # ~products",
  "@ by ~salesperson",
];
const SHOP = [
  "total quantity by customer ~country over #",
  "customers named @",
  "how many ~products have a price over #",
];
const CAMPUS = ["which student is taller than # cm", "who advises @", "how many ~professors were born before #"];
const TEXTS = ["A @ sees # dogs.", "Every ~farmer who owns a @ is happy."];
const grammarAlone = (): { parsers: ReturnType<typeof lexiconParser>[] } => ({ parsers: [lexiconParser()] });

export const SUBJECTS: Readonly<Record<string, Subject>> = {
  grammar: asking(100_000, SALES, sales),
  engine: asking(6000, SALES, () => openExample("sales.csv")),
  joins: asking(8000, SHOP, () =>
    openExample(["shop/customers.csv", "shop/orders.csv", "shop/products.csv"], grammarAlone()),
  ),
  database: asking(4000, SHOP, () => openExample("shop.sqlite", grammarAlone())),
  conversation: reading(
    8000,
    ["total revenue over #", "only before %", "by ~region", "what about @?", "average @"],
    async () => {
      const chat = (await sales()).conversation();
      return (line) => chat.say(line);
    },
  ),
  "knowledge-base": asking(8000, CAMPUS, () => openExample("campus.tsv")),
  paraphrase: asking(2000, CAMPUS, () => openExample("campus.tsv", { parsers: [paraphraseParser(startingModel())] })),
  "learned-lexicon": asking(8000, CAMPUS, learnedCampus),
  "scene-sentences": asking(2000, ["There are # blue ~circles", "A @ box has # items"], () =>
    openExample("scene.json"),
  ),
  instructions: reading(2000, ["walk # steps to the ~piano", "turn left at the @"], async () => {
    const [map, { follow }] = [parseMap(example("gallery.xml")), await follower()];
    return (text) => follow(map, text);
  }),
  discourse: reading(2000, TEXTS, async () => {
    const discourse = await reader();
    return (text) => discourse.read(text);
  }),
  entailment: reading(600, TEXTS, async () => {
    const judge = await entailer();
    return (text) => judge.entail(text, "Somebody sees an animal.");
  }),
  "sentence-vectors": reading(2000, TEXTS, async () => embedder(await vectors())),
};
