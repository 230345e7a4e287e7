// Trains the scene parser with one thing changed at a time, and prints a JSON line of its figures for each run.
// Usage: cnlvr-ablations.ts [NAME...] [--test] [--every N]
// With no names it does every short run, on one presentation in N (6).
// "full" is the shipped recipe on all the data, scored also after its warm start and with no re-ranker.
import { parseArgs } from "node:util";
import { type CnlvrSplit, loadCnlvr, scoreCnlvr } from "@denotate/datasets";
import { type AbstractKnowledge, hardEm, reinforce, structuredMargin } from "@denotate/learning";
import { abstractNeuralParser, type NeuralLearner } from "@denotate/neural-parser";
import { trainOnScenes } from "@denotate/tasks/cnlvr";
import { compileSceneForm, sceneFacts, sceneWorld } from "@denotate/worlds/scenes";
import { cpuMs } from "../harness/clock.js";

type Options = NonNullable<Parameters<typeof trainOnScenes>[1]>;

/** The talk's warm start, with no rewrites, leaves weak supervision more to do, and so shows more of what its parts add. */
const SHORT: Options = {
  augmented: 0,
  warmUp: 100,
  rounds: 2,
  epochs: 3,
  lastEpochs: 5,
  beam: 4,
  reranker: false,
  network: { width: 48 },
};

const CHANGES: Readonly<Record<string, Options>> = {
  short: {},
  "no-augmentation": { warmUp: 0 },
  "no-cache": { cache: false },
  "no-tying": { tying: "example" },
  "hard-em": { objective: hardEm() },
  margin: { objective: structuredMargin() },
  reinforce: { objective: reinforce() },
  "no-safeguards": { coverage: false, agreement: false, merging: false },
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { test: { type: "boolean" }, every: { type: "string", default: "6" } },
});
const splits = (values.test ? ["dev", "test"] : ["dev"]).map((name) => [name, loadCnlvr(name as CnlvrSplit)] as const);
const train = loadCnlvr("train");
const sample = train.filter(({ presentation }) => Number(presentation) % Number(values.every) === 0);

/** Each candidate votes with its probability, as in the engine. */
async function report(run: string, learner: NeuralLearner, knowledge: AbstractKnowledge, since: number): Promise<void> {
  const figures: Record<string, unknown> = { run, cpuSeconds: Math.round(cpuMs() / 1000 - since) };
  const model = { network: await learner.toModel(), knowledge };
  const parser = await abstractNeuralParser(model, sceneWorld(), { threads: 1, margin: 5, spread: 5 });
  for (const [split, examples] of splits) {
    const votes = examples.map(() => 0);
    for (const sentence of new Set(examples.map((one) => one.sentence))) {
      const { candidates } = await parser.parse(sentence, sceneWorld());
      for (const [i, example] of examples.entries()) {
        if (example.sentence !== sentence) continue;
        const facts = sceneFacts(example.scene);
        for (const { form, score } of candidates)
          votes[i] += Math.exp(score) * (compileSceneForm(form)?.(facts) ? 1 : -1);
      }
    }
    const answers = votes.map((vote) => vote >= 0);
    figures[split] = scoreCnlvr(examples, answers);
  }
  await parser.release();
  console.log(JSON.stringify(figures));
}

/** The short runs share one warm start. */
let warm: Uint8Array | undefined;
for (const name of positionals.length > 0 ? positionals : Object.keys(CHANGES)) {
  if (name !== "full" && !Object.hasOwn(CHANGES, name)) throw new Error(`There is no run called ${name}.`);
  const [since, isFull] = [cpuMs() / 1000, name === "full"];
  const { learner, knowledge } = await trainOnScenes(isFull ? train : sample, {
    ...(!isFull && { ...SHORT, ...(warm && { warmUp: 1 }), ...CHANGES[name] }),
    async onRound({ round, learner, knowledge }) {
      if (round > 0 || name === "no-augmentation") return;
      if (!isFull && warm !== undefined) return learner.restore(warm);
      if (!isFull) warm = await learner.snapshot();
      await report(`${name}, warm start only`, learner, knowledge, since);
    },
  });
  await report(name, learner, knowledge, since);
  if (isFull) await report("full, no re-ranker", learner, { ...knowledge, reranker: undefined }, since);
  await learner.release();
}
