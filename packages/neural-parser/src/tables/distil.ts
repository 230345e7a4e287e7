import * as nn from "@denotate/onnx";
import { type Encoder, frozenFile, frozenLayers, pooled, wordPieces } from "../input/frozen.js";
import type { Sessions } from "../sessions.js";
import { dot, unitMean, VECTOR_SIZE } from "./word-vectors.js";

const ROUNDS = 30;
/** Every so many pieces are enough to find the main directions. */
const SAMPLE_STRIDE = 4;

/** The directions in which centred vectors vary most, by orthogonal iteration on their covariance. */
function principalAxes(vectors: readonly Float32Array[]): Float32Array[] {
  const sample = vectors.filter((_, i) => i % SAMPLE_STRIDE === 0);
  const series = Array.from(vectors[0], (_, axis) => Float32Array.from(sample, (vector) => vector[axis]));
  const covariance = series.map((left) => Float32Array.from(series, (right) => dot(left, right)));
  const random = nn.seededRandom(1);
  const axes = Array.from({ length: VECTOR_SIZE }, () => Float32Array.from(vectors[0], () => random() - 0.5));
  for (let round = 0; round < ROUNDS; round++) {
    axes.forEach((axis, rank) => {
      axis.set(covariance.map((row) => dot(row, axis)));
      for (const earlier of axes.slice(0, rank)) {
        const along = dot(axis, earlier);
        for (let i = 0; i < axis.length; i++) axis[i] -= along * earlier[i];
      }
      const length = Math.sqrt(dot(axis, axis)) || 1;
      for (let i = 0; i < axis.length; i++) axis[i] /= length;
    });
  }
  return axes;
}

/** What the whole encoder makes of each word piece alone, cut down to a short row of bytes. */
export async function distilVectors({ config, weights, tokenizer }: Encoder, sessions: Sessions): Promise<Int8Array> {
  const run = await sessions.open({ name: "The encoder", bytes: frozenFile(config, config.layers, { weights }) });
  const encode = frozenLayers(run, config, { marks: (await wordPieces(tokenizer)).marks, of: (id) => [Number(id)] });
  const vectors = (await encode(Array.from({ length: config.vocabulary }, (_, id) => [String(id)]))).map(pooled);
  const centre = vectors[0].map((_, axis) => vectors.reduce((sum, vector) => sum + vector[axis], 0) / vectors.length);
  const centred = vectors.map((vector) => vector.map((value, axis) => value - centre[axis]));
  const axes = principalAxes(centred);
  const table = new Int8Array(vectors.length * VECTOR_SIZE);
  centred.forEach((vector, id) => {
    const short = unitMean([axes.map((axis) => dot(axis, vector))]);
    table.set(
      short.map((value) => Math.max(-127, Math.min(127, Math.round(value * 255)))),
      id * VECTOR_SIZE,
    );
  });
  return table;
}
