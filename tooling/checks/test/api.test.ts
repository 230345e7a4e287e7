import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { exportFaults } from "../src/api/faults.js";
import { referencePages } from "../src/api/reference.js";
import { readSurface } from "../src/api/surface.js";
import { examplesIn } from "../src/examples.js";
import { ROOT } from "../src/workspace.js";

const surface = readSurface(ROOT);

test("every exported value is in its package's README, and has a doc comment", () => {
  expect(exportFaults(surface)).toEqual([]);
});

test("docs/api is current: `npm run api` writes it", () => {
  const folder = join(ROOT, "docs", "api");
  const pages = referencePages(surface);
  const read = (name) => readFileSync(join(folder, name), "utf8").replaceAll("\r\n", "\n");
  expect(readdirSync(folder).sort()).toEqual([...pages.keys()].sort());
  expect([...pages.keys()].filter((name) => read(name) !== pages.get(name))).toEqual([]);
});

test("a small package's faults are found, and its page shows only what users can reach", () => {
  const root = mkdtempSync(join(tmpdir(), "api-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const exports = { ".": { "@denotate/source": "./src/index.ts" } };
  const files = {
    "package.json": JSON.stringify({ name: "toy", description: "A toy.", exports }),
    "README.md": "`open()` gives a stray box.",
    "src/index.ts": 'export * from "./open.js";\nexport type { Box } from "./box.js";',
    "src/open.ts": `import { Box } from "./box.js";
interface Options { size: number }
interface Unused {}
/** Opens an async box. */
export async function open(options: Options): Promise<Box> { return new Box(); }
export const stray = Math.max(1, 2);`,
    "src/box.ts": "export class Box {\n  /** Hidden. */\n  private secret = 1;\n  weight(): number { return 1; }\n}",
  };
  mkdirSync(join(root, "packages/toy/src"), { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(root, "packages/toy", name), text);

  const toy = readSurface(root);
  expect(exportFaults(toy)).toEqual([
    "toy has an `export *`.",
    "toy exports stray, which its README lacks.",
    "toy exports stray with no doc comment.",
  ]);
  const page = referencePages(toy).get("toy.md");
  expect(page).toContain("class Box {\n  weight(): number;\n}");
  expect(page).toContain(`interface Options { size: number }
/** Opens an async box. */
function open(options: Options): Promise<Box>;
const stray: number;`);
  expect(page).toContain("Uses: [Box](#boxts).");
  expect(examplesIn(page, "toy.md")).toEqual([]);
});
