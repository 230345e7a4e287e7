import { readFileSync, statSync } from "node:fs";
import { DenotateError } from "@denotate/logic";

/** A UTF-8 file of at most `maxBytes`. */
export function readTextFile(path: string, maxBytes: number): string {
  try {
    const found = statSync(path);
    if (found.isCharacterDevice() && path !== "/dev/stdin") throw new Error("it is a device");
    if (found.size <= maxBytes) return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path));
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    const reason = code === "ENOENT" ? "there is no such file" : code === "EISDIR" ? "it is a folder" : message;
    throw new DenotateError("input", `Cannot read ${path}: ${reason}.`, { cause });
  }
  throw new DenotateError("limit", `${path} is larger than the limit of ${maxBytes / 1e6} MB.`);
}
