import type { Attempt, Limits, Problem, Prover } from "@denotate/core";
import { nameModel } from "../countermodel.js";
import { Deadline, GAVE_UP, TIMEOUT } from "../deadline.js";
import { firstOrder, namesAt } from "../formula.js";
import { compile } from "./rules.js";
import { Search } from "./search.js";

export interface TableauOptions {
  /** Give up after this much work, which is the same on every machine. Ten million steps take about a second. */
  readonly steps?: number;
}

const STEPS_A_TURN = 50_000;
const PAUSE_EVERY_MS = 30;
const DEEPEST_REUSE = 6;

/**
 * A prover and model builder in plain TypeScript, which runs in browsers. It is quick on what English gives: facts,
 * rules and few disjunctions. One search looks for a proof, and takes turns with others that look for ever larger models.
 */
export function tableauProver({ steps = Number.POSITIVE_INFINITY }: TableauOptions = {}): Prover {
  return {
    name: "tableau",
    async prove(problem: Problem, limits?: Limits): Promise<Attempt> {
      const deadline = new Deadline(limits);
      const theory = compile(firstOrder(problem));
      const searches = [new Search(theory, Number.POSITIVE_INFINITY)];
      let [spent, reuseDepth, paused] = [0, 1, performance.now()];
      for (let search = searches.shift(); search !== undefined && spent < steps; search = searches.shift()) {
        if (deadline.passed) return TIMEOUT;
        const before = search.branch.steps;
        const finding = search.run(STEPS_A_TURN);
        spent += search.branch.steps - before;
        if (finding?.kind === "proof") return { status: "proved", used: namesAt(problem, finding.sources) };
        if (finding?.kind === "model") {
          const { branch } = finding;
          const model = nameModel(theory.signs, branch.elements, ({ id }) =>
            branch.factsOf(id).map(({ args }) => args),
          );
          return { status: "refuted", model };
        }
        if (searches.length < 2 && reuseDepth <= DEEPEST_REUSE) searches.push(new Search(theory, reuseDepth++));
        if (finding === undefined) searches.push(search);
        if (performance.now() - paused > PAUSE_EVERY_MS) {
          // Lets timers run, and so lets the signal abort.
          await new Promise((resolve) => setTimeout(resolve));
          paused = performance.now();
        }
      }
      return GAVE_UP;
    },
  };
}
