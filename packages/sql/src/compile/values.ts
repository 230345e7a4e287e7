import type { Failure } from "@denotate/core";
import { lazy, memoize } from "@denotate/logic/internal";
import type { Dialect } from "../dialects/dialect.js";
import { allOf, type Expr, equal, FALSE, fill, isNotNull, type ValueKind } from "../query/expr.js";
import type { OrderKey, Source } from "../query/select.js";
import type { SqlTable, Storage } from "../schema.js";
import type { Relation } from "./relation.js";

/** What a term is in SQL. Only a scalar is one expression. */
export type Value = Scalar | Row | Tuple | Bag;

export interface Scalar extends Omit<Storage, "read" | "name"> {
  readonly kind: "scalar";
  readonly expr: Expr;
  readonly type: ValueKind;
  /** Its dates are whole months. */
  readonly monthly?: boolean;
  /** The one column that it comes from, for notes. */
  readonly subject?: string;
}

/** A row of a table. Its parts are fetched when asked for, so that no join is made without need. */
export interface Row {
  readonly kind: "row";
  readonly table: SqlTable;
  readonly nullable: boolean;
  /** Equal for the same row, and missing for a missing one. */
  identity(): readonly Scalar[];
  column(name: string): Scalar;
  reference(name: string): Row;
  place(): Scalar;
  /** For a referenced row: a test that it is `other`, which needs no join. */
  picks?(other: Row): Expr | undefined;
}

export interface Tuple {
  readonly kind: "tuple";
  readonly items: readonly Value[];
}

/** A collection as a value, such as a group's members. */
export interface Bag {
  readonly kind: "bag";
  /** The members afresh, as those that go with the given key. */
  members(key: Value | undefined): Relation;
  readonly key?: Value;
  readonly group?: Group;
}

/** The select that forms a group, where aggregates of its members can be computed. */
export interface Group {
  readonly from: readonly Source[];
  readonly member: Value;
  readonly order: readonly OrderKey[];
  /** Brings an aggregate out to where the group is now. */
  expose(aggregate: Scalar): Scalar;
}

/** A test, for which missing counts as false. */
export interface Condition {
  readonly expr: Expr;
  readonly nullable: boolean;
  /** A better way to say its opposite than "not". */
  readonly opposite?: Expr;
  /** The values whose absence makes it false. */
  readonly compared?: readonly Scalar[];
  /** The values whose absence lets a row through, because a test of them is negated. */
  readonly admits?: readonly Scalar[];
}

/** Ends the compilation of a form with an outcome. */
export class Refusal extends Error {
  constructor(
    reason: string,
    readonly code: Failure["code"] = "unsupported",
  ) {
    super(reason);
  }
}

export function scalar(expr: Expr, type: ValueKind, facts: Partial<Scalar> = {}): Scalar {
  return { nullable: false, ...facts, kind: "scalar", expr, type };
}

export function integer(expr: Expr, nullable = false): Scalar {
  return scalar(expr, "number", { nullable, number: "integer", places: 0 });
}

export function expectKind<Kind extends Value["kind"]>(value: Value, kind: Kind): Extract<Value, { kind: Kind }> {
  if (value.kind !== kind) throw new Refusal(`SQL cannot use a ${value.kind} where a ${kind} is needed.`);
  return value as Extract<Value, { kind: Kind }>;
}

/** The scalars that tell a value from others of its type. */
export function keysOf(value: Value): readonly Scalar[] {
  if (value.kind === "bag") throw new Refusal("SQL cannot compare collections.");
  return value.kind === "scalar" ? [value] : value.kind === "row" ? value.identity() : value.items.flatMap(keysOf);
}

/** What makes a value missing, if it can be. */
export function absenceOf(value: Value): Scalar | undefined {
  if (value.kind === "tuple" || value.kind === "bag" || !value.nullable) return undefined;
  return value.kind === "scalar" ? value : value.identity()[0];
}

export function presenceOf(value: Value): Expr[] {
  const absence = absenceOf(value);
  return absence === undefined ? [] : [isNotNull(absence.expr)];
}

/** Rebuilds values of one type as one, with `move` applied to each set of their scalars. */
export function carry(values: readonly Value[], move: (scalars: readonly Scalar[]) => Scalar): Value {
  const [first] = values;
  if (first.kind === "scalar") return move(values.map((value) => expectKind(value, "scalar")));
  if (first.kind === "tuple") {
    const tuples = values.map((value) => expectKind(value, "tuple"));
    const item = (i: number): Value[] => tuples.map(({ items }) => items[i]);
    return { kind: "tuple", items: first.items.map((_, i) => carry(item(i), move)) };
  }
  if (first.kind === "row") {
    const rows = values.map((value) => expectKind(value, "row"));
    if (rows.some(({ table }) => table !== first.table)) throw new Refusal("SQL cannot mix rows of several tables.");
    const referenced = (name: string): Row[] => rows.map((row) => row.reference(name));
    return {
      kind: "row",
      table: first.table,
      nullable: rows.some(({ nullable }) => nullable),
      identity: lazy(() => first.identity().map((_, i) => move(rows.map((row) => row.identity()[i])))),
      column: memoize((name) => move(rows.map((row) => row.column(name)))),
      reference: memoize((name) => carry(referenced(name), move) as Row),
      place: lazy(() => move(rows.map((row) => row.place()))),
    };
  }
  if (values.length > 1) throw new Refusal("SQL cannot list or join collections of collections.");
  const { group, key } = first;
  return {
    ...first,
    key: key && carry([key], move),
    group: group && { ...group, expose: (aggregate) => move([group.expose(aggregate)]) },
  };
}

/** Scalars of one type, in forms that the database can compare. */
export function aligned(scalars: readonly Scalar[], { dayAsInstant }: Dialect): readonly Scalar[] {
  if (dayAsInstant === undefined || !scalars.some(({ clock }) => clock)) return scalars;
  return scalars.map((one) => {
    if (one.clock) return one;
    const { expr } = one;
    const instant = expr.kind === "parameter" ? { ...expr, value: `${expr.value} 00:00:00.000` } : undefined;
    return { ...one, clock: true, expr: instant ?? fill(dayAsInstant, expr) };
  });
}

/** A scalar as an operand of `<`, `min` or `order by`. */
export function ordered({ type, expr }: Scalar, dialect: Dialect): Expr {
  return type === "text" && dialect.ordered !== undefined ? fill(dialect.ordered, expr) : expr;
}

/** Equality. Missing values are equal only with `same`, or inside tuples. */
export function equality(left: Value, right: Value, dialect: Dialect, same = false): Expr {
  if (left.kind === "tuple") {
    const { items } = expectKind(right, "tuple");
    return allOf(left.items.map((item, i) => equality(item, items[i], dialect, true)));
  }
  if (left.kind === "row" && right.kind === "row") {
    const bothMayLack = same && left.nullable && right.nullable;
    if (left.table !== right.table && bothMayLack) throw new Refusal("SQL cannot mix rows of several tables.");
    if (left.table !== right.table) return FALSE;
    const direct = bothMayLack ? undefined : (left.picks?.(right) ?? right.picks?.(left));
    if (direct !== undefined) return direct;
  }
  const others = keysOf(right);
  return allOf(
    keysOf(left).map((key, i) => {
      const [a, b] = aligned([key, others[i]], dialect);
      return equal(a.expr, b.expr, same && a.nullable && b.nullable ? "same" : "equal");
    }),
  );
}
