// Runs the ONNX project's own checker, with full shape inference, on every kind of file that we write.
// Usage: onnx-files.ts PYTHON [MODEL_FOLDER ...], where PYTHON has the onnx package.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as nn from "@denotate/onnx";

const CHECKER = `
import onnx, sys
for path in sys.argv[1:]:
    onnx.checker.check_model(path, full_check=True)
    print("passes:", path)
`;

const config = {
  vocabulary: 99,
  positions: 9,
  segments: 2,
  width: 64,
  layers: 1,
  heads: 2,
  feedForward: 99,
  epsilon: 1e-12,
};
const graph = new nn.Graph();
const ids = graph.input("ids", ["tokens"], "int32");
const states = nn.bertLayers(config, nn.bertEmbeddings(config, ids, ids), {
  sequences: nn.packedSequences(graph, "tokens"),
  dropout: { rate: 0.1, noise: graph.input("noise", [2], "int32") },
});
const bags = nn.gatherSum(graph.parameter("bags", [9, 64]), graph.input("features", ["tokens", 3], "int32"));
const loss = nn.mean(nn.max(nn.logSoftmax(nn.concat([nn.relu(states), nn.sigmoid(bags)], 0)), [1]));
const weights = nn.initialWeights(graph, 1);
const slopes = Object.fromEntries(nn.gradients(loss, graph.parameters).map((slope, i) => [`slope${i}`, slope]));
const files = {
  float32: nn.toOnnx({ states }, { weights }),
  int8: nn.toOnnx({ states }, { weights, int8: true }),
  gradients: nn.toOnnx({ loss, ...slopes }),
};

const [python, ...models] = process.argv.slice(2);
const scratch = mkdtempSync(join(tmpdir(), "denotate-onnx-"));
try {
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(scratch, `${name}.onnx`), bytes);
  const paths = [scratch, ...models].flatMap((folder) => readdirSync(folder).map((file) => join(folder, file)));
  execFileSync(python, ["-c", CHECKER, ...paths.filter((path) => path.endsWith(".onnx"))], { stdio: "inherit" });
} finally {
  rmSync(scratch, { recursive: true });
}
