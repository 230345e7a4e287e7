import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { atExit } from "./at-exit.js";
import type { Driver } from "./driver.js";

/** A driver that keeps the user's data in a private folder, which goes when it is closed or the process ends. */
export async function inTemporaryFolder(open: (folder: string) => Promise<Driver>): Promise<Driver> {
  const folder = mkdtempSync(join(tmpdir(), "denotate-"));
  const remove = (): void => {
    forget();
    rmSync(folder, { recursive: true, force: true });
  };
  const forget = atExit(remove);
  try {
    const driver = await open(folder);
    return { ...driver, close: () => driver.close().finally(remove) };
  } catch (error) {
    remove();
    throw error;
  }
}
