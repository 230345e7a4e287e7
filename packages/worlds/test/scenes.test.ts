import { normalize, parseTerm } from "@denotate/logic";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createEvaluator, memoryExecutor } from "../src/index.js";
import * as scenes from "../src/scenes/index.js";
import { COLORS, SHAPES, SIZES } from "../src/scenes/scene.js";

const { signature } = scenes.sceneWorld();
const formOf = (source) => normalize(parseTerm(source, { signature }));
const block = (color, level) => ({ shape: "square", color, size: "medium", x: 40, y: 80 - 21 * level });
const SCENE = scenes.readScene([
  [block("black", 0), block("yellow", 1), block("blue", 2)],
  [
    { shape: "circle", color: "yellow", size: "small", x: 90, y: 0 },
    { shape: "triangle", color: "black", size: "big", x: 1, y: 69 },
  ],
  [],
]);

function run(form, scene = SCENE) {
  const outcome = createEvaluator(scenes.sceneModel(scene)).evaluate(form);
  return outcome.ok ? memoryExecutor.view(outcome.denotation).rows.join(" ") : outcome.reason;
}

test.each([
  ["tower", "box1"],
  ["touchesWall", "item1_1 item2_1"],
  ["touchesCorner", "item2_1"],
  ["top", "item1_3 item2_1"],
  ["bottom", "item1_1 item2_2"],
  ["on", "item1_2,item1_1 item1_3,item1_2"],
  ["above", "item1_2,item1_1 item1_3,item1_2 item2_1,item2_2"],
  ["\\b.(count(distinct(map(\\x.inside(x,b), color))) = 2)", "box2"],
])("%s picks %s", (source, picked) => {
  expect(run(formOf(source))).toBe(picked);
});

test("a compiled formula agrees with the in-memory executor", () => {
  const place = fc.oneof(fc.constantFrom(0, 38, 40, 59, 70), fc.nat(70));
  const item = fc.record({
    shape: fc.constantFrom(...SHAPES),
    color: fc.constantFrom(...COLORS),
    size: fc.constantFrom(...SIZES),
    x: place,
    y: place,
  });
  const scene = fc.record({ boxes: fc.array(fc.array(item, { maxLength: 4 }), { minLength: 1, maxLength: 3 }) });
  const properties = signature.declarations.flatMap(({ name }) =>
    /^(box|tower|inside|color|shape|size|on|above|below|touching)$/.test(name) ? [] : name,
  );
  const [name, compare] = [fc.constantFrom(...properties), fc.constantFrom("=", "<", "<=", ">", ">=")];
  const relation = fc.constantFrom("on", "above", "below", "touching");
  const formula = fc
    .tuple(name, name, relation, compare, fc.nat(3))
    .chain(([p, q, r, is, n]) =>
      fc.constantFrom(
        `count(${p}) ${is} ${n}`,
        `all x.(${p}(x) -> (-${q}(x) | exists y.${r}(x,y)))`,
        `exists x y.(${r}(y,x) & ${p}(y) & color(x) ${is} color(y) & x != y)`,
        `count(\\b.(-tower(b) & count(\\x.(${p}(x) & inside(x,b))) ${is} ${n})) = 1`,
        `exists b.(count(distinct(map(\\x.(inside(x,b) & -${q}(x)), shape))) ${is} ${n})`,
      ),
    );
  fc.assert(
    fc.property(scene, formula, (one, source) => {
      const form = formOf(source);
      expect(String(scenes.compileSceneForm(form)?.(scenes.sceneFacts(one)))).toBe(run(form, one));
    }),
    { seed: 8, numRuns: 150 },
  );
  expect(scenes.compileSceneForm(formOf("yellow(the(circle))"))).toBeUndefined();
});

describe("scene files", () => {
  const item = { x_loc: 5, y_loc: 70, size: 30, type: "circle", color: "#0099ff" };
  const read = { boxes: [[{ shape: "circle", color: "blue", size: "big", x: 5, y: 70 }]] };

  test("three formats give one scene", () => {
    const friendly = { boxes: [[{ shape: "Circle", colour: "BLUE", size: "large", x: "5", y: 70 }]] };
    for (const json of [[[item]], { sentence: "Yes", structured_rep: [[item]] }, friendly])
      expect(scenes.parseScene(`\ufeff${JSON.stringify(json)}\r\n`)).toEqual(read);
  });

  test.each([
    [[[], [{ ...item, color: "red" }]], 'a.json, box 2, item 1, needs a "color" of yellow, black or blue, not "red".'],
    [[[{ ...item, y_loc: 71 }]], '"y" from 0 to 70'],
    [[[null]], "to be an object"],
    [{ boxes: [item] }, "a list of boxes"],
    [{ version: 2, boxes: [[]] }, '"version" 1, not 2'],
    [[Array(51).fill(item)], "at most 20 boxes of 50 items"],
  ])("a fault is named", (json, message) => {
    expect(() => scenes.readScene(json, "a.json")).toThrow(message);
  });
});

test("SVG has every item where it lies, and outlines those marked", () => {
  const svg = scenes.sceneSvg(SCENE, { marked: ["item1_1"] });
  expect(svg).toContain('viewBox="0 0 400 100"');
  expect(svg.match(/<path/g)).toHaveLength(5);
  expect(svg.match(/^.*stroke=.*$/gm)).toEqual([expect.stringContaining('d="M40 80h20v20h-20z" fill="#000000"')]);
});

test.each([
  ["exists x.(small(x) & yellow(x) & -touchesWall(x))", "there is a small yellow item that is not touching a wall"],
  ["-exists x.(blue(x) & exists y.(on(x,y) & circle(y)))", "there is no blue item that is on a circle"],
  ["all b.(box(b) -> count(\\x.(square(x) & inside(x,b))) >= 2)", "every box has at least 2 squares"],
  [
    "count(\\b.(tower(b) & all x.(inside(x,b) -> (blue(x) | black(x))))) = 2",
    "there are exactly 2 towers that have only items that are black or blue",
  ],
])("%s is read back", (source, words) => {
  expect(scenes.sceneEnglish.describe(formOf(source), signature)).toBe(`whether ${words}`);
});

test("each part of a form picks its own objects", () => {
  const form = formOf("exists b.(box(b) & exists x.(yellow(x) & top(x) & inside(x,b)))");
  const picks = new Map(scenes.sceneParts(form, scenes.sceneModel(SCENE)).map((part) => [part.text, part.picked]));
  expect(picks.get("yellow(y)")).toEqual(["item1_2", "item2_1"]);
  expect(picks.get("inside(y,x) & top(y) & yellow(y)")).toEqual(["item2_1"]);
  expect([...picks.values()][0]).toEqual(["box2"]);
});
