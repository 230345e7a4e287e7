import { allOf, call, constant, lambda, numberLiteral, sameTerm, type Term } from "@denotate/logic";
import { GUESS } from "../linking/proposal.js";
import type { Clause, Condition } from "../sketch.js";
import { aggregateOperand } from "./aggregates.js";
import { lowerCondition, termsOf } from "./conditions.js";
import { columnsIn, findPiece, isAggregate } from "./frame.js";
import { groupKey, selectGroups } from "./grouped.js";
import { filtered, item, mapped, rowOperand } from "./operands.js";
import { type Plan, repeats } from "./plan.js";
import { selectBest } from "./ranking.js";
import type { Scope } from "./scope.js";

function isAny(set: Term): Term {
  return call("gt", call("count", set), numberLiteral(0));
}

/** "Do men earn more than women?" compares two figures, unless it is about one person or about any. */
function comparedSides(scope: Scope): Term | undefined {
  const { frame } = scope;
  const isComparison = (condition: Condition): boolean =>
    condition[0] === "beyond" && condition[3][0] === "nested" && condition[3][1] === "the";
  const comparison = frame.conditions.find(isComparison);
  const others = frame.conditions.filter((condition) => condition !== comparison);
  if (comparison?.[0] !== "beyond" || comparison[3][0] !== "nested" || frame.marks.has("any") || frame.marks.has("all"))
    return undefined;
  if (others.length === 0 && comparison[2][3][0] !== "such") return undefined;
  const subject = others.reduce<Clause>(
    (clause, condition) => (clause[0] === "nothing" ? ["where", condition] : ["then", clause, ["where", condition]]),
    ["nothing"],
  );
  const { term } = aggregateOperand(
    ["excess", "minus", comparison[2], subject, comparison[3][2]],
    constant(scope.resolution.table.name),
    scope,
  );
  if (frame.fields.some(({ field }) => field[0] !== "rows" && !scope.taken.has(field)))
    scope.resolution.charge(1.5, 0.4);
  return term.kind === "application" && term.head.kind === "operator" && term.head.name === "subtract"
    ? call(comparison[1], term.args[0], term.args[1])
    : call(comparison[1], term, numberLiteral(0));
}

/** "Is Pune the top city by profit?" */
function isWinner({ filters, ranking, ...plan }: Plan, scope: Scope): Term {
  const { frame, resolution } = scope;
  const [claim, ...rest] = filters;
  if (ranking === undefined || claim?.key === undefined || claim.options.length > 1 || claim.key.role === "flag")
    return resolution.reject();
  const rows = filtered(constant(resolution.table.name), termsOf(rest));
  if (!isAggregate(ranking.field)) {
    if (!claim.identifies) resolution.charge(1, GUESS);
    return isAny(
      filtered(selectBest(rows, rowOperand(ranking.field, resolution).term, ranking.high, frame), [claim.term]),
    );
  }
  const winners = mapped(selectGroups(rows, [claim.key], { ...plan, filters, ranking }, scope), groupKey());
  return isAny(filtered(rows, [claim.term, call("member", claim.key.term, winners)]));
}

/** A form for a question that can be answered before its plan is read, if it is one. */
export function comparisonForm(scope: Scope): Term | undefined {
  return scope.frame.marks.has("whether") && scope.frame.rank === undefined ? comparedSides(scope) : undefined;
}

export function yesNoForm(plan: Plan, scope: Scope): Term {
  const { frame, resolution } = scope;
  const { filters, having, groupTests, shown, keys } = plan;
  const named = shown.filter(([kind]) => kind !== "rows");
  if (plan.sorts.length > 0 || frame.limit !== undefined || named.some(isAggregate)) resolution.reject();
  if (plan.ranking !== undefined) return isWinner(plan, scope);
  if (having.length + groupTests.length > 0) {
    const by = [
      ...keys,
      ...named.filter((field) => repeats(field, scope)).map((field) => rowOperand(field, resolution)),
    ];
    // "Did I pay over 80 for any game" does not count the games.
    if (by.length === 0 && !findPiece(having, "excess", "aggregate") && frame.marks.has("any") === filters.length > 0)
      resolution.charge(0.5, 0.5);
    if (having.some(([, , test]) => test?.[1] === "eq")) resolution.charge(0.5, 0.5);
    if (by.length === 0) return allOf(having.map((condition) => lowerCondition(condition, scope, scope.rows).term));
    const groups = selectGroups(scope.rows, by, plan, scope);
    const all = selectGroups(scope.rows, by, { ...plan, having: [], groupTests: [] }, scope);
    return frame.marks.has("all") || keys.length > 0
      ? call("eq", call("count", groups), call("count", all))
      : isAny(groups);
  }
  const table = constant(resolution.table.name);
  const each = [
    ...keys,
    ...(frame.marks.has("all") ? named : [])
      .filter((field) => repeats(field, scope) && !scope.taken.has(field))
      .map((field) => rowOperand(field, resolution)),
  ];
  if (each.length === 1 && filters.length === 1 && !plan.asks.namesRows && !frame.marks.has("any")) {
    // "Does every branch sell tents"
    const [some, all] = [scope.rows, table].map((rows) => call("count", call("distinct", mapped(rows, each[0].term))));
    return call("eq", some, all);
  }
  if (filters.length === 0 || keys.length > 0) resolution.reject();
  // A column that nothing tests was probably meant to be tested.
  for (const field of named.filter((one) => !scope.taken.has(one)))
    resolution.charge(
      scope.isMeasure(field) || scope.columnOf(field)?.profile.role === "flag" ? 1.5 : 0.4,
      scope.isMeasure(field) || scope.columnOf(field)?.profile.role === "identifier" ? 0.6 : 0.2,
    );

  // "Did we pay anything" is about the amount.
  if (
    frame.hints.some(
      (hint) => scope.isMeasure(hint) && !scope.taken.has(hint) && !columnsIn(frame.conditions).has(hint[1] as string),
    )
  )
    resolution.charge(0, 0.5);

  const claim = filters[filters.length - 1];
  if (frame.marks.has("all")) {
    const holds = call("implies", call("member", item(), filtered(table, termsOf(filters.slice(0, -1)))), claim.term);
    return call("forall", lambda(holds));
  }
  const aboutOne = filters.some(({ identifies }) => identifies);
  if (aboutOne && filters.some(({ identifies, joined }) => identifies && joined)) resolution.reject();
  // "Is Pune's profit above 100?" may mean one row or the total.
  const measured = claim.key === undefined && filters.length > 1 && !sameTerm(claim.term, filters[0].term);
  if (!aboutOne && measured && !frame.marks.has("any") && !plan.asks.namesRows) resolution.charge(0, GUESS);
  return call("exists", lambda(call("member", item(), scope.rows)));
}
