import { OnnxError } from "./errors.js";
import { type DataType, floats, type Value } from "./values.js";

/** A fixed size, or the name of one that is known only at run time. Equal names promise equal sizes. */
export type Dim = number | string;
export type Shape = readonly Dim[];

/** A place in a graph. It holds no numbers: a session computes them. */
export interface Tensor<Type extends DataType = "float32"> {
  readonly graph: Graph;
  readonly name: string;
  readonly type: Type;
  readonly shape: Shape;
  readonly source: Source;
}

export type AnyTensor = Tensor<DataType>;

/** Maps a number drawn from the standard normal to a weight's first value. */
export type Initializer = (normal: number) => number;

export type Source =
  | { readonly kind: "input" }
  | { readonly kind: "parameter"; readonly initializer: Initializer }
  | { readonly kind: "constant"; readonly value: Value }
  | { readonly kind: "node"; readonly node: GraphNode };

/** A number is an integer attribute, and `{ float }` a real one. */
export type Attributes = Readonly<Record<string, number | string | readonly number[] | { readonly float: number }>>;

/** Given the gradient at a node's first output, builds the gradient at its input number `index`. */
export type Gradient = (upstream: Tensor, index: number) => Tensor;

export interface GraphNode {
  /** Rises with creation, so sorting by it puts every node after its inputs. */
  readonly order: number;
  readonly operator: string;
  readonly inputs: readonly AnyTensor[];
  readonly outputs: readonly AnyTensor[];
  readonly attributes: Attributes;
  readonly gradient?: Gradient;
}

export interface NodeOptions {
  readonly attributes?: Attributes;
  readonly gradient?: Gradient;
}

export type TensorKind<Type extends DataType = DataType> = Pick<Tensor<Type>, "type" | "shape">;

/** Collects tensors and the operators between them. Only what an output needs is ever written. */
export class Graph {
  private readonly named = new Map<string, AnyTensor>();
  private readonly shared = new Map<string, AnyTensor>();
  private readonly holders = new Map<string, { tensor: AnyTensor; axis: number }>();
  private count = 0;

  /** Every parameter declared so far, in order. */
  get parameters(): Tensor[] {
    return [...this.named.values()].filter((tensor): tensor is Tensor => tensor.source.kind === "parameter");
  }

  input(name: string, shape: Shape): Tensor;
  input<Type extends DataType>(name: string, shape: Shape, type: Type): Tensor<Type>;
  input(name: string, shape: Shape, type: DataType = "float32"): AnyTensor {
    return this.declare(name, { type, shape }, { kind: "input" });
  }

  /** A learned tensor. Asking twice for one name shares it. */
  parameter(name: string, shape: readonly number[], initializer: Initializer = () => 0): Tensor {
    return this.declare(name, { type: "float32", shape }, { kind: "parameter", initializer }) as Tensor;
  }

  constant<Type extends DataType>(value: Value<Type>): Tensor<Type> {
    return this.tensor(`#${this.count++}`, value, { kind: "constant", value });
  }

  scalar(value: number): Tensor {
    return this.once(`scalar ${value}`, () => this.constant(floats([value], [])));
  }

  /** A list of integers, as ONNX wants for axes and shapes; or one integer with no axis. */
  integers(values: readonly number[] | number): Tensor<"int64"> {
    const [list, shape] = typeof values === "number" ? [[values], []] : [values, [values.length]];
    return this.once(`integers ${shape} ${list}`, () =>
      this.constant({ type: "int64", shape, data: BigInt64Array.from(list, BigInt) }),
    );
  }

  /** A shape as a tensor, with each named size read from the first tensor that had it. */
  sizes(shape: Shape): Tensor<"int64"> {
    if (shape.every((dim) => typeof dim === "number")) return this.integers(shape);
    return this.once(`sizes ${JSON.stringify(shape)}`, () => {
      const kind = { type: "int64", shape: [shape.length] } as const;
      if (shape.length > 1) {
        const parts = shape.map((dim) => this.sizes([dim]));
        return this.node("Concat", parts, kind, { attributes: { axis: 0 } });
      }
      const holder = this.holders.get(shape[0] as string);
      if (holder === undefined) throw new OnnxError("usage", `No tensor has a size named "${shape[0]}".`);
      return this.node("Shape", [holder.tensor], kind, { attributes: { start: holder.axis, end: holder.axis + 1 } });
    });
  }

