import { type OperatorName, operatorOf, type TypedTerm } from "@denotate/logic";
import { missingNote } from "@denotate/worlds/internal";
import type { Dialect } from "../dialects/dialect.js";
import { allOf, conjunctsOf, type Expr, fill, isNull, phrase, RANK } from "../query/expr.js";
import { sourcesOf } from "../query/select.js";
import { distinctOf } from "./collections.js";
import type { Compiler, Scope } from "./compiler.js";
import { noteOver, oneIfMissing } from "./notes.js";
import { isCorrelated, orderClause, type Relation, selectOf } from "./relation.js";
import { exactQuotient, settled } from "./scalars.js";
import { exprsOf, hostedSummary, type Summary, summaryOf } from "./summary.js";
import {
  absenceOf,
  type Bag,
  carry,
  expectKind,
  type Group,
  integer,
  ordered,
  Refusal,
  type Scalar,
  scalar,
  type Value,
} from "./values.js";

/** The start of the message with which a statement stops when `the` does not find exactly one. */
export const NOT_ONE = "denotate_not_one";

/** Fills an aggregate's template, with the summary's filters. */
function aggregated(template: string, { filters = [] }: Summary, ...operands: readonly Expr[]): Expr {
  const filter = filters.length === 0 ? "" : ` filter (where {${operands.length}})`;
  return fill(template.replaceAll("{filter}", filter), ...operands, allOf(filters));
}

function countOf(summary: Summary, counted?: Expr, distinct = false): Scalar {
  const template = counted === undefined ? "count(*){filter}" : `count(${distinct ? "distinct " : ""}{0}){filter}`;
  return integer(aggregated(template, summary, ...(counted === undefined ? [] : [counted])));
}

function statistic(name: OperatorName, summary: Summary, value: Scalar, dialect: Dialect): Scalar {
  const { aggregates } = dialect;
  const { places, subject } = value;
  const isFloat = value.number === "float";
  const of = (template: string, operand = value.expr): Expr => aggregated(template, summary, operand);
  const float = (expr: Expr, known?: number): Scalar =>
    scalar(expr, "number", { nullable: true, number: "float", places: known, subject });
  const sum = of(isFloat ? aggregates.floatSum : aggregates.sum);
  switch (name) {
    case "sum":
      return {
        ...value,
        expr: settled(sum, value, dialect),
        nullable: true,
        number: value.number === "narrow" ? "integer" : value.number,
      };
    case "mean": {
      const mean = of(isFloat ? aggregates.floatMean : aggregates.mean);
      return float(exactQuotient(mean, sum, countOf(summary, value.expr).expr, places, dialect));
    }
    case "median": {
      const finer = places === undefined ? undefined : places + 1;
      return float(settled(of(aggregates.median), { number: "float", places: places && finer }, dialect), finer);
    }
    case "stdev":
      return float(of(aggregates.stdev));
    default:
      return { ...value, nullable: true, expr: of(`${name}({0}){filter}`, ordered(value, dialect)) };
  }
}

interface InGroup {
  readonly group: Group;
  readonly member: Value;
  readonly filters: readonly Expr[];
}

/** A collection that is some of a group's members, or values of them, as the group's own select has it. */
function inGroup(typed: TypedTerm, scope: Scope, compiler: Compiler): InGroup | undefined {
  const name = operatorOf(typed.term);
  const [, source, each] = typed.children;
  if (name === "membersOf" || typed.term.kind === "bound") {
    const { group } = compiler.value(typed, scope) as Partial<Bag>;
    return group && { group, member: group.member, filters: [] };
  }
  const found = name === "filter" || name === "map" ? inGroup(source, scope, compiler) : undefined;
  if (found === undefined) return undefined;
  if (name === "map") return { ...found, member: compiler.value(each, scope, [found.member]) };
  return { ...found, filters: [...found.filters, ...conjunctsOf(compiler.test(each, scope, [found.member]).expr)] };
}

function groupSummary({ group, member, filters }: InGroup): Summary | undefined {
  const { from, order, expose } = group;
  const isOwn = [...sourcesOf(...exprsOf(member), ...filters)].every((source) => from.includes(source));
  return isOwn ? { relation: { from, where: [], member, order, tallies: [] }, filters, expose } : undefined;
}

/** Where to aggregate a collection, with `each` applied to its members: in its group, in the host, or on its own. */
function summarize(source: TypedTerm, each: TypedTerm | undefined, scope: Scope, compiler: Compiler): Summary {
  const inner: Scope = { ...scope, host: undefined };
  const mapped = (member: Value): Value => (each === undefined ? member : compiler.value(each, inner, [member]));
  const grouped = inGroup(source, inner, compiler);
  const summary = grouped && groupSummary({ ...grouped, member: mapped(grouped.member) });
  if (summary !== undefined) return summary;

  const members = (relation: Relation): Relation =>
    compiler.within(relation, (within) => ({ ...within, member: mapped(within.member) }));
  if (scope.host === undefined) return summaryOf(members(compiler.relation(source, inner)));
  const hosted = scope.host.get(source.term) ?? hostedSummary(compiler.relation(source, inner));
  scope.host.set(source.term, hosted);
  const relation = members(hosted.relation);
  for (const tally of relation.tallies) {
    const total = integer(fill(tally.total ? "max({0})" : "sum({0})", tally.expr));
    compiler.pending.push({ ...tally, expr: hosted.expose(total).expr, total: true });
  }
  return { ...hosted, relation };
}

