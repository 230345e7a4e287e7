import { execFile } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { promisify } from "node:util";
import ts from "typescript";
import { filesUnder, ROOT, readPackages } from "./workspace.js";

/** A fenced block that must run. */
export interface Example {
  /** The page and line, such as "docs/cli.md:12". */
  readonly place: string;
  readonly language: "ts" | "console";
  readonly code: string;
}

const run = promisify(execFile);
/** Inside this package, which depends on all the others, and ignored by git. */
const SCRATCH = join(ROOT, "tooling", "checks", "dist");

/** Remembers what was last printed. It is one line long, so that an error's line number fits the example. */
const PRELUDE = [
  'import { format as __format } from "node:util";',
  'let __printed = "";',
  "console.log = (...parts: unknown[]) => { __printed = __format(...parts); };",
  'const __squeeze = (text: string) => text.replace(/\\s+/g, " ").trim();',
  "const __expect = (text: string) => { if (__squeeze(__printed) !== __squeeze(text))",
  'throw new Error("It printed " + __printed + " and not " + text); };',
].join(" ");

export function examplesIn(markdown: string, page: string): Example[] {
  const text = markdown.replaceAll("\r\n", "\n");
  return Array.from(text.matchAll(/^( *)```(ts|console)\n([\s\S]*?)^\1```/gm), (match) => ({
    place: `${page}:${text.slice(0, match.index).split("\n").length}`,
    language: match[2] as Example["language"],
    code: match[3].replace(new RegExp(`^${match[1]}`, "gm"), ""),
  }));
}

/** The examples of every README and every page under docs/. */
export function allExamples(): Example[] {
  const readmes = [ROOT, ...readPackages(ROOT).map(({ folder }) => folder)].map((folder) => join(folder, "README.md"));
  const pages = [...readmes.filter(existsSync), ...filesUnder(join(ROOT, "docs"), /\.md$/)];
  return pages.flatMap((page) => examplesIn(readFileSync(page, "utf8"), relative(ROOT, page)));
}

/** Writes a ts example as a module in which each `// => text` checks what was printed just before it. */
export function writeModule({ place, code }: Example): string {
  const file = join(SCRATCH, `${place.replace(/\W+/g, "-")}.ts`);
  const checked = code.replace(/\/\/ => (.*)$/gm, (_, text) => `;__expect(${JSON.stringify(text)});`);
  mkdirSync(SCRATCH, { recursive: true });
  writeFileSync(file, `${PRELUDE} ${checked}`);
  return file;
}

/** In the expected text, "..." stands for anything, such as a timing or more lines. */
function matches(printed: string, expected: string): boolean {
  const tidy = (text: string): string => text.replace(/ +$/gm, "").trim();
  const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return new RegExp(`^${tidy(expected).split("...").map(literal).join("[^]*")}$`).test(tidy(printed));
}

async function runSession(code: string): Promise<void> {
  const define = `denotate() { "$NODE" apps/cli/bin/denotate.cjs "$@"; }`;
  for (const step of code.split(/^\$ /m).slice(1)) {
    const [command, ...expected] = step.split("\n");
    if (!command.startsWith("denotate ")) throw new Error(`Only denotate runs in a console block, not: ${command}`);
    const env = { ...process.env, NODE: process.execPath, NO_COLOR: "1", FORCE_COLOR: undefined };
    const { stdout } = await run("sh", ["-c", `exec 2>&1 </dev/null\n${define}\n${command}\ntrue`], { cwd: ROOT, env });
    if (!matches(stdout, expected.join("\n"))) throw new Error(`$ ${command}\nIt printed:\n${stdout}`);
  }
}

function compile(file: string): string {
  const compilerOptions = { module: ts.ModuleKind.ES2022, target: ts.ScriptTarget.ES2023 };
  const compiled = file.replace(/\.ts$/, ".js");
  writeFileSync(compiled, ts.transpileModule(readFileSync(file, "utf8"), { compilerOptions }).outputText);
  return compiled;
}

/** Runs an example on the built packages, from the workspace's root, and rejects if it fails or prints something else. */
export async function runExample(example: Example): Promise<void> {
  if (example.language === "console") await runSession(example.code);
  else await run(process.execPath, [compile(writeModule(example))], { cwd: ROOT });
}
