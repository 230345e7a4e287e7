// Times asking, through the library and the command line. Build first, then: npx tsx tooling/bench/src/ask.ts [lexicon]
// With no source condition the packages load as built, which is what users run.
import { spawnSync } from "node:child_process";
import { appendFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createEngine, type Engine, lexiconParser, open } from "denotate";
import { median, medianMs } from "./timing.js";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const BIN = join(ROOT, "apps", "cli", "bin", "denotate.cjs");
const GRAMMAR_ONLY = process.argv[2] === "lexicon";
const OPTIONS = GRAMMAR_ONLY ? { parsers: [lexiconParser()] } : {};
const ASK = [BIN, "ask", ...(GRAMMAR_ONLY ? ["--parser", "lexicon"] : [])];
const GROUPED = "total revenue by region";
const QUESTIONS = [
  GROUPED,
  "How many orders were returned?",
  "Which city had the highest revenue in 2023?",
  "average quantity for Lamp in the North region",
  "top 3 products by total revenue",
  "How many orders have a unit price above the average unit price?",
];

/** Ten columns: an identifier, a date, four categories, three numbers and a yes or no. */
function writeOrders(path: string, rowCount: number): string {
  let seed = 1;
  const below = (limit: number): number => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  const pick = (options: string): string => options.split(" ")[below(options.split(" ").length)];
  const row = (id: number): string => {
    const [quantity, cents] = [1 + below(12), 100 + below(30_000)];
    const date = new Date(Date.UTC(2021, 0, 1 + below(1460))).toISOString().slice(0, 10);
    const place = `${pick("North South East West")},${pick("Leeds York Bath Hull Derby Luton Exeter Dover")}`;
    const sale = `${pick("Desk Chair Lamp Monitor Keyboard")},${pick("Cash Card Voucher")}`;
    return `${id},${date},${place},${sale},${quantity},${cents / 100},${(quantity * cents) / 100},${pick("yes no no")}\n`;
  };
  writeFileSync(path, "Order ID,Date,Region,City,Product,Payment,Quantity,Unit price,Revenue,Returned\n");
  for (let start = 0; start < rowCount; start += 10_000) {
    appendFileSync(path, Array.from({ length: 10_000 }, (_, i) => row(start + i + 1)).join(""));
  }
  return path;
}

function report(what: string, figure: number, unit = "ms"): void {
  console.log(`${what.padEnd(64)}${figure.toFixed(figure < 10 ? 3 : 0).padStart(8)} ${unit}`);
}

/** A declined question would be timed as a quick one, so it is an error here. */
async function answer(engine: Engine, question: string): Promise<void> {
  const { status, reason } = await engine.ask(question);
  if (status === "declined") throw new Error(`"${question}" was declined: ${reason}`);
}

function node(args: readonly string[], input = ""): { stdout: string; stderr: string } {
  const done = spawnSync(process.execPath, args, { encoding: "utf8", input, maxBuffer: 2 ** 28 });
  if (done.status !== 0) throw new Error(`${args.join(" ")} failed: ${done.stdout}${done.stderr}`);
  return done;
}

function askMany(path: string, questions: readonly string[]): { times: number[]; peakMb: number } {
  const printPeak = "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";
  const args = ["--import", printPeak, ...ASK, path, "--questions", "-", "--json"];
  const { stdout, stderr } = node(args, questions.join("\n"));
  const lines = stdout.trim().split("\n");
  return { times: lines.map((line) => JSON.parse(line).ms), peakMb: Number(stderr) / 1024 };
}

async function timeColdStart(): Promise<void> {
  const sample = join(ROOT, "examples", "sales.csv");
  report("Node doing nothing", await medianMs(() => node(["-e", ""]), 9));
  report("CLI: cold ask on a small file, whole process", await medianMs(() => node([...ASK, sample, GROUPED]), 9));
}

async function timeWarm(path: string): Promise<void> {
  const engine = await open(path, OPTIONS);
  const times: number[] = [];
  for (const question of QUESTIONS) times.push(await medianMs(() => answer(engine, question), 101));
  report("Library: warm question on 10,000 rows, median", median(times));
  report("Library: the slowest of those questions", Math.max(...times));
  const batch = askMany(path, Array.from({ length: 100 }, () => QUESTIONS).flat());
  report("CLI: warm question on 10,000 rows, median", median(batch.times));
  report("CLI: peak memory on them", batch.peakMb, "MB");

  // With the parse and the outcomes ready, what is left is the engine's own work.
  const parse = await engine.parsers[0].parse(GROUPED, engine.world);
  const forms = parse.candidates.map(({ form }) => form);
  const outcomes = await engine.executor.execute(forms, engine.situation);
  const idle = createEngine({
    ...engine,
    parsers: [{ name: "ready", parse: async () => parse }],
    executor: { ...engine.executor, execute: async (asked) => outcomes.slice(0, asked.length) },
  });
  report("Library: the engine's share of a question", await medianMs(() => answer(idle, GROUPED), 5001));
}

async function timeLarge(path: string): Promise<void> {
  const started = performance.now();
  const engine = await open(path, OPTIONS);
  report("Library: load 1,000,000 rows of 10 columns", performance.now() - started);
  report("Library: first grouped question on them", (await engine.ask(GROUPED)).ms);
  report("Library: warm grouped question on them", await medianMs(() => answer(engine, GROUPED), 9));
  report("CLI: load them and ask it, whole process", await medianMs(() => node([...ASK, path, GROUPED]), 1));
  report("CLI: peak memory", askMany(path, [GROUPED]).peakMb, "MB");
}

const folder = mkdtempSync(join(tmpdir(), "denotate-bench-"));
try {
  await timeColdStart();
  await timeWarm(writeOrders(join(folder, "orders.csv"), 10_000));
  await timeLarge(writeOrders(join(folder, "orders.csv"), 1_000_000));
} finally {
  rmSync(folder, { recursive: true });
}
