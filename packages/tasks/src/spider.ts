import {
  judgeSpider,
  loadSpider,
  loadSpiderItems,
  readSpiderItems,
  type SpiderItem,
  type SpiderOutcome,
  scoreSpider,
} from "@denotate/datasets";
import { answerDetails, tableAsker } from "./ask-tables.js";
import { spiderOpener } from "./spider-source.js";
import type { Task } from "./task.js";
import { trainTables } from "./train-tables.js";

type Split = "dev" | "train" | "dev-single" | "train-single";

/** A question with a `table` is asked of that file alone, and any other of its whole database. */
function loadItems(split: Split, file?: string): Promise<(SpiderItem & { readonly table?: string })[]> {
  if (file !== undefined) return readSpiderItems(file);
  return (split.endsWith("single") ? loadSpider : loadSpiderItems)(split.startsWith("dev") ? "dev" : "train");
}

export const spider: Task<Split> = {
  splits: ["dev", "train", "dev-single", "train-single"],
  train: trainTables,
  async evaluate(options, record) {
    const ask = await tableAsker(options);
    const open = spiderOpener();
    const all: SpiderOutcome[] = [];
    const single: SpiderOutcome[] = [];
    for (const item of await loadItems(options.split, options.file)) {
      const { id, question, database, table, query, rows: gold } = item;
      // With no gold there is nothing to score against.
      if (gold === undefined) continue;
      const answer = await ask(table ?? (await open(item)), question);
      const guess = answer.guess?.rows;
      const outcome = judgeSpider(item, answer.status === "answered", guess);
      all.push(outcome);
      if (item.onlyTable !== undefined) single.push(outcome);
      const { right, strict } = outcome;
      const asked = { id, question, database, table, query, gold };
      record({ ...asked, answer: guess ?? [], right, strict, ...answerDetails(answer) });
    }
    return { ...scoreSpider(all), singleTable: scoreSpider(single).score, singleTableCount: single.length };
  },
};
