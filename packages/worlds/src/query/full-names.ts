import { operation, type Query } from "./grammar.js";
import type { Lowering } from "./lower/value.js";

const alternatives = (value: Query): readonly Query[] =>
  value.kind === "operation" && value.op === "either" ? value.args.flatMap(alternatives) : [value];

/** Tests "Ann Lee" on both columns, where a table keeps first and last names apart. */
export function withFullNames(query: Query, lowering: Lowering): Query {
  if (query.kind !== "operation") return query;
  const [name, said] = query.args;
  const isEquality = query.op === "is" || query.op === "isNot";
  const named = isEquality && name.kind === "column" ? lowering.names.get(name) : undefined;
  if (!named?.table.nameParts.some((part) => part === named.column)) {
    return { ...query, args: query.args.map((arg) => withFullNames(arg, lowering)) };
  }
  const people = alternatives(said).map((value) => {
    const matches = value.kind === "text" ? named.table.values.find(value.value, { typos: true }) : [];
    const isOwnCell = matches.some(({ columns, match }) => match === "whole" && columns.length === 1);
    const found = isOwnCell ? undefined : matches.find(({ columns }) => columns.length > 1);
    const tests = found?.values.map((cells) =>
      operation(
        "and",
        ...found.columns.map((part, i) =>
          operation("is", { kind: "column", name: part.name }, { kind: "text", value: cells[i] }),
        ),
      ),
    );
    return { value, tests };
  });
  if (people.every(({ tests }) => tests === undefined))
    return { ...query, args: [name, withFullNames(said, lowering)] };
  const isOne = operation("or", ...people.flatMap(({ value, tests }) => tests ?? [operation("is", name, value)]));
  return query.op === "is" ? isOne : operation("not", isOne);
}
