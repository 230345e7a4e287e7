import { type ResumeOptions, repeat, restorableRandom } from "@denotate/learning";
import * as nn from "@denotate/onnx";
import { FEATURES_PER_WORD, inputOf } from "../tagger/features.js";
import { type Quantised, quantise, type TaggerModel, type Vocabulary } from "../tagger/model.js";
import { ATTENTION_HEADS, attentionBias, HIDDEN, OUTPUTS, VECTOR_SIZE } from "../tagger/shape.js";
import { RowFinder } from "../tagger/tagger.js";
import { Dictionary } from "../text/dictionary.js";
import { CategoryLabels, frequent, type LabelledSentence, type LabelledWord } from "./examples.js";
import { outputSize, ROWS, STRIP_LENGTH, STRIPS, taggerLoss } from "./graph.js";

export interface TaggerData extends Pick<Vocabulary, "words" | "dictionary" | "senses"> {
  /** Every sentence, once. They decide the features and labels. */
  readonly sentences: readonly LabelledSentence[];
  /** The sentences of one epoch, in any order. The default is all of them. A resumed run asks for the earlier ones too. */
  epoch?(index: number): readonly LabelledSentence[];
  /** A row for each of `words`. */
  readonly vectors: Quantised;
}

export interface TaggerTraining extends ResumeOptions {
  readonly epochs: number;
  readonly seed?: number;
  readonly threads?: number;
  onEpoch?(epoch: number, loss: number): void;
}

const LEARNING_RATE = 0.005;
const WARM_UP = 0.03;
const MIN_FEATURE_COUNT = 3;
/** How often a word is shown as unknown, or without its vector, so that the network learns to do without. */
const FORGET_WORD = 0.15;
const FORGET_VECTOR = 0.05;

function vocabularyOf(data: TaggerData, all: readonly LabelledWord[], categories: CategoryLabels): Vocabulary {
  const { words, dictionary, senses, sentences } = data;
  const entries = new Dictionary(dictionary);
  const inputs = new Map<string, readonly string[]>();
  function* seen(): Iterable<string> {
    for (const sentence of sentences) {
      for (const [index, { text }] of sentence.entries()) {
        const key = `${index === 0} ${text}`;
        if (!inputs.has(key)) inputs.set(key, inputOf(text, index === 0, entries).features);
        yield* inputs.get(key) ?? [];
      }
    }
  }
  const labelsOf = (output: (typeof OUTPUTS)[number]): string[] =>
    output === "category"
      ? categories.labels
      : frequent(
          all.map((word) => word[output]),
          3,
        );
  const labels = Object.fromEntries(OUTPUTS.map((output) => [output, labelsOf(output)]));
  const features = ["", ...frequent(seen(), MIN_FEATURE_COUNT)];
  return { features, words, dictionary, senses, labels: labels as unknown as Vocabulary["labels"] };
}

/** People leave out the last stop, and sometimes every capital. */
function varied(sentence: LabelledSentence, random: () => number): LabelledSentence {
  const words =
    sentence.length > 1 && sentence.at(-1)?.text === "." && random() < 0.25 ? sentence.slice(0, -1) : sentence;
  return random() < 0.03 ? words.map((word) => ({ ...word, text: word.text.toLowerCase() })) : words;
}

/** Batches of strips, each sentence in the first strip with room for it. */
function pack(sentences: readonly LabelledSentence[], random: () => number): LabelledSentence[][][] {
  const shuffled = sentences.map((sentence) => ({ sentence, order: random() })).sort((a, b) => a.order - b.order);
  const batches: LabelledSentence[][][] = [];
  let room: number[] = [];
  for (const { sentence } of shuffled) {
    const words = varied(sentence, random).slice(0, STRIP_LENGTH - 1);
    if (!room.some((left) => left > words.length)) {
      room = new Array(STRIPS).fill(STRIP_LENGTH);
      batches.push(room.map(() => []));
    }
    const strip = room.findIndex((left) => left > words.length);
    batches[batches.length - 1][strip].push(words);
    room[strip] -= words.length + 1;
  }
  return batches;
}

function fillBias(bias: Float32Array, strip: number, start: number, length: number): void {
  for (let head = 0; head < ATTENTION_HEADS; head++) {
    for (let from = 0; from < length; from++) {
      const at = ((strip * ATTENTION_HEADS + head) * STRIP_LENGTH + start + from) * STRIP_LENGTH + start;
      for (let to = 0; to < length; to++) bias[at + to] = attentionBias(head, from, to);
    }
  }
}

