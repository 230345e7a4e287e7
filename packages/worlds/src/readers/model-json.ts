import { DenotateError, nearestName } from "@denotate/logic";
import type { IndividualSpec, ModelSpec, ModelValue, RelationSpec } from "../models/spec.js";

/** The version of the world file that this reads. A file with no "version" is taken to be of it. */
const VERSION = 1;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isValue(value: unknown): value is ModelValue {
  return typeof value === "string" || typeof value === "number" || typeof value === "boolean";
}

function refuse(place: string, wanted: string): never {
  throw new DenotateError("input", `${place} should be ${wanted}.`);
}

function fieldsOf(value: unknown, place: string, allowed: readonly string[]): Record<string, unknown> {
  if (!isRecord(value)) refuse(place, `an object with the fields ${allowed.join(", ")}`);
  const unknown = Object.keys(value).find((key) => !allowed.includes(key));
  if (unknown === undefined) return value;
  const near = nearestName(unknown, allowed);
  throw new DenotateError(
    "input",
    `${place} has no field ${JSON.stringify(unknown)}. ${near === undefined ? `Its fields are ${allowed.join(", ")}.` : `Did you mean "${near}"?`}`,
  );
}

function textsOf(value: unknown, place: string): string[] | undefined {
  return value === undefined || (Array.isArray(value) && value.every((item) => typeof item === "string"))
    ? value
    : refuse(place, "a list of strings");
}

function entriesOf<Entry>(
  value: unknown,
  field: string,
  read: (entry: unknown, name: string) => Entry,
): Record<string, Entry> {
  if (value !== undefined && !isRecord(value)) refuse(`"${field}"`, "an object with a field for each name");
  return Object.fromEntries(Object.entries(value ?? {}).map(([name, entry]) => [name, read(entry, name)]));
}

function individualOf(value: unknown, position: number): string | IndividualSpec {
  if (typeof value === "string" || typeof value === "number") return String(value);
  const place = `Individual ${position + 1}`;
  const { name, sort, phrases } = fieldsOf(value, place, ["name", "sort", "phrases"]);
  if (typeof name !== "string" || (sort !== undefined && typeof sort !== "string"))
    refuse(place, "given a name, and any sort, as strings");
  return { name, sort, phrases: textsOf(phrases, `The phrases of "${name}"`) };
}

/** `numerals` are the individuals that the file lists as numbers. A position that holds only those holds individuals. */
function relationOf(value: unknown, name: string, numerals: ReadonlySet<unknown>): RelationSpec {
  const fields = Array.isArray(value)
    ? { tuples: value }
    : fieldsOf(value, `"${name}", if not a list of tuples,`, ["types", "tuples", "phrases"]);
  if (!Array.isArray(fields.tuples)) refuse(`The tuples of "${name}"`, "a list");
  const types = textsOf(fields.types, `The types of "${name}"`);
  let tuples = fields.tuples.map((tuple: unknown, row): ModelValue[] => {
    const values: unknown[] = Array.isArray(tuple) ? tuple : [tuple];
    return values.every(isValue)
      ? values
      : refuse(`Tuple ${row + 1} of "${name}"`, "a list of names, numbers, strings or truth values");
  });
  if (numerals.size > 0) {
    const named = tuples[0]?.map(
      (_, at) =>
        !types?.[at]?.startsWith("number") &&
        tuples.every((tuple) => typeof tuple[at] === "string" || numerals.has(tuple[at])),
    );
    tuples = tuples.map((tuple) => tuple.map((item, at) => (named[at] ? String(item) : item)));
  }
  return { types, tuples, phrases: textsOf(fields.phrases, `The phrases of "${name}"`) };
}

/** Checks the shape of a world file. `createModel` checks that its parts agree. */
export function readModelJson(json: unknown): ModelSpec {
  const file = fieldsOf(json, "A world file", ["version", "sorts", "individuals", "relations", "functions"]);
  if ((file.version ?? VERSION) !== VERSION) {
    throw new DenotateError(
      "input",
      `This world file is not of version ${VERSION}, which is the one that this release reads.`,
    );
  }
  if (file.individuals !== undefined && !Array.isArray(file.individuals)) refuse('"individuals"', "a list");
  const listed: unknown[] | undefined = file.individuals;
  const numerals = new Set(listed?.filter((individual) => typeof individual === "number"));
  return {
    sorts: entriesOf(file.sorts, "sorts", (parent, sort) =>
      typeof parent === "string" ? parent : refuse(`The sort "${sort}"`, 'given the sort above it, or "e"'),
    ),
    individuals: listed && [...new Set(listed.map(individualOf))],
    relations: entriesOf(file.relations, "relations", (entry, name) =>
      typeof entry === "boolean" ? entry : relationOf(entry, name, numerals),
    ),
    functions: entriesOf(file.functions, "functions", (entry, name) =>
      relationOf(isValue(entry) ? [entry] : entry, name, numerals),
    ),
  };
}
