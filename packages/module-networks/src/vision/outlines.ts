import { boxOf, crop, type Picture } from "./picture.js";
import { type Figure, figuresIn } from "./segment.js";

// A module calls any outline by the nearest name that it knows. Plain geometry tells when that is not to be believed.

/** A taller picture is first scaled down to this. */
const MAX_HEIGHT = 200;
/** The outline of a smaller figure is mostly blur. */
const MIN_SIDE = 9;
/** The share of its box in which a figure may differ from an outline, and in pixels, the blur that it may add. */
const [TOLERANCE, BLUR] = [0.03, 1.5];

/** A square, a circle and an upright triangle: whether each covers a point of its box, from (-1, -1) to (1, 1). */
const OUTLINES: readonly ((x: number, y: number) => boolean)[] = [
  () => true,
  (x, y) => x * x + y * y <= 1,
  (x, y) => 2 * Math.abs(x) <= y + 1,
];

/** The pixels in a figure's box that are more like it than like its ground. */
function pixelsOf({ data, width }: Picture, figure: Figure, ground: number): Set<number> {
  const distance = (a: number, b: number): number =>
    Math.abs(data[a] - data[b]) + Math.abs(data[a + 1] - data[b + 1]) + Math.abs(data[a + 2] - data[b + 2]);
  const pixels = new Set<number>();
  for (let y = figure.top; y < figure.bottom; y++) {
    for (let pixel = y * width + figure.left; pixel < y * width + figure.right; pixel++)
      if (distance(3 * pixel, figure.seed) < distance(3 * pixel, ground)) pixels.add(pixel);
  }
  return pixels;
}

function isOdd(pixels: ReadonlySet<number>, stride: number): boolean {
  // A figure's own box takes in the blur around it.
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (const pixel of pixels) {
    const [x, y] = [pixel % stride, Math.floor(pixel / stride)];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + 1), Math.max(bottom, y + 1)];
  }
  const [width, height] = [right - left, bottom - top];
  const side = Math.max(width, height);
  if (side < MIN_SIDE) return false;
  if (Math.abs(width - height) > 0.15 * side + BLUR) return true;
  return OUTLINES.every((covers) => {
    let differing = 0;
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const isCovered = covers((2 * x + 1) / width - 1, (2 * y + 1) / height - 1);
        if (isCovered !== pixels.has((top + y) * stride + left + x)) differing++;
      }
    }
    return differing > (TOLERANCE + BLUR / side) * width * height;
  });
}

function scaled(picture: Picture, height: number): Picture {
  return crop(picture, boxOf(picture), Math.round((picture.width * height) / picture.height), height);
}

/** Whether a picture has a figure, on some ground, that is not a square, a circle or an upright triangle. */
export function hasOddShape(given: Picture, modelHeight: number): boolean {
  let picture = given;
  if (given.height > modelHeight) {
    // A picture that was enlarged pixel by pixel has steps in its outlines, and no more detail than it had.
    const small = scaled(given, modelHeight);
    const isEnlarged = scaled(small, given.height).data.every((value, at) => value === given.data[at]);
    picture = isEnlarged ? small : scaled(given, Math.min(given.height, MAX_HEIGHT));
  }
  return figuresIn(picture).some(
    (figure) => figure.ground !== undefined && isOdd(pixelsOf(picture, figure, figure.ground), picture.width),
  );
}
