import type { Cell } from "@denotate/core";
import { folderReader, saveFolder } from "@denotate/core/node";
import { OLYMPIC_KINDS, type OlympicQuestion, olympicQuestion, percent } from "@denotate/datasets/internal";
import { seededRandom } from "@denotate/learning/internal";
import { DenotateError } from "@denotate/logic";
import { enquirer, enquirerFiles, readEnquirer, trainEnquirer } from "@denotate/module-networks/enquirer";
import { tableFromRecords } from "@denotate/tables";
import { tableSource } from "@denotate/worlds";
import { tableAsker } from "./ask-tables.js";
import type { EvaluateOptions, Task } from "./task.js";
import { trainedOnce } from "./training/cache.js";
import { trainInto } from "./training/folders.js";
import type { TrainingReport, TrainOptions } from "./training/options.js";

const ROWS = 10;
/** Each split's seed and rows. Training draws from seeds of its own. */
const SPLITS = { test: [-1, ROWS], long: [-2, 10 * ROWS], dev: [-3, ROWS] } as const;
const QUESTIONS = 600;
const BATCH = 32;
/** An epoch is this many batches, each of new tables. */
const EPOCH = 1000;
const EPOCHS = 6;

function draw(count: number, rows: number, seed: number): OlympicQuestion[] {
  const random = seededRandom(seed);
  return Array.from({ length: count }, (_, at) =>
    olympicQuestion(OLYMPIC_KINDS[at % OLYMPIC_KINDS.length], rows, random),
  );
}

async function train({ out, epochs = EPOCHS, seed = 1, log }: TrainOptions): Promise<TrainingReport[]> {
  const [started, steps] = [performance.now(), epochs * EPOCH];
  // Among fewer rows a chance hit is likelier, and those are what learning starts from.
  const batchAt = (step: number): OlympicQuestion[] =>
    draw(BATCH, step < steps / 3 ? ROWS / 2 : ROWS, seed * steps + step);
  const onStep = (step: number, loss: number): void =>
    log?.(`Step ${step + 1} of ${steps}, loss ${loss.toFixed(2)}`, true);
  await trainInto({ out, log }, async (resume) => {
    const model = await trainEnquirer(batchAt, { ...resume, steps, seed, threads: 1, onStep });
    await saveFolder(out, await enquirerFiles(model));
  });
  return [
    {
      model: out,
      examples: steps * BATCH,
      coverage: 100,
      epochs,
      bestEpoch: epochs,
      seconds: (performance.now() - started) / 1000,
    },
  ];
}

/** Table attention by default. Naming a parser takes the symbolic route, which has never seen these tables or wordings. */
async function answererFor(
  options: EvaluateOptions,
): Promise<(question: OlympicQuestion) => Promise<readonly (readonly Cell[])[]>> {
  const { parser, parsers, model, training = {} } = options;
  if (parser !== undefined || parsers !== undefined) {
    const ask = await tableAsker(options);
    return async ({ question, table: { columns, rows } }) => {
      const records = rows.map((row) => Object.fromEntries(columns.map((name, at) => [name, row[at]])));
      return (await ask(tableSource([tableFromRecords("games", records)]), question, true)).rows;
    };
  }
  const name = `olympics-1-${training.epochs ?? EPOCHS}-${training.seed ?? 1}`;
  const folder = model ?? (await trainedOnce(name, training, (out) => train({ ...training, out })));
  const { answer } = await enquirer(await readEnquirer(folderReader(folder)), { threads: 1 });
  return async ({ question, table }) => (await answer(question, table)).rows;
}

export const olympics: Task<keyof typeof SPLITS> = {
  splits: ["test", "long", "dev"],
  train,
  async evaluate(options, record) {
    if (options.file !== undefined)
      throw new DenotateError("usage", "olympics generates its questions, and reads no file.");
    const [seed, length] = SPLITS[options.split];
    const answerOf = await answererFor(options);
    const rightByKind = new Map<string, number>(OLYMPIC_KINDS.map((kind) => [kind, 0]));
    const started = performance.now();
    for (const [id, item] of draw(QUESTIONS, length, seed).entries()) {
      const rows = await answerOf(item);
      // A parser may show which game it is beside the value.
      const right = rows.length === 1 && rows[0].length <= 2 && rows[0].includes(item.answer);
      rightByKind.set(item.kind, (rightByKind.get(item.kind) ?? 0) + Number(right));
      record({ id, question: item.question, answer: rows, gold: item.answer, right });
    }
    return {
      score: percent(
        [...rightByKind.values()].reduce((sum, right) => sum + right),
        QUESTIONS,
      ),
      ...Object.fromEntries(
        Array.from(rightByKind, ([kind, right]) => [kind, percent(right, QUESTIONS / OLYMPIC_KINDS.length)]),
      ),
      ms: (performance.now() - started) / QUESTIONS,
    };
  },
};
