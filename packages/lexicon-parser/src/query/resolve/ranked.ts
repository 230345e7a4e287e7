import { call, lambda, type Term } from "@denotate/logic";
import { GUESS } from "../linking/proposal.js";
import type { Field } from "../sketch.js";
import { isAggregate, sameField } from "./frame.js";
import { countsMembers, groupedForm, groupKey, keyTerm, members, selectGroups } from "./grouped.js";
import { listedForm } from "./listed.js";
import { filtered, isFilled, mapped, type Operand, rowOperand, tupleOf } from "./operands.js";
import { plainForm } from "./plain.js";
import { isValue, type Plan, summedUp } from "./plan.js";
import { type Ordering, selectBest } from "./ranking.js";
import type { Scope } from "./scope.js";
import { operandsOf } from "./subjects.js";

/** The rows that are the best of their group: "the highest paid employee in each department". */
function bestInEachGroup({ field, high }: Ordering, keys: readonly Operand[], scope: Scope): Term {
  const { frame, resolution, rows } = scope;
  if (frame.limit !== undefined || frame.place !== undefined)
    resolution.reject("The top few within each group cannot be asked for yet.");
  const { term } = rowOperand(field, resolution);
  const bests = mapped(
    call("group", rows, lambda(keyTerm(keys))),
    tupleOf([groupKey(), call(high ? "max" : "min", members(), lambda(term))]),
  );
  return filtered(rows, [isFilled(term), call("member", tupleOf([keyTerm(keys), term]), bests)]);
}

/** A question that ranks or tests groups of rows. */
export function aboutGroupsForm(
  subjects: readonly Operand[],
  owners: readonly Field[],
  plan: Plan,
  scope: Scope,
): Term {
  const { resolution } = scope;
  const { keys, shown } = plan;
  const figures = shown.filter((field) => isValue(field, scope));
  if (owners.length > 0 && keys.length === 0 && !(subjects.length === 0 && plan.ranking === undefined)) {
    // "The manager of the department with the most staff"
    const by = operandsOf(owners, scope);
    scope.rows = filtered(scope.rows, [
      call("member", keyTerm(by), mapped(selectGroups(scope.rows, by, plan, scope), groupKey())),
    ]);
    resolution.charge(0.3, scope.frame.limit !== undefined && figures.length > 0 ? 0.5 : 0);
    const rest = { ...plan, ranking: undefined, having: [], groupTests: [], asks: { ...plan.asks, picks: true } };
    scope.frame.limit = undefined;
    return plainForm(rest, scope);
  }
  const [counted] = figures;
  if (
    subjects.length + keys.length + owners.length === 0 &&
    counted?.[0] === "number" &&
    figures.length === 1 &&
    plan.ranking === undefined
  ) {
    const by = operandsOf([counted[1]], scope);
    if (by.some(({ column }) => column?.profile.unique)) resolution.charge(2.5, GUESS);
    return call("count", selectGroups(scope.rows, by, plan, scope));
  }
  if (keys.length > 0 && subjects.length > 0 && plan.ranking !== undefined) {
    // "The most common payment in each city"
    if (scope.frame.per.length === 0) resolution.charge(0.5, 0.5);
    const best = call("the", mapped(selectGroups(members(), subjects, plan, scope), groupKey()));
    return figures.length > 0
      ? resolution.reject()
      : mapped(call("group", scope.rows, lambda(keyTerm(keys))), tupleOf([groupKey(), best]));
  }
  const by = [...keys, ...subjects, ...operandsOf(owners, scope)];
  // "The most common age"
  if (by.length === 0 && countsMembers(plan) && figures.length > 0 && !isAggregate(figures[0]))
    by.push(rowOperand(figures.shift() as Field, resolution));
  if (by.length === 0) resolution.reject();
  // Groups of one row each all tie.
  if (by.some(({ column }) => column?.profile.unique)) resolution.charge(2.5, GUESS);
  // Rows are seldom grouped by a quantity just to be counted against a bound.
  if (plan.having.length > 0 && by.some(({ role, column }) => role === "measure" && !column?.profile.few))
    resolution.charge(1, 0.4);
  const ranked =
    keys.length === by.length && figures.length === 0 && plan.ranking !== undefined && scope.choice === undefined
      ? [plan.ranking.field]
      : [];
  return groupedForm(by, [...summedUp(figures, scope), ...ranked], plan, scope);
}

/** A question that ranks single rows. */
export function bestRowsForm(ranking: Ordering, choice: Operand | undefined, plan: Plan, scope: Scope): Term {
  const { frame, resolution } = scope;
  const { keys, asks } = plan;
  const operand = rowOperand(ranking.field, resolution);
  const onlyValue =
    choice === undefined &&
    ranking.field[0] !== "position" &&
    !(frame.statistic && frame.limit) &&
    !asks.picks &&
    plan.shown.every((field) => sameField(field, ranking.field));
  // "The top earners" are people, though "the highest salary" is a number.
  const ofRows =
    onlyValue &&
    (ranking.manner === "top" ||
      (frame.marks.has("held") && plan.shown.length === 0) ||
      (ranking.manner === "adjective" && (plan.shown.length === 0 || frame.limit !== undefined))) &&
    keys.length === 0 &&
    frame.statistic === undefined &&
    resolution.table.label.length > 0;
  if (ofRows)
    return listedForm(
      selectBest(scope.rows, operand.term, ranking.high, frame, operand.column?.profile.hasMissing),
      [],
      { ...plan, shown: [] },
      scope,
    );
  if (onlyValue && frame.limit === undefined && frame.place === undefined) {
    return plainForm(
      {
        ...plan,
        ranking: undefined,
        shown: [["aggregate", frame.statistic ?? (ranking.high ? "max" : "min"), ranking.field]],
      },
      frame.statistic ? resolution.reject() : scope,
    );
  }
  if (frame.statistic !== undefined && !plan.shown.some((field) => scope.isMeasure(field))) resolution.charge(2, GUESS);
  if (frame.limit === undefined && plan.shown.some(([kind]) => kind === "aggregate")) resolution.charge(1.5, 0.4);
  const shown = onlyValue ? [ranking.field] : plan.shown;
  if (keys.length > 0) return listedForm(bestInEachGroup(ranking, keys, scope), keys, { ...plan, shown }, scope);
  const mayLack = operand.column?.profile.hasMissing ?? ranking.field[0] !== "position";
  const rows = selectBest(scope.rows, operand.term, ranking.high, frame, mayLack);
  if (onlyValue && frame.place !== undefined) return call("distinct", mapped(rows, operand.term));
  return choice === undefined ? plainForm({ ...plan, shown }, scope, rows) : listedForm(rows, [choice], plan, scope);
}
