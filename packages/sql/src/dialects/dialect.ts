import type { Parameter } from "../query/expr.js";

export type DialectName = "duckdb" | "sqlite" | "postgres" | "trino";

/** SQL with `{0}`, `{1}`... for its operands. It must stand as one operand itself. */
export type Template = string;

/** In an aggregate's template, `{filter}` marks where a `filter (where ...)` would go. */
type Aggregate = "sum" | "floatSum" | "mean" | "floatMean" | "median" | "stdev" | "anyTruth" | "listing";
type DatePart =
  | "yearOf"
  | "quarterOf"
  | "monthOf"
  | "dayOf"
  | "weekdayOf"
  | "hourOf"
  | "calendarQuarter"
  | "calendarMonth"
  | "calendarWeek"
  | "calendarDay"
  | "timeOf";

/** How one database says each thing that a form can mean. */
export interface Dialect {
  readonly name: DialectName;
  readonly aggregates: Readonly<Record<Aggregate, Template>>;
  /** Counts the rows that pass a test, where that is quicker than the difference of two counts. */
  readonly countIf?: Template;
  readonly dates: Readonly<Record<DatePart, Template>>;
  /** Days from `{0}` to `{1}`: between two days, and between instants. */
  readonly wholeDays: Template;
  readonly exactDays: Template;
  /** Minutes from the time of day `{0}` to `{1}`, with their fraction. */
  readonly minutes: Template;
  /** A day as its first instant, where the two do not compare as they are. */
  readonly dayAsInstant?: Template;
  readonly texts: Readonly<Record<"textContains" | "startsWith" | "endsWith", Template>>;
  /** Lower case, where `lower` itself may know only ASCII. */
  readonly unicodeLower: Template;
  /** Text that orders by code point, where the database would order it by a language's rules. */
  readonly ordered?: Template;
  readonly asFloat: Template;
  readonly asText: Template;
  /** Text as a number, or missing if it is none. */
  readonly asNumber: Template;
  /** Rounds `{0}` to `{1}` places. */
  readonly round: Template;
  /** Stops the statement with `{0}` in its message. It stands where a test would. */
  readonly fail: Template;
  /** It has exact decimals, and integers of several widths. */
  readonly typed: boolean;
  /** It plans `not exists` as a join, where another would run it for each row. */
  readonly antiJoins: boolean;
  readonly namesValues: boolean;
  readonly numbersParameters: boolean;
  literal(value: Parameter): string;
  placeholder(position: number, value: Parameter): string;
  cut(limit: number | undefined, offset: number | undefined): string;
}

export function quoteText(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}

export function quoteName(...path: readonly string[]): string {
  return path.map((name) => `"${name.replaceAll('"', '""')}"`).join(".");
}

/** The SQL type of a value. Dates are written "2021-03-05" or "2021-03-05 14:30:00.000". */
export function typeNameOf({ value, type }: Parameter): string {
  if (type === "date") return String(value).includes(" ") ? "timestamp" : "date";
  if (type !== "number") return { text: "varchar", time: "time", truth: "boolean" }[type];
  if (Number.isSafeInteger(value)) return "bigint";
  const places = /^-?\d{1,15}\.(\d{1,10})$/.exec(String(value))?.[1].length;
  return places === undefined ? "double precision" : `decimal(${String(value).replace(/\D/g, "").length}, ${places})`;
}

export function standardLiteral(given: Parameter): string {
  const { value, type } = given;
  if (type === "date" || type === "time") return `${typeNameOf(given)} ${quoteText(String(value))}`;
  if (type === "text") return quoteText(String(value));
  const text = typeNameOf(given) === "double precision" ? Number(value).toExponential() : String(value);
  // Two minus signs in a row would start a comment.
  return text.startsWith("-") ? `(${text})` : text;
}

/** What most databases agree on. */
export const STANDARD = {
  aggregates: {
    sum: "sum({0}){filter}",
    floatSum: "sum({0}){filter}",
    mean: "avg({0}){filter}",
    floatMean: "avg({0}){filter}",
    median: "median({0}){filter}",
    stdev: "stddev_samp({0}){filter}",
    anyTruth: "bool_or({0}){filter}",
    listing: "string_agg({0}, ', '{1}){filter}",
  },
  dates: {
    yearOf: "extract(year from {0})",
    quarterOf: "extract(quarter from {0})",
    monthOf: "extract(month from {0})",
    dayOf: "extract(day from {0})",
    hourOf: "extract(hour from {0})",
    calendarWeek: "cast(date_trunc('week', {0}) as date)",
    calendarDay: "cast({0} as date)",
    timeOf: "cast(cast({0} as timestamp) as time)",
  },
  wholeDays: "date_diff('day', {0}, {1})",
  minutes: "(date_diff('millisecond', {0}, {1}) / 6e4)",
  unicodeLower: "lower({0})",
  asFloat: "cast({0} as double)",
  asText: "cast({0} as varchar)",
  asNumber: "try_cast(trim({0}) as double)",
  round: "round({0}, {1})",
  typed: true,
  antiJoins: true,
  namesValues: true,
  numbersParameters: true,
  literal: standardLiteral,
  placeholder: (position: number, value: Parameter): string => `cast($${position} as ${typeNameOf(value)})`,
  cut: (limit: number | undefined, offset: number | undefined): string =>
    [limit === undefined ? "" : `limit ${limit}`, offset === undefined ? "" : `offset ${offset}`].join(" ").trim(),
} as const;
