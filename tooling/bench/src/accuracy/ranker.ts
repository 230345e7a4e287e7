// Cross-validates the table model's ranker over the tables that its network did not learn from.
//   npm run source -- tooling/bench/src/accuracy/ranker.ts MODEL_FOLDER [--refit]
// With --refit it also fits the folder's ranker again, as is due after a change to the grammar.
import { parseArgs } from "node:util";
import { DEFAULT_THRESHOLDS } from "@denotate/core";
import { fitRanker, rankFeatures } from "@denotate/learning";
import { tableParser } from "@denotate/neural-parser";
import { loadTableModel, saveModel } from "@denotate/neural-parser/node";
import { hearAll, rankerExample } from "../../../../packages/tasks/src/table-model/hearings.js";
import { lotOf, splitTableExamples, withAnswers } from "../../../../packages/tasks/src/table-model/held-out.js";

const FOLDS = 3;

const { positionals, values } = parseArgs({ allowPositionals: true, options: { refit: { type: "boolean" } } });
const model = await loadTableModel(positionals[0]);
const parser = await tableParser(model);
const heldOut = withAnswers((await splitTableExamples()).heldOut);
const trials = await hearAll(heldOut, parser);
await parser.release();

const cases = trials["lexicon+neural"].map((trial) => ({
  ...rankerExample(trial),
  example: trial.example,
  fold: Math.floor(lotOf(`fold ${trial.example.group}`) * FOLDS),
}));
const rankers = Array.from({ length: FOLDS }, (_, left) => fitRanker(cases.filter(({ fold }) => fold !== left)));
const outcomes = cases.map(({ example, features, acceptable, fold }) => {
  const { shares, confidence } = rankFeatures(rankers[fold], features);
  return {
    example,
    isReachable: acceptable.includes(true),
    isRight: acceptable[shares.indexOf(Math.max(...shares))],
    isTrusted: confidence >= DEFAULT_THRESHOLDS.minConfidence,
  };
});

const setOf = ({ source, group }: (typeof heldOut)[number]): string =>
  /owners|survey|shop/.exec(source === "labelled" ? group : "")?.[0] ?? source;
const percent = (part: readonly unknown[], whole: readonly unknown[]): string =>
  ((100 * part.length) / whole.length).toFixed(1);

console.log("| set | answerable | among the rivals | first after ranking | right and trusted | wrong among trusted |");
for (const set of new Set(heldOut.map(setOf))) {
  const answerable = heldOut.filter((example) => setOf(example) === set && !example.decline);
  const own = outcomes.filter(({ example }) => setOf(example) === set);
  const [right, trusted] = [own.filter(({ isRight }) => isRight), own.filter(({ isTrusted }) => isTrusted)];
  const cells = [
    set,
    answerable.length,
    percent(
      own.filter(({ isReachable }) => isReachable),
      answerable,
    ),
    percent(right, answerable),
    percent(
      right.filter(({ isTrusted }) => isTrusted),
      answerable,
    ),
    percent(
      trusted.filter(({ isRight }) => !isRight),
      trusted,
    ),
  ];
  console.log(`| ${cells.join(" | ")} |`);
}

if (values.refit) {
  const fitted = Object.entries(trials).map(([parsers, heard]) => [parsers, fitRanker(heard.map(rankerExample))]);
  await saveModel({ ...model, ranker: Object.fromEntries(fitted) }, positionals[0]);
}
