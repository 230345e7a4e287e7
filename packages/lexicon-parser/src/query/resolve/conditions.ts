import { allOf, anyOf, call, numberLiteral, operatorOf, sameTerm, type Term, textLiteral } from "@denotate/logic";
import type { ColumnSchema } from "@denotate/worlds";
import { GUESS } from "../linking/proposal.js";
import type { Comparison, Condition, Field, Value } from "../sketch.js";
import { aggregateOperand } from "./aggregates.js";
import { type BoundCondition, bindCondition, conjuncts } from "./bind-conditions.js";
import { columnsIn, isAggregate, listed } from "./frame.js";
import { isFixedBy, isJointKey } from "./keys.js";
import { compareWritten, doubtAbsent, inUnitsOf } from "./literals.js";
import { describedRows, nestedValue } from "./nested.js";
import { isFilled, item, mapped, type Operand, rowOperand, tupleOf } from "./operands.js";
import { placedTest } from "./row-order.js";
import type { Scope } from "./scope.js";

/** A condition as a test on the current item. */
export interface Filter {
  readonly term: Term;
  /** Set when it picks rows by the value of this key, as "in Pune or Goa" picks by city. */
  readonly key?: Operand;
  /** With a key: the test for each value named. */
  readonly options: readonly Term[];
  /** The key whose values it leaves out, for "not in Pune". */
  readonly excludes?: Operand;
  /** Each option picks out one row, as a name does. */
  readonly identifies: boolean;
  /** Its options were joined by "and", not "or". */
  readonly joined?: boolean;
}

const OPPOSITE: Readonly<Record<string, Comparison | undefined>> = { lt: "ge", le: "gt", gt: "le", ge: "lt" };

function plain(term: Term): Filter {
  return { term, options: [term], identifies: false };
}

function keyed(term: Term, key: Operand | undefined, scope: Scope): Filter {
  const column = key?.column;
  const { label } = scope.resolution.table;
  const identifies =
    column !== undefined &&
    (column.profile.unique || (label.includes(column) && (column.profile.role !== "category" || label.length === 2)));
  return { term, key, options: [term], identifies };
}

function compare(
  comparison: Comparison,
  field: Field,
  operand: Operand,
  value: Value,
  scope: Scope,
  set?: Term,
): Filter {
  const { resolution } = scope;
  // A count is hardly ever asked to equal that of other rows.
  if (value[0] === "nested" && comparison === "eq" && operand.role === "measure") resolution.charge(1);
  if (value[0] === "nested")
    return plain(call(comparison, operand.term, nestedValue(comparison, field, operand, value, scope, set)));
  if (isAggregate(field) && value[0] === "amount" && operand.kind === "number") {
    if (value[2] !== "" && value[2] !== "times" && value[2] !== "%" && operand.column === undefined)
      resolution.reject();
    // No count of rows comes near it, so the number is an amount of something.
    if (operatorOf(operand.term) === "count" && value[1] > 10 * resolution.table.data.rowCount)
      resolution.charge(1.5, GUESS);
    return plain(call(comparison, operand.term, numberLiteral(inUnitsOf(operand, value[1], value[2], resolution))));
  }
  if (value[0] === "amount" && value[2] === "times")
    return operand.additive
      ? compare(comparison, field, operand, ["amount", value[1], ""], scope)
      : resolution.reject();
  const { term, key, absent } = compareWritten(comparison, operand, value, resolution);
  const counting = operand.role === "measure" && scope.frame.fields.some(({ field: [kind] }) => kind === "number");
  doubtAbsent(absent, counting || scope.frame.marks.has("whether"), resolution);
  return comparison === "eq" ? keyed(term, key, scope) : plain(term);
}

/** "has children" and "is a smoker", or their negation. */
function presence(operand: Operand, negated: boolean, scope: Scope): Filter {
  const { term, column } = operand;
  const { flag, role, min = NaN, additive } = column?.profile ?? {};
  const none =
    column?.data.kind === "text" && column.data.dictionary.length < 50
      ? column.data.dictionary.find((cell) => /^(?:none|no)$/i.test(cell))
      : undefined;
  if (flag !== undefined) {
    const yes = call("eq", term, flag.yes);
    return keyed(negated ? (flag.no ? call("eq", term, flag.no) : call("not", yes)) : yes, operand, scope);
  }
  if (none !== undefined) {
    const nothing = call("eq", term, textLiteral(none));
    return plain(negated ? nothing : allOf([isFilled(term), call("not", nothing)]));
  }
  const counted =
    role === "measure" && ((min === 0 && (additive || !column?.profile.hasMissing)) || (additive && min < 0));
  // Every row passes, so the words probably mean something else.
  if (!counted && !column?.profile.hasMissing)
    scope.resolution.charge(
      negated ? 0.7 : 1,
      !negated && !additive && (role === "measure" || role === "time") ? 0.3 : 0,
    );
  const has = counted ? call("gt", term, numberLiteral(0)) : isFilled(term);
  return plain(negated ? call("not", has) : has);
}

