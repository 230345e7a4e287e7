import type { Attempt, Countermodel, Limits, Problem, Prover, Statement } from "@denotate/core";
import { DenotateError, parseTerm, type Term } from "@denotate/logic";
import { confirms } from "./countermodel.js";
import { Deadline, GAVE_UP, TIMEOUT } from "./deadline.js";
import { firstOrder } from "./formula.js";

export type Verdict =
  /** "inconsistent": the premises in `used` contradict each other, so they would prove anything. */
  | { readonly status: "proved" | "inconsistent"; readonly used: readonly string[] }
  /** The executor has confirmed the model. Only a prover that works by saturation, such as E, gives none. */
  | { readonly status: "refuted"; readonly model?: Countermodel }
  | { readonly status: "unknown"; readonly cause: "timeout" | "gave up" };

/** A problem as it is easy to write. A premise without a name is "premise 1", "premise 2" and so on. */
export interface ProblemSpec {
  readonly premises: readonly (string | Term | Statement)[];
  readonly goal?: string | Term;
}

export interface ProveOptions extends Limits {
  readonly prover: Prover;
}

/** Once the goal is proved, how long to look for a contradiction among the premises. */
const CONSISTENCY_MS = 500;

function formOf(given: string | Term): Term {
  return typeof given === "string" ? parseTerm(given) : given;
}

export function problemOf({ premises, goal }: ProblemSpec): Problem {
  const statements = premises.map((given, position) =>
    typeof given === "object" && "form" in given ? given : { name: `premise ${position + 1}`, form: formOf(given) },
  );
  return { premises: statements, goal: goal === undefined ? undefined : formOf(goal) };
}

/** One call of a prover, whose model is checked before it is believed. */
async function attempt(prover: Prover, problem: Problem, deadline: Deadline): Promise<Attempt> {
  const result = await prover.prove(problem, deadline.limits());
  if (result.status !== "refuted" || result.model === undefined) return result;
  if (confirms(result.model, problem, deadline.limits())) return result;
  return deadline.passed ? TIMEOUT : GAVE_UP;
}

/** Whether the premises entail the goal. With no goal, "refuted" gives a model of them, and "inconsistent" says that they have none. */
export async function prove(spec: ProblemSpec, { prover, ...limits }: ProveOptions): Promise<Verdict> {
  const problem = problemOf(spec);
  const deadline = new Deadline(limits);
  firstOrder(problem);
  const result = await attempt(prover, problem, deadline);
  if (result.status !== "proved") return result;
  if (problem.goal === undefined) return { status: "inconsistent", used: result.used };
  if (problem.premises.length === 0) return result;
  const alone = await prover.prove({ premises: problem.premises }, deadline.limits(CONSISTENCY_MS));
  return alone.status === "proved" ? { status: "inconsistent", used: alone.used } : result;
}

/** A prover that asks each of these in turn, with the time that is left, until one settles the problem. */
export function inTurn(...provers: readonly Prover[]): Prover {
  if (provers.length === 0) throw new DenotateError("usage", "inTurn needs at least one prover.");
  return {
    name: provers.map(({ name }) => name).join(", then "),
    async prove(problem: Problem, limits?: Limits): Promise<Attempt> {
      const deadline = new Deadline(limits);
      let result = TIMEOUT;
      for (const prover of provers) {
        if (deadline.passed) return TIMEOUT;
        result = await prover.prove(problem, deadline.limits());
        if (result.status !== "unknown") break;
      }
      return result;
    },
  };
}
