import type { Picture } from "./picture.js";

// A module gives some answer for any pixels. The colours that a model was trained on tell when not to believe it.

/** Each channel is cut into this many bands. */
const BANDS = 4;
/** The most pixels of a picture that are looked at. */
const SAMPLE = 4000;
/** A colour is known if this share of some training picture has it. */
const SEEN = 0.002;
/** A patch of one colour spans this many pixels each way. Less is the blur along an edge. */
const PATCH = 4;

function colourAt(data: Uint8Array, pixel: number): number {
  const band = (channel: number): number => (data[3 * pixel + channel] * BANDS) >> 8;
  return (band(0) * BANDS + band(1)) * BANDS + band(2);
}

/** The share of a picture that has each colour, counting only the pixels that `counts` accepts. */
function shares({ data }: Picture, counts?: (pixel: number, colour: number) => boolean): Float32Array {
  const pixels = data.length / 3;
  // An odd step does not keep to the same few columns.
  const step = Math.ceil(pixels / SAMPLE) | 1;
  const found = new Float32Array(BANDS ** 3);
  for (let pixel = 0; pixel < pixels; pixel += step) {
    const colour = colourAt(data, pixel);
    if (counts?.(pixel, colour) ?? true) found[colour] += step / pixels;
  }
  return found;
}

/** For each colour, the greatest share of any one picture that has it. It goes on from an earlier palette. */
export function paletteOf(pictures: Iterable<Picture>, earlier: readonly number[] = []): number[] {
  const most = Array.from({ length: BANDS ** 3 }, (_, colour) => earlier[colour] ?? 0);
  for (const picture of pictures) {
    for (const [colour, share] of shares(picture).entries()) most[colour] = Math.max(most[colour], share);
  }
  return most.map((share) => (share < SEEN ? 0 : Number(share.toFixed(3))));
}

/** The share of a picture that has a colour more than any training picture did. */
export function strangeness(picture: Picture, palette: readonly number[]): number {
  return shares(picture).reduce((sum, share, colour) => sum + Math.max(share - (palette[colour] ?? 0), 0), 0);
}

/** Whether a picture has patches of a colour that no training picture had, such as one yellow shape among red ones. */
export function hasUnseenColour(picture: Picture, palette: readonly number[]): boolean {
  const { data, width } = picture;
  const corners = [1, width, width + 1].map((offset) => (PATCH - 1) * offset);
  const isUnseenPatch = (pixel: number, colour: number): boolean =>
    !palette[colour] && corners.every((offset) => colourAt(data, pixel + offset) === colour);
  return shares(picture, isUnseenPatch).some((share) => share > SEEN);
}
