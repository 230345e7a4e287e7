import { type Executor, isDenotateError, type Limits, type Outcome, type View } from "@denotate/core";
import { DenotateError, type Term, type Type } from "@denotate/logic";
import type { Floats } from "@denotate/onnx";
import { Arithmetic, type RuntimeOptions } from "../arithmetic/products.js";
import { contract } from "./contract.js";
import type { Factor, Network, Wire } from "./network.js";
import type { TensorSpace } from "./space.js";
import { linearityFault, type Port, type Wiring, wiringOf } from "./wiring.js";

/** What a linear form denotes. */
export interface Meaning {
  readonly type: Type;
  readonly space: TensorSpace;
  /** It has the axes of each `n` and `s` of the type, from left to right. */
  readonly tensor: Floats;
  /** The numbers to compare with another meaning of the same type. */
  readonly vector: Float32Array;
}

/** Puts each word's own network in the place of its box. */
function assemble({ boxes, ports }: Wiring, space: TensorSpace): Network {
  const wiresOf = (all: readonly Port[]): Wire[] =>
    all.flatMap((port) => space.axes[port.space].map((_, axis) => `${port.id}.${axis}`));
  const joinedTo = new Map<Wire, Wire>();
  const rootOf = (wire: Wire): Wire => (joinedTo.has(wire) ? rootOf(joinedTo.get(wire) as Wire) : wire);
  const factors = boxes.flatMap((box, at) => {
    const network = space.tensorOf(box);
    if (network === undefined) throw new DenotateError("type", `This space has no tensor for ${box.word}_${box.kind}.`);
    for (const [leg, outer] of wiresOf(box.ports).entries()) {
      const [own, other] = [rootOf(`${at}:${network.legs[leg]}`), rootOf(outer)];
      if (own !== other) joinedTo.set(own, other);
    }
    return network.factors.map(([tensor, ...wires]): Factor => [tensor, ...wires.map((wire) => `${at}:${wire}`)]);
  });
  return {
    factors: factors.map(([tensor, ...wires]) => [tensor, ...wires.map(rootOf)]),
    legs: wiresOf(ports).map(rootOf),
  };
}

/** The tensor of a linear form. It throws for any other. */
export async function interpret(form: Term, space: TensorSpace, arithmetic: Arithmetic): Promise<Meaning> {
  const wiring = wiringOf(form);
  const fault = space.faultOf?.(form);
  if (fault !== undefined) throw new DenotateError("type", fault);
  const { type, ports } = wiring;
  const tensor = await contract(
    assemble(wiring, space),
    ports.flatMap((port) => space.axes[port.space]),
    arithmetic,
  );
  return { type, space, tensor, vector: ports.length === 1 ? space.vectorOf(tensor, ports[0].space) : tensor.data };
}

function view({ type, space, tensor, vector }: Meaning): View {
  const shown = (type.kind === "entity" && space.rowsOf?.(tensor, type.sort as Port["space"])) || {
    columns: ["value"],
    // Beyond five figures, the order of the contractions would show.
    rows: Array.from(vector, (value) => [Number(value.toPrecision(5))]),
  };
  return { ...shown, key: JSON.stringify(shown.rows) };
}

/** Interprets linear forms as tensors: a type is a space, and application and composition are contraction. */
export function tensorExecutor(options?: RuntimeOptions): Executor<TensorSpace, Meaning> {
  const arithmetic = new Arithmetic(options);
  return {
    name: "tensors",
    cost: "cheap",
    supports: (form) => linearityFault(form) === undefined,
    view,
    async execute(forms, space, { timeoutMs = Number.POSITIVE_INFINITY, signal }: Limits = {}) {
      const deadline = performance.now() + timeoutMs;
      const outcomes: Outcome<Meaning>[] = [];
      for (const form of forms) {
        try {
          if (signal?.aborted || performance.now() >= deadline)
            throw new DenotateError("limit", "It was stopped early.");
          outcomes.push({ ok: true, denotation: await interpret(form, space, arithmetic) });
        } catch (error) {
          if (!isDenotateError(error)) throw error;
          outcomes.push({ ok: false, code: error.code === "limit" ? "limit" : "unsupported", reason: error.message });
        }
      }
      return outcomes;
    },
  };
}
