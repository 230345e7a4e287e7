import { create, type MessageInitShape, toBinary } from "@bufbuild/protobuf";
import {
  type AttributeProtoSchema,
  AttributeProto_AttributeType as AttributeType,
  ModelProtoSchema,
  type NodeProtoSchema,
  type TensorProtoSchema,
  type ValueInfoProtoSchema,
} from "onnx-buf";
import { OnnxError } from "./errors.js";
import { type AnyTensor, type Attributes, type GraphNode, nodesBehind, sameShape } from "./graph.js";
import { int8Version } from "./int8.js";
import { TYPE_CODES } from "./shapes.js";
import { bytesOf, type Value, type Weights } from "./values.js";

export interface ExportOptions {
  /** Values to store in the file. A parameter with none becomes an input. */
  readonly weights?: Weights;
  /** Stores the matrices of `linear` and `gather` as bytes: a quarter of the size, and close in result. */
  readonly int8?: boolean;
}

function attributeProto([name, value]: [string, Attributes[string]]): MessageInitShape<typeof AttributeProtoSchema> {
  if (typeof value === "number") return { name, type: AttributeType.INT, i: BigInt(value) };
  if (typeof value === "string") return { name, type: AttributeType.STRING, s: new TextEncoder().encode(value) };
  if ("float" in value) return { name, type: AttributeType.FLOAT, f: value.float };
  return { name, type: AttributeType.INTS, ints: value.map(BigInt) };
}

function tensorProto(name: string, value: Value): MessageInitShape<typeof TensorProtoSchema> {
  return { name, dataType: TYPE_CODES[value.type], dims: value.shape.map(BigInt), rawData: bytesOf(value) };
}

function valueInfo(name: string, { type, shape }: AnyTensor): MessageInitShape<typeof ValueInfoProtoSchema> {
  const dim = shape.map((size) => ({
    value:
      typeof size === "number"
        ? ({ case: "dimValue", value: BigInt(size) } as const)
        : ({ case: "dimParam", value: size } as const),
  }));
  return { name, type: { value: { case: "tensorType", value: { elemType: TYPE_CODES[type], shape: { dim } } } } };
}

/** The nodes to write, with int8 versions in place, and the tensor that stands for each one replaced. */
function withInt8(nodes: readonly GraphNode[], weights: Weights, standIns: Map<AnyTensor, AnyTensor>): GraphNode[] {
  return nodes.flatMap((node) => {
    const version = int8Version(node, weights);
    if (version === undefined) return [node];
    standIns.set(node.outputs[0], version);
    return nodesBehind([version], node.inputs);
  });
}

/** A standard ONNX file (IR 10, opset 20) that computes `outputs`. Its inputs are those that they need. */
export function toOnnx(
  outputs: Readonly<Record<string, AnyTensor>>,
  { weights = new Map(), int8 = false }: ExportOptions = {},
): Uint8Array {
  const results = Object.entries(outputs);
  const standIns = new Map<AnyTensor, AnyTensor>();
  const plain = nodesBehind(Object.values(outputs));
  const nodes = int8 ? withInt8(plain, weights, standIns) : plain;
  const used = new Set([...nodes.flatMap((node) => node.inputs), ...Object.values(outputs)]);

  // An output takes its name from the node that makes it, which saves copying it.
  const names = new Map<AnyTensor, string>();
  const nameOf = (tensor: AnyTensor): string => {
    const written = standIns.get(tensor) ?? tensor;
    return names.get(written) ?? written.name;
  };
  const copies: MessageInitShape<typeof NodeProtoSchema>[] = [];
  for (const [name, tensor] of results) {
    const written = standIns.get(tensor) ?? tensor;
    if (written.source.kind === "node" && !names.has(written)) names.set(written, name);
    else copies.push({ opType: "Identity", input: [nameOf(tensor)], output: [name] });
  }

  const input: MessageInitShape<typeof ValueInfoProtoSchema>[] = [];
  const initializer: MessageInitShape<typeof TensorProtoSchema>[] = [];
  for (const tensor of used) {
    const { name, source, shape } = tensor;
    if (source.kind === "node") continue;
    if (Object.hasOwn(outputs, name)) throw new OnnxError("usage", `"${name}" names both an input and an output.`);
    const value = source.kind === "constant" ? source.value : source.kind === "parameter" && weights.get(name);
    if (!value) input.push(valueInfo(name, tensor));
    else if (sameShape(value.shape, shape)) initializer.push(tensorProto(name, value));
    else throw new OnnxError("input", `The weight "${name}" has the shape [${value.shape}], not [${shape}].`);
  }

  const node = nodes.map(({ operator, inputs, outputs, attributes }) => ({
    opType: operator,
    input: inputs.map(nameOf),
    output: outputs.map(nameOf),
    attribute: Object.entries(attributes).map(attributeProto),
  }));
  const output = results.map(([name, tensor]) => valueInfo(name, tensor));
  const model = create(ModelProtoSchema, {
    irVersion: 10n,
    producerName: "@denotate/onnx",
    opsetImport: [{ version: 20n }],
    graph: { name: "graph", node: [...node, ...copies], input, output, initializer },
  });
  return toBinary(ModelProtoSchema, model);
}
