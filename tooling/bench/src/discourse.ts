// How long open English takes to read, from one short sentence to a long text.
import { loadReader } from "@denotate/discourse/node";
import { medianMs } from "./timing.js";

const CAPTION = "A man in a blue coat is riding a horse.";
const NEWS =
  "Four regional carriers, including two that were sold last year to a group of foreign investors, said on Tuesday " +
  "that they would not raise fares before the summer, although the minister who approved the sale had warned in a " +
  "letter to parliament that rising fuel prices could force them to close several routes between the capital and the islands.";
const STORY = "A farmer owns a donkey. He feeds it every day. His wife does not like the donkey. ";

const started = performance.now();
const reader = await loadReader();
reader.read(CAPTION);
console.log(`load and first sentence: ${(performance.now() - started).toFixed(0)} ms`);

// Parses are remembered by their tokens' places, so each run moves the text along.
let shift = 0;
const cases: [string, string, number][] = [
  ["10 words", CAPTION, 101],
  ["58 words", NEWS, 21],
  ["30 sentences", STORY.repeat(10), 5],
  ["300 sentences", STORY.repeat(100), 1],
];
for (const [name, text, runs] of cases) {
  const ms = await medianMs(() => reader.read(" ".repeat(++shift) + text)[0].drs, runs);
  console.log(`${name}: ${ms.toFixed(1)} ms`);
}
