import { join } from "node:path";
import { type Operation, operation, type Query, type QueryOperator, type TableWorld } from "@denotate/worlds";
import { dataFolder } from "./data-folder.js";
import { readJsonRecords, textField } from "./json-records.js";
import {
  argsOf,
  held,
  isNumber,
  number,
  rewrite,
  type Selection,
  same,
  select,
  selectionOf,
  unsupported,
  without,
} from "./sql/shapes.js";
import { sqlToQuery } from "./sql/sql-to-query.js";

/** Squall's SQL for WikiTableQuestions, by the question's id. */
export function loadSquall(): Map<string, string> {
  const records = readJsonRecords(join(dataFolder("squall"), "data", "squall-sql.jsonl"));
  return new Map(records.map((record) => [textField(record, "nt"), textField(record, "sql")]));
}

export const POSITION = operation("position");

/** What the suffix of a column's name reads from its cells. The first that fits counts. */
const READINGS: readonly (readonly [RegExp, QueryOperator])[] = [
  [/_length$/, "itemCount"],
  [/_(number2|maximum_(year|number)|second_number)$/, "secondNumber"],
  [/_year$/, "year"],
  [/_month$/, "month"],
  [/_day$/, "day"],
  [/_(number1?|min|hour)$/, "firstNumber"],
  [/_(list|address)/, "item"],
];

function readColumn(name: string, { tables: [table] }: TableWorld): Query | undefined {
  if (name === "id") return POSITION;
  if (name === "present_ref" || name === "agg") unsupported(name);
  const match = /^c(\d+)(_\w+)?$/.exec(name);
  if (!match) return undefined;
  const { name: constant, data } = table.columns[Number(match[1]) - 1] ?? unsupported(`the absent column ${name}`);
  const column: Query = { kind: "column", name: constant };
  const reading = READINGS.find(([suffix]) => suffix.test(name))?.[1];
  const applies = data.kind === "text" || (data.kind === "date" && /^(year|month|day)$/.test(reading ?? ""));
  return reading && applies ? operation(reading, column) : column;
}

/** Where lowering reads a cell as it must, no reading is written. */
function dropReadings(part: Query): Query | undefined {
  if (part.kind !== "operation") return undefined;
  const drop = (...readings: QueryOperator[]): Query =>
    operation(part.op, ...part.args.map((arg) => dropFrom(arg, readings)));
  if (argsOf(part, "is", "isNot", "missing", "present", "contains")) return drop("firstNumber", "item", "year");
  if (argsOf(part, "lt", "le", "gt", "ge", "between")) return drop("firstNumber", "item", "year");
  if (argsOf(part, "most", "least", "up", "down")) return drop("firstNumber", "item", "year", "month", "day");
  if (argsOf(part, "sum", "mean", "add", "subtract", "gap", "multiply", "divide")) return drop("firstNumber");
  return undefined;
}

function dropFrom(value: Query, readings: readonly QueryOperator[]): Query {
  const inner = selectionOf(value);
  if (inner) return select([dropFrom(inner.values[0], readings), ...inner.values.slice(1)], inner.clauses);
  const [extreme] = argsOf(value, "min", "max") ?? [];
  if (extreme) return operation((value as Operation).op, dropFrom(extreme, readings));
  return argsOf(value, ...readings)?.[0] ?? value;
}

/** The test that picks the row whose `value` a select gives, if that is all the select does. */
export function pickingTest(query: Query | undefined, value: Query): Query | undefined {
  const inner = selectionOf(query);
  const tests = inner ? held(inner, "where") : [];
  const isPlain =
    inner && without(inner, "where", "take").every((clause) => same(clause, operation("least", POSITION)));
  const [picked] = inner?.values ?? [];
  const isOfValue = same(argsOf(picked, "min")?.[0] ?? picked, value);
  return isPlain && tests.length > 0 && isOfValue ? operation("and", ...tests) : undefined;
}

/** Tests of the row number as tests of the order of rows. */
function rowOrder(part: Query): Query | undefined {
  const [left, right] = argsOf(part, "is", "gt", "lt") ?? [];
  if (!same(left, POSITION)) return undefined;
  const [from, step] = argsOf(right, "add", "subtract") ?? [];
  const sign = argsOf(right, "add") ? 1 : -1;
  if (from?.kind === "number" && step.kind === "number") {
    return operation((part as Operation).op, POSITION, number(from.value + sign * step.value));
  }
  const beside = argsOf(part, "is") && isNumber(step, 1) && pickingTest(from, POSITION);
  if (beside) return operation(sign > 0 ? "next" : "previous", beside);
  const beyond = !argsOf(part, "is") && pickingTest(right, POSITION);
  return beyond ? operation(argsOf(part, "gt") ? "after" : "before", beyond) : undefined;
}

function tidySelect(selection: Selection): Query {
  const { values, clauses } = selection;
  const has = (clause: Query): boolean => clauses.some((other) => same(other, clause));
  const but = (...dropped: Query[]): Query[] => clauses.filter((clause) => !dropped.some((d) => same(d, clause)));
  const first = operation("where", operation("is", POSITION, number(1)));
  if (has(first)) return select(values, [...but(first), operation("least", POSITION)]);
  for (const [far, near, end] of [
    ["after", "next", "least"],
    ["before", "previous", "most"],
  ] as const) {
    const [only, ...more] = held(selection, "where");
    const test = more.length === 0 && argsOf(only, far);
    if (test && has(operation(end, POSITION))) return select(values, [operation("where", operation(near, ...test))]);
  }
  const isBareLimit = held(selection, "up", "down").length === 0 && isNumber(held(selection, "take")[0], 1);
  return select(values, isBareLimit ? without(selection, "take") : clauses);
}

/** A query for Squall's SQL, which calls the columns `c1`, `c2_number` and so on, and the row number `id`. */
export function squallToQuery(sql: string, world: TableWorld, question?: string): Query {
  const query = sqlToQuery(sql, world, { question, column: (name) => readColumn(name, world) });
  return rewrite(rewrite(query, dropReadings), (part) => {
    const selection = selectionOf(part);
    return selection ? tidySelect(selection) : rowOrder(part);
  });
}
