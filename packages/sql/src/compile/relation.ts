import type { Dialect } from "../dialects/dialect.js";
import {
  type Code,
  type Expr,
  equal,
  fill,
  joined,
  operandsOf,
  partsOf,
  phrase,
  RANK,
  sameExpr,
  subquery,
} from "../query/expr.js";
import { orderWords } from "../query/render.js";
import { derive, type OrderKey, outerSources, type Select, Source, sourcesOf } from "../query/select.js";
import type { Note } from "./notes.js";
import { aligned, carry, keysOf, ordered, type Scalar, type Value } from "./values.js";

/** A count towards a note, for each member; or with `total` the whole count, repeated on each. */
export interface Tally {
  readonly note: Note;
  readonly expr: Expr;
  readonly total?: boolean;
}

/** A collection: one member for each row of some joined sources that passes some tests. */
export interface Relation {
  readonly from: readonly Source[];
  readonly where: readonly Expr[];
  readonly member: Value;
  /** The members' order, as far as the database knows it. */
  readonly order: readonly OrderKey[];
  /** The order comes from a sort, and so is part of the answer. */
  readonly sorted?: boolean;
  /** What the members were last sorted by. */
  readonly sortKey?: Expr;
  /** A cheap order to show the members in when their own does not matter. */
  readonly tidy?: readonly OrderKey[];
  readonly tallies: readonly Tally[];
}

/** A test that a relation's own value equals one from an enclosing select. */
export interface Link {
  readonly inner: Expr;
  readonly outer: Expr;
  readonly tag: "equal" | "same";
}

export function single(member: Value): Relation {
  return { from: [], where: [], member, order: [], tallies: [] };
}

export function selectOf({ from, where }: Relation, ...exprs: readonly Expr[]): Select {
  return { from, where, outputs: exprs.map((expr) => ({ name: "", expr })) };
}

/** Whether the relation, or the expressions in it, depend on a row of an enclosing select. */
export function isCorrelated(relation: Relation, ...exprs: readonly Expr[]): boolean {
  return outerSources(selectOf(relation, ...exprs)).size > 0;
}

export function reads({ from }: Pick<Relation, "from">, expr: Expr): boolean {
  return [...sourcesOf(expr)].some((source) => from.includes(source));
}

/** Takes out the links. A step can then be done once for all outer rows, by partitioning on the links' inner sides. */
export function unlinked(relation: Relation): { own: Relation; links: Link[] } {
  const links: Link[] = [];
  const where = relation.where.filter((test) => {
    if (test.kind !== "code" || (test.tag !== "equal" && test.tag !== "same")) return true;
    const sides = operandsOf(test);
    const [inner, outer] = reads(relation, sides[0]) ? sides : sides.toReversed();
    const isInner = reads(relation, inner) && [...sourcesOf(inner)].every((source) => relation.from.includes(source));
    if (!isInner || reads(relation, outer) || sourcesOf(outer).size === 0) return true;
    links.push({ inner, outer, tag: test.tag });
    return false;
  });
  return { own: { ...relation, where }, links };
}

export function linkTests(links: readonly Link[], source: Source): Expr[] {
  return links.map(({ inner, outer, tag }) => equal(source.expose([inner]), outer, tag));
}

export function orderClause(order: readonly OrderKey[]): Expr {
  const keys = order.map((key) => fill(`{0}${orderWords(key)}`, key.expr));
  return order.length === 0 ? fill("") : fill("order by {0}", joined(", ", keys));
}

export function over(call: Expr, links: readonly Link[] = [], order: readonly OrderKey[] = []): Code {
  const keys = joined(
    ", ",
    links.map(({ inner }) => inner),
  );
  const partition = links.length === 0 ? [] : [fill("partition by {0}", keys)];
  const clauses = joined(" ", [...partition, ...(order.length === 0 ? [] : [orderClause(order)])]);
  return { ...fill("{0} over ({1})", call, clauses), tag: "window" };
}

/** The keys of an order that can make a difference. SQL would take a bare number there for a column's. */
export function usefulKeys(relation: Pick<Relation, "from">, order: readonly OrderKey[]): OrderKey[] {
  return order.filter(
    ({ expr }, i) => reads(relation, expr) && order.findIndex((other) => sameExpr(other.expr, expr)) === i,
  );
}

/** The relation as seen from outside a select of it. With `cuts`, that select leaves some members out. */
export function through(source: Source, relation: Relation, cuts = false): Relation {
  const out = (expr: Expr): Expr => (reads(relation, expr) ? source.expose([expr]) : expr);
  const keysOut = (keys: readonly OrderKey[]): OrderKey[] => keys.map((key) => ({ ...key, expr: out(key.expr) }));
  const tallies = relation.tallies.map(({ note, expr, total }): Tally => {
    const sums = cuts && !total;
    return { note, expr: source.expose([sums ? over(fill("sum({0})", expr)) : expr], "tally"), total: total || sums };
  });
  return {
    from: [source],
    where: [],
    member: carry([relation.member], ([one]) => ({ ...one, expr: out(one.expr) })),
    order: keysOut(relation.order),
    sorted: relation.sorted,
    sortKey: relation.sortKey && out(relation.sortKey),
    tidy: relation.tidy && keysOut(relation.tidy),
    tallies,
  };
}

