// What learning adds on SAIL: `sail-ablations.ts seed|weights [SPLIT]`. It needs the benchmark data.
// "seed" learns nothing, and "weights" learns weights for the seed's words but no new word.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { loadSail } from "@denotate/datasets";
import { SAIL_MAPS } from "@denotate/datasets/internal";
import { evaluate } from "@denotate/tasks";
import { INSTRUCTION_SEED, learnInstructions } from "denotate/instructions";

const [variant, split = "test"] = process.argv.slice(2);
const model = mkdtempSync(join(tmpdir(), "sail-"));
for (const heldOut of SAIL_MAPS.filter((name) => split === "test" || name === (split === "dev" ? "grid" : split))) {
  const lessons = loadSail("sentences")
    .filter(({ mapName }) => mapName !== heldOut)
    .map(({ text, map, path }) => ({ sentence: text, map, path }));
  const text = variant === "seed" ? INSTRUCTION_SEED : (await learnInstructions(lessons, { newWords: false })).text;
  writeFileSync(join(model, `without-${heldOut}.lex`), text);
}
console.log(variant, JSON.stringify(await evaluate("sail", { model, split })));
rmSync(model, { recursive: true });
