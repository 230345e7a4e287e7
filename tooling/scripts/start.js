import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { build, install, isBuilt, root } from "./workspace.js";

const QUESTIONS = [
  "Which region had the highest revenue in 2024?",
  "average quantity by product",
  "How many orders were returned?",
  "total revenue for Atlantis",
];

function denotate(args, cwd) {
  const bin = join(root, "apps", "cli", "bin", "denotate.cjs");
  return spawnSync(process.execPath, [bin, ...args], { cwd, stdio: "inherit" }).status ?? 2;
}

if (!isBuilt()) {
  console.error("Installing. This is needed only once, and with the build it can take a few minutes.");
  install(true);
  console.error("Building.");
  build(true);
}

const args = process.argv.slice(2);
if (args.length > 0) {
  // npm runs scripts in the package's folder, and keeps the user's own in INIT_CWD.
  process.exitCode = denotate(args, process.env.INIT_CWD);
} else {
  for (const question of QUESTIONS) {
    console.log(`\n$ denotate ask examples/sales.csv "${question}"`);
    // Exit code 1 is a declined question, which the last one is meant to be.
    if (denotate(["ask", "examples/sales.csv", question], root) > 1) process.exit(2);
  }
  console.log('\nNow ask your own: npm start -- ask my.csv "your question"');
}
