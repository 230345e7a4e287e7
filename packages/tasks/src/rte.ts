import {
  type EntailmentLabel,
  type EntailmentPair,
  loadRte,
  type RteSplit,
  readRte,
  scoreEntailment,
} from "@denotate/datasets";
import { isFunctionWord, stem, wordsOf } from "@denotate/english";
import { scorePairs } from "./entailment.js";
import type { Task } from "./task.js";

/** The two thresholds were chosen on the dev set. News is taken at its word. */
const SETTINGS = { tolerance: 0.35, veridical: ["say", "report", "announce", "confirm", "tell"], timeoutMs: 2000 };
const LEAST_OVERLAP = 0.65;

/** The baseline: yes if the text has most of the hypothesis's content words. */
function byOverlap({ premises, hypothesis }: EntailmentPair): EntailmentLabel {
  const [known, wanted] = [premises.join(" "), hypothesis].map((text) =>
    wordsOf(text)
      .filter((word) => !isFunctionWord(word))
      .map(stem),
  );
  return wanted.filter((word) => known.includes(word)).length >= LEAST_OVERLAP * wanted.length
    ? "entailment"
    : "neutral";
}

export const rte: Task<RteSplit> = {
  splits: ["test", "dev"],
  async evaluate({ similarity = "minilm", ...options }, record) {
    const pairs = options.file === undefined ? loadRte(options.split) : readRte(options.file);
    const twoWay = (label: EntailmentLabel): EntailmentLabel => (label === "entailment" ? label : "neutral");
    const scores = await scorePairs(pairs, { ...options, similarity }, SETTINGS, record, twoWay);
    return { ...scores, wordOverlap: scoreEntailment(pairs, pairs.map(byOverlap)).score };
  },
};
