import { OnnxError } from "./errors.js";
import { gradients } from "./gradients.js";
import { type AnyTensor, floatKind, type Tensor } from "./graph.js";
import { add, divide, maximum, multiply, sqrt, subtract } from "./math.js";
import { toOnnx } from "./model-file.js";
import { createSession, type Feeds, type Runtime, type SessionOptions } from "./session.js";
import { elementCount, type Floats, floats, type Value, type Weights } from "./values.js";

export interface TrainerOptions extends SessionOptions {
  /** A value for every parameter that the loss uses. */
  readonly weights: Weights;
  /** Computed in each step beside the loss, before the update. */
  readonly outputs?: Readonly<Record<string, AnyTensor>>;
  /** Multiplies the learning rate of a parameter. 0 freezes it. */
  readonly rateOf?: (name: string) => number;
  /** Decoupled, as in AdamW, and only for matrices. Default 0. */
  readonly weightDecay?: number;
  /** A longer gradient is scaled down to this norm. Default 1. */
  readonly maxNorm?: number;
  /** The decay of Adam's two moments. Default 0.9 and 0.999. */
  readonly betas?: readonly [number, number];
}

export interface Trainer {
  readonly runtime: Runtime;
  /** Every parameter as it is now. Later steps do not change the values returned. */
  readonly weights: Weights;
  /** The learned weights, the moments and the step count: all that `restore` needs. */
  readonly state: Weights;
  /** One update, in one run of one graph. A loss or gradient that is not finite throws, and changes nothing. */
  step(feeds: Feeds, learningRate: number): Promise<{ loss: number; outputs: Readonly<Record<string, Value>> }>;
  /** Gives `state`. */
  snapshot(): Weights;
  restore(state: Weights): void;
  release(): Promise<void>;
}

const EPSILON = 1e-8;
const STEPS = "adam.steps";

function normOf(tensors: readonly Tensor[]): Tensor {
  const squares = tensors.map((x) =>
    x.graph.node("ReduceSumSquare", [x], floatKind([]), { attributes: { keepdims: 0 } }),
  );
  return sqrt(squares.reduce((total, square) => add(total, square)));
}

/** The graph's next value for each parameter and moment. */
function adamUpdates(
  learned: readonly Tensor[],
  slopes: readonly Tensor[],
  norm: Tensor,
  options: TrainerOptions,
): Map<string, Tensor> {
  const { rateOf = () => 1, weightDecay = 0, maxNorm = 1, betas = [0.9, 0.999] } = options;
  const { graph } = norm;
  const [rate, stepSize, epsilon] = ["rate", "stepSize", "epsilon"].map((name) => graph.input(`adam.${name}`, []));
  const clip = divide(graph.scalar(maxNorm), maximum(norm, maxNorm));
  const next = new Map<string, Tensor>();
  learned.forEach((parameter, index) => {
    const { name, shape } = parameter;
    const slope = multiply(slopes[index], clip);
    // The moments are kept without their factors of (1 - beta), which `step` folds into two scalars.
    const first = add(multiply(graph.input(`adam.first.${name}`, shape), betas[0]), slope);
    const second = add(multiply(graph.input(`adam.second.${name}`, shape), betas[1]), multiply(slope, slope));
    const change = multiply(divide(first, add(sqrt(second), epsilon)), multiply(stepSize, rateOf(name)));
    const decay = shape.length > 1 ? weightDecay * rateOf(name) : 0;
    const kept = decay === 0 ? parameter : multiply(parameter, add(multiply(rate, -decay), 1));
    next.set(name, subtract(kept, change)).set(`adam.first.${name}`, first).set(`adam.second.${name}`, second);
  });
  return next;
}

/** Builds forward pass, backward pass and AdamW as one ONNX graph, which lowers the scalar `loss`. */
export async function createTrainer(loss: Tensor, options: TrainerOptions): Promise<Trainer> {
  const { weights, outputs = {}, rateOf = () => 1, betas = [0.9, 0.999] } = options;
  const { parameters } = loss.graph;
  const absent = parameters.find(({ name }) => !weights.has(name));
  if (absent !== undefined) throw new OnnxError("usage", `The parameter "${absent.name}" has no weight.`);
  const learned = parameters.filter(({ name }) => rateOf(name) > 0);
  if (learned.length === 0) throw new OnnxError("usage", "There is no parameter to learn.");
  const frozen = new Map([...weights].filter(([name]) => !learned.some((parameter) => parameter.name === name)));

  const slopes = gradients(loss, learned);
  const norm = normOf(slopes);
  const next = adamUpdates(learned, slopes, norm, options);
  const updates = Object.fromEntries([...next].map(([name, tensor]) => [`next.${name}`, tensor]));
  const model = toOnnx({ ...outputs, ...updates, "adam.loss": loss, "adam.norm": norm }, { weights: frozen });
  const session = await createSession(model, options);

  const zeros = (shape: readonly number[]): Floats => floats(new Float32Array(elementCount(shape)), shape);
  let state = new Map([...next].map(([name, { shape }]) => [name, weights.get(name) ?? zeros(shape as number[])]));
  let steps = 0;
  const snapshot = (): Weights => new Map(state).set(STEPS, floats([steps]));
  return {
    runtime: session.runtime,
    get weights() {
      return new Map([...weights].map(([name, first]) => [name, state.get(name) ?? first]));
    },
    get state() {
      return snapshot();
    },
    snapshot,
    async step(feeds, learningRate) {
      const [first, second] = betas.map((beta) => (1 - beta) / (1 - beta ** (steps + 1)));
      const results = await session.run({
        ...feeds,
        ...Object.fromEntries(state),
        "adam.rate": floats([learningRate], []),
        "adam.stepSize": floats([(learningRate * first) / Math.sqrt(second)], []),
        "adam.epsilon": floats([EPSILON / Math.sqrt(second)], []),
      });
      const value = results["adam.loss"].data[0] as number;
      if (!Number.isFinite(value + (results["adam.norm"].data[0] as number)))
        throw new OnnxError("usage", `Training diverged at step ${steps + 1}. Lower the learning rate.`);
      state = new Map([...next.keys()].map((name) => [name, results[`next.${name}`] as Floats]));
      steps++;
      return { loss: value, outputs: Object.fromEntries(Object.keys(outputs).map((name) => [name, results[name]])) };
    },
    restore(saved) {
      for (const [name, { shape }] of new Map(state).set(STEPS, floats([0]))) {
        if (String(saved.get(name)?.shape) !== String(shape))
          throw new OnnxError("input", `The saved state is of another model: it has no "${name}" of shape [${shape}].`);
      }
      state = new Map([...next.keys()].map((name) => [name, saved.get(name) as Floats]));
      steps = (saved.get(STEPS) as Floats).data[0];
    },
    release: () => session.release(),
  };
}
