import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { normalize, parseTerm, sameTerm } from "@denotate/logic";
import {
  createMap,
  INSTRUCTION_SEED,
  instructionFollower,
  learnInstructions,
  loadFollower,
  parseStart,
  readMap,
} from "denotate/instructions";
import { afterAll, describe, expect, test } from "vitest";
import { denotate } from "./run.js";

const GALLERY = "examples/gallery.xml";
const [gallery, shipped] = [await readMap(GALLERY), await loadFollower()];
const folder = mkdtempSync(join(tmpdir(), "denotate-follow-"));
afterAll(() => rmSync(folder, { recursive: true }));

/** The actions as letters, in lower case if implicit and with "?" if unsure; or why there are none. */
async function walk(text: string, start = "0,4,east", { follower = shipped, map = gallery, guess = false } = {}) {
  const { actions, status, reason } = await follower.follow(map, text, { start: parseStart(start), guess });
  const letters = actions.map(({ kind, implicit }) => (implicit ? kind[0] : kind[0].toUpperCase())).join("");
  return reason ?? letters + (status === "unsure" ? "?" : "");
}

describe("the shipped lexicon", () => {
  test.each([
    ["move forward twice to the chair", String.raw`\a.(move(a) & dir(a,forward) & len(a,2) & to(a,iota x.chair(x)))`],
    [
      "at the corner turn left to face the blue hall",
      String.raw`\a.(pre(a,iota x.corner(x)) & turn(a) & dir(a,left) & post(a,front(you,iota x.(blue(x) & hall(x)))))`,
    ],
  ])("reads %s", async (text, form) => {
    const { sentences } = await shipped.follow(gallery, text);
    expect(sameTerm(sentences[0].form, normalize(parseTerm(form)))).toBe(true);
  });

  test.each([
    ["turn left. turn left.", "0,4,e", "LL"],
    ["take the second left", "0,4,e", "ffffL"],
    ["go to the chair, turn left, and walk to the statue", "0,4,e", "FFLFFFF"],
    ["1. Go to the chair\r\n2. Turn left\r\n3. Walk two steps", "0,4,e", "FFLFF"],
    ["Go to the chair. This is position 4.", "0,4,e", "FF"],
    ["you should see a chair", "0,4,e", ""],
    ["go to the dead end", "2,2,n", "lFF"],
    ["follow the green hall to the piano", "2,2,n", "rFF"],
    ["go two steps north and then two steps east", "2,2,n", "FFRFF"],
    ["face the piano and walk two steps", "2,2", "FF"],
    ["walk slowly to the chiar", "0,4,e", "FF?"],
    ["Can you go to the chair?", "0,4,e", "FF"],
    ["go to the nearest corner", "3,4,e", "F"],
    ["go to the chair, after that turn left", "0,4,e", "FFL"],
    ["with your back to the chair walk one step", "1,4,e", "rrF"],
    ["go halfway to the chair", "0,4,e", "FF?"],
    ["go to the chair and come back", "0,4,e", expect.stringMatching(/\?$/)],
    ["Walk one step. Do that again.", "0,4,e", "F?"],
    ["you are right", "2,2,n", "R?"],
  ])("follows %s", async (text, start, actions) => expect(await walk(text, start)).toEqual(actions));

  test("lets a later sentence settle an earlier one", async () => {
    expect(await walk("Turn. Walk two steps to the piano.", "2,2,n")).toBe("RFF");
    expect(await walk("Turn. Walk two steps to the coffee machine.", "2,2,n")).toBe("LFF");
  });

  test.each([
    ["walk to the dragon", 'This map has nothing called "dragon".'],
    ["go to the bench", 'This map has nothing called "bench".'],
    ["go to the purple hall", 'This map has nothing called "purple".'],
    ["walk forward three times to the chair", "no such walk of 3 steps leads to the chair."],
    ["Go to the chair. Walk three steps.", '"Walk three steps.": From (2, 4), facing east, a wall stops the walk'],
    ["don't turn left", 'an instruction with "not"'],
    ["turn left or right", 'an instruction with "or"'],
    ["neither turn left nor right", 'an instruction with "neither"'],
    ["turn left after you go to the chair", "in the order"],
    ["before you turn left, go to the chair", "in the order"],
    ["Face the chair. Walk to it.", 'what "it" means'],
    ["where is the chair?", "do not answer questions"],
    ["go to 2,2", "coordinates"],
    ["go forward 2.5 steps", 'and not "2.5"'],
    ["go to the chair and dance", 'I do not know "dance".'],
    ["move the chair forward", "cannot move the chair."],
    ["turn left and take the big coffee machine", "cannot take the big coffee machine."],
    ["go to the blick", 'nothing called "blick".'],
    [" . ", "There is no instruction"],
  ])("declines %s", async (text, reason) => expect(await walk(text)).toContain(reason));

  test("guesses when asked to", async () => {
    expect(await walk("Turn left. Walk two steps.", "1,4,n", { guess: true })).toMatch(/\?$/);
  });

  test("gives way to a map's own names", async () => {
    const places = ["sofa", "", "bench", "room 12"].map((item, x) => ({ x, y: 0, item }));
    const map = createMap({ places, passages: places.slice(1).map((to, x) => ({ from: places[x], to })) });
    const walks = ["go to the bench", "go to room 12"].map((text) => walk(text, "1,0,w", { map }));
    expect(await Promise.all(walks)).toEqual(["rrF", "rrFF"]);
  });
});

