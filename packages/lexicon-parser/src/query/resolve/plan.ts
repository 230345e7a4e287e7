import { operatorOf, type Term } from "@denotate/logic";
import { isAdded } from "../joins/view.js";
import { GUESS } from "../linking/proposal.js";
import type { Field } from "../sketch.js";
import { defaultAggregate } from "./aggregates.js";
import { type Asks, hoisted, readAsks } from "./asks.js";
import { type BoundCondition, bindCondition, testsAggregate } from "./bind-conditions.js";
import { type Filter, lowerCondition, merged, picksOneRow, separate, termsOf } from "./conditions.js";
import { columnsIn, findPiece, isAggregate, listed, ROW_COUNT, sameField } from "./frame.js";
import { overGroups, takeGroupTests } from "./group-tests.js";
import { isPartOf } from "./keys.js";
import { takeOccurrence } from "./occurrences.js";
import { filtered, type Operand, rowOperand } from "./operands.js";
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

export function isValue(field: Field, scope: Scope): boolean {
  return isAggregate(field) || scope.isMeasure(field);
}

/** Whether several rows may share the field's value, so that grouping by it changes something. */
export function repeats(field: Field, scope: Scope): boolean {
  return field[0] !== "rows" && !isValue(field, scope) && !scope.columnOf(field)?.profile.unique;
}

function dividesBy(field: Field, shown: readonly Field[], scope: Scope): boolean {
  const { few, head, additive } = scope.columnOf(field)?.profile ?? {};
  return head !== "age" && (!few || (additive === true && shown.some((one) => scope.isMeasure(one))));
}

/** Takes conditions out of the fields that are shown or ranked by as they stand. */
function hoistConditions(scope: Scope): void {
  const { frame } = scope;
  frame.fields.forEach((mentioned, i) => {
    if (mentioned.field[0] !== "pair") frame.fields[i] = { ...mentioned, field: hoisted(mentioned.field, scope) };
  });
  frame.per = frame.per.map((field) => hoisted(field, scope));
  for (const kind of ["by", "sorted"] as const)
    frame[kind] = frame[kind].map((field) => (scope.isMeasure(field) ? hoisted(field, scope) : field));
  const { rank } = frame;
  const offersChoice =
    rank?.[3][0] === "such" && findPiece(rank[3][2], "either", "anyOf") !== undefined && rank[1] === "more";
  if (rank !== undefined && (scope.isMeasure(rank[3]) || offersChoice))
    frame.rank = [rank[0], rank[1], rank[2], hoisted(rank[3], scope)];
}

/** "By" groups in "sales by city", and sorts in "cities by sales". It leaves in `frame.by` what sorts. */
function takeGroupingBy(shown: readonly Field[], ranking: Ordering | undefined, scope: Scope): Field[] {
  const { frame, resolution } = scope;
  const by = frame.by
    .filter(
      (field) => !scope.taken.has(field) || isValue(field, scope) || (shown.some(isAggregate) && ranking === undefined),
    )
    .map((field) => scope.bind(field));
  const sorting = frame.sorted.some(([kind]) => kind === "implied") || frame.marks.has("ranked");
  const isDated = by.some((field) => field[0] === "period" && shown.every((one) => sameField(one, field[2])));
  const summable = isDated || shown.some((field) => isValue(field, scope)) || (ranking !== undefined && !sorting);
  const groups = (field: Field, i: number): boolean => {
    if (isAggregate(field) || field[0] === "such" || (sorting && i === by.length - 1 && !shown.some(isAggregate)))
      return false;
    const isFew = scope.columnOf(field)?.profile.few === true;
    if (scope.isMeasure(field) && (summable || !isFew)) {
      const isFigure =
        shown.some(isAggregate) ||
        (isFew && ranking === undefined && frame.orders.length === 0 && shown.every((one) => scope.isMeasure(one)));
      const isKey = isFigure && !shown.some((one) => columnsIn(one).has(field[1] as string));
      // Rows are seldom grouped by a quantity with many values.
      if (isKey && !isFew) resolution.charge(1);
      return isKey;
    }
    // Figures "by job" are not those of each row, even in a table of jobs.
    if (field[0] === "rows" && shown.some(isAggregate)) resolution.charge(1, 0.3);
    if (summable) return field[0] !== "rows" || shown.every((one) => isValue(one, scope));
    const listing = frame.marks.has("listing") || frame.orders.length > 0;
    return (
      shown.every(([kind]) => kind === "rows") &&
      (repeats(field, scope) || scope.isMeasure(field)) &&
      resolution.decide(listing ? 1.5 : 0, listing ? 0 : 1.5)
    );
  };
  const keys = by.filter(groups);
  frame.by = by.filter((field) => !keys.includes(field));
  if (
    !sorting &&
    frame.orders.length === 0 &&
    frame.by.some((field) => repeats(field, scope)) &&
    !shown.some(([kind]) => kind === "rows")
  )
    resolution.charge(0.5, GUESS);
  return keys;
}

