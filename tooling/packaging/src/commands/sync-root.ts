// npm run sync-root
import { execSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { publishedPackages, ROOT, readManifest } from "../manifests.js";
import { rootNeeds } from "../root-needs.js";

const manifest = { ...readManifest(ROOT), ...rootNeeds(publishedPackages(ROOT)) };
writeFileSync(join(ROOT, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
execSync("pnpm install --no-frozen-lockfile", { cwd: ROOT, stdio: "inherit" });
