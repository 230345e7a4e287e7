import {
  DATE,
  DenotateError,
  ENTITY,
  NUMBER,
  numberType,
  printType,
  TEXT,
  TIME,
  TRUTH,
  type Type,
} from "@denotate/logic";
import { dateValue, decimalsOf, timeValue } from "../executor/cells.js";
import type { Scalars } from "../executor/store.js";
import { encodeTexts, entities, type Numbers, numbers } from "../executor/vectors.js";
import type { Domain } from "./domain.js";
import type { ModelValue, RelationSpec, Tuples } from "./spec.js";

const MAX_ARITY = 100;

const VALUE_TYPES: ReadonlyMap<string, Type> = new Map<string, Type>([
  ["number", NUMBER],
  ["date", DATE],
  ["time", TIME],
  ["text", TEXT],
  ["t", TRUTH],
  ["truth", TRUTH],
]);

/** The type that a name such as "date" or "number[km]" stands for, unless it names a sort. */
export function valueTypeNamed(name: string): Type | undefined {
  const unit = /^number\[(.+)\]$/.exec(name)?.[1];
  return unit === undefined ? VALUE_TYPES.get(name) : numberType(unit);
}

export function widthOf(tuple: Tuples[number]): number {
  return Array.isArray(tuple) ? tuple.length : 1;
}

export function valueAt(tuple: Tuples[number], position: number): ModelValue {
  return Array.isArray(tuple) ? tuple[position] : (tuple as ModelValue);
}

function typesOf(name: string, { types, tuples }: RelationSpec, domain: Domain): Type[] {
  if (types === undefined) {
    return Array.from({ length: widthOf(tuples[0]) }, (_, position) => {
      const value = valueAt(tuples[0], position);
      return typeof value === "number" ? NUMBER : typeof value === "boolean" ? TRUTH : ENTITY;
    });
  }
  return types.map((type) => {
    const known = domain.sorts.get(type)?.type ?? valueTypeNamed(type);
    if (known === undefined)
      throw new DenotateError(
        "input",
        `"${name}" has a position of type "${type}", which is not a sort or a type of value.`,
      );
    return known;
  });
}

function storedNumber(value: ModelValue, kind: Numbers["type"]): number {
  if (kind === "date") return dateValue(String(value));
  if (kind === "time") return timeValue(String(value));
  return typeof value === (kind === "truth" ? "boolean" : "number") ? Number(value) : Number.NaN;
}

function encode(name: string, tuples: Tuples, position: number, type: Type, domain: Domain): Scalars {
  const refuse = (row: number, problem: string): never => {
    throw new DenotateError(
      "input",
      `Tuple ${row + 1} of "${name}" has ${JSON.stringify(valueAt(tuples[row], position))}, which is not ${problem}.`,
    );
  };
  if (type.kind === "entity") {
    const { start, end } = domain.sorts.get(type.sort)?.extent ?? { start: 0, end: 0 };
    const codes = new Int32Array(tuples.length);
    for (let row = 0; row < tuples.length; row++) {
      codes[row] = domain.codes.get(valueAt(tuples[row], position) as string) ?? refuse(row, "one of the individuals");
      if (codes[row] < start || codes[row] >= end) refuse(row, `of the sort ${type.sort}`);
    }
    return entities(codes);
  }
  if (type.kind === "text") {
    return encodeTexts(
      tuples.map((tuple, row) =>
        typeof valueAt(tuple, position) === "string" ? (valueAt(tuple, position) as string) : refuse(row, "text"),
      ),
    );
  }
  const kind = type.kind as Numbers["type"];
  const values = new Float64Array(tuples.length);
  let decimals = 0;
  for (let row = 0; row < tuples.length; row++) {
    values[row] = storedNumber(valueAt(tuples[row], position), kind);
    if (!Number.isFinite(values[row]))
      refuse(row, kind === "truth" ? "true or false" : kind === "number" ? "a number" : `an ISO ${printType(type)}`);
    decimals = Math.max(decimals, decimalsOf(values[row]) ?? Number.NaN);
  }
  return numbers(values, kind, Number.isNaN(decimals) ? undefined : decimals);
}

/** Checks a relation's tuples against its types, and stores them column by column. It needs types or a tuple. */
export function encodeColumns(name: string, spec: RelationSpec, domain: Domain): { types: Type[]; columns: Scalars[] } {
  if ((spec.types?.length ?? widthOf(spec.tuples[0])) > MAX_ARITY) {
    throw new DenotateError("limit", `"${name}" has tuples of more than ${MAX_ARITY} values.`);
  }
  const types = typesOf(name, spec, domain);
  const odd = spec.tuples.findIndex((tuple) => widthOf(tuple) !== types.length);
  if (odd >= 0) {
    throw new DenotateError(
      "input",
      `Tuple ${odd + 1} of "${name}" has a length of ${widthOf(spec.tuples[odd])}, where ${types.length} is expected.`,
    );
  }
  return { types, columns: types.map((type, position) => encode(name, spec.tuples, position, type, domain)) };
}
