import { createListener, type Implicature, proofSemantics, referenceGame } from "@denotate/pragmatics";
import { sceneSource } from "@denotate/worlds/scenes";
import type { Case, Command, Rows, Task, Workload } from "../harness/case.js";
import { type Dice, times } from "../harness/dice.js";
import { readText } from "./asking.js";
import { PEOPLE, sentenceOf, THINGS, VERBS } from "./inputs/sentences.js";
import { loadEntailer } from "./platform.js";

/** Each "some" implies "not all". */
function scalarText(sentences: number, { below, pick }: Dice): Task {
  const first = below(PEOPLE.length);
  const said = times(
    sentences,
    (at) => `the ${PEOPLE[(first + at) % PEOPLE.length]} ${pick(VERBS)} some of the ${pick(THINGS)}s`,
  );
  return { text: said.map(sentenceOf).join(" "), expected: [[sentences]] };
}

const notAll = ({ implicatures }: { implicatures: readonly Implicature[] }): Rows => [
  [implicatures.filter(({ unsaid }) => unsaid === "all").length],
];
const command: Command<{ implicatures: Implicature[] }> = { one: (_, text) => ["implicate", text], rows: notAll };

/** The first item is the only yellow one. */
function crowd(objects: number, { below, pick }: Dice): Workload {
  const boxCount = Math.ceil(objects / 50);
  const boxes = times(boxCount, (box) =>
    times(Math.floor(objects / boxCount), (at) => ({
      color: box + at === 0 ? "yellow" : pick(["blue", "black"]),
      shape: pick(["circle", "square", "triangle"]),
      size: pick(["small", "medium"]),
      x: below(80),
      y: below(80),
    })),
  );
  return {
    files: { "scene.json": JSON.stringify({ boxes }) },
    round: () => [{ text: "the yellow one", expected: [["item1_1"]] }],
  };
}

export const cases: readonly Case[] = [
  {
    feature: "pragmatics",
    grows: "scalar sentences",
    sizes: [1, 3, 10],
    workload: (size, dice) => ({ round: () => [scalarText(size, dice)] }),
    async library() {
      const listener = createListener(proofSemantics(await loadEntailer()));
      return async ({ text }) => notAll({ implicatures: await listener.implicatures(text) });
    },
    command,
    browser: true,
  },
  {
    feature: "pragmatics",
    grows: "objects in a reference game",
    sizes: [5, 50, 500],
    fromFiles: true,
    workload: crowd,
    async library([file]) {
      const game = await referenceGame(sceneSource(JSON.parse(await readText(file))), { among: "item" });
      return async ({ text }) => [[(await game.listen(text))[0].object]];
    },
    browser: true,
  },
];
