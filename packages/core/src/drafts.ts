import { readdir, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

// A draft is a file that a process is still writing. Its name says which, so that a killed one's can be told apart.

/** Older drafts have no process id. */
const DRAFT = /\.(?:(\d+)-)?[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\.partial$/;
/** An id may have passed to another process, so a draft that is left alone for this long is dead too. */
const ABANDONED_MS = 60_000;
const TURN = "saving";

export function draftOf(path: string): string {
  return `${path}.${process.pid}-${crypto.randomUUID()}.partial`;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Deletes the drafts that killed processes left in a folder, and gives the names of those still being written. */
export async function removeDeadDrafts(folder: string): Promise<string[]> {
  const live: string[] = [];
  for (const name of await readdir(folder).catch(() => [])) {
    const [isDraft, pid] = DRAFT.exec(name) ?? [];
    const found = isDraft && (await stat(join(folder, name)).catch(() => undefined));
    if (!found) continue;
    const isFresh = Math.abs(Date.now() - found.mtimeMs) < ABANDONED_MS;
    if (isFresh && (pid === undefined || isRunning(Number(pid)))) live.push(name);
    // Someone else's litter in a shared folder is no reason to fail.
    else await rm(join(folder, name)).catch(() => {});
  }
  return live;
}

/**
 * Does the work while no other process is saving in the folder. Each shows an empty draft, and backs off if it sees
 * another's. A lock library would hook SIGINT for good, and Ctrl-C would then wait on whatever is computed next.
 */
export async function inTurn(folder: string, work: () => Promise<void>): Promise<void> {
  const own = draftOf(TURN);
  const isRival = (name: string): boolean => name !== own && name.startsWith(`${TURN}.`);
  for (;;) {
    try {
      await writeFile(join(folder, own), "");
      if (!(await removeDeadDrafts(folder)).some(isRival)) return await work();
    } finally {
      await rm(join(folder, own), { force: true });
    }
    await sleep(5 + 45 * Math.random());
  }
}
