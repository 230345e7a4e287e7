export type Colour = readonly [number, number, number];

/** A picture of one colour, with rectangles of others: `[left, top, width, height, colour]`. */
export function drawing(
  width: number,
  height: number,
  ground: Colour,
  parts: [number, number, number, number, Colour][],
) {
  const data = new Uint8Array(3 * width * height);
  for (const [left, top, across, down, colour] of [[0, 0, width, height, ground] as const, ...parts]) {
    for (let y = top; y < top + down; y++)
      for (let x = left; x < left + across; x++) data.set(colour, 3 * (y * width + x));
  }
  return { width, height, data };
}
