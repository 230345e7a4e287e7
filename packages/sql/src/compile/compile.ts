import { DenotateError, normalize, type Term, TermMap, type TypedTerm, typeCheck } from "@denotate/logic";
import type { Database } from "@denotate/worlds";
import { type Title, titleOf, titleText } from "@denotate/worlds/internal";
import type { Dialect, DialectName } from "../dialects/dialect.js";
import { dialectNamed } from "../dialects/dialects.js";
import { type Expr, fill, sameExpr } from "../query/expr.js";
import { render } from "../query/render.js";
import { outerSources, type Select } from "../query/select.js";
import { simplify } from "../query/simplify.js";
import { type SqlSchema, schemaOf } from "../schema.js";
import { listing } from "./aggregates.js";
import { type Check, Compiler, type Scope } from "./compiler.js";
import type { Note } from "./notes.js";
import { type Relation, single, type Tally, usefulKeys } from "./relation.js";
import { Refusal, type Scalar, type Value } from "./values.js";

export interface ShownColumn {
  readonly title: string;
  readonly value: Scalar;
}

/** A form as SQL. After the answer's columns, `select` has one for each tally, and then one for the probe. */
export interface Plan {
  readonly select: Select;
  readonly columns: readonly ShownColumn[];
  readonly sorted: boolean;
  readonly checks: readonly Check[];
  readonly notes: readonly Note[];
  readonly tallies: readonly Tally[];
  /** The select fetches one row past its limit, with the sort key, to show whether the note on ties applies. */
  readonly probe?: { readonly limit: number; readonly note: Note };
  /** A cheaper `select`, which has the same rows unless two of them tie on its last column. */
  readonly untied?: Select;
}

/** Groups that tie go in the order of their first rows, and to find those slows the whole scan. */
function withoutTieBreak(select: Select): Select | undefined {
  const { outputs, groupBy, offset, order: [key, ...later] = [] } = select;
  const probed = outputs[outputs.length - 1];
  if (groupBy === undefined || offset !== undefined || select.limit === undefined) return undefined;
  const isFree = later.every(({ expr }) => groupBy.some((group) => sameExpr(group, expr)));
  if (isFree || !sameExpr(key.expr, probed.expr)) return undefined;
  // Wrapped, the key is fetched as it is compared, with its noise rounded away.
  return { ...select, order: [key], outputs: outputs.with(-1, { ...probed, expr: fill("{0}", key.expr) }) };
}

function columnsOf(value: Value, title: Title, dialect: Dialect): ShownColumn[] {
  switch (value.kind) {
    case "tuple":
      return value.items.flatMap((item, i) =>
        columnsOf(item, typeof title === "string" ? `${title} ${i + 1}` : title[i], dialect),
      );
    case "row":
      return value.table.columns.map(({ name, data }) => ({ title: data.header, value: value.column(name) }));
    default:
      return [{ title: titleText(title), value: value.kind === "bag" ? listing(value, dialect) : value }];
  }
}

function answerOf(form: TypedTerm, compiler: Compiler): Relation {
  if (form.type.kind === "collection" || form.type.kind === "function")
    return compiler.relation(form, { variables: [] });
  const host: Scope["host"] = new TermMap();
  const answer = single(compiler.value(form, { variables: [], host }));
  const tallies = compiler.pending.flatMap((one) => ("note" in one ? [one] : []));
  return { ...answer, from: host.values().map(({ source }) => source), tallies };
}

/** Throws a `Refusal` for a form that SQL cannot say. With `takesNotes`, the plan also counts what the notes need. */
export function compile(term: Term, schema: SqlSchema, dialect: Dialect, takesNotes: boolean): Plan {
  const form = typeCheck(normalize(term), schema.signature);
  const compiler = new Compiler(schema, dialect, takesNotes);
  const answer = answerOf(form, compiler);
  const { from, where, tallies, sorted = false } = answer;
  const columns = columnsOf(answer.member, titleOf(form, schema.signature), dialect);
  const hidden: Expr[] = tallies.map(({ expr }) => expr);
  const cut = compiler.cuts.find(({ source }) => from.length === 1 && from[0] === source && where.length === 0);
  const limited = cut?.source.selects[0];
  const keepsOrder = !sorted || answer.sortKey === cut?.key;
  const probe =
    cut && keepsOrder && tallies.every(({ total }) => total)
      ? { limit: limited?.limit as number, note: cut.note }
      : undefined;
  if (probe !== undefined) hidden.push(cut?.key as Expr);

  const outputs = [
    ...columns.map(({ title, value }) => ({ name: title, expr: value.expr })),
    ...hidden.map((expr) => ({ name: "note", expr })),
  ];
  const order = usefulKeys(answer, sorted || probe ? answer.order : (answer.tidy ?? []));
  if (limited && probe) limited.limit = probe.limit + 1;
  const select = simplify({ outputs, from, where, order });
  if (limited && probe) limited.limit = probe.limit;
  if (outerSources(select).size > 0) throw new Refusal("SQL cannot nest collections in this way.");
  const untied = probe && withoutTieBreak(select);
  return { select, columns, sorted, checks: compiler.checks, notes: compiler.notes, tallies, probe, untied };
}

/**
 * A form as SQL for people to read, with its values written in. `schema` is the situation of a source: tables in memory
 * or a database. It throws a "usage" error for a form that SQL cannot say.
 */
export function toSql(form: Term, schema: SqlSchema | Database, dialect: DialectName = "duckdb"): string {
  const target = dialectNamed(dialect);
  try {
    return render(compile(form, schemaOf(schema), target, false).select, target, true).sql;
  } catch (error) {
    throw error instanceof Refusal ? new DenotateError("usage", error.message) : error;
  }
}
