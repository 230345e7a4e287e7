import { DenotateError } from "@denotate/logic";
import type { Floats } from "@denotate/onnx";
import { type Arithmetic, permute, tensorOf } from "../arithmetic/products.js";
import type { Factor, Network, Wire } from "./network.js";

/** The most numbers in one tensor, on the way or as the result. */
const MAX_TENSOR_SIZE = 2 ** 25;

interface Piece {
  readonly tensor: Floats;
  readonly wires: readonly Wire[];
}

export function identity(size: number): Floats {
  return tensorOf(
    [size, size],
    new Float32Array(size * size).map((_, at) => Number(at % (size + 1) === 0)),
  );
}

export function ones(size: number): Floats {
  return tensorOf([size], new Float32Array(size).fill(1));
}

/** The same tensor with a wire of its own for each leg, each of which ends on a factor. */
function separateLegs({ factors, legs }: Network, shape: readonly number[]): Network {
  const added: Factor[] = [];
  const separate = legs.map((wire, at) => {
    if (legs.indexOf(wire) < at) {
      added.push([identity(shape[at]), wire, `${wire}'${at}`]);
      return `${wire}'${at}`;
    }
    if (!factors.some((factor) => factor.includes(wire))) added.push([ones(shape[at]), wire]);
    return wire;
  });
  return { factors: [...factors, ...added], legs: separate };
}

/** Contracts a network whose legs have the sizes `shape`, always joining the two factors that shrink it most. */
export async function contract(network: Network, shape: readonly number[], arithmetic: Arithmetic): Promise<Floats> {
  const { factors, legs } = separateLegs(network, shape);
  const sizes = new Map<Wire, number>();
  const holders = new Map<Wire, Set<Piece>>();
  const pieces = new Set<Piece>();
  const add = (piece: Piece): void => {
    pieces.add(piece);
    piece.wires.forEach((wire, axis) => {
      const size = piece.tensor.shape[axis];
      if ((sizes.get(wire) ?? size) !== size || piece.wires.indexOf(wire) < axis)
        throw new DenotateError("type", "A word's tensor does not have the shape of its type.");
      sizes.set(wire, size);
      holders.set(wire, (holders.get(wire) ?? new Set<Piece>()).add(piece));
    });
  };
  const volume = (wires: readonly Wire[]): number => wires.reduce((all, wire) => all * (sizes.get(wire) as number), 1);
  for (const [tensor, ...wires] of factors) add({ tensor, wires });
  // A wire with one end is summed over too, by joining it to a row of ones.
  for (const [wire, ends] of [...holders]) {
    if (ends.size === 1 && !legs.includes(wire)) add({ tensor: ones(volume([wire])), wires: [wire] });
  }

  const sort = (left: Piece, right: Piece): Record<"kept" | "summed" | "onLeft" | "onRight", Wire[]> => {
    const shared = left.wires.filter((wire) => right.wires.includes(wire));
    const summed = shared.filter((wire) => holders.get(wire)?.size === 2 && !legs.includes(wire));
    const [onLeft, onRight] = [left, right].map(({ wires }) => wires.filter((wire) => !shared.includes(wire)));
    return { kept: shared.filter((wire) => !summed.includes(wire)), summed, onLeft, onRight };
  };
  const cheapestPair = (): Piece[] => {
    let [best, least] = [[...pieces].slice(0, 2), Number.POSITIVE_INFINITY];
    for (const ends of holders.values()) {
      if (ends.size < 2) continue;
      const all = [...ends];
      for (const [at, left] of all.entries()) {
        for (const right of all.slice(0, at)) {
          const { kept, summed, onLeft, onRight } = sort(left, right);
          const size = volume(kept) * volume(onLeft) * volume(onRight);
          // The work counts a little too, so that two matrices do not meet while a vector could pass through both.
          const cost = size - left.tensor.data.length - right.tensor.data.length + (size * volume(summed)) / 16;
          if (cost < least) [best, least] = [[left, right], cost];
        }
      }
    }
    return best;
  };
  const asMatrices = ({ tensor, wires }: Piece, ...groups: Wire[][]): Floats => {
    const order = groups.flat().map((wire) => wires.indexOf(wire));
    return tensorOf(groups.map(volume), permute(tensor, order).data);
  };

  while (pieces.size > 1) {
    const [left, right] = cheapestPair();
    const { kept, summed, onLeft, onRight } = sort(left, right);
    const wires = [...kept, ...onLeft, ...onRight];
    if (volume(wires) > MAX_TENSOR_SIZE)
      throw new DenotateError("limit", `A tensor may have at most ${MAX_TENSOR_SIZE.toLocaleString("en")} numbers.`);
    const { data } = await arithmetic.rowProducts(
      asMatrices(left, kept, onLeft, summed),
      asMatrices(right, kept, onRight, summed),
    );
    for (const piece of [left, right]) {
      pieces.delete(piece);
      for (const wire of piece.wires) holders.get(wire)?.delete(piece);
    }
    add({
      tensor: tensorOf(
        wires.map((wire) => volume([wire])),
        data,
      ),
      wires,
    });
  }
  const [{ tensor, wires }] = pieces;
  const result = permute(
    tensor,
    legs.map((wire) => wires.indexOf(wire)),
  );
  // With nothing to contract, this would be a word's own array.
  return factors.length === 1 ? tensorOf(result.shape, result.data.slice()) : result;
}
