import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { DenotateError, isDenotateError } from "@denotate/core";
import { isChosen } from "./harness/filter.js";
import { excessGrowth, type Figure, hardware, progress, report } from "./harness/report.js";
import type { PlacedCase, Route } from "./harness/route.js";
import { type Result, runCase } from "./harness/run.js";
import { type Comparison, comparisonOrSkip, showComparison } from "./peers/comparison.js";
import { besideDuckDb } from "./peers/duckdb.js";
import { DEFAULT_MODEL, everydayPeers } from "./peers/everyday.js";
import { nltkPeer } from "./peers/nltk.js";
import { browserRoute } from "./routes/browser.js";
import { batchRoute, coldRoute } from "./routes/command-line.js";
import { demoRoute } from "./routes/demo.js";
import { libraryRoute } from "./routes/library.js";
import { serverRoute } from "./routes/server.js";
import { FAMILIES } from "./suite/families.js";

const HELP = `npm run bench -- [FEATURE...] [options]
npm run bench -- peers [duckdb] [nltk] [model] [options]

A FEATURE is the starts of some words in the first two columns, such as joins or "grammar rows".

  --interface NAME   library, cli, batch, server, browser or demo. May be repeated.
  --show FIGURE      time (the default), cpu, or memory: the peak of a command or a server.
  --scale N          Multiplies every size.
  --seed N           Generates other inputs.
  --timeout SECONDS  For each cell. The default is 30.
  --keep DIR         Leaves the inputs there, each with its tasks.txt.
  --model NAME       The peer language model: a SmolLM on Hugging Face, or a GGUF file of a ChatML model.
  --split NAME       The everyday split for it. The default is test.
  --json             Prints every figure.`;
const FIGURES: Readonly<Record<string, Figure>> = { time: "ms", cpu: "cpuMs", memory: "peakMb" };
const FIGURE_NAMES = { ms: "Wall-clock time", cpuMs: "CPU time", peakMb: "Peak memory" };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    interface: { type: "string", multiple: true },
    show: { type: "string", default: "time" },
    scale: { type: "string", default: "1" },
    seed: { type: "string", default: "1" },
    timeout: { type: "string", default: "30" },
    keep: { type: "string" },
    model: { type: "string", default: DEFAULT_MODEL },
    split: { type: "string", default: "test" },
    json: { type: "boolean" },
    help: { type: "boolean" },
  },
});

function checkNames(given: readonly string[], known: readonly string[]): void {
  const unknown = given.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new DenotateError("usage", `"${unknown}" is not one of ${known.join(", ")}.`);
}

function positive(option: "scale" | "seed" | "timeout"): number {
  if (Number(values[option]) > 0) return Number(values[option]);
  throw new DenotateError("usage", `--${option} takes a positive number.`);
}

async function allCases(): Promise<PlacedCase[]> {
  const families = Object.entries(FAMILIES).map(async ([family, load]) =>
    (await load()).cases.map((item, index) => ({ ...item, family, index })),
  );
  return (await Promise.all(families)).flat();
}

async function runSuite(cases: readonly PlacedCase[], names: readonly string[] | undefined): Promise<Result[]> {
  const numbers = { seed: positive("seed"), scale: positive("scale"), timeoutMs: 1000 * positive("timeout") };
  const folder = inputFolder();
  const all: Record<string, Route> = {
    library: libraryRoute("library"),
    cli: coldRoute,
    batch: batchRoute,
    server: serverRoute,
    browser: browserRoute(folder),
    demo: demoRoute(),
    duckdb: libraryRoute("duckdb"),
  };
  const results: Result[] = [];
  try {
    checkNames(names ?? [], Object.keys(all));
    const routes = Object.fromEntries(
      Object.entries(all).filter(([name]) => names?.includes(name) ?? name !== "duckdb"),
    );
    for (const [at, item] of cases.entries()) {
      for await (const result of runCase(item, routes, { ...numbers, folder, keep: values.keep !== undefined })) {
        console.error(`${at + 1}/${cases.length} ${progress(result, FIGURES[values.show])}`);
        results.push(result);
      }
    }
  } finally {
    for (const route of Object.values(all)) await route.close?.();
  }
  return results;
}

/** Unless it is to be kept, it goes when the process ends, by Ctrl-C too. */
function inputFolder(): string {
  const parent = resolve(values.keep ?? tmpdir());
  mkdirSync(parent, { recursive: true });
  const folder = mkdtempSync(join(parent, "denotate-bench-"));
  if (values.keep !== undefined) console.error(`The inputs are in ${folder}`);
  else process.once("exit", () => rmSync(folder, { recursive: true })).once("SIGINT", () => process.exit(130));
  return folder;
}

interface Findings {
  readonly results: readonly Result[];
  /** Absent where the suite's own table is wanted. */
  readonly peers?: readonly Comparison[];
}

async function runPeers(named: readonly string[]): Promise<Findings> {
  checkNames(named, ["duckdb", "nltk", "model"]);
  const wants = (peer: string): boolean => named.length === 0 || named.includes(peer);
  const beside = wants("duckdb") ? (await allCases()).filter(({ duckdb }) => duckdb !== undefined) : [];
  const results = await runSuite(beside, ["library", "duckdb"]);
  const peers = wants("duckdb") ? [besideDuckDb(results, FIGURES[values.show])] : [];
  if (wants("nltk")) peers.push(await comparisonOrSkip("NLTK", nltkPeer));
  if (wants("model"))
    peers.push(await comparisonOrSkip("A language model", () => everydayPeers(values.model, values.split)));
  return { results, peers };
}

async function runFeatures(phrases: readonly string[]): Promise<Findings> {
  const cases = await allCases();
  const unknown = phrases.filter((phrase) => !cases.some((item) => isChosen(item, [phrase])));
  checkNames(unknown, [...new Set(cases.map(({ feature }) => `"${feature}"`))]);
  const chosen = cases.filter((item) => isChosen(item, phrases));
  return { results: await runSuite(chosen, values.interface) };
}

async function main(): Promise<void> {
  checkNames([values.show], Object.keys(FIGURES));
  checkNames([values.split], ["dev", "test"]);
  const figure = FIGURES[values.show];
  const { results, peers } = await (positionals[0] === "peers"
    ? runPeers(positionals.slice(1))
    : runFeatures(positionals));
  if (values.json) {
    const flagged = results.map((result) => ({ ...result, excessGrowth: excessGrowth(result, figure) }));
    console.log(JSON.stringify({ hardware: hardware(), seed: positive("seed"), results: flagged, peers }));
  } else {
    const heading = results.length > 0 ? `${hardware()}. ${FIGURE_NAMES[figure]}.` : `${hardware()}.`;
    console.log([heading, ...(peers?.map(showComparison) ?? [report(results, figure)])].join("\n\n"));
  }
  if (results.some(({ cells }) => cells.some((cell) => "fault" in cell))) process.exitCode = 1;
}

try {
  if (values.help) console.log(HELP);
  else await main();
} catch (error) {
  if (!isDenotateError(error)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
