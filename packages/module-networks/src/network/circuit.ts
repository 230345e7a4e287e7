import { DenotateError } from "@denotate/logic";
import * as nn from "@denotate/onnx";
import type { Kernel, Kernels } from "./kernels.js";

/** Cells that always hold these numbers. */
export const ZERO = 0;
export const ONE = 1;

/** Rows of cells that a kernel reads, and the first of the cells that it writes. */
interface Gate {
  readonly sources: Int32Array;
  readonly target: number;
  readonly rows: number;
}

/** Gates that run as one call: they have one kernel and one width, and none needs another's result. */
interface Bank {
  readonly kernel: Kernel;
  readonly width: number;
  readonly gates: Gate[];
  rows: number;
  input?: nn.Floats;
}

/** The most numbers that one form's network may read, which bounds its time and memory. */
const MAX_WIRES = 20_000_000;

/** Rows are padded to one of a few widths, so that more gates share a bank. These suit the halving of a count. */
export function paddedWidth(width: number): number {
  return width <= 2 ? Math.max(width, 1) : 2 ** Math.ceil(Math.log2(width - 1)) + 1;
}

export function outputWidth(kernel: Kernel, width: number): number {
  return kernel === "choose" ? width + 1 : 1;
}

/**
 * The networks of any number of forms, as numbered cells and the gates between them. The wiring is data: running it
 * takes one call to a fixed ONNX graph for each bank, however many forms there are, and so does its gradient.
 */
export class Circuit {
  cells: Float32Array = new Float32Array(1024);
  private size = 2;
  private wires = 0;
  private readonly levels: Map<string, Bank>[] = [];

  constructor() {
    this.cells[ONE] = 1;
  }

  /** The first of so many new cells. */
  allot(count: number): number {
    this.size += count;
    if (this.size > this.cells.length) {
      const larger = new Float32Array(2 * this.size);
      larger.set(this.cells);
      this.cells = larger;
    }
    return this.size - count;
  }

  store(values: ArrayLike<number>): number {
    const start = this.allot(values.length);
    this.cells.set(values, start);
    return start;
  }

  /** Each form has its own allowance of wires. */
  startForm(): void {
    this.wires = 0;
  }

  /** Counts wires before any memory is taken for them. */
  spend(wires: number): void {
    this.wires += wires;
    if (this.wires > MAX_WIRES)
      throw new DenotateError(
        "limit",
        "This reading relates too many things at once for a picture with so many parts.",
      );
  }

  /** Adds a gate that runs after every gate of a lower level, and gives its first output cell. */
  gate(kernel: Kernel, level: number, rows: number, width: number, sources: Int32Array): number {
    const target = this.allot(rows * outputWidth(kernel, width));
    if (rows === 0) return target;
    while (this.levels.length <= level) this.levels.push(new Map());
    const key = kernel + width;
    const bank = this.levels[level].get(key) ?? { kernel, width, gates: [], rows: 0 };
    bank.gates.push({ sources, target, rows });
    bank.rows += rows;
    this.levels[level].set(key, bank);
    return target;
  }

  private get banks(): Bank[] {
    return this.levels.flatMap((level) => [...level.values()]);
  }

  async forward(kernels: Kernels): Promise<void> {
    const { cells } = this;
    for (const bank of this.banks) {
      const { kernel, width, gates, rows } = bank;
      const shape = kernel === "dot" ? [rows, 2, width] : [rows, width];
      const input = new Float32Array(shape.reduce((a, b) => a * b));
      let at = 0;
      for (const { sources } of gates) for (let i = 0; i < sources.length; i++) input[at++] = cells[sources[i]];
      bank.input = nn.floats(input, shape);
      const output = await kernels.forward(kernel, bank.input);
      at = 0;
      for (const gate of gates) {
        const end = gate.target + gate.rows * outputWidth(kernel, width);
        for (let cell = gate.target; cell < end; cell++) cells[cell] = output[at++];
      }
    }
  }

  /** After `forward`: given a loss's slopes at some cells, its slope at every cell. */
  async backward(kernels: Kernels, seeds: Iterable<readonly [cell: number, slope: number]>): Promise<Float32Array> {
    const slopes = new Float32Array(this.size);
    for (const [cell, slope] of seeds) slopes[cell] += slope;
    for (const { kernel, width, gates, rows, input } of this.banks.reverse()) {
      const outputs = outputWidth(kernel, width);
      const upstream = new Float32Array(rows * outputs);
      let at = 0;
      for (const gate of gates) {
        const end = gate.target + gate.rows * outputs;
        for (let cell = gate.target; cell < end; cell++) upstream[at++] = slopes[cell];
      }
      const found = await kernels.backward(kernel, input as nn.Floats, nn.floats(upstream, [rows, outputs]));
      at = 0;
      for (const { sources } of gates) for (let i = 0; i < sources.length; i++) slopes[sources[i]] += found[at++];
    }
    return slopes;
  }
}