/** "Between 10 and 5" and "from June 2023 to March 2023" name their ends in the other order. */
function runsBackwards(from: Value, to: Value): boolean {
  if (from[0] === "amount" && to[0] === "amount") return from[2] === to[2] && from[1] > to[1];
  if (from[0] === "range" && to[0] === "range") return from[1] > to[1];
  if (from[0] !== "calendar" || to[0] !== "calendar") return false;
  const part = ([1, 2, 3, 4] as const).find((i) => from[i] !== to[i]);
  // With no year, months may run over the year's end.
  return part !== undefined && to[part] > 0 && from[part] > to[part] && (from[1] > 0 || part === 4);
}

function lowerTest(
  [, field, test]: Extract<BoundCondition, readonly ["is", ...unknown[]]>,
  negated: boolean,
  set: Term | undefined,
  scope: Scope,
): Filter {
  const { resolution } = scope;
  const operand = isAggregate(field)
    ? aggregateOperand(field, set ?? resolution.reject(), scope)
    : rowOperand(field, resolution);
  const signed = (term: Term): Filter => plain(negated ? call("not", term) : term);
  switch (test[0]) {
    case "compare": {
      // "Not above 5" is "at most 5", which leaves out rows with no value.
      const opposite = negated ? OPPOSITE[test[1]] : undefined;
      const filter = compare(opposite ?? test[1], field, operand, test[2], scope, set);
      return negated && opposite === undefined ? { ...signed(filter.term), excludes: filter.key } : filter;
    }
    case "within": {
      const [low, high] = runsBackwards(test[1], test[2]) ? [test[2], test[1]] : [test[1], test[2]];
      const ends = [
        compare(negated ? "lt" : "ge", field, operand, low, scope).term,
        compare(negated ? "gt" : "le", field, operand, high, scope).term,
      ];
      // "November to February" runs over the year's end, and "10pm to 2am" over midnight.
      const wraps =
        (low[0] === "calendar" && high[0] === "calendar" && low[1] === 0 && low[3] > high[3]) ||
        (low[0] === "clock" && low[1] > high[1]);
      return plain(negated === wraps ? allOf(ends) : anyOf(ends));
    }
    case "matches": {
      if (operand.kind !== "text" || test[2][0] !== "words") return resolution.reject();
      const [sought, data] = [test[2][1].toLowerCase(), operand.column?.data];
      const absent =
        data?.kind === "text" &&
        data.dictionary.length < 20_000 &&
        !data.partial &&
        !data.dictionary.some((cell) => cell.toLowerCase().includes(sought));
      doubtAbsent(
        absent ? `No ${data.header} has "${test[2][1]}" in it.` : undefined,
        scope.frame.marks.has("whether"),
        resolution,
      );
      return signed(call(test[1], operand.term, textLiteral(test[2][1])));
    }
    case "weekend": {
      if (operand.kind !== "date") resolution.reject();
      const weekend = anyOf(
        ["Saturday", "Sunday"].map((day) => call("eq", call("weekdayOf", operand.term), textLiteral(day))),
      );
      return plain(negated ? allOf([isFilled(operand.term), call("not", weekend)]) : weekend);
    }
    case "blank":
      return signed(call("missing", operand.term));
    case "filled":
      return signed(isFilled(operand.term));
    case "present":
      return isAggregate(field) ? resolution.reject() : presence(operand, negated, scope);
  }
}

function sameKey(left: Operand | undefined, right: Operand | undefined): boolean {
  return left !== undefined && right !== undefined && sameTerm(left.term, right.term);
}

function alternatives(left: Filter, right: Filter): Filter {
  const term = anyOf([left.term, right.term]);
  if (!sameKey(left.key, right.key)) return plain(term);
  return { ...left, term, options: [...left.options, ...right.options] };
}

/** Whether it gives one value of a column in which no value occurs twice. */
export function picksOneRow({ key, options }: Filter): boolean {
  return key?.column?.profile.unique === true && options.length === 1 && operatorOf(options[0]) === "eq";
}

/** The columns that the filters pick rows by. */
export function fixedColumns(filters: readonly Filter[]): ColumnSchema[] {
  return filters.flatMap(({ key }) => key?.column ?? []);
}

/** Whether the rows that pass all have one value for the field, as the rounds on one course have one par. */
export function isSettled(field: Field, filters: readonly Filter[], scope: Scope): boolean {
  const column = scope.columnOf(field);
  const owners = fixedColumns(filters.filter(({ options }) => options.length === 1));
  return (
    column !== undefined && owners.some((owner) => owner !== column && isFixedBy(owner, column, scope.resolution.table))
  );
}

/** Once the year is given, a country picks out one row of a table of yearly figures. */
function withJointKey(filters: Filter[], { resolution }: Scope): Filter[] {
  if (!isJointKey(fixedColumns(filters), resolution.table)) return filters;
  return filters.map((filter) => (filter.key?.kind === "text" ? { ...filter, identifies: true } : filter));
}

