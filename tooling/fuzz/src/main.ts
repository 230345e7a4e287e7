import { parseArgs } from "node:util";
import { cpuSeconds } from "./cpu.js";
import { describe, distinct, Sandbox } from "./sandbox.js";

// npm run fuzz -- [PARSER...] [--seconds N] [--seed N]. With --seconds 0, it is the quick run of the tests.
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seconds: { type: "string", default: "20" }, seed: { type: "string", default: String(Date.now() % 1e6) } },
});
const [seconds, seed] = [Number(values.seconds), Number(values.seed)];
const sandbox = new Sandbox();
const known = await sandbox.names();

if (!(seconds >= 0) || !Number.isInteger(seed) || positionals.some((name) => !known.includes(name))) {
  console.error(`Usage: npm run fuzz -- [PARSER...] [--seconds N] [--seed N]\nThe parsers are ${known.join(", ")}.`);
  process.exitCode = 2;
} else {
  console.log(`Seed ${seed}`);
  for (const name of positionals.length > 0 ? positionals : known) {
    const started = cpuSeconds();
    const { tried, findings } = await sandbox.fuzz(name, seed, seconds || undefined);
    console.log(`${name}: ${tried} inputs, ${findings.length} faults, ${(cpuSeconds() - started).toFixed(1)} s of CPU`);
    for (const finding of distinct(findings)) console.log(`  ${describe(finding)}`);
    if (findings.length > 0) process.exitCode = 1;
  }
}
await sandbox.close();
