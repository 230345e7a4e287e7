import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join } from "node:path";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import ts from "typescript";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { closureOf, declaredBy, publishedPackages, ROOT } from "../src/manifests.js";
import {
  ANSWER,
  askCommand,
  askLibrary,
  denotate,
  expectSqliteToOpen,
  project,
  QUESTION,
  runModule,
  scratchFolder,
} from "./project.js";
import { isolate, type Packed, stageRelease } from "./stage.js";

const LEXICON_ROUTE = ["@denotate/core", "@denotate/english", "@denotate/lexicon-parser", "@denotate/tables"];
const FALLBACK = /Using WebAssembly/g;

const scratch = scratchFolder();
let packages: Packed[];
let native: string;
let wasm: string;

const packed = (name) => packages.find(({ manifest }) => manifest.name === name);
const entriesOf = ({ manifest }) => Object.keys(manifest.exports ?? {}).map((path) => manifest.name + path.slice(1));
/** Another process's program, which is exported only so that it can be found. */
const isModule = (entry) => !entry.endsWith("-process");

function install(folder, names, flags) {
  const tarballs = [...closureOf(names, packages)].flatMap((name) => packed(name)?.tarball ?? []);
  return project(join(scratch, folder), tarballs, flags);
}

function installedIn(folder) {
  const lock = JSON.parse(readFileSync(join(folder, "package-lock.json"), "utf8"));
  return Object.keys(lock.packages).flatMap((path) => (path === "" ? [] : path.split("node_modules/").at(-1)));
}

beforeAll(async () => {
  packages = await stageRelease(scratch);
  const names = packages.map(({ manifest }) => manifest.name);
  native = await install("native", names);
  // What a user has when npm drops onnxruntime-node because its install script failed.
  wasm = await install("wasm", ["denotate", "@denotate/cli"], "--omit=optional");
  isolate(packages, native);
});

describe.each(publishedPackages(ROOT).map(({ manifest }) => manifest.name))("the tarball of %s", (name) => {
  test("passes publint", async () => {
    const tarball = new Uint8Array(readFileSync(packed(name).tarball)).buffer;
    const { messages, pkg } = await publint({ pack: { tarball }, level: "warning" });
    expect(messages.map((message) => formatMessage(message, pkg))).toEqual([]);
  });

  test("has a version and a changelog that a changeset gave it", () => {
    const { manifest, changelog } = packed(name);
    expect(manifest.version).toMatch(/^(?!0\.0\.)\d+\.\d+\.\d+$/);
    expect(changelog).toContain(`## ${manifest.version}`);
  });

  test("has its licence and README, and nothing for development", () => {
    const { manifest, files } = packed(name);
    expect(files).toEqual(expect.arrayContaining(["LICENSE", "README.md"]));
    expect(files.filter((file) => /^(?:src|test|training)$|^tsconfig|^tsup|^\./.test(file))).toEqual([]);
    expect(JSON.stringify(manifest)).not.toMatch(/workspace:|@denotate\/source|"devDependencies"|"scripts"/);
  });

  test("names only what it declares, in its code and its types", () => {
    const { folder, files, manifest } = packed(name);
    const imported = files
      .filter((file) => /\.(?:c?js|d\.ts)$/.test(file))
      .flatMap((file) => ts.preProcessFile(readFileSync(join(folder, file), "utf8"), true, true).importedFiles)
      .filter(({ fileName }) => !fileName.startsWith(".") && !isBuiltin(fileName))
      .map(({ fileName }) => fileName.split("/", fileName.startsWith("@") ? 2 : 1).join("/"));
    expect([...new Set(imported)].filter((other) => other !== name && !declaredBy(manifest).includes(other))).toEqual(
      [],
    );
  });

  test("loads with only what it declares", async () => {
    const one = packed(name);
    const entries = one.manifest.bin ? ["./bin/denotate.cjs"] : entriesOf(one).filter(isModule);
    const code = `process.argv[2] = "--version"; for (const entry of ${JSON.stringify(entries)}) await import(entry);`;
    expect(await runModule(one.folder, code)).toEqual({
      stdout: one.manifest.bin ? `${one.manifest.version}\n` : "",
      stderr: "",
    });
  });
});

