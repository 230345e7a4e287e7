// The warm time of one GeoQuery sentence at beam 5, on each runtime.
// Usage: neural-latency.ts MODEL_FOLDER ..., with folders from `denotate train geoquery` or accuracy/neural.ts.
import { loadGeoQuery } from "@denotate/datasets";
import { neuralParser } from "@denotate/neural-parser";
import { loadModel } from "@denotate/neural-parser/node";
import { modelSource } from "@denotate/worlds";
import { median } from "../harness/clock.js";

const RUNTIMES = [{ runtime: "native", threads: 1 }, { runtime: "native" }, { runtime: "wasm" }] as const;

const geo = loadGeoQuery();
const world = modelSource(geo.model).world;
for (const folder of process.argv.slice(2)) {
  for (const options of RUNTIMES) {
    const opening = performance.now();
    const parser = await neuralParser(await loadModel(folder), { ...options, beam: 5 });
    await parser.parse(geo.train[0].question, world);
    const cold = performance.now() - opening;
    // Other sentences warm it up, so that nothing can be remembered from an earlier parse of the same one.
    for (const { question } of geo.train.slice(0, 200)) await parser.parse(question, world);
    const times: number[] = [];
    for (const { question } of geo.test) {
      const start = performance.now();
      await parser.parse(question, world);
      times.push(performance.now() - start);
    }
    const slow = times.toSorted((a, b) => a - b)[Math.floor(0.95 * times.length)];
    const figures = `median ${median(times).toFixed(1)} ms, 95th percentile ${slow.toFixed(1)} ms, first ${cold.toFixed(0)} ms`;
    console.log(`${folder} ${Object.values(options).join(" ")}: ${figures}`);
    await parser.release();
  }
}
