import { lazy, memoize } from "@denotate/logic/internal";
import type { DeclaredReference } from "@denotate/worlds";
import { type Dialect, quoteName } from "../dialects/dialect.js";
import { column, type Expr, equal, fill, phrase, RANK } from "../query/expr.js";
import { freshName, Source } from "../query/select.js";
import { matchesLoosely, type SqlSchema, type SqlTable } from "../schema.js";
import type { Relation } from "./relation.js";
import { aligned, integer, Refusal, type Row, type Scalar, scalar } from "./values.js";

/** What a form is compiled for. */
export interface Target {
  readonly schema: SqlSchema;
  readonly dialect: Dialect;
}

/** Adds a column to a table that numbers its rows. The hidden columns that they are numbered by stay in reach. */
function numbered(source: Source, table: SqlTable): Expr {
  const { columns, position, path, order } = table;
  const headers = columns.map(({ data }) => data.header);
  const as = freshName("place", (name) => headers.some((header) => header.toLowerCase() === name));
  // Rows that tie on every column are interchangeable, so any numbering of them will do.
  const keys = position.length > 0 || order === "sorts" ? position : headers;
  const by = keys.length === 0 ? "" : `order by ${keys.map((key) => quoteName(key)).join(", ")}`;
  source.body = { kind: "numbered", path, by, as, hidden: position.filter((name) => !headers.includes(name)) };
  return column(source, as);
}

function columnOf(source: Source, table: SqlTable, name: string, nullable: boolean): Scalar {
  const at = table.columns.findIndex((one) => one.name === name);
  if (at < 0) throw new Refusal(`"${name}" is not a column of ${table.data.name}.`);
  const { data } = table.columns[at];
  const { read, name: stored = data.header, ...storage } = table.storage[at];
  const value = column(source, stored);
  return scalar(read === undefined ? value : fill(read, value), data.kind, {
    ...storage,
    nullable: nullable || storage.nullable,
    monthly: data.kind === "date" && data.monthly,
    subject: data.header,
  });
}

function tableNamed(name: string, { schema }: Target): SqlTable {
  return schema.tables.find((table) => table.name === name) as SqlTable;
}

/** The test that a key picks a row. As in memory, 5 picks "5". */
function keyTest(from: Row, reference: DeclaredReference, to: Row, { dialect }: Target): Expr {
  const keys = aligned([from.column(reference.column), to.column(reference.targetColumn)], dialect);
  const [own, theirs] = [reference.column, reference.targetColumn].map(
    (name, i) => [from, to][i].table.columns.find((one) => one.name === name)?.data,
  );
  const isLoose = from.table.whole && to.table.whole && own && theirs && matchesLoosely(own, theirs);
  const [left, right] = keys.map(({ expr, type }, i) => {
    const other = keys[1 - i].type;
    if (isLoose) return fill(dialect.unicodeLower, fill("trim({0})", expr));
    if (type === "text" && other === "number") return fill(dialect.asNumber, expr);
    return type !== "number" && type !== "text" && other === "text" ? fill(dialect.asText, expr) : expr;
  });
  return equal(left, right);
}

function rowOf(source: () => Source, table: SqlTable, nullable: boolean, target: Target): Row {
  const place = lazy(() => integer(numbered(source(), table), nullable));
  const row: Row = {
    kind: "row",
    table,
    nullable,
    identity: lazy(() =>
      table.position.length === 0 ? [place()] : table.position.map((name) => integer(column(source(), name), nullable)),
    ),
    column: memoize((name) => columnOf(source(), table, name, nullable)),
    reference: memoize((name) => referencedRow(row, source, name, target)),
    place() {
      if (table.order === "arbitrary") throw new Refusal(`The rows of ${table.data.name} are in no order.`);
      return table.order === "sorts" ? place() : integer(phrase(RANK.sum, "{0} + 1", row.identity()[0].expr), nullable);
    },
  };
  return row;
}

function referencedRow(from: Row, owner: () => Source, name: string, target: Target): Row {
  const reference = from.table.references.find((one) => one.name === name);
  if (reference === undefined) throw new Refusal(`"${name}" is not a key of ${from.table.data.name}.`);
  const table = tableNamed(reference.target, target);
  const nullable = from.nullable || !reference.total;
  const source = lazy(() => {
    const joined = new Source(table.data.name, { kind: "table", path: table.path }, owner());
    const storage = table.storage.map((one) => (one.joinsAsStored ? { ...one, read: undefined } : one));
    const found = rowOf(() => joined, { ...table, storage }, nullable, target);
    const on = keyTest(from, reference, found, target);
    joined.root.joins.push({ source: joined, on });
    return joined;
  });
  return {
    ...rowOf(source, table, nullable, target),
    picks: (other) => (other.picks === undefined ? keyTest(from, reference, other, target) : undefined),
  };
}

/** Every row of a table. */
export function scan(table: SqlTable, target: Target): Relation {
  const source = new Source(table.data.name, { kind: "table", path: table.path });
  const order = table.position.map((name) => ({ expr: column(source, name) }));
  return { from: [source], where: [], member: rowOf(() => source, table, false, target), order, tallies: [] };
}
