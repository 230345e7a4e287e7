import type { Floats } from "@denotate/onnx";
import { tensorOf } from "../arithmetic/products.js";
import { type Factor, type Network, networkOf } from "../tensors/network.js";

// In a learned space every axis has one more place, the last, and a meaning holds 1 where all its indices are last.
// That makes an affine map linear and addition bilinear, so both are tensors like any other.

/** A vector with its constant 1. */
export function withOne(vector: Float32Array): Floats {
  const tensor = tensorOf([vector.length + 1]);
  tensor.data.fill(1).set(vector);
  return tensor;
}

export function tabulate(shape: readonly [number, number], at: (row: number, column: number) => number): Floats {
  const [rows, columns] = shape;
  const table = tensorOf(shape);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) table.data[row * columns + column] = at(row, column);
  }
  return table;
}

/** The tensors that join meanings, for axes of given sizes. They are made once for each size. */
export class Joins {
  private readonly gates = new Map<string, Floats>();

  /** Two vectors to their sum. */
  sum(size: number): Network {
    const factors: Factor[] = [
      [this.gate(size, 0, size), "side", "sum", "left"],
      // Its constant is left out, or the sum's would be 2.
      [this.gate(size, 1, size - 1), "side", "sum", "right"],
    ];
    return networkOf(["left", "right", "sum"], ...factors);
  }

  /** Two tensors with these axes to their mean. */
  mean(sizes: readonly number[]): Network {
    const legs = ["left", "right", "mean"].flatMap((name) => sizes.map((_, axis) => name + axis));
    const gates = sizes.flatMap((size, axis) =>
      ["left", "right"].map((name, side): Factor => [this.gate(size, side, size), "side", `mean${axis}`, name + axis]),
    );
    return networkOf(legs, [tensorOf([2], Float32Array.of(0.5, 0.5)), "side"], ...gates);
  }

  /** On its own side it passes on the first `passed` places. On the other it spreads the constant, and so has no say. */
  private gate(size: number, side: number, passed: number): Floats {
    const key = `${size} ${side} ${passed}`;
    if (!this.gates.has(key)) {
      const { data } = tabulate([2 * size, size], (row, from) =>
        Number(Math.floor(row / size) === side ? row % size === from && from < passed : from === size - 1),
      );
      this.gates.set(key, tensorOf([2, size, size], data));
    }
    return this.gates.get(key) as Floats;
  }
}
