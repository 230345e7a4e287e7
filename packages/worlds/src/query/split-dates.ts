import type { ColumnSchema } from "../relational/schema.js";
import { factsOf } from "./column-facts.js";
import { operation, type Query, type QueryOperator } from "./grammar.js";
import type { Lowering } from "./lower/value.js";

/** For each comparison, the one that settles it by the year alone. */
const BY_YEAR: Partial<Record<QueryOperator, QueryOperator>> = {
  is: "is",
  isNot: "is",
  lt: "lt",
  le: "lt",
  gt: "gt",
  ge: "gt",
};

const holdsYears = ({ data, profile }: ColumnSchema): boolean => data.kind === "number" && profile.role === "time";

/** Months or quarters with no year of their own. */
function holdsPart({ data, profile }: ColumnSchema, part: "month" | "quarter"): boolean {
  if (data.kind === "text" && factsOf(data).hasYears) return false;
  if (part === "month" && data.kind === "text" && factsOf(data).onlyMonths) return true;
  return profile.head === part && (data.kind === "text" || (data.kind === "number" && profile.max <= 12));
}

/** Tests "March 2022" on both columns, where a table keeps the year and the month apart. */
export function withSplitDates(query: Query, lowering: Lowering): Query {
  if (query.kind !== "operation") return query;
  const { op, args } = query;
  const [name, said] = args;
  const byYear = BY_YEAR[op];
  if (byYear === undefined || name.kind !== "column" || said.kind !== "period" || said.value.kind !== "calendar") {
    return { ...query, args: args.map((arg) => withSplitDates(arg, lowering)) };
  }
  const { year, ...within } = said.value;
  const { table, column } = lowering.names.get(name);
  const part = within.quarter ? "quarter" : within.month ? "month" : undefined;
  if (year === undefined || part === undefined || column === undefined) return query;
  if (!holdsYears(column) && !holdsPart(column, part)) return query;
  const years = holdsYears(column) ? [column] : table.columns.filter(holdsYears);
  const parts = holdsYears(column) ? table.columns.filter((other) => holdsPart(other, part)) : [column];
  if (years.length !== 1 || parts.length !== 1 || within.day) {
    lowering.guessed.add(String(year));
    return query;
  }
  const ofYear = (test: QueryOperator): Query =>
    operation(test, { kind: "column", name: years[0].name }, { kind: "number", value: year });
  const ofPart = operation(
    op === "isNot" ? "is" : op,
    { kind: "column", name: parts[0].name },
    { kind: "period", value: within },
  );
  const both = operation("and", ofYear("is"), ofPart);
  return op === "is" ? both : op === "isNot" ? operation("not", both) : operation("or", ofYear(byYear), both);
}
