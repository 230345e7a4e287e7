import type { Box, Picture } from "./picture.js";

/** The most that a channel may differ within a region of like colour. */
const TOLERANCE = 36;
/** A region with no solid square of this side is the blur along an edge, or a speck. */
const CORE = 3;

interface Patch {
  left: number;
  top: number;
  right: number;
  bottom: number;
  /** Where its colour is in the picture's data. */
  readonly seed: number;
  area: number;
}

function isLike(data: Uint8Array, a: number, b: number): boolean {
  return (
    Math.abs(data[a] - data[b]) <= TOLERANCE &&
    Math.abs(data[a + 1] - data[b + 1]) <= TOLERANCE &&
    Math.abs(data[a + 2] - data[b + 2]) <= TOLERANCE
  );
}

function include(patch: Patch, x: number, y: number): void {
  if (x < patch.left) patch.left = x;
  if (x >= patch.right) patch.right = x + 1;
  if (y < patch.top) patch.top = y;
  if (y >= patch.bottom) patch.bottom = y + 1;
}

export function holds(outer: Box, inner: Box): boolean {
  return (
    outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right && outer.bottom >= inner.bottom
  );
}

/** Grows a region from each solid square of one colour. `labels` gets each pixel's region, from 1. */
function flood({ width, height, data }: Picture, labels: Int32Array): Patch[] {
  const patches: Patch[] = [];
  const pending = new Int32Array(width * height);
  const isCore = (corner: number, seed: number): boolean => {
    for (let i = 0; i < CORE * CORE; i++) {
      const pixel = corner + Math.floor(i / CORE) * width + (i % CORE);
      if (labels[pixel] !== 0 || !isLike(data, 3 * pixel, seed)) return false;
    }
    return true;
  };
  for (let corner = 0; corner < (height - CORE + 1) * width; corner++) {
    if (labels[corner] !== 0 || (corner % width) + CORE > width) continue;
    const middle = corner + (CORE >> 1) * (width + 1);
    const seed = 3 * middle;
    if (!isCore(corner, seed)) continue;
    const patch = { left: width, top: height, right: 0, bottom: 0, seed, area: 0 };
    const label = patches.push(patch);
    let waiting = 0;
    const visit = (pixel: number): void => {
      if (labels[pixel] !== 0 || !isLike(data, 3 * pixel, seed)) return;
      labels[pixel] = label;
      pending[waiting++] = pixel;
    };
    for (visit(middle); waiting > 0; patch.area++) {
      const pixel = pending[--waiting];
      const x = pixel % width;
      const y = (pixel - x) / width;
      include(patch, x, y);
      if (x > 0) visit(pixel - 1);
      if (x + 1 < width) visit(pixel + 1);
      if (y > 0) visit(pixel - width);
      if (y + 1 < height) visit(pixel + width);
    }
  }
  return patches;
}

/** A region of like colour. Its colour, and that of the smallest region around it, are places in the picture's data. */
export interface Figure extends Box {
  readonly seed: number;
  readonly ground?: number;
}

/** The connected regions of like colour. A scrap of a region that something has cut off is not one. */
export function figuresIn(picture: Picture): Figure[] {
  const { width, height, data } = picture;
  const labels = new Int32Array(width * height);
  const patches = flood(picture, labels);
  const grounds = patches.map((patch) => patches.filter((other) => other.area > patch.area && holds(other, patch)));
  const isScrap = patches.map((patch, i) => grounds[i].some((ground) => isLike(data, ground.seed, patch.seed)));

  // A blurred pixel, such as the tip of a triangle, belongs to the smallest region that it touches.
  for (let pixel = 0; pixel < labels.length; pixel++) {
    if (labels[pixel] !== 0) continue;
    const x = pixel % width;
    const beside = [x > 0 ? pixel - 1 : -1, x + 1 < width ? pixel + 1 : -1, pixel - width, pixel + width];
    const near = beside.map((other) => labels[other] - 1).filter((index) => index >= 0 && !isScrap[index]);
    if (near.length === 0) continue;
    const owner = near.reduce((a, b) => (patches[b].area < patches[a].area ? b : a));
    if (!grounds[owner].some(({ seed }) => isLike(data, seed, 3 * pixel)))
      include(patches[owner], x, (pixel - x) / width);
  }
  return patches
    .map((patch, i) => ({ ...patch, ground: grounds[i].sort((a, b) => a.area - b.area)[0]?.seed }))
    .filter((_, i) => !isScrap[i]);
}

/** Proposes objects with no idea of what they are: the boxes of a picture's figures, from left to right. */
export function segment(picture: Picture): Box[] {
  return figuresIn(picture)
    .map(({ left, top, right, bottom }) => ({ left, top, right, bottom }))
    .sort((a, b) => a.left - b.left || a.top - b.top);
}
