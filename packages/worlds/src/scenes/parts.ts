import { abstract, applyNormal, argumentsOf, call, operatorOf, printTerm, type Term, variable } from "@denotate/logic";
import { createEvaluator, memoryExecutor } from "../executor/executor.js";
import type { Model } from "../models/model.js";

/** A part of a form, and what it picks out of a scene. */
export interface ScenePart {
  readonly text: string;
  /** How many parts it lies within. */
  readonly depth: number;
  /** The names of the boxes or items that it is true of, for some choice of the variables outside it. */
  readonly picked: readonly string[];
}

const TAKES_A_SET = new Set(["exists", "forall", "count", "map"]);

/** Each set in a form and each of its conditions, outermost first. `model` is from `sceneModel`. */
export function sceneParts(form: Term, model: Model): ScenePart[] {
  const evaluator = createEvaluator(model);
  const parts: ScenePart[] = [];
  const add = (condition: Term, [own, ...outer]: readonly string[], depth: number): void => {
    const bind = (body: Term, name: string): Term => {
      const set = abstract(name, body);
      return set.body.reach === 0 ? body : call("exists", set);
    };
    const set = abstract(own, outer.reduce(bind, condition));
    const outcome = set.body.reach === 0 ? undefined : evaluator.evaluate(set);
    if (!outcome?.ok) return;
    const picked = memoryExecutor.view(outcome.denotation).rows.map(([name]) => String(name));
    parts.push({ text: printTerm(condition), depth, picked });
  };
  // Variables are named as `printTerm` names them in the whole form, nearest first.
  const visit = (term: Term, scope: readonly string[], depth: number): void => {
    if (term.kind !== "application") return;
    if (!TAKES_A_SET.has(operatorOf(term) ?? "") || operatorOf(term.args[0]) !== undefined) {
      for (const arg of term.args) visit(arg, scope, depth);
      return;
    }
    const inner = ["xyzw"[scope.length] ?? `x${scope.length}`, ...scope];
    const body = applyNormal(term.args[0], [variable(inner[0])]);
    const conditions = argumentsOf(body, "and") ?? argumentsOf(body, "implies") ?? [body];
    const hasSummary = conditions.length > 1 && operatorOf(body) === "and";
    if (hasSummary) add(body, inner, depth);
    for (const condition of conditions.toSorted((a, b) => a.size - b.size)) {
      add(condition, inner, depth + +hasSummary);
      visit(condition, inner, depth + +hasSummary + 1);
    }
  };
  visit(form, [], 0);
  return parts;
}
