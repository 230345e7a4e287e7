import { readFileSync } from "node:fs";
import { join } from "node:path";
import { executorChecks, parserChecks } from "@denotate/core/testing";
import { createEngine, readSource } from "denotate";
import { describe, expect, test } from "vitest";
import enoughData from "../../../examples/plugins/enough-data-executor.js";
import metrics from "../../../examples/plugins/metrics-parser.js";
import { ROOT } from "../src/manifests.js";

const source = await readSource(join(ROOT, "examples", "sales.csv"));

describe("the example parser", () => {
  const checks = parserChecks({
    parser: metrics,
    world: source.world,
    cases: [
      { sentence: "net revenue", form: String.raw`sum(\r.(sales(r) & returned(r) = "no"), revenue)` },
      {
        sentence: "What is our net revenue in Leeds?",
        form: String.raw`sum(\r.(sales(r) & city(r) = "Leeds" & returned(r) = "no"), revenue)`,
      },
      { sentence: "return rate for chairs" },
      { sentence: "return rate in Atlantis", form: null },
      { sentence: "total revenue", form: null },
    ],
  });
  for (const { name, run } of checks) test(name, run);

  test("answers as counting the file's lines does", async () => {
    const lines = readFileSync(join(ROOT, "examples", "sales.csv"), "utf8").split(/\r?\n/);
    const north = lines.filter((line) => line.includes(",North,"));
    const { status, rows } = await createEngine({ ...source, parsers: [metrics] }).ask("return rate in the North");
    expect(status).toBe("answered");
    expect(rows[0][0]).toBeCloseTo(north.filter((line) => line.endsWith(",yes")).length / north.length);
  });
});

describe("the example executor", () => {
  const firstOrders = (last) => String.raw`mean(\r.(sales(r) & order_id(r) <= ${last}), quantity)`;
  const checks = executorChecks({
    ...source,
    executor: enoughData({ source, minimum: 4 }),
    cases: [
      { form: firstOrders(1004), rows: [[9.25]] },
      { form: firstOrders(1003), fails: "undefined" },
      { form: String.raw`sum(\r.(sales(r) & order_id(r) <= 1002), quantity)`, rows: [[16]] },
    ],
  });
  for (const { name, run } of checks) test(name, run);
});

test.each(["metrics-parser.js", "enough-data-executor.js"])("the guide shows %s as it is", (file) => {
  const textOf = (...path) => readFileSync(join(ROOT, ...path), "utf8");
  expect(textOf("docs", "plugins.md")).toContain(textOf("examples", "plugins", file));
});
