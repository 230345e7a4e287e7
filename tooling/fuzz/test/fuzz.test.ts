import { afterAll, expect, test } from "vitest";
import { describe, distinct, Sandbox } from "../src/sandbox.js";

const sandbox = new Sandbox();
afterAll(() => sandbox.close());

test.each(await sandbox.names())("%s gives a result or a placed error of ours", { timeout: 300_000 }, async (name) => {
  const { tried, findings } = await sandbox.fuzz(name, 1);
  expect(distinct(findings).map(describe)).toEqual([]);
  expect(tried).toBeGreaterThan(15);
});
