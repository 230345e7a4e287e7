import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { demo, install } from "./workspace.js";

function vite(...args) {
  const bin = join(demo, "node_modules", "vite", "bin", "vite.js");
  const { status } = spawnSync(process.execPath, [bin, ...args], { cwd: demo, stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}

const args = process.argv.slice(2);
console.error("Installing what is missing, and building the demo.");
install(true);
vite("build", "--logLevel", "error");
if (args.includes("--build")) console.error(`The site is in ${join(demo, "dist")}.`);
else vite("preview", ...args);
