import { readFileSync } from "node:fs";
import { executorChecks } from "@denotate/core/testing";
import { normalize, parseTerm } from "@denotate/logic";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createMap, mapExecutor, mapSource, parseMap, parseStart, Walker } from "../src/maps/index.js";
import { HEADINGS } from "../src/maps/map.js";

const XML = readFileSync(new URL("../../../examples/gallery.xml", import.meta.url), "utf8");
const gallery = parseMap(XML);
const { signature } = mapSource(gallery).world;
const event = (body: string) => `\\a.(${body})`;

/** The actions as letters, in lower case if implicit, or the reason why there are none. */
async function run(form: string, start = "0,4,east", map = gallery) {
  const [outcome] = await mapExecutor.execute([parseTerm(form)], { map, pose: parseStart(start) });
  if (!outcome.ok) return `${outcome.code}: ${outcome.reason}`;
  return outcome.denotation.actions.map(({ kind, implicit }) => (implicit ? kind[0] : kind[0].toUpperCase())).join("");
}

describe("events", () => {
  test.each([
    ["move(a) & dir(a,forward) & len(a,2) & to(a,iota x.chair(x))", "0,4,e", "FF"],
    ["pre(a,the(corner)) & turn(a) & dir(a,left) & post(a,front(you,iota x.(blue(x) & hall(x))))", "2,4,e", "ffL"],
    ["pre(a,the(corner)) & turn(a) & dir(a,left)", "4,4,e", "L"],
    ["turn(a) & dir(a,left)", "0,4,e", "L"],
    ["turn(a) & dir(a,right) & len(a,3)", "0,4,e", "RRR"],
    ["turn(a) & dir(a,west)", "2,2,n", "L"],
    ["turn(a) & dir(a,left) & along(a,the(red))", "0,4,e", "ffL"],
    ["move(a) & to(a,the(piano))", "2,2,n", "rFF"],
    ["move(a) & to(a,the(statue))", "0,4,e", "FFlFFFF"],
    ["move(a) & to(a,the(end))", "0,4,e", "FFFF"],
    ["move(a) & to(a,the(wall))", "1,4,e", "FFF"],
    ["move(a) & to(a,the(intersection))", "2,2,e", "FF"],
    ["move(a) & to(a,iota x.(intersection(x) & order(x,2)))", "0,2,e", "FFFF"],
    ["move(a) & to(a,iota x.(intersection(x) & last(x)))", "0,2,e", "FFFFFF"],
    ["move(a) & to(a,iota x.(blue(x) & corner(x)))", "0,4,e", "FFFF"],
    ["move(a) & to(a,iota x.(place(x) & before(x,the(piano))))", "0,2,e", "FFF"],
    ["move(a) & to(a,iota x.(piano(x) & lies(x,right)))", "2,2,n", "rFF"],
    ["move(a) & pass(a,the(piano))", "2,2,e", "FFF"],
    ["move(a) & from(a,the(piano)) & len(a,1)", "3,2,n", "lF"],
    ["move(a) & along(a,iota x.(long(x) & green(x))) & len(a,1)", "2,2,n", "rF"],
    ["move(a) & post(a,at(you,both(the(green),the(blue))))", "4,4,n", "FF"],
    ["move(a) & post(a,-can(move))", "2,0,e", "FFFF"],
    ["turn(a) & post(a,lies(the(piano),back))", "2,2,n", "L"],
    ["expect(a,see(you,an(chair)))", "0,4,e", ""],
    ["expect(a,at(you,the(chair)))", "0,4,e", "ff"],
  ])("%s from %s", async (body, start, actions) => expect(await run(event(body), start)).toBe(actions));

  test("one description picks out different things from different poses", async () => {
    const form = event("move(a) & to(a,the(furniture))");
    expect([await run(form, "3,2,e"), await run(form, "3,2,w")]).toEqual(["F", "FFF"]);
  });

  test("a later event decides how far an earlier one goes", async () => {
    expect(await run(`then(move,${event("turn(a) & dir(a,left) & along(a,the(blue))")})`)).toBe("FFFFL");
  });

  test("an unknown heading is the one that suits the form", async () => {
    const form = parseTerm(event("move(a) & to(a,the(piano))"));
    const [outcome] = await mapExecutor.execute([form], { map: gallery, pose: { x: 2, y: 2 } });
    expect(outcome).toMatchObject({ denotation: { start: { heading: 90 }, end: { x: 4, y: 2 } } });
  });

  test.each([
    ["move(a) & len(a,5)", "undefined: From (0, 4), facing east, a wall stops the walk after 4 of 5 steps."],
    ["move(a) & dir(a,left) & len(a,1)", "undefined: From (0, 4), facing east, a wall is in the way."],
    ["move(a) & len(a,3) & to(a,the(chair))", "no such walk of 3 steps leads to the chair."],
    ["move(a) & to(a,the(dragon))", "undefined: This map has no dragon."],
    ["expect(a,see(you,an(lamp)))", "there is no place in sight where you see the lamp."],
    ["move(a) & turn(a)", "is not one event."],
    ["move(a) & len(a,0)", 'unsupported: "0" is not a whole number above 0.'],
    ["move(a) & along(a,the(chair))", "is not a hall."],
  ])("%s fails", async (body, reason) => expect(await run(event(body))).toContain(reason));

  test("deeply nested descriptions are quick", async () => {
    const nested = Array.from({ length: 40 }).reduce((inner) => `the(\\x.(hall(x) & at(x,${inner})))`, "the(dragon)");
    expect(await run(event(`move(a) & to(a,${nested})`))).toBe("undefined: This map has no dragon.");
  });

  const cases = [
    { form: event("move(a) & len(a,1)"), rows: [["forward", 1, 4, 90]] },
    { form: event("turn(a) & dir(a,left)"), rows: [["left", 0, 4, 0]] },
    { form: event("move(a) & len(a,9)"), fails: "undefined" as const },
  ];
  for (const { name, run } of executorChecks({ ...mapSource(gallery), cases })) test(`the executor ${name}`, run);
});

