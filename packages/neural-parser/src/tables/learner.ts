import { softmax } from "@denotate/learning";
import * as nn from "@denotate/onnx";
import type { TableWorld } from "@denotate/worlds";
import { rethrow } from "../errors.js";
import { type Encoder, frozenFile, frozenLayers, wordPieces } from "../input/frozen.js";
import { frozenLayerCount } from "../network/encoder.js";
import { scoringGraph, searchFiles } from "../network/graphs.js";
import { scoreLessons } from "../network/teaching.js";
import { type RuntimeOptions, Sessions } from "../sessions.js";
import { type NeuralSettings, resolveSettings } from "../settings.js";
import { augment, type Shown } from "./augment.js";
import { distilVectors } from "./distil.js";
import { inputOf, questionStates, readNames } from "./inputs.js";
import type { TableModel } from "./model.js";
import { TABLE_SETTINGS, tableNetwork } from "./network.js";
import { type Scene, sceneReader } from "./scene.js";
import { WordVectors } from "./word-vectors.js";

/** An example ready to learn from, as plain data that can be kept between runs. */
export interface TableLesson extends Shown {
  /** What the frozen layers make of the question. */
  readonly states: readonly Float32Array[];
}

export interface TableLearnerOptions extends RuntimeOptions {
  readonly settings?: Partial<NeuralSettings>;
  /** The word vectors of an earlier learner on the same encoder, which saves making them again. */
  readonly vectors?: Int8Array;
}

export interface TableLearner {
  readonly settings: NeuralSettings;
  readonly vectors: Int8Array;
  read(sentence: string, world: TableWorld, now?: Date): Scene;
  prepare(examples: readonly Shown[]): Promise<TableLesson[]>;
  /** The log probability of each lesson's forms. */
  score(lessons: readonly TableLesson[]): Promise<number[][]>;
  /** One step up the marginal likelihood of each lesson's forms, at `pace` times the peak rate. It gives the mean loss. */
  update(lessons: readonly TableLesson[], pace: number, seed: number): Promise<number>;
  snapshot(): Uint8Array;
  restore(snapshot: Uint8Array): void;
  toModel(grammarWords: TableModel["grammarWords"]): TableModel;
  release(): Promise<void>;
}

/** A form with less than this share of its question's probability is not worth a backward pass. */
const NEGLIGIBLE = 0.05;

/** A model for all tables, which starts from a pretrained encoder. */
export async function tableLearner(encoder: Encoder, options: TableLearnerOptions = {}): Promise<TableLearner> {
  const { settings: given, vectors: made, ...runtime } = options;
  const settings = resolveSettings(given, TABLE_SETTINGS);
  const { config, tokenizer } = encoder;
  const sessions = new Sessions(runtime);
  const vectors = made ?? (await distilVectors(encoder, sessions));
  const pieces = await wordPieces(tokenizer);
  // The frozen layers are in bytes here too, so the rest learns from what it will be given.
  const layers = frozenLayerCount(config, settings.tunedLayers);
  const file = { name: "The encoder", bytes: frozenFile(config, layers, { weights: encoder.weights, int8: true }) };
  const frozen = frozenLayers(await sessions.open(file), config, pieces);

  const network = tableNetwork(settings, config);
  const trainer = await sessions.openTrainer(scoringGraph(network, true), settings, encoder.weights);
  const scorer = await sessions.open({ name: "The network", bytes: nn.toOnnx(scoringGraph(network, false).outputs) });
  const names = new Map<string, Float32Array>();
  const run = async (
    lessons: readonly (TableLesson & { weights?: readonly number[] })[],
    through: (feeds: nn.Feeds) => Promise<nn.Feeds>,
    random?: () => number,
  ): Promise<number[][]> => {
    await readNames(
      frozen,
      lessons.map(({ scene }) => scene),
      names,
    );
    const items = lessons.map((one) => ({ ...one, question: inputOf(one.scene, one.states, names) }));
    return scoreLessons(network, items, through, random);
  };
  const score = (lessons: readonly TableLesson[]): Promise<number[][]> =>
    run(lessons, (feeds) => scorer({ ...Object.fromEntries(trainer.weights), ...feeds }));

  return {
    settings,
    vectors,
    score,
    read: sceneReader(new WordVectors(vectors, pieces)),
    async prepare(examples) {
      const states = await questionStates(
        frozen,
        examples.map(({ scene }) => scene),
      );
      return examples.map((example, i) => ({ ...example, states: states[i] }));
    },
    async update(lessons, pace, seed) {
      const random = nn.seededRandom(seed);
      const shown = lessons.map((lesson) => ({ ...lesson, ...augment(lesson, random) }));
      const open = shown.filter(({ forms }) => forms.length > 1);
      const posteriors = (await score(open)).map(softmax);
      const weighted = shown.map((lesson) => {
        const weights = posteriors[open.indexOf(lesson)] ?? [1];
        const matters = (_: unknown, i: number): boolean => weights[i] > NEGLIGIBLE;
        return { ...lesson, forms: lesson.forms.filter(matters), weights: weights.filter(matters) };
      });
      const noise = nn.ints([random(), random()].map((draw) => draw * 2 ** 30));
      const step = async (feeds: nn.Feeds): Promise<nn.Feeds> =>
        (await trainer.step({ ...feeds, noise }, settings.learningRate * pace).catch(rethrow)).outputs;
      const best = (await run(weighted, step, random)).map((scores) => Math.max(...scores)).filter(Number.isFinite);
      return -best.reduce((sum, one) => sum + one, 0) / Math.max(best.length, 1);
    },
    snapshot: () => nn.writeSafetensors(trainer.state),
    restore: (snapshot) => trainer.restore(nn.readSafetensors(snapshot, "The snapshot")),
    toModel(grammarWords) {
      const files = searchFiles(network, { weights: trainer.weights, int8: true });
      return {
        settings,
        vectors,
        grammarWords,
        frozen: { config, tokenizer, file },
        encoder: { name: "The model's encoder", bytes: files.encoder },
        decoder: { name: "The model's decoder", bytes: files.decoder },
      };
    },
    release: () => sessions.release(),
  };
}
