import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";

const MODULE = new URL("../src/drivers/at-exit.ts", import.meta.url).href;

function interrupted(setUp: string) {
  const program = `
    const { atExit } = await import(${JSON.stringify(MODULE)});
    ${setUp};
    atExit(() => console.log("cleaned"));
    atExit(() => console.log("called off"))();
    process.kill(process.pid, "SIGINT");
    setTimeout(() => console.log("went on"), 500);`;
  const flags = ["--import", "tsx", "--input-type=module", "--eval", program];
  const { stdout, signal } = spawnSync(process.execPath, flags, { encoding: "utf8" });
  return [stdout, signal];
}

test("Ctrl-C cleans up, and still ends the process", { timeout: 60_000 }, () => {
  expect(interrupted("")).toEqual(["cleaned\n", "SIGINT"]);
});

test("a program that handles Ctrl-C itself goes on", { timeout: 60_000 }, () => {
  expect(interrupted('process.once("SIGINT", () => {})')).toEqual(["went on\ncleaned\n", null]);
});
