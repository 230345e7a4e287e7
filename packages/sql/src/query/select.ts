import { type ColumnRef, column, type Expr, type Parameter, partsOf, sameExpr } from "./expr.js";

export interface OrderKey {
  readonly expr: Expr;
  readonly down?: boolean;
  /** It may be missing, and then goes last. */
  readonly nullable?: boolean;
}

export interface Output {
  readonly name: string;
  readonly expr: Expr;
}

export interface Select {
  readonly outputs: Output[];
  readonly from: readonly Source[];
  readonly where: readonly Expr[];
  /** Empty for aggregates of all the rows, and absent if nothing is aggregated. */
  readonly groupBy?: Expr[];
  readonly having?: readonly Expr[];
  readonly order?: readonly OrderKey[];
  limit?: number;
  readonly offset?: number;
}

export interface Join {
  readonly source: Source;
  readonly on: Expr;
}

export type SourceBody =
  | { readonly kind: "table"; readonly path: readonly string[] }
  /** A table with one more column, which numbers its rows. */
  | {
      readonly kind: "numbered";
      readonly path: readonly string[];
      readonly by: string;
      readonly as: string;
      readonly hidden: readonly string[];
    }
  /** Several selects are joined by `union all`. */
  | { readonly kind: "selects"; readonly selects: readonly Select[] }
  | { readonly kind: "values"; readonly rows: readonly (readonly Parameter[])[] };

/**
 * An item of a `from` clause. It grows while a form is compiled: a column of a referenced row adds a join to it, and a
 * column needed further out adds an output to its select. Each join finds one row at most, so an unused one can go.
 */
export class Source {
  readonly joins: Join[] = [];
  /** The item that it is joined to, or itself. */
  readonly root: Source;

  constructor(
    readonly label: string,
    public body: SourceBody,
    joinedTo?: Source,
  ) {
    this.root = joinedTo?.root ?? this;
  }

  get selects(): readonly Select[] {
    return this.body.kind === "selects" ? this.body.selects : [];
  }

  /** The column that holds an expression of its select, or one expression for each of its selects. */
  expose(exprs: readonly Expr[], label = labelOf(exprs[0])): ColumnRef {
    const { selects } = this;
    const { outputs } = selects[0];
    const known = outputs.find((_, at) => selects.every((one, i) => sameExpr(one.outputs[at].expr, exprs[i])));
    if (known !== undefined) return column(this, known.name);
    const name = freshName(label, (taken) => outputs.some((output) => output.name.toLowerCase() === taken));
    for (const [i, select] of selects.entries()) select.outputs.push({ name, expr: exprs[i] });
    return column(this, name);
  }
}

/** PostgreSQL cuts a name at 63 bytes, which could make two the same. */
const MAX_NAME_BYTES = 56;

export function shortName(label: string, fallback: string): string {
  return label === "" || new TextEncoder().encode(label).length > MAX_NAME_BYTES ? fallback : label;
}

/** `isTaken` is asked in lower case, as most databases ignore case even in quotes. */
export function freshName(label: string, isTaken: (name: string) => boolean): string {
  const base = shortName(label, "item");
  let name = base;
  for (let copy = 2; isTaken(name.toLowerCase()); copy++) name = `${base}_${copy}`;
  return name;
}

function labelOf(expr: Expr): string {
  if (expr.kind === "settled") return labelOf(expr.plain);
  if (expr.kind === "column") return expr.name;
  const call = expr.kind === "code" && typeof expr.parts[0] === "string" && /^(\w+)\(/.exec(expr.parts[0])?.[1];
  return call && call !== "cast" ? call : "value";
}

export function derive(label: string, select: Omit<Select, "outputs">, joinedTo?: Source): Source {
  return new Source(label, { kind: "selects", selects: [{ ...select, outputs: [] }] }, joinedTo);
}

/** The expressions of a select's own clauses, apart from its joins'. */
export function clausesOf({ outputs, where, groupBy = [], having = [], order = [] }: Select): Expr[] {
  return [...outputs.map(({ expr }) => expr), ...where, ...groupBy, ...having, ...order.map(({ expr }) => expr)];
}

/** The `from` items that some expressions read, and that are not inside them. */
export function sourcesOf(...exprs: readonly Expr[]): Set<Source> {
  const found = new Set<Source>();
  for (const part of exprs.flatMap((expr) => partsOf(expr))) {
    if (part.kind === "column") found.add(part.source.root);
    if (part.kind === "subquery") for (const source of outerSources(part.select)) found.add(source);
  }
  return found;
}

/** The `from` items of enclosing selects that a select reads. It is correlated if there are any. */
export function outerSources(select: Select): Set<Source> {
  const joins = select.from.flatMap((source) => source.joins);
  const found = sourcesOf(...clausesOf(select), ...joins.map(({ on }) => on));
  for (const inner of [...select.from, ...joins.map(({ source }) => source)].flatMap(({ selects }) => selects))
    for (const source of outerSources(inner)) found.add(source);
  for (const source of select.from) found.delete(source);
  return found;
}
