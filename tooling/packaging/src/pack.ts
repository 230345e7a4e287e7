import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { extract } from "tar";
import { type Package, ROOT } from "./manifests.js";

const PNPM = join(ROOT, "node_modules", "pnpm", "bin", "pnpm.cjs");

/** Packs built packages of the workspace at `root` as `pnpm publish` would. It gives each one's tarball, by name. */
export function pack(root: string, packages: readonly Package[], destination: string): Map<string, string> {
  // By folder, since the root has the library's name.
  const filters = packages.flatMap(({ folder }) => ["--filter", `{./${posixPath(root, folder)}}`]);
  const args = [PNPM, ...filters, "pack", "--pack-destination", destination];
  mkdirSync(destination, { recursive: true });
  execFileSync(process.execPath, args, { cwd: root, encoding: "utf8" });
  return new Map(
    packages.map(({ manifest: { name, version } }) => [
      name,
      join(destination, `${name.replace("@", "").replace("/", "-")}-${version}.tgz`),
    ]),
  );
}

function posixPath(root: string, folder: string): string {
  return relative(root, folder).replaceAll(sep, "/");
}

export function unpack(tarball: string, folder: string): void {
  mkdirSync(folder, { recursive: true });
  extract({ file: tarball, cwd: folder, strip: 1, sync: true });
}