test("a word is learned from end states alone", async () => {
  const lessons = [
    ...["0,2,e", "1,2,e", "3,2,e", "6,2,w", "4,4,n", "4,3,n", "4,1,s", "4,0,s"].map((end) => [
      "face the keyboard",
      end.replace(/[ew]$/, "N").replace(/[ns]$/, "W"),
      end,
    ]),
    ...["0,4,e", "4,4,w", "2,3,s", "1,4,e", "3,4,w"].map((start) => ["go to the chair", start, "2,4"]),
    ...["2,0,e", "3,0,e", "4,0,e", "5,0,e"].flatMap((start) => [
      ["go to the lamp", start, "6,0"],
      ["go to the end", start, "6,0"],
    ]),
    ...["2,0,s", "2,1,s", "2,2,s"].map((start) => ["go to the end", start, "2,4"]),
  ].map(([sentence, ...path]) => ({ sentence, map: gallery, path: path.map(parseStart) }));
  const { text } = await learnInstructions(lessons);
  expect(text).toContain("keyboard := noun : piano");
  expect(await walk("face the keyboard", "5,2,s", { follower: instructionFollower(text) })).toBe("R");
  expect(await walk("face the keyboard", "5,2,s", { follower: instructionFollower(INSTRUCTION_SEED) })).toContain(
    "nothing called",
  );
});

describe("the command line", () => {
  test("prints JSON, and exits with 1 or 2 on a fault", async () => {
    const { code, out } = await denotate("follow", GALLERY, "turn right", "--start", "2,2,0", "--json");
    expect([code, JSON.parse(out)]).toMatchObject([
      0,
      { status: "followed", actions: ["right"], end: { heading: 90 } },
    ]);
    expect((await denotate("follow", GALLERY, "go to the moon")).code).toBe(1);
    const outside = await denotate("follow", GALLERY, "turn left", "--start", "9,9");
    expect([outside.code, outside.err]).toEqual([2, expect.stringContaining("(9, 9), is no place on the map")]);
    expect((await denotate("follow", GALLERY, "turn left", "--model", "examples/spanish.lex")).err).toContain(
      "not a lexicon for route",
    );
  });

  test("scores a file with a map of its own", async () => {
    const example = (id: string, text: string, path: string) =>
      `<example id="${id}" map="Gallery"><instruction>${text}</instruction><path>[${path}]</path></example>`;
    const examples = [
      example("1-1", "face the chair", "(0, 4, -1), (0, 4, 90)"),
      example("1-2", "walk two steps", "(0, 4, 90), (2, 4, 0)"),
      example("1", "Face the chair. Walk two steps.", "(0, 4, -1), (2, 4, 0)"),
      '<example id="2" map="Gallery" start="(0, 4)" end="(2, 4)"><instruction>Go to the chair.</instruction></example>',
    ];
    const [file, predictions] = [join(folder, "routes.xml"), join(folder, "out.jsonl")];
    writeFileSync(file, `<examples>${examples.join("")}</examples>`);
    copyFileSync(GALLERY, join(folder, "map-gallery.xml"));
    const { out } = await denotate("eval", "sail", "--file", file, "--predictions", predictions, "--json");
    expect(JSON.parse(out)).toMatchObject({ n: 4, sentence: 50, paragraph: 100 });
    expect(readFileSync(predictions, "utf8").split("\n")[0]).toBe('{"id":"1-1","answer":[[0,4,90]]}');
  });
});
