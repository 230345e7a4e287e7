import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { dataFolder, hasData } from "@denotate/datasets";
import { loadPictureReader, readPicture } from "denotate/pictures";
import { afterAll, describe, expect, test } from "vitest";
import { denotate } from "./run.js";

const SLIDE =
  "Does the blue cylinder have the same material as the big block on the right side of the red metallic thing?";
const folder = mkdtempSync(join(tmpdir(), "denotate-pictures-"));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name: string, data: string | Uint8Array): string {
  writeFileSync(join(folder, name), data);
  return join(folder, name);
}

const json = async (...argv: string[]) => JSON.parse((await denotate(...argv, "--json")).out);
const scene = JSON.parse(readFileSync("examples/clevr-scene.json", "utf8"));

describe("ask", () => {
  test.each([
    ["shapes.png", "Is a green shape left of below a green shape?", false],
    ["shapes.png", "Is a blue shape left of below a green shape?", true],
    ["shapes.png", "How many circles are there?", 3],
    ["boxes.png", "There is a box with exactly two blue circles", true],
    ["boxes.png", "There is a yellow square touching the wall", false],
    ["clevr-scene.json", SLIDE, true],
    ["clevr-scene.json", "There is a sphere; how many other things are behind it?", undefined],
    ["clevr-scene.json", "How many things are either spheres or cubes in front of the gray thing?", 3],
    ["clevr-scene.json", "What is the cube right of the yellow thing made of?", "rubber"],
    ["clevr-scene.json", "What color is the cube?", undefined],
  ])("%s: %s", async (name, question, answer) => {
    const { status, rows } = await json("ask", `examples/${name}`, question);
    expect([status, rows[0]?.[0]]).toEqual([answer === undefined ? "declined" : "answered", answer]);
  });

  test("each step's attention is given over the picture's regions", async () => {
    const { regions, steps } = await json(
      "ask",
      "examples/shapes.png",
      "Is a triangle green?",
      "--model",
      "shapes",
      "--steps",
    );
    const lit = steps
      .find(({ form }) => form === "triangle")
      .attention.flatMap((weight, i) => (weight > 0.5 ? regions[i] : []));
    expect(lit).toEqual([0, 200].map((top) => ({ left: 100, top, right: 200, bottom: top + 100 })));
  });

  test("a word that training hardly used is never sure", async () => {
    const { status, reason } = await json("ask", "examples/boxes.png", "There is a small yellow circle");
    expect([status, reason]).toEqual(["unsure", expect.stringContaining('hardly used "small"')]);
  });

  test.each([
    ["There are three towers", 'taught "tower" mostly on'],
    ["There is a tower with a blue base", 'taught "tower" mostly on'],
    ["There is a black item touching a corner", 'hardly used "touching a corner"'],
  ])("what was not learned of scattered items is never sure: %s", async (sentence, note) => {
    const { status, reason } = await json("ask", "examples/boxes.png", sentence);
    expect([status, reason]).toEqual(["unsure", expect.stringContaining(note)]);
  });

  test("towers are sure in a picture of nothing else", async () => {
    const picture = await readPicture("examples/boxes.png");
    const data = picture.data.map((value, at) => {
      const x = Math.floor(at / 3) % 400;
      return x % 150 < 100 ? picture.data[at + 3 * (150 + (x % 150) - x)] : value;
    });
    const towers = await (await loadPictureReader("cnlvr")).open({ picture: { ...picture, data } });
    expect(await towers.ask("There is a tower with a blue base")).toMatchObject({
      status: "answered",
      rows: [[false]],
    });
  });

  test("a shape in a colour that training lacked makes an answer unsure", async () => {
    const picture = await readPicture("examples/shapes.png");
    const redAsYellow = picture.data.map((value, at) => (at % 3 === 1 ? Math.max(value, picture.data[at - 1]) : value));
    const yellow = await (await loadPictureReader("shapes")).open({ picture: { ...picture, data: redAsYellow } });
    expect(await yellow.ask("Is there a red shape?")).toMatchObject({
      status: "unsure",
      notes: [expect.stringContaining("a colour that training lacked")],
    });
  });

  test.each([
    ["circle", (x, y) => Math.hypot(x, y) < 40, "answered"],
    [
      "square with a blurred edge",
      (x, y) => Math.min(1, Math.max(0, 30.3 - Math.max(Math.abs(x), Math.abs(y)))),
      "answered",
    ],
    ["diamond", (x, y) => Math.abs(x) + Math.abs(y) < 40, "unsure"],
    ["cross", (x, y) => Math.min(Math.abs(x), Math.abs(y)) < 14 && Math.max(Math.abs(x), Math.abs(y)) < 40, "unsure"],
    ["ring", (x, y) => Math.abs(Math.hypot(x, y) - 31) < 9, "unsure"],
  ])("a red %s is answered only if the model knows its outline", async (_, covers, status) => {
    const data = new Uint8Array(3 * 300 * 300);
    for (let at = 0; at < 300 * 300; at++) data[3 * at] = 240 * covers((at % 300) - 150, Math.floor(at / 300) - 150);
    const asker = await (await loadPictureReader("shapes")).open({ picture: { width: 300, height: 300, data } });
    expect(await asker.ask("Is there a red circle?")).toMatchObject({ status });
  });

  test("a reading says that a relation on the grid reaches one cell", async () => {
    const { rows, reading } = await json("ask", "examples/shapes.png", "Is a green triangle above a blue triangle?");
    expect([rows, reading]).toEqual([[[false]], expect.stringContaining("directly above")]);
  });

  test.each([
    [["examples/boxes.png", "--model", "shapes"], /colours are unlike|proportions/],
    [["examples/shapes.png", "--model", "shape"], /no model "shape".*shapes, cnlvr, clevr/],
    [["examples/shapes.png", "--model", "packages/model-tables/model"], /model of the kind/],
    [["examples/shapes.png", "examples/sales.csv"], /one picture/],
    [["examples/shapes.png", "--sql"], /--sql is not for a picture/],
    [["examples/sales.csv", "--parser", "lexicon", "--steps"], /--steps is for a picture/],
    [
      [file("scene.json", JSON.stringify({ ...scene, objects: scene.objects.with(1, { size: "huge" }) }))],
      /size of object 2 should be small, large, not "huge"/,
    ],
  ])("%s is refused", async (args, message) => {
    expect(await denotate("ask", args[0], ...args.slice(1), "Is there a cube?")).toMatchObject({
      code: 2,
      err: expect.stringMatching(message),
    });
  });
});

