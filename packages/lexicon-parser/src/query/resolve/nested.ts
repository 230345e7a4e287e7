import { apply, bound, call, constant, lambda, sameTerm, type Term } from "@denotate/logic";
import type { ColumnSchema } from "@denotate/worlds";
import { GUESS } from "../linking/proposal.js";
import type { Clause, Comparison, Field, Statistic, Value } from "../sketch.js";
import { aggregateOperand, defaultAggregate } from "./aggregates.js";
import { wantsHigh } from "./bind-conditions.js";
import { type Filter, fixedColumns, rowFilters, termsOf } from "./conditions.js";
import { columnsIn, isAggregate } from "./frame.js";
import { groupKey, members } from "./grouped.js";
import { isJointKey, mayBeFixedBy } from "./keys.js";
import { filtered, mapped, type Operand, requireSameUnit, rowOperand } from "./operands.js";
import { selectBest } from "./ranking.js";
import { Scope } from "./scope.js";

/** A phrase inside a question that picks rows and may name a measure: "the average salary in Sales". */
export interface Description {
  readonly scope: Scope;
  readonly filters: readonly Filter[];
  readonly measure: Field | undefined;
  /** It says how to sum the measure up but not which, as "the average" and "the highest" do. */
  readonly statistic: Statistic | undefined;
  /** It has a noun for the rows. */
  readonly namesRows: boolean;
}

export function describe(clause: Clause, outer: Scope, inherited?: Field, mayGroup = false): Description {
  const scope = new Scope(clause, outer.resolution, inherited);
  const { frame, resolution } = scope;
  if (frame.per.length > (mayGroup ? 1 : 0)) resolution.reject();
  if (outer.frame.marks.has("whether")) frame.marks.add("whether");
  const filters = rowFilters(frame.conditions, scope);
  const tested = columnsIn(frame.conditions);
  const fields = frame.fields
    .map(({ field }) => field)
    .filter((field) => field[0] !== "rows" && !scope.taken.has(field));
  const namesRows = frame.fields.some(({ field }) => field[0] === "rows");
  const [first = frame.hints.find((hint) => !namesRows && filters.length === 0 && scope.isMeasure(hint)), ...others] =
    fields.filter((field) => field[0] !== "column" || !tested.has(field[1]));
  // A hint inside a description counts no more than one left out.
  resolution.charge(0.3 * frame.hints.filter((hint) => hint !== first && !scope.taken.has(hint)).length);
  if (others.length > 0) resolution.reject();
  const open = first?.[0] === "aggregate" && first[2][0] === "implied";
  const measure = first === undefined || open ? undefined : scope.bind(first);
  return { scope, filters, measure, statistic: open ? first[1] : frame.statistic, namesRows };
}

/** The members of `set` that a description picks. */
export function rowsIn(set: Term, { scope, filters }: Description): Term {
  const rows = filtered(set, termsOf(filters));
  const { rank } = scope.frame;
  if (rank === undefined) return rows;
  const field = scope.bind(rank[3]);
  const { kind, term } = rowOperand(field, scope.resolution);
  return kind === "text"
    ? scope.resolution.reject()
    : selectBest(rows, term, wantsHigh(rank[2], field, scope), scope.frame);
}

/** The rows that a phrase such as "Ann" or "the oldest man" stands for. */
export function describedRows(clause: Clause, outer: Scope): Term {
  const description = describe(clause, outer);
  const { filters, measure, statistic, scope } = description;
  if (measure !== undefined || statistic !== undefined || (filters.length === 0 && scope.frame.rank === undefined))
    outer.resolution.reject();
  return rowsIn(constant(outer.resolution.table.name), description);
}

/** With a row for each country and year, "higher than Japan in 2022" sets both sides in 2022. */
function inSamePeriod(description: Description, { period, resolution }: Scope): Description {
  const filters = period === undefined ? description.filters : [...description.filters, period];
  const periods = filters.filter(({ key }) => key?.role === "time");
  if (periods.length !== 1 || !isJointKey(fixedColumns(filters), resolution.table)) return description;
  if (period === undefined) resolution.charge(1.5, GUESS);
  return { ...description, filters: filters.map((filter) => ({ ...filter, identifies: true })) };
}