describe("on random maps", () => {
  const SIDE = 4;
  const points = Array.from({ length: SIDE * SIDE }, (_, i) => ({ x: i % SIDE, y: Math.floor(i / SIDE) }));
  const pairs = points.flatMap((from) =>
    points
      .filter(({ x, y }) => x - from.x + (y - from.y) === 1 && x >= from.x && y >= from.y)
      .map((to) => ({ from, to })),
  );
  const each = <Value>(values: Value[], length: number) =>
    fc.array(fc.constantFrom(...values), { minLength: length, maxLength: length });
  const specs = fc
    .tuple(each([undefined, undefined, "chair", "lamp"], points.length), each(["", "red", "blue"], pairs.length))
    .map(([items, floors]) => ({
      places: points.map((point, i) => ({ ...point, item: items[i] })),
      passages: pairs.flatMap((pair, i) => (floors[i] ? { ...pair, floor: floors[i] } : [])),
    }));
  const poses = fc
    .tuple(fc.constantFrom(...points), fc.constantFrom(...HEADINGS))
    .map(([at, heading]) => ({ ...at, heading }));
  const things = fc.constantFrom("chair", "lamp", "red", "corner", "end", "wall", "\\x.(hall(x) & order(x,2))");
  const modifiers = fc.oneof(
    fc.constantFrom("dir(a,left)", "dir(a,back)", "len(a,2)"),
    fc
      .tuple(fc.constantFrom("to", "toward", "pass", "from", "pre"), things)
      .map(([role, thing]) => `${role}(a,the(${thing}))`),
    things.map((thing) => `post(a,front(you,the(${thing})))`),
  );
  const events = fc
    .tuple(fc.constantFrom("move(a)", "turn(a)"), fc.array(modifiers, { maxLength: 2 }))
    .map(([verb, rest]) => event([verb, ...rest].join(" & ")));
  const forms = fc
    .array(events, { minLength: 1, maxLength: 3 })
    .map((some) => normalize(parseTerm(some.reduceRight((rest, first) => `then(${first},${rest})`))));
  const SETTINGS = { seed: 11, numRuns: 150 };

  test("every walk keeps to the passages and ends where it says", () => {
    const property = fc.property(specs, poses, forms, (spec, start, form) => {
      const walker = new Walker(createMap(spec));
      const joined = new Set(
        spec.passages.flatMap(({ from: a, to: b }) => [[a.x, a.y, b.x, b.y].join(), [b.x, b.y, a.x, a.y].join()]),
      );
      const walks = walker.walks(form, start);
      expect(walks.length > 0).toBe(walker.faultOf(form) === undefined);
      for (const walk of walks) {
        let { x, y, heading }: { x: number; y: number; heading: number } = start;
        for (const { kind } of walker.actionsOf(walk)) {
          const [toX, toY] = [x + [0, 1, 0, -1][heading / 90], y + [-1, 0, 1, 0][heading / 90]];
          if (kind !== "forward") heading = (heading + (kind === "right" ? 90 : 270)) % 360;
          else if (joined.has([x, y, toX, toY].join())) [x, y] = [toX, toY];
          else expect.fail("It walks through a wall.");
        }
        expect(walker.map.poseOf(walk.end)).toEqual({ x, y, heading });
      }
    });
    fc.assert(property, SETTINGS);
  });

  test("turning the map and the agent together changes no action", () => {
    const spin = <At extends { x: number; y: number }>(at: At) => ({ ...at, x: SIDE - at.y, y: at.x });
    const property = fc.property(specs, poses, forms, ({ places, passages }, start, form) => {
      const spun = {
        places: places.map(spin),
        passages: passages.map((one) => ({ ...one, from: spin(one.from), to: spin(one.to) })),
      };
      const heading = HEADINGS[(start.heading / 90 + 1) % 4];
      const before = new Walker(createMap({ places, passages })).walks(form, start);
      const after = new Walker(createMap(spun)).walks(form, { ...spin(start), heading });
      expect(after.map(({ letters }) => letters)).toEqual(before.map(({ letters }) => letters));
    });
    fc.assert(property, SETTINGS);
  });

  test("a move to an item succeeds just when one can be reached, and ends on one", async () => {
    const form = parseTerm(event("move(a) & to(a,the(lamp))"));
    const property = fc.asyncProperty(specs, poses, async (spec, pose) => {
      const key = ({ x, y }: { x: number; y: number }) => `${x},${y}`;
      const reached = new Set([key(pose)]);
      for (const at of reached)
        for (const { from, to } of spec.passages)
          if (key(from) === at || key(to) === at) reached.add(key(from)).add(key(to));
      const lamps = spec.places.filter(({ item }) => item === "lamp").map(key);
      const [outcome] = await mapExecutor.execute([form], { map: createMap(spec), pose });
      expect(outcome.ok).toBe(lamps.some((lamp) => reached.has(lamp)));
      if (outcome.ok) expect(lamps).toContain(key(outcome.denotation.end));
    });
    await fc.assert(property, SETTINGS);
  });
});

