import {
  createQueryId,
  DefaultQueryCompiler,
  DummyDriver,
  type Expression,
  type FromNode,
  type GroupByNode,
  type HavingNode,
  type JoinNode,
  Kysely,
  type OrderByNode,
  PostgresAdapter,
  PostgresIntrospector,
  type SelectModifierNode,
  type SelectQueryBuilder,
  type SelectQueryNode,
  type SetOperationNode,
  type SqlBool,
  sql,
  type WhereNode,
} from "kysely";
import type { Dialect } from "../dialects/dialect.js";
import { allOf, type Code, type ColumnRef, type Expr, type Parameter, RANK, sameExpr } from "./expr.js";
import { freshName, type OrderKey, type Select, type Source, shortName } from "./select.js";

/** SQL with its values apart. */
export interface Statement {
  readonly sql: string;
  readonly parameters: readonly Parameter[];
}

type AnyTables = Record<string, Record<string, unknown>>;
type Builder = SelectQueryBuilder<AnyTables, string, unknown>;

/** Kysely's compiler, with a line for each clause and the dialect's way with values. */
class Printer extends DefaultQueryCompiler {
  readonly bound: Parameter[] = [];
  private depth = -1;
  private owesSpace = false;

  constructor(
    private readonly dialect: Dialect,
    private readonly inline: boolean,
  ) {
    super();
  }

  protected override append(text: string): void {
    if (this.owesSpace && !text.startsWith("\n")) super.append(" ");
    this.owesSpace = text === " ";
    if (!this.owesSpace) super.append(text);
  }

  protected override appendValue(value: unknown): void {
    const given = value as Parameter;
    this.append(this.inline ? this.dialect.literal(given) : this.placeholder(given));
  }

  private placeholder(given: Parameter): string {
    const known = this.dialect.numbersParameters ? this.bound.findIndex((other) => sameExpr(other, given)) : -1;
    return this.dialect.placeholder(known < 0 ? this.bound.push(given) : known + 1, given);
  }

  private breakLine(): void {
    this.append(`\n${"  ".repeat(this.depth)}`);
  }

  protected override visitSelectQuery(node: SelectQueryNode): void {
    const nested = this.parentNode?.kind !== "SetOperationNode";
    if (nested) this.depth++;
    super.visitSelectQuery(node);
    if (nested) this.depth--;
  }

  protected override visitFrom(node: FromNode): void {
    this.breakLine();
    super.visitFrom(node);
  }

  protected override visitJoin(node: JoinNode): void {
    this.breakLine();
    super.visitJoin(node);
  }

  protected override visitWhere(node: WhereNode): void {
    this.breakLine();
    super.visitWhere(node);
  }

  protected override visitGroupBy(node: GroupByNode): void {
    this.breakLine();
    super.visitGroupBy(node);
  }

  protected override visitHaving(node: HavingNode): void {
    this.breakLine();
    super.visitHaving(node);
  }

  protected override visitSetOperation(node: SetOperationNode): void {
    this.breakLine();
    super.visitSetOperation(node);
  }

  protected override visitOrderBy(node: OrderByNode): void {
    this.breakLine();
    super.visitOrderBy(node);
  }

  protected override visitSelectModifier(node: SelectModifierNode): void {
    this.breakLine();
    super.visitSelectModifier(node);
  }
}

/** What may stand on either side of an operand that needs no brackets, however loosely it binds. */
const OPENS = /(?:\(|, |\b(?:distinct|when|then|else|where|by) )$/;
const CLOSES = /^(?:[),]| (?:as|when|then|else|end|order)\b)/;

/** The names of the sources in reach, and the source whose columns need no name before them. */
interface Scope {
  readonly names: ReadonlyMap<Source, string>;
  readonly only?: Source;
  readonly isShadowed?: (column: ColumnRef) => boolean;
}

export function orderWords({ down, nullable }: OrderKey): string {
  return `${down ? " desc" : ""}${nullable ? " nulls last" : ""}`;
}

/** Turns selects into Kysely's queries. */
class Translator {
  private readonly builder = new Kysely<AnyTables>({
    dialect: {
      createAdapter: () => new PostgresAdapter(),
      createDriver: () => new DummyDriver(),
      createIntrospector: (db) => new PostgresIntrospector(db),
      createQueryCompiler: () => new DefaultQueryCompiler(),
    },
  });

  constructor(private readonly dialect: Dialect) {}

