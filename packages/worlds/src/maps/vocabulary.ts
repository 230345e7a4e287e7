import { wordsOfIdentifier } from "@denotate/english";
import {
  createSignature,
  type Declaration,
  functionType as fn,
  NUMBER,
  type Signature,
  sortType,
  TRUTH,
  type Type,
} from "@denotate/logic";
import { isOperatorName, lazy } from "@denotate/logic/internal";
import type { MapSpec } from "./map.js";

export type LandmarkKind = "item" | "floor" | "wall";

/** A name that a map gives to an item, a floor or a wall. One name may be of several kinds. */
export interface Landmark {
  readonly constant: string;
  /** The name in lower-case words. */
  readonly phrase: string;
  /** Each way that the map writes it. */
  readonly spellings: ReadonlySet<string>;
  readonly kinds: ReadonlySet<LandmarkKind>;
}

export const COMPASS: readonly string[] = ["north", "east", "south", "west"];

/** Quarter turns to the right. */
export const DIRECTIONS: ReadonlyMap<string, number> = new Map([
  ["forward", 0],
  ["right", 1],
  ["back", 2],
  ["left", 3],
]);

/** Nouns for a place, by how its passages meet. */
export const PLACE_NOUNS = ["place", "intersection", "corner", "tee", "deadend", "end", "empty"] as const;

const [THING, EVENT, DIRECTION] = [sortType("thing"), sortType("event"), sortType("direction")];
const [PROPERTY, ACTION] = [fn(THING, TRUTH), fn(EVENT, TRUTH)];

const BUILT_IN: readonly (readonly [readonly string[], Type])[] = [
  [["move", "turn"], ACTION],
  [["dir"], fn(EVENT, DIRECTION, TRUTH)],
  [["len"], fn(EVENT, NUMBER, TRUTH)],
  [["to", "toward", "along", "pass", "from"], fn(EVENT, THING, TRUTH)],
  // A condition is a statement, or a thing to be at.
  [["pre", "post"], fn(EVENT, { kind: "variable", name: "condition" }, TRUTH)],
  [["expect"], fn(EVENT, TRUTH, TRUTH)],
  [["can"], fn(ACTION, TRUTH)],
  [["then"], fn(ACTION, ACTION, ACTION)],
  [[...DIRECTIONS.keys(), ...COMPASS], DIRECTION],
  [["you"], THING],
  [["an"], fn(PROPERTY, THING)],
  [["both"], fn(THING, THING, THING)],
  [[...PLACE_NOUNS, "hall", "wall", "furniture", "long", "short", "last"], PROPERTY],
  [["at", "front", "see", "before", "after"], fn(THING, THING, TRUTH)],
  [["lies", "opens"], fn(THING, DIRECTION, TRUTH)],
  [["order"], fn(THING, NUMBER, TRUTH)],
];

function declare(name: string, type: Type, phrase = name): Declaration {
  return { name, type, phrases: [phrase] };
}

/** The constants that every map has. */
export const routeSignature: () => Signature = lazy(() =>
  createSignature(BUILT_IN.flatMap(([names, type]) => names.map((name) => declare(name, type)))),
);

/** The built-in constants, and a predicate for each landmark. */
export function mapSignature(landmarks: readonly Landmark[]): Signature {
  const own = landmarks.map(({ constant, phrase }) => declare(constant, PROPERTY, phrase));
  return createSignature([...routeSignature().declarations, ...own]);
}

export function landmarksOf({ places, passages }: MapSpec): Landmark[] {
  const found = new Map<string, Landmark & { spellings: Set<string>; kinds: Set<LandmarkKind> }>();
  const add = (name: string | undefined, kind: LandmarkKind): void => {
    const words = wordsOfIdentifier(name ?? "");
    if (name === undefined || words.length === 0) return;
    const joined = words.join("_").replace(/^\d/, "_$&");
    const constant = routeSignature().get(joined) !== undefined || isOperatorName(joined) ? `${joined}_` : joined;
    const landmark = found.get(constant) ?? {
      constant,
      phrase: words.join(" "),
      spellings: new Set(),
      kinds: new Set(),
    };
    landmark.spellings.add(name);
    landmark.kinds.add(kind);
    found.set(constant, landmark);
  };
  for (const item of new Set(places.map(({ item }) => item))) add(item, "item");
  for (const kind of ["floor", "wall"] as const) {
    for (const name of new Set(passages.map((passage) => passage[kind]))) add(name, kind);
  }
  return [...found.values()];
}
