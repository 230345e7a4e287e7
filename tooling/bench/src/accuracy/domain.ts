// Trains each parser on two small domains, from no human question, and asks it questions that were written apart.
// Usage: domain.ts [PARSER...]. With SHOW=1 it lists the misses.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { answerMatcher } from "@denotate/learning/internal";
import { type ConversationEngine, createEngine, parseTerm } from "denotate";
import { type ParserKind, readDomain, startingParser, trainDomain } from "denotate/domain";
import { cpuMs } from "../harness/clock.js";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const DOMAINS = { trails: "../../../../examples/trails/trails.domain.yaml", clinic: "domains/clinic.domain.yaml" };

async function score(engine: ConversationEngine, name: string): Promise<string> {
  const lines = readFileSync(here(`domains/${name}.questions.tsv`), "utf8")
    .trim()
    .split("\n");
  const { signature } = engine.world;
  let [right, sure, sureAndWrong] = [0, 0, 0];
  for (const [question, form] of lines.map((line) => line.split("\t"))) {
    const { matches } = answerMatcher((await engine.run(parseTerm(form, { signature }))).rows, signature);
    const { status, rows, reading, reason } = await engine.ask(question);
    const isRight = status !== "declined" && matches(rows);
    right += Number(isRight);
    sure += Number(status === "answered");
    sureAndWrong += Number(status === "answered" && !isRight);
    if (process.env.SHOW === name && !isRight)
      console.log(`    ${question} -> ${status}: ${reading ?? reason?.slice(0, 60)}`);
  }
  return `${right} of ${lines.length} right; ${sure} answered, ${sureAndWrong} of them wrongly`;
}

for (const [name, path] of Object.entries(DOMAINS)) {
  const domain = await readDomain(here(path));
  const { source } = domain;
  console.log(`${name}, the grammar with the domain file: ${await score(createEngine(source), name)}`);
  console.log(
    `  untrained, as asked: ${await score(createEngine({ ...source, trained: await startingParser(source.world) }), name)}`,
  );
  for (const kind of process.argv.length > 2 ? process.argv.slice(2) : ["paraphrase"]) {
    const started = cpuMs();
    const { parser, report } = await trainDomain(domain, { parser: kind as ParserKind });
    console.log(
      `  ${kind}: ${((cpuMs() - started) / 1000).toFixed(1)} CPU s; held out: ${JSON.stringify(report.heldOut)}`,
    );
    console.log(`  alone: ${await score(createEngine({ ...domain.source, parsers: [parser] }), name)}`);
    console.log(`  as asked: ${await score(createEngine({ ...domain.source, trained: parser }), name)}`);
  }
}
