import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import ts from "typescript";
import { beforeAll, describe, expect, test } from "vitest";
import { ROOT } from "../src/manifests.js";
import { ANSWER, askLibrary, expectSqliteToOpen, project, QUESTION, scratchFolder, shell } from "./project.js";

// These see the last commit, and not the working tree.
const scratch = scratchFolder();
const npxAsk = (file) => `npx --no denotate ask ${file} "${QUESTION}" --json`;

describe("a project that installs the repository", () => {
  const folder = join(scratch, "project");
  beforeAll(() => project(folder, [`git+${pathToFileURL(ROOT).href.replace(/\/$/, "")}`]));

  test("asks through the library and the command", async () => {
    for (const { stdout, stderr } of [await askLibrary(folder), await shell(npxAsk("sales.csv"), folder)]) {
      expect(JSON.parse(stdout)).toMatchObject(ANSWER);
      expect(stderr).toBe("");
    }
  });

  test("opens SQLite files, and has no other driver", async () => {
    await expectSqliteToOpen(folder);
    expect(["pg", "@duckdb"].filter((name) => existsSync(join(folder, "node_modules", name)))).toEqual([]);
  });

  test("has the library's types", () => {
    const file = join(folder, "ask.ts");
    writeFileSync(
      file,
      'import { open } from "denotate";\n(await (await open("a.csv")).ask("?")).status satisfies number;',
    );
    const options = { strict: true, module: ts.ModuleKind.NodeNext, target: ts.ScriptTarget.ES2023 };
    const program = ts.createProgram([file], options);
    const faults = program.getSemanticDiagnostics(program.getSourceFile(file));
    expect(faults.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, " "))).toEqual([
      expect.stringMatching(/does not satisfy .* 'number'/),
    ]);
  });

  test("gets nothing else of the repository", () => {
    const files = readdirSync(join(folder, "node_modules", "denotate"));
    expect(files.sort()).toEqual(["LICENSE", "README.md", "package.json", "tooling"]);
  });
});

test("in a clone, npm install builds nothing and does not hinder the set-up", { timeout: 1_200_000 }, async () => {
  const clone = join(scratch, "clone");
  await shell(`git clone --quiet "${ROOT}" clone`, scratch);
  await shell("npm install --prefer-offline", clone);
  expect(existsSync(join(clone, "packages", "logic", "dist"))).toBe(false);
  await shell("npm run setup", clone);
  expect(JSON.parse((await shell(npxAsk("examples/sales.csv"), clone)).stdout)).toMatchObject(ANSWER);
  expect((await shell("git status --porcelain", clone)).stdout).toBe("");
});
