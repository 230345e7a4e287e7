import { seededRandom } from "@denotate/onnx";
import { expect, test } from "vitest";
import { expectToResume } from "../../learning/test/interrupted.js";
import { enquirer, enquirerFiles, readEnquirer, trainEnquirer } from "../src/enquirer/index.js";

const random = seededRandom(1);

function example(length) {
  const rows = Array.from({ length }, (_, row) => [`Town ${row} Hill`, random(), random()]);
  const [row, column] = [rows[Math.floor(random() * length)], 1 + Math.floor(2 * random())];
  const table = { columns: ["town", "area", "height"], rows };
  if (random() < 0.5) return { question: `${table.columns[column]} of ${row[0]}`, table, answer: row[column] };
  const [[town]] = rows.toSorted((one, other) => other[column] - one[column]);
  return { question: `town with the most ${table.columns[column]}`, table, answer: town };
}

const trained = await trainEnquirer(() => Array.from({ length: 16 }, () => example(4)), { steps: 250, threads: 1 });
const files = await enquirerFiles(trained);
const { answer } = await enquirer(await readEnquirer(async (name) => files.find((file) => file.name === name)));

test("table attention learns from answers alone, and carries over to longer tables", async () => {
  let right = 0;
  for (const { question, table, answer: gold } of Array.from({ length: 50 }, () => example(12))) {
    const { rows, layers } = await answer(question, table);
    right += Number(rows[0][0] === gold);
    expect(layers[0].rows.reduce((sum, share) => sum + share)).toBeCloseTo(1);
  }
  expect(right).toBeGreaterThan(44);
});

test("an empty or broken table, and an answer that is no cell, are refused", async () => {
  await expect(answer("area", { columns: ["area"], rows: [] })).rejects.toThrow(/a table with a cell/);
  for (const row of [[], [Number.NaN]])
    await expect(answer("area", { columns: ["area"], rows: [[1], row] })).rejects.toThrow(/Row 2/);
  await expect(trainEnquirer(() => [{ ...example(2), answer: "Rome" }], { steps: 1 })).rejects.toThrow(/is no cell/);
});

test("training resumes from every step to the same weights", async () => {
  const batches = [[example(3)], [example(3)]];
  const train = async (resume) => {
    const model = await trainEnquirer((step) => batches[step], { ...resume, steps: 2, threads: 1 });
    return (await enquirerFiles(model)).at(-1);
  };
  expect(await expectToResume(train)).toBe(2);
});
