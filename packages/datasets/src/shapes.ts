import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DenotateError } from "@denotate/logic";
import { dataFolder } from "./data-folder.js";
import { readText } from "./json-records.js";

/** "train" is `train.small` and `train.extra`: the training files that have pictures. */
export type ShapesSplit = "train" | "val" | "test";

export interface ShapesExample {
  /** Its line in the files, from 0. */
  readonly id: number;
  readonly question: string;
  /** Red, green and blue, row by row. */
  readonly picture: { readonly width: number; readonly height: number; readonly data: Uint8Array };
  /** Undefined if there is no file of answers. */
  readonly answer?: boolean;
}

const SUFFIX = /\.(?:input\.npy|query_str\.txt|query|output)$/;
const NPY_HEADER = /'descr': *'[|<]u1'.*'fortran_order': *False.*'shape': *\((\d+)L?, *(\d+)L?, *(\d+)L?, *3L?,?\)/;

function readPictures(path: string): ShapesExample["picture"][] {
  if (!existsSync(path)) throw new DenotateError("input", `The pictures are not at ${path}.`);
  const bytes = readFileSync(path);
  const start = bytes.indexOf("\n", 10) + 1;
  const [, count, height, width] = NPY_HEADER.exec(bytes.toString("latin1", 0, start))?.map(Number) ?? [];
  const size = 3 * width * height;
  if (bytes.length - start !== count * size)
    throw new DenotateError(
      "input",
      `${path} is not a whole NumPy array of bytes, of shape (pictures, height, width, 3).`,
    );
  // The file has blue first.
  const picture = (from: number): Uint8Array => new Uint8Array(size).map((_, i) => bytes[from + i + 2 - 2 * (i % 3)]);
  return Array.from({ length: count }, (_, i) => ({ width, height, data: picture(start + i * size) }));
}

const linesOf = (path: string): string[] =>
  readText(path)
    .trim()
    .split(/\s*[\r\n]\s*/);

/** The examples of SHAPES' parallel files, given any one of them or the start of their names. */
export function readShapes(path: string): ShapesExample[] {
  const stem = path.replace(SUFFIX, "");
  const pictures = readPictures(`${stem}.input.npy`);
  const questions = linesOf(`${stem}.query_str.txt`);
  if (questions.length !== pictures.length)
    throw new DenotateError("input", `${stem} has ${pictures.length} pictures, but ${questions.length} questions.`);
  // An empty line is a missing answer, and must not move the later ones up.
  const answers = existsSync(`${stem}.output`) ? readFileSync(`${stem}.output`, "utf8").split(/\r*\n|\r/) : [];
  return questions.map((question, id) => {
    const truth = answers[id]?.trim().toLowerCase();
    const answer = truth === "true" ? true : truth === "false" ? false : undefined;
    return { id, question, picture: pictures[id], answer };
  });
}

/** A split's questions, pictures and answers, from the data folder. */
export function loadShapes(split: ShapesSplit): ShapesExample[] {
  const stems = split === "train" ? ["train.small", "train.extra"] : [split];
  return stems
    .flatMap((stem) => readShapes(join(dataFolder("shapes"), stem)))
    .map((example, id) => ({ ...example, id }));
}