/** Trains a supertagger from nothing but the word vectors. */
export async function trainTagger(data: TaggerData, options: TaggerTraining): Promise<TaggerModel> {
  const { epochs, seed = 1, threads } = options;
  const all = data.sentences.flat();
  const categories = new CategoryLabels(all);
  const vocabulary = vocabularyOf(data, all, categories);
  const finder = new RowFinder(vocabulary);
  const random = restorableRandom(nn.seededRandom(seed));
  const sizes = OUTPUTS.map((output) => outputSize(vocabulary.labels[output]));

  const feedsOf = (strips: readonly LabelledSentence[][]): nn.Feeds => {
    const rows = new Int32Array(ROWS * FEATURES_PER_WORD);
    const [present, vectors] = [new Float32Array(ROWS), new Float32Array(ROWS * VECTOR_SIZE)];
    const bias = new Float32Array(ROWS * ATTENTION_HEADS * STRIP_LENGTH).fill(HIDDEN);
    const masks = sizes.map((size) => new Float32Array(ROWS * size).fill(1));
    const place = (word: LabelledWord, isFirst: boolean, row: number): void => {
      const { features, vector } = finder.rowsOf(word.text, isFirst);
      present[row] = 1;
      rows.set(features, row * FEATURES_PER_WORD);
      if (random() < FORGET_WORD) rows[row * FEATURES_PER_WORD] = 0;
      for (let i = vector < 0 || random() < FORGET_VECTOR ? VECTOR_SIZE : 0; i < VECTOR_SIZE; i++) {
        vectors[row * VECTOR_SIZE + i] = data.vectors.bytes[vector * VECTOR_SIZE + i] * data.vectors.scale;
      }
      OUTPUTS.forEach((output, index) => {
        const label = word[output];
        const own = label === undefined || output === "category" ? -1 : vocabulary.labels[output].indexOf(label);
        const allowed = output === "category" ? categories.allowed(word) : own < 0 ? [] : [own];
        if (allowed.length > 0) masks[index].fill(0, row * sizes[index], (row + 1) * sizes[index]);
        for (const column of allowed) masks[index][row * sizes[index] + column] = 1;
      });
    };
    strips.forEach((sentences, strip) => {
      let start = 0;
      for (const words of sentences) {
        for (const [index, word] of words.entries()) place(word, index === 0, strip * STRIP_LENGTH + start + index);
        fillBias(bias, strip, start, words.length);
        start += words.length + 1;
      }
    });
    return {
      noise: nn.ints([random(), random()].map((share) => Math.floor(share * 1e6))),
      rows: nn.ints(rows, [ROWS, FEATURES_PER_WORD]),
      present: nn.floats(present, [ROWS, 1]),
      vectors: nn.floats(vectors, [ROWS, VECTOR_SIZE]),
      bias: nn.floats(bias, [STRIPS, ATTENTION_HEADS, STRIP_LENGTH, STRIP_LENGTH]),
      ...Object.fromEntries(OUTPUTS.map((output, i) => [`allowed.${output}`, nn.floats(masks[i], [ROWS, sizes[i]])])),
    };
  };

  const loss = taggerLoss(vocabulary);
  const trainer = await nn.createTrainer(loss, {
    weights: nn.initialWeights(loss.graph, seed),
    weightDecay: 0.05,
    betas: [0.9, 0.99],
    threads,
  });
  let asked = 0;
  await repeat(epochs, { given: [seed, data], changes: [trainer, random] }, options, async (epoch) => {
    // The caller may draw each epoch from one stream of random numbers.
    while (asked++ < epoch) data.epoch?.(asked - 1);
    const batches = pack(data.epoch?.(epoch) ?? data.sentences, random);
    let total = 0;
    for (const [index, batch] of batches.entries()) {
      const done = (epoch + (index + 0.5) / batches.length) / epochs;
      total += (await trainer.step(feedsOf(batch), LEARNING_RATE * Math.min(done / WARM_UP, 1 - done))).loss;
    }
    options.onEpoch?.(epoch + 1, total / batches.length);
  }).finally(() => trainer.release());
  const weights = new Map(Array.from(trainer.weights, ([name, { data }]) => [name, quantise(data)]));
  return { ...vocabulary, weights: weights.set("vectors", data.vectors) };
}
