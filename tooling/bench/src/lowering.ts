import { generateQuestions } from "@denotate/learning";
import { type Column, createEvaluator, lowerQuery, parseQuery, type Table, tableSource } from "@denotate/worlds";
import { median } from "./timing.js";

// The CPU time to generate a question and to lower its query, on small and large tables; and to run a semi-join.
function tables(rowCount: number): Table[] {
  const numbers = (header: string, length: number, cell: (row: number) => number): Column => ({
    kind: header === "Date" ? "date" : "number",
    header,
    values: Float64Array.from({ length }, (_, row) => cell(row)),
  });
  const texts = (header: string, length: number, size: number): Column => ({
    kind: "text",
    header,
    dictionary: Array.from(
      { length: size },
      (_, i) => `${header} ${i.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[Number(digit)])}`,
    ),
    codes: Int32Array.from({ length }, (_, row) => row % size),
  });
  const people = rowCount / 10;
  const child = (name: string, ...columns: Column[]): Table => ({
    name,
    rowCount,
    columns: [numbers("Customer ID", rowCount, (row) => (row * 7) % people), ...columns],
    foreignKeys: [{ column: "Customer ID", table: "customers", targetColumn: "ID" }],
  });
  return [
    {
      name: "customers",
      rowCount: people,
      columns: [numbers("ID", people, (row) => row), texts("Name", people, people), texts("City", people, 5)],
    },
    child(
      "orders",
      numbers("Revenue", rowCount, (row) => (row % 997) / 4),
      numbers("Date", rowCount, (row) => Date.UTC(2020, 0, row % 900)),
      texts("Product", rowCount, 20),
    ),
    child(
      "reviews",
      numbers("Rating", rowCount, (row) => row % 11),
    ),
  ];
}

function cpuMicroseconds(work: () => unknown): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return user + system;
}

const COUNT = 1000;
for (const rowCount of [200, 200_000]) {
  const { world, situation } = tableSource(tables(rowCount));
  const generate = (): ReturnType<typeof generateQuestions> => generateQuestions(world, { count: COUNT, seed: 1 });
  const queries = generate().map(({ query }) => query);
  const lowerAll = (): unknown => queries.map((query) => lowerQuery(query, world));
  const { form } = lowerQuery(parseQuery("(select [Name] (where (gt [Revenue] 200) (gt [Rating] 8)))", world), world);
  const each = (work: () => unknown, count: number): number =>
    Math.round(median(Array.from({ length: 9 }, () => cpuMicroseconds(work))) / count);
  console.log(`${rowCount} rows, in microseconds:`, {
    generate: each(generate, COUNT),
    lower: each(lowerAll, COUNT),
    semiJoin: each(() => createEvaluator(situation).evaluate(form), 1),
  });
}
