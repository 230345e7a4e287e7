// Trains a neural parser on a benchmark, and prints a JSON line of its accuracy for each way of decoding.
// Usage: neural.ts TASK [SETTING=VALUE ...] [--test | --fold 0|1|2] [--int8] [--errors] [--out DIR]
//        [--threads N] [--encoder NAME|none]
// TASK is geoquery, geoquery-template, overnight (one model for all domains) or one of its domains.
// A SETTING is epochs, batchSize or one of the model's. With constrained=false it also decodes with no constraints.
// It scores on dev, which is how settings are chosen; --fold holds out a third of train and dev, which is steadier.
// --test trains on train and dev together.
import { parseArgs } from "node:util";
import type { Parser, World } from "@denotate/core";
import * as data from "@denotate/datasets";
import { describeProgress, train } from "@denotate/learning";
import { printTerm, sameTerm, type Term, typeOf } from "@denotate/logic";
import { neuralLearner, neuralParser } from "@denotate/neural-parser";
import { loadEncoder, saveModel } from "@denotate/neural-parser/node";
import { createEvaluator, type Model, memoryExecutor, modelSource } from "@denotate/worlds";

interface Question {
  readonly question: string;
  readonly form: Term;
  readonly answer?: string;
}

interface Benchmark extends Record<"train" | "dev" | "test", readonly Question[]> {
  readonly model: Model;
  isRight(form: Term, gold: Question): boolean;
}

function rowsIn(model: Model): (form: Term) => ReturnType<typeof memoryExecutor.view>["rows"] | undefined {
  return (form) => {
    const outcome = createEvaluator(model, { timeoutMs: 5000 }).evaluate(form);
    return outcome.ok ? memoryExecutor.view(outcome.denotation).rows : undefined;
  };
}

function loadBenchmark(task: string): Benchmark {
  if (task.startsWith("geoquery")) {
    const geo = data.loadGeoQuery();
    const run = rowsIn(geo.model);
    const isRight = (form: Term, gold: Question): boolean => {
      const [ours, theirs] = [run(form), run(gold.form)];
      return !!ours && !!theirs && data.sameGeoAnswer(data.geoAnswer(ours, geo), data.geoAnswer(theirs, geo));
    };
    return { ...(task === "geoquery" ? geo : geo.template), model: geo.model, isRight };
  }
  const domain = data.loadOvernight(task as data.OvernightDomainName);
  const run = rowsIn(domain.model);
  const isRight = (form: Term, gold: Question): boolean => {
    const rows = run(form);
    return rows !== undefined && data.overnightAnswer(form, rows, domain.model) === gold.answer;
  };
  return { ...domain, isRight };
}

function isWellTyped(form: Term, { signature }: World): boolean {
  try {
    return typeOf(form, signature) !== undefined;
  } catch {
    return false;
  }
}

const [flag, text] = [{ type: "boolean" }, { type: "string" }] as const;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { test: flag, errors: flag, int8: flag, out: text, threads: text, encoder: text, fold: text },
});
const [task, ...pairs] = positionals;
const given = pairs
  .map((pair) => pair.split("="))
  .map(([name, value]) => [name, name === "decoder" ? value : JSON.parse(value)]);
const { epochs = 30, batchSize = 16, ...settings } = Object.fromEntries(given);
const threads = values.threads === undefined ? undefined : Number(values.threads);

const parts = (task === "overnight" ? data.OVERNIGHT_DOMAINS : [task]).map((name) => {
  const benchmark = loadBenchmark(name);
  const whole = [...benchmark.train, ...benchmark.dev];
  const inFold = (_: Question, i: number): boolean => i % 3 === Number(values.fold);
  const [taught, scored] = values.test
    ? [whole, benchmark.test]
    : values.fold === undefined
      ? [benchmark.train, benchmark.dev]
      : [whole.filter((one, i) => !inFold(one, i)), whole.filter(inFold)];
  return { name, taught, scored, isRight: benchmark.isRight, world: modelSource(benchmark.model).world };
});
const examples = parts.flatMap(({ taught, world }) =>
  taught.map(({ question, form }) => ({ sentence: question, world, form })),
);

const started = performance.now();
const encoder = values.encoder === "none" ? undefined : await loadEncoder(values.encoder);
const learner = await neuralLearner(examples, { encoder, settings, threads });
const { history } = await train(learner, examples, {
  epochs,
  batchSize,
  seed: learner.settings.seed,
  onProgress: (progress) => progress.finished && console.error(describeProgress(progress)),
});
const [seconds, cpuSeconds] = [(performance.now() - started) / 1000, process.cpuUsage().user / 1e6].map(Math.round);

type Figures = Record<"answer" | "exact" | "inBeam" | "illTyped", number>;

/** Shares of one part's questions, in percent. */
async function scorePart(
  parser: Parser,
  { scored, world, isRight }: (typeof parts)[number],
  errors: boolean,
): Promise<Figures> {
  const figures = { answer: 0, exact: 0, inBeam: 0, illTyped: 0 };
  const each = 100 / scored.length;
  for (const gold of scored) {
    const forms = (await parser.parse(gold.question, world)).candidates.map(({ form }) => form);
    const right = forms.map((form) => isWellTyped(form, world) && isRight(form, gold));
    if (right[0]) figures.answer += each;
    if (right.includes(true)) figures.inBeam += each;
    if (forms.length > 0 && sameTerm(forms[0], gold.form)) figures.exact += each;
    if (forms.length > 0 && !isWellTyped(forms[0], world)) figures.illTyped += each;
    if (errors && !right[0])
      console.error(`${gold.question}\n  gold ${printTerm(gold.form)}\n  ours ${forms[0] && printTerm(forms[0])}`);
  }
  return figures;
}

const rounded = (value: number): number => Number(value.toFixed(1));
const split = values.test ? "test" : `dev${values.fold ?? ""}`;
const decodings = [
  "constrained",
  ...(values.int8 ? ["int8"] : []),
  ...(learner.settings.constrained ? [] : ["unconstrained"]),
];
for (const decoding of decodings) {
  const model = await learner.toModel({ int8: decoding === "int8" });
  if (values.out !== undefined && decoding !== "unconstrained")
    await saveModel(model, decoding === "int8" ? `${values.out}-int8` : values.out);
  const parser = await neuralParser(model, { constrained: decoding !== "unconstrained", threads: 1 });
  const found: Figures[] = [];
  for (const part of parts)
    found.push(await scorePart(parser, part, !!values.errors && !values.test && decoding === "constrained"));
  await parser.release();
  const means = (["answer", "exact", "inBeam", "illTyped"] as const).map((name) => [
    name,
    rounded(found.reduce((sum, figures) => sum + figures[name], 0) / found.length),
  ]);
  const domains =
    parts.length > 1 ? Object.fromEntries(parts.map(({ name }, i) => [name, rounded(found[i].answer)])) : undefined;
  const run = {
    task,
    split,
    given: pairs.join(" "),
    decoding,
    seconds,
    cpuSeconds,
    loss: history.at(-1)?.loss.toFixed(2),
  };
  console.log(JSON.stringify({ ...run, ...Object.fromEntries(means), domains }));
}
