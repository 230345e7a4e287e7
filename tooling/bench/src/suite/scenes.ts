import type { Case, Workload } from "../harness/case.js";
import { type Dice, times } from "../harness/dice.js";
import { asking } from "./asking.js";

const COLORS = ["yellow", "black", "blue"];
const SHAPES = ["circle", "square", "triangle"];
/** A box is 100 wide, and a small item 10. */
const FARTHEST = 90;

function sceneWorkload(items: number, { below, pick }: Dice): Workload {
  const boxCount = Math.max(2, Math.ceil(items / 50));
  const boxes = times(boxCount, () =>
    times(Math.floor(items / boxCount), () => ({
      shape: pick(SHAPES),
      color: pick(COLORS),
      size: "small",
      x: pick([0, FARTHEST, 5 + below(80), 5 + below(80)]),
      y: 5 + below(80),
    })),
  );
  return {
    files: { "scene.json": JSON.stringify({ version: 1, boxes }) },
    round() {
      const [color, shape, count] = [pick(COLORS), pick(SHAPES), 2 + below(4)];
      const alike = boxes.map((box) => box.filter((item) => item.color === color && item.shape === shape));
      const facts = {
        [`There is a ${color} ${shape} touching the wall`]: alike.flat().some(({ x }) => x % FARTHEST === 0),
        [`There is a box with exactly ${count} ${color} ${shape}s`]: alike.some((box) => box.length === count),
        [`Each box has at least one ${color} ${shape}`]: alike.every((box) => box.length > 0),
      };
      return Object.entries(facts).map(([text, truth]) => ({ text, expected: [[truth]] }));
    },
  };
}

export const cases: readonly Case[] = [
  { feature: "scene", grows: "items", sizes: [10, 100, 1000], workload: sceneWorkload, ...asking() },
];
