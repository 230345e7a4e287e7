import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { DenotateError } from "@denotate/logic";
import { type CnlvrExample, readCnlvr } from "./cnlvr.js";

export interface CnlvrPictureExample extends CnlvrExample {
  /** The path of its PNG file. */
  readonly picture: string;
}

/** The examples of a file in CNLVR's format, with their pictures from `images` beside it. Their scenes are left empty. */
export function readCnlvrPictures(file: string): CnlvrPictureExample[] {
  const examples = readCnlvr(file, false);
  const folder = join(dirname(file), "images");
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: "utf8" }) : [];
  // The last number says in which order the boxes are drawn.
  const pictures = new Map(names.map((name) => [/(\d+-\d+)-0\.png$/i.exec(name)?.[1], join(folder, name)]));
  return examples.map((example) => {
    const picture = pictures.get(example.id);
    if (picture !== undefined) return { ...example, picture };
    throw new DenotateError("input", `${folder} has no picture for the example ${example.id}.`);
  });
}
