// biome-ignore-all lint/suspicious/noUndeclaredEnvVars: turbo does not run this script.
import { build, install, run } from "./workspace.js";

// npm and pnpm run this after every install in a clone, where there is nothing to do.
// npm sets this variable only in the throwaway clone that it makes of a git dependency.
if (process.env._PACOTE_NO_PREPARE_ !== undefined) {
  // Or pnpm's install would run this again.
  delete process.env._PACOTE_NO_PREPARE_;
  install();
  build();
  run("tsx tooling/packaging/src/commands/fill-entry.ts");
}