/** The relation with one more value, such as a window's, computed in a select of its own. */
export function withComputed(
  relation: Relation,
  label: string,
  compute: (links: readonly Link[]) => Expr,
): { relation: Relation; computed: Expr } {
  const { own, links } = unlinked(relation);
  const source = derive("ranked", { from: own.from, where: own.where });
  const seen = through(source, own, true);
  return { relation: { ...seen, where: linkTests(links, source) }, computed: source.expose([compute(links)], label) };
}

export function withPlaces(relation: Relation): { relation: Relation; computed: Expr } {
  return withComputed(relation, "place", (links) => over(fill("row_number()"), links, relation.order));
}

const isOpaque = (expr: Expr): boolean => partsOf(expr).some(({ kind }) => kind === "parameter" || kind === "subquery");

/** A relation of groups. Its member is the key, and `inner` is what was grouped, as the select of `source` has it. */
export interface Grouping {
  readonly relation: Relation;
  readonly inner: Relation;
  readonly source: Source;
}

/** One row for each value of `key`, in order of first appearance. */
export function grouped(members: Relation, key: Value, dialect: Dialect): Grouping {
  let keyed: Relation = { ...members, member: { kind: "tuple", items: [key, members.member] } };
  let first = members.order[0]?.expr;
  const needsPlaces = members.order.length > 1 || members.order.some(({ down, nullable }) => down || nullable);
  const computed = [...keysOf(key).map(({ expr }) => expr), ...unlinked(members).links.map(({ inner }) => inner)];
  if (needsPlaces) ({ relation: keyed, computed: first } = withPlaces(keyed));
  else if (computed.some(isOpaque)) {
    keyed = withComputed(keyed, "one", () => fill("1")).relation;
    first = keyed.order[0]?.expr;
  }

  const { own, links } = unlinked(keyed);
  const [innerKey, member] = (own.member as Extract<Value, { kind: "tuple" }>).items;
  const groupBy = links.map(({ inner }) => inner);
  const varies = groupBy.length > 0 || keysOf(innerKey).some(({ expr }) => reads(own, expr));
  const having = varies ? [] : [phrase(RANK.test, "count(*) > 0")];
  const source = derive("grouped", { from: own.from, where: own.where, groupBy, having });
  // A column of a row that is grouped by has one value in the group, so grouping by it too changes nothing.
  const outerKey = carry([innerKey], ([one]) => {
    if (!reads(own, one.expr)) return one;
    if (!groupBy.some((other) => sameExpr(other, one.expr))) groupBy.push(one.expr);
    return { ...one, expr: source.expose([one.expr]) };
  });
  const outside = { from: [source] };
  const byKey = keysOf(outerKey).map((one) => ({ expr: ordered(one, dialect), nullable: one.nullable }));
  const tidy = usefulKeys(outside, byKey);
  const order = first === undefined ? tidy : [{ expr: source.expose([fill("min({0})", first)], "first") }];
  const tallies = own.tallies.map((tally) => ({
    ...tally,
    expr: source.expose([fill(tally.total ? "max({0})" : "sum({0})", tally.expr)], "tally"),
  }));
  const where = linkTests(links, source);
  const relation = { ...outside, where, member: outerKey, order, sorted: members.sorted, tidy, tallies };
  return { relation, inner: { ...own, member }, source };
}

/** What is known of a column that holds any of the scalars. */
function commonTo(scalars: readonly Scalar[]): Scalar {
  const [first] = scalars;
  const all = <Key extends keyof Scalar>(key: Key): Scalar[Key] | undefined =>
    scalars.every((one) => one[key] === first[key]) ? first[key] : undefined;
  const places = Math.max(...scalars.map((one) => one.places ?? Number.NaN));
  return {
    ...first,
    nullable: scalars.some(({ nullable }) => nullable),
    clock: scalars.some(({ clock }) => clock),
    number: (["float", "decimal", "integer", "narrow"] as const).find((kind) => scalars.some((s) => s.number === kind)),
    places: Number.isNaN(places) ? undefined : places,
    monthly: all("monthly"),
    subject: all("subject"),
    texts: all("texts"),
  };
}

/** The members of each relation, one after another. */
export function concatenated(relations: readonly Relation[], dialect: Dialect): Relation {
  const source = new Source("listed", { kind: "selects", selects: relations.map((one) => selectOf(one)) });
  const member = carry(
    relations.map((one) => one.member),
    (scalars) => ({ ...commonTo(scalars), expr: source.expose(aligned(scalars, dialect).map(({ expr }) => expr)) }),
  );
  const parts = {
    expr: source.expose(
      relations.map((_, i) => fill(String(i + 1))),
      "part",
    ),
  };
  const places = relations.map(({ order }) => (order.length > 0 ? over(fill("row_number()"), [], order) : fill("1")));
  const order = relations.some((one) => one.order.length > 0)
    ? [parts, { expr: source.expose(places, "place") }]
    : [parts];
  return { from: [source], where: [], member, order, tidy: [parts], tallies: [] };
}

/** A scalar subquery. */
export function valueFrom(relation: Relation, aggregate: Expr): Expr {
  return subquery({ ...selectOf(relation, aggregate), groupBy: [] });
}
