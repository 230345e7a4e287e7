import { call, lambda, normalize, sameTerm, type Term } from "@denotate/logic";
import type { TableSchema } from "@denotate/worlds";
import { GUESS } from "../linking/proposal.js";
import type { Clause, Field } from "../sketch.js";
import { aggregateOperand, defaultAggregate } from "./aggregates.js";
import { columnsIn, isAggregate, sameField } from "./frame.js";
import { groupedForm, groupKey, keyTerm, members, selectGroups } from "./grouped.js";
import { listedForm } from "./listed.js";
import { filtered, isFilled, mapped, type Operand, rowOperand, tupleOf } from "./operands.js";
import { isValue, type Plan, ROW_COUNT, readPlan, repeats, summedUp } from "./plan.js";
import { type Ordering, selectBest } from "./ranking.js";
import { type Resolved, resolveAll } from "./resolution.js";
import { Scope } from "./scope.js";
import { inAskedUnit } from "./units.js";
import { comparisonForm, yesNoForm } from "./yes-no.js";

/** The fields that are shown as they are, and so could be what rows are grouped by. */
function subjectsOf({ shown }: Plan, scope: Scope): Field[] {
  return shown.filter((field) => !isValue(field, scope));
}

function isComparative({ manner }: Ordering): boolean {
  return manner === "comparative" || manner === "more";
}

function operandsOf(fields: readonly Field[], scope: Scope): Operand[] {
  const { resolution } = scope;
  return fields.flatMap((field) => (field[0] === "rows" ? resolution.table.label.map(({ name }): Field => ["column", name]) : [field])).map((field) => rowOperand(field, resolution));
}

/**
 * "Which city has the highest profit" may mean one row's profit or the city's total. It gives the ordering with its
 * measure summed up, or as it stands for a single row.
 */
function overSubject(ordering: Ordering, keys: readonly Operand[], plan: Plan, scope: Scope): Ordering {
  const { frame, resolution } = scope;
  const { field, manner } = ordering;
  const repeated = keys.length > 0 && keys.every(({ role, column }) => !column?.profile.unique && role !== "name" && role !== "prose");
  if (!repeated || !scope.isMeasure(field)) return ordering;
  if (frame.statistic !== undefined) return { ...ordering, field: defaultAggregate(field, scope) };
  const ranksRows = frame.marks.has("single") || frame.fields.some((one) => one.field[0] === "rows" && one.ranked);
  if (ranksRows || plan.shown.some((one) => scope.isMeasure(one) && !sameField(one, field))) return ordering;

  const { additive } = rowOperand(field, resolution);
  const aboutRows = plan.asks.namesRows && !plan.asks.picks;
  const lead = aboutRows ? -2.5 : additive ? (manner === "extreme" || manner === "adjective" ? 1.2 : 2.2) : scope.choice !== undefined || ordering.stated ? 1.2 : -1.1;
  const summed = resolution.choose([[true, Math.max(-lead, 0)], [false, Math.max(lead, 0)]]);
  return summed ? { ...ordering, field: defaultAggregate(field, scope) } : ordering;
}

/** "Men or women" and "Pune vs Goa" make their key the thing to compare. */
function takeChoice(plan: Plan, scope: Scope): Operand | undefined {
  const { frame, choice, resolution } = scope;
  if (choice?.key === undefined) return frame.marks.has("versus") && plan.shown.length < 2 && plan.keys.length === 0 ? resolution.reject() : undefined;
  const { key } = choice;
  const own = subjectsOf(plan, scope).filter((field) => field[0] === "rows" || sameTerm(rowOperand(field, resolution).term, key.term));
  const open = subjectsOf(plan, scope).length === own.length;
  if (plan.ranking !== undefined && open && !choice.joined) {
    const aboutRows = !choice.identifies && frame.fields.some(({ field, how, ranked }) => field[0] === "rows" && (ranked || how === "which"));
    if (aboutRows && !isComparative(plan.ranking)) return undefined;
    plan.shown = plan.shown.filter((field) => !own.includes(field));
    return key;
  }
  const means = plan.shown.some((field) => field[0] === "aggregate" && field[1] !== "sum");
  const mayBeEach = choice.joined && plan.shown.some((field) => isValue(field, scope)) && frame.statistic !== "sum" && plan.ranking === undefined;
  const apart = frame.marks.has("versus") || (mayBeEach && (choice.identifies ? !plan.shown.some(isAggregate) : resolution.choose([[true, means ? 0 : 1.2], [false, means ? 1.2 : 0]])));
  if (apart && !plan.keys.some(({ term }) => sameTerm(term, key.term))) plan.keys.unshift(key);
  return undefined;
}

