import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { writeAtomically } from "@denotate/core/node";
import { DenotateError } from "@denotate/logic";
import type { TermStore } from "./conversation/terms/file.js";
import { textOf } from "./file-kind.js";

/** Keeps terms in a file, which the first definition creates. It is replaced atomically, and keeps its permissions. */
export function termsFile(given: string | URL): TermStore {
  const path = given instanceof URL ? fileURLToPath(given) : given;
  const name = basename(path);
  return {
    name,
    async read(): Promise<string> {
      const data = await readFile(path).catch((cause: NodeJS.ErrnoException) => {
        if (cause.code === "ENOENT") return "";
        throw new DenotateError("input", `Cannot read ${path}: ${cause.message}`, { cause });
      });
      return textOf({ name, data });
    },
    write: (text: string): Promise<void> => writeAtomically(path, text),
  };
}
