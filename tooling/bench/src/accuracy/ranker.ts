// Cross-validates the table model's ranker over the tables that its network did not learn from.
//   npm run source -- tooling/bench/src/accuracy/ranker.ts MODEL_FOLDER
import { DEFAULT_THRESHOLDS } from "@denotate/core";
import { percent } from "@denotate/datasets/internal";
import { fitRanker, rankFeatures } from "@denotate/learning";
import { tableParser } from "@denotate/neural-parser";
import { loadTableModel } from "@denotate/neural-parser/node";
import { hearAll, rankerExample } from "../../../../packages/tasks/src/table-model/hearings.js";
import { lotOf, splitTableExamples, withAnswers } from "../../../../packages/tasks/src/table-model/held-out.js";

const FOLDS = 3;

const parser = await tableParser(await loadTableModel(process.argv[2]));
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
const share = (part: readonly unknown[], whole: readonly unknown[]): number => percent(part.length, whole.length);

console.log("| set | answerable | among the rivals | first after ranking | right and trusted | wrong among trusted |");
for (const set of new Set(heldOut.map(setOf))) {
  const answerable = heldOut.filter((example) => setOf(example) === set && !example.decline);
  const own = outcomes.filter(({ example }) => setOf(example) === set);
  const [right, trusted] = [own.filter(({ isRight }) => isRight), own.filter(({ isTrusted }) => isTrusted)];
  const cells = [
    set,
    answerable.length,
    share(
      own.filter(({ isReachable }) => isReachable),
      answerable,
    ),
    share(right, answerable),
    share(
      right.filter(({ isTrusted }) => isTrusted),
      answerable,
    ),
    share(
      trusted.filter(({ isRight }) => !isRight),
      trusted,
    ),
  ];
  console.log(`| ${cells.join(" | ")} |`);
}