  /** Builds a tensor the first time that `key` is asked for, and shares it after. */
  once<Type extends DataType>(key: string, build: () => Tensor<Type>): Tensor<Type> {
    if (!this.shared.has(key)) this.shared.set(key, build());
    return this.shared.get(key) as Tensor<Type>;
  }

  /** A name that no other size or tensor has. */
  freshName(): string {
    return `#${this.count++}`;
  }

  /** Adds any operator of ONNX opset 20. Give `gradient` if training must pass through it. */
  node<Type extends DataType>(
    operator: string,
    inputs: readonly AnyTensor[],
    output: TensorKind<Type>,
    options?: NodeOptions,
  ): Tensor<Type> {
    return this.nodeWithOutputs(operator, inputs, [output], options)[0] as Tensor<Type>;
  }

  /** Like `node`. Gradients flow only through the first output. */
  nodeWithOutputs(
    operator: string,
    inputs: readonly AnyTensor[],
    kinds: readonly TensorKind[],
    { attributes = {}, gradient }: NodeOptions = {},
  ): AnyTensor[] {
    if (inputs.some((input) => input.graph !== this))
      throw new OnnxError("usage", `${operator} was given a tensor of another graph.`);
    const outputs: AnyTensor[] = [];
    const node: GraphNode = { order: this.count++, operator, inputs, outputs, attributes, gradient };
    for (const kind of kinds) outputs.push(this.tensor(this.freshName(), kind, { kind: "node", node }));
    return outputs;
  }

  private declare(name: string, kind: TensorKind, source: Source): AnyTensor {
    const known = this.named.get(name) ?? this.tensor(name, kind, source);
    if (known.source.kind !== source.kind || known.type !== kind.type || !sameShape(known.shape, kind.shape))
      throw new OnnxError("usage", `"${name}" is declared twice, in different ways.`);
    this.named.set(name, known);
    return known;
  }

  private tensor<Type extends DataType>(name: string, { type, shape }: TensorKind<Type>, source: Source): Tensor<Type> {
    const tensor = { graph: this, name, type, shape, source };
    shape.forEach((dim, axis) => {
      if (typeof dim === "string" && !this.holders.has(dim)) this.holders.set(dim, { tensor, axis });
    });
    return tensor;
  }
}

export function sameShape(left: Shape, right: Shape): boolean {
  return left.length === right.length && left.every((dim, axis) => dim === right[axis]);
}

export function floatKind(shape: Shape): TensorKind<"float32"> {
  return { type: "float32", shape };
}

/** The position of an axis, which counts from the end when negative. */
export function axisOf({ shape }: AnyTensor, axis: number): number {
  if (axis < -shape.length || axis >= shape.length) throw new OnnxError("usage", `[${shape}] has no axis ${axis}.`);
  return axis < 0 ? axis + shape.length : axis;
}

/** The size of an axis that must be known when the graph is built. */
export function fixedSize(tensor: AnyTensor, axis: number): number {
  const dim = tensor.shape[axisOf(tensor, axis)];
  if (typeof dim === "string") throw new OnnxError("usage", `Axis ${axis} of [${tensor.shape}] needs a fixed size.`);
  return dim;
}

/** The nodes that the tensors depend on, each after its inputs. The search stops at `known`. */
export function nodesBehind(tensors: readonly AnyTensor[], known: readonly AnyTensor[] = []): GraphNode[] {
  const found = new Set<GraphNode>();
  const pending = [...tensors];
  for (let tensor = pending.pop(); tensor !== undefined; tensor = pending.pop()) {
    if (tensor.source.kind !== "node" || found.has(tensor.source.node) || known.includes(tensor)) continue;
    found.add(tensor.source.node);
    pending.push(...tensor.source.node.inputs);
  }
  return [...found].sort((left, right) => left.order - right.order);
}
