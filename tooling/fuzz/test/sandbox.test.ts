import { DenotateError } from "@denotate/logic";
import { expect, onTestFinished, test } from "vitest";
import { faultOf } from "../src/judge.js";
import { Sandbox } from "../src/sandbox.js";

test("a hang and a full heap are found, and the run goes on", async () => {
  const caps = { cpuSeconds: 0.6, waitMs: 60_000, heapMb: 32, growthMb: 1024 };
  const sandbox = new Sandbox(new URL("./faulty-worker.js", import.meta.url), caps);
  onTestFinished(() => sandbox.close());
  const { tried, findings } = await sandbox.fuzz("any", 1);
  expect([tried, ...findings.map(({ fault }) => fault)]).toEqual([3, "hang", expect.stringContaining("memory")]);
});

test.each([
  [new TypeError("line 1"), expect.stringMatching(/^raw/)],
  [new DenotateError("syntax", "Line 1: Maximum call stack size exceeded"), expect.stringMatching(/^reworded/)],
  [new DenotateError("syntax", "This is wrong."), expect.stringMatching(/^no place/)],
  [new DenotateError("syntax", "Line 1: This is wrong."), undefined],
])("only a placed error of ours passes: %s", async (error, fault) => {
  expect(await faultOf(() => Promise.reject(error), "", {})).toEqual(fault);
});
