import {
  collectionType,
  DATE,
  functionType as fn,
  NUMBER,
  TEXT,
  TRUTH,
  type Type,
  type TypeVariable,
  tupleType,
} from "./types.js";

export interface OperatorDeclaration {
  /** A variadic operator takes any number of arguments of its first parameter's type. */
  readonly type: Type;
  readonly variadic?: true;
  /** What every executor must compute. */
  readonly meaning: string;
}

const a: TypeVariable = { kind: "variable", name: "a" };
const b: TypeVariable = { kind: "variable", name: "b" };
const quantity: TypeVariable = { kind: "variable", name: "n", within: "number" };
const ordered: TypeVariable = { kind: "variable", name: "o", within: "ordered" };
const temporal: TypeVariable = { kind: "variable", name: "d", within: "temporal" };
const many = collectionType(a);
const oneGroup = tupleType(b, many);

const connective = fn(TRUTH, TRUTH, TRUTH);
const quantifier = fn(fn(a, TRUTH), TRUTH);
const comparison = fn(ordered, ordered, TRUTH);
const textTest = fn(TEXT, TEXT, TRUTH);
const setOperation = fn(many, many, many);
const statistic = fn(many, fn(a, quantity), quantity);
const extreme = fn(many, fn(a, ordered), ordered);
const ranking = fn(many, fn(a, ordered), many);

