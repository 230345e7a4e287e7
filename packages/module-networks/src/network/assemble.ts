import type { Value } from "../modules.js";
import { type Axis, type Step, sizeOf, valuesOn } from "../program/steps.js";
import { type Circuit, ONE, outputWidth, paddedWidth, ZERO } from "./circuit.js";
import type { Kernel } from "./kernels.js";

/** Where a picture's two tables lie in a circuit: a row for each region, and a row for each ordered pair of them. */
export interface Percept {
  readonly regions: number;
  readonly tables: readonly [Table, Table];
}

interface Table {
  readonly start: number;
  readonly columns: number;
}

/** Where a step's numbers lie. An axis may be listed twice, to read a diagonal, or not at all, to broadcast. */
interface Block {
  readonly start: number;
  readonly strides: readonly (readonly [Axis, number])[];
  /** How many gates deep it is. */
  readonly level: number;
}

function strideOf({ strides }: Block, axis: Axis | undefined): number {
  let total = 0;
  for (const [own, stride] of strides) if (own === axis) total += stride;
  return total;
}

/** Wires one program to one picture. Only the steps that are asked for are wired. */
export class Network {
  private readonly blocks = new Map<Step, Block>();
  private readonly regions: number;

  constructor(
    private readonly circuit: Circuit,
    private readonly percept: Percept,
  ) {
    this.regions = percept.regions;
    circuit.startForm();
  }

  /** The cells that will hold a step's numbers, in the order of its axes. */
  cellsOf(step: Step): Int32Array {
    return this.walk(this.block(step), step.axes);
  }

  private block(step: Step): Block {
    const block = this.blocks.get(step) ?? this.wire(step);
    this.blocks.set(step, block);
    return block;
  }

  private wire(step: Step): Block {
    switch (step.kind) {
      case "module": {
        const { start, columns } = this.percept.tables[step.module.table - 1];
        const strides = step.regions.map(
          (axis, i, { length }) => [axis, columns * this.regions ** (length - 1 - i)] as const,
        );
        return {
          start: start + step.module.column,
          strides: step.value ? [...strides, [step.value, 1]] : strides,
          level: 0,
        };
      }
      case "table":
        return this.table(step.axes, step.holds);
      case "rename": {
        const block = this.block(step.input);
        return {
          ...block,
          strides: block.strides.map(([axis, stride]) => [axis === step.from ? step.to : axis, stride]),
        };
      }
      case "at": {
        const place = valuesOn(step.axis, this.regions).indexOf(step.value);
        if (place < 0) return { start: ZERO, strides: [], level: 0 };
        const block = this.block(step.input);
        const strides = block.strides.filter(([axis]) => axis !== step.axis);
        return { start: block.start + place * strideOf(block, step.axis), strides, level: block.level };
      }
      case "choose": {
        const block = this.gate("choose", [step.input], step.axes.slice(0, -1), step.over);
        return { ...block, strides: [...block.strides, [step.over, 1]] };
      }
      case "unique": {
        const block = this.block(step.input);
        const strides = block.strides.filter(([axis]) => axis !== step.over);
        return { start: block.start + paddedWidth(sizeOf(step.over, this.regions)), strides, level: block.level };
      }
      case "count":
        return this.count(step.input, step.over, step.axes);
      default:
        return this.gate(step.kind, step.inputs, step.axes, step.over);
    }
  }

  private volume(axes: readonly Axis[]): number {
    return axes.reduce((product, axis) => product * sizeOf(axis, this.regions), 1);
  }

  /** Cells side by side, with the last axis `spacing` apart. */
  private packed(start: number, axes: readonly Axis[], level: number, spacing = 1): Block {
    return { start, level, strides: axes.map((axis, i) => [axis, spacing * this.volume(axes.slice(i + 1))]) };
  }

