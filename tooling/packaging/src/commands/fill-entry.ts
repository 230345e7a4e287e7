// The last step of an install from git. npm packs no links, so the entry's links become copies of the packed packages.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ENTRY, publishedPackages, ROOT } from "../manifests.js";
import { pack, unpack } from "../pack.js";
import { carriedPackages } from "../root-needs.js";

const scratch = mkdtempSync(join(tmpdir(), "denotate-"));
const modules = join(ENTRY, "node_modules");
try {
  const tarballs = pack(ROOT, carriedPackages(publishedPackages(ROOT)), scratch);
  rmSync(modules, { recursive: true });
  for (const [name, tarball] of tarballs) unpack(tarball, join(modules, name));
} finally {
  rmSync(scratch, { recursive: true });
}
