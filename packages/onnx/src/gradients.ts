import { OnnxError } from "./errors.js";
import { type AnyTensor, nodesBehind, type Tensor } from "./graph.js";
import { add } from "./math.js";
import { expand } from "./shapes.js";

/** Operators whose output does not change with a small change in their input. */
const FLAT = new Set(["Identity", "Shape"]);

/** Adds to the graph the gradient of the scalar `loss` at each of `sources`, by reverse-mode differentiation. */
export function gradients(loss: Tensor, sources: readonly Tensor[]): Tensor[] {
  if (loss.shape.length > 0) throw new OnnxError("usage", `A loss must be one number, not of shape [${loss.shape}].`);
  const nodes = nodesBehind([loss]);
  const varying = new Set<AnyTensor>(sources);
  for (const { operator, inputs, outputs } of nodes) {
    if (outputs[0].type === "float32" && !FLAT.has(operator) && inputs.some((input) => varying.has(input)))
      varying.add(outputs[0]);
  }

  const found = new Map<AnyTensor, Tensor>([[loss, loss.graph.scalar(1)]]);
  for (const { operator, inputs, outputs, gradient } of nodes.reverse()) {
    const upstream = found.get(outputs[0]);
    if (upstream === undefined || FLAT.has(operator)) continue;
    inputs.forEach((input, index) => {
      if (!varying.has(input)) return;
      if (gradient === undefined) throw new OnnxError("usage", `This ${operator} node has no gradient.`);
      const [earlier, part] = [found.get(input), gradient(upstream, index)];
      found.set(input, earlier === undefined ? part : add(earlier, part));
    });
  }
  return sources.map((source) => found.get(source) ?? expand(loss.graph.scalar(0), source.shape));
}
