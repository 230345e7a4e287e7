import { access, chmod, constants, readFile, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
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
    async write(text: string): Promise<void> {
      const target = await realpath(path).catch(() => path);
      const mode = (await stat(target).catch(() => undefined))?.mode;
      const draft = `${target}.${crypto.randomUUID()}.partial`;
      try {
        // A rename would replace even a read-only file.
        if (mode !== undefined) await access(target, constants.W_OK);
        await writeFile(draft, text, { mode, flush: true });
        // The mode of a new file is cut by the umask.
        if (mode !== undefined) await chmod(draft, mode);
        await rename(draft, target);
      } catch (cause) {
        await rm(draft, { force: true });
        throw new DenotateError("input", `Cannot write ${path}: ${(cause as Error).message}`, { cause });
      }
    },
  };
}
