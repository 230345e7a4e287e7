import {
  judgeSpider,
  loadSpider,
  readSpider,
  type SpiderOutcome,
  type SpiderSplit,
  scoreSpider,
} from "@denotate/datasets";
import { answerDetails, tableAsker } from "./ask-tables.js";
import type { Task } from "./task.js";

export const spider: Task<SpiderSplit> = {
  splits: ["dev", "train"],
  async evaluate(options, record) {
    const ask = await tableAsker(options);
    const outcomes: SpiderOutcome[] = [];
    for (const item of await (options.file === undefined ? loadSpider(options.split) : readSpider(options.file))) {
      const { id, question, table, query, rows: gold } = item;
      const answer = await ask(table, question);
      // A declined question has no rows, which must not pass for an empty gold.
      const guess = answer.status === "declined" ? undefined : answer.rows;
      const outcome = judgeSpider(item, answer.status === "answered", guess);
      outcomes.push(outcome);
      const { right, strict } = outcome;
      record({ id, question, table, query, gold, answer: answer.rows, right, strict, ...answerDetails(answer) });
    }
    return { ...scoreSpider(outcomes) };
  },
};
