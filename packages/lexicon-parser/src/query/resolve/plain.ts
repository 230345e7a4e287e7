import { call, lambda, type Term } from "@denotate/logic";
import { GUESS } from "../linking/proposal.js";
import type { Field, Statistic } from "../sketch.js";
import { aggregateOperand, defaultAggregate } from "./aggregates.js";
import { isSettled } from "./conditions.js";
import { columnsIn, isAggregate, ROW_COUNT } from "./frame.js";
import { groupedForm, members, selectGroups } from "./grouped.js";
import { listedForm } from "./listed.js";
import { rowOperand, tupleOf, withoutRepeats } from "./operands.js";
import { isValue, type Plan, repeats, summedUp } from "./plan.js";
import type { Scope } from "./scope.js";
import { operandsOf, overSubject, subjectsOf } from "./subjects.js";
import { inAskedUnit } from "./units.js";

/** For a total that no word asked for. */
const IMPLIED_SUM_DOUBT = 0.1;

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
  if (inner[0] === "rows" && keys[0].role !== "time" && scope.resolution.decide(0, 1.5)) return undefined;
  // "Average sales in each month" wants a figure for each, and "average monthly sales" only one.
  const lead = scope.frame.marks.has("each") ? -0.8 : statistic === undefined ? 0.3 : 1;
  if (!nested && !(perPeriod && scope.resolution.decide(Math.max(-lead, 0), Math.max(lead, 0)))) return undefined;
  const each: Field = nested ? defaultAggregate(inner, scope) : ["aggregate", "sum", inner];
  const { term } = aggregateOperand(each, members(), scope);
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
    resolution.decide(0.2, 0.7)
  ) {
    // "Average speed in Pune", where each row already has an average speed.
    frame.statistic = ownStatistic;
    return true;
  }
  if (!shown.every((field) => rowOperand(field, resolution).additive)) return false;
  if (isSettled(shown[0], filters, scope)) return false;
  if (asks.howMuch || asks.howMany) return true;
  const tested = columnsIn(frame.conditions);
  const speaksOfRows = asks.namesRows || frame.marks.has("all");
  const isPlural = frame.openEnded && !frame.marks.has("singular");
  const lists =
    (speaksOfRows && isPlural) || frame.marks.has("listing") || [...columnsIn(shown)].some((name) => tested.has(name));
  // "The value of all open orders" may be either.
  if (speaksOfRows && !lists) return resolution.decide(0.2, 0);
  // A header in the singular that is not money may be a level, such as `Par`, and not an amount.
  const { profile, phrases } = scope.columnOf(shown[0]) ?? {};
  const isAmount =
    profile === undefined ||
    profile.money ||
    profile.unit !== undefined ||
    /s\b|s_|qty|quantity|count|total|num|amount|pop/i.test(phrases?.[0] ?? "");
  return resolution.choose([
    [true, lists ? 1.5 : 0, IMPLIED_SUM_DOUBT],
    [false, lists ? 0 : isAmount ? 1.5 : 0.2],
  ]);
}

/** "Orders by city" and "cash vs card" ask for no figure, and get a count. */
function tallyForm(plan: Plan, scope: Scope): Term {
  const { frame, resolution } = scope;
  if (frame.statistic !== undefined) resolution.charge(frame.statistic === "sum" ? 0.8 : 2.5);
  if (plan.shown.length === 0 && !frame.marks.has("versus")) {
    const saysNothingElse = plan.asks.fields.length + plan.filters.length === 0;
    resolution.charge(plan.filters.length > 0 ? 0 : saysNothingElse ? 0.5 : 1.5, saysNothingElse ? 0.2 : 0);
  }
  return groupedForm(plan.keys, [ROW_COUNT], plan, scope);
}

/** "Cities sorted by revenue" sorts groups by their totals, if it does not sort rows. */
function sortedGroupsForm(plan: Plan, scope: Scope): Term | undefined {
  const { keys, asks, sorts } = plan;
  const [sort, ...minorSorts] = sorts;
  const subjects = subjectsOf(plan, scope);
  if (sort === undefined || plan.ranking !== undefined) return undefined;
  const mayGroup = keys.length === 0 && subjects.length <= 2 && subjects.every((field) => repeats(field, scope));
  const by = mayGroup ? operandsOf(subjects, scope) : [];
  const areKinds = asks.picks || sort.stated || by.every(({ role }) => role === "category");
  const ordering = overSubject(sort, areKinds ? by : [], plan, scope);
  if (!isAggregate(ordering.field)) return undefined;
  const measures = plan.shown.filter((field) => scope.isMeasure(field));
  const sorted = { ...plan, sorts: [ordering, ...minorSorts] };
  return groupedForm([...keys, ...operandsOf(subjects, scope)], summedUp(measures, scope), sorted, scope);
}