describe("eval reads each task's own format", () => {
  test("shapes, whose pictures have blue first", async () => {
    const { data } = await readPicture("examples/shapes.png");
    const header = "{'descr': '|u1', 'fortran_order': False, 'shape': (2, 300, 300, 3), }\n";
    const pixels = data.map((_, i) => data[i + 2 - 2 * (i % 3)]);
    const path = file(
      "own.input.npy",
      Buffer.concat([
        Buffer.from(`\x93NUMPY\x01\x00${String.fromCharCode(header.length)}\x00${header}`, "latin1"),
        pixels,
        pixels,
      ]),
    );
    file("own.query_str.txt", "is a triangle red\r\nis a triangle blue\r\n");
    const predictions = join(folder, "shapes.jsonl");
    expect(await json("eval", "shapes", "--file", path, "--predictions", predictions)).toMatchObject({
      n: 2,
      labelled: 0,
    });
    expect(readFileSync(predictions, "utf8")).toBe('{"id":0,"answer":false}\n{"id":1,"answer":true}\n');
    file("own.output", "\ntrue\n");
    expect(await json("eval", "shapes", "--file", path)).toMatchObject({ labelled: 1, score: 100 });
  });

  test("clevr, with its scenes beside it", async () => {
    file("CLEVR_val_scenes.json", JSON.stringify({ scenes: [{ ...scene, image_index: 7 }] }));
    const questions = [
      [SLIDE, "yes"],
      ["How many cubes are there?", "2"],
    ].map(([question, answer]) => ({ image_index: 7, question, answer }));
    expect(await json("eval", "clevr", "--file", file("questions.json", JSON.stringify({ questions })))).toMatchObject({
      n: 2,
      score: 50,
    });
  });

  test("cnlvr, from pixels with no scene", async () => {
    mkdirSync(join(folder, "images/3"), { recursive: true });
    file("images/3/own-12-0-0.png", readFileSync("examples/boxes.png"));
    const path = file(
      "own.json",
      JSON.stringify({ identifier: "12-0", sentence: "There is a blue triangle.", label: "false" }),
    );
    expect(await json("eval", "cnlvr", "--pixels", "--file", path)).toMatchObject({ n: 1, score: 100 });
  });
});

describe.skipIf(!hasData("clevr"))("with the CLEVR data", () => {
  test.each([
    [599, true],
    [617, false],
  ])("render %s, with its objects' positions alone, agrees with its scene graph", async (index, answer) => {
    const { scenes } = JSON.parse(
      String(gunzipSync(readFileSync(join(dataFolder("clevr"), "scenes/CLEVR_train_scenes.json.gz")))),
    );
    const objects = scenes[index].objects.map(({ pixel_coords }) => ({ pixel_coords }));
    const render = join(dataFolder("clevr"), `images/train/CLEVR_train_000${index}.jpg`);
    const seen = await json("ask", render, file("positions.json", JSON.stringify({ objects })), SLIDE);
    const known = await json("ask", file("whole.json", JSON.stringify(scenes[index])), SLIDE);
    expect([seen.status, seen.rows, known.rows]).toEqual(["answered", [[answer]], [[answer]]]);
  });
});
