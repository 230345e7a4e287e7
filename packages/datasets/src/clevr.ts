import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { DenotateError } from "@denotate/logic";
import { dataFolder } from "./data-folder.js";
import { type JsonRecord, textField } from "./json-records.js";

/** "released" is the first 2,000 questions of the release's validation set. The others were generated for its scenes. */
export type ClevrSplit = "released" | "val" | "train";

export interface ClevrExample {
  /** The file's `question_index`. */
  readonly id: number | string;
  readonly question: string;
  /** Such as "yes", "3" or "cube". Undefined in a file without answers. */
  readonly answer?: string;
  /** As the scene file has it. The questions about one scene share the object. */
  readonly scene: object;
  /** The path of the scene's render, if it is at hand. */
  readonly render?: string;
}

const QUESTION_FILES: Readonly<Record<ClevrSplit, string>> = {
  released: "CLEVR_val_questions.released.json.gz",
  val: "CLEVR_val_questions.generated.json.gz",
  train: "CLEVR_train_questions.generated.json.gz",
};

/** The later released questions are a biased sample. */
const RELEASED = 2000;

/** The list under `key` in a JSON file, which may be gzipped. */
function readList(path: string, key: string): JsonRecord[] {
  try {
    const bytes = readFileSync(path);
    const json = JSON.parse(new TextDecoder().decode(/\.gz$/i.test(path) ? gunzipSync(bytes) : bytes));
    const list = Array.isArray(json) ? json : json?.[key];
    if (!Array.isArray(list)) throw new Error(`it has no list of "${key}".`);
    return list.map((fields, i) => ({ fields: fields ?? {}, place: `${path}, item ${i + 1}` }));
  } catch (cause) {
    throw new DenotateError("input", `Cannot read ${path}: ${(cause as Error).message}`, { cause });
  }
}

/** A split's scenes by `image_index`. They are sought around the questions, and then in the data folder. */
function readScenes(split: string, near: string): Map<unknown, Pick<ClevrExample, "scene" | "render">> {
  const names = [`CLEVR_${split}_scenes.json.gz`, `CLEVR_${split}_scenes.json`];
  const places = [near, join(near, "scenes"), join(near, "..", "scenes")];
  const path =
    places.flatMap((place) => names.map((name) => join(place, name))).find(existsSync) ??
    join(dataFolder("clevr"), "scenes", names[0]);
  const images = join(dirname(path), "..", "images", split);
  const stem = (name: unknown): string => String(name).replace(/\.\w+$/, "");
  const renders = new Map(
    (existsSync(images) ? readdirSync(images) : []).map((name) => [stem(name), join(images, name)]),
  );
  return new Map(
    readList(path, "scenes").map(({ fields }) => [
      fields.image_index,
      { scene: fields, render: renders.get(stem(fields.image_filename)) },
    ]),
  );
}

/** The questions of a file in CLEVR's format, each with its scene. Programs are not read. */
export function readClevr(path: string): ClevrExample[] {
  const scenes = new Map<string, ReturnType<typeof readScenes>>();
  return readList(path, "questions").map((record, index) => {
    const { split: named, image_index: image, question_index: id = index, answer } = record.fields;
    const split = typeof named === "string" && /^\w+$/.test(named) ? named : "val";
    if (!scenes.has(split)) scenes.set(split, readScenes(split, dirname(path)));
    const found = scenes.get(split)?.get(image);
    if (found === undefined) throw new DenotateError("input", `${record.place}: there is no ${split} scene ${image}.`);
    const question = textField(record, "question");
    return { id: id as number, question, answer: answer == null ? undefined : clevrAnswer(answer), ...found };
  });
}

/** A split's questions, from the data folder. */
export function loadClevr(split: ClevrSplit): ClevrExample[] {
  const examples = readClevr(join(dataFolder("clevr"), "questions", QUESTION_FILES[split]));
  return split === "released" ? examples.filter(({ id }) => Number(id) < RELEASED) : examples;
}

/** A value as CLEVR writes its answers. */
export function clevrAnswer(value: unknown): string {
  return typeof value === "boolean" ? (value ? "yes" : "no") : String(value).toLowerCase();
}
