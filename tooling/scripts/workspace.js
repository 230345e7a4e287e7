// Plain JavaScript with no dependencies, because it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
/** It is bundled from source by its own command, and is no part of the build. */
export const demo = join(root, "apps", "demo");
const stamp = join(root, "node_modules", ".denotate-built");

/** Runs a fixed command through the shell, which Windows needs for npx. A quiet one speaks only if it fails. */
export function run(command, quiet) {
  const env = { ...process.env, TURBO_TELEMETRY_DISABLED: "1", TURBO_NO_UPDATE_NOTIFIER: "1" };
  const options = { cwd: root, env, shell: true, stdio: quiet ? "pipe" : "inherit", maxBuffer: 2 ** 26 };
  const { status, stdout, stderr } = spawnSync(command, options);
  if (status === 0) return;
  console.error(`${stdout ?? ""}${stderr ?? ""}\nThis failed: ${command}`);
  process.exit(status ?? 1);
}

export function install(quiet = false) {
  const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  run(`npx --yes ${packageManager} install --frozen-lockfile --config.confirm-modules-purge=false`, quiet);
}

/** Type declarations are most of a build's time, and running needs none, so a first quick build leaves them out. */
export function build(quick = false) {
  run(`turbo run build --output-logs=errors-only${quick && !existsSync(stamp) ? " -- --no-dts" : ""}`, quick);
  writeFileSync(stamp, "");
}

function changedSince(time, path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats === undefined) return false;
  return (
    stats.mtimeMs > time ||
    (stats.isDirectory() && readdirSync(path).some((name) => changedSince(time, join(path, name))))
  );
}

/** Whether the last build is newer than every source. Turbo would also tell, but takes a second to. */
export function isBuilt() {
  const built = statSync(stamp, { throwIfNoEntry: false })?.mtimeMs;
  if (built === undefined || changedSince(built, join(root, "pnpm-lock.yaml"))) return false;
  return ["packages", "apps"]
    .flatMap((group) => readdirSync(join(root, group)).map((name) => join(root, group, name)))
    .filter((folder) => existsSync(join(folder, "src")) && folder !== demo)
    .every((folder) => existsSync(join(folder, "dist")) && !changedSince(built, join(folder, "src")));
}
