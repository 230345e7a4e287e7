import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { DenotateError } from "@denotate/logic";
import { dataFolder, hasData } from "./data-folder.js";
import { readText } from "./json-records.js";

/** `train` and `test` are the two halves of `all`. `lite` asks the same questions of each table's 20-row sample. */
export type DataBenchSplit = "all" | "lite" | "train" | "test";

export interface DataBenchQuestion {
  /** The table's name and the question's position among its own, from 0: `001_Forbes/3`. */
  readonly id: string;
  readonly question: string;
  /** The path of the CSV file to ask. */
  readonly table: string;
  readonly answer: string;
  /** How answers are compared: `boolean`, `number`, `category`, `list[number]` or `list[category]`. */
  readonly type: string;
}

type Fields = Readonly<Record<string, string | undefined>>;

const HALVES = { train: "data", test: "competition" } as const;

function linesOf(file: string): string[] {
  return existsSync(file) ? readText(file).split(/\r?\n/) : [];
}

/** The competition's question file has no answers: they are in the folder `answers` beside it, one a line. */
async function readRecords(file: string): Promise<Fields[]> {
  const { default: papa } = await import("papaparse");
  const { data, errors } = papa.parse<Fields>(readText(file), {
    header: true,
    delimiter: ",",
    skipEmptyLines: "greedy",
  });
  const [fault] = errors;
  if (fault !== undefined)
    throw new DenotateError("input", `${file}, question ${(fault.row ?? 0) + 1}: ${fault.message}.`);
  const [answers, samples, types] = ["answers", "answers_lite", "semantics"].map((name) =>
    linesOf(join(dirname(file), "answers", `${name}.txt`)),
  );
  return data.map((fields, at) => ({ answer: answers[at], sample_answer: samples[at], type: types[at], ...fields }));
}

function tableFolders(file: string, name: string): string[] {
  const own = dirname(file);
  const known = hasData("databench") ? Object.values(HALVES).map((half) => join(dataFolder("databench"), half)) : [];
  return [...(basename(own) === name ? [own] : []), ...[own, ...known].map((folder) => join(folder, name)), own];
}

async function readQuestions(file: string, lite: boolean): Promise<DataBenchQuestion[]> {
  const counts = new Map<string, number>();
  const [tableFile, answerField] = lite ? ["sample.csv", "sample_answer"] : ["all.csv", "answer"];
  return (await readRecords(file)).flatMap((fields) => {
    const { question, [answerField]: answer, type, dataset = basename(dirname(file)) } = fields;
    if (question === undefined || answer === undefined || type === undefined) {
      throw new DenotateError("input", `${file} needs the columns "question", "${answerField}" and "type".`);
    }
    const position = counts.get(dataset) ?? 0;
    counts.set(dataset, position + 1);
    const table = tableFolders(file, dataset)
      .map((folder) => join(folder, tableFile))
      .find(existsSync);
    return table === undefined ? [] : [{ id: `${dataset}/${position}`, question, table, answer, type }];
  });
}

/** The `qa.csv` files in a folder and in those up to `depth` levels under it. */
function questionFiles(path: string, depth: number): string[] {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [];
  if (existsSync(join(path, "qa.csv"))) return [join(path, "qa.csv")];
  const names = depth > 0 ? readdirSync(path).sort() : [];
  return names.flatMap((name) => questionFiles(join(path, name), depth - 1));
}

/** The questions of a CSV file, or of the `qa.csv` files under a folder. Those whose table is not at hand are left out. */
export async function readDataBench(path: string, { lite = false } = {}): Promise<DataBenchQuestion[]> {
  const found = questionFiles(resolve(path), 2);
  const files = found.length > 0 ? found : [resolve(path)];
  return (await Promise.all(files.map((file) => readQuestions(file, lite)))).flat();
}

/** A split's questions, from the data folder. "lite" asks them of each table's sample. */
export async function loadDataBench(split: DataBenchSplit): Promise<DataBenchQuestion[]> {
  const half = split === "train" || split === "test" ? HALVES[split] : "";
  return readDataBench(join(dataFolder("databench"), half), { lite: split === "lite" });
}
