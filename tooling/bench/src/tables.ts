// Times loading files. Each large load runs in a process of its own, so that its peak memory is its own.
import { execFileSync } from "node:child_process";
import { appendFileSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { median } from "./timing.js";

const REGIONS = ["North", "South", "East", "West", "Central"];
const HEADERS = ["id", "customer", "region", "product", "date", "quantity", "price", "discount", "paid", "comment"];

/** A fixed scramble of the row number, so that every run reads the same file. */
function pick(row: number, salt: number, size: number): number {
  return (Math.imul(Math.imul(row + 1, 2654435761) >>> 7, 2 * salt + 40503) >>> 5) % size;
}

function mixedRow(row: number): (string | number)[] {
  return [
    row + 1,
    `Customer ${pick(row, 1, 50_000)}`,
    REGIONS[pick(row, 2, 5)],
    `Product ${pick(row, 3, 400)}`,
    new Date(Date.UTC(2020, 0, 1 + pick(row, 4, 1500))).toISOString().slice(0, 10),
    1 + pick(row, 5, 20),
    pick(row, 6, 100_000) / 100,
    `${pick(row, 7, 30)}%`,
    pick(row, 8, 2) ? "Yes" : "No",
    pick(row, 9, 10) ? "" : "late, but whole",
  ];
}

/** The slow kinds: a code, a timestamp and a formatted amount that hardly ever repeat. */
function distinctRow(row: number): (string | number)[] {
  return mixedRow(row)
    .with(0, `INV-${1_000_000 + row}`)
    .with(4, new Date(Date.UTC(2020, 0, 1) + row * 97_000).toISOString())
    .with(6, `$${1 + pick(row, 6, 900)},${100 + pick(row, 10, 900)}.${10 + pick(row, 11, 90)}`);
}

function csvLine(cells: readonly (string | number)[]): string {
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
  ["mixed.jsonl", 1_000_000, jsonLine],
];

// The built package, timed from after its import.
const LOAD = `
  const { loadTables } = await import("@denotate/tables/node");
  const [start, before] = [performance.now(), process.cpuUsage()];
  await loadTables(process.argv[1]);
  const { user, system } = process.cpuUsage(before);
  console.log(JSON.stringify([performance.now() - start, (user + system) / 1000, process.resourceUsage().maxRSS / 1024]));`;

const folder = mkdtempSync(join(tmpdir(), "denotate-tables-"));
try {
  for (const [file, rows, line] of CASES) {
    const path = join(folder, file);
    writeFileSync(path, file.endsWith(".csv") ? `${HEADERS}\n` : "");
    for (let start = 0; start < rows; start += 10_000) {
      const lines = Array.from({ length: Math.min(10_000, rows - start) }, (_, at) => `${line(start + at)}\n`);
      appendFileSync(path, lines.join(""));
    }
    const runs = Array.from({ length: 3 }, (): number[] => {
      const cwd = new URL("..", import.meta.url);
      return JSON.parse(execFileSync(process.execPath, ["--input-type=module", "-e", LOAD, path], { cwd }).toString());
    });
    const [wall, cpu, peak] = [0, 1, 2].map((figure) => Math.round(median(runs.map((run) => run[figure]))));
    const size = (statSync(path).size / 1e6).toFixed(1);
    console.log(`${file}: ${rows} rows, ${size} MB: ${wall} ms (${cpu} ms of CPU), peak ${peak} MB`);
  }
} finally {
  rmSync(folder, { recursive: true });
}