/** "Average sales per day" is the mean of the daily totals, and "most invoices in a day" the largest daily count. */
function overGroupsForm(plan: Plan, scope: Scope): Term | undefined {
  const { shown, keys } = plan;
  const [field] = shown;
  if (shown.length !== 1 || field[0] !== "aggregate" || field[1] === "sum" || keys.length !== 1 || scope.frame.marks.has("versus")) return undefined;
  const inner = field[2];
  const perPeriod = keys[0].role === "time" && field[1] === "mean" && scope.columnOf(inner)?.profile.additive && scope.frame.per.length > 0;
  const nested = isAggregate(inner) || inner[0] === "rows" || (!scope.isMeasure(inner) && scope.columnOf(inner)?.data.kind === "text");
  if (!nested && !(perPeriod && scope.resolution.choose([[true, 0], [false, 0.4]]))) return undefined;
  const { term } = aggregateOperand(defaultAggregate(inner, scope), members(), scope);
  return call(field[1], selectGroups(scope.rows, keys, plan, scope), lambda(term));
}

/** A plain measure is one figure in "revenue in Pune", and a list in "the prices of the books". */
function totalsMeasure({ shown, asks, filters, sorts }: Plan, scope: Scope): boolean {
  const { frame, resolution } = scope;
  if (shown.length === 0 || !shown.every((field) => scope.isMeasure(field) && field[0] !== "different")) return false;
  if (frame.statistic !== undefined) return true;
  if (sorts.length > 0 || frame.limit !== undefined || frame.rank !== undefined || filters.some(({ identifies }) => identifies)) return false;
  if (!shown.every((field) => rowOperand(field, resolution).additive)) return false;
  if (asks.howMuch || asks.howMany) return true;
  const tested = columnsIn(frame.conditions);
  const lists = asks.namesRows || frame.marks.has("listing") || frame.marks.has("all") || [...columnsIn(shown)].some((name) => tested.has(name));
  return resolution.choose([[true, lists ? 1.5 : 0], [false, lists ? 0 : 1.5]]);
}

/** The rows that are the best of their group: "the highest paid employee in each department". */
function bestInEachGroup({ field, high }: Ordering, keys: readonly Operand[], scope: Scope): Term {
  const { frame, resolution, rows } = scope;
  if (frame.limit !== undefined || frame.place !== undefined) resolution.reject("The top few within each group cannot be asked for yet.");
  const { term } = rowOperand(field, resolution);
  const bests = mapped(call("group", rows, lambda(keyTerm(keys))), tupleOf([groupKey(), call(high ? "max" : "min", members(), lambda(term))]));
  return filtered(rows, [isFilled(term), call("member", tupleOf([keyTerm(keys), term]), bests)]);
}

/** A question that ranks or tests groups of rows. */
function aboutGroupsForm(subjects: readonly Operand[], owners: readonly Field[], plan: Plan, scope: Scope): Term {
  const { resolution } = scope;
  const { keys, shown } = plan;
  const figures = shown.filter((field) => isValue(field, scope));
  if (owners.length > 0 && keys.length === 0 && !(subjects.length === 0 && plan.ranking === undefined)) {
    // "The manager of the department with the most staff"
    const by = operandsOf(owners, scope);
    scope.rows = filtered(scope.rows, [call("member", keyTerm(by), mapped(selectGroups(scope.rows, by, plan, scope), groupKey()))]);
    resolution.charge(0.3);
    const rest = { ...plan, ranking: undefined, having: [], groupTests: [], asks: { ...plan.asks, picks: true } };
    scope.frame.limit = undefined;
    return plainForm(rest, scope);
  }
  const [counted] = figures;
  if (subjects.length + keys.length + owners.length === 0 && counted?.[0] === "number" && figures.length === 1 && plan.ranking === undefined) {
    return call("count", selectGroups(scope.rows, operandsOf([counted[1]], scope), plan, scope));
  }
  if (keys.length > 0 && subjects.length > 0 && plan.ranking !== undefined) {
    // "The most common payment in each city"
    const best = call("the", mapped(selectGroups(members(), subjects, plan, scope), groupKey()));
    return figures.length > 0 ? resolution.reject() : mapped(call("group", scope.rows, lambda(keyTerm(keys))), tupleOf([groupKey(), best]));
  }
  const by = [...keys, ...subjects, ...operandsOf(owners, scope)];
  // "The most common age"
  const tallied = [plan.ranking?.field, ...plan.having.map(([, field]) => field)].some((field) => field?.[0] === "number");
  if (by.length === 0 && tallied && figures.length > 0 && !isAggregate(figures[0])) by.push(rowOperand(figures.shift() as Field, resolution));
  if (by.length === 0) resolution.reject();
  // Groups of one row each all tie.
  if (by.some(({ column }) => column?.profile.unique)) resolution.charge(2.5, GUESS);
  const ranked = keys.length === by.length && figures.length === 0 && plan.ranking !== undefined && scope.choice === undefined ? [plan.ranking.field] : [];
  return groupedForm(by, [...summedUp(figures, scope), ...ranked], plan, scope);
}

