// Times the paraphrase parser on Overnight: training, a warm question, and teaching.
// Usage: paraphrase.ts [DOMAIN...]
import { loadOvernight, OVERNIGHT_DOMAINS, type OvernightDomainName } from "@denotate/datasets";
import { paraphraseParser, teachParaphrase, trainParaphrase } from "@denotate/paraphrase-parser";
import { modelSource } from "@denotate/worlds";
import { cpuMs, median } from "../harness/clock.js";

const named = process.argv.slice(2) as OvernightDomainName[];
for (const name of named.length > 0 ? named : OVERNIGHT_DOMAINS) {
  const { model: data, train, dev, test } = loadOvernight(name);
  const { world } = modelSource(data);
  const examples = [...train, ...dev].map(({ question, form }) => ({ sentence: question, world, form }));
  let started = cpuMs();
  const { model } = await trainParaphrase(examples);
  const training = (cpuMs() - started) / 1000;

  // The parser warms up on other questions than it is timed on.
  const parser = paraphraseParser(model);
  for (const { question } of dev) await parser.parse(question, world);
  const times: number[] = [];
  for (const { question } of test) {
    const start = performance.now();
    await parser.parse(question, world);
    times.push(performance.now() - start);
  }
  started = cpuMs();
  await teachParaphrase(undefined, examples[0]);
  const teaching = cpuMs() - started;
  console.log(
    `${name}: training ${training.toFixed(1)} CPU s; a question ${median(times).toFixed(2)} ms; teaching ${teaching.toFixed(0)} CPU ms`,
  );
}
