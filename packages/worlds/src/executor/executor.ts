import type { Executor, Limits, Outcome, Support } from "@denotate/core";
import { DenotateError, freeVariables, reduce, type Term, type TypedTerm, typeCheck } from "@denotate/logic";
import { oncePer } from "@denotate/logic/internal";
import type { Model } from "../models/model.js";
import type { Database } from "../relational/database.js";
import { trapNotes } from "../traps/traps.js";
import { DatabaseStore } from "./database-store.js";
import { operand } from "./evaluate.js";
import { Stop } from "./failure.js";
import { Frame } from "./frame.js";
import { writeNotes } from "./notes.js";
import { Planner } from "./planner.js";
import { Clock, Run, Shared } from "./run.js";
import type { Store } from "./store.js";
import { type Resolve, supportOf } from "./support.js";
import { unpack } from "./vectors.js";
import { type Denotation, view } from "./view.js";

/** Runs forms synchronously in one situation. A closed subterm is evaluated once, whichever forms it is in. */
export interface Evaluator {
  evaluate(form: Term): Outcome<Denotation>;
}

const databaseStoreOf = oncePer((database: Database): Store => new DatabaseStore(database));

function storeOf(situation: Database | Model): Store {
  return situation.kind === "model" ? situation.store : databaseStoreOf(situation);
}

function hasRedex(term: Term): boolean {
  if (term.kind === "lambda") return hasRedex(term.body);
  return term.kind === "application" && (term.head.kind === "lambda" || term.args.some(hasRedex));
}

function succeed(form: TypedTerm, run: Run): Outcome<Denotation> {
  const { store } = run;
  const planner = new Planner(store);
  const plan = planner.form(form);
  const frame = new Frame();
  for (const description of planner.presupposed) operand(description, frame, run);
  const found = operand(plan, frame, run);
  const value = found.kind === "picked" ? unpack(found, run) : found;
  const denotation = { form, size: value.kind === "bags" ? value.members.length : undefined, value, store };
  const notes = run.notes.length === 0 ? [] : writeNotes(run.notes);
  if (!(store instanceof DatabaseStore)) return { ok: true, denotation, notes };
  const resolve = resolverIn(store, run.shared);
  const support = async (limit?: number): Promise<Support> => supportOf(form, store, resolve, limit);
  return { ok: true, denotation, notes, support, traps: () => trapNotes(form, store.database, resolve) };
}

function resolverIn(store: Store, shared: Shared): Resolve {
  return (term) => {
    const outcome = attempt(term, new Run(store, shared, new Clock()));
    return outcome.ok ? outcome.denotation.value : undefined;
  };
}

/** For an executor that runs the form elsewhere: its traps, as far as the rows in memory show them. */
export function trapsIn(form: Term, database: Database): string[] {
  const resolve = resolverIn(storeOf(database), new Shared());
  return trapNotes(typeCheck(reduce(form), database.signature), database, resolve);
}

/** Runs one form, and turns whatever stops it into an outcome. */
export function attempt(form: Term, run: Run): Outcome<Denotation> {
  try {
    run.clock.check();
    return succeed(typeCheck(hasRedex(form) ? reduce(form) : form, run.store.signature), run);
  } catch (thrown) {
    if (thrown instanceof Stop) return { ok: false, code: thrown.code, reason: thrown.reason };
    if (!(thrown instanceof DenotateError)) throw thrown;
    return { ok: false, code: thrown.code === "limit" ? "limit" : "unsupported", reason: thrown.message };
  }
}

/** The synchronous entry, for search. `limits` bound all of its calls together. */
export function createEvaluator(situation: Database | Model, limits?: Limits): Evaluator {
  const store = storeOf(situation);
  const clock = new Clock(limits);
  const shared = new Shared();
  return {
    evaluate(form: Term): Outcome<Denotation> {
      return attempt(form, new Run(store, shared, clock));
    },
  };
}

/** Plans and runs forms on tables, models and knowledge bases held in memory. */
export const memoryExecutor: Executor<Database | Model, Denotation> = {
  name: "memory",
  cost: "cheap",
  supports: (form) => form.reach === 0 && freeVariables(form).length === 0,
  async execute(forms, situation, limits) {
    const evaluator = createEvaluator(situation, limits);
    return forms.map((form) => evaluator.evaluate(form));
  },
  view,
};
