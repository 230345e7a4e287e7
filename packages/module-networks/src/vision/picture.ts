/** Rows of pixels from the top, each as red, green and blue from 0 to 255. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

/** A rectangle, in pixels from the top left corner. `right` and `bottom` lie just outside it. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function boxOf({ width, height }: Pick<Picture, "width" | "height">): Box {
  return { left: 0, top: 0, right: width, bottom: height };
}

/** Along one side, the pixels that each new pixel averages: from `starts[i]` up to `ends[i]`. */
function spans(from: number, to: number, count: number, limit: number): [starts: Int32Array, ends: Int32Array] {
  const [starts, ends] = [new Int32Array(count), new Int32Array(count)];
  const step = (to - from) / count;
  // When enlarging, a span is the one pixel under its middle.
  const half = Math.max(Math.abs(step), 1) / 2;
  for (let i = 0; i < count; i++) {
    const middle = from + (i + 0.5) * step;
    starts[i] = Math.min(Math.max(Math.round(middle - half), 0), limit - 1);
    ends[i] = Math.min(Math.max(Math.round(middle + half), starts[i] + 1), limit);
  }
  return [starts, ends];
}

/** A part of a picture at another size. Beyond the picture its edge repeats. Swapping `left` and `right` mirrors it. */
export function crop(picture: Picture, box: Box, width: number, height: number): Picture {
  const source = picture.data;
  const data = new Uint8Array(3 * width * height);
  const [lefts, rights] = spans(box.left, box.right, width, picture.width);
  const [tops, bottoms] = spans(box.top, box.bottom, height, picture.height);
  for (let row = 0, at = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let y = tops[row]; y < bottoms[row]; y++) {
        const end = 3 * (y * picture.width + rights[column]);
        for (let i = 3 * (y * picture.width + lefts[column]); i < end; i += 3) {
          red += source[i];
          green += source[i + 1];
          blue += source[i + 2];
        }
      }
      const area = (bottoms[row] - tops[row]) * (rights[column] - lefts[column]);
      data[at++] = red / area + 0.5;
      data[at++] = green / area + 0.5;
      data[at++] = blue / area + 0.5;
    }
  }
  return { width, height, data };
}
