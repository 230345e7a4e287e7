import { type Type, type TypedTerm, uncurry } from "@denotate/logic";

/** The operators' meanings, written as plainly as possible: loops over every value, with nothing shared or planned. */
export type Value = null | boolean | number | string | Entity | Tuple | Value[] | ((value: Value) => Value);
export interface Entity {
  readonly id: number;
}
export interface Tuple {
  readonly items: Value[];
}
export interface ReferenceWorld {
  constant(name: string): Value;
  /** In ascending order. For an infinite type, the values that occur in the world. */
  domain(type: Type): Value[];
  /** How many more terms may be evaluated. */
  steps?: number;
}

export class Undefined extends Error {}
export class TooSlow extends Error {}

const DAY = 86_400_000;
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
const has = (many, value) => value !== null && many.some((other) => same(other, value));
const distinct = (many) => many.filter((value, i) => value !== null && !has(many.slice(0, i), value));
const total = (values) => values.reduce((sum, value) => sum + value, 0);
const order = (a, b) => (a < b ? -1 : a > b ? 1 : 0);
const sorted = (many, f, sign) => [
  ...many.filter((x) => f(x) !== null).sort((a, b) => sign * order(f(a), f(b))),
  ...many.filter((x) => f(x) === null),
];
const best = (many, f, sign) => many.filter((x) => f(x) !== null && f(x) === f(sorted(many, f, sign)[0]));
const statistic = (compute) => (many, f) => {
  const values = many.map(f).filter((value) => value !== null);
  return values.length === 0 ? null : compute(values.sort(order));
};
const strict =
  (compute, otherwise = null) =>
  (...args) =>
    args.includes(null) ? otherwise : compute(...args);
const ofDate = (compute) => strict((ms) => compute(new Date(ms)));
const quarter = (date) => Math.ceil((date.getUTCMonth() + 1) / 3);

const MEANINGS = {
  and: (...all) => all.every((value) => value === true),
  or: (...all) => all.some((value) => value === true),
  not: (value) => value !== true,
  implies: (a, b) => a !== true || b === true,
  iff: (a, b) => (a === true) === (b === true),
  the: (many) => {
    if (distinct(many).length !== 1) throw new Undefined();
    return distinct(many)[0];
  },
  eq: strict(same, false),
  lt: strict((a, b) => a < b, false),
  le: strict((a, b) => a <= b, false),
  gt: strict((a, b) => a > b, false),
  ge: strict((a, b) => a >= b, false),
  missing: (value) => value === null,
  add: strict((a, b) => a + b),
  subtract: strict((a, b) => a - b),
  multiply: strict((a, b) => a * b),
  divide: strict((a, b) => (b === 0 ? null : a / b)),
  abs: strict(Math.abs),
  textContains: strict((a, b) => a.toLowerCase().includes(b.toLowerCase()), false),
  startsWith: strict((a, b) => a.toLowerCase().startsWith(b.toLowerCase()), false),
  endsWith: strict((a, b) => a.toLowerCase().endsWith(b.toLowerCase()), false),
  textLength: strict((text) => [...text].length),
  yearOf: ofDate((date) => date.getUTCFullYear()),
  quarterOf: ofDate(quarter),
  monthOf: ofDate((date) => date.getUTCMonth() + 1),
  dayOf: ofDate((date) => date.getUTCDate()),
  weekdayOf: ofDate((date) => `${["Sun", "Mon", "Tues", "Wednes", "Thurs", "Fri", "Satur"][date.getUTCDay()]}day`),
  hourOf: ofDate((date) => date.getUTCHours()),
  calendarQuarter: ofDate((date) => `${date.getUTCFullYear()}-Q${quarter(date)}`),
  calendarMonth: ofDate((date) => date.toISOString().slice(0, 7)),
  calendarWeek: ofDate((date) => {
    while (date.getUTCDay() !== 1) date.setUTCDate(date.getUTCDate() - 1);
    return date.setUTCHours(0, 0, 0, 0);
  }),
  calendarDay: ofDate((date) => date.setUTCHours(0, 0, 0, 0)),
  timeOf: ofDate((date) => date.setUTCFullYear(1970, 0, 1)),
  daysBetween: strict((a, b) => (b - a) / DAY),
  list: (...all) => all,
  tuple: (...items) => ({ items }),
  member: (value, many) => has(many, value),
  union: (a, b) => distinct([...a, ...b]),
  intersect: (a, b) => distinct(a).filter((value) => has(b, value)),
  except: (a, b) => distinct(a).filter((value) => !has(b, value)),
  filter: (many, f) => many.filter((value) => f(value) === true),
  map: (many, f) => many.map((value) => f(value)),
  distinct,
  count: (many) => many.filter((value) => value !== null).length,
  sum: statistic(total),
  mean: statistic((values) => total(values) / values.length),
  median: statistic((values) => (values[(values.length - 1) >> 1] + values[values.length >> 1]) / 2),
  stdev: statistic((values) => {
    const mean = total(values) / values.length;
    return values.length < 2 ? null : Math.sqrt(total(values.map((x) => (x - mean) ** 2)) / (values.length - 1));
  }),
  min: statistic((values) => values[0]),
  max: statistic((values) => values.at(-1)),
  argmin: (many, f) => best(many, f, 1),
  argmax: (many, f) => best(many, f, -1),
  sort: (many, f) => sorted(many, f, 1),
  sortDown: (many, f) => sorted(many, f, -1),
  take: (many, n) => many.filter((_, i) => i + 1 <= n),
  drop: (many, n) => many.filter((_, i) => !(i + 1 <= n)),
  group: (many, f) => {
    const keys = many.map((value) => f(value));
    const firsts = keys.filter((key, i) => keys.findIndex((other) => same(other, key)) === i);
    return firsts.map((key) => ({ items: [key, many.filter((_, i) => same(keys[i], key))] }));
  },
  keyOf: (group) => group.items[0],
  membersOf: (group) => group.items[1],
};

