import { call, lambda, type Term } from "@denotate/logic";
import { GUESS } from "../linking/proposal.js";
import type { Field, Statistic } from "../sketch.js";
import { aggregateOperand, defaultAggregate } from "./aggregates.js";
import { isSettled } from "./conditions.js";
import { columnsIn, isAggregate } from "./frame.js";
import { groupedForm, members, selectGroups } from "./grouped.js";
import { listedForm } from "./listed.js";
import { rowOperand, tupleOf, withoutRepeats } from "./operands.js";
import { isValue, type Plan, ROW_COUNT, repeats, summedUp } from "./plan.js";
import type { Scope } from "./scope.js";
import { operandsOf, overSubject, subjectsOf } from "./subjects.js";
import { inAskedUnit } from "./units.js";

const STATISTIC_WORDS = new Map<string, Statistic>([
  ["average", "mean"],
  ["mean", "mean"],
  ["maximum", "max"],
  ["minimum", "min"],
]);

/** "Average sales per day" is the mean of the daily totals, and "most invoices in a day" the largest daily count. */
export function overGroupsForm(plan: Plan, scope: Scope): Term | undefined {
  const { shown, keys } = plan;
  const { statistic } = scope.frame;
  const field: Field =
    statistic !== undefined && shown.length === 1 && shown[0][0] !== "aggregate"
      ? ["aggregate", statistic, shown[0]]
      : shown[0];
  if (
    shown.length !== 1 ||
    field[0] !== "aggregate" ||
    field[1] === "sum" ||
    keys.length !== 1 ||
    scope.frame.marks.has("versus")
  )
    return undefined;
  const inner = field[2];
  const perPeriod =
    keys[0].role === "time" &&
    field[1] === "mean" &&
    scope.columnOf(inner)?.profile.additive &&
    scope.frame.per.length > 0;
  const nested =
    isAggregate(inner) ||
    inner[0] === "rows" ||
    (!scope.isMeasure(inner) && scope.columnOf(inner)?.data.kind === "text");
  if (
    inner[0] === "rows" &&
    keys[0].role !== "time" &&
    scope.resolution.choose([
      [true, 0],
      [false, 1.5],
    ])
  )
    return undefined;
  if (
    !nested &&
    !(
      perPeriod &&
      scope.resolution.choose([
        [true, 0],
        [false, 0.3],
      ])
    )
  )
    return undefined;
  const { term } = aggregateOperand(defaultAggregate(inner, scope), members(), scope);
  return call(field[1], selectGroups(scope.rows, keys, plan, scope), lambda(term));
}

/** A plain measure is one figure in "revenue in Pune", and a list in "the prices of the books". */
function totalsMeasure({ shown, asks, filters, sorts }: Plan, scope: Scope): boolean {
  const { frame, resolution } = scope;
  if (shown.length === 0 || !shown.every((field) => scope.isMeasure(field) && field[0] !== "different")) return false;
  if (frame.statistic !== undefined) return true;
  if (
    sorts.length > 0 ||
    frame.limit !== undefined ||
    frame.rank !== undefined ||
    filters.some(({ identifies }) => identifies)
  )
    return false;
  const ownStatistic = STATISTIC_WORDS.get(scope.columnOf(shown[0])?.profile.words[0] ?? "");
  if (
    ownStatistic !== undefined &&
    shown.length === 1 &&
    !asks.picks &&
    !frame.marks.has("listing") &&
    resolution.choose([
      [true, 0.2],
      [false, 0.7],
    ])
  ) {
    // "Average speed in Pune", where each row already has an average speed.
    frame.statistic = ownStatistic;
    return true;
  }
  if (!shown.every((field) => rowOperand(field, resolution).additive)) return false;
  if (isSettled(shown[0], filters, scope)) return false;
  if (asks.howMuch || asks.howMany) return true;
  const tested = columnsIn(frame.conditions);
  const lists =
    asks.namesRows ||
    frame.marks.has("listing") ||
    frame.marks.has("all") ||
    [...columnsIn(shown)].some((name) => tested.has(name));
  // A header in the singular that is not money may be a level, such as `Par`, and not an amount.
  const { profile, phrases } = scope.columnOf(shown[0]) ?? {};
  const isAmount =
    profile === undefined ||
    profile.money ||
    profile.unit !== undefined ||
    /s\b|s_|qty|quantity|count|total|num|amount|pop/i.test(phrases?.[0] ?? "");
  return resolution.choose([
    [true, lists ? 1.5 : 0],
    [false, lists ? 0 : isAmount ? 1.5 : 0.2],
  ]);
}

