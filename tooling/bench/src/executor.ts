// Times the in-memory executor: table questions by size, and nested quantifiers by the size of the model.
// Each run plans and evaluates afresh. "first" also builds the indexes that later runs reuse.
import { normalize, parseTerm } from "@denotate/logic";
import {
  type Column,
  createDatabase,
  createEvaluator,
  createModel,
  type Database,
  type Model,
  memoryExecutor,
} from "@denotate/worlds";
import { medianMs } from "./timing.js";

let state = 1;
function below(limit: number): number {
  state = (state * 48_271) % 2_147_483_647;
  return state % limit;
}

function salesOf(rowCount: number): Database {
  const text = (header: string, size: number): Column => ({
    kind: "text",
    header,
    dictionary: Array.from({ length: size }, (_, i) => `${header} ${i}`),
    codes: new Int32Array(rowCount).map(() => below(size)),
  });
  const filled = (value: () => number): Float64Array => new Float64Array(rowCount).map(value);
  const columns: Column[] = [
    text("city", 50),
    text("product", 8),
    text("customer", Math.ceil(rowCount / 10)),
    { kind: "number", header: "total", decimals: 2, values: filled(() => below(10_000_000) / 100) },
    { kind: "number", header: "units", decimals: 0, values: filled(() => 1 + below(10)) },
    { kind: "date", header: "day", values: filled(() => (18_000 + below(1500)) * 86_400_000) },
  ];
  return createDatabase([{ name: "sales", rowCount, columns }]);
}

/** Half men and half women. Each individual loves `degree` others, of whom the last is a woman. */
function loversOf(size: number, degree: number): Model {
  const names = Array.from({ length: size }, (_, i) => `person${i}`);
  const [man, woman] = [names.slice(0, size / 2), names.slice(size / 2)];
  const loves = names.flatMap((name) =>
    Array.from({ length: degree }, (_, i) => [
      name,
      i === degree - 1 ? woman[below(woman.length)] : names[below(size)],
    ]),
  );
  return createModel({ individuals: names, relations: { man, woman, loves } });
}

const TABLE_FORMS = {
  "filtered count": 'count(\\r.(sales(r) & city(r) = "city 3" & units(r) > 5))',
  "text search": 'count(\\r.(sales(r) & textContains(customer(r), "77")))',
  "sum by group": "map(group(sales, city), \\g.tuple(keyOf(g), sum(membersOf(g), total)))",
  "best group": "map(argmax(group(sales, city), \\g.sum(membersOf(g), total)), \\g.keyOf(g))",
  "filtered mean by group":
    "map(group(\\r.(sales(r) & units(r) > 5), city), \\g.tuple(keyOf(g), mean(membersOf(g), total)))",
  "sum by month": "map(group(sales, \\r.calendarMonth(day(r))), \\g.tuple(keyOf(g), sum(membersOf(g), total)))",
  "top groups":
    "map(take(sortDown(group(sales, city), \\g.sum(membersOf(g), total)), 5), \\g.tuple(keyOf(g), sum(membersOf(g), total)))",
  "condition on pairs":
    "map(filter(group(sales, \\r.tuple(product(r), calendarMonth(day(r)))), \\g.count(filter(membersOf(g), \\r.units(r) > 8)) > 2), \\g.tuple(keyOf(g), mean(membersOf(g), total)))",
  "distinct count": "count(distinct(map(sales, customer)))",
  median: "median(sales, total)",
  "top 3": "map(take(sortDown(sales, total), 3), customer)",
  "full sort": "count(sort(sales, total))",
  "above the mean": "count(\\r.(sales(r) & total(r) > mean(sales, total)))",
  "above its city's mean": "count(\\r.(sales(r) & total(r) > mean(\\s.(sales(s) & city(s) = city(r)), total)))",
  "rank of each row": "count(\\r.(sales(r) & count(\\s.(sales(s) & total(s) > total(r))) < 3))",
};

const MODEL_FORMS = {
  "every man loves a woman": "all x.(man(x) -> exists y.(woman(y) & loves(x,y)))",
  "nobody loves every woman": "all x.exists y.(woman(y) & -loves(x,y))",
  "most loved": "count(argmax(woman, \\y.count(\\x.loves(x,y))))",
};

async function time(
  size: string,
  situation: Database | Model,
  forms: Record<string, string>,
  runs: number,
): Promise<void> {
  for (const [name, text] of Object.entries(forms)) {
    if (!name.includes(process.argv[2] ?? "")) continue;
    const form = normalize(parseTerm(text, { signature: situation.signature }));
    const answer = (): unknown => {
      const outcome = createEvaluator(situation, { timeoutMs: 5000 }).evaluate(form);
      if (!outcome.ok) throw new Error(`${name}: ${outcome.reason}`);
      return memoryExecutor.view(outcome.denotation).rows;
    };
    const start = performance.now();
    answer();
    const first = performance.now() - start;
    const warm = await medianMs(answer, runs);
    console.log(`${size.padEnd(40)}${name.padEnd(28)}${warm.toFixed(3).padStart(9)} ms   first ${first.toFixed(1)} ms`);
  }
}

for (const [rows, runs] of [
  [10, 1001],
  [10_000, 101],
  [1_000_000, 5],
]) {
  await time(`${rows.toLocaleString("en")} rows`, salesOf(rows), TABLE_FORMS, runs);
}
for (const [size, degree, runs] of [
  [100, 10, 501],
  [1000, 10, 101],
  [1_000_000, 3, 3],
]) {
  await time(
    `${size.toLocaleString("en")} individuals, ${(size * degree).toLocaleString("en")} pairs`,
    loversOf(size, degree),
    MODEL_FORMS,
    runs,
  );
}
