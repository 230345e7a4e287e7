import { shuffled } from "@denotate/learning/internal";
import { DenotateError } from "@denotate/logic";
import type { Position } from "../vision/geometry.js";
import { type Shown, type Sight, see, squareAt, stackCrops, type Vision } from "../vision/sight.js";

/** The most that a crop is shifted, zoomed or brightened, as a share. */
const JITTER = 0.08;

/** Sets each pixel's channels in another order, and moves it towards grey or away. */
function repaint(pixels: Uint8Array, order: readonly number[], saturation: number, gain: number): Uint8Array {
  const painted = new Uint8ClampedArray(pixels.length);
  for (let at = 0; at < pixels.length; at += 3) {
    const grey = (pixels[at] + pixels[at + 1] + pixels[at + 2]) / 3;
    for (let i = 0; i < 3; i++) painted[at + i] = gain * (grey + saturation * (pixels[at + order[i]] - grey));
  }
  return new Uint8Array(painted.buffer);
}

/**
 * For a lesson on objects at given positions: each look shifts, zooms, mirrors and lights every crop anew.
 * With `recolour` it changes their colours too, which suits only questions that never speak of colour.
 */
export function variedSight(vision: Vision, shown: Shown, recolour = false): (random: () => number) => Sight {
  const { regions } = vision;
  const { picture, positions = [] } = shown;
  if (regions.kind !== "positions" || picture.width !== vision.width || picture.height !== vision.height)
    throw new DenotateError("usage", "Only crops at given positions, in a picture of the model's size, can be varied.");
  const plain = see(vision, shown);
  return (random) => {
    const jitter = (): number => JITTER * (2 * random() - 1);
    const vary = ([x, y, depth]: Position): Uint8Array => {
      const half = Math.min(...regions.reaches) / depth;
      const moved: Position = [x + half * jitter(), y + half * jitter(), depth * (1 + jitter())];
      const isMirrored = random() < 0.5;
      const boxes = regions.reaches
        .map((reach) => squareAt(moved, reach))
        .map((box) => (isMirrored ? { ...box, left: box.right, right: box.left } : box));
      const pixels = stackCrops(picture, boxes, regions.side);
      const order = recolour ? shuffled([0, 1, 2], random) : [0, 1, 2];
      return repaint(pixels, order, recolour ? 1.4 * random() : 1 + jitter(), 1 + jitter() * (recolour ? 3 : 1));
    };
    return { ...plain, crops: positions.map(vary) };
  };
}
