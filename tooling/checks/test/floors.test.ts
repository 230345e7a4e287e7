import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { floorFaults } from "../src/floors.js";
import { ROOT } from "../src/workspace.js";

function faultsOf(packages: Record<string, { needs?: string[]; index?: string; node?: string }>) {
  const root = mkdtempSync(join(tmpdir(), "floors-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, { needs = [], index = "", node = "" }] of Object.entries(packages)) {
    const manifest = {
      name: `@denotate/${name}`,
      dependencies: Object.fromEntries(needs.map((other) => [other, "*"])),
      exports: { ".": { "@denotate/source": "./src/index.ts" }, "./node": { "@denotate/source": "./src/node.ts" } },
    };
    const files = { "package.json": JSON.stringify(manifest), "src/index.ts": index, "src/node.ts": node };
    for (const [file, text] of Object.entries(files)) {
      const path = join(root, "packages", name, file);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text);
    }
  }
  return floorFaults(root);
}

test("the workspace keeps to its floors", () => {
  expect(floorFaults(ROOT)).toEqual([]);
});

test("a lower floor, and Node code behind /node, are allowed", () => {
  const tables = { needs: ["@denotate/core"], index: 'import "@denotate/core";', node: 'import "node:fs";' };
  expect(faultsOf({ core: {}, tables })).toEqual([]);
});

test.each([
  [{ core: { needs: ["@denotate/tables"] }, tables: {} }, /floor 2\) depends on/],
  [{ sql: { needs: ["@denotate/tables"] }, tables: {} }, /floor 6\) depends on/],
  [{ logic: { needs: ["left-pad"] } }, /must not depend/],
  [{ stranger: {} }, /no floor/],
  [{ core: { index: 'await import("@denotate/tables");' }, tables: {} }, /not a dependency/],
  [{ core: { index: 'export * from "../../tables/src/index.js";' }, tables: {} }, /not a dependency/],
  [{ core: { index: 'import "./node.js";', node: 'import "fs";' } }, /imports fs/],
  [
    {
      core: { node: 'import "node:fs";' },
      tables: { needs: ["@denotate/core"], index: 'import "@denotate/core/node";' },
    },
    /@denotate\/tables reaches it/,
  ],
])("a breach is found: %j", (packages, message) => {
  expect(faultsOf(packages)).toEqual([expect.stringMatching(message)]);
});
