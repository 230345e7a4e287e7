// Trains the scene parser with one thing changed at a time, and prints a JSON line of its figures for each run.
// Usage: cnlvr-ablations.ts [NAME...] [--test]
// With no names it does every short run. "full" is the shipped recipe, scored also after its warm start and with no re-ranker.
import { parseArgs } from "node:util";
import { createEngine } from "@denotate/core";
import { type CnlvrSplit, loadCnlvr, scoreCnlvr } from "@denotate/datasets";
import { type AbstractKnowledge, hardEm, reinforce, structuredMargin } from "@denotate/learning";
import { abstractNeuralParser, type NeuralLearner } from "@denotate/neural-parser";
import { trainOnScenes } from "@denotate/tasks/cnlvr";
import { sceneSource, sceneWorld } from "@denotate/worlds/scenes";

type Options = NonNullable<Parameters<typeof trainOnScenes>[1]>;

/** The talk's warm start, with no rewrites, leaves weak supervision more to do, and so shows more of what its parts add. */
const SHORT: Options = {
  augmented: 0,
  warmUp: 30,
  rounds: 3,
  epochs: 2,
  lastEpochs: 3,
  reranker: false,
  network: { width: 48 },
};

const CHANGES: Readonly<Record<string, Options>> = {
  short: {},
  "no-augmentation": { warmUp: 0 },
  "no-cache": { cache: false },
  "no-tying": { tying: "example" },
  "no-safeguards": { coverage: false, agreement: false, merging: false },
  "hard-em": { objective: hardEm() },
  margin: { objective: structuredMargin() },
  reinforce: { objective: reinforce() },
};

const { values, positionals } = parseArgs({ allowPositionals: true, options: { test: { type: "boolean" } } });
const splits: CnlvrSplit[] = values.test ? ["dev", "test"] : ["dev"];
const train = loadCnlvr("train");
const cpuSeconds = (): number => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;

async function report(run: string, learner: NeuralLearner, knowledge: AbstractKnowledge, since: number): Promise<void> {
  const figures: Record<string, unknown> = { run, cpuSeconds: Math.round(cpuSeconds() - since) };
  const model = { network: await learner.toModel(), knowledge };
  const parser = await abstractNeuralParser(model, sceneWorld(), { threads: 1, margin: 5, spread: 5 });
  for (const split of splits) {
    const [examples, answers] = [loadCnlvr(split), [] as boolean[]];
    for (const { sentence, scene } of examples) {
      const { guess } = await createEngine({ ...sceneSource(scene), parsers: [parser] }).ask(sentence);
      answers.push(guess?.rows[0]?.[0] !== false);
    }
    figures[split] = scoreCnlvr(examples, answers);
  }
  await parser.release();
  console.log(JSON.stringify(figures));
}

for (const name of positionals.length > 0 ? positionals : Object.keys(CHANGES)) {
  if (name !== "full" && !Object.hasOwn(CHANGES, name)) throw new Error(`There is no run called ${name}.`);
  const since = cpuSeconds();
  const { learner, knowledge } = await trainOnScenes(train, {
    ...(name !== "full" && { ...SHORT, ...CHANGES[name] }),
    async onRound(at) {
      if (at.round === 0 && ["full", "short"].includes(name))
        await report(`${name}, warm start only`, at.learner, at.knowledge, since);
    },
  });
  await report(name, learner, knowledge, since);
  if (name === "full") await report("full, no re-ranker", learner, { ...knowledge, reranker: undefined }, since);
  await learner.release();
}
