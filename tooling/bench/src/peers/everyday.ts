import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { hasData } from "@denotate/datasets";
import { showTime } from "../harness/report.js";
import { Missing } from "../harness/route.js";
import type { Comparison } from "./comparison.js";
import type { SideResult } from "./everyday-side.js";
import { llamaEntry, modelFile, peerScript } from "./install.js";

export const DEFAULT_MODEL = "HuggingFaceTB/SmolLM2-1.7B-Instruct";
/** Writing a token is bound by memory, so more threads than this gain little. */
const MAX_THREADS = 4;

function measure(split: string, system: string): SideResult {
  const threads = String(Math.min(MAX_THREADS, availableParallelism()));
  const args = [...process.execArgv, peerScript("everyday-side.ts"), split, system, threads];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8", stdio: ["ignore", "pipe", 2] }));
}

/** Denotate beside a language model that writes SQL, on the same questions and under the same judge. */
export async function everydayPeers(model: string, split: string): Promise<Comparison> {
  if (!hasData("everyday")) throw new Missing("the everyday data is not under $DENOTATE_DATA.");
  llamaEntry();
  const file = modelFile(model);
  const systems = {
    Denotate: "default",
    "Denotate's grammar": "lexicon",
    [`${model}, ${Math.round(statSync(file).size / 1e6)} MB`]: file,
  };
  const figures = Object.entries(systems).map(([name, system]) => ({ name, ...measure(split, system) }));
  return {
    title: `Everyday questions, ${split} split: ${figures[0].answerable} to answer and ${figures[0].mustDecline} to decline`,
    header: [
      "system",
      "right",
      "wrong among answered",
      "must-decline not answered",
      "a question",
      "its CPU",
      "a table's first",
      "peak memory",
    ],
    rows: figures.map((side) => [
      side.name,
      ...[side.score, side.wrongAmongAnswered, side.mustDeclineNotAnswered].map((share) => `${share.toFixed(1)}%`),
      ...[side.ms, side.cpuMs, side.firstMs].map(showTime),
      `${Math.round(side.peakMb)} MB`,
    ]),
    figures,
  };
}
