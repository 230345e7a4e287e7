import { execFileSync } from "node:child_process";
import { parseArgs } from "node:util";
import { growthOf, measure, type Sample } from "./measure.js";
import { SUBJECTS } from "./subjects.js";

const USAGE = "npm run fuzz:memory -- [SUBJECT...] [--count N], where N is a multiple of 10";
/** Above what the bounded caches take while they fill. */
const MOST_GROWTH_MB = 8;

const { values, positionals } = parseArgs({ allowPositionals: true, options: { count: { type: "string" } } });
const names = positionals.length > 0 ? positionals : Object.keys(SUBJECTS);

async function report(name: string): Promise<void> {
  const count = Number(values.count ?? SUBJECTS[name].count);
  const samples: Sample[] = [];
  for await (const sample of measure({ ...SUBJECTS[name], count })) {
    samples.push(sample);
    console.log(
      `${name}, ${sample.inputs}: ${sample.held.toFixed(1)} MB held, ${sample.resident.toFixed(0)} MB resident`,
    );
  }
  console.log(`${name}: the second half's peak is ${growthOf(samples).toFixed(1)} MB above the first's\n`);
  // A database's own process would keep this one alive.
  process.exit(growthOf(samples) > MOST_GROWTH_MB ? 1 : 0);
}

if (!/^[1-9]\d*0$/.test(values.count ?? "10") || names.some((name) => !Object.hasOwn(SUBJECTS, name))) {
  console.error(`Usage: ${USAGE}.\nThe subjects are ${Object.keys(SUBJECTS).join(", ")}.`);
  process.exitCode = 2;
} else if (names.length === 1) await report(names[0]);
else {
  // Each has a process to itself, so that one's caches do not count towards another's.
  for (const name of names) {
    const options = values.count === undefined ? [] : ["--count", values.count];
    try {
      execFileSync(process.execPath, [...process.execArgv, process.argv[1], name, ...options], { stdio: "inherit" });
    } catch {
      process.exitCode = 1;
    }
  }
}
