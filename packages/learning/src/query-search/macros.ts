import type { Query, Said } from "@denotate/worlds";

/** A place for a value, and the column that it is compared with, by that column's number in the macro. */
export interface ValueHole {
  readonly kind: Said["kind"];
  readonly column?: number;
}

/** The shape of a query on one table, with its columns and values left open (Zhang, Pasupat and Liang, 2017). */
export interface Macro {
  readonly key: string;
  /** Its columns are named by their numbers, and its values are texts that hold theirs. */
  readonly template: Query;
  /** For each column, the operators that it stands under. */
  readonly roles: readonly string[];
  readonly values: readonly ValueHole[];
}

export interface Filling {
  readonly columns: readonly string[];
  readonly values: readonly Said[];
}

/** A query as a macro and what fills it. A number that the question does not say is part of the shape. */
export function abstract(query: Query, saidNumbers: readonly number[]): { macro: Macro; filling: Filling } {
  const [columns, roles, holes]: [string[], string[], ValueHole[]] = [[], [], []];
  const values: Said[] = [];
  const open = (part: Query, role: string, compared?: Query): Query => {
    switch (part.kind) {
      case "operation": {
        const inner = part.op === "either" ? compared : part.args[0];
        const under = part.op === "is" ? `is ${part.args[1].kind}` : part.op;
        return { ...part, args: part.args.map((arg) => open(arg, under, inner)) };
      }
      case "table":
        return { kind: "table", name: "" };
      case "column":
        if (!columns.includes(part.name)) roles[columns.push(part.name) - 1] = role;
        return { kind: "column", name: String(columns.indexOf(part.name)) };
      default: {
        if (part.kind === "truth" || (part.kind === "number" && !saidNumbers.includes(part.value))) return part;
        const known = values.findIndex((value) => JSON.stringify(value) === JSON.stringify(part));
        if (known >= 0) return { kind: "text", value: String(known) };
        holes.push({
          kind: part.kind,
          column: compared?.kind === "column" ? columns.indexOf(compared.name) : undefined,
        });
        return { kind: "text", value: String(values.push(part as Said) - 1) };
      }
    }
  };
  const template = open(query, "");
  const key = JSON.stringify([template, holes]);
  return { macro: { key, template, roles, values: holes }, filling: { columns, values } };
}

export function fill(template: Query, table: string, filling: Filling): Query {
  switch (template.kind) {
    case "operation":
      return { ...template, args: template.args.map((arg) => fill(arg, table, filling)) };
    case "table":
      return { kind: "table", name: table };
    case "column":
      return { kind: "column", name: filling.columns[Number(template.name)] };
    case "text":
      return filling.values[Number(template.value)];
    default:
      return template;
  }
}
