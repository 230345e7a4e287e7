import { type ResumeOptions, repeat, restorableRandom } from "@denotate/learning";
import * as nn from "@denotate/onnx";
import { type RuntimeOptions, rowOf, scaleTo, tensorOf } from "../arithmetic/products.js";
import type { LowRankVerbs } from "../spaces/low-rank-verbs.js";
import { identity } from "../tensors/contract.js";
import type { WordVectors } from "../words/word-vectors.js";
import { addContext, CLAUSE, NONE } from "./observe.js";

export interface VerbOptions extends RuntimeOptions {
  readonly epochs?: number;
  readonly seed?: number;
  log?(line: string): void;
}

const RANK = 64;
const BATCH = 256;
const LEARNING_RATE = 0.01;
/** Cosines are multiplied by this before the softmax. */
const SHARPNESS = 10;
/** How many made-up clauses each real one is weighed against. */
const RIVALS = 2;
const MIN_STEPS = 200;

function lossOf(dimensions: number, verbCount: number): nn.Tensor {
  const graph = new nn.Graph();
  const names = ["subject", "object", "verb"];
  const inputs = names.map((name) => graph.input(`${name}s`, [BATCH, dimensions + 1]));
  const [subject, object, verb] = names.map((name, at) =>
    nn.linear(
      inputs[at],
      graph.parameter(name, [RANK, dimensions + 1], (normal) => 0.1 * normal),
    ),
  );
  const [subjects, objects, verbs] = inputs.map((input) => nn.slice(input, 1, 0, dimensions));
  const own = nn.gather(graph.parameter("own", [verbCount + 1, RANK]), graph.input("ids", [BATCH], "int32"));
  const [weights, frame] = [nn.add(verb, own), nn.multiply(subject, object)];
  const affinity = graph.parameter("affinity", [2, dimensions], () => 5);
  const shared = nn.add(
    nn.multiply(subjects, nn.slice(affinity, 0, 0, 1)),
    nn.multiply(objects, nn.slice(affinity, 0, 1, 2)),
  );
  const real = graph.constant(identity(BATCH));

  // Each clause with its own verb on the diagonal, and with the verbs of the others off it.
  const scores = nn.linear(nn.concat([frame, shared], 1), nn.concat([weights, verbs], 1));
  const chance = nn.sigmoid(nn.subtract(scores, Math.log(RIVALS)));
  const ofReal = nn.log(nn.add(nn.sum(nn.multiply(chance, real), [1]), 1e-6));
  const ofMadeUp = nn.log(nn.add(nn.negate(chance), 1 + 1e-6));

  const learned = nn.linear(nn.multiply(weights, frame), graph.parameter("sentence", [dimensions, RANK]));
  const sentence = nn.add(nn.add(nn.add(subjects, objects), verbs), learned);
  const length = nn.sqrt(nn.add(nn.sum(nn.multiply(sentence, sentence), [1], true), 1e-6));
  const byContext = nn.linear(
    nn.multiply(nn.divide(sentence, length), SHARPNESS),
    graph.input("contexts", [BATCH, dimensions]),
  );
  const ofContext = nn.sum(nn.multiply(nn.logSoftmax(byContext), real), [1]);
  return nn.negate(nn.add(nn.mean(nn.add(ofReal, ofContext)), nn.multiply(nn.mean(ofMadeUp), RIVALS)));
}

function feedsOf(
  clauses: Int32Array,
  chosen: readonly number[],
  vectors: WordVectors,
  rows: Map<number, number>,
): nn.Feeds {
  const { dimensions } = vectors;
  const [subjects, verbs, objects] = [0, 1, 2].map(() => tensorOf([BATCH, dimensions + 1]));
  const contexts = tensorOf([BATCH, dimensions]);
  chosen.forEach((start, row) => {
    [subjects, verbs, objects].forEach((matrix, place) => {
      const [id, vector] = [clauses[start + place], rowOf(matrix, row)];
      vector[dimensions] = 1;
      if (id !== NONE) vectors.addWeighted(vector, id);
    });
    scaleTo(addContext(rowOf(contexts, row), clauses, start + 3, vectors));
  });
  const ids = nn.ints(chosen.map((start) => rows.get(clauses[start + 1]) ?? rows.size));
  return { subjects, verbs, objects, contexts, ids };
}

/**
 * Learns the verbs' tensors for two sentence spaces at once. For plausibility, a real clause is told from the same with
 * another verb. For the distributional space, its vector must pick out the words that stood around it.
 */
export async function learnLowRank(
  clauses: Int32Array,
  ids: readonly number[],
  vectors: WordVectors,
  options: VerbOptions & ResumeOptions,
): Promise<LowRankVerbs> {
  const { epochs = 1, seed = 1 } = options;
  const loss = lossOf(vectors.dimensions, ids.length);
  const trainer = await nn.createTrainer(loss, {
    ...options,
    weights: nn.initialWeights(loss.graph, seed),
    weightDecay: 0.02,
  });
  const rows = new Map(ids.map((id, row) => [id, row]));
  const random = restorableRandom(nn.seededRandom(seed));
  const count = clauses.length / CLAUSE;
  const steps = Math.max(MIN_STEPS, Math.ceil((epochs * count) / BATCH));
  await repeat(steps, { given: seed, changes: [trainer, random] }, options, async (step) => {
    const chosen = Array.from({ length: BATCH }, () => Math.floor(random() * count) * CLAUSE);
    await trainer.step(feedsOf(clauses, chosen, vectors, rows), LEARNING_RATE * (1 - step / steps));
    if ((step + 1) % 1000 === 0) options.log?.(`Learning verbs: step ${step + 1} of ${steps}.`);
  });
  const [subject, object, verb, own, sentence, affinity] = [
    "subject",
    "object",
    "verb",
    "own",
    "sentence",
    "affinity",
  ].map((name) => trainer.weights.get(name) as nn.Floats);
  await trainer.release();
  return { ids, subject, object, verb, own, sentence, affinity };
}
