import { judgeWtq, loadWtq, readWtq, type WtqSplit } from "@denotate/datasets";
import { scoreTables } from "./score-tables.js";
import type { Task } from "./task.js";
import { trainTables } from "./train-tables.js";
import { answerItems, asWritten } from "./wtq-answers.js";

export const wtq: Task<WtqSplit> = {
  splits: ["test", "dev", "train", "training"],
  train: trainTables,
  async evaluate(options, record) {
    return scoreTables(
      options.file === undefined ? loadWtq(options.split) : readWtq(options.file),
      async (example, rows) => {
        const answer = await asWritten(answerItems(example.question, rows), example.table);
        return { gold: example.answers, answer, right: judgeWtq(example, answer) };
      },
      options,
      record,
    );
  },
};
