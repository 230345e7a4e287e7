import { call, constant, lambda, type Term } from "@denotate/logic";
import { GUESS } from "../linking/proposal.js";
import type { Field } from "../sketch.js";
import { aggregateOperand } from "./aggregates.js";
import { termsOf } from "./conditions.js";
import { isAggregate, ROW_COUNT, sameField } from "./frame.js";
import { countsMembers, groupedForm, groupKey, keyTerm, members, selectGroups } from "./grouped.js";
import { listedForm } from "./listed.js";
import { filtered, isFilled, mapped, type Operand, rowOperand, tupleOf } from "./operands.js";
import { plainForm } from "./plain.js";
import { isValue, type Plan, summedUp } from "./plan.js";
import { type Ordering, selectBest } from "./ranking.js";
import { columnField, type Scope } from "./scope.js";
import { operandsOf } from "./subjects.js";

/** What `picked` takes from the members of each group, as one list. */
function fromEachGroup(rows: Term, keys: readonly Operand[], picked: Term): Term {
  return call("flatMap", call("group", rows, lambda(keyTerm(keys))), lambda(picked));
}

/** The rows that are the best of their group: "the highest paid employee in each department". */
function bestInEachGroup({ field, high }: Ordering, keys: readonly Operand[], scope: Scope): Term {
  const { frame, resolution, rows } = scope;
  const { term } = rowOperand(field, resolution);
  if ((frame.limit ?? frame.place) !== undefined)
    return fromEachGroup(rows, keys, selectBest(members(), term, high, frame));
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
    if (by.some(({ role }) => role === "flag")) resolution.charge(1.5, GUESS);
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
    if (scope.frame.place !== undefined)
      resolution.reject("A second or later place can be asked of the rows in each group, but not of groups within it.");
    if (scope.frame.limit !== undefined) {
      const winners = fromEachGroup(scope.rows, keys, selectGroups(members(), [...keys, ...subjects], plan, scope));
      return mapped(winners, tupleOf([groupKey(), aggregateOperand(plan.ranking.field, members(), scope).term]));
    }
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
  // A ranking "in each" city is not a ranking of the cities.
  if (plan.ranking !== undefined && keys.length === by.length && scope.frame.marks.has("each"))
    resolution.charge(0.5, GUESS);
  // A yes/no column is a condition far more often than a thing that wins.
  if (plan.keys.length === 0 && scope.choice === undefined && by.some(({ role }) => role === "flag"))
    resolution.charge(0.8, 0.4);
  // Each manager has one manager.
  const countsKey = ({ column }: Operand): boolean =>
    column !== undefined &&
    plan.ranking !== undefined &&
    sameField(plan.ranking.field, ["number", columnField(column)]);
  if (by.some(countsKey)) resolution.reject();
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
      // "What costs the most"
      (frame.openEnded && !frame.marks.has("next") && plan.shown.length === 0) ||
      (frame.marks.has("held") && plan.shown.length === 0) ||
      (frame.limit !== undefined &&
        plan.shown.length === 0 &&
        (ranking.manner === "most" || frame.rank?.[3][0] === "implied")) ||
      (ranking.manner === "adjective" &&
        (frame.limit !== undefined || frame.fields.every(({ afterRank }) => afterRank) || plan.shown.length === 0))) &&
    keys.length === 0 &&
    frame.statistic === undefined &&
    (resolution.table.label.length > 0 || ranking.stated);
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
  if (frame.limit !== undefined && shown.length === 1 && sameField(shown[0], ROW_COUNT)) {
    // "How many of the 10 heaviest are female" picks the ten first, and tests them afterwards.
    const tests = termsOf(plan.filters);
    const among = filtered(constant(resolution.table.name), tests.slice(0, -1));
    const claim = tests.at(-1) ?? resolution.reject();
    return call("count", filtered(selectBest(among, operand.term, ranking.high, frame, mayLack), [claim]));
  }
  const rows = selectBest(scope.rows, operand.term, ranking.high, frame, mayLack);
  if (onlyValue && frame.place !== undefined) return call("distinct", mapped(rows, operand.term));
  return choice === undefined ? plainForm({ ...plan, shown }, scope, rows) : listedForm(rows, [choice], plan, scope);
}
