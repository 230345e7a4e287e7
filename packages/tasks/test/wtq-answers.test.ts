import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { answerItems, asWritten } from "../src/wtq-answers.js";

it.each([
  ["did Al win more or less than Bo?", false, "less"],
  ["was it built before or after 1990?", true, "before"],
  ["is Al listed above/below Bo?", false, "below"],
  ["did Al or Bo win more than 3?", true, "yes"],
  ["which month had the most games?", 4, "april"],
  ["how many games were in the month of May?", 4, "4"],
])("answers %s", (question, cell, item) => {
  expect(answerItems(question, [[cell, 7]])).toEqual([item]);
});

it("spells dates and times as the table does", async () => {
  const folder = mkdtempSync(join(tmpdir(), "wtq-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "games.csv");
  writeFileSync(file, "Date,Start\n04/13/2012,7:30 PM\n04/20/2012,1:00 PM\n");
  expect(await asWritten(["2012-04-13", "13:00", "2020-01-01"], file)).toEqual(["04/13/2012", "1:00 PM", "2020-01-01"]);
});
