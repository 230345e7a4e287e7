// The time for a SICK pair and for one call of each prover, and accuracy on generated monotonicity pairs.
import { hasData, loadSick, scoreEntailment } from "@denotate/datasets";
import type { Label } from "@denotate/entailment";
import { loadEntailer } from "@denotate/entailment/node";
import { prove, tableauProver } from "@denotate/inference";
import { z3Prover } from "@denotate/inference/node";
import { monotonicityPairs } from "./monotonicity-pairs.js";
import { median, medianMs } from "./timing.js";

const entailer = await loadEntailer();

const pairs = monotonicityPairs();
const answers: Label[] = [];
for (const { premises, hypothesis } of pairs)
  answers.push((await entailer.entail(premises, hypothesis, { suggest: false })).label);
const wrongWay = pairs.filter(({ label }, i) => label === "neutral" && answers[i] !== label).length;
console.log(`monotonicity, ${pairs.length} pairs, ${wrongWay} proved the wrong way:`, scoreEntailment(pairs, answers));

if (hasData("sick")) {
  // Pairs far apart share few sentences, so the reader's cache does not help.
  const sample = loadSick("train").filter((_, i) => i % 15 === 7);
  const [wall, cpu]: number[][] = [[], []];
  for (const { premises, hypothesis } of sample) {
    const [start, used] = [performance.now(), process.cpuUsage()];
    await entailer.entail(premises, hypothesis, { scene: true });
    wall.push(performance.now() - start);
    cpu.push(process.cpuUsage(used).user / 1000);
  }
  console.log(
    `a SICK pair, warm median of ${sample.length}: ${median(wall).toFixed(1)} ms, ${median(cpu).toFixed(1)} ms of CPU`,
  );
}

const syllogism = { premises: ["all x.(man(x) -> mortal(x))", "man(socrates)"], goal: "mortal(socrates)" };
for (const prover of [tableauProver(), z3Prover()]) {
  console.log(`a syllogism, ${prover.name}: ${(await medianMs(() => prove(syllogism, { prover }))).toFixed(2)} ms`);
}
