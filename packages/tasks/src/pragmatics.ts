import {
  IMPPRES_PARTS,
  imppresFile,
  loadReferenceGames,
  pearson,
  percent,
  readImppres,
} from "@denotate/datasets/internal";
import { DenotateError } from "@denotate/logic";
import { lazy } from "@denotate/logic/internal";
import { createListener, proofSemantics, solve } from "@denotate/pragmatics";
import type { Task } from "./task.js";

/** The set has no split. A paradigm is twelve pairs, and the first ten paradigms of each part were read in development. */
const DEV_PAIRS = 120;
const MAIN_PARTS = ["quantifiers", "connectives"] as const;

/** Each split but "dev" leaves out the development pairs. "test" is the quantifiers and the connectives. */
export const imppres: Task = {
  splits: ["test", "dev", ...IMPPRES_PARTS],
  async evaluate({ file, split }, record) {
    const { loadEntailer } = await import("@denotate/entailment/node");
    const literal = proofSemantics(await loadEntailer({ suggest: false }));
    // A paradigm asks about the same four sentences again and again.
    const known = new Map<string, () => Promise<number>>();
    const weigh: typeof literal.weigh = (...sentences) => {
      const key = JSON.stringify(sentences);
      if (!known.has(key))
        known.set(
          key,
          lazy(() => literal.weigh(...sentences)),
        );
      return (known.get(key) as () => Promise<number>)();
    };
    const parts = split === "test" || split === "dev" ? MAIN_PARTS : IMPPRES_PARTS.filter((part) => part === split);
    const scores: Record<string, number> = {};
    let [count, right] = [0, 0];
    for (const [name, path] of file === undefined ? parts.map((part) => [part, imppresFile(part)]) : [["file", file]]) {
      const all = readImppres(path);
      const pairs = file !== undefined ? all : split === "dev" ? all.slice(0, DEV_PAIRS) : all.slice(DEV_PAIRS);
      const before = right;
      for (const { premise, hypothesis, label: gold, lexemes } of pairs) {
        // A content word's scale is given, as a user would give it.
        const scales = /gradable|100/.test(name) ? [lexemes.join(" < ")] : [];
        const { label } = await createListener({ weigh }, { scales }).entail(premise, hypothesis);
        right += Number(label === gold);
        record({ id: count++, question: `${premise} | ${hypothesis}`, answer: label, gold, right: label === gold });
      }
      scores[name] = percent(right - before, pairs.length);
    }
    return { score: percent(right, count), ...scores };
  },
};

/** Pearson's r between a listener's beliefs and the shares of people who chose each object. Nothing is fitted. */
export const referenceGames: Task = {
  splits: ["test"],
  async evaluate({ file }, record) {
    if (file !== undefined) throw new DenotateError("usage", "reference-games reads no other file.");
    const conditions = loadReferenceGames();
    const beliefs = (depth: number, measured: boolean, rationality?: number): (readonly number[])[] =>
      conditions.map(
        ({ truth, heard, prior }) =>
          solve({ truth, prior: measured ? prior : undefined }, { depth, rationality }).listener[heard],
      );
    const fit = (found: (readonly number[])[]): number =>
      percent(
        pearson(
          found.flat(),
          conditions.flatMap(({ chosen }) => chosen),
        ),
        1,
      );
    for (const [id, answer] of beliefs(1, true).entries()) {
      const { chosen } = conditions[id];
      record({
        id,
        question: `condition ${id + 1}`,
        answer,
        right: answer.indexOf(Math.max(...answer)) === chosen.indexOf(Math.max(...chosen)),
      });
    }
    return {
      score: fit(beliefs(1, true)),
      literal: fit(beliefs(0, true)),
      "rationality 1": fit(beliefs(1, true, 1)),
      "no prior": fit(beliefs(1, false)),
    };
  },
};
