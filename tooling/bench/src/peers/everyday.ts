import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { basename } from "node:path";
import { hasData } from "@denotate/datasets";
import { SHORT, showTime } from "../harness/report.js";
import { Missing } from "../harness/route.js";
import type { Comparison } from "./comparison.js";
import type { EverydayFigures } from "./everyday-run.js";
import { llamaEntry, modelFile, peerScript } from "./install.js";

export const DEFAULT_MODEL = "HuggingFaceTB/SmolLM2-1.7B-Instruct";

function measure(split: string, system: string): EverydayFigures {
  const args = [...process.execArgv, peerScript("everyday-side.ts"), split, system];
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
    [`${basename(model)}, ${(statSync(file).size / 1e9).toFixed(1)} GB`]: file,
  };
  const figures = Object.entries(systems).map(([name, system]) => ({ name, ...measure(split, system) }));
  const { answerable, mustDecline } = figures[0];
  const peer = figures[2];
  const share = (percent: number, isShort: boolean): string => `${isShort ? `${SHORT} ` : ""}${percent.toFixed(1)}%`;
  return {
    title: `Everyday questions, ${split} split: ${answerable} to answer and ${mustDecline} to decline. Times are CPU time`,
    header: [
      "system",
      "right",
      "wrong among answered",
      "must-decline not answered",
      "a question",
      "a table's first",
      "peak memory",
    ],
    rows: figures.map((side) => [
      side.name,
      share(side.score, side.score < peer.score),
      share(side.wrongAmongAnswered, side.wrongAmongAnswered > peer.wrongAmongAnswered),
      share(side.mustDeclineNotAnswered, side.mustDeclineNotAnswered < peer.mustDeclineNotAnswered),
      ...[side.cpuMs, side.firstCpuMs].map(showTime),
      `${Math.round(side.peakMb)} MB`,
    ]),
    figures,
  };
}