/** "How warm is the lake" wants one figure, and does not say which of many. */
function wantsOneOfMany({ shown, filters, ranking, asks }: Plan, scope: Scope): boolean {
  const { frame } = scope;
  if (shown.length !== 1 || !scope.isMeasure(shown[0]) || ranking !== undefined) return false;
  const wantsOne =
    frame.fields[0]?.how === "ask" || (frame.marks.has("singular") && filters.length > 0 && !asks.namesRows);
  const picksOne = filters.some(
    ({ identifies, key }) => identifies || key?.role === "identifier" || key?.role === "time",
  );
  return wantsOne && !picksOne && !isSettled(shown[0], filters, scope);
}

/** One figure, or one for each group. */
function figuresForm(plan: Plan, scope: Scope, selected: Term): Term {
  const { frame, resolution } = scope;
  const { keys, asks, sorts, shown } = plan;
  const isAveraged = frame.statistic !== undefined && frame.statistic !== "sum";
  if (isAveraged && shown.every(([kind]) => kind === "number")) resolution.reject();
  // A plain measure beside a count is what the count goes by: "each age and its number of people".
  const mayKey = shown.some(isAggregate) && frame.statistic === undefined && keys.length === 0;
  const raw = mayKey ? shown.filter((field) => scope.isMeasure(field)) : [];
  const figures = summedUp(
    shown.filter((field) => isValue(field, scope) && !raw.includes(field)),
    scope,
  );
  const subjects = subjectsOf(plan, scope).filter(([kind]) => kind !== "rows" || keys.length === 0);
  const by = [...keys, ...operandsOf([...subjects, ...raw], scope)];
  if (raw.length > 0) resolution.charge(1.5, 0.3);
  if (by.length > 0) {
    if (plan.ranking !== undefined) resolution.reject();
    const oneRowEach = by.some(({ column }) => column?.profile.unique);
    if (keys.length === 0 && (asks.picks || oneRowEach)) resolution.charge(1.5, GUESS);
    if (oneRowEach && figures.every(([kind]) => kind === "number")) resolution.charge(1, GUESS);
    // "Our donors come from how many towns" wants one number.
    const asksLate = frame.fields.some(({ how, announced }, i) => how === "ask" && i > 0 && !announced);
    if (keys.length === 0 && asksLate) resolution.charge(1, GUESS);
    return groupedForm(by, figures, plan, scope);
  }
  if (sorts.length > 0 || (frame.limit !== undefined && plan.ranking === undefined)) resolution.reject();
  // "Top 5 in total wins" asks for five things, and not for their total.
  if (frame.limit !== undefined && !asks.namesRows) resolution.charge(0.5, GUESS);
  const operands = withoutRepeats(figures.map((figure) => aggregateOperand(figure, selected, scope)));
  return tupleOf(operands.map((operand) => inAskedUnit(operand, scope)));
}

/** A question with no ranking left to apply: a figure, a figure for each group, or a list. */
export function plainForm(plan: Plan, scope: Scope, selected: Term = scope.rows): Term {
  const { frame, resolution } = scope;
  const { keys, shown, ranking } = plan;
  const keysRepeat = keys.length > 0 && keys.every(({ column }) => !column?.profile.unique);
  if (keysRepeat && ranking === undefined && shown.every(([kind]) => kind === "rows")) return tallyForm(plan, scope);

  const hasGroups = keysRepeat && keys.every(({ role }) => role !== "name");
  const sumsGroups = hasGroups && ranking === undefined && subjectsOf(plan, scope).length === 0;
  if (shown.some(isAggregate) || sumsGroups || (keys.length === 0 && totalsMeasure(plan, scope)))
    return figuresForm(plan, scope, selected);

  const groups = sortedGroupsForm(plan, scope);
  if (groups !== undefined) return groups;
  if (hasGroups) resolution.charge(0.8, 0.3);
  if (frame.statistic !== undefined) resolution.charge(frame.statistic === "sum" ? 0.5 : 3, GUESS);
  if (wantsOneOfMany(plan, scope)) resolution.charge(0, GUESS);
  return listedForm(selected, keys, plan, scope);
}
