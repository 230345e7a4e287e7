import { DenotateError } from "@denotate/logic";
import { type Dialect, type DialectName, quoteText, STANDARD, standardLiteral } from "./dialect.js";

const duckdb: Dialect = {
  ...STANDARD,
  name: "duckdb",
  aggregates: { ...STANDARD.aggregates, floatSum: "fsum({0}){filter}", median: "median(cast({0} as double)){filter}" },
  countIf: "coalesce(count_if({0}){filter}, 0)",
  dates: {
    ...STANDARD.dates,
    // Unlike `extract`, this lets a test of the year skip whole blocks of a Parquet file.
    yearOf: "year({0})",
    weekdayOf: "dayname({0})",
    calendarQuarter: "(strftime({0}, '%Y-Q') || quarter({0}))",
    calendarMonth: "strftime({0}, '%Y-%m')",
  },
  exactDays: "((epoch_ms(cast({1} as timestamp)) - epoch_ms(cast({0} as timestamp))) / 86400000)",
  texts: { textContains: "contains({0}, {1})", startsWith: "starts_with({0}, {1})", endsWith: "ends_with({0}, {1})" },
  fail: "(error({0}) is null)",
};

const postgres: Dialect = {
  ...STANDARD,
  name: "postgres",
  aggregates: {
    ...STANDARD.aggregates,
    floatSum: "sum(cast({0} as numeric)){filter}",
    median: "percentile_cont(0.5) within group (order by {0}){filter}",
  },
  dates: {
    ...STANDARD.dates,
    weekdayOf: "to_char({0}, 'FMDay')",
    calendarQuarter: `to_char({0}, 'YYYY-"Q"Q')`,
    calendarMonth: "to_char({0}, 'YYYY-MM')",
  },
  wholeDays: "({1} - {0})",
  exactDays: "(date_part('epoch', cast({1} as timestamp) - cast({0} as timestamp)) / 86400)",
  minutes: "(date_part('epoch', {1} - {0}) / 60)",
  texts: {
    textContains: "(strpos({0}, {1}) > 0)",
    startsWith: "starts_with({0}, {1})",
    endsWith: "(right({0}, length({1})) = {1})",
  },
  unicodeLower: '(lower({0} collate "und-x-icu") collate "C")',
  ordered: '({0} collate "C")',
  asFloat: "cast({0} as double precision)",
  asText: "cast({0} as text)",
  asNumber: "cast(substring({0} from '^ *([-+]?[0-9]+(?:[.][0-9]+)?) *$') as numeric)",
  round: "round(cast({0} as numeric), {1})",
  fail: "cast({0} as boolean)",
};

const SQLITE_QUARTER = "((strftime('%m', {0}) + 2) / 3)";
const WEEKDAYS = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];

/** Dates and times are ISO text. Our connections add `stddev_samp`, `unicode_lower` and `fail`. */
const sqlite: Dialect = {
  ...STANDARD,
  name: "sqlite",
  aggregates: { ...STANDARD.aggregates, anyTruth: "max({0}){filter}" },
  dates: {
    yearOf: "cast(strftime('%Y', {0}) as integer)",
    quarterOf: SQLITE_QUARTER,
    monthOf: "cast(strftime('%m', {0}) as integer)",
    dayOf: "cast(strftime('%d', {0}) as integer)",
    weekdayOf: `case strftime('%w', {0}) ${WEEKDAYS.map((day, i) => `when '${i}' then '${day}'`).join(" ")} end`,
    hourOf: "cast(strftime('%H', {0}) as integer)",
    calendarQuarter: `(strftime('%Y-Q', {0}) || ${SQLITE_QUARTER})`,
    calendarMonth: "strftime('%Y-%m', {0})",
    calendarWeek: "date({0}, '-6 days', 'weekday 1')",
    calendarDay: "date({0})",
    timeOf: "strftime('%H:%M:%f', {0})",
  },
  wholeDays: "(julianday({1}) - julianday({0}))",
  exactDays: "(round((unixepoch({1}, 'subsec') - unixepoch({0}, 'subsec')) * 1000) / 86400000)",
  minutes: "(round((unixepoch({1}, 'subsec') - unixepoch({0}, 'subsec')) * 1000) / 60000)",
  dayAsInstant: "strftime('%Y-%m-%d %H:%M:%f', {0})",
  texts: {
    textContains: "(instr({0}, {1}) > 0)",
    startsWith: "(instr({0}, {1}) = 1)",
    endsWith: "(substr({0}, -length({1}), length({1})) = {1})",
  },
  unicodeLower: "unicode_lower({0})",
  asFloat: "cast({0} as real)",
  asText: "cast({0} as text)",
  asNumber: "case when cast({0} as numeric) = {0} then cast({0} as numeric) end",
  fail: "fail({0})",
  typed: false,
  antiJoins: false,
  namesValues: false,
  numbersParameters: false,
  literal: (given) => (typeof given.value === "string" ? quoteText(given.value) : standardLiteral(given)),
  placeholder: () => "?",
  cut: (limit, offset) => STANDARD.cut(limit ?? (offset === undefined ? undefined : -1), offset),
};

const TRINO_SORTED = "array_sort(filter(array_agg(cast({0} as double)){filter}, v -> v is not null))";
const trinoMiddle = (place: string): string => `element_at(${TRINO_SORTED}, greatest(${place}, 1))`;

const trino: Dialect = {
  ...STANDARD,
  name: "trino",
  aggregates: {
    ...STANDARD.aggregates,
    // Its mean of decimals is rounded to their places, and its own median is approximate.
    mean: "avg(cast({0} as double)){filter}",
    median: `((${trinoMiddle("(count({0}){filter} + 1) / 2")} + ${trinoMiddle("count({0}){filter} / 2 + 1")}) / 2)`,
    listing: "array_join(array_agg({0}{1}){filter}, ', ')",
  },
  dates: {
    ...STANDARD.dates,
    weekdayOf: "date_format({0}, '%W')",
    calendarQuarter: "(date_format({0}, '%Y-Q') || cast(quarter({0}) as varchar))",
    calendarMonth: "date_format({0}, '%Y-%m')",
  },
  exactDays: "(date_diff('millisecond', cast({0} as timestamp), cast({1} as timestamp)) / 864e5)",
  texts: {
    textContains: "(strpos({0}, {1}) > 0)",
    startsWith: "starts_with({0}, {1})",
    endsWith: "starts_with(reverse({0}), reverse({1}))",
  },
  fail: "cast(fail({0}) as boolean)",
  numbersParameters: false,
  placeholder: () => "?",
  cut: (limit, offset) => `${STANDARD.cut(undefined, offset)} ${STANDARD.cut(limit, undefined)}`.trim(),
};

const DIALECTS: Readonly<Record<DialectName, Dialect>> = { duckdb, sqlite, postgres, trino };

export function dialectNamed(name: DialectName): Dialect {
  if (Object.hasOwn(DIALECTS, name)) return DIALECTS[name];
  throw new DenotateError("usage", `There is no SQL dialect "${name}". Use ${Object.keys(DIALECTS).join(", ")}.`);
}
