// The compiler wraps each step in a select of its own, and computes whatever a later step might need.
// This takes out what was not needed, and merges the selects that a person would write as one.
import { column, type Expr, mapExpr, partsOf, sameExpr, subquery } from "./expr.js";
import { clausesOf, type Join, outerSources, type Select, Source } from "./select.js";

type Substitution = ReadonlyMap<Source, (name: string) => Expr>;

function mapClauses(select: Select, change: (expr: Expr) => Expr): Select {
  return {
    ...select,
    outputs: select.outputs.map(({ name, expr }) => ({ name, expr: change(expr) })),
    where: select.where.map(change),
    groupBy: select.groupBy?.map(change),
    having: select.having?.map(change),
    order: select.order?.map((key) => ({ ...key, expr: change(key.expr) })),
  };
}

function withJoins(select: Select): Source[] {
  return select.from.flatMap((source) => [source, ...source.joins.map((join) => join.source)]);
}

/** Notes the columns that are read of each source. A column nobody reads does not keep its own inputs alive. */
function markUsed(expr: Expr, used: Map<Source, Set<string>>): void {
  for (const part of partsOf(expr)) {
    if (part.kind === "subquery") for (const clause of clausesOf(part.select)) markUsed(clause, used);
    if (part.kind === "subquery") for (const source of part.select.from) markSource(source, used);
    if (part.kind !== "column") continue;
    const names = markSource(part.source, used);
    if (names.has(part.name)) continue;
    names.add(part.name);
    for (const { outputs } of part.source.selects)
      for (const output of outputs) if (output.name === part.name) markUsed(output.expr, used);
  }
}

function markSource(source: Source, used: Map<Source, Set<string>>): Set<string> {
  const known = used.get(source);
  if (known !== undefined) return known;
  const names = new Set<string>();
  used.set(source, names);
  const join = source.root.joins.find((one) => one.source === source);
  if (join !== undefined) markUsed(join.on, used);
  for (const select of source.selects) markUsed(subquery({ ...select, outputs: [] }), used);
  return names;
}

function has(exprs: readonly Expr[], test: (part: Expr) => boolean): boolean {
  return exprs.some((expr) => partsOf(expr).some(test));
}

const isWindow = (part: Expr): boolean => part.kind === "code" && part.tag === "window";

/** A select over one derived table as a single select, where that means the same. */
function merged(outer: Select, inUnion: boolean): Select {
  const [source] = outer.from;
  if (outer.from.length !== 1 || source.joins.length > 0 || source.selects.length !== 1) return outer;
  const [inner] = source.selects;
  const [own, given] = [clausesOf(outer), inner.outputs.map(({ expr }) => expr)];
  const readsInside = (part: Expr): boolean => part.kind === "subquery" && outerSources(part.select).has(source);
  if (has(own, readsInside) || has(given, isWindow) || outerSources(inner).size > 0) return outer;

  const outputNamed = (name: string): Expr => inner.outputs.find((output) => output.name === name)?.expr as Expr;
  const moved = mapClauses(outer, (expr) =>
    mapExpr(expr, (leaf) => (leaf.kind === "column" && leaf.source === source ? outputNamed(leaf.name) : leaf)),
  );
  const onlyShows = outer.groupBy === undefined && !has(own, isWindow);
  if (inner.limit !== undefined || inner.offset !== undefined) {
    const inOrder = moved.order?.every(({ expr, down }, i) => {
      const key = inner.order?.[i];
      return key !== undefined && key.down === down && sameExpr(key.expr, expr);
    });
    const isBare = outer.where.length === 0 && outer.limit === undefined && outer.offset === undefined;
    // In a union, a limit would apply to all its selects.
    return onlyShows && isBare && !inUnion && inOrder !== false ? { ...inner, outputs: moved.outputs } : outer;
  }
  if (inner.groupBy !== undefined) {
    // Aggregates of all the rows are one row only as long as one of them is selected.
    const losesAggregate =
      inner.groupBy.length === 0 &&
      (Boolean(inner.having?.length) || !has(own, (part) => part.kind === "column" && part.source === source));
    if (!onlyShows || losesAggregate || outerSources(outer).size > 0) return outer;
    const having = [...(inner.having ?? []), ...moved.where];
    return { ...moved, from: inner.from, where: inner.where, groupBy: inner.groupBy, having };
  }
  // Databases cannot tell that a key in `select` and in `group by` is the same, if it holds one of these.
  const isOpaque = (part: Expr): boolean => part.kind === "subquery" || part.kind === "parameter";
  if (has(moved.groupBy ?? [], isOpaque) || has(given, (part) => part.kind === "subquery")) return outer;
  return { ...moved, from: inner.from, where: [...inner.where, ...moved.where] };
}

class Copier {
  constructor(private readonly used: ReadonlyMap<Source, ReadonlySet<string>>) {}

  select(select: Select, outside: Substitution, inUnion = false): Select {
    const inside = new Map(outside);
    const copies = new Map<Source, Source>();
    for (const source of withJoins(select).filter((one) => this.used.has(one))) {
      const copy = this.source(source, outside, source.root === source ? undefined : copies.get(source.root));
      copies.set(source, copy);
      inside.set(source, (name) => column(copy, name));
    }
    const change = (expr: Expr): Expr =>
      mapExpr(expr, (leaf) =>
        leaf.kind === "subquery"
          ? subquery(this.select(leaf.select, inside))
          : (inside.get(leaf.source)?.(leaf.name) ?? leaf),
      );
    const from = select.from.map((source) => {
      const copy = copies.get(source) as Source;
      const kept = source.joins.filter((join) => copies.has(join.source));
      copy.joins.push(
        ...kept.map((join): Join => ({ source: copies.get(join.source) as Source, on: change(join.on) })),
      );
      return copy;
    });
    return merged({ ...mapClauses(select, change), from }, inUnion);
  }

  private source(source: Source, outside: Substitution, joinedTo: Source | undefined): Source {
    if (source.body.kind !== "selects") return new Source(source.label, source.body, joinedTo);
    const selects = source.selects.map((select) => {
      const outputs = select.outputs.filter(({ name }) => this.used.get(source)?.has(name));
      return this.select({ ...select, outputs }, outside, source.selects.length > 1);
    });
    return new Source(source.label, { kind: "selects", selects }, joinedTo);
  }
}

/** A copy of a select, with the same rows, that leaves the original free to grow. */
export function simplify(select: Select): Select {
  const used = new Map<Source, Set<string>>();
  markUsed(subquery(select), used);
  return new Copier(used).select(select, new Map());
}