describe("reading a map", () => {
  test("its own names become constants, apart from the built-in ones", async () => {
    expect(signature.get("coffee_machine")?.phrases).toEqual(["coffee machine"]);
    expect(await mapSource(gallery).world.lookup(["pianos"])).toMatchObject([{ label: "piano", match: "whole" }]);
    const places = ["Corner", "__proto__", "3D Printer"].map((item, x) => ({ x, y: 0, item }));
    expect(createMap({ places, passages: [] }).landmarks.map(({ constant }) => constant)).toEqual([
      "corner_",
      "proto",
      expect.stringMatching(/^_3/),
    ]);
  });

  test("spelling, a byte-order mark and repeated edges change nothing", () => {
    const twice = XML.replace("<edges>", '<edges><edge node1="(1, 4)" node2=" 0;4 " floor="wood"/>');
    const map = parseMap(`\uFEFF${twice.replaceAll("<node x=", "<Node X=").replaceAll("\n", "\r\n")}`);
    expect([map.places, map.passages.length, map.start]).toEqual([
      gallery.places,
      gallery.passages.length,
      gallery.start,
    ]);
  });

  test.each([
    ['x="3" y="0"', 'x="3"', 'm.xml, line 5: <node> needs the attribute "y".'],
    ['x="3" y="0"', 'x="3.5" y="0"', "line 5: The x and y of <node> must be two whole numbers"],
    ['x="3" y="0"', 'x=3 y="0"', "line 5: This is not well-formed XML"],
    ['x="3" y="0"', 'x="2" y="0"', "The place (2, 0) is given twice."],
    ['node2="1,4"', 'node2="9,9"', "(9, 9), is no place on the map."],
    ['node2="1,4"', 'node2="2,4"', "must join neighbours"],
    ["0,4,east", "0,4,up", 'and not "up".'],
    ["</map>", "", "not well-formed XML"],
    [XML, "x,y\n1,2", "This is not a map"],
  ])("%#: a fault is named", (good, bad, message) => {
    expect(() => parseMap(XML.replace(good, bad), { name: "m.xml" })).toThrow(message);
  });

  test("a hall that is too long is refused", () => {
    const places = Array.from({ length: 202 }, (_, x) => ({ x, y: 0 }));
    const passages = places.slice(1).map((to, x) => ({ from: places[x], to }));
    expect(() => createMap({ places, passages })).toThrow("more than 200 steps");
  });
});
