import type { Period } from "@denotate/english";
import { type Application, type Literal, operatorOf, sameTerm, subterms, type Term } from "@denotate/logic";
import { comparePeriod } from "@denotate/worlds";
import { dayBounds } from "@denotate/worlds/internal";

type Comparison = Parameters<typeof comparePeriod>[0];
type Dates = Parameters<typeof comparePeriod>[2];

/** A part of a form that compares a date, or a part of one, with a literal. */
export interface DateTest {
  readonly term: Term;
  readonly comparison: Comparison;
  readonly date: Term;
  readonly part?: keyof typeof PARTS;
  readonly value: Literal["value"];
}

/** A test, and how it compares its date with the period that the question names. */
export type PeriodUse = readonly [test: DateTest, comparison: Comparison];

const PARTS = {
  yearOf: "year",
  quarterOf: "quarter",
  monthOf: "month",
  dayOf: "day",
  calendarMonth: "",
  calendarQuarter: "",
  calendarDay: "",
} as const;
const FIELDS = ["year", "quarter", "month", "day"] as const;

export function dateTestsIn(form: Term): DateTest[] {
  return subterms(form).flatMap((term): DateTest[] => {
    const comparison = operatorOf(term);
    if (!/^(?:eq|lt|le|gt|ge)$/.test(comparison ?? "")) return [];
    const [operand, literal] = (term as Application).args;
    if (literal?.kind !== "literal") return [];
    const test = { term, comparison: comparison as Comparison, value: literal.value };
    const part = operatorOf(operand) as keyof typeof PARTS;
    if (Object.hasOwn(PARTS, part)) return [{ ...test, part, date: (operand as Application).args[0] }];
    return literal.type.kind === "date" ? [{ ...test, date: operand }] : [];
  });
}

/** The first day, and the first day after. A period with no year has neither. */
function boundsOf(period: Dates): string[] {
  return period.kind === "calendar" && period.year === undefined ? [] : dayBounds(period);
}

/** The stretch of the calendar that a test's literal stands for. */
function stretchOf({ part, value }: DateTest): string[] {
  if (part !== undefined && part !== "yearOf" && PARTS[part] !== "") return [];
  const [year, second, day] = (String(value).match(/\d+/g) ?? []).map(Number);
  if (part === "calendarQuarter") return boundsOf({ kind: "calendar", year, quarter: second });
  const isDay = part === undefined || part === "calendarDay";
  return String(value).includes("T")
    ? []
    : boundsOf({
        kind: "calendar",
        year,
        month: second ?? (isDay ? 1 : undefined),
        day: isDay ? (day ?? 1) : undefined,
      });
}

/** "Before 1 April" is "until the end of March". */
function comparisonWith(period: Dates, test: DateTest): Comparison | undefined {
  const [[since, until], [from, to]] = [boundsOf(period), stretchOf(test)];
  const { comparison } = test;
  if (since === undefined || from === undefined) return undefined;
  if (comparison === "eq") return from === since && to === until ? "eq" : undefined;
  const edge = comparison === "lt" || comparison === "ge" ? from : to;
  if (comparison[0] === "l") return edge === since ? "lt" : edge === until ? "le" : undefined;
  return edge === since ? "ge" : edge === until ? "gt" : undefined;
}

/** Tests that spell a period out, as `monthOf(d) = 3 & yearOf(d) = 2023` does. */
function usesByParts(period: Dates, tests: readonly DateTest[]): PeriodUse[] {
  if (period.kind !== "calendar") return [];
  const fields = FIELDS.filter((field) => period[field] !== undefined);
  const uses = fields.map((field) =>
    tests.filter(
      ({ part, value, comparison }) =>
        part && PARTS[part] === field && value === period[field] && (fields.length === 1 || comparison === "eq"),
    ),
  );
  return uses.every(({ length }) => length > 0) ? uses.flat().map((test) => [test, test.comparison]) : [];
}

/** The tests that a period of the question accounts for. */
export function usesOfPeriod(period: Period, tests: readonly DateTest[]): PeriodUse[] {
  if (period.kind === "clock") return [];
  const uses = tests.flatMap((test): PeriodUse[] => {
    const comparison = comparisonWith(period, test);
    return comparison === undefined ? [] : [[test, comparison]];
  });
  const has = (wanted: Comparison, { date }: DateTest): boolean =>
    uses.some(([test, one]) => one === wanted && sameTerm(test.date, date));
  // From its start to its end is inside it.
  const joined = uses.map(
    ([test, one]): PeriodUse => [test, /^[gl]e$/.test(one) && has("ge", test) && has("le", test) ? "eq" : one],
  );
  return joined.length > 0 ? joined : usesByParts(period, tests);
}

export function testWith([{ date }, comparison]: PeriodUse, period: Period): Term | undefined {
  const test = period.kind === "clock" ? undefined : comparePeriod(comparison, date, period);
  return test?.lacksYear ? undefined : test?.term;
}

/** Equal for periods that are given in the same detail. */
export function shapeOfPeriod(period: Period): string {
  return period.kind === "calendar" ? FIELDS.filter((field) => period[field] !== undefined).join() : period.kind;
}
