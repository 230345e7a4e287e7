// Keeps 50 clients asking `denotate serve`. Usage: server-load.ts [SECONDS] [OPTION...]
// Options go to the server, such as `--parser lexicon`. It exits with 1 if an answer is amiss or memory keeps growing.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { AnswerJson } from "denotate";
import { median } from "../harness/clock.js";
import { type Server, startServer } from "../routes/server.js";

const CLIENTS = 50;
const ROWS = 10_000;
const REGIONS = ["North", "South", "East", "West"];
/** Memory is flat if its last quarter is within this of its second. The first is for warming up. */
const MAX_GROWTH = 0.1;

const ORDERS = Array.from({ length: ROWS }, (_, i) => ({
  region: REGIONS[i % REGIONS.length],
  quantity: 1 + (i % 11),
  revenue: 1 + ((i * 7919) % ROWS),
}));

/** No two clients share a bound, and each revenue occurs once, so another client's answer would not pass for right. */
function exercise(client: number, turn: number): { question: string; expected: number } {
  const bound = client + CLIENTS * ((turn * 37) % (ROWS / CLIENTS - 1));
  const region = REGIONS[turn % REGIONS.length];
  const above = ORDERS.filter(({ revenue }) => revenue > bound);
  if (turn % 3 === 0) return { question: `How many orders have revenue above ${bound}?`, expected: above.length };
  const local = turn % 3 === 2;
  return {
    question: `total quantity of orders${local ? ` in the ${region} region` : ""} with revenue above ${bound}`,
    expected: above.reduce((sum, order) => sum + (!local || order.region === region ? order.quantity : 0), 0),
  };
}

async function measure({ call }: Server, seconds: number): Promise<boolean> {
  const faults = { failed: 0, crossed: 0, wrong: 0 };
  const [times, memory]: number[][] = [[], []];
  const started = performance.now();
  const isOn = (): boolean => performance.now() - started < 1000 * seconds;
  const fault = (kind: keyof typeof faults, detail: string): void => {
    if (faults[kind]++ === 0) console.error(`First ${kind}: ${detail}`);
  };
  const ask = async (client: number): Promise<void> => {
    for (let turn = client; isOn(); turn++) {
      const { question, expected } = exercise(client, turn);
      const sent = performance.now();
      try {
        const answer = await call<AnswerJson>("/ask", { question });
        if (answer.question !== question) fault("crossed", `"${question}" got "${answer.question}"`);
        else if (JSON.stringify(answer.rows) !== `[[${expected}]]`)
          fault("wrong", JSON.stringify({ expected, answer }));
      } catch (error) {
        fault("failed", String(error));
      }
      times.push(performance.now() - sent);
    }
  };
  const watch = async (): Promise<void> => {
    for (; isOn(); await sleep(250)) memory.push((await call<{ memory: number }>("/health")).memory / 2 ** 20);
  };
  await Promise.all([watch(), ...Array.from({ length: CLIENTS }, (_, client) => ask(client))]);

  const rate = times.length / ((performance.now() - started) / 1000);
  const p99 = times.toSorted((a, b) => a - b)[Math.floor(0.99 * times.length)];
  const quarters = [0, 1, 2, 3].map((i) =>
    median(memory.slice((i * memory.length) / 4, ((i + 1) * memory.length) / 4)),
  );
  const isFlat = quarters[3] <= (1 + MAX_GROWTH) * quarters[1];
  console.log(
    `${CLIENTS} clients for ${seconds} s on ${ROWS} rows: ${times.length} questions, ${rate.toFixed(0)} a second`,
  );
  console.log(`Latency: median ${median(times).toFixed(1)} ms, p99 ${p99.toFixed(1)} ms`);
  console.log(`Failed ${faults.failed}, crossed ${faults.crossed}, wrong ${faults.wrong}`);
  console.log(`Memory in each quarter: ${quarters.map(Math.round).join(", ")} MB (${isFlat ? "flat" : "growing"})`);
  return isFlat && Object.values(faults).every((count) => count === 0);
}

const options = process.argv.slice(2);
const seconds = /^\d+$/.test(options[0] ?? "") ? Number(options.shift()) : 60;
const folder = mkdtempSync(join(tmpdir(), "denotate-bench-"));
const path = join(folder, "orders.csv");
writeFileSync(path, `Region,Quantity,Revenue\n${ORDERS.map((order) => Object.values(order).join()).join("\n")}\n`);
try {
  const server = await startServer([path, ...options], folder);
  process.exitCode = (await measure(server, seconds).finally(server.stop)) ? 0 : 1;
} finally {
  rmSync(folder, { recursive: true });
}
