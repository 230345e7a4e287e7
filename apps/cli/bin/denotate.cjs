#!/usr/bin/env node
// Compiling is most of a cold start, so the everyday commands run from one bundle with V8's code cache.
// What may load a plugin or a user's model runs from the packages themselves, so that a process has one copy of each.
const [command, ...args] = process.argv.slice(2);
const options = ` ${args.join(" ")} `;
// So does a database, a file that may be one, and a file that may be too large for memory.
const { existsSync, statSync } = require("node:fs");
const isPlain = (path) => /\.(?:[ct]sv|txt|jsonl?|ndjson|xls[xm]?|nt|ttl|val|model|world|lex|terms)$/i.test(path);
const needsSql = (arg) =>
  arg === "--sql" || arg.includes("://") || (existsSync(arg) && (!isPlain(arg) || statSync(arg).size > 1e8));
const isLight =
  ["ask", "run", "check", "parse", "worlds"].includes(command) &&
  !args.includes("--drs") &&
  !args.some(needsSql) &&
  !/\.(?:ya?ml|png|jpe?g|gif|webp|bmp) /i.test(options) &&
  !/ --(?:parser(?![= ](?:lexicon|neural) )|executor|model)[= ]/.test(options);

if (isLight) require("./light.cjs").load().cli.start();
else import("../dist/main.js");
