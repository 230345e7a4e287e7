import { BoundedCache, type OperatorName } from "@denotate/logic";
import { hasDayFirst, itemsOf, numberIn, startOf, type WrittenDate, writtenDate } from "./cell-text.js";
import { decimalsOf } from "./cells.js";
import { Stop } from "./failure.js";
import type { Budget } from "./indices.js";
import { isLasting, keysOf, lasting } from "./keys.js";
import type { Extent, Store } from "./store.js";
import {
  type Bags,
  bags,
  encodeTexts,
  gather,
  type Numbers,
  numbers,
  type Texts,
  unpack,
  type Vector,
} from "./vectors.js";

/** How many of a column's values show how it writes dates. */
const SAMPLE_VALUES = 500;
/** Each may be as large as its column, and "the nth number" has no end. */
const MAX_READINGS = 16;

/** What has been read from a dictionary's texts, or from a whole column, by the name of the reading. */
const readings = new WeakMap<object, BoundedCache<string, unknown>>();

function remembered<Value>(owner: object, name: string, compute: () => Value): Value {
  const known = readings.get(owner) ?? new BoundedCache<string, unknown>(MAX_READINGS);
  readings.set(owner, known);
  return (known.get(name) ?? known.set(name, compute())) as Value;
}

/** Reads each distinct text once, when it is first needed. `collect` makes a vector of the results. */
function readEach<Value>(
  vector: Texts,
  name: string,
  read: (text: string) => Value | undefined,
  collect: (values: readonly (Value | undefined)[]) => Vector,
): Vector {
  const { codes, dictionary } = vector;
  const compute = (): Vector => {
    const known = remembered(dictionary, name, () => new Map<number, Value | undefined>([[-1, undefined]]));
    const { ids, firsts } = keysOf(vector);
    const values = Array.from(firsts, (at) => {
      if (!known.has(codes[at])) known.set(codes[at], read(dictionary[codes[at]]));
      return known.get(codes[at]);
    });
    return gather(collect(values), ids);
  };
  return isLasting(vector) ? remembered(vector, name, () => lasting(compute())) : compute();
}

function floats(values: readonly (number | undefined)[]): Float64Array {
  return Float64Array.from(values, (value) => value ?? Number.NaN);
}

function exactNumbers(values: readonly (number | undefined)[]): Numbers {
  const places = values.reduce<number>((most, value = 0) => Math.max(most, decimalsOf(value) ?? Number.NaN), 0);
  return numbers(floats(values), "number", Number.isNaN(places) ? undefined : places);
}

/** `places` may hold one value that stands for every case. */
export function numbersIn(vector: Texts, { values: places }: Numbers): Vector {
  const [n] = places;
  if (places.length === 1) return readEach(vector, `number ${n}`, (text) => numberIn(text, n), exactNumbers);
  const { codes, dictionary } = vector;
  return exactNumbers(Array.from(codes, (code, i) => (code < 0 ? undefined : numberIn(dictionary[code], places[i]))));
}

/** The parts of a date that a function of it reads. "1990" has no month, and "7 May" no weekday. */
const NEEDS: Partial<Record<OperatorName, readonly (keyof WrittenDate)[]>> = {
  yearOf: ["year"],
  quarterOf: ["month"],
  monthOf: ["month"],
  dayOf: ["day"],
  weekdayOf: ["year", "day"],
  calendarQuarter: ["year", "month"],
  calendarMonth: ["month"],
  calendarWeek: ["year", "day"],
  calendarDay: ["day"],
};

function dateHabits(dictionary: readonly string[]): { dayFirst: boolean; hasYears: boolean } {
  const dates = dictionary.slice(0, SAMPLE_VALUES).flatMap((text) => writtenDate(text) ?? []);
  const dated = dates.filter(({ year }) => year !== undefined);
  return { dayFirst: dictionary.some(hasDayFirst), hasYears: 2 * dated.length > dates.length };
}

/** The dates in texts, missing where they lack a part that `reader` needs, or the year that most of their column has. */
export function datesIn(vector: Texts, reader: OperatorName): Vector {
  const { dayFirst, hasYears } = remembered(vector.dictionary, "habits", () => dateHabits(vector.dictionary));
  const needs = [...(NEEDS[reader] ?? []), ...(hasYears ? (["year"] as const) : [])];
  const read = (text: string): number | undefined => {
    const date = writtenDate(text, dayFirst);
    return date && needs.every((part) => date[part] !== undefined) ? startOf(date) : undefined;
  };
  return readEach(vector, `date ${needs}`, read, (values) => numbers(floats(values), "date"));
}

function listsOf(lists: readonly (readonly string[] | undefined)[]): Bags {
  const owners = Int32Array.from(lists.flatMap((list = [], at) => list.map(() => at)));
  return bags(lists.length, encodeTexts(lists.flatMap((list) => list ?? [])), owners);
}

export function itemsIn(vector: Texts, budget: Budget): Vector {
  return unpack(readEach(vector, "items", itemsOf, listsOf), budget);
}

export function rowNumbers(rows: Vector, store: Store): Vector {
  if (rows.kind !== "entities" || store.extentAround === undefined) {
    throw new Stop("unsupported", "Only a row of a table has a row number.");
  }
  const values = new Float64Array(rows.length);
  let extent: Extent | undefined;
  for (let i = 0; i < values.length; i++) {
    const code = rows.codes[i];
    if (extent === undefined || code < extent.start || code >= extent.end) extent = store.extentAround(code);
    values[i] = code < 0 ? Number.NaN : code - extent.start + 1;
  }
  return numbers(values, "number", 0);
}
