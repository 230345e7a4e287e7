import {
  judgeSpider,
  judgeWtq,
  loadSpiderItems,
  loadSquall,
  loadWtq,
  spiderVariants,
  squallToQuery,
  squallVariants,
} from "@denotate/datasets";
import { readTables } from "@denotate/tables/node";
import { memoised, spiderOpener, type TableSource } from "../spider-source.js";
import { answerItems } from "../wtq-answers.js";
import type { Draft } from "./examples-cache.js";

export async function spiderDrafts(split: "train" | "dev"): Promise<Draft[]> {
  const open = spiderOpener();
  return (await loadSpiderItems(split)).map((item) => ({
    id: `spider-${split}-${item.id}`,
    source: "spider",
    group: item.database,
    question: item.question,
    origin: item.query,
    gold: item.rows === undefined ? "none" : undefined,
    open: () => open(item),
    candidates: ({ world }) => spiderVariants(item.query, world, item.question),
    isRight: (rows) => judgeSpider(item, true, rows).right,
  }));
}

export function wtqDrafts(split: "train" | "dev"): Draft[] {
  const squall = loadSquall();
  const sources = memoised<Promise<TableSource>>();
  return loadWtq(split).map((example) => {
    const { id, question, table } = example;
    const sql = squall.get(id);
    return {
      id,
      source: "wtq",
      group: table.replace(/^.*?(\d+)-csv.(\d+)\.csv$/, "$1_$2"),
      question,
      origin: sql ?? "",
      open: () => sources(table, () => readTables(table)),
      candidates: ({ world }) => (sql ? squallVariants(squallToQuery(sql, world, question), world, question) : []),
      isRight: (rows) => judgeWtq(example, answerItems(question, rows)),
    };
  });
}
