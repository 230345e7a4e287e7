// Times one picture and question through each shipped module network: npx tsx tooling/bench/src/pictures.ts
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { dataFolder, hasData, loadClevr, loadShapes, readCnlvrPictures } from "@denotate/datasets";
import { clevrPositions } from "@denotate/module-networks/domains";
import { decodePicture, loadPictureReader, type Shown } from "denotate/pictures";
import { median } from "./timing.js";

interface Case {
  readonly question: string;
  /** From the file's bytes, where there is a file. */
  show(): Promise<Shown>;
}

const CASES = 100;

/** An even sample, so that no picture or question comes twice in a row. */
function sample<Item>(items: readonly Item[]): Item[] {
  return items.filter((_, i) => i % Math.ceil(items.length / CASES) === 0);
}

function fromFile(question: string, path: string, positions?: Shown["positions"]): Case {
  const bytes = readFileSync(path);
  return { question, show: async () => ({ picture: await decodePicture(bytes), positions }) };
}

/** The first half of the cases warms up, so no timed picture has been seen before. */
async function time(label: string, model: string, cases: readonly Case[]): Promise<void> {
  const reader = await loadPictureReader(model);
  const laps: number[][] = [];
  for (const { question, show } of cases) {
    const start = performance.now();
    const shown = await show();
    const decoded = performance.now();
    const picture = await reader.open(shown);
    const seen = performance.now();
    await picture.ask(question);
    const end = performance.now();
    laps.push([decoded - start, seen - decoded, end - seen, end - decoded, end - start]);
  }
  const warm = laps.slice(laps.length / 2);
  const parts = ["decode", "perceive", "ask", "from pixels", "from the file"].map(
    (part, i) => `${part} ${median(warm.map((lap) => lap[i])).toFixed(1)}`,
  );
  console.log(`${label}, median ms: ${parts.join(", ")}`);
}

const example = (question: string, name: string): Case[] => new Array(40).fill(fromFile(question, `examples/${name}`));
await time("examples/shapes.png", "shapes", example("Is a red shape above a circle?", "shapes.png"));
await time("examples/boxes.png", "cnlvr", example("There is a box with exactly two blue items", "boxes.png"));

if (hasData("shapes")) {
  const cases = sample(loadShapes("train")).map(({ question, picture }) => ({
    question,
    show: async () => ({ picture }),
  }));
  await time("SHAPES", "shapes", cases);
}
if (hasData("cnlvr")) {
  const examples = sample(readCnlvrPictures(join(dataFolder("cnlvr"), "dev", "dev.json")));
  await time(
    "CNLVR",
    "cnlvr",
    examples.map(({ sentence, picture }) => fromFile(sentence, picture)),
  );
}
if (hasData("clevr")) {
  const examples = sample(loadClevr("train").filter(({ render }) => render !== undefined));
  await time(
    "CLEVR",
    "clevr",
    examples.map(({ question, render, scene }) => fromFile(question, render as string, clevrPositions(scene))),
  );
}
