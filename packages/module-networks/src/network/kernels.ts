import * as nn from "@denotate/onnx";

/** Keeps a logarithm finite. */
const TINY = 1e-12;
/** The least that float32 can tell from 1. */
const HAIR = 1e-7;

const complement = (x: nn.Tensor): nn.Tensor => nn.subtract(x.graph.scalar(1), x);
const product = (x: nn.Tensor): nn.Tensor => nn.exp(nn.sum(nn.log(nn.maximum(x, TINY)), [1], true));

/** Each soft operation on the rows of a matrix. Every network is made of these, so their sessions serve every form. */
const KERNELS = {
  all: product,
  none: (x) => product(complement(x)),
  any: (x) => complement(product(complement(x))),
  /** A row holds pairs, and gives the sum of their products. */
  dot(x) {
    const [left, right] = [0, 1].map((side) => nn.slice(x, 1, side, side + 1));
    return nn.sum(nn.multiply(left, right), [2]);
  },
  /** The probability of each member, given that there is just one; and then the probability that there is. */
  choose(x) {
    const against = nn.maximum(complement(x), HAIR);
    const odds = nn.divide(nn.maximum(x, TINY), against);
    const total = nn.sum(odds, [1], true);
    return nn.concat([nn.divide(odds, total), nn.multiply(product(against), total)], 1);
  },
} satisfies Record<string, (x: nn.Tensor) => nn.Tensor>;

export type Kernel = keyof typeof KERNELS;

export interface Kernels {
  forward(kernel: Kernel, x: nn.Floats): Promise<Float32Array>;
  /** The gradient at `x`, given that at the output. */
  backward(kernel: Kernel, x: nn.Floats, upstream: nn.Floats): Promise<Float32Array>;
  release(): Promise<void>;
}

function kernelFile(kernel: Kernel, isBackward: boolean): Uint8Array {
  const graph = new nn.Graph();
  const x = graph.input("x", kernel === "dot" ? ["rows", 2, "width"] : ["rows", "width"]);
  const y = KERNELS[kernel](x);
  if (!isBackward) return nn.toOnnx({ y });
  return nn.toOnnx({ y: nn.gradients(nn.sum(nn.multiply(y, graph.input("upstream", y.shape))), [x])[0] });
}

/** Each session is opened when it is first needed. The matrices are small, so it has one thread. */
export function createKernels(options: nn.SessionOptions = {}): Kernels {
  const sessions = new Map<string, Promise<nn.Session>>();
  const run = async (kernel: Kernel, feeds: nn.Feeds): Promise<Float32Array> => {
    const isBackward = "upstream" in feeds;
    const key = `${kernel} ${isBackward}`;
    const session = sessions.get(key) ?? nn.createSession(kernelFile(kernel, isBackward), { ...options, threads: 1 });
    sessions.set(key, session);
    return (await (await session).run(feeds)).y.data as Float32Array;
  };
  return {
    forward: (kernel, x) => run(kernel, { x }),
    backward: (kernel, x, upstream) => run(kernel, { x, upstream }),
    async release() {
      const open = [...sessions.values()];
      sessions.clear();
      for (const session of open) await (await session).release();
    },
  };
}