/** "Flights cancelled" and "federal dollars" name a whole and a part of it, and ask for the part. */
function partAmong(one: Field, other: Field, scope: Scope): Field | undefined {
  const [a, b] = [one, other].map((field) => (field[0] === "column" ? scope.columnOf(field) : undefined));
  if (!a?.profile.additive || !b?.profile.additive || a.profile.money !== b.profile.money) return undefined;
  if (a.profile.unit !== b.profile.unit || isAdded(a) || isAdded(b)) return undefined;
  return isPartOf(a, b) ? one : isPartOf(b, a) ? other : undefined;
}

/** Gives a part to each column that the question brings up and does not ask for, test or rank by. */
function placeLoose(plan: Plan, scope: Scope): Field[] {
  const { resolution } = scope;
  const { shown, ranking, having, groupTests } = plan;
  const aboutGroups = having.length + groupTests.length > 0 || (ranking !== undefined && isAggregate(ranking.field));
  return plan.asks.loose.filter((field) => {
    const { role, hasMissing, additive, money } = scope.columnOf(field)?.profile ?? {};
    if (aboutGroups && repeats(field, scope) && role !== "time") return true;
    const names =
      field[0] === "column" &&
      (resolution.table.label.some(({ name }) => name === field[1]) ||
        (role === "identifier" && !repeats(field, scope)));
    const part = shown.length === 1 ? partAmong(shown[0], field, scope) : undefined;
    if (names) resolution.charge(0.3);
    else if (part !== undefined) {
      resolution.charge(0.6, 0.15);
      plan.shown = [part];
    } else if (shown.length === 1 && sameField(shown[0], ROW_COUNT) && additive && !money && role === "measure") {
      // "How many people died", with a column of deaths.
      resolution.charge(0.9, 0.3);
      plan.shown = [["aggregate", "sum", field]];
    } else if (role === "time" && !hasMissing) resolution.charge(0.8, 0.2);
    else if (ranking !== undefined && repeats(field, scope) && role !== "time" && !shown.some(isAggregate))
      resolution.charge(0.8, 0.4);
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
  takeOccurrence(scope);
  const bound = frame.conditions
    .flatMap((condition) => separate(bindCondition(condition, scope), scope))
    .map((condition) => overGroups(condition, scope));
  // "Other" must leave someone out.
  const isPeer = bound.some((one) => one[0] === "is" && one[2][1] === "eq" && findPiece(one, "nested"));
  if (frame.marks.has("else") && (isPeer || !findPiece(bound, "sameAs", "nested", "unless")))
    resolution.charge(2, GUESS);
  // "A month" groups in "how much do we spend a month on average", and not in "under $500 a month".
  if (
    frame.marks.has("rate") &&
    (findPiece(bound, "amount") ||
      !(
        frame.statistic ??
        findPiece(
          frame.fields.map(({ field }) => field),
          "aggregate",
        )
      ))
  )
    resolution.charge(2, GUESS);
  const having = bound.filter(testsAggregate);
  const conditions = bound.filter((condition) => !having.includes(condition));
  const ranking = readRanking(scope);
  const per = frame.per.map((field) => scope.bind(field));
  const offered = conditions.find((condition) => condition[0] === "either");
  scope.choice = offered && ranking && lowerCondition(offered, scope);

  const asks = readAsks(columnsIn([bound, ranking?.field, per, frame.by, frame.sorted, frame.orders]), scope);
  const groupTests = takeGroupTests(conditions, asks, scope);
  const dated = conditions.find(
    (one) => one[0] === "is" && scope.columnOf(one[1])?.profile.role === "time" && !findPiece(one, "nested"),
  );
  if (dated !== undefined && findPiece(conditions, "nested")) scope.period = lowerCondition(dated, scope);
  const filters = merged(
    conditions.map((condition) => lowerCondition(condition, scope)),
    scope,
  );
  scope.rows = filtered(scope.rows, termsOf(filters));
  scope.filters = filters;
  scope.choice = filters.find(({ options }) => options.length > 1);

  const keyFields = [...per, ...takeGroupingBy(asks.fields, ranking, scope)];
  // With a name among the conditions there is one row, and nothing to count.
  if (
    filters.some(picksOneRow) &&
    (keyFields.length > 0 || asks.fields.some((field) => field[0] === "number" && field[1][0] !== "such"))
  )
    resolution.charge(1.5, GUESS);
  const shown = asks.fields.filter(
    (field) =>
      !keyFields.some(
        (key) =>
          key[0] !== "rows" &&
          (sameField(key, field[0] === "different" ? field[1] : field) ||
            (key[0] === "period" && sameField(key[2], field))),
      ),
  );
  const keys = keyFields.flatMap((field) => {
    // "Price per square foot" divides, though "homes per number of bedrooms" groups.
    if (per.includes(field) && scope.isMeasure(field) && dividesBy(field, shown, scope)) resolution.charge(2, 0.4);
    if (field[0] !== "rows") return [rowOperand(field, resolution)];
    // "The salary of each employee" shows who each is, but "average spend per invoice" is one number.
    const each =
      shown.length > 0 &&
      shown.every((one) => scope.isMeasure(one)) &&
      frame.statistic === undefined &&
      ranking === undefined;
    if (!each && !shown.some((one) => isValue(one, scope)) && ranking === undefined) resolution.charge(1, 0.4);
    // The noun was meant as a key, and no column stands for it.
    if (each ? resolution.table.label.length === 0 : keyFields.length > 1 && !shown.some(isAggregate))
      resolution.charge(0.5, GUESS);
    return each ? resolution.table.label.map((column) => rowOperand(columnField(column), resolution)) : [];
  });
  // Nobody asks for the city of the rows in Pune, or how many cities they have.
  const fixed = filters.flatMap(({ key, options }) =>
    key?.column !== undefined && (asks.howMany || (options.length === 1 && operatorOf(options[0]) === "eq"))
      ? [key.column.name]
      : [],
  );
  if (keys.length === 1 && !asks.howMany && fixed.includes(keys[0].column?.name ?? "")) resolution.charge(1, GUESS);
  const asked = asks.fields.length === 1 ? asks.fields[0] : undefined;
  const subject = asked && scope.columnOf(asked[0] === "number" ? asked[1] : asked);
  if (subject !== undefined && fixed.includes(subject.name) && !frame.marks.has("whether")) resolution.charge(1.5, 0.3);
  // "The survivors" are rows, not a column of yes and no.
  if (
    asked?.[0] === "column" &&
    subject?.profile.role === "flag" &&
    !filters.some(({ identifies }) => identifies) &&
    keys.length === 0
  )
    resolution.charge(1, 0.3);
  // "Orders by city, as percentages" asks for each group's share.
  if (
    frame.unit === "%" &&
    keys.length > 0 &&
    shown.length === 1 &&
    (shown[0][0] === "number" || scope.columnOf(shown[0][0] === "aggregate" ? shown[0][2] : shown[0])?.profile.additive)
  )
    shown[0] = ["share", 100, ["nothing"], ["mention", shown[0]]];
  const plan: Plan = { asks, shown, filters, having, groupTests, keys, ranking, sorts: [] };
  const owners = placeLoose(plan, scope);
  plan.sorts = readSorts(plan.shown.length > 0 ? plan.shown : keyFields, ranking, scope);
  return { ...plan, owners };
}

/** The shown fields with each plain measure summed up. */
export function summedUp(fields: readonly Field[], scope: Scope): Field[] {
  return fields
    .flatMap(listed)
    .map((field) => (scope.isMeasure(field) || field[0] === "such" ? defaultAggregate(field, scope) : field));
}
