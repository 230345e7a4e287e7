import { createEngine } from "@denotate/core";
import { type ClevrSplit, clevrAnswer, loadClevr, readClevr } from "@denotate/datasets";
import { english } from "@denotate/english";
import { clevrSource } from "denotate/pictures";
import { clevrRenders } from "./pictures/clevr-renders.js";
import { accuracyOf, refuseParser, refuseSettings } from "./pictures/recipe.js";
import type { Task } from "./task.js";

/** CLEVR on its scene graphs. The only model to train is the one for its renders. */
export const clevr: Task<ClevrSplit> = {
  splits: ["released", "val", "train"],
  async evaluate({ file, split, parser, parsers, ranker, model, training }, record) {
    refuseSettings("clevr", { ...training, model: parsers === undefined ? model : undefined }, []);
    const results = [];
    let last: { scene: object; source: ReturnType<typeof clevrSource> } | undefined;
    for (const { id, question, scene, answer: gold } of file === undefined ? loadClevr(split) : readClevr(file)) {
      if (last?.scene !== scene) last = { scene, source: clevrSource(scene, `The scene of question ${id}`) };
      const { source } = last;
      refuseParser("clevr", parser, source.parsers);
      const engine = createEngine({ ...source, parsers: parsers ?? source.parsers, ranker, language: english });
      const { guess, status, form } = await engine.ask(question);
      const answer = guess?.rows.length ? clevrAnswer(guess.rows[0][0]) : null;
      const result = { id, question, answer, gold, right: answer === gold, status, form };
      results.push(result);
      record(result);
    }
    return accuracyOf(results);
  },
  train: (options) => clevrRenders.train({ ...options, split: "test" }),
};
