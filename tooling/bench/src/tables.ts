// Times a file from its path to its first answers, with the built packages.
// Each load runs in a process of its own, so that its peak memory is its own and its first questions are cold.
import { execFileSync } from "node:child_process";
import { appendFileSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { median } from "./timing.js";

const REGIONS = ["North", "South", "East", "West", "Central"];
const HEADERS = ["id", "customer", "region", "product", "date", "quantity", "price", "discount", "paid", "comment"];
const SYLLABLES = [
  "an",
  "bel",
  "cor",
  "da",
  "el",
  "fin",
  "gor",
  "ha",
  "is",
  "jo",
  "ka",
  "lin",
  "mar",
  "né",
  "ol",
  "ru",
];

type Row = (string | number)[];

/** A fixed scramble of the row number, so that every run reads the same file. */
function pick(row: number, salt: number, size: number): number {
  const mixed = Math.imul(row + 1, 2654435761) ^ Math.imul(salt, 0x85ebca6b);
  return (Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 5) % size;
}

function mixedRow(row: number): Row {
  return [
    row + 1,
    `Customer ${pick(row, 1, 50_000)}`,
    REGIONS[pick(row, 2, 5)],
    nameOf(pick(row, 3, 400)),
    new Date(Date.UTC(2020, 0, 1 + pick(row, 4, 1500))).toISOString().slice(0, 10),
    1 + pick(row, 5, 20),
    pick(row, 6, 100_000) / 100,
    `${pick(row, 7, 30)}%`,
    pick(row, 8, 2) ? "Yes" : "No",
    pick(row, 9, 10) ? "" : "late, but whole",
  ];
}

/** The slow kinds: a code, a timestamp and a formatted amount that hardly ever repeat. */
function distinctRow(row: number): Row {
  return mixedRow(row)
    .with(0, `INV-${1_000_000 + row}`)
    .with(4, new Date(Date.UTC(2020, 0, 1) + row * 97_000).toISOString())
    .with(6, `$${1 + pick(row, 6, 900)},${100 + pick(row, 10, 900)}.${10 + pick(row, 11, 90)}`);
}

function nameOf(seed: number): string {
  const name = [0, 4, 8].map((shift) => SYLLABLES[(seed >> shift) & 15]).join("");
  return name[0].toUpperCase() + name.slice(1);
}

/** An export from a web shop: long keys, people's names, and American times in no order. */
function peopleRow(row: number): Row {
  const hex = (salt: number): string =>
    pick(row, salt, 2 ** 24)
      .toString(16)
      .padStart(6, "0");
  const day = `${1 + pick(row, 12, 12)}/${1 + pick(row, 13, 28)}/${2020 + pick(row, 14, 4)}`;
  return mixedRow(row)
    .with(0, `${hex(15)}${hex(16)}-${hex(17)}-${hex(18)}`)
    .with(1, `${nameOf(pick(row, 19, 300))} ${nameOf(pick(row, 20, 4096))}`)
    .with(4, `${day} ${pick(row, 21, 24)}:${10 + pick(row, 22, 50)}`);
}

function csvLine(cells: Row): string {
  return cells.map((cell) => (String(cell).includes(",") ? `"${cell}"` : cell)).join(",");
}

function jsonLine(row: number): string {
  return JSON.stringify(Object.fromEntries(mixedRow(row).map((cell, column) => [HEADERS[column], cell])));
}

const CASES: readonly [file: string, rows: number, line: (row: number) => string][] = [
  ["small.csv", 50, (row) => csvLine(mixedRow(row))],
  ["medium.csv", 10_000, (row) => csvLine(mixedRow(row))],
  ["mixed.csv", 1_000_000, (row) => csvLine(mixedRow(row))],
  ["distinct.csv", 1_000_000, (row) => csvLine(distinctRow(row))],
  ["people.csv", 1_000_000, (row) => csvLine(peopleRow(row))],
  ["mixed.jsonl", 1_000_000, jsonLine],
];

const QUESTIONS = [
  "total price by region",
  "average price by region where quantity is over 10",
  "top 5 products by total price",
  "total price by month",
  "average price by region and product where quantity is over 10",
];

// Prints the CPU time of the load, that of each question when first asked and when warm, and the peak memory.
const CHILD = `
  const { createEngine, readTables } = await import("denotate");
  const cpu = async (work) => {
    const before = process.cpuUsage();
    await work();
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000;
  };
  let engine;
  const figures = [await cpu(async () => { engine = createEngine(await readTables(process.argv[1])); })];
  for (const question of ${JSON.stringify(QUESTIONS)}) {
    const times = [];
    for (let run = 0; run < 8; run++) {
      times.push(await cpu(async () => {
        const answer = await engine.ask(question);
        if (answer.rows.length === 0) throw new Error(question + ": " + answer.reason);
      }));
    }
    figures.push(times[0], times.slice(1).sort((a, b) => a - b)[3]);
  }
  console.log(JSON.stringify([process.resourceUsage().maxRSS / 1024, ...figures]));`;

const folder = mkdtempSync(join(tmpdir(), "denotate-tables-"));
try {
  for (const [file, rows, line] of CASES.filter(([name]) => name.includes(process.argv[2] ?? ""))) {
    const path = join(folder, file);
    writeFileSync(path, file.endsWith(".csv") ? `${HEADERS}\n` : "");
    for (let start = 0; start < rows; start += 10_000) {
      const lines = Array.from({ length: Math.min(10_000, rows - start) }, (_, at) => `${line(start + at)}\n`);
      appendFileSync(path, lines.join(""));
    }
    const runs = Array.from({ length: 3 }, (): number[] => {
      const cwd = new URL("..", import.meta.url);
      return JSON.parse(execFileSync(process.execPath, ["--input-type=module", "-e", CHILD, path], { cwd }).toString());
    });
    const [peak, load, ...asked] = runs[0].map((_, figure) => median(runs.map((run) => run[figure])).toFixed(1));
    const size = (statSync(path).size / 1e6).toFixed(1);
    console.log(`${file}: ${rows} rows, ${size} MB: loads in ${load} ms of CPU, peak ${peak} MB`);
    for (const [at, question] of QUESTIONS.entries())
      console.log(`  ${question.padEnd(64)}${asked[2 * at + 1].padStart(6)} ms   first ${asked[2 * at]} ms`);
  }
} finally {
  rmSync(folder, { recursive: true });
}
