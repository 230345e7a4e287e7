import {
  type EverydayOutcome,
  type EverydaySplit,
  judgeEveryday,
  loadEveryday,
  readEveryday,
  scoreEveryday,
} from "@denotate/datasets";
import { answerDetails, tableAsker } from "./ask-tables.js";
import type { Task } from "./task.js";
import { trainTables } from "./train-tables.js";

export const everyday: Task<EverydaySplit> = {
  splits: ["test", "dev", "all"],
  train: trainTables,
  async evaluate(options, record) {
    const ask = await tableAsker(options);
    const outcomes: EverydayOutcome[] = [];
    for (const item of options.file === undefined ? loadEveryday(options.split) : readEveryday(options.file)) {
      const { id, question, table, kind, rows: gold = null } = item;
      const answer = await ask(table, question);
      const outcome = judgeEveryday(item, answer.status === "answered", answer.rows);
      outcomes.push(outcome);
      record({ id, question, table, kind, gold, answer: answer.rows, right: outcome.right, ...answerDetails(answer) });
    }
    return { ...scoreEveryday(outcomes) };
  },
};
