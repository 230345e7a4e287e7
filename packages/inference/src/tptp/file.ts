import { existsSync, realpathSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { Problem } from "@denotate/core";
import { readTextFile } from "../text-file.js";
import { MAX_TPTP_CHARACTERS, parseTptp, type TptpFile } from "./read.js";

/** As provers do: beside the file, then under $TPTP, then in the working folder. The library keeps problems two folders down. */
function included(path: string, from: string): TptpFile {
  const folders = [dirname(from), process.env.TPTP || [], ".", resolve(dirname(from), "../..")].flat();
  const paths = folders.map((folder) => resolve(folder, path));
  const found = paths.find((each) => existsSync(each)) ?? paths[0];
  return { text: readTextFile(found, MAX_TPTP_CHARACTERS), name: realpathSync(found) };
}

/** Reads a TPTP problem and what it includes. */
export function readTptp(path: string): Problem {
  return parseTptp(readTextFile(path, MAX_TPTP_CHARACTERS), { name: path, include: included });
}
