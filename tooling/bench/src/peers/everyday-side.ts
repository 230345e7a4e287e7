// Scores and times one system on `everyday`, in a process of its own so that the peak memory is its own.
// Usage: everyday-side.ts SPLIT default|lexicon|MODEL.gguf. It prints the figures as JSON.
import { basename } from "node:path";
import { type EverydaySplit, judgeEveryday, loadEveryday } from "@denotate/datasets";
import { lexiconParser, open } from "denotate";
import { type OpenTable, runEveryday } from "./everyday-run.js";
import { peerFile } from "./install.js";

const [split, system] = process.argv.slice(2);
const questions = loadEveryday(split as EverydaySplit);

const denotate: OpenTable = async (table) => {
  const engine = await open(table, system === "lexicon" ? { parsers: [lexiconParser()] } : {});
  return async (item) => {
    const { status, rows } = await engine.ask(item.question);
    return judgeEveryday(item, status === "answered", rows);
  };
};

if (system.endsWith(".gguf")) {
  const { sqlWriter } = await import("./sql-writer.js");
  // Only the development questions may be read.
  const writer = sqlWriter(system, split === "dev" ? console.error : undefined);
  console.log(JSON.stringify(await runEveryday(questions, writer, peerFile(`${basename(system)}.${split}.jsonl`))));
} else console.log(JSON.stringify(await runEveryday(questions, denotate)));
