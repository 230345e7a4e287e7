import { DenotateError } from "@denotate/logic";
import { type Window, windowCount } from "@denotate/onnx";
import { boxGeometry, type Geometry, gridGeometry, type Position, spaceGeometry } from "./geometry.js";
import { type Box, boxOf, crop, type Picture } from "./picture.js";
import { segment } from "./segment.js";

/** What attention ranges over. */
export type Regions =
  /** The cells of the convolutional feature map of the whole picture (Andreas et al., 2016). */
  | { readonly kind: "grid" }
  /** Object proposals (Mao et al., 2019): the regions of like colour, each cropped to `side` pixels. */
  | { readonly kind: "segments"; readonly side: number }
  /** Proposals at given positions, cropped once for each of `reaches`: half a crop's width in pixels, at a depth of 1. */
  | { readonly kind: "positions"; readonly side: number; readonly reaches: readonly number[] };

/** How a model sees. */
export interface Vision {
  /** Pictures are scaled to this size. */
  readonly width: number;
  readonly height: number;
  readonly regions: Regions;
  readonly layers: readonly (Window & { readonly channels: number })[];
  /** How many numbers describe a region. */
  readonly features: number;
}

/** What a module network is asked about. */
export interface Shown {
  readonly picture: Picture;
  /** Where the objects are, for a model that does not find them itself. */
  readonly positions?: readonly Position[];
}

/** A picture made ready for perception. Nothing in it is learned, so training keeps it. */
export interface Sight {
  /** In the pixels of the picture as it was given. */
  readonly regions: readonly Box[];
  /** What the convolutions see: a crop for each region, or for a grid the whole picture. Equal crops are one object. */
  readonly crops: readonly Uint8Array[];
  readonly geometry: Geometry;
}

const MAX_REGIONS = 256;
/** How far a picture's proportions may be from the model's. */
const STRETCH = 1.05;

/** The size of the feature map that the layers make of a crop. */
function mapSize({ layers }: Vision, length: number): number {
  return layers.reduce((size, layer) => windowCount(size, layer), length);
}

/** Whether a picture has nearly the proportions that a model reads. */
export function fitsFrame(vision: Vision, { width, height }: Picture): boolean {
  return Math.abs(Math.log((width / height) * (vision.height / vision.width))) <= Math.log(STRETCH);
}

function checkCount(count: number): void {
  if (count <= MAX_REGIONS) return;
  throw new DenotateError("limit", `A picture may have at most ${MAX_REGIONS} regions, and this has ${count}.`);
}

function gridBoxes(vision: Vision): Box[] {
  const [columns, rows] = [mapSize(vision, vision.width), mapSize(vision, vision.height)];
  const [width, height] = [vision.width / columns, vision.height / rows];
  return Array.from({ length: rows * columns }, (_, cell) => {
    const [left, top] = [(cell % columns) * width, Math.floor(cell / columns) * height];
    return { left, top, right: left + width, bottom: top + height };
  });
}

export function squareAt([x, y, depth]: Position, reach: number): Box {
  const half = reach / depth;
  return { left: x - half, top: y - half, right: x + half, bottom: y + half };
}

/** Crops of one size, as the channels of one. */
export function stackCrops(picture: Picture, boxes: readonly Box[], side: number): Uint8Array {
  const stacked = new Uint8Array(3 * boxes.length * side * side);
  boxes.forEach((box, layer) => {
    const { data } = crop(picture, box, side, side);
    for (let from = 0, to = 3 * layer; from < data.length; from += 3, to += 3 * boxes.length) {
      for (let channel = 0; channel < 3; channel++) stacked[to + channel] = data[from + channel];
    }
  });
  return stacked;
}

/** `known` holds the crops seen so far. Share it between pictures, and a batch embeds equal crops once. */
export function see(vision: Vision, shown: Shown, known = new Map<string, Uint8Array>()): Sight {
  const { width, height, regions } = vision;
  const given = shown.picture;
  if (!fitsFrame(vision, given)) {
    const sizes = `${width} by ${height} pixels, or of those proportions, and this is ${given.width} by ${given.height}`;
    throw new DenotateError("input", `The model reads pictures of ${sizes}.`);
  }
  if (given.width * STRETCH < width) {
    const sizes = `${width} by ${height} pixels, and this is ${given.width} by ${given.height}`;
    throw new DenotateError("input", `The model needs a picture of at least ${sizes}.`);
  }
  const picture = given.width === width && given.height === height ? given : crop(given, boxOf(given), width, height);
  const [across, down] = [given.width / width, given.height / height];
  const sightOf = (boxes: readonly Box[], crops: readonly Uint8Array[], geometry: Geometry): Sight => {
    checkCount(boxes.length);
    const scaled = ({ left, top, right, bottom }: Box): Box => ({
      left: Math.round(left * across),
      top: Math.round(top * down),
      right: Math.round(right * across),
      bottom: Math.round(bottom * down),
    });
    return { regions: boxes.map(scaled), crops, geometry };
  };

  if (regions.kind === "grid") return sightOf(gridBoxes(vision), [picture.data], gridGeometry(mapSize(vision, width)));
  if (regions.kind === "segments") {
    const boxes = segment(picture);
    checkCount(boxes.length);
    const crops = boxes.map((box) => {
      const { data } = crop(picture, box, regions.side, regions.side);
      const key = String.fromCharCode.apply(null, data as unknown as number[]);
      if (!known.has(key)) known.set(key, data);
      return known.get(key) as Uint8Array;
    });
    return sightOf(boxes, crops, boxGeometry(boxes, boxOf(picture)));
  }
  if (shown.positions === undefined)
    throw new DenotateError("usage", "This model does not find objects itself. Give it their positions too.");
  checkCount(shown.positions.length);
  const positions = shown.positions.map(([x, y, depth]): Position => [x / across, y / down, depth]);
  const squares = positions.map((position) => regions.reaches.map((reach) => squareAt(position, reach)));
  const isInView = (box: Box): boolean => box.right > 0 && box.left < width && box.bottom > 0 && box.top < height;
  const lost = squares.findIndex((boxes) => !boxes.some(isInView));
  if (lost >= 0) throw new DenotateError("input", `The position of object ${lost + 1} is outside the picture.`);
  const crops = squares.map((boxes) => stackCrops(picture, boxes, regions.side));
  const innermost = squares.map((boxes) => boxes[boxes.length - 1]);
  return sightOf(innermost, crops, spaceGeometry(positions, boxOf(picture)));
}
