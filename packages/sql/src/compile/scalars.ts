import type { Literal, OperatorName } from "@denotate/logic";
import { dateValue, timeValue } from "@denotate/worlds/internal";
import type { Dialect } from "../dialects/dialect.js";
import { type Expr, fill, parameter, phrase, RANK } from "../query/expr.js";
import { placesOf } from "../schema.js";
import { aligned, integer, Refusal, type Scalar, scalar } from "./values.js";

const DAY = 86_400_000;
/** A double has no more places than this to round to. */
const MAX_PLACES = 15;

/** A date or a time as it is bound: "2021-03-05", "2021-03-05 14:30:00.000" or "14:30:00.000". */
export function temporalText(ms: number, type: "date" | "time", clock = ms % DAY !== 0): string {
  const iso = new Date(ms).toISOString();
  return type === "time" ? iso.slice(11, 23) : iso.slice(0, clock ? 23 : 10).replace("T", " ");
}

export function literalOf(value: Literal["value"], type: Scalar["type"], dialect: Dialect): Scalar {
  if (type === "date" || type === "time") {
    const ms = (type === "date" ? dateValue : timeValue)(value as string);
    if (Number.isNaN(ms)) throw new Refusal(`"${value}" is not a ${type}.`);
    return scalar(parameter(temporalText(ms, type), type), type, { clock: type === "date" && ms % DAY !== 0 });
  }
  if (type === "text" && String(value).includes("\0"))
    throw new Refusal("SQL cannot hold a text with a null character.");
  if (type !== "number")
    return scalar(parameter(value, type), type, { texts: type === "text" ? [value as string] : undefined });
  const places = placesOf([value as number]);
  const number = Number.isSafeInteger(value) ? "integer" : dialect.typed && places ? "decimal" : "float";
  return scalar(parameter(value, type), type, { number, places });
}

/** A sum or product of doubles that stand for decimals, rounded back to the decimal that it stands for. */
export function settled(plain: Expr, { number, places }: Partial<Scalar>, dialect: Dialect, exact = plain): Expr {
  if (number !== "float" || !places) return plain;
  return { kind: "settled", plain, exact: fill(dialect.round, exact, fill(String(places))) };
}

/** A quotient of decimals as one of whole numbers, so that equal quotients come out equal. */
export function exactQuotient(
  plain: Expr,
  top: Expr,
  bottom: Expr,
  places: number | undefined,
  dialect: Dialect,
): Expr {
  if (!places) return plain;
  const [a, b] = [top, bottom].map((side) =>
    fill("round({0})", phrase(RANK.product, `{0} * 1e${places}`, fill(dialect.asFloat, side))),
  );
  return { kind: "settled", plain, exact: phrase(RANK.product, "{0} / nullif({1}, 0)", a, b) };
}

function commonSubject(left: Scalar, right: Scalar): string | undefined {
  const subjects = new Set([left, right].filter(({ expr }) => expr.kind !== "parameter").map(({ subject }) => subject));
  return subjects.size === 1 ? [...subjects][0] : undefined;
}

export function arithmetic(name: OperatorName, left: Scalar, right: Scalar, dialect: Dialect): Scalar {
  const [a, b] = [left.places ?? Number.NaN, right.places ?? Number.NaN];
  const most = name === "multiply" ? a + b : Math.max(a, b);
  const places = most <= MAX_PLACES ? most : undefined;
  const facts = { nullable: left.nullable || right.nullable, subject: commonSubject(left, right) };
  if (name === "divide") {
    const isSafe = right.expr.kind === "parameter" && right.expr.value !== 0;
    const divisor = isSafe ? right.expr : fill("nullif({0}, 0)", right.expr);
    const plain = phrase(RANK.product, "{0} / {1}", fill(dialect.asFloat, left.expr), divisor);
    const expr = exactQuotient(plain, left.expr, right.expr, places, dialect);
    return scalar(expr, "number", { ...facts, nullable: facts.nullable || !isSafe, number: "float" });
  }
  const kinds = [left.number, right.number];
  const number = kinds.includes("float") ? "float" : kinds.includes("decimal") ? "decimal" : "integer";
  const first = kinds.every((kind) => kind === "narrow") ? fill("cast({0} as bigint)", left.expr) : left.expr;
  const plain =
    name === "multiply"
      ? phrase(RANK.product, "{0} * {1}", first, right.expr)
      : phrase(RANK.sum, name === "add" ? "{0} + {1}" : "{0} - {1}", first, right.expr);
  return scalar(settled(plain, { number, places }, dialect), "number", { ...facts, number, places });
}

export function daysBetween(from: Scalar, to: Scalar, dialect: Dialect): Scalar {
  const nullable = from.nullable || to.nullable;
  if (!from.clock && !to.clock) return integer(fill(dialect.wholeDays, from.expr, to.expr), nullable);
  const [start, end] = aligned([from, to], dialect);
  return scalar(fill(dialect.exactDays, start.expr, end.expr), "number", { nullable, number: "float" });
}

export function minutesBetween(from: Scalar, to: Scalar, dialect: Dialect): Scalar {
  const nullable = from.nullable || to.nullable;
  return scalar(fill(dialect.minutes, from.expr, to.expr), "number", { nullable, number: "float" });
}

const DATE_PARTS: Readonly<Record<keyof Dialect["dates"], Scalar["type"]>> = {
  yearOf: "number",
  quarterOf: "number",
  monthOf: "number",
  dayOf: "number",
  hourOf: "number",
  weekdayOf: "text",
  calendarQuarter: "text",
  calendarMonth: "text",
  calendarWeek: "date",
  calendarDay: "date",
  timeOf: "time",
};

export function isDatePart(name: OperatorName): name is keyof Dialect["dates"] {
  return Object.hasOwn(DATE_PARTS, name);
}

export function datePart(name: keyof Dialect["dates"], date: Scalar, dialect: Dialect): Scalar {
  const { nullable, subject } = date;
  const type = DATE_PARTS[name];
  const lacksHour = name === "hourOf" && date.type === "date" && !date.clock && dialect.typed;
  const expr = fill(dialect.dates[name], lacksHour ? fill("cast({0} as timestamp)", date.expr) : date.expr);
  return type === "number" ? { ...integer(expr, nullable), subject } : scalar(expr, type, { nullable, subject });
}

/** Texts in lower case. The plain `lower` will do when one of them is a value that has only ASCII in it. */
export function lowered(texts: readonly Scalar[], dialect: Dialect): Expr[] {
  const isPlain = texts.some(({ expr }) => expr.kind === "parameter" && /^[ -~]*$/.test(String(expr.value)));
  return texts.map(({ expr }) =>
    expr.kind === "parameter"
      ? parameter(String(expr.value).toLowerCase(), "text")
      : fill(isPlain ? "lower({0})" : dialect.unicodeLower, expr),
  );
}