  select(select: Select, outside: Scope["names"], isShown = false): Builder {
    const sources = select.from.flatMap((source) => [source, ...source.joins.map((join) => join.source)]);
    const names = new Map(outside);
    for (const source of sources) {
      const taken = [...names.values()].map((name) => name.toLowerCase());
      names.set(
        source,
        freshName(source.label, (name) => taken.includes(name)),
      );
    }
    const scope: Scope = { names, only: sources.length === 1 ? sources[0] : undefined };
    // After `where`, a bare name may be taken for an output's.
    const isShadowed = (read: ColumnRef): boolean =>
      select.outputs.some(({ name, expr }) => name.toLowerCase() === read.name.toLowerCase() && !sameExpr(expr, read));
    const late: Scope = { ...scope, isShadowed };

    const outputs = select.outputs.map(({ name, expr }) => {
      const value = sql`${this.expr(isShown && expr.kind === "settled" ? expr.plain : expr, scope)}`;
      const isNamed = name === "" || (expr.kind === "column" && expr.name === name && (isShown || scope.only));
      return isNamed ? value : sql`${value} as ${sql.id(shortName(name, "value"))}`;
    });
    const none = sql.raw(select.groupBy === undefined ? "1 as one" : "count(*) as one");
    const selections = (outputs.length > 0 ? outputs : [none]) as never;
    let query = (select.from.length === 0 ? this.builder.selectNoFrom(selections) : undefined) as Builder;
    for (const source of select.from) {
      const item = this.source(source, names, outside);
      query = (query?.crossJoin(item) ?? this.builder.selectFrom(item).select(selections)) as Builder;
      for (const join of source.joins) {
        const on = this.expr(join.on, scope);
        query = query.leftJoin(this.source(join.source, names, outside), (joining) => joining.on(on)) as Builder;
      }
    }
    if (select.where.length > 0) query = query.where(this.expr(allOf(select.where), scope));
    for (const key of select.groupBy ?? []) query = query.groupBy(this.expr(key, late));
    if (select.having?.length) query = query.having(this.expr(allOf(select.having), late));
    for (const key of select.order ?? [])
      query = query.orderBy(sql`${this.expr(key.expr, late)}${sql.raw(orderWords(key))}`);
    const cut = this.dialect.cut(select.limit, select.offset);
    return cut === "" ? query : query.modifyEnd(sql.raw(cut));
  }

  /** Kysely's types ask for an alias on each item, which a table under its own name can do without. */
  private source(source: Source, names: Scope["names"], outside: Scope["names"]): never {
    const { body } = source;
    const name = names.get(source) as string;
    const alias = sql.id(name);
    if (body.kind === "table") {
      const table = sql.id(...body.path);
      return (body.path.at(-1) === name ? table : sql`${table} as ${alias}`) as never;
    }
    if (body.kind === "numbered") {
      const place = sql`row_number() over (${sql.raw(body.by)}) as ${sql.id(body.as)}`;
      const added = sql.join([...body.hidden.map((hidden) => sql`${sql.id(hidden)} as ${sql.id(hidden)}`), place]);
      return sql`(select *, ${added} from ${sql.id(...body.path)}) as ${alias}` as never;
    }
    if (body.kind === "values") {
      const rows = body.rows.map((row) => sql`(${sql.join(row.map((value) => sql.val(value)))})`);
      const columns = this.dialect.namesValues ? `(${body.rows[0].map((_, i) => `column${i + 1}`).join(", ")})` : "";
      return sql`(values ${sql.join(rows)}) as ${alias}${sql.raw(columns)}` as never;
    }
    const selects = body.selects.map((select) => this.select(select, outside));
    return selects.reduce((all, next) => all.unionAll(next)).as(name) as never;
  }

  private expr(expr: Expr, scope: Scope): Expression<SqlBool> {
    switch (expr.kind) {
      case "parameter":
        return sql`${sql.val(expr)}`;
      case "subquery":
        return sql`${this.select(expr.select, scope.names)}`;
      case "settled":
        return this.expr(expr.exact, scope);
      case "code":
        return this.code(expr, scope);
      default:
        return expr.source === scope.only && !scope.isShadowed?.(expr)
          ? sql.id(expr.name)
          : sql.id(scope.names.get(expr.source) as string, expr.name);
    }
  }

  private code({ parts, rank }: Code, scope: Scope): Expression<SqlBool> {
    const pieces = parts.map((part, i) => {
      if (typeof part === "string") return sql.raw(part);
      const operand = part.kind === "settled" ? part.exact : part;
      const isEnclosed = OPENS.test(String(parts[i - 1] ?? ", ")) && CLOSES.test(String(parts[i + 1] ?? ","));
      const isLoose = operand.kind === "code" && operand.rank <= rank && operand.rank < RANK.atom;
      const written = this.expr(operand, scope);
      return isLoose && !isEnclosed ? sql`(${written})` : written;
    });
    return sql.join(pieces, sql``);
  }
}

/** Writes a select in a dialect. With `inline` its values are written into it, for people to read. */
export function render(select: Select, dialect: Dialect, inline = false): Statement {
  const node = new Translator(dialect).select(select, new Map(), true).toOperationNode();
  const printer = new Printer(dialect, inline);
  return { sql: printer.compileQuery(node, createQueryId()).sql, parameters: printer.bound };
}
