import type { Picture } from "./picture.js";

// A module gives some answer for any pixels. The colours that a model was trained on tell when not to believe it.

/** Each channel is cut into this many bands. */
const BANDS = 4;
/** The most pixels of a picture that are looked at. */
const SAMPLE = 4000;
/** A colour is known if this share of some training picture has it. */
const SEEN = 0.002;

function shares({ data }: Picture): Float32Array {
  const pixels = data.length / 3;
  // An odd step does not keep to the same few columns.
  const step = Math.ceil(pixels / SAMPLE) | 1;
  const found = new Float32Array(BANDS ** 3);
  const band = (at: number): number => (data[at] * BANDS) >> 8;
  for (let at = 0; at < data.length; at += 3 * step)
    found[(band(at) * BANDS + band(at + 1)) * BANDS + band(at + 2)] += step / pixels;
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
