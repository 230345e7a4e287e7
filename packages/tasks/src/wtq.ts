import { judgeWtq, loadWtq, readWtq, type WtqSplit, wtqItems } from "@denotate/datasets";
import { scoreTables } from "./score-tables.js";
import type { Task } from "./task.js";
import { trainTables } from "./train-tables.js";

export const wtq: Task<WtqSplit> = {
  splits: ["test", "dev", "train", "training"],
  train: trainTables,
  async evaluate(options, record) {
    return scoreTables(
      options.file === undefined ? loadWtq(options.split) : readWtq(options.file),
      (example, rows) => {
        // The columns after the first explain it: a country, and then its count.
        const answer = wtqItems(rows.map((row) => row.slice(0, 1)));
        return { gold: example.answers, answer, right: judgeWtq(example, answer) };
      },
      options,
      record,
    );
  },
};
