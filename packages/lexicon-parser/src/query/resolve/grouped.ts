import { call, lambda, numberLiteral, sameTerm, type Term } from "@denotate/logic";
import { GUESS } from "../linking/proposal.js";
import type { Field } from "../sketch.js";
import { aggregateOperand, defaultAggregate } from "./aggregates.js";
import { fixedColumns, lowerCondition } from "./conditions.js";
import { isAggregate, sameField } from "./frame.js";
import { isJointKey } from "./keys.js";
import { filtered, isFilled, item, mapped, type Operand, rowOperand, tupleOf, withoutRepeats } from "./operands.js";
import type { Plan } from "./plan.js";
import { type Ordering, selectBest, sortedBy } from "./ranking.js";
import type { Scope } from "./scope.js";
import { inAskedUnit } from "./units.js";

export function members(): Term {
  return call("membersOf", item());
}

export function groupKey(): Term {
  return call("keyOf", item());
}

export function keyTerm(keys: readonly Operand[]): Term {
  return tupleOf(keys.map(({ term }) => term));
}

/** Whether groups are ranked or tested by a count. */
export function countsMembers({ ranking, having }: Plan): boolean {
  return [ranking?.field, ...having.map(([, field]) => field)].some((field) => field?.[0] === "number");
}

/** The groups that pass the plan's conditions on groups and win its ranking. Rows with no key are nobody's, and cannot win. */
export function selectGroups(rows: Term, keys: readonly Operand[], plan: Plan, scope: Scope): Term {
  const { ranking, having, groupTests } = plan;
  // With a row for each park and year, one park's years all have one row.
  const grouping = new Set([...fixedColumns(plan.filters), ...keys.flatMap(({ column }) => column ?? [])]);
  if (countsMembers(plan) && isJointKey([...grouping], scope.resolution.table)) scope.resolution.charge(1.5, GUESS);
  const tests = [...groupTests, ...having.map((condition) => lowerCondition(condition, scope, members()).term)];
  const lacking =
    ranking !== undefined || tests.length > 0 ? keys.filter(({ column }) => column?.profile.hasMissing) : [];
  const groups = filtered(
    call(
      "group",
      filtered(
        rows,
        lacking.map(({ term }) => isFilled(term)),
      ),
      lambda(keyTerm(keys)),
    ),
    tests,
  );
  if (ranking === undefined) return groups;
  const { term, column } = aggregateOperand(ranking.field, members(), scope);
  return selectBest(groups, term, ranking.high, scope.frame, column?.profile.hasMissing ?? false);
}

/** A sort of groups goes by their key, by a figure that is shown, or by a figure of its own. */
function sortValue(
  { field }: Ordering,
  keys: readonly Operand[],
  figures: readonly Field[],
  scope: Scope,
): { term: Term; figure?: Field } {
  if (!isAggregate(field) && field[0] !== "rows") {
    const { term } = rowOperand(field, scope.resolution);
    if (sameTerm(term, keyTerm(keys))) return { term: groupKey() };
    if (keys.some((key) => sameTerm(key.term, term))) return { term: call("min", members(), lambda(term)) };
    if (!scope.isMeasure(field)) scope.resolution.reject();
  }
  const figure =
    figures.find((one) => one[0] === "aggregate" && sameField(one[2], field)) ?? defaultAggregate(field, scope);
  return { term: aggregateOperand(figure, members(), scope).term, figure };
}

/** One row for each group: its key and its figures. */
export function groupedForm(by: readonly Operand[], figures: readonly Field[], plan: Plan, scope: Scope): Term {
  const keys = withoutRepeats(by);
  const { ranking, sorts } = plan;
  const { limit } = scope.frame;
  const shown = [...figures];
  const show = (figure: Field | undefined): unknown =>
    figure && !shown.some((one) => sameField(one, figure)) && shown.push(figure);
  let groups = selectGroups(scope.rows, keys, plan, scope);
  if (ranking?.stated) show(ranking.field);
  for (const sort of sorts.toReversed()) {
    const { term, figure } = sortValue(sort, keys, figures, scope);
    if (
      ranking === undefined ||
      limit === undefined ||
      sort.high !== ranking.high ||
      !sameField(sort.field, ranking.field)
    )
      groups = sortedBy(groups, term, sort.high);
    if (sort.stated) show(figure);
  }
  const inTimeOrder = keys.length === 1 && keys[0].role === "time" && ranking === undefined && sorts.length === 0;
  if (inTimeOrder) groups = sortedBy(groups, groupKey(), false);
  if (ranking === undefined && limit !== undefined) groups = call("take", groups, numberLiteral(limit));
  return mapped(
    groups,
    tupleOf([
      groupKey(),
      ...withoutRepeats(shown.map((figure) => aggregateOperand(figure, members(), scope))).map((figure) =>
        inAskedUnit(figure, scope),
      ),
    ]),
  );
}
