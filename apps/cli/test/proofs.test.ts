import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect, test } from "vitest";
import { denotate } from "./run.js";

const example = (name: string) => fileURLToPath(new URL(`../../../examples/proofs/${name}`, import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "proofs-"));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name: string, text: string) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const objectsIn = (text: string) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const slow = { timeout: 60_000 };

test("prove gives each file its status, and a bad file does not stop the rest", slow, async () => {
  const files = [
    example("socrates.p"),
    saved("bad.p", "fof(a,axiom,p"),
    example("felix.p"),
    saved("both.p", "fof(a,axiom,p&~p). fof(g,conjecture,q)."),
  ];
  const { code, out, err } = await denotate("prove", ...files, "--timeout", "30", "--json");
  expect(objectsIn(out)).toEqual([
    { file: files[0], status: "Theorem", used: ["men_die", "socrates_is_a_man"] },
    { file: files[1], status: "SyntaxError", reason: expect.stringContaining("line 1, column 14") },
    { file: files[2], status: "CounterSatisfiable" },
    { file: files[3], status: "Theorem", used: ["a"], inconsistent: true },
  ]);
  expect([code, err]).toEqual([2, expect.stringContaining("bad.p")]);
  expect((await denotate("prove", files[0], "--timeout", "soon")).err).toContain("--timeout takes a number");
});

test("entail reads pairs and knowledge", slow, async () => {
  const { code, out } = await denotate(
    "entail",
    "--pairs",
    example("talk.jsonl"),
    "--knowledge",
    example("talk.facts"),
    "--json",
  );
  expect([code, ...objectsIn(out).map(({ label }) => label)]).toEqual([0, "entailment", "entailment", "contradiction"]);
  expect((await denotate("entail", "--pairs", saved("pairs.jsonl", '\n{"premises": [1]}'))).err).toContain(
    "line 2 needs",
  );
  expect((await denotate("entail", "A dog ran.")).code).toBe(2);
});

test.each([
  [
    "sick",
    "pair_ID\tsentence_A\tsentence_B\trelatedness_score\tentailment_judgment\r\n7\tA poodle is running\tA dog is running\t4\tENTAILMENT\r\n",
  ],
  [
    "fracas",
    '<set><problem id="7" fracas_answer="yes"><p>John&apos;s poodle ran.</p><h>A dog ran.</h></problem><problem id="8" fracas_answer="undef"><p>A.</p><h/></problem></set>',
  ],
  ["rte", '<corpus><pair id="7" entailment="YES"><t>A poodle ran &amp; barked.</t><h>A dog ran.</h></pair></corpus>'],
])("eval %s scores a file in its own format", slow, async (task, text) => {
  const predictions = join(folder, "out.jsonl");
  const { out } = await denotate(
    "eval",
    task,
    "--file",
    saved(task, text),
    "--similarity",
    "none",
    "--predictions",
    predictions,
    "--json",
  );
  expect(JSON.parse(out)).toMatchObject({ task, n: 1, score: 100 });
  expect(objectsIn(readFileSync(predictions, "utf8"))).toEqual([{ id: "7", answer: "entailment" }]);
});