  /** A block's cell for each place on some axes. */
  private walk(block: Block, axes: readonly Axis[]): Int32Array {
    const cells = new Int32Array(this.volume(axes));
    cells[0] = block.start;
    for (let i = axes.length - 1, done = 1; i >= 0; i--) {
      const [stride, end] = [strideOf(block, axes[i]), done * sizeOf(axes[i], this.regions)];
      for (let at = done; at < end; at++) cells[at] = cells[at - done] + stride;
      done = end;
    }
    return cells;
  }

  private table(axes: readonly Axis[], holds: (values: readonly Value[]) => boolean): Block {
    const { circuit } = this;
    const volume = this.volume(axes);
    circuit.spend(volume);
    const start = circuit.allot(volume);
    const ranges = axes.map((axis) => valuesOn(axis, this.regions));
    const values: Value[] = [];
    for (let at = 0; at < volume; at++) {
      for (let i = axes.length - 1, rest = at; i >= 0; rest = Math.floor(rest / ranges[i--].length))
        values[i] = ranges[i][rest % ranges[i].length];
      circuit.cells[start + at] = Number(holds(values));
    }
    return this.packed(start, axes, 0);
  }

  /** A row for each place on `axes`, which holds every input all along `over`. */
  private gate(kernel: Kernel, inputs: readonly Step[], axes: readonly Axis[], over?: Axis): Block {
    const blocks = inputs.map((input) => this.block(input));
    const along = over === undefined ? 1 : sizeOf(over, this.regions);
    const isDot = kernel === "dot";
    const width = paddedWidth(isDot ? along : along * inputs.length);
    const [rows, span] = [this.volume(axes), isDot ? 2 * width : width];
    this.circuit.spend(rows * span);
    const sources = new Int32Array(rows * span).fill(kernel === "all" ? ONE : ZERO);
    blocks.forEach((block, i) => {
      const [firsts, stride, place] = [this.walk(block, axes), strideOf(block, over), i * (isDot ? width : along)];
      for (let row = 0; row < rows; row++) {
        for (let k = 0; k < along; k++) sources[row * span + place + k] = firsts[row] + k * stride;
      }
    });
    const level = 1 + Math.max(0, ...blocks.map((block) => block.level));
    return this.packed(this.circuit.gate(kernel, level, rows, width, sources), axes, level, outputWidth(kernel, width));
  }

  /** Each member is a polynomial, (1 - p) + p·z. Their product, taken by halves, has the distribution as coefficients. */
  private count(input: Step, over: Axis, axes: readonly Axis[]): Block {
    const outer = axes.slice(0, -1);
    const [rows, members] = [this.volume(outer), sizeOf(over, this.regions)];
    const absent = this.gate("none", [input], [...outer, over]);
    const present = this.walk(this.block(input), [...outer, over]);
    let cellOf = (factor: number, power: number): number => (power === 0 ? absent.start + factor : present[factor]);
    let [factors, terms, level, start] = [members, 2, absent.level, 0];
    do {
      const [pairs, longer] = [Math.max(Math.ceil(factors / 2), 1), Math.min(2 * terms - 1, members + 1)];
      const width = paddedWidth(terms);
      this.circuit.spend(rows * pairs * longer * 2 * width);
      const sources = new Int32Array(rows * pairs * longer * 2 * width);
      // A factor with no partner is multiplied by 1.
      const coefficient = (row: number, factor: number, power: number): number =>
        factor < factors ? cellOf(row * factors + factor, power) : power === 0 ? ONE : ZERO;
      for (let row = 0, at = 0; row < rows; row++) {
        for (let pair = 0; pair < pairs; pair++) {
          for (let power = 0; power < longer; power++, at += 2 * width) {
            for (let k = Math.max(power - terms + 1, 0); k <= Math.min(power, terms - 1); k++) {
              sources[at + k] = coefficient(row, 2 * pair, k);
              sources[at + width + k] = coefficient(row, 2 * pair + 1, power - k);
            }
          }
        }
      }
      const first = this.circuit.gate("dot", ++level, rows * pairs * longer, width, sources);
      cellOf = (factor, power) => first + factor * longer + power;
      [factors, terms, start] = [pairs, longer, first];
    } while (factors > 1);
    return this.packed(start, axes, level);
  }
}
