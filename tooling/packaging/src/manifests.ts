import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const ENTRY = join(ROOT, "tooling", "entry");

/** The fields by which a package asks for others when it is installed. */
export const NEEDS = ["dependencies", "optionalDependencies", "peerDependencies"] as const;

export interface Manifest extends Partial<Record<(typeof NEEDS)[number], Readonly<Record<string, string>>>> {
  readonly name: string;
  readonly version: string;
  readonly private?: boolean;
  readonly exports?: Readonly<Record<string, unknown>>;
  readonly peerDependenciesMeta?: Readonly<Record<string, { readonly optional?: boolean }>>;
}

export interface Package {
  readonly folder: string;
  readonly manifest: Manifest;
}

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
}

export function publishedPackages(root: string): Package[] {
  return ["packages", "apps"]
    .flatMap((group) => readdirSync(join(root, group)).map((name) => join(root, group, name)))
    .filter((folder) => existsSync(join(folder, "package.json")))
    .map((folder) => ({ folder, manifest: readManifest(folder) }))
    .filter(({ manifest }) => !manifest.private);
}

export function declaredBy(manifest: Manifest): string[] {
  return NEEDS.flatMap((field) => Object.keys(manifest[field] ?? {}));
}

/** What a package manager fetches with a package: all that it declares but optional peers. */
export function installedWith(manifest: Manifest): string[] {
  return declaredBy(manifest).filter((name) => !manifest.peerDependenciesMeta?.[name]?.optional);
}

/** The names, with all that they bring. Only `packages` are looked into: any other is listed, but not what it needs. */
export function closureOf(names: readonly string[], packages: readonly Package[]): Set<string> {
  const reached = new Set(names);
  // The set grows while it is walked.
  for (const name of reached) {
    const found = packages.find(({ manifest }) => manifest.name === name);
    for (const other of found ? installedWith(found.manifest) : []) reached.add(other);
  }
  return reached;
}
