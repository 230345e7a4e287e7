import {
  allOf,
  apply,
  bound,
  call,
  constant,
  lambda,
  numberLiteral,
  type OperatorName,
  sameTerm,
  type Term,
} from "@denotate/logic";
import type { Column, ColumnRole, ColumnSchema } from "@denotate/worlds";
import { GUESS } from "../linking/proposal.js";
import type { CalendarUnit, Field } from "../sketch.js";
import { type Resolution, reject } from "./resolution.js";

/**
 * A value of the current item: a row, or a group. Its term is open, with the item as bound variable 0.
 * Everything nested in it is closed, so terms can be put together without renumbering.
 */
export interface Operand {
  readonly term: Term;
  readonly kind: Column["kind"];
  readonly role: ColumnRole;
  readonly additive: boolean;
  /** The column whose unit and range the value shares. */
  readonly column?: ColumnSchema;
}

export function item(): Term {
  return bound(0);
}

export function tupleOf(terms: readonly Term[]): Term {
  // Rows with no column to name them give nothing to show or group by.
  if (terms.length === 0) reject();
  return terms.length === 1 ? terms[0] : call("tuple", ...terms);
}

export function withoutRepeats(operands: readonly Operand[]): Operand[] {
  return operands.filter(({ term }, i) => operands.findIndex((other) => sameTerm(other.term, term)) === i);
}

/** The members of `set` that pass every test. */
export function filtered(set: Term, tests: readonly Term[]): Term {
  return tests.length === 0 ? set : call("filter", set, lambda(allOf(tests)));
}

export function mapped(set: Term, value: Term): Term {
  return call("map", set, lambda(value));
}

export function isFilled(value: Term): Term {
  return call("not", call("missing", value));
}

export function columnOperand(column: ColumnSchema): Operand {
  const { role, additive } = column.profile;
  return { term: apply(constant(column.name), [item()]), kind: column.data.kind, role, additive, column };
}

export function computed(term: Term, additive = false, column?: ColumnSchema): Operand {
  return { term, kind: "number", role: "measure", additive, column };
}

const PERIODS: Readonly<Record<CalendarUnit, readonly [OperatorName, Column["kind"]]>> = {
  year: ["yearOf", "number"],
  quarter: ["calendarQuarter", "text"],
  month: ["calendarMonth", "text"],
  week: ["calendarWeek", "date"],
  day: ["calendarDay", "date"],
  weekday: ["weekdayOf", "text"],
  hour: ["hourOf", "number"],
};

function periodOperand(unit: CalendarUnit, source: Operand, resolution: Resolution): Operand {
  const hasClock = source.column?.profile.hasClock;
  if (unit === "year" && source.kind === "number" && (source.column?.profile.min ?? 0) >= 1000) return source;
  if (unit === "hour" ? !hasClock : source.kind !== "date") resolution.reject();
  if (unit === "day" && !hasClock) return source;
  const [operator, kind] = PERIODS[unit];
  return { term: call(operator, source.term), kind, role: unit === "weekday" ? "category" : "time", additive: false };
}

/** Whether arithmetic on it means something. Grades and 0/1 flags are numbers too. */
export function isQuantity({ kind, role }: Operand): boolean {
  return kind === "number" && role !== "identifier";
}

/** Kilograms and grams cannot be added or compared as they stand, nor dollars and euros. */
export function requireSameUnit(left: Operand, right: Operand, resolution: Resolution): void {
  const [one, other] = [left.column, right.column];
  if (one === undefined || other === undefined) return;
  const [unit, otherUnit] = [one, other].map(
    ({ data, profile }) => profile.unit?.symbol ?? (data.kind === "number" ? data.unit : undefined),
  );
  if (
    (unit !== undefined && otherUnit !== undefined && unit !== otherUnit) ||
    one.profile.scale !== other.profile.scale
  ) {
    resolution.reject(`${one.phrases[0]} and ${other.phrases[0]} are in different units.`);
  }
}

export function arithmetic(
  operator: "add" | "subtract" | "multiply" | "divide",
  left: Operand,
  right: Operand,
  resolution: Resolution,
): Operand {
  if (operator === "subtract" && left.kind === "date" && right.kind === "date")
    return computed(call("daysBetween", right.term, left.term));
  if (!isQuantity(left) || !isQuantity(right)) resolution.reject();
  if (operator === "add" || operator === "subtract") requireSameUnit(left, right, resolution);
  const term = call(operator, left.term, right.term);
  if (operator === "multiply") return computed(term, left.additive || right.additive);
  return operator === "divide" ? computed(term) : computed(term, left.additive && right.additive, left.column);
}

/** A field's value for one row. */
export function rowOperand(field: Field, resolution: Resolution): Operand {
  switch (field[0]) {
    case "column":
      return columnOperand(resolution.column(field[1]));
    case "different":
      return rowOperand(field[1], resolution);
    case "figure":
      return field[1][0] === "amount"
        ? computed(numberLiteral(field[1][2] === "%" ? field[1][1] / 100 : field[1][1]))
        : resolution.reject();
    case "period":
      return periodOperand(field[1], rowOperand(field[2], resolution), resolution);
    case "spelling": {
      const { kind, term } = rowOperand(field[1], resolution);
      return kind === "text" ? computed(call("textLength", term)) : resolution.reject();
    }
    case "inside": {
      // "3-1" and "10 to 20" have several numbers, and "600 ft" may stand beside "180 m".
      resolution.charge(0, GUESS);
      return computed(call("numberIn", rowOperand(field[1], resolution).term, numberLiteral(1)));
    }
    case "position":
      return computed(call("rowNumber", item()));
    case "compute":
      return arithmetic(field[1], rowOperand(field[2], resolution), rowOperand(field[3], resolution), resolution);
    default:
      return resolution.reject();
  }
}
