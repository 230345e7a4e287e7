#!/usr/bin/env node
// Compiling is most of a cold start, so the everyday commands run from one bundle with V8's code cache.
// Anything that may load a plugin runs from the packages themselves, so that a process has one copy of each.
const [command, ...args] = process.argv.slice(2);
const isLight =
  ["ask", "run", "check", "parse", "worlds"].includes(command) &&
  !args.some((arg) => /^--(?:parser|executor|model)(?:=|$)/.test(arg));

if (isLight) require("./light.cjs").load().cli.start();
else import("../dist/main.js");
