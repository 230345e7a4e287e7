import { OnnxError } from "./errors.js";
import { fixedSize, floatKind, type Tensor } from "./graph.js";
import { dense } from "./layers.js";
import { reshape, sum } from "./shapes.js";
import { ints } from "./values.js";

/** A square window that slides over an image. */
export interface Window {
  readonly size: number;
  /** The default is 1. */
  readonly stride?: number;
  /** Zeros on each side. The default is none. */
  readonly padding?: number;
}

/** How many places a window has along a side of `length` pixels. */
export function windowCount(length: number, { size, stride = 1, padding = 0 }: Window): number {
  return Math.floor((length + 2 * padding - size) / stride) + 1;
}

/** For [batch, pixels, channels], the pixels that each list names. A list is filled up with zeros, and so is a -1. */
function pick(x: Tensor, lists: readonly (readonly number[])[], gradient?: (up: Tensor) => Tensor): Tensor {
  const { graph } = x;
  const [batch, pixels, channels] = [x.shape[0], fixedSize(x, 1), fixedSize(x, 2)];
  const longest = lists.reduce((most, list) => Math.max(most, list.length), 0);
  const places = lists.flatMap((list) => Array.from({ length: longest }, (_, i) => (list[i] >= 0 ? list[i] : pixels)));
  const padded = graph.node("Pad", [x, graph.integers([0, 0, 0, 0, 1, 0])], floatKind([batch, pixels + 1, channels]), {
    // The gradient that comes down is the finished one.
    gradient: (up) => up,
  });
  const ids = graph.constant(ints(places, [lists.length, longest]));
  return graph.node("Gather", [padded, ids], floatKind([batch, lists.length, longest, channels]), {
    attributes: { axis: 1 },
    gradient,
  });
}

/** For images of shape [batch, height, width, channels], the contents of each window as one row of numbers. */
export function windows(x: Tensor, window: Window): Tensor {
  const { size, stride = 1, padding = 0 } = window;
  const [height, width, channels] = [1, 2, 3].map((axis) => fixedSize(x, axis));
  const [rows, columns] = [windowCount(height, window), windowCount(width, window)];
  if (!(rows > 0 && columns > 0)) throw new OnnxError("usage", `A window of size ${size} does not fit [${x.shape}].`);
  const uses = Array.from({ length: height * width }, (): number[] => []);
  const contents = Array.from({ length: rows * columns }, (_, place) =>
    Array.from({ length: size * size }, (_, tap) => {
      const row = Math.floor(place / columns) * stride + Math.floor(tap / size) - padding;
      const column = (place % columns) * stride + (tap % size) - padding;
      if (row < 0 || row >= height || column < 0 || column >= width) return -1;
      uses[row * width + column].push(place * size * size + tap);
      return row * width + column;
    }),
  );
  const batch = x.shape[0];
  // A pixel lies in a few known windows, so its gradient is a look-up too, and nothing is scattered.
  const gradient = (up: Tensor): Tensor => sum(pick(reshape(up, [batch, -1, channels]), uses), [2]);
  const picked = pick(reshape(x, [batch, height * width, channels]), contents, gradient);
  return reshape(picked, [batch, rows, columns, size * size * channels]);
}

/**
 * A learned convolution of [batch, height, width, channels], with the parameters `name.weight` and `name.bias`.
 * It is one matrix product over all the windows, and so is each of its gradients.
 */
export function convolution(x: Tensor, name: string, channels: number, window: Window, gain = 1): Tensor {
  return dense(windows(x, window), name, channels, gain);
}
