import { BOX_SIDE, COLORS, ITEM_SIDES, type SceneItem, SHAPES, SIZES } from "./scene.js";

type Box = readonly SceneItem[];

interface Word<Meaning> {
  /** The first is shown. Phrases of one pattern, such as "yellow color" and "blue color", make a cluster. */
  readonly phrases: readonly string[];
  readonly meaning: Meaning;
}

/** The blocks of a tower are drawn this far apart. */
const TOUCHING_GAP = 1;

const right = ({ x, size }: SceneItem): number => x + ITEM_SIDES[size];
const foot = ({ y, size }: SceneItem): number => y + ITEM_SIDES[size];
const atSide = (item: SceneItem): boolean => item.x <= 0 || right(item) >= BOX_SIDE;
const atEnd = (item: SceneItem): boolean => item.y <= 0 || foot(item) >= BOX_SIDE;
const isAbove = (item: SceneItem, other: SceneItem): boolean => foot(item) <= other.y;

function touches(item: SceneItem, other: SceneItem): boolean {
  const gap = Math.max(other.x - right(item), item.x - right(other), other.y - foot(item), item.y - foot(other));
  return gap <= TOUCHING_GAP;
}

/** Higher, with nothing in the way. In a tower that is the next block up, as people who describe towers mean it. */
function isDirectlyAbove(item: SceneItem, other: SceneItem, box: Box): boolean {
  const inLine = (a: SceneItem, b: SceneItem): boolean => a.x < right(b) && b.x < right(a) && isAbove(a, b);
  return isAbove(item, other) && !box.some((between) => inLine(item, between) && inLine(between, other));
}

function restsOn(item: SceneItem, other: SceneItem): boolean {
  return isAbove(item, other) && touches(item, other);
}

/** One stack, from the floor up. */
function isTower(box: Box): boolean {
  const upward = box.toSorted((a, b) => b.y - a.y);
  return box.length > 0 && upward.every((item, i) => (i === 0 ? foot(item) >= BOX_SIDE : restsOn(item, upward[i - 1])));
}

const SYNONYMS: Readonly<Record<string, readonly string[]>> = {
  circle: ["disc", "round"],
  square: ["rectangle"],
  small: ["little", "tiny"],
  medium: ["medium sized"],
  big: ["large"],
};

function valuesOf(
  attribute: "color" | "shape" | "size",
  values: readonly string[],
): Record<string, Word<(item: SceneItem) => boolean>> {
  return Object.fromEntries(
    values.map((value) => [
      value,
      {
        phrases: [value, `${value} ${attribute}`, ...(SYNONYMS[value] ?? [])],
        meaning: (item: SceneItem) => item[attribute] === value,
      },
    ]),
  );
}

function anyOf(...names: string[]): string[] {
  return names.flatMap((name) => [...["a", "any", "the"].map((article) => `touching ${article} ${name}`), name]);
}

function wall(side: string, ...others: string[]): string[] {
  const names = [`${side} wall`, `${side} side`, `${side} edge`, ...others];
  return [...names.flatMap((name) => [`touching the ${name}`, name]), `touching the ${side}`];
}

export const BOX_PROPERTIES: Readonly<Record<string, Word<(box: Box) => boolean>>> = {
  box: { phrases: ["box", "grey box", "gray box", "grey square", "gray square"], meaning: () => true },
  tower: { phrases: ["tower"], meaning: isTower },
};

export const ITEM_PROPERTIES: Readonly<Record<string, Word<(item: SceneItem, box: Box) => boolean>>> = {
  item: { phrases: ["item", "object", "block", "thing"], meaning: () => true },
  ...valuesOf("color", COLORS),
  ...valuesOf("shape", SHAPES),
  ...valuesOf("size", SIZES),
  touchesWall: {
    phrases: anyOf("wall", "edge", "side", "border"),
    meaning: (item) => atSide(item) || atEnd(item),
  },
  touchesCorner: { phrases: anyOf("corner"), meaning: (item) => atSide(item) && atEnd(item) },
  touchesLeft: { phrases: wall("left"), meaning: ({ x }) => x <= 0 },
  touchesRight: { phrases: wall("right"), meaning: (item) => right(item) >= BOX_SIDE },
  touchesTop: { phrases: wall("top", "roof", "ceiling"), meaning: ({ y }) => y <= 0 },
  touchesBottom: {
    phrases: [...wall("bottom", "floor", "bottom base"), "touching the base"],
    meaning: (item) => foot(item) >= BOX_SIDE,
  },
  top: { phrases: ["topmost", "top", "highest"], meaning: (item, box) => box.every(({ y }) => y >= item.y) },
  bottom: {
    phrases: ["lowest", "bottom", "base"],
    meaning: (item, box) => box.every((other) => foot(other) <= foot(item)),
  },
};

/** Each holds only between two different items of one box. */
export const ITEM_RELATIONS: Readonly<Record<string, Word<(item: SceneItem, other: SceneItem, box: Box) => boolean>>> =
  {
    touching: { phrases: ["touching", "touch", "attached", "attach"], meaning: touches },
    above: { phrases: ["directly above", "above", "over"], meaning: isDirectlyAbove },
    below: {
      phrases: ["just below", "below", "under", "beneath", "underneath"],
      meaning: (item, other, box) => isDirectlyAbove(other, item, box),
    },
    on: { phrases: ["on"], meaning: restsOn },
  };

/** `inside(x, b)`: the item x is in the box b. */
export const INSIDE = { name: "inside", phrases: ["in"] } as const;

/** Functions from an item to a text, such as "yellow". */
export const ATTRIBUTES: Readonly<Record<"color" | "shape" | "size", readonly string[]>> = {
  color: ["color", "colour"],
  shape: ["shape"],
  size: ["size"],
};