export function satisfiers(predicate: Value, type: Type, world: ReferenceWorld): Value[] {
  const { parameters } = uncurry(type);
  const choices = parameters.reduce<Value[][]>(
    (before, parameter) => before.flatMap((items) => world.domain(parameter).map((value) => [...items, value])),
    [[]],
  );
  const held = choices.filter(
    (items) => items.reduce((f: never, value) => (f as (x: Value) => Value)(value), predicate) === true,
  );
  return held.map((items) => (items.length === 1 ? items[0] : { items }));
}

function remembering(f: (value: Value) => Value): (value: Value) => Value {
  const known = new Map<Value, Value>();
  return (value) => (known.has(value) ? known : known.set(value, f(value))).get(value);
}

export function reference(typed: TypedTerm, world: ReferenceWorld, scope: Value[] = []): Value {
  const { term, children } = typed;
  if (world.steps-- === 0) throw new TooSlow();
  if (term.kind === "bound") return scope[term.index];
  if (term.kind === "constant") return world.constant(term.name);
  if (term.kind === "lambda") return remembering((value) => reference(children[0], world, [value, ...scope]));
  if (term.kind === "literal") {
    if (term.type.kind === "time") return Date.parse(`1970-01-01T${term.value}Z`);
    return term.type.kind === "date" ? Date.parse(term.value as string) : term.value;
  }
  if (term.kind !== "application") throw new Error(`No meaning for a lone ${term.kind}.`);
  const [head, ...parts] = children;
  const args = parts.map((part) => reference(part, world, scope));
  if (term.head.kind !== "operator")
    return args.reduce((f, arg) => (f as (x: Value) => Value)(arg), reference(head, world, scope));
  const { name } = term.head;
  if (name === "exists" || name === "forall") {
    const found = satisfiers(args[0], parts[0].type, world).length;
    return name === "exists" ? found > 0 : found === world.domain(uncurry(parts[0].type).parameters[0]).length;
  }
  const wanted = uncurry(head.type).parameters;
  const coerces = (i: number) => wanted[i].kind === "collection" && parts[i].type.kind === "function";
  return MEANINGS[name](...args.map((arg, i) => (coerces(i) ? satisfiers(arg, parts[i].type, world) : arg)));
}
