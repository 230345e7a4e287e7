import { turned } from "./map.js";
import type { Sight } from "./sight.js";
import type { Landmark } from "./vocabulary.js";

/** Whether a thing fits a description, seen from `state` in an event that began in `origin`. */
export type Test = (thing: number, state: number, origin: number) => boolean;

/** What a description picks out. An item is the place that it stands on. */
export type Sort = "place" | "item" | "hall" | "wall";

/** A one-place predicate of things. */
export interface Noun {
  /** A "surface" is a floor or a picture, which a hall has. An adjective has no sort. */
  readonly sort?: Sort | "surface";
  readonly test: Test;
  /** Whether it depends on where the agent is. */
  readonly deictic?: boolean;
}

function placeNoun(sight: Sight, shaped: (exits: readonly number[]) => boolean): Noun {
  return { sort: "place", test: (thing) => sight.place(thing) !== undefined && shaped(sight.exits(thing)) };
}

function isCorner(exits: readonly number[]): boolean {
  return exits.length === 2 && exits[1] - exits[0] !== 2;
}

/** A hall is long or short beside its other end or, if the agent stands at that end, beside the other halls. */
function lengthNoun(sight: Sight, long: boolean): Noun {
  const test: Test = (thing, state) => {
    const facing = sight.stateFacing(thing, state);
    if (facing === undefined) return false;
    const [own, right, opposite, left] = [0, 1, 2, 3].map((by) => sight.map.lineFrom(turned(facing, by)).length);
    const rival = opposite > 0 ? opposite : Math.max(left, right);
    return long ? own > rival : own < rival;
  };
  return { test, deictic: true };
}

function landmarkNoun(sight: Sight, { spellings, kinds }: Landmark): Noun {
  const named = (name: string | undefined): boolean => name !== undefined && spellings.has(name);
  const test: Test = (thing) => {
    const passage = sight.passage(thing);
    return passage === undefined ? named(sight.place(thing)?.item) : named(passage.floor) || named(passage.wall);
  };
  return { sort: !kinds.has("item") ? "surface" : kinds.size === 1 ? "item" : undefined, test };
}

/** The built-in nouns and the map's own, by constant. */
export function nounsOf(sight: Sight): ReadonlyMap<string, Noun> {
  const isEnd: Test = (thing, state) =>
    sight.place(thing) !== undefined && !sight.continues(4 * thing + ((sight.stateFacing(thing, state) ?? state) & 3));
  return new Map<string, Noun>([
    ["place", placeNoun(sight, () => true)],
    ["intersection", placeNoun(sight, (exits) => exits.length > 2 || isCorner(exits))],
    ["corner", placeNoun(sight, isCorner)],
    ["tee", placeNoun(sight, (exits) => exits.length === 3)],
    ["deadend", placeNoun(sight, (exits) => exits.length === 1)],
    ["end", { sort: "place", test: isEnd, deictic: true }],
    ["empty", { sort: "place", test: (thing) => sight.place(thing) !== undefined && !sight.place(thing)?.item }],
    ["furniture", { sort: "item", test: (thing) => Boolean(sight.place(thing)?.item) }],
    ["hall", { sort: "hall", test: (thing) => sight.passage(thing) !== undefined }],
    ["wall", { sort: "wall", test: (thing) => sight.isWall(thing) }],
    ["long", lengthNoun(sight, true)],
    ["short", lengthNoun(sight, false)],
    ...sight.map.landmarks.map((landmark) => [landmark.constant, landmarkNoun(sight, landmark)] as const),
  ]);
}

/** The head of a compound: "the blue corner" is a place, "the chair hall" a hall, and "the blue chair" an item. */
export function headSort(nouns: readonly Noun[]): Sort | undefined {
  const has = (sort: Noun["sort"]): boolean => nouns.some((noun) => noun.sort === sort);
  return (["place", "hall", "item"] as const).find(has) ?? (has("surface") ? "hall" : has("wall") ? "wall" : undefined);
}

/** A noun as a test of its compound's head. One of another sort holds if it touches the head. */
export function testUnder(head: Sort | undefined, { sort, test }: Noun, sight: Sight): Test {
  const own = sort === "surface" ? "hall" : sort === "item" ? "place" : sort;
  if (own === undefined || own === (head === "item" ? "place" : head)) return test;
  // Every hall has walls: "the fish walls" are those of a hall with fish.
  if (own === "wall" && head === "hall") return () => true;
  return (thing, state, origin) => sight.around(thing).some((near) => test(near, state, origin));
}
