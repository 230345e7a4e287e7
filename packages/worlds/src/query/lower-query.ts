import { freeVariables, normalize, type Term, typeOf } from "@denotate/logic";
import type { TableWorld } from "../relational/table-source.js";
import { withFullNames } from "./full-names.js";
import { operation, QUERY_RULES, type Query } from "./grammar.js";
import { lowerResult } from "./lower/nested.js";
import { refuse } from "./lower/terms.js";
import { lowerTest } from "./lower/tests.js";
import { hasAggregate, isNested, type Lowering, readsRow } from "./lower/value.js";
import { namesOf } from "./names.js";
import { withSplitDates } from "./split-dates.js";

export interface Lowered {
  /** Well typed, and in normal form. */
  readonly form: Term;
  /** What had to be assumed, fit to show a user. */
  readonly notes: string[];
  /** The texts and periods that the query looks for and the tables lack. */
  readonly absent: string[];
  /** The numbers that may not fit what they are compared with, as by their unit. An answer that has any is only a guess. */
  readonly guessed: string[];
}

/** Gives each aggregate in a test a `select` of its own. */
function withSelects(query: Query): Query {
  if (query.kind !== "operation" || !hasAggregate(query)) return query;
  const isTest = QUERY_RULES[query.op].gives === "test";
  return isTest ? { ...query, args: query.args.map(withSelects) } : operation("select", query);
}

function lowerWhole(query: Query, lowering: Lowering): Term {
  if (isNested(query)) return lowerResult(query, lowering).term;
  if (query.kind !== "operation" || QUERY_RULES[query.op].gives !== "test") {
    return lowerResult(operation("select", query), lowering).term;
  }
  if (readsRow(query)) return lowerWhole(operation("some", query), lowering);
  return lowerTest(withSelects(query), { lowering, rows: new Map() });
}

/** The term that a query means in a world. It throws a "type" error, with the reason, if the query makes no sense. */
export function lowerQuery(query: Query, world: TableWorld): Lowered {
  const lowering: Lowering = { world, names: namesOf(world), notes: new Set(), absent: new Set(), guessed: new Set() };
  const form = normalize(lowerWhole(withSplitDates(withFullNames(query, lowering), lowering), lowering));
  if (freeVariables(form).length > 0) refuse("The query mixes values that belong to different rows.");
  typeOf(form, world.signature);
  return { form, notes: [...lowering.notes], absent: [...lowering.absent], guessed: [...lowering.guessed] };
}
