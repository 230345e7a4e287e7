import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

export type ExportTarget = string | { readonly [condition: string]: ExportTarget };

export interface Package {
  readonly name: string;
  readonly description: string;
  readonly folder: string;
  readonly exports?: Readonly<Record<string, ExportTarget>>;
  /** Everything that it may import when installed. */
  readonly dependencies: readonly string[];
}

/** The published packages and apps under a workspace's root. */
export function readPackages(root: string): Package[] {
  return ["packages", "apps"]
    .filter((group) => existsSync(join(root, group)))
    .flatMap((group) => readdirSync(join(root, group)).map((name) => join(root, group, name)))
    .filter((folder) => existsSync(join(folder, "package.json")))
    .map((folder) => {
      const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
      const needed = { ...manifest.dependencies, ...manifest.optionalDependencies, ...manifest.peerDependencies };
      const { name, description, exports } = manifest;
      return { name, description, folder, exports, dependencies: Object.keys(needed) };
    });
}

export function filesUnder(folder: string, pattern: RegExp): string[] {
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: "utf8" }) : [];
  return names.filter((name) => pattern.test(name)).map((name) => join(folder, name));
}
