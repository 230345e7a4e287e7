import type { TableWorld } from "../relational/table-source.js";
import type { Operation, Query } from "./grammar.js";
import { namesOf } from "./names.js";
import { printPeriod } from "./period-text.js";

/** The arguments as they are written: chains of `and`, `or` and `either` lie flat, and `also` is a plain value. */
function writtenArguments({ op, args }: Operation): readonly Query[] {
  if (op === "select") return args.map((arg) => (arg.kind === "operation" && arg.op === "also" ? arg.args[0] : arg));
  const last = args.at(-1);
  const chains = (op === "and" || op === "or" || op === "either") && last?.kind === "operation" && last.op === op;
  return chains ? [args[0], ...writtenArguments(last)] : args;
}

/** A query as text that `parseQuery` reads back. */
export function printQuery(query: Query, world: TableWorld): string {
  switch (query.kind) {
    case "operation":
      return `(${[query.op, ...writtenArguments(query).map((arg) => printQuery(arg, world))].join(" ")})`;
    case "column":
      return `[${namesOf(world)
        .get(query)
        .label.replace(/[\]\\]/g, "\\$&")}]`;
    case "table": {
      const { label } = namesOf(world).get(query);
      return world.tables.length === 1 ? "*" : `{${label.replace(/[}\\]/g, "\\$&")}}`;
    }
    case "number":
      if (query.unit === undefined) return String(query.value);
      return `${query.value}:${/^[^\s()"]+$/.test(query.unit) ? query.unit : JSON.stringify(query.unit)}`;
    case "period":
      return `#${printPeriod(query.value)}#`;
    default:
      return JSON.stringify(query.value);
  }
}
