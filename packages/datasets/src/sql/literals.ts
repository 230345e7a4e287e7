import { type Period, readDates, readNumbers, tokenize } from "@denotate/english";
import { type Column, type Operation, operation, type Query, type TableSchema } from "@denotate/worlds";
import { argsOf, held, number, operands, rewrite, same, select, selectionOf, text, without } from "./shapes.js";

const DAY = 86_400_000;
const COMPARISONS = ["is", "isNot", "lt", "le", "gt", "ge", "between"];
const WEEKDAYS = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];
const PLAIN_NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?$/;

/** A bare year is always a number. */
function said(period: Period): Query {
  const isYear = period.kind === "calendar" && period.year !== undefined && !period.quarter && !period.month;
  return isYear ? number(period.year as number) : { kind: "period", value: period };
}

const calendar = (parts: { year?: number; quarter?: number; month?: number; day?: number }): Query =>
  said({ kind: "calendar", ...parts });

/** The first moment of a period, and the first after it. */
function extent(value: Query): readonly [number, number] | undefined {
  if (value.kind === "number") return [Date.UTC(value.value, 0), Date.UTC(value.value + 1, 0)];
  if (value.kind !== "period" || value.value.kind !== "calendar") return undefined;
  const { year, quarter, month, day } = value.value;
  if (year === undefined) return undefined;
  const first = month ? month - 1 : ((quarter ?? 1) - 1) * 3;
  const start = Date.UTC(year, first, day ?? 1);
  return [start, day ? start + DAY : Date.UTC(year, first + (month ? 1 : quarter ? 3 : 12))];
}

/** The year, quarter, month or day that lasts exactly from one moment until another. */
function wholePeriod(since: number, until: number): Query | undefined {
  const [year, month, day] = new Date(since).toISOString().slice(0, 10).split("-").map(Number);
  return [{ year }, { year, quarter: Math.ceil(month / 3) }, { year, month }, { year, month, day }]
    .map(calendar)
    .find((period) => same(extent(period), [since, until]));
}

function readPeriod(written: string): Query | undefined {
  const iso = /^(\d{4})(?:-(\d\d?)(?:-(\d\d?))?)?(?:[ T][\d:.]+)?$/.exec(written);
  if (iso) {
    const [year, month, day] = iso.slice(1).map(Number);
    return calendar({ year, ...(month > 0 && { month }), ...(day > 0 && { day }) });
  }
  const [date, ...more] = readDates(written, tokenize(written));
  return date && more.length === 0 ? said(date.period) : undefined;
}

/** A literal as the kind of value that it is compared with. */
function typed(literal: Query, kind: Column["kind"]): Query {
  if (literal.kind !== "text" && literal.kind !== "number") return literal;
  const written = String(literal.value).trim();
  if (kind === "truth" && /^(1|0|t|f|y|n|true|false|yes|no)$/i.test(written)) {
    return { kind: "truth", value: /^[1ty]/i.test(written) };
  }
  if (literal.kind === "number") return literal;
  if (kind === "date") return readPeriod(written) ?? literal;
  const clock = kind === "time" && /^(\d\d?:\d\d)(?::00|(:\d\d))?$/.exec(written);
  if (clock) return said({ kind: "clock", time: clock[1].padStart(5, "0") + (clock[2] ?? "") });
  return kind === "number" && /^-?\d+(\.\d+)?$/.test(written)
    ? number(Number(written))
    : { ...literal, value: written };
}

function typeComparison({ op, args: [value, ...bounds] }: Operation, kinds: Map<string, Column["kind"]>): Query {
  const [inner = value] = argsOf(value, "year", "month", "calendarMonth", "calendarDay", "min", "max") ?? [];
  const own = inner.kind === "column" ? kinds.get(inner.name) : undefined;
  const kind = argsOf(value, "calendarMonth", "calendarDay") ? "date" : argsOf(value, "year", "month") ? "number" : own;
  const isOrder = op !== "is" && op !== "isNot";
  const retype = (bound: Query): Query => {
    if (argsOf(value, "weekday") && bound.kind === "text") return text(WEEKDAYS[Number(bound.value)] ?? bound.value);
    const isFigure = bound.kind === "text" && isOrder && PLAIN_NUMBER.test(bound.value);
    const isDate = bound.kind === "text" && isOrder && /^\d{4}-\d\d-\d\d/.test(bound.value);
    const literal = typed(bound, isFigure ? "number" : isDate ? "date" : (kind ?? "number"));
    return argsOf(value, "month") && literal.kind === "number" ? calendar({ month: literal.value }) : literal;
  };
  const [only] = bounds;
  if (only.kind === "text" && /^(null)?$/i.test(only.value) && !isOrder) {
    return operation(op === "is" ? "missing" : "present", value);
  }
  const choices = bounds.map((bound) => operands(bound, "either").map(retype));
  const isSaid = choices.flat().every(({ kind }) => kind === "number" || kind === "period");
  const subject = isSaid && argsOf(value, "year", "month", "calendarMonth", "calendarDay") ? inner : value;
  return operation(op, subject, ...choices.map((choice) => operation("either", ...choice)));
}

