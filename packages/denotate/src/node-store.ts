import { readFile, realpath, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { writeAtomically } from "@denotate/core/node";
import { DenotateError } from "@denotate/logic";
import { textOf } from "./file-kind.js";
import { type TextStore, takeTurns } from "./store.js";

/** A lock that a killed process left behind is taken over well within this. */
const PATIENCE_MS = 30_000;

/** Waits until no other process is changing the file, and gives the means to release it. */
async function lock(path: string): Promise<() => Promise<void>> {
  const { default: lockfile } = await import("proper-lockfile");
  const target = await realpath(path).catch(() => path);
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      // By default a lock that is lost, as when the machine sleeps, would end the process.
      return await lockfile.lock(target, { realpath: false, onCompromised: () => {} });
    } catch (cause) {
      if ((cause as NodeJS.ErrnoException).code !== "ELOCKED" || Date.now() > deadline)
        throw new DenotateError("input", `Cannot write ${path}: ${(cause as Error).message}`, { cause });
      await sleep(5 + 20 * Math.random());
    }
  }
}

/** Keeps text in a file, which the first change creates. It is replaced atomically, by one process at a time. */
export function fileStore(given: string | URL): Required<TextStore> {
  const path = given instanceof URL ? fileURLToPath(given) : given;
  const name = basename(path);
  const inTurn = takeTurns();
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
    exclusive: (work) =>
      inTurn(async () => {
        const release = await lock(path);
        return work().finally(() => release().catch(() => {}));
      }),
  };
}

/** It fails if the file is there, even if that appeared a moment ago. */
export async function createFile(path: string, text: string): Promise<void> {
  await writeFile(path, text, { flag: "wx" }).catch((cause: NodeJS.ErrnoException) => {
    const fault =
      cause.code === "EEXIST"
        ? `${path} is already there, and may hold someone's work. Give another name.`
        : `Cannot write ${path}: ${cause.message}`;
    throw new DenotateError("input", fault, { cause });
  });
}
