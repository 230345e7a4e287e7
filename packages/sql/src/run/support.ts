import type { Cell, Support } from "@denotate/core";
import {
  bound,
  call,
  lambda,
  normalize,
  numberLiteral,
  type Term,
  type Type,
  typeCheck,
  typeOf,
  uncurry,
} from "@denotate/logic";
import { rowTerms } from "@denotate/worlds/internal";
import { compile } from "../compile/compile.js";
import { Refusal } from "../compile/values.js";
import { cellReader } from "./cells.js";
import type { Connection } from "./executor.js";

interface RowSet {
  readonly rows: Term;
  readonly sort: string;
}

/** A term that holds rows, as the collection of them. */
function rowSet(term: Term, type: Type): RowSet | undefined {
  if (type.kind === "entity") return { rows: call("list", term), sort: type.sort };
  const { parameters } = uncurry(type);
  const member = type.kind === "collection" ? type.element : parameters.length === 1 ? parameters[0] : undefined;
  if (member?.kind === "entity")
    return { rows: type.kind === "function" ? term : call("distinct", term), sort: member.sort };
  const members = member?.kind === "tuple" ? member.items[1] : undefined;
  if (members?.kind !== "collection" || members.element.kind !== "entity") return undefined;
  return { rows: call("flatMap", term, lambda(call("membersOf", bound(0)))), sort: members.element.sort };
}

/** The rows that an answer came from. A row's index is -1 where finding it would take a sort of a large table. */
export async function supportOf(form: Term, { schema, session }: Connection, limit: number): Promise<Support> {
  const { signature } = schema;
  const sets = rowTerms(typeCheck(normalize(form), signature)).flatMap(
    (term) => rowSet(term, typeOf(term, signature)) ?? [],
  );
  const table = schema.tables.find(({ sort }) => sort.sort === sets[0]?.sort);
  const none: Support = { columns: [], rows: [], indices: [], total: 0 };
  if (table === undefined) return none;
  const all = sets
    .flatMap(({ rows, sort }) => (sort === sets[0].sort ? [rows] : []))
    .reduce((a, b) => call("union", a, b));
  const isNumbered = table.order === "from0" || (table.order === "sorts" && table.whole);
  const shown = lambda(call("tuple", isNumbered ? call("rowNumber", bound(0)) : numberLiteral(0), bound(0)));
  const run = async (term: Term): Promise<Cell[][]> => {
    const { select, columns } = compile(term, schema, session.dialect, false);
    const readers = columns.map(({ value }) => cellReader(value));
    return (await session.rows(select)).map((row) => readers.map((read, i) => read(row[i])));
  };
  try {
    const rows = await run(call("map", call("take", all, numberLiteral(Math.max(limit, 0))), shown));
    return {
      columns: table.columns.map(({ data }) => data.header),
      rows: rows.map((row) => row.slice(1)),
      indices: rows.map(([place]) => Number(place) - 1),
      total: rows.length < limit ? rows.length : Number((await run(call("count", all)))[0][0]),
    };
  } catch (error) {
    if (error instanceof Refusal) return none;
    throw error;
  }
}
