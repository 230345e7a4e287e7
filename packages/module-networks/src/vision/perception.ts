import * as nn from "@denotate/onnx";
import type { Modules, Space } from "../modules.js";
import type { Percept } from "../network/assemble.js";
import type { Circuit } from "../network/circuit.js";
import { GEOMETRY_SIZES } from "./geometry.js";
import type { Sight, Vision } from "./sight.js";

/** The size of a space of concepts. */
const EMBEDDING = 16;
const RELATION_FEATURES = 32;
/** No module is ever quite sure, so every probability has a logarithm and every mistake a gradient. */
const DOUBT = 1e-6;

/** The probabilities that the modules give: a row for each region, and a row for each ordered pair in one picture. */
export type Tables<Table> = { readonly unary: Table; readonly binary: Table };

function cropShape({ width, height, regions }: Vision): number[] {
  if (regions.kind === "grid") return [height, width, 3];
  return [regions.side, regions.side, 3 * (regions.kind === "positions" ? regions.reaches.length : 1)];
}

function regionFeatures(graph: nn.Graph, vision: Vision): nn.Tensor {
  const pixels = nn.cast(graph.input("crops", ["crops", ...cropShape(vision)], "uint8"), "float32");
  const map = vision.layers.reduce(
    (x, layer, i) => nn.relu(nn.convolution(x, `convolution${i}`, layer.channels, layer, Math.SQRT2)),
    nn.multiply(nn.subtract(pixels, 112), 1 / 64),
  );
  const layer = (x: nn.Tensor, name: string): nn.Tensor => nn.relu(nn.dense(x, name, vision.features, Math.SQRT2));
  if (vision.regions.kind === "grid") return layer(nn.reshape(map, [-1, map.shape[3]]), "looks");
  const embedded = layer(nn.reshape(map, ["crops", -1]), "looks");
  const looks = nn.gather(embedded, graph.input("cropOf", ["regions"], "int32"));
  const size = GEOMETRY_SIZES[vision.regions.kind].own;
  if (size === 0) return looks;
  // Looks are learned first. Unless they are kept to one scale, they grow until they drown the geometry.
  const steady = nn.multiply(nn.layerNorm(looks, "steady"), 0.5);
  const own = graph.input("own", ["regions", size]);
  return nn.concat([steady, own, layer(nn.concat([steady, own], 1), "place")], 1);
}

function unit(x: nn.Tensor): nn.Tensor {
  return nn.divide(x, nn.sqrt(nn.add(nn.sum(nn.multiply(x, x), [1], true), 1e-6)));
}

/** Maps each region into a space of its own, and compares it there with each concept's embedding by their cosine. */
function classify(features: nn.Tensor, { name, concepts }: Space): nn.Tensor {
  const { graph } = features;
  const points = unit(nn.dense(features, `space.${name}`, EMBEDDING));
  const embeddings = unit(graph.parameter(`concepts.${name}`, [concepts, EMBEDDING], (normal) => normal / 4));
  // The sharpness starts low, so that no concept is decided by the first weights.
  const sharpness = nn.exp(
    nn.multiply(
      graph.parameter(`sharpness.${name}`, [1], () => 0.25),
      3,
    ),
  );
  const scores = nn.multiply(nn.linear(points, embeddings), sharpness);
  if (concepts > 1) return nn.softmax(scores);
  return nn.sigmoid(
    nn.add(
      scores,
      graph.parameter(`threshold.${name}`, [1], () => -1),
    ),
  );
}

/** Every relation, from the geometry of each pair. */
function relate(graph: nn.Graph, { regions: { kind } }: Vision, relations: number): nn.Tensor {
  const size = GEOMETRY_SIZES[kind].pair;
  const pairs = graph.input("pairs", ["pairs", size]);
  const hidden = nn.relu(nn.dense(pairs, "offsets", RELATION_FEATURES));
  // Few pairs are related, and an existential over many likely ones would be too sure to learn from.
  const scores = nn.subtract(nn.dense(hidden, "relations", relations, 0.2), 2);
  if (kind !== "segments") return nn.sigmoid(scores);
  // Every relation starts out leaning towards near regions. Otherwise "in some box" can settle on the box next door.
  const leaning = graph.parameter("leaning", [relations], () => -1);
  return nn.sigmoid(nn.add(scores, nn.multiply(nn.slice(pairs, 1, size - 1, size), leaning)));
}

/** Every module of a signature, on any number of pictures, as one graph. */
export function perceptionGraph(vision: Vision, { spaces, relations }: Modules): Tables<nn.Tensor> {
  const graph = new nn.Graph();
  const features = regionFeatures(graph, vision);
  const unary = nn.concat(
    spaces.map((space) => classify(features, space)),
    1,
  );
  const binary = relate(graph, vision, Math.max(relations.length, 1));
  const doubted = (x: nn.Tensor): nn.Tensor => nn.add(nn.multiply(x, 1 - 2 * DOUBT), DOUBT);
  return { unary: doubted(unary), binary: doubted(binary) };
}

export function perceptionFeeds(vision: Vision, sights: readonly Sight[]): nn.Feeds {
  const { own: ownSize, pair: pairSize } = GEOMETRY_SIZES[vision.regions.kind];
  const every = sights.flatMap((sight) => sight.crops);
  // On a grid, the rows of the feature map are the regions, so nothing can be shared.
  const distinct = vision.regions.kind === "grid" ? every : [...new Set(every)];
  const shape = cropShape(vision);
  const size = shape[0] * shape[1] * shape[2];
  const crops = new Uint8Array(distinct.length * size);
  for (const [i, pixels] of distinct.entries()) crops.set(pixels, i * size);
  const places = new Map(distinct.map((pixels, i) => [pixels, i]));

  const counts = sights.map(({ regions }) => regions.length);
  const [regionCount, pairCount] = [1, 2].map((power) => counts.reduce((sum, count) => sum + count ** power, 0));
  const [own, pairs] = [new Float32Array(regionCount * ownSize), new Float32Array(pairCount * pairSize)];
  let [region, pair] = [0, 0];
  for (const { regions, geometry } of sights) {
    for (let first = 0; first < regions.length; first++) {
      geometry.writeOwn(first, own, ownSize * region++);
      for (let second = 0; second < regions.length; second++)
        geometry.writePair(first, second, pairs, pairSize * pair++);
    }
  }
  return {
    crops: { type: "uint8", data: crops, shape: [distinct.length, ...shape] },
    cropOf: nn.ints(every.map((pixels) => places.get(pixels) as number)),
    own: nn.floats(own, [regionCount, ownSize]),
    pairs: nn.floats(pairs, [pairCount, pairSize]),
  };
}

/** Copies the tables of some pictures into a circuit, and says where each picture's rows are. */
export function storeTables(
  circuit: Circuit,
  { unary, binary }: Tables<nn.Floats>,
  counts: readonly number[],
): Percept[] {
  let starts = [circuit.store(unary.data), circuit.store(binary.data)];
  const columns = [unary.shape[1], binary.shape[1]];
  return counts.map((regions) => {
    const [first, second] = starts.map((start, i) => ({ start, columns: columns[i] }));
    starts = starts.map((start, i) => start + columns[i] * regions ** (i + 1));
    return { regions, tables: [first, second] };
  });
}
