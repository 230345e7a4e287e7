import { call, numberLiteral, operatorOf, type Term } from "@denotate/logic";
import { GUESS } from "../linking/proposal.js";
import type { Field } from "../sketch.js";
import { defaultAggregate } from "./aggregates.js";
import { type Asks, hoisted, readAsks } from "./asks.js";
import { type BoundCondition, bindCondition, testsAggregate } from "./bind-conditions.js";
import { type Filter, lowerCondition, merged, separate, termsOf } from "./conditions.js";
import { columnsIn, isAggregate, listed, sameField } from "./frame.js";
import { filtered, item, type Operand, rowOperand } from "./operands.js";
import { type Ordering, readRanking, readSorts } from "./ranking.js";
import { columnField, type Scope } from "./scope.js";

/** Everything that a question asks, with each field's part settled. What is left is to build the form. */
export interface Plan {
  readonly asks: Asks;
  /** The fields to show. */
  shown: Field[];
  filters: Filter[];
  /** Conditions on groups, still to be lowered; and tests on the current group. */
  readonly having: BoundCondition[];
  readonly groupTests: Term[];
  /** The keys that the question groups by in so many words. */
  readonly keys: Operand[];
  ranking: Ordering | undefined;
  sorts: Ordering[];
}

export const ROW_COUNT: Field = ["number", ["rows", "label"]];

export function isValue(field: Field, scope: Scope): boolean {
  return isAggregate(field) || scope.isMeasure(field);
}

/** Whether several rows may share the field's value, so that grouping by it changes something. */
export function repeats(field: Field, scope: Scope): boolean {
  return field[0] !== "rows" && !isValue(field, scope) && !scope.columnOf(field)?.profile.unique;
}

/** Takes conditions out of the fields that are shown or ranked by as they stand. */
function hoistConditions(scope: Scope): void {
  const { frame } = scope;
  frame.fields.forEach((mentioned, i) => {
    if (mentioned.field[0] !== "pair") frame.fields[i] = { ...mentioned, field: hoisted(mentioned.field, scope) };
  });
  frame.per = frame.per.map((field) => hoisted(field, scope));
  const { rank } = frame;
  const offersChoice = rank?.[3][0] === "such" && JSON.stringify(rank[3][2]).match(/"either"|"anyOf"/) !== null && rank[1] === "more";
  if (rank !== undefined && (scope.isMeasure(rank[3]) || offersChoice)) frame.rank = [rank[0], rank[1], rank[2], hoisted(rank[3], scope)];
}

/** "By" groups in "sales by city", and sorts in "cities by sales". It leaves in `frame.by` what sorts. */
function takeGroupingBy(shown: readonly Field[], ranking: Ordering | undefined, scope: Scope): Field[] {
  const { frame, resolution } = scope;
  const by = frame.by.filter((field) => !scope.taken.has(field) || isValue(field, scope)).map((field) => scope.bind(field));
  const sorting = frame.sorted.some(([kind]) => kind === "implied") || frame.marks.has("ranked");
  const summable = shown.some((field) => isValue(field, scope)) || (ranking !== undefined && !sorting);
  const groups = (field: Field, i: number): boolean => {
    if (isAggregate(field) || field[0] === "such" || (sorting && i === by.length - 1 && !shown.some(isAggregate))) return false;
    if (scope.isMeasure(field)) return shown.some(isAggregate) && !shown.some((one) => columnsIn(one).has(field[1] as string));
    if (summable) return field[0] !== "rows" || shown.every((one) => isValue(one, scope));
    const listing = frame.marks.has("listing") || frame.orders.length > 0;
    return shown.every(([kind]) => kind === "rows") && repeats(field, scope) && resolution.choose([[true, listing ? 1.5 : 0], [false, listing ? 0 : 1.5]]);
  };
  const keys = by.filter(groups);
  frame.by = by.filter((field) => !keys.includes(field));
  return keys;
}

function hasMembers(test: Term, any: boolean): Term {
  return call(any ? "gt" : "eq", call("count", filtered(call("membersOf", item()), [test])), numberLiteral(0));
}

