// Times lexicon induction on GeoQuery: each epoch on the 600 training questions, and then parsing.
// Parsing is warmed up on the training questions, so that no test sentence has been seen before it is timed.
import { loadGeoQuery } from "@denotate/datasets";
import { induceLexicon, learnedParser } from "@denotate/lexicon-parser/induction";
import { modelSource } from "@denotate/worlds";
import { cpuMs, median } from "../harness/clock.js";

/** Seconds of CPU time and of the clock. The CPU time includes the compiler's and the collector's threads. */
function now(): [number, number] {
  return [cpuMs() / 1000, performance.now() / 1000];
}

const geo = loadGeoQuery();
const { world } = modelSource(geo.model);
const train = [...geo.train, ...geo.dev];

let last = now();
function lap(): [cpu: number, clock: number] {
  const before = last;
  last = now();
  return [last[0] - before[0], last[1] - before[1]];
}

const { text } = await induceLexicon(
  train.map(({ question, form }) => ({ sentence: question, world, form })),
  {
    onEpoch({ epoch }) {
      const [cpu, clock] = lap();
      console.log(
        `epoch ${epoch}${epoch === 1 ? ", with set-up" : ""}: ${clock.toFixed(2)} s, ${cpu.toFixed(2)} s of CPU`,
      );
    },
  },
);

const parser = learnedParser(text);
lap();
await parser.parse(train[0].question, world);
console.log(`loading and the first sentence: ${(1000 * lap()[1]).toFixed(0)} ms`);
for (const { question } of train) await parser.parse(question, world);

for (const label of ["new sentences", "the same again"]) {
  const times: number[] = [];
  lap();
  for (const { question } of geo.test) {
    const started = performance.now();
    await parser.parse(question, world);
    times.push(performance.now() - started);
  }
  const [cpu, clock] = lap().map((seconds) => ((1000 * seconds) / times.length).toFixed(2));
  console.log(`${label}: mean ${clock} ms, ${cpu} ms of CPU; median ${median(times).toFixed(2)} ms`);
}
