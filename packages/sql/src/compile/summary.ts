import { allOf, type Expr, fill, partsOf } from "../query/expr.js";
import { derive, type Source, sourcesOf } from "../query/select.js";
import { isCorrelated, linkTests, type Relation, reads, unlinked, valueFrom, withComputed } from "./relation.js";
import { carry, type Scalar, type Value } from "./values.js";

/** A place to compute aggregates of a relation's members. */
export interface Summary {
  /** The members as the aggregates must read them. */
  readonly relation: Relation;
  /** Conditions that each aggregate must apply for itself. */
  readonly filters?: readonly Expr[];
  /** Brings an aggregate out as a value. */
  expose(aggregate: Scalar): Scalar;
}

/** The expressions of a value that exist already. A row's parts all come from where its identity does. */
export function exprsOf(value: Value): Expr[] {
  if (value.kind === "tuple") return value.items.flatMap(exprsOf);
  if (value.kind === "bag") return value.key === undefined ? [] : exprsOf(value.key);
  return value.kind === "scalar"
    ? [value.expr]
    : value.table.columns.slice(0, 1).map(({ name }) => value.column(name).expr);
}

/** Aggregates in a select of one row, which the whole statement selects from. */
export function hostedSummary(relation: Relation): Summary & { readonly source: Source } {
  const source = derive("totals", { from: relation.from, where: relation.where, groupBy: [] });
  return { relation, source, expose: (one) => ({ ...one, expr: source.expose([one.expr]) }) };
}

/** Aggregates for all the outer rows at once: grouped by the links, and joined back. */
function joinedSummary(relation: Relation): Summary | undefined {
  const { own, links } = unlinked(relation);
  const [owner, ...others] = sourcesOf(...links.map(({ outer }) => outer));
  if (owner === undefined || others.length > 0 || isCorrelated(own, ...exprsOf(own.member))) return undefined;
  const groupBy = links.map(({ inner }) => inner);
  if (groupBy.some((key) => partsOf(key).some(({ kind }) => kind === "parameter" || kind === "subquery")))
    return joinedSummary(withComputed(relation, "one", () => fill("1")).relation);
  const source = derive("totals", { from: own.from, where: own.where, groupBy }, owner);
  owner.joins.push({ source, on: allOf(linkTests(links, source)) });
  const expose = (one: Scalar): Scalar => {
    const expr = source.expose([one.expr]);
    // Only a count is never missing, and it is 0 where the join finds no group.
    return { ...one, expr: one.nullable ? expr : fill("coalesce({0}, 0)", expr) };
  };
  return { relation: own, expose };
}

/** SQL gives an aggregate that reads only outer rows to the outer select, so such a value gets a column inside. */
function anchored(relation: Relation): Relation {
  if (exprsOf(relation.member).every((expr) => reads(relation, expr) || sourcesOf(expr).size === 0)) return relation;
  const source = derive("members", { from: relation.from, where: relation.where });
  const member = carry([relation.member], ([one]) => ({ ...one, expr: source.expose([one.expr]) }));
  const order = relation.order.map((key) => ({ ...key, expr: source.expose([key.expr]) }));
  return { from: [source], where: [], member, order, tallies: [] };
}

export function summaryOf(members: Relation): Summary {
  const joined = joinedSummary(members);
  if (joined !== undefined) return joined;
  const relation = anchored(members);
  return { relation, expose: (one) => ({ ...one, expr: valueFrom(relation, one.expr) }) };
}