const declarations = {
  and: { type: connective, variadic: true, meaning: "Every argument is true." },
  or: { type: connective, variadic: true, meaning: "Some argument is true." },
  not: { type: fn(TRUTH, TRUTH), meaning: "The argument is false. A missing truth value counts as false." },
  implies: { type: connective, meaning: "The first is false or the second is true." },
  iff: { type: connective, meaning: "Both are true or both are false." },
  exists: { type: quantifier, meaning: "The predicate holds of something." },
  forall: { type: quantifier, meaning: "The predicate holds of everything of its sort." },
  the: { type: fn(many, a), meaning: "Iota: the one distinct member. It fails, with a reason, on none or several." },

  eq: {
    type: fn(a, a, TRUTH),
    meaning: "Equal. Text compares exactly. Like every comparison, false on a missing value.",
  },
  lt: { type: comparison, meaning: "Less than. Text orders by UTF-16 code unit." },
  le: { type: comparison, meaning: "At most." },
  gt: { type: comparison, meaning: "Greater than." },
  ge: { type: comparison, meaning: "At least." },
  missing: { type: fn(a, TRUTH), meaning: "The value is missing." },

  add: {
    type: fn(quantity, quantity, quantity),
    meaning: "Sum. Like every function of values, missing if an argument is.",
  },
  subtract: { type: fn(quantity, quantity, quantity), meaning: "Difference." },
  multiply: { type: fn(NUMBER, NUMBER, NUMBER), meaning: "Product." },
  divide: { type: fn(NUMBER, NUMBER, NUMBER), meaning: "Exact quotient; missing when the divisor is zero." },
  abs: { type: fn(quantity, quantity), meaning: "Absolute value." },

  textContains: { type: textTest, meaning: "The first holds the second, ignoring case." },
  startsWith: { type: textTest, meaning: "The first begins with the second, ignoring case." },
  endsWith: { type: textTest, meaning: "The first ends with the second, ignoring case." },
  textLength: { type: fn(TEXT, NUMBER), meaning: "The number of characters." },
  numberIn: {
    type: fn(TEXT, NUMBER, NUMBER),
    meaning: 'The n-th number written in the text, from 1: 1 is the second in "3-1". Missing if there is none.',
  },
  dateIn: { type: fn(TEXT, DATE), meaning: "The first date or year written in the text. Missing if there is none." },
  itemsOf: { type: fn(TEXT, collectionType(TEXT)), meaning: "The items of a list that is written in one cell." },
  rowNumber: { type: fn(a, NUMBER), meaning: "A row's place in its table, from 1." },

  yearOf: { type: fn(DATE, NUMBER), meaning: "The year, such as 2021." },
  quarterOf: { type: fn(DATE, NUMBER), meaning: "The quarter of the year, 1 to 4." },
  monthOf: { type: fn(DATE, NUMBER), meaning: "The month of the year, 1 to 12." },
  dayOf: { type: fn(DATE, NUMBER), meaning: "The day of the month, 1 to 31." },
  weekdayOf: { type: fn(DATE, TEXT), meaning: 'The day of the week, such as "Monday".' },
  hourOf: { type: fn(temporal, NUMBER), meaning: "The hour, 0 to 23." },
  calendarQuarter: { type: fn(DATE, TEXT), meaning: 'Year and quarter, such as "2021-Q1".' },
  calendarMonth: { type: fn(DATE, TEXT), meaning: 'Year and month, such as "2021-03".' },
  calendarWeek: { type: fn(DATE, DATE), meaning: "The Monday on or before the date." },
  calendarDay: { type: fn(DATE, DATE), meaning: "The date without its time of day." },
  timeOf: { type: fn(DATE, { kind: "time" }), meaning: "The time of day." },
  daysBetween: { type: fn(DATE, DATE, NUMBER), meaning: "Days from the first to the second." },
  minutesBetween: {
    type: fn({ kind: "time" }, { kind: "time" }, NUMBER),
    meaning: "Minutes from the first time of day to the second, on one day.",
  },

  list: { type: fn(a, many), variadic: true, meaning: "The collection of the arguments, in order." },
  tuple: { type: fn(a, b), variadic: true, meaning: "The arguments as one value, shown as the columns of a row." },
  member: { type: fn(a, many, TRUTH), meaning: "The value equals some member." },
  union: { type: setOperation, meaning: "The distinct members of either." },
  intersect: { type: setOperation, meaning: "The distinct members of both." },
  except: { type: setOperation, meaning: "The distinct members of the first that the second lacks." },
  filter: { type: fn(many, fn(a, TRUTH), many), meaning: "The members that pass, in order." },
  map: {
    type: fn(many, fn(a, b), collectionType(b)),
    meaning: "The function's value for each member, missing ones too.",
  },
  flatMap: {
    type: fn(many, fn(a, collectionType(b)), collectionType(b)),
    meaning: "The members of the function's value for each member, one after another.",
  },
  distinct: { type: fn(many, many), meaning: "The first of each value, leaving out a missing one." },
  count: { type: fn(many, NUMBER), meaning: "The number of members that are not missing." },
  sum: {
    type: statistic,
    meaning: "The total, exact for decimals. Aggregates skip missing values, and are missing on none.",
  },
  mean: { type: statistic, meaning: "The arithmetic mean." },
  median: { type: statistic, meaning: "The middle value, or the mean of the two middle ones." },
  stdev: { type: statistic, meaning: "The sample standard deviation; missing on fewer than two values." },
  min: { type: extreme, meaning: "The least value." },
  max: { type: extreme, meaning: "The greatest value." },
  argmin: { type: ranking, meaning: "Every member with the least value." },
  argmax: { type: ranking, meaning: "Every member with the greatest value." },
  sort: { type: ranking, meaning: "The members from least to greatest value. Stable, with missing values last." },
  sortDown: { type: ranking, meaning: "The members from greatest to least value. Stable, with missing values last." },
  take: { type: fn(many, NUMBER, many), meaning: "The first n members." },
  drop: { type: fn(many, NUMBER, many), meaning: "All but the first n members." },
  group: {
    type: fn(many, fn(a, b), collectionType(oneGroup)),
    meaning: "One group for each value, in order of first appearance. Missing values form a group.",
  },
  keyOf: { type: fn(oneGroup, b), meaning: "The value that a group's members share." },
  membersOf: { type: fn(oneGroup, many), meaning: "A group's members, in order." },
} as const satisfies Record<string, OperatorDeclaration>;

export type OperatorName = keyof typeof declarations;

/** The built-in operators: the one place that gives their types and meanings. */
export const OPERATORS: Readonly<Record<OperatorName, OperatorDeclaration>> = declarations;

export function isOperatorName(name: string): name is OperatorName {
  return Object.hasOwn(OPERATORS, name);
}