/** A question with no ranking left to apply: a figure, a figure for each group, or a list. */
function plainForm(plan: Plan, scope: Scope, selected: Term = scope.rows): Term {
  const { frame, resolution } = scope;
  const { keys, asks, sorts } = plan;
  const subjects = subjectsOf(plan, scope);
  const countsRows = keys.length > 0 && plan.shown.every(([kind]) => kind === "rows") && plan.ranking === undefined && keys.every(({ column }) => !column?.profile.unique);
  if (countsRows) {
    if (frame.statistic !== undefined) resolution.charge(frame.statistic === "sum" ? 0.8 : 2.5);
    if (plan.shown.length === 0 && !frame.marks.has("versus")) resolution.charge(plan.filters.length > 0 ? 0.4 : 1.5, asks.fields.length + plan.filters.length > 0 ? 0 : 0.5);
    return groupedForm(keys, [ROW_COUNT], plan, scope);
  }
  const distinctKeys = keys.some(({ column, role }) => column?.profile.unique || role === "name");
  const summing = plan.shown.some(isAggregate) || (keys.length > 0 ? !distinctKeys && subjects.length === 0 && plan.ranking === undefined : totalsMeasure(plan, scope));
  if (!summing) {
    const [sort] = sorts;
    const by = subjects.length > 0 && subjects.length <= 2 && subjects.every((field) => repeats(field, scope)) && keys.length === 0 ? operandsOf(subjects, scope) : [];
    const ordering = sort && plan.ranking === undefined && overSubject(sort, by.every(({ role }) => role === "category" || asks.picks || sort.stated) ? by : [], plan, scope);
    if (ordering && isAggregate(ordering.field)) {
      const figures = summedUp(plan.shown.filter((field) => scope.isMeasure(field)), scope);
      return groupedForm([...keys, ...operandsOf(subjects, scope)], figures, { ...plan, sorts: [ordering, ...sorts.slice(1)] }, scope);
    }
    if (keys.length > 0 && !distinctKeys) resolution.charge(0.8, 0.3);
    if (frame.statistic !== undefined) resolution.charge(frame.statistic === "sum" ? 0.8 : 3, frame.statistic === "sum" ? 0 : GUESS);
    return listedForm(selected, keys, plan, scope);
  }

  if (frame.statistic !== undefined && frame.statistic !== "sum" && plan.shown.every(([kind]) => kind === "number")) resolution.reject();
  const raw = plan.shown.some(isAggregate) && frame.statistic === undefined && keys.length === 0 ? plan.shown.filter((field) => scope.isMeasure(field)) : [];
  const figures = summedUp(plan.shown.filter((field) => isValue(field, scope) && !raw.includes(field)), scope);
  const by = [...keys, ...operandsOf([...subjects.filter(([kind]) => kind !== "rows" || keys.length === 0), ...raw], scope)];
  if (raw.length > 0) resolution.charge(1.5, 0.3);
  if (by.length > 0) {
    if (plan.ranking !== undefined) resolution.reject();
    if (keys.length === 0 && (asks.picks || by.some(({ column }) => column?.profile.unique))) resolution.charge(1.5, GUESS);
    return groupedForm(by, figures, plan, scope);
  }
  if (sorts.length > 0 || (frame.limit !== undefined && plan.ranking === undefined)) resolution.reject();
  return tupleOf(figures.map((figure) => inAskedUnit(aggregateOperand(figure, selected, scope), scope)));
}

/** A question that ranks single rows. */
function bestRowsForm(ranking: Ordering, choice: Operand | undefined, plan: Plan, scope: Scope): Term {
  const { frame, resolution } = scope;
  const { keys, asks } = plan;
  const operand = rowOperand(ranking.field, resolution);
  const onlyValue = choice === undefined && !asks.picks && plan.shown.every((field) => sameField(field, ranking.field));
  // "The top earners" are people, though "the highest salary" is a number.
  const ofRows = onlyValue && (ranking.manner === "top" || (ranking.manner === "adjective" && plan.shown.length === 0)) && keys.length === 0 && resolution.table.label.length > 0;
  if (ofRows) return listedForm(selectBest(scope.rows, operand.term, ranking.high, frame), [], { ...plan, shown: [] }, scope);
  if (onlyValue && frame.limit === undefined && frame.place === undefined) {
    return plainForm({ ...plan, ranking: undefined, shown: [["aggregate", frame.statistic ?? (ranking.high ? "max" : "min"), ranking.field]] }, frame.statistic ? resolution.reject() : scope);
  }
  if (frame.statistic !== undefined && !plan.shown.some((field) => scope.isMeasure(field))) resolution.charge(2, GUESS);
  if (frame.limit === undefined && plan.shown.some(([kind]) => kind === "aggregate")) resolution.charge(1.5, 0.4);
  const shown = onlyValue ? [ranking.field] : plan.shown;
  if (keys.length > 0) return listedForm(bestInEachGroup(ranking, keys, scope), keys, { ...plan, shown }, scope);
  const rows = selectBest(scope.rows, operand.term, ranking.high, frame, operand.column?.profile.hasMissing ?? true);
  if (onlyValue && frame.place !== undefined) return call("distinct", mapped(rows, operand.term));
  return choice === undefined ? plainForm({ ...plan, shown }, scope, rows) : listedForm(rows, [choice], plan, scope);
}

