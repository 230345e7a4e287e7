import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build, defaultClientConditions, type Rolldown } from "vite";

/** Gzipped bytes. */
export const BUNDLE_FLOOR = 250_000;

export interface BundleSize {
  /** Gzipped bytes of the JavaScript that is fetched to ask a CSV. */
  readonly bytes: number;
  /** The source files in it. */
  readonly modules: readonly string[];
}

/** Bundles entry.ts for the web, as a user's app would. */
export async function libraryBundle(): Promise<BundleSize> {
  const input = fileURLToPath(new URL("entry.ts", import.meta.url));
  const { output } = (await build({
    configFile: false,
    logLevel: "error",
    resolve: { conditions: ["@denotate/source", ...defaultClientConditions] },
    build: { write: false, rolldownOptions: { input, preserveEntrySignatures: "strict" } },
  })) as Rolldown.RolldownOutput;
  const chunks = output.filter((file) => file.type === "chunk");
  // The CSV reader is loaded on demand, and counts. The set grows while it is walked.
  const needed = new Set(
    chunks.filter(({ isEntry, moduleIds }) => isEntry || moduleIds.some((id) => id.endsWith("/csv.ts"))),
  );
  for (const { imports } of needed) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
  }
  return {
    bytes: [...needed].reduce((sum, { code }) => sum + gzipSync(code).length, 0),
    modules: [...needed].flatMap(({ moduleIds }) => moduleIds),
  };
}
