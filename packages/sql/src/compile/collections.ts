import { type OperatorName, operatorOf, type TypedTerm } from "@denotate/logic";
import { missingNote, tieNote } from "@denotate/worlds/internal";
import type { Dialect } from "../dialects/dialect.js";
import { conjunctsOf, type Expr, equal, fill, isNotNull, phrase, RANK, subquery } from "../query/expr.js";
import { derive, outerSources, type Select, type Source } from "../query/select.js";
import type { Compiler, Scope } from "./compiler.js";
import { among, negation } from "./conditions.js";
import { itemsIn } from "./inside-cells.js";
import { type Note, noteOver, oneIfMissing } from "./notes.js";
import {
  concatenated,
  grouped,
  isCorrelated,
  over,
  type Relation,
  reads,
  selectOf,
  single,
  through,
  usefulKeys,
  valueFrom,
  withComputed,
  withPlaces,
} from "./relation.js";
import { exprsOf } from "./summary.js";
import {
  type Bag,
  type Condition,
  equality,
  expectKind,
  ordered,
  presenceOf,
  Refusal,
  type Tuple,
  type Value,
} from "./values.js";

/** A `take` of sorted members, which may cut through a tie. */
export interface Cut {
  readonly source: Source;
  readonly key: Expr;
  readonly note: Note;
}

export function narrowed(relation: Relation, ...tests: readonly Expr[]): Relation {
  return { ...relation, where: [...relation.where, ...tests.flatMap(conjunctsOf)] };
}

/** The members that pass, with a note of those that pass only because a value is missing. */
export function filtered(relation: Relation, test: (member: Value) => Condition, compiler: Compiler): Relation {
  return compiler.within(relation, (members) => {
    const { expr, admits = [] } = test(members.member);
    for (const value of compiler.takesNotes ? admits : []) {
      const write = (count: number): string => missingNote.admitted(value.subject, "row", count);
      if (value.nullable && reads(members, value.expr))
        compiler.pending.push({ write, expr: oneIfMissing(value.expr) });
    }
    return narrowed(members, expr);
  });
}

export function distinctOf(relation: Relation, dialect: Dialect): Relation {
  const { member } = relation;
  const present = member.kind === "scalar" || member.kind === "row" ? { ...member, nullable: false } : member;
  return grouped(narrowed(relation, ...presenceOf(member)), present, dialect).relation;
}

function groups(source: TypedTerm, each: TypedTerm, scope: Scope, compiler: Compiler): Relation {
  const { dialect } = compiler;
  const keyed = (): { relation: Relation; key: Value } => {
    const relation = compiler.relation(source, scope);
    return { relation, key: compiler.value(each, scope, [relation.member]) };
  };
  const first = keyed();
  const { relation, inner, source: select } = grouped(first.relation, first.key, dialect);
  const bag: Bag = {
    kind: "bag",
    key: relation.member,
    members(key) {
      const again = compiler.quietly(keyed);
      return narrowed({ ...again.relation, tallies: [] }, equality(again.key, key as Value, dialect, true));
    },
    group: { ...inner, expose: (one) => ({ ...one, expr: select.expose([one.expr]) }) },
  };
  return { ...relation, member: { kind: "tuple", items: [relation.member, bag] } };
}

/** Of plain rows, those that equal a subquery's extreme, which an index can find. Of anything else, by a window. */
function winners(name: OperatorName, source: TypedTerm, each: TypedTerm, scope: Scope, compiler: Compiler): Relation {
  const extreme = name === "argmin" ? "min({0})" : "max({0})";
  const valued = (): Relation =>
    compiler.within(compiler.relation(source, scope), (relation) => {
      const items = [relation.member, compiler.value(each, scope, [relation.member])];
      return { ...relation, member: { kind: "tuple", items } };
    });
  const valueIn = ({ member }: Relation): Expr =>
    ordered(expectKind((member as Tuple).items[1], "scalar"), compiler.dialect);
  const won = (relation: Relation, best: Expr): Relation => {
    const member = (relation.member as Tuple).items[0];
    return { ...narrowed(relation, equal(valueIn(relation), best)), member, sortKey: valueIn(relation) };
  };

  const all = valued();
  const value = expectKind((all.member as Tuple).items[1], "scalar");
  const isClosed = !isCorrelated(all, value.expr);
  const isPlain = all.tallies.length === 0 && all.from.every(({ body }) => body.kind !== "selects");
  const isCheap = !operatorsIn(source, each).some((used) => used === "argmin" || used === "argmax");
  if (isClosed && value.nullable && all.from.every(({ label }) => label !== "grouped") && compiler.takesNotes) {
    const write = (count: number): string => missingNote.skipped(name, value.subject, count);
    compiler.notes.push(noteOver(all, oneIfMissing(value.expr), write));
  }
  if (isClosed && isPlain && isCheap) {
    const again = compiler.quietly(valued);
    return won(all, valueFrom(again, fill(extreme, valueIn(again))));
  }
  const { relation, computed } = withComputed(all, "best", (links) => over(fill(extreme, valueIn(all)), links));
  return won(relation, computed);
}

function operatorsIn(...terms: readonly TypedTerm[]): (OperatorName | undefined)[] {
  return terms.flatMap(({ term, children }) => [operatorOf(term), ...operatorsIn(...children)]);
}

