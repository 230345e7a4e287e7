import { copyFileSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect, test } from "vitest";
import { showTraining } from "../src/commands/domain-reports.js";
import { denotate } from "./run.js";

const inRepo = (path: string) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "denotate-tutorial-"));
afterAll(() => rmSync(folder, { recursive: true }));

const take = (name: string) => copyFileSync(inRepo(`examples/trails/${name}`), join(folder, name));
const tutorial = readFileSync(inRepo("docs/domains.md"), "utf8");

/** Runs a line of the tutorial on the files in the folder. */
function follow(line: string, ...more: string[]) {
  const words = (line.match(/"[^"]*"|\S+/g) ?? []).slice(1);
  return denotate(
    ...words.map((word) => (/\.(?:tsv|csv|yaml)$/.test(word) ? join(folder, word) : word.replaceAll('"', ""))),
    ...more,
  );
}

test("the tutorial's commands build a domain from its triples", async () => {
  const [init, list, exporting, importing, train, ask, ...rest] = tutorial.match(/^denotate .*/gm) ?? [];
  expect(rest).toEqual([]);
  take("trails.tsv");
  expect((await follow(init)).out).toContain("with 15 types and properties");
  expect(readFileSync(join(folder, "trails.domain.yaml"), "utf8")).toMatch(/^ {2}mgr: mgr +# hut -> person$/m);

  // The editing and the rewording are a person's work.
  for (const name of ["trails.domain.yaml", "trails.pairs.jsonl", "trails.sheet.csv"]) take(name);
  expect((await follow(init)).out).toContain("is up to date");
  expect((await follow(list)).out.match(/^ {2}"/gm)).toHaveLength(20);
  expect((await follow(exporting)).out).toContain("Wrote 60 rows");
  const imported = await follow(importing);
  expect(imported.code).toBe(1);
  expect(tutorial).toContain(imported.out.replaceAll(join(folder, "trails"), "trails"));

  const trained = await follow(train, "--count", "0", "--epochs", "1");
  expect(trained.out).toMatch(/79 questions by people.*\d+ by people +\d+% +\d+% +\d+%.*weakest property/s);
  expect(JSON.parse((await follow(ask, "--json")).out).rows).toEqual([[28]]);
}, 180_000);

test("a figure from automatic questions is said to flatter", async () => {
  const heldOut = { automatic: { n: 50, before: 60, alone: 90, after: 94 } };
  const report = {
    parser: "paraphrase",
    learned: { people: 0, automatic: 200 },
    heldOut,
    weakest: [],
    seconds: 1,
    model: "m",
  } as const;
  expect(await showTraining(report)).toMatch(/50 automatic +60% +90% +94%.*flatters it.*have people reword/s);
});

test.each([
  [["domain"], /Name a step/],
  [["domain", "trian", "a.domain.yaml"], /Did you mean "train"/],
  [["domain", "train", "a.csv"], /Name one domain file/],
  [["domain", "init", "a.csv", "--export", "b.csv"], /--export is not an option of "domain init"/],
  [["ask", "missing.domain.yaml", "how many"], /no such file/],
])("%j is refused", async (argv, message) => {
  expect(await denotate(...argv)).toMatchObject({ code: 2, err: expect.stringMatching(message) });
});
