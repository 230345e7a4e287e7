import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { OBJECTIVES } from "@denotate/learning/internal";
import { readTables } from "@denotate/tables/node";
import { afterAll, describe, expect, it } from "vitest";
import { trainOnFile } from "../src/index.js";
import { readExamples } from "../src/training/example-file.js";
import { trainNeural } from "../src/training/neural.js";

const example = (name) => fileURLToPath(new URL(`../../../examples/${name}`, import.meta.url));
const source = await readTables(example("sales.csv"));
const folder = mkdtempSync(join(tmpdir(), "training-"));
afterAll(() => rmSync(folder, { recursive: true }));

function file(...lines) {
  const path = join(folder, "examples.jsonl");
  writeFileSync(path, lines.map((line) => (typeof line === "string" ? line : JSON.stringify(line))).join("\n"));
  return path;
}

describe("a file of examples", () => {
  it("takes forms, and answers as a value, a list or rows", async () => {
    const examples = await readExamples(
      file(
        { question: "how many", form: "count(sales)", answer: 36 },
        "",
        { Question: "any", Form: null, Answer: false },
        { question: "which", answer: ["a", "b"] },
        { question: "by", answer: [["a", 1]] },
        { question: "none", answer: [] },
      ),
      source,
    );
    expect(examples.map(({ answer }) => answer)).toEqual([[[36]], [[false]], [["a"], ["b"]], [["a", 1]], []]);
  });

  it("reads dates and amounts as people type them, and refuses a date that could be two", async () => {
    const answer = ["24/02/2023", "Feb 24, 2023", "$1,519.92", "007", "March 2023"];
    const [read] = await readExamples(file({ question: "q", answer }), source);
    expect(read.answer.flat()).toEqual(["2023-02-24", "2023-02-24", 1519.92, "007", "March 2023"]);
    await expect(readExamples(file({ question: "q", answer: "03/04/2023" }), source)).rejects.toThrow(
      "could be 2023-0",
    );
  });

  it("lists every bad line by number", async () => {
    const path = file(
      { question: "fine", answer: 1 },
      { answer: 1 },
      { question: "q" },
      "",
      { question: "q", form: "sum(sales, revenu)" },
      { question: "q", form: "count(sales)", answer: 35 },
      { question: "q", answer: { total: 1 } },
      { question: "q", form: "revenue(x)" },
      { question: "q", form: "revenue" },
    );
    const { message } = await readExamples(path, source).catch((error) => error);
    for (const part of [
      'line 2: it needs words in "question"',
      'line 3: it needs a "form" or an "answer"',
      'line 5: "revenu" is not a known name. Did you mean "revenue"?',
      "line 6: the form does not give the answer",
      'line 7: "answer" must be',
      "line 8: the form has a free variable, x",
      "line 9: the form cannot be run",
    ]) {
      expect(message).toContain(part);
    }
    expect(message).not.toContain("line 1:");
    await expect(readExamples(file({ question: "q", answer: 1 }, "{oops"), source)).rejects.toThrow("line 2");
    await expect(readExamples(file(""), source)).rejects.toThrow("has no examples");
  });

  it("names the answers that no form gives", async () => {
    const options = { out: join(folder, "unexplained"), encoder: "none", epochs: 1 };
    const odd = { question: "who sold most", answer: "Nobody Atall" };
    await expect(trainOnFile(file(odd), source, options)).rejects.toThrow("nothing to learn from");
    const lines = [];
    const path = file({ question: "how many sales", answer: 36 }, odd);
    const report = await trainOnFile(path, source, { ...options, log: (line) => lines.push(line) });
    expect(report).toMatchObject({ examples: 2, coverage: 50 });
    expect(lines.join("\n")).toContain("line 2: no form was found");
    expect(readdirSync(options.out)).not.toContain("checkpoint.bin");
  });
});

describe.each(Object.keys(OBJECTIVES))("a small neural parser, by the %s objective", (objective) => {
  // Two of the example's six kinds of question, to keep this quick.
  const some = async (name) =>
    (await readExamples(example(`training/${name}.jsonl`), source)).filter((_, i) => i % 6 === 4 || i % 6 === 5);
  const network = { width: 32, heads: 2, decoderLayers: 1, learningRate: 0.01, dropout: 0 };
  const recipe = { epochs: 30, batchSize: 4, patience: 30, network };

  it.each(["forms", "answers"])("learns from %s", { timeout: 180_000 }, async (name) => {
    const course = { source, train: await some(name), dev: await some("dev"), recipe };
    const [report] = await trainNeural([[course, join(folder, objective + name)]], { objective, encoder: "none" });
    expect(report.dev.accuracy).toBeGreaterThanOrEqual(75);
  });
});