/** Counts the members past the first `limit` that tie with the last of those. */
function tieCount(relation: Relation, limit: number): Select {
  const { relation: placed, computed: place } = withPlaces(relation);
  const tied = fill("min({0})", place);
  const links = [{ inner: placed.sortKey as Expr, outer: place, tag: "equal" } as const];
  const member = { kind: "scalar", expr: place, type: "number", nullable: false } as const;
  const present = narrowed({ ...placed, member }, isNotNull(placed.sortKey as Expr));
  const { relation: ranked, computed: first } = withComputed(present, "first", () => over(tied, links));
  const tests = [
    phrase(RANK.test, `{0} <= ${limit}`, first),
    phrase(RANK.test, `{0} > ${limit}`, exprsOf(ranked.member)[0]),
  ];
  return { ...selectOf(narrowed(ranked, ...tests), fill("count(*)")), groupBy: [] };
}

function wholeNumber({ term }: TypedTerm): number | undefined {
  return term.kind === "literal"
    ? Math.min(Math.max(Math.floor(Number(term.value)), 0), Number.MAX_SAFE_INTEGER)
    : undefined;
}

function cut(name: "take" | "drop", source: TypedTerm, count: TypedTerm, scope: Scope, compiler: Compiler): Relation {
  const n = wholeNumber(count);
  const skips =
    name === "take" && n !== undefined && operatorOf(source.term) === "drop"
      ? wholeNumber(source.children[2])
      : undefined;
  const relation = compiler.relation(skips === undefined ? source : source.children[1], scope);
  const ownExprs = [...exprsOf(relation.member), ...relation.order.map(({ expr }) => expr)];
  if (n !== undefined && !isCorrelated(relation, ...ownExprs)) {
    const { from, where, order, sortKey } = relation;
    const [limit, offset] = name === "take" ? [n, skips] : [undefined, n];
    const limited = derive("first", { from, where, order, limit, offset: offset || undefined });
    const kept = through(limited, relation, true);
    if (limit && sortKey !== undefined && compiler.takesNotes) {
      const note = { write: tieNote, count: tieCount({ ...relation, tallies: [] }, limit + (offset ?? 0)) };
      compiler.notes.push(note);
      compiler.cuts.push({ source: limited, key: kept.sortKey as Expr, note });
    }
    return { ...kept, tidy: kept.order };
  }
  const { relation: placed, computed: place } = withPlaces(relation);
  if (skips !== undefined)
    return narrowed(placed, phrase(RANK.test, `{0} between ${skips + 1} and ${skips + (n as number)}`, place));
  const limit = expectKind(compiler.value(count, scope), "scalar");
  const early = { expr: phrase(RANK.test, "{0} <= {1}", place, limit.expr), nullable: limit.nullable };
  return narrowed(placed, name === "take" ? early.expr : negation(early).expr);
}

/** A join of each member with its own collection, which must be linked to it only by tests. */
function flattened(outer: Relation, inner: Relation): Relation {
  const dependsInside = inner.from.some((source) =>
    [...outerSources({ from: [source], where: [], outputs: [] })].some((read) => outer.from.includes(read)),
  );
  if (dependsInside)
    throw new Refusal("SQL cannot join each row to a collection that is computed from it in this way.");
  return {
    from: [...outer.from, ...inner.from],
    where: [...outer.where, ...inner.where],
    member: inner.member,
    order: [...outer.order, ...inner.order],
    tidy: [...(outer.tidy ?? outer.order), ...(inner.sorted ? inner.order : [])],
    tallies: [],
  };
}

/** The collection that a built-in gives. */
export function collection(name: OperatorName, args: readonly TypedTerm[], scope: Scope, compiler: Compiler): Relation {
  const [source, second] = args;
  const { dialect } = compiler;
  const members = (typed = source): Relation => compiler.relation(typed, scope);
  switch (name) {
    case "filter":
      return filtered(members(), (member) => compiler.test(second, scope, [member]), compiler);
    case "map":
      return compiler.within(members(), (all) => ({ ...all, member: compiler.value(second, scope, [all.member]) }));
    case "flatMap": {
      const outer = members();
      return flattened(outer, compiler.relation(second, scope, [outer.member]));
    }
    case "sort":
    case "sortDown":
      return compiler.within(members(), (all) => {
        const value = expectKind(compiler.value(second, scope, [all.member]), "scalar");
        const key = { expr: ordered(value, dialect), down: name === "sortDown", nullable: value.nullable };
        return { ...all, order: usefulKeys(all, [key, ...all.order]), sorted: true, sortKey: key.expr };
      });
    case "argmin":
    case "argmax":
      return winners(name, source, second, scope, compiler);
    case "take":
    case "drop":
      return cut(name, source, second, scope, compiler);
    case "group":
      return groups(source, second, scope, compiler);
    case "distinct":
      return distinctOf(members(), dialect);
    case "union":
      return distinctOf(concatenated([members(), members(second)], dialect), dialect);
    case "intersect":
    case "except": {
      const all = members();
      const shared = among(all.member, members(second), dialect);
      return distinctOf(narrowed(all, (name === "intersect" ? shared : negation(shared)).expr), dialect);
    }
    case "list": {
      const items = args.map((arg) => single(compiler.value(arg, scope)));
      return items.length === 1 ? items[0] : concatenated(items, dialect);
    }
    case "itemsOf":
      return itemsIn(expectKind(compiler.value(source, scope), "scalar"));
    default:
      throw new Refusal(`SQL cannot take "${name}" as a collection.`);
  }
}

export function existence(relation: Relation): Expr {
  return fill("exists {0}", subquery(selectOf(relation)));
}
