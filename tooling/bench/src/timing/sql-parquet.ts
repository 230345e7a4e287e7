// Warm questions on 50,000,000 Parquet rows, beside SQL written by hand on DuckDB:
//   npm run source -- tooling/bench/src/timing/sql-parquet.ts FILE.parquet [--runs 5]
// The file is written first if it is not there. Each side runs in a process of its own, by turns, to keep its memory apart.
import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { parseArgs } from "node:util";
import { DuckDBInstance } from "@duckdb/node-api";
import { median, peakMegabytes, timed } from "../harness/clock.js";
import { ordersStatement } from "./sql-parquet-data.js";

const ROWS = 50_000_000;
const QUESTIONS = [
  ["What is the total revenue by region?", "select region, sum(revenue) from orders group by 1"],
  [
    "How many orders in 2023 had a revenue over 90000?",
    "select count(*) from orders where year(order_date) = 2023 and revenue > 90000",
  ],
  ["What is the average rating for each category?", "select category, avg(rating) from orders group by 1"],
  [
    "Which category had the highest total revenue in the North?",
    "select category from orders where region = 'North' group by 1 order by sum(revenue) desc limit 1",
  ],
  ["Top 3 regions by total quantity", "select region, sum(quantity) from orders group by 1 order by 2 desc limit 3"],
  [
    "What is the total revenue from Customer 1234567?",
    "select sum(revenue) from orders where customer = 'Customer 1234567'",
  ],
] as const;

interface Timing {
  readonly ms: number;
  readonly cpuMs: number;
  readonly peakMb: number;
  readonly result: string;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: "string", default: "5" }, side: { type: "string" } },
});
const [path] = positionals;

async function answerer(side: string): Promise<(at: number) => Promise<string>> {
  if (side === "denotate") {
    const orders = await (await import("denotate")).open(path, { timeoutMs: 3_600_000 });
    return async (at) => orders.ask(QUESTIONS[at][0]).then(({ status, rows }) => `${status} ${rows.toSorted()[0]}`);
  }
  const connection = await (await DuckDBInstance.create()).connect();
  await connection.run(`create view orders as from read_parquet('${path.replaceAll("'", "''")}')`);
  return async (at) => String((await connection.runAndReadAll(QUESTIONS[at][1])).getRows().toSorted()[0]);
}

async function measured(run: () => Promise<string>): Promise<Timing> {
  return { ...(await timed(run)), peakMb: peakMegabytes() };
}

async function serve(side: string): Promise<void> {
  let answer: Awaited<ReturnType<typeof answerer>>;
  const opening = await measured(async () => {
    answer = await answerer(side);
    return "";
  });
  process.on("message", async (at: number) => process.send?.(await measured(() => answer(at))));
  process.send?.(opening);
}

async function compare(): Promise<void> {
  if (!existsSync(path)) await (await (await DuckDBInstance.create()).connect()).run(ordersStatement(path, ROWS));
  const sides = ["denotate", "hand"].map((side) => fork(process.argv[1], [path, "--side", side]));
  const reply = async (child: ChildProcess): Promise<Timing> => (await once(child, "message"))[0];
  console.log(`opened in ${Math.round((await Promise.all(sides.map(reply)))[0].ms)} ms`);
  const middle = (runs: Timing[], key: "ms" | "cpuMs"): number => median(runs.map((run) => run[key]));
  for (const [at, [question]] of QUESTIONS.entries()) {
    const runs: Timing[][] = [[], []];
    for (let run = 0; run <= Number(values.runs); run++)
      for (const [i, side] of sides.entries()) {
        side.send(at);
        runs[i].push(await reply(side));
      }
    const [ours, theirs] = runs.map((all) => all.slice(1));
    const ratio = (key: "ms" | "cpuMs"): string =>
      `${Math.round(middle(ours, key))} / ${Math.round(middle(theirs, key))} ms = ${(middle(ours, key) / middle(theirs, key)).toFixed(2)}x`;
    console.log(
      `${question}\n  wall ${ratio("ms")}; CPU ${ratio("cpuMs")}; first ${Math.round(runs[0][0].ms)} ms; peak ${Math.round(ours.at(-1)?.peakMb ?? 0)} MB`,
    );
    console.log(`  ${ours[0].result} | ${theirs[0].result}`);
  }
  for (const side of sides) side.disconnect();
}

if (path === undefined) throw new Error("Name the Parquet file.");
await (values.side === undefined ? compare() : serve(values.side));