/**
 * "Who sold more chairs than Ravi in March" sets both totals among chairs and in March. A fact about the subject, as in
 * "which northern cities", is not shared.
 */
function sharedSetting({ filters }: Description, { filters: outer, period, resolution }: Scope): Filter[] {
  const own = fixedColumns(filters);
  if (filters.length > 1 && !filters.some(({ identifies }) => identifies)) resolution.charge(1.5, 0.4);
  const isShared = ({ key }: Filter): boolean =>
    key?.column !== undefined &&
    !own.some((one) => one === key.column || mayBeFixedBy(one, key.column as ColumnSchema, resolution.table));
  return [...outer.filter(isShared), ...(period ? [period] : [])];
}

/** What `field` is compared with in "a salary above Ann's", "above the average", or "above the budget". */
export function nestedValue(
  comparison: Comparison,
  field: Field,
  operand: Operand,
  [, quantifier, clause]: Extract<Value, readonly ["nested", ...unknown[]]>,
  outer: Scope,
  set: Term | undefined,
): Term {
  const { resolution } = outer;
  const description = inSamePeriod(describe(clause, outer, field, true), outer);
  const { filters, scope, statistic } = description;
  const picksRows = filters.length > 0 || scope.frame.rank !== undefined;
  const own = description.measure ?? field;
  const measure: Field =
    statistic === undefined ? own : ["aggregate", statistic, own[0] === "aggregate" ? own[2] : own];
  const setting = isAggregate(field) && picksRows ? sharedSetting(description, outer) : [];
  const rows = rowsIn(filtered(constant(resolution.table.name), termsOf(setting)), description);
  const sameKind = (other: Operand): Term => {
    if (other.kind !== operand.kind || (other.kind === "text" && comparison !== "eq")) resolution.reject();
    if (!picksRows && (other.role === "identifier") !== (operand.role === "identifier")) resolution.reject();
    if (!picksRows && (other.role === "time") !== (operand.role === "time")) resolution.reject();
    if (picksRows || isAggregate(measure) ? other.column !== operand.column : other.role !== operand.role)
      resolution.charge(1.5);
    requireSameUnit(operand, other, resolution);
    return other.term;
  };

  const [peers] = scope.frame.per;
  if (peers !== undefined) {
    const { name, profile } = scope.columnOf(peers) ?? resolution.reject();
    if (!isAggregate(measure) || isAggregate(field) || profile.unique || profile.role === "measure")
      resolution.reject();
    // Inside the test, the row under question is one variable further out.
    const isOwn = call("eq", groupKey(), apply(constant(name), [bound(1)]));
    const own = filtered(call("group", rows, constant(name)), [isOwn]);
    return call("the", mapped(own, sameKind(aggregateOperand(measure, members(), scope))));
  }
  if (isAggregate(measure))
    return picksRows || measure !== field ? sameKind(aggregateOperand(measure, rows, scope)) : resolution.reject();
  // "Teams that spent more than their budget in total" sums up both over the same rows.
  if (field[0] === "aggregate" && !picksRows && set !== undefined)
    return sameKind(aggregateOperand(["aggregate", field[1], measure], set, scope));
  if (isAggregate(field))
    return picksRows ? sameKind(aggregateOperand(defaultAggregate(measure, scope), rows, scope)) : resolution.reject();
  const value = sameKind(rowOperand(measure, resolution));
  if (!picksRows) return sameTerm(value, operand.term) ? resolution.reject() : value;
  if (quantifier !== "the")
    return call((quantifier === "every") === comparison.startsWith("g") ? "max" : "min", rows, lambda(value));
  if (scope.frame.rank === undefined && !filters.some(({ identifies }) => identifies)) {
    // A bare number or date is the value itself, not a description of rows.
    if (
      !filters.some(
        ({ key }) =>
          key?.kind === "text" ||
          key?.role === "identifier" ||
          key?.role === "flag" ||
          (key?.kind === "date" && operand.role !== "time"),
      )
    )
      resolution.reject();
    resolution.charge(0.8);
  }
  return call("the", mapped(rows, value));
}