/** "How many ratings are above 9" counts rows, though "how many units" adds them up. */
function countMeasure(plan: Plan, scope: Scope): void {
  const [field] = plan.shown;
  if (!plan.asks.howMany || field === undefined || !scope.isMeasure(field) || plan.filters.some(({ identifies }) => identifies) || plan.ranking) return;
  const { additive, column } = rowOperand(field, scope.resolution);
  const tested = column !== undefined && columnsIn(scope.frame.conditions).has(column.name);
  if (additive && !column?.profile.money && !scope.taken.has(field) && !tested) return;
  scope.resolution.charge(0.4);
  plan.shown[0] = ["number", ["such", ["rows", "label"], ["is", field, ["filled"]]]];
}

function questionForm(scope: Scope): Term {
  const { frame, resolution } = scope;
  const compared = comparisonForm(scope);
  if (compared !== undefined) return compared;
  const { owners, ...plan } = readPlan(scope);
  const offersChoice = scope.choice !== undefined && !scope.choice.joined && !scope.choice.identifies;
  if (frame.marks.has("whether") && !(plan.ranking && scope.choice)) {
    const aboutOne = plan.filters.some(({ identifies }) => identifies);
    if (!offersChoice || !aboutOne) return yesNoForm({ ...plan, owners }, scope);
    // "Is Ann in Sales or Support?"
    return call("distinct", mapped(scope.rows, (scope.choice?.key as Operand).term));
  }
  const choice = takeChoice(plan, scope);
  countMeasure(plan, scope);
  if (plan.shown.length === 0 && plan.ranking === undefined && plan.having.length === 0 && plan.sorts.length === 0) {
    // "Total from Pune" wants a figure. A question that only describes rows may have lost what it asks for.
    if (frame.statistic !== undefined) plan.shown.push(scope.implied("measure"));
    else resolution.charge(0.4);
  }
  if (plan.shown.length + plan.filters.length + plan.keys.length + plan.sorts.length === 0 && plan.ranking === undefined) resolution.reject();
  if (frame.place !== undefined && plan.ranking === undefined) resolution.reject();
  if (plan.ranking !== undefined && isComparative(plan.ranking) && choice === undefined) resolution.charge(2, GUESS);
  if (frame.limit !== undefined && plan.ranking === undefined && plan.sorts.length === 0) resolution.charge(1.5, plan.shown[0]?.[0] === "rows" ? 0.3 : GUESS);
  if (frame.unit !== undefined && !plan.shown.some((field) => isValue(field, scope))) resolution.charge(1.5);

  const subjects = choice ? [choice] : operandsOf(subjectsOf(plan, scope), scope);
  const anyRows = subjectsOf(plan, scope).some(([kind]) => kind === "rows");
  if (plan.ranking !== undefined) {
    const by = anyRows ? [] : subjects.length > 0 || (frame.limit === undefined && frame.statistic === undefined) ? subjects : plan.keys;
    plan.ranking = overSubject(plan.ranking, choice?.column?.profile.unique || scope.choice?.identifies ? [] : by, plan, scope);
  }
  const { ranking } = plan;
  if (plan.having.length + plan.groupTests.length > 0 || (ranking !== undefined && isAggregate(ranking.field))) {
    if (ranking !== undefined && !isAggregate(ranking.field)) plan.ranking = { ...ranking, field: defaultAggregate(ranking.field, scope) };
    return aboutGroupsForm(subjects, owners, plan, scope);
  }
  return ranking === undefined ? (overGroupsForm(plan, scope) ?? plainForm(plan, scope)) : bestRowsForm(ranking, choice, plan, scope);
}

/** The logical forms that a sketch may stand for on a table. `objections` gathers why others were turned down. */
export function resolveSketch(sketch: Clause, table: TableSchema, objections: string[]): Resolved[] {
  return resolveAll(table, (resolution) => normalize(questionForm(new Scope(sketch, resolution))), objections);
}
