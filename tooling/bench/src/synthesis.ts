// How often synthesis finds a form for a training question's answer, how often the gold form is among them, and how fast.
// Usage: synthesis.ts [geoquery | a domain of Overnight] [--misses]
import { loadGeoQuery, loadOvernight, type OvernightDomainName, percent } from "@denotate/datasets";
import { createSynthesizer } from "@denotate/learning";
import { printTerm, sameTerm } from "@denotate/logic";
import { modelSource } from "@denotate/worlds";
import { median } from "./timing.js";

const [task = "geoquery", flag] = process.argv.slice(2);
const { model, train, dev } = task === "geoquery" ? loadGeoQuery() : loadOvernight(task as OvernightDomainName);
const source = modelSource(model);
const synthesizer = createSynthesizer(source);
const counts = { consistent: 0, goldAmong: 0, goldFirst: 0 };
const times: number[] = [];

for (const { question, form } of [...train, ...dev]) {
  const [outcome] = await source.executor.execute([form], source.situation);
  const started = performance.now();
  const forms = outcome.ok ? await synthesizer.synthesize(question, source.executor.view(outcome.denotation).rows) : [];
  times.push(performance.now() - started);
  const rank = forms.findIndex((found) => sameTerm(found, form));
  counts.consistent += Number(forms.length > 0);
  counts.goldAmong += Number(rank >= 0);
  counts.goldFirst += Number(rank === 0);
  if (flag === "--misses" && rank < 0) {
    console.error(`${question}\n  gold ${printTerm(form)}\n  ours ${forms.length > 0 ? printTerm(forms[0]) : "none"}`);
  }
}

const shares = Object.entries(counts).map(([name, count]) => `${name} ${percent(count, times.length)}%`);
const total = times.reduce((sum, time) => sum + time, 0);
const ms = [median(times), total / times.length, Math.max(...times)].map((time) => time.toFixed(0));
console.log(
  `${task}, ${times.length} questions: ${shares.join(", ")}; median ${ms[0]} ms, mean ${ms[1]}, most ${ms[2]}`,
);
