import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { build, install, isBuilt, root } from "./workspace.js";

if (!isBuilt()) {
  console.error("Installing and building, since the built packages are what is timed.");
  install(true);
  build(true);
}

const args = ["--import", "tsx", join(root, "tooling", "bench", "src", "main.ts"), ...process.argv.slice(2)];
process.exitCode = spawnSync(process.execPath, args, { cwd: root, stdio: "inherit" }).status ?? 2;
