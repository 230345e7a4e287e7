import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { afterAll, expect, test } from "vitest";
import { denotate } from "./run.js";
import { isBuilt } from "./servers.js";

const pathOf = (name) => fileURLToPath(new URL(name, import.meta.url));
const [sales, answers] = ["sales.csv", "training/answers.jsonl"].map((name) => pathOf(`../../../examples/${name}`));
const root = mkdtempSync(join(tmpdir(), "denotate-killed-"));
afterAll(() => rmSync(root, { recursive: true }));

const contentsOf = (folder) => readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "base64")]);

test.skipIf(!isBuilt)(
  "a killed run keeps the old model, refuses other data, and resumes to the same model",
  async () => {
    const [out, whole, few, edited] = ["out", "whole", "few.jsonl", "sales.csv"].map((name) => join(root, name));
    writeFileSync(few, readFileSync(answers, "utf8").split("\n").slice(0, 12).join("\n"));
    const argv = (folder, epochs, data = sales) =>
      `train|${few}|${data}|--parser|paraphrase|--epochs|${epochs}|--out|${folder}`.split("|");
    await denotate(...argv(out, 1));
    const old = contentsOf(out);

    const child = spawn(process.execPath, [pathOf("../dist/main.js"), ...argv(out, 8)], { stdio: "ignore" });
    const ended = once(child, "exit");
    while (!existsSync(join(out, "checkpoint.bin")) && child.exitCode === null) await sleep(2);
    child.kill("SIGKILL");
    expect(await ended).toEqual([null, "SIGKILL"]);
    expect(contentsOf(out)).toEqual(expect.arrayContaining(old));

    writeFileSync(edited, readFileSync(sales, "utf8").replace("1001", "999"));
    for (const other of [argv(out, 7), argv(out, 8, edited)])
      expect(await denotate(...other)).toMatchObject({ code: 2, err: expect.stringContaining("other examples or") });

    expect(await denotate(...argv(out, 8))).toMatchObject({ code: 0, err: expect.stringContaining("resuming from") });
    await denotate(...argv(whole, 8));
    expect(contentsOf(out)).toEqual(contentsOf(whole));
  },
);
