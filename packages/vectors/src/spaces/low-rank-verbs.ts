import type { Floats } from "@denotate/onnx";
import { dot, rowOf, tensorOf } from "../arithmetic/products.js";
import { networkOf } from "../tensors/network.js";
import type { WordVectors } from "../words/word-vectors.js";
import { tabulate, withOne } from "./affine.js";
import type { VerbForm } from "./verb-form.js";

/**
 * Every verb's tensor as a weighted sum of the same few products of vectors (a CP decomposition). For a clause, product
 * r has the value `weights[r] · (subject[r] · s) · (object[r] · o)`. Each row's last number multiplies a constant 1.
 */
export interface LowRankVerbs {
  /** The verbs that have weights of their own, as positions in the vocabulary. */
  readonly ids: readonly number[];
  /** [rank, dimensions + 1] */
  readonly subject: Floats;
  readonly object: Floats;
  /** [rank, dimensions + 1]: any verb's weights from its vector. */
  readonly verb: Floats;
  /** [ids, rank]: what is added to those. */
  readonly own: Floats;
  /** [dimensions, rank]: each product's direction in the distributional space. */
  readonly sentence: Floats;
  /** [2, dimensions]: how much each dimension that a verb shares with its subject, and with its object, counts. */
  readonly affinity: Floats;
}

/** The log odds of a clause whose verb fits it no better than any other. */
const PRIOR = 2.5;
/** The learned products overrate what the corpus happened to hold, so in plausibility they count for less. */
const TRUST = 0.5;

/**
 * The words around a clause hardly depend on who did what to whom, so learning leaves the two roles almost alike.
 * To mark them, this much of the subject is added one place along, and as much of the object taken away.
 */
const ROLE_MARK = 0.35;

/** For word vectors that came with no tensors: there are no products, and a verb fits what it is near. */
export function unlearnedVerbs(dimensions: number): LowRankVerbs {
  const none = tensorOf([0, dimensions + 1]);
  const [own, sentence, affinity] = [tensorOf([1, 0]), tensorOf([dimensions, 0]), tabulate([2, dimensions], () => 5)];
  return { ids: [], subject: none, object: none, verb: none, own, sentence, affinity };
}

/**
 * Verbs in the distributional space, where a sentence lies among the nouns, or in the plausibility space, where it is
 * its log odds. After the learned products come three blocks with one product for each dimension, which carry the
 * subject, the object and the verb itself, and then one for the constant.
 */
export function lowRankForm(
  verbs: LowRankVerbs,
  words: WordVectors,
  space: "distributional" | "plausibility",
): VerbForm {
  const { dimensions } = words;
  const [rank, size] = [verbs.subject.shape[0], dimensions + 1];
  const total = rank + 3 * dimensions + 1;
  const blockOf = (product: number): number => Math.floor((product - rank) / dimensions);
  const placeOf = (product: number): number => (blockOf(product) === 3 ? dimensions : (product - rank) % dimensions);
  const [subject, object] = [verbs.subject, verbs.object].map(({ data }, block) =>
    tabulate([total, size], (product, at) =>
      product < rank
        ? data[product * size + at]
        : Number(at === (blockOf(product) === block ? placeOf(product) : dimensions)),
    ),
  );
  const markOf = (product: number, at: number): number =>
    at === (placeOf(product) + 1) % dimensions ? ([ROLE_MARK, -ROLE_MARK][blockOf(product)] ?? 0) : 0;
  const isPlausibility = space === "plausibility";
  const sentence = isPlausibility
    ? tabulate([2, total], (at, product) => Number(at === Number(product === total - 1)) * (product < rank ? TRUST : 1))
    : tabulate([size, total], (at, product) =>
        product < rank
          ? (verbs.sentence.data[at * rank + product] ?? 0)
          : Number(at === placeOf(product)) + markOf(product, at),
      );

  const weightsOf = (id: number): Floats => {
    const vector = words.addWeighted(new Float32Array(dimensions), id);
    const input = withOne(vector).data;
    // The last row of `own` serves every rare verb.
    const own = rowOf(verbs.own, verbs.ids.includes(id) ? verbs.ids.indexOf(id) : verbs.ids.length);
    const weights = new Float32Array(total).fill(1);
    weights.set(own.map((weight, product) => weight + dot(verbs.verb.data, product * size, input, 0, size)));
    if (isPlausibility) {
      weights.set(
        verbs.affinity.data.map((weight, at) => weight * vector[at % dimensions]),
        rank,
      );
      weights.fill(PRIOR / dimensions, rank + 2 * dimensions, total - 1);
    } else weights.set(vector, rank + 2 * dimensions);
    return tensorOf([total], weights);
  };
  return {
    axes: [sentence.shape[0]],
    noObject: withOne(new Float32Array(dimensions)),
    gapScale: isPlausibility ? 0.2 : undefined,
    networkOf: (id) =>
      networkOf(["x", "y", "s"], [weightsOf(id), "r"], [subject, "r", "x"], [object, "r", "y"], [sentence, "s", "r"]),
    vectorOf({ data }) {
      if (!isPlausibility) return data.subarray(0, dimensions);
      const plausible = 1 / (1 + Math.exp(-data[0]));
      return Float32Array.of(plausible, 1 - plausible);
    },
  };
}
