import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, symlinkSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { installedWith, type Package, publishedPackages, ROOT, readManifest } from "../src/manifests.js";
import { pack, unpack } from "../src/pack.js";
import { shell } from "./project.js";

export interface Packed extends Package {
  readonly tarball: string;
  readonly files: readonly string[];
  readonly changelog: string;
}

const WORKSPACE_FILES = ["package.json", "pnpm-workspace.yaml", ".pnpmfile.cjs", "LICENSE", ".changeset"];

/** Makes a release in a copy of the built workspace: new versions, changelogs and tarballs, each also unpacked. */
export async function stageRelease(scratch: string): Promise<Packed[]> {
  const copy = join(scratch, "workspace");
  const tracked = await shell('git ls-files "*package.json"', ROOT);
  const manifests = tracked.stdout.trim().split("\n");
  const folders = publishedPackages(ROOT).map(({ folder }) => relative(ROOT, folder));
  // The links between packages are relative, so in the copy they lead to the new versions.
  for (const path of [...WORKSPACE_FILES, ...manifests, ...folders])
    cpSync(join(ROOT, path), join(copy, path), { recursive: true, verbatimSymlinks: true });
  await shell(`node "${join(ROOT, "node_modules", "@changesets", "cli", "bin.js")}" version`, copy);

  const versioned = publishedPackages(copy);
  const tarballs = pack(copy, versioned, join(scratch, "tarballs"));
  return versioned.map(({ folder: source, manifest: { name } }) => {
    const [tarball, folder] = [tarballs.get(name), join(scratch, "unpacked", name)];
    unpack(tarball, folder);
    const files = readdirSync(folder, { recursive: true, encoding: "utf8" });
    const log = join(source, "CHANGELOG.md");
    const changelog = existsSync(log) ? readFileSync(log, "utf8") : "";
    return { folder, manifest: readManifest(folder), tarball, files, changelog };
  });
}

/** Lets each unpacked package see what it declares and nothing else. npm would show it all that `project` has. */
export function isolate(packages: readonly Packed[], project: string): void {
  for (const { folder, manifest } of packages) {
    for (const name of installedWith(manifest)) {
      const ours = packages.find((other) => other.manifest.name === name);
      const link = join(folder, "node_modules", name);
      mkdirSync(dirname(link), { recursive: true });
      symlinkSync(ours?.folder ?? realpathSync(join(project, "node_modules", name)), link, "junction");
    }
  }
}
