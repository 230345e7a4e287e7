import { call, operatorOf } from "@denotate/logic";

const STATISTICS = ["mean", "median", "stdev"];

/**
 * The source's own executor, but it refuses an answer that is one statistic of too few values.
 * @returns {import("@denotate/core").Executor}
 */
export default function enoughData({ source: { executor }, minimum = 5 }) {
  async function run(form, situation, limits) {
    // mean(rows, f) rests on count(map(rows, f)) values, since both skip missing ones.
    const counting = STATISTICS.includes(operatorOf(form)) ? [call("count", call("map", ...form.args))] : [];
    const [outcome, counted] = await executor.execute([form, ...counting], situation, limits);
    if (!outcome.ok || counted === undefined) return outcome;
    if (!counted.ok) return counted;
    const [[count]] = executor.view(counted.denotation).rows;
    if (count >= minimum) return outcome;
    return { ok: false, code: "undefined", reason: `A statistic needs ${minimum} values, and this has ${count}.` };
  }

  return {
    name: "enough-data",
    cost: executor.cost,
    supports: (form) => executor.supports(form),
    execute: (forms, situation, limits) => Promise.all(forms.map((form) => run(form, situation, limits))),
    view: (denotation) => executor.view(denotation),
  };
}
