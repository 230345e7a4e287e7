import { DenotateError } from "@denotate/logic";
import type { Picture } from "./picture.js";

const MAX_MEGAPIXELS = 16;
const MAX_MEGABYTES = 64;

const startsWith = (bytes: Uint8Array, start: readonly number[]): boolean =>
  start.every((byte, i) => bytes[i] === byte);

/** From grey or colour, with or without opacity. What is clear is shown on white. */
function opaque(width: number, height: number, samples: ArrayLike<number>, most: number): Picture {
  const data = new Uint8Array(3 * width * height);
  const channels = samples.length / (width * height);
  const [apart, hasOpacity] = [channels < 3 ? 0 : 1, channels % 2 === 0];
  for (let from = 0, to = 0; to < data.length; from += channels) {
    const opacity = hasOpacity ? samples[from + channels - 1] / most : 1;
    const scale = (255 / most) * opacity;
    const white = 255 * (1 - opacity) + 0.5;
    data[to++] = samples[from] * scale + white;
    data[to++] = samples[from + apart] * scale + white;
    data[to++] = samples[from + 2 * apart] * scale + white;
  }
  return { width, height, data };
}

async function decodePng(bytes: Uint8Array): Promise<Picture> {
  // The header comes first, so a huge picture is refused before it is inflated.
  const header = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (header.getUint32(16) * header.getUint32(20) > MAX_MEGAPIXELS * 1e6) throw new Error("maxResolutionInMP");
  const { convertIndexedToRgb, decode } = await import("fast-png");
  const png = decode(bytes);
  const { width, height, depth, channels } = png;
  const most = 2 ** depth - 1;
  const greys = (): number[][] => Array.from({ length: most + 1 }, (_, grey) => [Math.round((255 * grey) / most)]);
  const palette = channels === 1 ? (png.palette ?? (depth < 8 ? greys() : undefined)) : undefined;
  if (palette === undefined) return opaque(width, height, png.data, most);
  return opaque(width, height, convertIndexedToRgb({ ...png, palette }), 255);
}

async function decodeJpeg(bytes: Uint8Array): Promise<Picture> {
  const { decode } = (await import("jpeg-js")).default;
  const options = { formatAsRGBA: false, tolerantDecoding: false, maxResolutionInMP: MAX_MEGAPIXELS };
  const { width, height, data } = decode(bytes, { ...options, useTArray: true });
  return { width, height, data };
}

/** Reads the bytes of a PNG or JPEG file. `name` is for messages. */
export async function decodePicture(bytes: Uint8Array, name = "The file"): Promise<Picture> {
  const isPng = startsWith(bytes, [0x89, 0x50, 0x4e, 0x47]);
  if (!isPng && !startsWith(bytes, [0xff, 0xd8, 0xff]))
    throw new DenotateError("input", `${name} is not a PNG or JPEG picture.`);
  const tooLarge = `${name} is too large: a picture may have ${MAX_MEGAPIXELS} megapixels and ${MAX_MEGABYTES} MB.`;
  if (bytes.length > MAX_MEGABYTES * 1e6) throw new DenotateError("limit", tooLarge);
  try {
    const picture = await (isPng ? decodePng(bytes) : decodeJpeg(bytes));
    if (picture.data.length === 0) throw new Error("it has no pixels");
    return picture;
  } catch (cause) {
    const { message } = cause as Error;
    if (message.includes("maxResolutionInMP")) throw new DenotateError("limit", tooLarge);
    const fault = cause instanceof RangeError ? "it ends too soon." : message.replace(/:\s*$/, ".");
    throw new DenotateError("input", `${name} is a damaged ${isPng ? "PNG" : "JPEG"} file: ${fault}`, { cause });
  }
}