/** A question with no ranking left to apply: a figure, a figure for each group, or a list. */
export function plainForm(plan: Plan, scope: Scope, selected: Term = scope.rows): Term {
  const { frame, resolution } = scope;
  const { keys, asks, sorts } = plan;
  const subjects = subjectsOf(plan, scope);
  const countsRows =
    keys.length > 0 &&
    plan.shown.every(([kind]) => kind === "rows") &&
    plan.ranking === undefined &&
    keys.every(({ column }) => !column?.profile.unique);
  if (countsRows) {
    if (frame.statistic !== undefined) resolution.charge(frame.statistic === "sum" ? 0.8 : 2.5);
    if (plan.shown.length === 0 && !frame.marks.has("versus"))
      resolution.charge(plan.filters.length > 0 ? 0.4 : 1.5, asks.fields.length + plan.filters.length > 0 ? 0 : 0.5);
    return groupedForm(keys, [ROW_COUNT], plan, scope);
  }
  const distinctKeys = keys.some(({ column, role }) => column?.profile.unique || role === "name");
  const summing =
    plan.shown.some(isAggregate) ||
    (keys.length > 0
      ? !distinctKeys && subjects.length === 0 && plan.ranking === undefined
      : totalsMeasure(plan, scope));
  if (!summing) {
    const [sort] = sorts;
    const by =
      subjects.length > 0 &&
      subjects.length <= 2 &&
      subjects.every((field) => repeats(field, scope)) &&
      keys.length === 0
        ? operandsOf(subjects, scope)
        : [];
    const ordering =
      sort &&
      plan.ranking === undefined &&
      overSubject(
        sort,
        by.every(({ role }) => role === "category" || asks.picks || sort.stated) ? by : [],
        plan,
        scope,
      );
    if (ordering && isAggregate(ordering.field)) {
      const figures = summedUp(
        plan.shown.filter((field) => scope.isMeasure(field)),
        scope,
      );
      return groupedForm(
        [...keys, ...operandsOf(subjects, scope)],
        figures,
        { ...plan, sorts: [ordering, ...sorts.slice(1)] },
        scope,
      );
    }
    if (keys.length > 0 && !distinctKeys) resolution.charge(0.8, 0.3);
    if (frame.statistic !== undefined) resolution.charge(frame.statistic === "sum" ? 0.5 : 3, GUESS);
    // "How warm is the lake" wants one figure, and does not say which.
    const wantsOne =
      (frame.fields[0]?.how === "ask" || (frame.marks.has("singular") && plan.filters.length > 0 && !asks.namesRows)) &&
      !isSettled(plan.shown[0] ?? ROW_COUNT, plan.filters, scope) &&
      plan.shown.length === 1 &&
      scope.isMeasure(plan.shown[0]) &&
      plan.ranking === undefined;
    if (
      wantsOne &&
      !plan.filters.some(({ identifies, key }) => identifies || key?.role === "identifier" || key?.role === "time")
    )
      resolution.charge(0, GUESS);
    return listedForm(selected, keys, plan, scope);
  }

  if (frame.statistic !== undefined && frame.statistic !== "sum" && plan.shown.every(([kind]) => kind === "number"))
    resolution.reject();
  const raw =
    plan.shown.some(isAggregate) && frame.statistic === undefined && keys.length === 0
      ? plan.shown.filter((field) => scope.isMeasure(field))
      : [];
  const figures = summedUp(
    plan.shown.filter((field) => isValue(field, scope) && !raw.includes(field)),
    scope,
  );
  const by = [
    ...keys,
    ...operandsOf([...subjects.filter(([kind]) => kind !== "rows" || keys.length === 0), ...raw], scope),
  ];
  if (raw.length > 0) resolution.charge(1.5, 0.3);
  if (by.length > 0) {
    if (plan.ranking !== undefined) resolution.reject();
    if (keys.length === 0 && (asks.picks || by.some(({ column }) => column?.profile.unique)))
      resolution.charge(1.5, GUESS);
    // Each group would be one row, with nothing to count.
    if (figures.every(([kind]) => kind === "number") && by.some(({ column }) => column?.profile.unique))
      resolution.charge(1, GUESS);
    // "Our donors come from how many towns" wants one number.
    if (keys.length === 0 && frame.fields.some(({ how, announced }, i) => how === "ask" && i > 0 && !announced))
      resolution.charge(1, GUESS);
    return groupedForm(by, figures, plan, scope);
  }
  if (sorts.length > 0 || (frame.limit !== undefined && plan.ranking === undefined)) resolution.reject();
  return tupleOf(
    withoutRepeats(figures.map((figure) => aggregateOperand(figure, selected, scope))).map((figure) =>
      inAskedUnit(figure, scope),
    ),
  );
}
