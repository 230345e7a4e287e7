import { type DataBenchSplit, dataBenchAnswer, judgeDataBench, loadDataBench, readDataBench } from "@denotate/datasets";
import { scoreTables } from "./score-tables.js";
import type { Task } from "./task.js";
import { trainTables } from "./train-tables.js";

export const databench: Task<DataBenchSplit> = {
  splits: ["all", "lite", "train", "test"],
  train: trainTables,
  async evaluate(options, record) {
    return scoreTables(
      await (options.file === undefined ? loadDataBench(options.split) : readDataBench(options.file)),
      (item, rows) => {
        const answer = dataBenchAnswer(rows);
        return { type: item.type, gold: item.answer, answer, right: judgeDataBench(item, answer) };
      },
      options,
      record,
    );
  },
};