describe("what comes with what", () => {
  test("@denotate/logic comes alone", async () => {
    expect(installedIn(await install("logic", ["@denotate/logic"]))).toEqual(["@denotate/logic"]);
  });

  test("the lexicon route answers with no ONNX, model or database driver", async () => {
    const folder = await install("lexicon", LEXICON_ROUTE);
    expect(installedIn(folder).filter((name) => /onnx|model-|neural|sql|duckdb/.test(name))).toEqual([]);
    const { stdout } = await runModule(
      folder,
      `import { createEngine } from "@denotate/core";
      import { english } from "@denotate/english";
      import { lexiconParser } from "@denotate/lexicon-parser";
      import { readTables } from "@denotate/tables/node";
      const engine = createEngine({ ...(await readTables("sales.csv")), parsers: [lexiconParser()], language: english });
      console.log(JSON.stringify(await engine.ask(${JSON.stringify(QUESTION)})));`,
    );
    expect(JSON.parse(stdout)).toMatchObject(ANSWER);
  });

  test("SQLite files open, and no other database driver is installed", async () => {
    expect(installedIn(native).filter((name) => /duckdb|^pg$|trino/.test(name))).toEqual([]);
    await expectSqliteToOpen(native);
  });

  test("the command and the model credit what they hold of others'", () => {
    const noticesOf = (name, ...path) =>
      readFileSync(join(packed(name).folder, ...path, "THIRD-PARTY-NOTICES.md"), "utf8");
    expect(noticesOf("@denotate/cli", "dist", "light")).toMatch(/## papaparse [^#]+Permission is hereby granted/);
    expect(noticesOf("@denotate/model-tables")).toContain("Apache License");
  });

  test("every entry has types, which check in a user's project", () => {
    const file = join(native, "types.ts");
    const entries = packages.flatMap(entriesOf).filter(isModule);
    writeFileSync(file, entries.map((entry, i) => `export * as entry${i} from "${entry}";`).join("\n"));
    const program = ts.createProgram([file], {
      strict: true,
      module: ts.ModuleKind.NodeNext,
      target: ts.ScriptTarget.ES2023,
      types: ["node"],
      typeRoots: [join(ROOT, "node_modules", "@types")],
    });
    const faults = program
      .getSourceFiles()
      .filter(({ fileName }) => fileName === file || /node_modules\/@?denotate\//.test(fileName))
      .flatMap((source) => program.getSemanticDiagnostics(source))
      .map(({ file, messageText }) => `${file.fileName}: ${ts.flattenDiagnosticMessageText(messageText, " ")}`);
    expect(faults).toEqual([]);
  });
});

describe("asking an installed copy, with no network", () => {
  test.each([
    ["the library", askLibrary],
    ["the command", askCommand],
  ])("%s answers alike on native ONNX and on WebAssembly, which it announces once", async (_, ask) => {
    const [first, second] = await Promise.all([ask(native), ask(wasm)]);
    const { status, rows, form } = JSON.parse(first.stdout);
    expect({ status, rows }).toEqual(ANSWER);
    expect(JSON.parse(second.stdout)).toMatchObject({ status, rows, form });
    expect(first.stderr).toBe("");
    expect(second.stderr.match(FALLBACK)).toHaveLength(1);
  });

  test("the neural parser alone reads alike on both", async () => {
    const runs = await Promise.all([native, wasm].map((folder) => askCommand(folder, "--parser", "neural")));
    const [first, second] = runs.map(({ stdout }) => JSON.parse(stdout));
    expect(first.form).toMatch(/^count\(/);
    expect(second).toMatchObject({ form: first.form, rows: first.rows });
  });

  test("the lexicon parser answers without loading a runtime", async () => {
    const { stdout, stderr } = await askCommand(wasm, "--parser", "lexicon");
    expect(JSON.parse(stdout)).toMatchObject(ANSWER);
    expect(stderr).toBe("");
  });

  test("the example plugins load from the project's folder", async () => {
    for (const file of ["metrics-parser.js", "enough-data-executor.js"])
      cpSync(join(ROOT, "examples", "plugins", file), join(native, file));
    const plugins = ["--parser", "./metrics-parser.js", "--executor", "./enough-data-executor.js"];
    const { stdout } = await denotate(native, "ask", "sales.csv", "return rate", "--json", ...plugins);
    expect(JSON.parse(stdout).status).toBe("answered");
  });

  test.each(["model.json", "encoder-", "tokenizer-"])("a web page in place of %s is named", async (start) => {
    const model = join(native, "node_modules", "@denotate", "model-tables", "model");
    const name = readdirSync(model).find((file) => file.startsWith(start));
    const bytes = readFileSync(join(model, name));
    onTestFinished(() => writeFileSync(join(model, name), bytes));
    writeFileSync(join(model, name), "<!doctype html><title>Sign in</title>");
    const message = expect.stringMatching(new RegExp(`${name} (?:is not JSON|.*web page)`));
    await expect(askCommand(native)).rejects.toMatchObject({ code: 2, stdout: "", stderr: message });
    await expect(askLibrary(native)).rejects.toMatchObject({ stderr: message });
  });

  test("a program that does use the network would be caught", async () => {
    const code = `import { connect, createServer } from "node:net";
      const server = createServer().listen("own.sock", () => connect("own.sock", () => process.exit(0)));`;
    await expect(runModule(native, code)).rejects.toMatchObject({ code: 70 });
  });
});
