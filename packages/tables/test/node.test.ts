import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { readTables } from "../src/node.js";

it("gives the notes on what was left out with the source", async () => {
  const folder = mkdtempSync(join(tmpdir(), "denotate-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "t.csv"), "Sales\ncity,profit\nPune,10");
  expect((await readTables(join(folder, "t.csv"))).notes).toEqual(["Left out line 1 of t.csv: above the header."]);
});
