// The last step of the build. V8 compiles a function when it first runs, so the cache is taken after some real work.
const { writeFileSync } = require("node:fs");
const { join } = require("node:path");
const { cacheFile, load } = require("./light.cjs");

const example = (name) => join(__dirname, "..", "..", "..", "examples", name);
const QUESTIONS = [
  "Which region had the highest total revenue in 2024?",
  "average quantity by product",
  "How many orders over $500 were not from Leds?",
  "show the top 3 orders by unit price",
  "total revenue for Atlantis",
];

async function warm() {
  const { cli, script } = load();
  process.stdout.write = () => true;
  for (const question of QUESTIONS) await cli.main(["ask", example("sales.csv"), question]);
  await cli.main(["check", example("whale.json"), "Everyone who is sad likes someone", "--json"]);
  writeFileSync(cacheFile, script.createCachedData());
}

warm();
