import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { writeAtomically } from "@denotate/core/node";
import type { TrainingSettings } from "./options.js";

const SEAL = "# Checksum as learned: ";

function checksumOf(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 8);
}

function sealed(text: string): string {
  return `${text}${SEAL}${checksumOf(text)}\n`;
}

/** Writes a learned lexicon. People edit these files, so one that is not just as it was learned is kept beside it. */
export async function saveLexicon(path: string, text: string, { log }: TrainingSettings): Promise<void> {
  if (existsSync(path)) {
    const bytes = readFileSync(path);
    const old = bytes.toString();
    if (old !== sealed(old.slice(0, old.lastIndexOf(SEAL)))) {
      const copy = `${path}.${checksumOf(bytes)}.bak`;
      await writeAtomically(copy, bytes);
      log?.(`${path} may have been edited, so it is kept as ${copy}`, false);
    }
  }
  await writeAtomically(path, sealed(text));
}
