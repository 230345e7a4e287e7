import { createEngine, type Parser } from "@denotate/core";
import { saveFolder } from "@denotate/core/node";
import { type CnlvrExample, type CnlvrSplit, loadCnlvr, readCnlvr, scoreCnlvr } from "@denotate/datasets";
import { percent } from "@denotate/datasets/internal";
import { DenotateError } from "@denotate/logic";
import { sceneSource } from "@denotate/worlds/scenes";
import { loadSceneParser } from "denotate";
import type { EvaluateOptions, Task } from "./task.js";
import { trainInto } from "./training/folders.js";
import { objectiveOf } from "./training/settings.js";

/** An answer, and what else is known of how it was reached. */
type Judge = (example: CnlvrExample) => Promise<{ answer: boolean; status?: string; form?: string | null }>;

/** Asks as users do. The benchmark wants an answer to everything, so a guess counts, and with none the answer is true. */
function askingJudge(parsers: readonly Parser[], ranker?: EvaluateOptions["ranker"]): Judge {
  return async ({ sentence, scene }) => {
    const { status, form, guess } = await createEngine({ ...sceneSource(scene), parsers, ranker }).ask(sentence);
    return { answer: guess?.rows[0]?.[0] !== false, status, form };
  };
}

async function judgeFor({ parser = "neural", parsers, ranker, model, training = {} }: EvaluateOptions): Promise<Judge> {
  const [setting] = Object.entries(training).find(([name, value]) => name !== "log" && value !== undefined) ?? [];
  if (setting !== undefined)
    throw new DenotateError("usage", `"${setting}" is a setting for training. Train a model, and give it as --model.`);
  if (parsers !== undefined) return askingJudge(parsers, ranker);
  if (parser === "neural") return askingJudge([await loadSceneParser({ folder: model })]);
  if (parser === "lexicon") return askingJudge([(await import("@denotate/lexicon-parser")).lexiconParser()]);
  throw new DenotateError("usage", `cnlvr takes "neural", "lexicon" or a plugin's path, not "${parser}".`);
}

export const cnlvr: Task<CnlvrSplit> = {
  splits: ["test", "dev", "train"],
  async evaluate(options, record) {
    const examples = options.file === undefined ? loadCnlvr(options.split) : readCnlvr(options.file);
    const judge = await judgeFor(options);
    const predictions: boolean[] = [];
    const sure: boolean[] = [];
    for (const example of examples) {
      const { id, sentence: question, label: gold } = example;
      const result = await judge(example);
      predictions.push(result.answer);
      if (result.status === "answered" && gold !== undefined) sure.push(result.answer === gold);
      record({ id, question, ...result, right: result.answer === gold, gold });
    }
    const scores = scoreCnlvr(examples, predictions);
    const wrongAmongAnswered = percent(sure.filter((right) => !right).length, sure.length);
    return { ...scores, answered: percent(sure.length, scores.labelled), wrongAmongAnswered };
  },

  async train({ out, split, log, parser: _, objective, epochs, seed, decoder, withDev, supervision, ...others }) {
    const [unused] = Object.entries(others).find(([, value]) => value !== undefined) ?? [];
    if (unused !== undefined || supervision === "forms")
      throw new DenotateError(
        "usage",
        `cnlvr learns from answers with no encoder, so it takes no ${unused ?? "forms"}.`,
      );
    if (withDev && split === "dev")
      throw new DenotateError("usage", "A model that learns from the dev sentences cannot be scored on them.");
    const started = performance.now();
    const [{ trainOnScenes }, { abstractModelFiles }] = await Promise.all([
      import("./cnlvr/train.js"),
      import("@denotate/neural-parser"),
    ]);
    const examples = [...loadCnlvr("train"), ...(withDev ? loadCnlvr("dev") : [])];
    return trainInto({ out, log }, async (resume) => {
      const { learner, knowledge, round, sentences, explained } = await trainOnScenes(examples, {
        ...resume,
        rounds: epochs,
        seed,
        objective: objectiveOf({ objective }),
        network: { decoder },
        onRound: (at) =>
          log?.(
            at.round === 0
              ? "Warmed up."
              : `Round ${at.round}: forms for ${at.explained} of ${at.sentences} abstract sentences.`,
            false,
          ),
      });
      // The weights are in the ONNX files. A second copy would serve only to train further.
      const network = { ...(await learner.toModel()), weights: undefined };
      await learner.release();
      await saveFolder(out, await abstractModelFiles({ network, knowledge }));
      const [coverage, seconds] = [percent(explained, sentences), Math.round((performance.now() - started) / 1000)];
      return [{ model: out, examples: examples.length, coverage, epochs: round, bestEpoch: round, seconds }];
    });
  },
};
