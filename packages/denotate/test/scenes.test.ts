import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { fromFiles, isSceneWorld, open } from "../src/index.js";

const PATH = new URL("../../../examples/scene.json", import.meta.url);

describe("a scene", { timeout: 60_000 }, () => {
  test.each([
    ["There is a small yellow item not touching any wall", true],
    ["There is a big yellow item not touching any wall", false],
    ["Is there a blue cirlce?", true],
    ["There is a triangle touching the left wall", true],
    ["There is a tower with a yellow block at the top", false],
    ["There are exactly two boxes with at least one black item", true],
    ["There is no blue block on a yellow block", false],
    ["There are 10 items", true],
    ["There are exactly eleven objects", false],
    ["There are zero circles", false],
    ["There isn't a blue circle", false],
    ["Not every box has a circle", true],
    ["There is a blue triangle or there is a blue circle", true],
    ["There is a blue circle and there is a blue triangle", false],
    ["Either there are 5 circles or every box has a yellow item", true],
    ["There is a blue circle. There are no squares.", false],
  ])("%s: %s", async (sentence, truth) => {
    expect(await (await open(PATH)).ask(sentence)).toMatchObject({ status: "answered", rows: [[truth]] });
  });

  test.each([
    "Who wrote Hamlet?",
    "The sky is blue",
    "There is a red circle",
    "Which box has a circle?",
    "circle blue touching of two wall",
    "box",
    "?!",
    "box ".repeat(200),
  ])("declines %#", async (sentence) => {
    expect(await (await open(PATH)).ask(sentence)).toMatchObject({ status: "declined", rows: [] });
  });

  test.each([
    "There is a blue circle or a black square",
    "There is a circle to the left of a square",
    "There is a boy",
    "There are only circles",
    "There are 3 towers and 3 boxes",
    "Both triangles are black",
    "Two of the five towers have a blue top",
    "There is a box with items of 2 different colors and a black square",
    "There is a box with a yellow circle and a black triangle and a blue square and a blue triangle",
    "There is a blue block on a yellow block on a blue block",
    "There is only one tower where the second block is black",
    "There is a circle and there is a square or there is a triangle",
  ])("is not sure of %s", async (sentence) => {
    expect((await (await open(PATH)).ask(sentence)).status).not.toBe("answered");
  });

  test.each([
    "There is a box with 3 items and all items are blue",
    "There is a box where there is a blue square and there is a yellow triangle",
  ])("keeps within the box all of: %s", async (sentence) => {
    expect((await (await open(PATH)).ask(sentence)).form).toMatch(
      /^exists x\.\(box\(x\).*inside\(y,x\).*inside\(y,x\)/,
    );
  });

  test("reads back a denial of every", async () => {
    const { reading } = await (await open(PATH)).ask("Not all boxes have a circle");
    expect(reading).toBe("whether not every box has a circle");
  });

  test("is told from a table by its shape", async () => {
    const boxes = [[], [{ y_loc: 80, size: 20, type: "square", x_loc: 40, color: "#0099ff" }]];
    const line = JSON.stringify({ sentence: "A", structured_rep: boxes });
    const isScene = async (data, name = "a.json") => isSceneWorld((await fromFiles({ name, data })).world);
    expect(await isScene(line)).toBe(true);
    expect(await isScene(line, "a.jsonl")).toBe(true);
    expect(await isScene(JSON.stringify(boxes, null, 2))).toBe(true);
    expect(await isScene(`${line}\n${line}\n`)).toBe(false);
    expect(await isScene('{"boxes": [{"shape": "flat", "weight": 2}]}')).toBe(false);
    await expect(isScene(readFileSync(PATH, "utf8").replace("yellow", "pink"))).rejects.toThrow("box 1, item 1");
  });
});
