import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Driver } from "./driver.js";

/** One listener serves every open database, as Node warns of more than ten. */
const removals = new Set<() => void>();

function removeAll(): void {
  for (const remove of removals) remove();
}

/** A driver that keeps the user's data in a private folder, which goes when it is closed or the process ends. */
export async function inTemporaryFolder(open: (folder: string) => Promise<Driver>): Promise<Driver> {
  const folder = mkdtempSync(join(tmpdir(), "denotate-"));
  const remove = (): void => {
    removals.delete(remove);
    if (removals.size === 0) process.off("exit", removeAll);
    rmSync(folder, { recursive: true, force: true });
  };
  if (removals.size === 0) process.on("exit", removeAll);
  removals.add(remove);
  try {
    const driver = await open(folder);
    return { ...driver, close: () => driver.close().finally(remove) };
  } catch (error) {
    remove();
    throw error;
  }
}
