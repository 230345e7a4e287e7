import { encode } from "fast-png";
import jpeg from "jpeg-js";
import { describe, expect, test } from "vitest";
import { decodePicture, paletteOf, see, segment } from "../src/index.js";
import { strangeness } from "../src/vision/palette.js";
import { drawing } from "./drawing.js";

const [WHITE, BLACK, TEAL] = [
  [255, 255, 255],
  [0, 0, 0],
  [0, 128, 128],
] as const;
const PICTURE = drawing(16, 8, WHITE, [[0, 0, 8, 8, BLACK]]);
const greys = [...PICTURE.data].filter((_, i) => i % 3 === 0);
const png = (fields) => encode({ width: 16, height: 8, ...fields });

describe("a picture is the same however it was saved", () => {
  test.each(
    Object.entries({
      colour: { data: PICTURE.data, channels: 3 },
      grey: { data: Uint8Array.from(greys), channels: 1 },
      "16 bits": { data: Uint16Array.from(PICTURE.data, (value) => value * 257), channels: 3, depth: 16 },
      "1 bit": { data: new Uint8Array(16).map((_, i) => (i % 2) * 255), channels: 1, depth: 1 },
      "a palette": {
        data: Uint8Array.from(greys, (grey) => Number(grey === 0)),
        channels: 1,
        palette: [[...WHITE], [...BLACK]],
      },
      "a clear ground": { data: Uint8Array.from(greys.flatMap((grey) => [0, 0, 0, 255 - grey])), channels: 4 },
      interlacing: { data: PICTURE.data, channels: 3, interlace: "Adam7" },
    }),
  )("PNG with %s", async (_, { interlace, ...fields }) => {
    expect(await decodePicture(encode({ width: 16, height: 8, ...fields }, { interlace }))).toEqual(PICTURE);
  });

  test("JPEG", async () => {
    const file = jpeg.encode({ width: 16, height: 8, data: greys.flatMap((grey) => [grey, grey, grey, 255]) }, 95).data;
    const { data } = await decodePicture(file);
    expect(Math.max(...data.map((value, i) => Math.abs(value - PICTURE.data[i])))).toBeLessThan(4);
  });
});

test("a file that is no picture, is cut short or is huge is named", async () => {
  const whole = png({ data: PICTURE.data, channels: 3 });
  await expect(decodePicture(new TextEncoder().encode("<html>"), "a.png")).rejects.toThrow(
    "a.png is not a PNG or JPEG",
  );
  await expect(decodePicture(whole.slice(0, 50), "a.png")).rejects.toThrow("a.png is a damaged PNG");
  await expect(decodePicture(whole.slice(0, 20))).rejects.toThrow("ends too soon");
  await expect(decodePicture(Uint8Array.of(0xff, 0xd8, 0xff, 0), "a.jpg")).rejects.toThrow("a.jpg is a damaged JPEG");
  await expect(decodePicture(whole.with(16, 1), "a.png")).rejects.toMatchObject({ code: "limit" });
});

test("proposals are the regions of like colour, without specks or scraps of the ground", () => {
  const corner = [
    [0, 6, 8, 3, TEAL],
    [6, 0, 3, 9, TEAL],
  ];
  const boxes = segment(
    drawing(40, 20, WHITE, [...corner, [20, 2, 6, 6, BLACK], [20, 9, 6, 6, BLACK], [34, 10, 1, 1, TEAL]]),
  );
  expect(boxes.map(({ left, top, right, bottom }) => [left, top, right, bottom].join())).toEqual([
    "0,0,9,9",
    "0,0,40,20",
    "20,2,26,8",
    "20,9,26,15",
  ]);
});

test("a larger picture is scaled, and its regions are given in its own pixels", () => {
  const vision = { width: 20, height: 10, regions: { kind: "segments", side: 4 }, layers: [], features: 4 } as const;
  const sight = see(vision, {
    picture: drawing(60, 30, WHITE, [
      [6, 6, 12, 12, TEAL],
      [30, 9, 12, 12, TEAL],
    ]),
  });
  expect(sight.regions[1]).toEqual({ left: 6, top: 6, right: 18, bottom: 18 });
  expect(sight.crops[1]).toBe(sight.crops[2]);
  expect(() => see(vision, { picture: drawing(30, 30, WHITE, []) })).toThrow(
    "20 by 10 pixels, or of those proportions",
  );
});

test("a picture that is too small, or a position outside it, is refused", () => {
  const regions = { kind: "positions", side: 4, reaches: [4] } as const;
  const vision = { width: 16, height: 8, regions, layers: [], features: 4 };
  expect(() => see(vision, { picture: drawing(8, 4, WHITE, []), positions: [] })).toThrow("at least 16 by 8 pixels");
  expect(() => see(vision, { picture: PICTURE, positions: [[30, 4, 1]] })).toThrow("object 1 is outside the picture");
});

test("a picture is as strange as its share of unseen colours", () => {
  const palette = paletteOf([PICTURE]);
  expect(strangeness(PICTURE, palette)).toBeCloseTo(0);
  expect(strangeness(drawing(16, 8, WHITE, [[0, 0, 8, 8, TEAL]]), palette)).toBeCloseTo(0.5);
});
