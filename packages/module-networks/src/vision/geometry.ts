import type { Box } from "./picture.js";
import { holds } from "./segment.js";

// Measurements of where regions lie. They are only inputs: what any of them means for a word is learned.

/** Numbers about each region, and about each ordered pair of regions. */
export interface Geometry {
  writeOwn(region: number, into: Float32Array, at: number): void;
  writePair(first: number, second: number, into: Float32Array, at: number): void;
}

/** How many cells a relation on a grid can see in each direction. */
const REACH = 2;
const TAPS = 2 * REACH + 1;

/** How many numbers each kind writes. For segments, the last of a pair's says how far apart they are. */
export const GEOMETRY_SIZES = {
  grid: { own: 0, pair: TAPS * TAPS },
  segments: { own: 19, pair: 18 },
  positions: { own: 0, pair: 4 },
} as const;

/** One input for each offset, so that a relation is a convolution of an attention with a learned kernel. */
export function gridGeometry(columns: number): Geometry {
  return {
    writeOwn() {},
    writePair(first, second, into, at) {
      const across = (first % columns) - (second % columns);
      const down = Math.floor(first / columns) - Math.floor(second / columns);
      if (Math.max(Math.abs(across), Math.abs(down)) <= REACH) into[at + (down + REACH) * TAPS + across + REACH] = TAPS;
    },
  };
}

/** A distance in pixels, once finely and once coarsely. */
function writeDistance(distance: number, into: Float32Array, at: number): void {
  into[at] = (2 * distance) / (Math.abs(distance) + 1);
  into[at + 1] = (2 * distance) / (Math.abs(distance) + 20);
}

function writeMargins(inner: Box, outer: Box, into: Float32Array, at: number): void {
  writeDistance(inner.left - outer.left, into, at);
  writeDistance(inner.top - outer.top, into, at + 2);
  writeDistance(outer.right - inner.right, into, at + 4);
  writeDistance(outer.bottom - inner.bottom, into, at + 6);
}

const areaOf = ({ left, top, right, bottom }: Box): number => (right - left) * (bottom - top);

function around(boxes: readonly Box[]): Box {
  const [left, top] = (["left", "top"] as const).map((side) => Math.min(...boxes.map((box) => box[side])));
  const [right, bottom] = (["right", "bottom"] as const).map((side) => Math.max(...boxes.map((box) => box[side])));
  return { left, top, right, bottom };
}

/** A box is measured against its ground, which is the smallest box around it, and against all that share that ground. */
export function boxGeometry(boxes: readonly Box[], frame: Box): Geometry {
  const grounds = boxes.map((box) =>
    boxes.reduce(
      (best, other) => (other !== box && holds(other, box) && areaOf(other) < areaOf(best) ? other : best),
      frame,
    ),
  );
  const groups = grounds.map((ground) => around(boxes.filter((_, i) => grounds[i] === ground)));
  return {
    writeOwn(region, into, at) {
      const box = boxes[region];
      writeMargins(box, grounds[region], into, at);
      writeMargins(box, groups[region], into, at + 8);
      // A margin is never negative, so it is centred on a small one.
      for (let i = at; i < at + 16; i++) into[i] -= 1;
      into[at + 16] = 2 * Math.log((box.right - box.left) / 20);
      into[at + 17] = 2 * Math.log((box.bottom - box.top) / 20);
      into[at + 18] = Math.log(areaOf(box) / areaOf(grounds[region])) / 3;
    },
    writePair(first, second, into, at) {
      const a = boxes[first];
      const b = boxes[second];
      writeMargins(a, b, into, at);
      writeDistance(a.left - b.right, into, at + 8);
      writeDistance(a.top - b.bottom, into, at + 10);
      writeDistance(b.left - a.right, into, at + 12);
      writeDistance(b.top - a.bottom, into, at + 14);
      into[at + 16] = grounds[first] === grounds[second] ? 1 : -1;
      const gap = Math.max(a.left - b.right, a.top - b.bottom, b.left - a.right, b.top - a.bottom, 0);
      into[at + 17] = Math.min(gap / 8, 4) - 1;
    },
  };
}

/** An object's centre in pixels, and its distance from the camera. */
export type Position = readonly [x: number, y: number, depth: number];

/** Offsets in front of the camera, with the perspective undone. */
export function spaceGeometry(positions: readonly Position[], frame: Box): Geometry {
  const points = positions.map(([x, y, depth]) => [
    ((x - frame.right / 2) * depth) / frame.right,
    ((y - frame.bottom / 2) * depth) / frame.right,
    depth,
  ]);
  return {
    writeOwn() {},
    writePair(first, second, into, at) {
      for (let i = 0; i < 3; i++) into[at + i] = points[first][i] - points[second][i];
      into[at + 3] = first === second ? 3 : 0;
    },
  };
}
