import { cpSync, mkdtempSync, readdirSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { folderFiles, openFolder } from "../src/folder.js";
import { folderReader, prepareFolder, saveFolder } from "../src/node.js";

// Each change to the disk is a step. `before` may look at the folder as a kill would leave it, or make the step fail.
const disk = vi.hoisted(() => ({ before: undefined }));
vi.mock("node:fs/promises", async (original) => {
  const real = await original();
  const step =
    (change) =>
    async (...args) => {
      disk.before?.();
      return change(...args);
    };
  const writeFile = step(async (path, data, options) => {
    await real.writeFile(path, data.slice(0, 1), options);
    await step(real.writeFile)(path, data, options);
  });
  return { ...real, writeFile, rename: step(real.rename), rm: step(real.rm), chmod: step(real.chmod) };
});

const root = mkdtempSync(join(tmpdir(), "denotate-"));
afterAll(() => rmSync(root, { recursive: true }));
const newFolder = () => mkdtempSync(join(root, "model-"));

const FORMAT = { format: "denotate-toy", version: 1 };
const filesOf = (name) =>
  folderFiles(
    { ...FORMAT, name },
    { "weights.bin": Buffer.from(name), "words.txt": Buffer.from(name), "frozen.bin": Buffer.from("shared") },
  );
const namesOf = async (name) => (await filesOf(name)).map((file) => file.name).sort();

async function modelIn(folder) {
  const { manifest, part } = await openFolder(folderReader(folder), FORMAT);
  const parts = await Promise.all(["weights", "words", "frozen"].map(part));
  expect(parts.map(({ bytes }) => String(bytes))).toEqual([manifest.name, manifest.name, "shared"]);
  return manifest.name;
}

async function saveOverOld(before) {
  const folder = newFolder();
  await saveFolder(folder, await filesOf("old"));
  disk.before = () => before(folder);
  const error = await saveFolder(folder, await filesOf("new")).catch((thrown) => thrown);
  disk.before = undefined;
  return { folder, error };
}

test("a kill at any step of saving leaves a whole model, and the next save clears up", async () => {
  const copies = [];
  await saveOverOld((folder) => cpSync(folder, copies[copies.push(newFolder()) - 1], { recursive: true }));
  const held = [];
  for (const copy of copies) {
    held.push(await modelIn(copy));
    // The process that left the drafts is this one, so only their age can show that they are dead.
    for (const name of readdirSync(copy)) utimesSync(join(copy, name), 0, 0);
    await saveFolder(copy, await filesOf("next"));
    expect(readdirSync(copy).sort()).toEqual(await namesOf("next"));
  }
  expect(held.join(" ")).toMatch(/^(old ){12,}(new ?){3,}$/);
});

test("a failure at any step of saving is reported, and leaves a whole model", async () => {
  for (let failing = 0; ; failing++) {
    let step = 0;
    const { folder, error } = await saveOverOld(() => {
      if (step++ === failing) throw new Error("no space left");
    });
    expect(["old", "new"]).toContain(await modelIn(folder));
    if (step <= failing) return expect(failing).toBeGreaterThan(15);
    expect(error).toMatchObject({ code: "input", message: expect.stringMatching(/^Cannot write .*no space left/) });
  }
});

test("saves into one folder take turns", async () => {
  const folder = newFolder();
  await Promise.all(["a", "b", "c", "d", "e"].map(async (name) => saveFolder(folder, await filesOf(name))));
  expect(readdirSync(folder).sort()).toEqual(await namesOf(await modelIn(folder)));
});

test("only a dead process's drafts and the model's own kinds of part are cleared", async () => {
  const folder = newFolder();
  const draftBy = (pid) => `checkpoint.bin.${pid}-${crypto.randomUUID()}.partial`;
  const kept = [draftBy(process.pid), "notes.partial", "report-0123456789ab.txt"];
  for (const name of [...kept, draftBy(2 ** 30)]) writeFileSync(join(folder, name), "");
  await prepareFolder(folder);
  expect(readdirSync(folder).sort()).toEqual(kept);
  await saveFolder(folder, await filesOf("new"));
  expect(readdirSync(folder)).toEqual(expect.arrayContaining(kept));
});
