import type { Cell, Rows } from "@denotate/core";
import { type Term, type Type, typeOf, uncurry } from "@denotate/logic";
import type { ColumnSchema, TableWorld } from "@denotate/worlds";
import type { Field } from "../protocol.js";

type Shape = Pick<Field, "kind" | "unit">;

/** Computed numbers with more places than this are rounded for display. */
const MAX_WRITTEN_PLACES = 6;
const DATE_PART = /^(?:year|quarter|month|day|hour) of /;

function standsFor({ data, profile: { role } }: ColumnSchema): Field["standsFor"] {
  if (data.kind !== "number" || role === "measure") return undefined;
  return role === "time" ? "time" : "label";
}

export function fieldOfColumn(column: ColumnSchema): Field {
  const { data } = column;
  const { unit, decimals }: Partial<Field> = data.kind === "number" ? data : {};
  return { title: data.header, kind: data.kind, unit, decimals: inCents(decimals, unit), standsFor: standsFor(column) };
}

/** $14.5 is written $14.50. */
function inCents(decimals: number | undefined, unit = ""): number | undefined {
  return decimals === 1 && /^\p{Sc}$/u.test(unit) ? 2 : decimals;
}

/** As many places as the numbers were written with or, for quotients and means, enough to tell them apart. */
function decimalsFor(cells: readonly Cell[]): number {
  const numbers = cells.filter((cell) => typeof cell === "number");
  for (let places = 0; places <= MAX_WRITTEN_PLACES; places++) {
    if (numbers.every((value) => Number(value.toFixed(places)) === value)) return places;
  }
  return numbers.some((value) => Math.abs(value) >= 10) ? 2 : 3;
}

/** The columns that show one value of a type. */
function shapesOf(type: Type, world: TableWorld): Shape[] {
  switch (type.kind) {
    case "tuple":
      return type.items.flatMap((item) => shapesOf(item, world));
    case "entity":
      return world.tables.find(({ sort }) => sort.sort === type.sort)?.columns.map(fieldOfColumn) ?? [];
    case "number":
      return [{ kind: "number", unit: type.unit }];
    case "date":
    case "time":
    case "truth":
      return [{ kind: type.kind }];
    default:
      return [{ kind: "text" }];
  }
}

/** How to show an answer's columns. Units come from the form's type, so a count or a ratio of dollars has none. */
export function fieldsOfAnswer({ columns, rows }: Rows, term: Term | undefined, world: TableWorld): Field[] {
  if (term === undefined) return [];
  const type = typeOf(term, world.signature);
  const members = type.kind === "collection" ? [type.element] : uncurry(type).parameters;
  const shapes = (members.length > 0 ? members : [type]).flatMap((member) => shapesOf(member, world));
  const sources = world.tables.flatMap((table) => table.columns);
  return columns.map((title, at): Field => {
    const cells = rows.map((row) => row[at]);
    const guess: Shape = { kind: cells.some((cell) => typeof cell === "number") ? "number" : "text" };
    const { kind, unit } = shapes.length === columns.length ? shapes[at] : guess;
    if (kind !== "number") return { title, kind };
    const header = title.replace(/^(?:minimum|maximum) of /, "");
    const source = sources.find(({ data }) => data.header === title || data.header === header);
    if (source !== undefined && source.data.kind === "number" && source.data.unit === unit)
      return { ...fieldOfColumn(source), title };
    if (DATE_PART.test(title)) return { title, kind, standsFor: "time" };
    return { title, kind, unit, decimals: inCents(decimalsFor(cells), unit) };
  });
}
