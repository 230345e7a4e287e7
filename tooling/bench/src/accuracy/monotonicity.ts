// Entailment's accuracy on generated monotonicity pairs.
import { scoreEntailment } from "@denotate/datasets";
import type { Label } from "@denotate/entailment";
import { loadEntailer } from "@denotate/entailment/node";
import { monotonicityPairs } from "./monotonicity-pairs.js";

const entailer = await loadEntailer();

const pairs = monotonicityPairs();
const answers: Label[] = [];
for (const { premises, hypothesis } of pairs)
  answers.push((await entailer.entail(premises, hypothesis, { suggest: false })).label);
const wrongWay = pairs.filter(({ label }, i) => label === "neutral" && answers[i] !== label).length;
console.log(`monotonicity, ${pairs.length} pairs, ${wrongWay} proved the wrong way:`, scoreEntailment(pairs, answers));