/** Two tests of one date as one: a month and its year, or the two ends of a period. */
function mergeDates(a: Query, b: Query, isDate: (value: Query) => boolean): Query | undefined {
  const [[value, first], [other, second]] = [a, b].map((test) => (test as Operation).args);
  if (!same(value, other) || !first || !second) return undefined;
  if (argsOf(a, "is") && argsOf(b, "is") && first.kind === "period" && first.value.kind === "calendar") {
    return second.kind === "number"
      ? operation("is", value, calendar({ year: second.value, ...first.value }))
      : undefined;
  }
  if (!argsOf(a, "ge", "gt") || !argsOf(b, "le", "lt")) return undefined;
  const [since, until] = [extent(first)?.[argsOf(a, "ge") ? 0 : 1], extent(second)?.[argsOf(b, "lt") ? 0 : 1]];
  const period = isDate(value) && since !== undefined && until !== undefined && wholePeriod(since, until);
  if (period) return operation("is", value, period);
  return argsOf(a, "ge") && argsOf(b, "le") ? operation("between", value, first, second) : undefined;
}

function mergeAll(tests: readonly Query[], isDate: (value: Query) => boolean): readonly Query[] {
  for (const a of tests) {
    for (const b of tests) {
      const merged = a !== b && a.kind === "operation" && b.kind === "operation" && mergeDates(a, b, isDate);
      if (merged)
        return mergeAll(
          tests.flatMap((test) => (test === a ? [merged] : test === b ? [] : [test])),
          isDate,
        );
    }
  }
  return tests;
}

/** Gives each literal the kind of what it is compared with, and makes periods of tests on dates. */
export function typeLiterals(query: Query, tables: readonly TableSchema[]): Query {
  const kinds = new Map(tables.flatMap(({ columns }) => columns.map(({ name, data }) => [name, data.kind] as const)));
  const isDate = (value: Query): boolean => value.kind === "column" && kinds.get(value.name) === "date";
  return rewrite(query, (part) => {
    if (part.kind !== "operation") return undefined;
    if (part.op === "and") return operation("and", ...mergeAll(operands(part, "and"), isDate));
    const selection = selectionOf(part);
    if (selection) {
      const tests = mergeAll(held(selection, "where"), isDate).map((test) => operation("where", test));
      return select(selection.values, [...without(selection, "where"), ...tests]);
    }
    if (!COMPARISONS.includes(part.op)) return undefined;
    const test = typeComparison(part, kinds);
    const [value, low, high] = argsOf(test, "between") ?? [];
    return (value && mergeDates(operation("ge", value, low), operation("le", value, high), isDate)) ?? test;
  });
}

const NEIGHBOUR = { gt: ["ge", 1], ge: ["gt", -1], lt: ["le", -1], le: ["lt", 1] } as const;

/** Puts bounds as the question does, where that means the same: "after 2020", not "from 2021-01-01". */
export function wordBounds(query: Query, question: string): Query {
  const tokens = tokenize(question);
  const numbers = readNumbers(tokens).map(({ value }) => value);
  const years = numbers.filter((value) => Number.isInteger(value) && value > 1000 && value < 3000).map(number);
  const periods = [...readDates(question, tokens).map(({ period }) => said(period)), ...years];
  const withEdge = (moment: number | undefined, edge: number): Query | undefined =>
    moment === undefined ? undefined : periods.find((period) => extent(period)?.[edge] === moment);
  return rewrite(query, (part) => {
    const [value, bound, high] = argsOf(part, "gt", "ge", "lt", "le", "between") ?? [];
    if (value === undefined) return undefined;
    if (high !== undefined) {
      const ends = [bound, high].map((end, i) => (end.kind === "period" && withEdge(extent(end)?.[i], i)) || end);
      return operation("between", value, ...ends);
    }
    const op = (part as Operation).op as keyof typeof NEIGHBOUR;
    const [other, step] = NEIGHBOUR[op];
    if (bound.kind === "number" && argsOf(value, "count", "countDistinct") && !numbers.includes(bound.value)) {
      return numbers.includes(bound.value + step) ? operation(other, value, number(bound.value + step)) : undefined;
    }
    if (bound.kind !== "period") return undefined;
    const edge = step === 1 ? 1 : 0;
    const moment = extent(bound)?.[edge];
    const [kept, turned] = [withEdge(moment, edge), withEdge(moment, 1 - edge)];
    return kept ? operation(op, value, kept) : turned && operation(other, value, turned);
  });
}
