import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { thirdPartyNotices } from "../src/notices.js";

const scratch = mkdtempSync(join(tmpdir(), "notices-"));
afterAll(() => rmSync(scratch, { recursive: true }));

function installed(name, fields, files = {}) {
  const folder = join(scratch, "node_modules", ".pnpm", "store", "node_modules", name);
  const all = { "package.json": JSON.stringify({ name, version: "1.0.0", ...fields }), "index.js": "", ...files };
  mkdirSync(folder, { recursive: true });
  for (const [file, text] of Object.entries(all)) writeFileSync(join(folder, file), text);
  return join(folder, "index.js");
}

test("each bundled package is listed once with its own licence, and our files are not", () => {
  const file = installed("@some/lib", { license: "ISC" }, { "LICENSE.md": "Its terms.", NOTICE: "Its notice." });
  const notices = thirdPartyNotices([file, `${file}?url`, join(scratch, "src", "ours.ts"), "\0made-up"]);
  expect(notices.match(/^## .*/gm)).toEqual(["## @some/lib 1.0.0, under ISC"]);
  expect(notices).toMatch(/Its terms\.[\s\S]*Its notice\./);
});

test("a package with no licence file gets its copyright lines and the standard texts", () => {
  const file = installed("bare", { license: "(Apache-2.0 AND MIT)" }, { "index.js": "// Copyright 2020 Ann Lee\n" });
  expect(thirdPartyNotices([file])).toMatch(/Copyright 2020 Ann Lee[\s\S]*Apache License[\s\S]*Permission is hereby/);
});

test("a package with no licence at all stops the build", () => {
  expect(() => thirdPartyNotices([installed("unlicensed", {})])).toThrow(/unlicensed is bundled, and has no licence/);
});