/** "Cities with sales over 1000 in total" tests each city's total. So does a figure that no one row reaches. */
function overGroups(condition: BoundCondition, scope: Scope): BoundCondition {
  const { frame, resolution } = scope;
  const subject = frame.fields[0]?.field;
  if (condition[0] !== "is" || condition[2][0] !== "compare" || !scope.isMeasure(condition[1]) || subject === undefined || frame.rank !== undefined) return condition;
  const [, field, [, comparison, value]] = condition;
  const aboutPeople = subject[0] === "implied" && subject[1] === "person" && resolution.table.label[0]?.profile.role !== "name";
  const aboutKinds = (subject[0] === "column" || subject[0] === "period") && repeats(subject, scope) && !frame.fields.some(({ field: other }) => other[0] === "rows");
  if (!aboutPeople && !aboutKinds) return condition;
  const { additive, max = Infinity } = scope.columnOf(field)?.profile ?? {};
  const beyondAny = additive && comparison[0] === "g" && value[0] === "amount" && value[1] > max && !frame.marks.has("single");
  return frame.statistic !== undefined || beyondAny ? ["is", defaultAggregate(field, scope), condition[2]] : condition;
}

/** No one row is both "above 100" and "below 50". */
function clash(conditions: readonly BoundCondition[]): boolean {
  const bounds = (side: string): number[] =>
    conditions.flatMap((one) => (one[0] === "is" && one[2][0] === "compare" && one[2][1][0] === side && one[2][2][0] !== "nested" ? [Number(one[2][2][1])] : []));
  return Math.max(...bounds("g")) > Math.min(...bounds("l"));
}

/** "Cities with no cash sale" and "with both cash and card sales" test each city's rows together. */
function takeGroupTests(conditions: BoundCondition[], asks: Asks, scope: Scope): Term[] {
  const { frame, resolution } = scope;
  const subjects = asks.fields.map((field) => (field[0] === "number" ? field[1] : field));
  const own = columnsIn(subjects);
  if (subjects.length === 0 || !subjects.every((field) => repeats(field, scope))) return [];
  const apart = conditions.filter((condition) => ![...columnsIn(condition)].some((name) => own.has(name)));
  const take = (taken: readonly BoundCondition[], any: boolean): Term[] =>
    taken.map((condition) => {
      conditions.splice(conditions.indexOf(condition), 1);
      return hasMembers(lowerCondition(condition, scope, undefined, !any).term, any);
    });

  const ofSubject = !asks.namesRows && (asks.picks || asks.howMany) && scope.columnOf(subjects[0])?.profile.role !== "name";
  const denials = apart.filter((condition) => {
    if (condition[0] === "never") return resolution.choose([[true, 0], [false, 2]]);
    const deniesValue = condition[0] === "unless" && condition[1][0] === "is" && condition[1][2][0] === "compare" && condition[1][2][1] === "eq";
    const contrasted = apart.some((other) => other !== condition && [...columnsIn(other)].join() === [...columnsIn(condition)].join());
    return deniesValue && (ofSubject || contrasted) && resolution.choose([[true, 0], [false, 1.2]]);
  });
  const twins = apart.filter((one) => !denials.includes(one) && apart.some((other) => other !== one && !denials.includes(other) && [...columnsIn(other)].join() === [...columnsIn(one)].join()));
  if (denials.length === 0) return twins.length > 1 && (frame.marks.has("both") || clash(twins)) ? take(twins, true) : [];
  const wanted = apart.filter((one) => !denials.includes(one));
  if (wanted.length > 1) resolution.charge(0, GUESS);
  return [...take(denials, false), ...take(wanted, true)];
}

/** Gives a part to each column that the question brings up and does not ask for, test or rank by. */
function placeLoose(plan: Plan, scope: Scope): Field[] {
  const { resolution } = scope;
  const { shown, ranking, having, groupTests } = plan;
  const aboutGroups = having.length + groupTests.length > 0 || (ranking !== undefined && isAggregate(ranking.field));
  return plan.asks.loose.filter((field) => {
    const { role, hasMissing, additive, money } = scope.columnOf(field)?.profile ?? {};
    if (aboutGroups && repeats(field, scope) && role !== "time") return true;
    const names = field[0] === "column" && (resolution.table.label.some(({ name }) => name === field[1]) || (role === "identifier" && !repeats(field, scope)));
    if (names) resolution.charge(0.3);
    else if (shown.length === 1 && sameField(shown[0], ROW_COUNT) && additive && !money && role === "measure") {
      // "How many people died", with a column of deaths.
      resolution.charge(0.9, 0.3);
      plan.shown = [["aggregate", "sum", field]];
    } else if (role === "time" && !hasMissing) resolution.charge(0.8, 0.2);
    else if (ranking !== undefined && repeats(field, scope) && role !== "time" && !shown.some(isAggregate)) resolution.charge(0.8, 0.4);
    else if (shown.some(isAggregate)) resolution.reject();
    else {
      resolution.charge(1.4, role === "flag" ? 2 : GUESS);
      shown.push(field);
    }
    return false;
  });
}