/** No row is in both Pune and Goa, so two values of one key are alternatives, however they were joined. */
export function merged(filters: readonly Filter[], scope: Scope): Filter[] {
  const kept: Filter[] = [];
  for (const filter of filters) {
    // "not Pune and Goa" leaves out both.
    if (kept.some(({ excludes }) => sameKey(excludes, filter.key))) scope.resolution.charge(3);
    // One value and a range of the same column: "on Feb 10" and "until Feb 16".
    const clashes = (one: Filter, other: Filter): boolean =>
      one.key?.column !== undefined &&
      other.key === undefined &&
      other.excludes === undefined &&
      other.term.kind === "application" &&
      sameTerm(other.term.args[0], one.key.term);
    if (kept.some((other) => clashes(other, filter) || clashes(filter, other))) scope.resolution.charge(2, 0.5);
    const at = kept.findIndex(({ key }) => sameKey(key, filter.key));
    if (at < 0) kept.push(filter);
    else kept[at] = { ...alternatives(kept[at], filter), joined: true };
  }
  return withJointKey(kept, scope);
}

/** Whether a conjunction is a first and a last name, which act as one value. */
export function isFullName(condition: BoundCondition, scope: Scope): boolean {
  const { nameParts: label } = scope.resolution.table;
  const isPart = (part: BoundCondition, i: number): boolean =>
    part[0] === "is" && part[2][0] === "compare" && part[2][2][0] === "cells" && part[2][2][1] === label[i]?.name;
  return condition[0] === "both" && isPart(condition[1], 0) && isPart(condition[2], 1);
}

/** The parts of a conjunction, keeping each full name whole. */
export function separate(condition: BoundCondition, scope: Scope): BoundCondition[] {
  return condition[0] !== "both" || isFullName(condition, scope)
    ? [condition]
    : [...separate(condition[1], scope), ...separate(condition[2], scope)];
}

/** `set` is what aggregates in the condition range over. Without one, the condition must be about a single row. */
export function lowerCondition(condition: BoundCondition, scope: Scope, set?: Term, negated = false): Filter {
  const { resolution } = scope;
  if (condition[0] === "is") return lowerTest(condition, negated, set, scope);
  if (condition[0] === "unless" || condition[0] === "never") return lowerCondition(condition[1], scope, set, !negated);
  if (negated) {
    const { term, key } = lowerCondition(condition, scope, set);
    return { ...plain(call("not", term)), excludes: key };
  }
  if (condition[0] === "placed") return plain(placedTest(condition[1], condition[2], scope));
  if (condition[0] === "sameAs") {
    const value = tupleOf(listed(condition[1]).map((field) => rowOperand(field, resolution).term));
    const rows = describedRows(condition[2], scope);
    return plain(
      allOf([call("eq", value, call("the", mapped(rows, value))), call("not", call("member", item(), rows))]),
    );
  }
  if (condition[0] === "either") {
    const [left, right] = [condition[1], condition[2]].map((part) => lowerCondition(part, scope, set));
    if (sameKey(left.excludes, right.key)) resolution.charge(3);
    // "Pune cash sales or card" most likely offers two ways to pay, not a city and a way to pay.
    const [mine, theirs] = [condition[1], condition[2]].map((part) => [...columnsIn(part)].sort().join());
    if (mine !== theirs)
      resolution.charge(operatorOf(left.term) === "and" || operatorOf(right.term) === "and" ? 1.5 : 0.5);
    return alternatives(left, right);
  }
  if (isFullName(condition, scope)) {
    const parts = conjuncts(condition).map((part) => lowerCondition(part, scope));
    const key: Operand = {
      term: tupleOf(parts.map((part) => (part.key as Operand).term)),
      kind: "text",
      role: "name",
      additive: false,
    };
    const term = allOf(parts.map((part) => part.term));
    return { term, key, options: [term], identifies: resolution.table.label.length === 2 };
  }
  const parts = merged(
    separate(condition, scope).map((part) => lowerCondition(part, scope, set)),
    scope,
  );
  return parts.length === 1
    ? parts[0]
    : { ...plain(allOf(parts.map(({ term }) => term))), identifies: parts.some(({ identifies }) => identifies) };
}

/** Conditions on single rows, from their sketches. */
export function rowFilters(conditions: readonly Condition[], scope: Scope): Filter[] {
  const parts = conditions.flatMap((condition) => separate(bindCondition(condition, scope), scope));
  const filters = merged(
    parts.map((part) => lowerCondition(part, scope)),
    scope,
  );
  // Nothing is left of "women" among the men.
  if (filters.some(({ key }) => scope.filters.some((outer) => sameKey(outer.key, key))))
    scope.resolution.charge(2.5, 0.5);
  return filters;
}

export function termsOf(filters: readonly Filter[]): Term[] {
  return filters.map(({ term }) => term);
}
