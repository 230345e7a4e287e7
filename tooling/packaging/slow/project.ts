import { exec, execFile } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, expect } from "vitest";
import { ROOT } from "../src/manifests.js";

export const QUESTION = "How many orders were returned?";
export const ANSWER = { status: "answered", rows: [[9]] };

/** A user's shell: nothing in it leads back to the checkout, as what `npm run` and vitest add would. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(?:npm_(?!config_)|npm_config_local_prefix|NODE_(?:PATH|ENV))/.test(name),
    ),
  ),
  // Its install script would download CUDA.
  ONNXRUNTIME_NODE_INSTALL: "skip",
};

/** A folder outside the checkout, which goes when the file's tests end. */
export function scratchFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "denotate-")));
  afterAll(() => rmSync(folder, { recursive: true }));
  return folder;
}

export function shell(command: string, cwd: string) {
  return promisify(exec)(command, { cwd, env });
}

/** An empty project with `specs` installed by npm, and the sample table. */
export async function project(folder: string, specs: readonly string[], flags = ""): Promise<string> {
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
  copyFileSync(join(ROOT, "examples", "sales.csv"), join(folder, "sales.csv"));
  const quoted = specs.map((spec) => `"${spec}"`).join(" ");
  await shell(`npm install --prefer-offline --no-audit --no-fund ${flags} ${quoted}`, folder);
  return folder;
}

function offline(program: string, args: readonly string[], cwd: string) {
  const NODE_OPTIONS = `--require ${JSON.stringify(join(import.meta.dirname, "offline.cjs"))}`;
  return promisify(execFile)(program, args, { cwd, env: { ...env, NODE_OPTIONS } });
}

/** Runs a module in a project, with no network. */
export function runModule(cwd: string, code: string) {
  const file = join(cwd, `${crypto.randomUUID()}.mjs`);
  writeFileSync(file, code);
  return offline(process.execPath, [file], cwd);
}

/** Runs a project's own `denotate` command, with no network. */
export function denotate(cwd: string, ...args: string[]) {
  return offline(join(cwd, "node_modules", ".bin", "denotate"), args, cwd);
}

export function askLibrary(cwd: string) {
  return runModule(
    cwd,
    `import { open } from "denotate";
    console.log(JSON.stringify(await (await open("sales.csv")).ask(${JSON.stringify(QUESTION)})));`,
  );
}

export function askCommand(cwd: string, ...options: string[]) {
  return denotate(cwd, "ask", "sales.csv", QUESTION, "--json", ...options);
}

/** The SQLite driver is the only one that comes without being asked for. */
export async function expectSqliteToOpen(cwd: string): Promise<void> {
  await runModule(
    cwd,
    `import { DatabaseSync } from "@photostructure/sqlite";
    new DatabaseSync("pets.sqlite").exec("CREATE TABLE pets (name TEXT); INSERT INTO pets VALUES ('Rex'), ('Tom')");`,
  );
  const { stdout } = await denotate(cwd, "ask", "pets.sqlite", "How many pets are there?", "--json");
  expect(JSON.parse(stdout).rows).toEqual([[2]]);
}