function noteSkipped(
  name: OperatorName,
  summary: Summary,
  absence: Scalar | undefined,
  scope: Scope,
  compiler: Compiler,
): void {
  if (absence?.nullable !== true || !compiler.takesNotes) return;
  const write = (count: number): string => missingNote.skipped(name, absence.subject, count);
  const { relation, filters } = summary;
  const isClosed = filters === undefined && !isCorrelated(relation, absence.expr);
  const skipped = (): Expr => {
    const { countIf } = compiler.dialect;
    if (countIf !== undefined) return summary.expose(integer(aggregated(countIf, summary, isNull(absence.expr)))).expr;
    const [all, present] = [countOf(summary), countOf(summary, absence.expr)];
    return summary.expose(integer(phrase(RANK.sum, "{0} - {1}", all.expr, present.expr))).expr;
  };
  if (scope.host === undefined) {
    const count = skipped();
    if (sourcesOf(count).size > 0) return void compiler.pending.push({ write, expr: count });
  }
  if (!isClosed) return;
  const note = noteOver(relation, oneIfMissing(absence.expr), write);
  compiler.notes.push(note);
  if (scope.host !== undefined) compiler.pending.push({ note, expr: skipped(), total: true });
}

export function aggregate(name: OperatorName, args: readonly TypedTerm[], scope: Scope, compiler: Compiler): Scalar {
  const [source, each] = args;
  if (name !== "count") {
    const summary = summarize(source, each, scope, compiler);
    const value = expectKind(summary.relation.member, "scalar");
    noteSkipped(name, summary, value, scope, compiler);
    return summary.expose(statistic(name, summary, value, compiler.dialect));
  }
  const { type } = source;
  const isScalar =
    type.kind === "collection" && ["number", "text", "date", "time", "truth", "entity"].includes(type.element.kind);
  if (operatorOf(source.term) === "distinct" && isScalar) {
    const summary = summarize(source.children[1], undefined, scope, compiler);
    const { member } = summary.relation;
    const [key, ...more] = member.kind === "row" ? member.identity() : [expectKind(member, "scalar")];
    if (more.length === 0) return summary.expose(countOf(summary, key.expr, true));
  }
  const summary = summarize(source, undefined, scope, compiler);
  const absence = absenceOf(summary.relation.member);
  noteSkipped(name, summary, absence, scope, compiler);
  return summary.expose(countOf(summary, absence?.expr));
}

/** `the`. A closed one is checked before the statement runs, and any other stops the statement where it fails. */
export function theOnly(source: TypedTerm, scope: Scope, compiler: Compiler): Value {
  const { dialect } = compiler;
  const members = compiler.relation(source, { ...scope, host: undefined });
  const different = distinctOf(members, dialect);
  const isClosed = !isCorrelated(different, ...exprsOf(different.member));
  const summary = summaryOf(different);
  if (isClosed) {
    const { member } = members;
    const counts = [different, members].map((one) => ({ ...selectOf(one, fill("count(*)")), groupBy: [] }));
    compiler.checks.push({
      counts,
      noun: member.kind === "row" ? "rows" : "values",
      subject: (member as Scalar).subject,
    });
  }
  const count = isClosed ? undefined : summary.expose(countOf(summary)).expr;
  return carry([summary.relation.member], ([one]) => {
    const any = aggregated(one.type === "truth" ? dialect.aggregates.anyTruth : "max({0})", summary, one.expr);
    const { expr } = summary.expose({ ...one, nullable: true, expr: any });
    if (count === undefined) return { ...one, expr };
    const stops = fill(dialect.fail, fill(`('${NOT_ONE} ' || {0})`, fill(dialect.asText, count)));
    return { ...one, expr: fill("case when {0} = 1 then {1} when {2} then null end", count, expr, stops) };
  });
}

/** A collection inside a row of the answer, as one cell of text. */
export function listing({ members, key }: Bag, dialect: Dialect): Scalar {
  const summary = summaryOf(members(key));
  const { member, order } = summary.relation;
  const isPlain =
    member.kind === "scalar" && (member.type === "text" || member.number === "integer" || member.number === "narrow");
  if (!isPlain) throw new Refusal("SQL can list only texts and whole numbers in one cell.");
  const item = fill("coalesce({0}, '')", member.type === "text" ? member.expr : fill(dialect.asText, member.expr));
  const list = aggregated(dialect.aggregates.listing, summary, item, fill(" {0}", orderClause(order)));
  return scalar(fill("coalesce({0}, '')", summary.expose(scalar(list, "text", { nullable: true })).expr), "text");
}
