import { parseArgs } from "node:util";
import { percent } from "@denotate/datasets/internal";
import { printQuery } from "@denotate/worlds";
import { type ExampleSource, loadTableExamples } from "../../../../packages/tasks/src/table-model/examples.js";

// How many of each source's questions a query can express: it was converted, and it gives the gold answer.
// Usage: conversion.ts [--refresh] [--faults N] [spider-train spider-dev wtq-train wtq-dev labelled-train]
const { values, positionals } = parseArgs({
  options: { refresh: { type: "boolean" }, faults: { type: "string", default: "0" } },
  allowPositionals: true,
});
const ALL = ["spider-train", "spider-dev", "wtq-train", "wtq-dev", "labelled-train"];

for (const name of positionals.length > 0 ? positionals : ALL) {
  const [source, split] = name.split("-") as [ExampleSource, "train" | "dev"];
  const started = performance.now();
  const loaded = await loadTableExamples(source, split, { refresh: values.refresh });
  const all = loaded.filter(({ decline, fault }) => !decline && fault !== "no gold");
  const given = all.filter(({ fault }) => fault !== "no query");
  const verified = all.filter((example) => example.verified).length;
  const searched = all.filter(({ queries }) => queries !== undefined).length;
  console.log(name, {
    questions: loaded.length,
    withGold: all.length,
    withSqlOrQuery: given.length,
    verified,
    expressible: percent(verified, all.length),
    expressibleOfThoseGiven: percent(verified, given.length),
    foundBySearch: searched,
    seconds: Math.round((performance.now() - started) / 1000),
  });
  // The faults of held-out questions are not for reading.
  if (split !== "train" || values.faults === "0") continue;
  const failed = given.filter((example) => !example.verified);
  const kindOf = (fault = ""): string => fault.replace(/\[.*?\]|\{.*?\}|".*?"|\d+/g, "_").slice(0, 70);
  const kinds = [...new Set(failed.map(({ fault }) => kindOf(fault)))]
    .map((kind) => failed.filter(({ fault }) => kindOf(fault) === kind))
    .sort((a, b) => b.length - a.length);
  for (const kind of kinds) {
    console.log(kind.length, kind[0].fault);
    for (const { id, question, query, open } of kind.slice(0, Number(values.faults))) {
      console.log(`    ${id} ${question} ${query ? printQuery(query, (await open()).world) : ""}`);
    }
  }
}