/** Reads a question's frame into a plan, and sets the scope's rows. It also gives the loose fields that groups go by. */
export function readPlan(scope: Scope): Plan & { readonly owners: readonly Field[] } {
  const { frame, resolution } = scope;
  hoistConditions(scope);
  const bound = frame.conditions.flatMap((condition) => separate(bindCondition(condition, scope), scope)).map((condition) => overGroups(condition, scope));
  const having = bound.filter(testsAggregate);
  const conditions = bound.filter((condition) => !having.includes(condition));
  const ranking = readRanking(scope);
  const per = frame.per.map((field) => scope.bind(field));
  const offered = conditions.find((condition) => condition[0] === "either");
  scope.choice = offered && ranking && lowerCondition(offered, scope);

  const asks = readAsks(columnsIn([bound, ranking?.field, per, frame.by, frame.sorted, frame.orders]), scope);
  const groupTests = takeGroupTests(conditions, asks, scope);
  const filters = merged(conditions.map((condition) => lowerCondition(condition, scope)), scope);
  scope.rows = filtered(scope.rows, termsOf(filters));
  scope.filters = filters;
  scope.choice = filters.find(({ options }) => options.length > 1);

  const keyFields = [...per, ...takeGroupingBy(asks.fields, ranking, scope)];
  // With a name among the conditions there is one row, and nothing to count.
  if (filters.some(({ identifies, key, options }) => identifies && key?.column?.profile.unique && options.length === 1) && asks.fields.some((field) => sameField(field, ROW_COUNT))) resolution.charge(1.5, 0.5);
  const shown = asks.fields.filter((field) => !keyFields.some((key) => key[0] !== "rows" && sameField(key, field[0] === "different" ? field[1] : field)));
  const keys = keyFields.flatMap((field) => {
    // "Price per square foot" divides, though "homes per number of bedrooms" groups.
    if (per.includes(field) && scope.isMeasure(field) && (scope.columnOf(field)?.profile.max ?? 0) > 20 && scope.columnOf(field)?.profile.head !== "age") resolution.charge(2, 0.4);
    if (field[0] !== "rows") return [rowOperand(field, resolution)];
    // "The salary of each employee" shows who each is, but "average spend per invoice" is one number.
    const each = shown.length > 0 && shown.every((one) => scope.isMeasure(one)) && frame.statistic === undefined && ranking === undefined;
    return each ? resolution.table.label.map((column) => rowOperand(columnField(column), resolution)) : [];
  });
  // Nobody asks for the city of the rows in Pune, or how many cities they have.
  const fixed = filters.flatMap(({ key, options }) => (key?.column !== undefined && (asks.howMany || (options.length === 1 && operatorOf(options[0]) === "eq")) ? [key.column.name] : []));
  const asked = asks.fields.length === 1 ? asks.fields[0] : undefined;
  const subject = asked && scope.columnOf(asked[0] === "number" ? asked[1] : asked);
  if (subject !== undefined && fixed.includes(subject.name) && !frame.marks.has("whether")) resolution.charge(1.5, 0.3);
  // "The survivors" are rows, not a column of yes and no.
  if (asked?.[0] === "column" && subject?.profile.role === "flag" && !filters.some(({ identifies }) => identifies) && keys.length === 0) resolution.charge(1, 0.3);
  const plan: Plan = { asks, shown, filters, having, groupTests, keys, ranking, sorts: [] };
  const owners = placeLoose(plan, scope);
  plan.sorts = readSorts(plan.shown.length > 0 ? plan.shown : keyFields, ranking, scope);
  return { ...plan, owners };
}

/** The shown fields with each plain measure summed up. */
export function summedUp(fields: readonly Field[], scope: Scope): Field[] {
  return fields.flatMap(listed).map((field) => (scope.isMeasure(field) || field[0] === "such" ? defaultAggregate(field, scope) : field));
}
