import type { Example, Item, Question, Trainable, UpdateContext, WeightedItem } from "@denotate/learning";
import { DenotateError, normalize, type OperatorName, type Signature, type Term } from "@denotate/logic";
import { lazy } from "@denotate/logic/internal";
import * as nn from "@denotate/onnx";
import { rethrow } from "./errors.js";
import { type Encoder, frozenFile } from "./input/frozen.js";
import { Names } from "./input/names.js";
import { type Prepared, Preparer } from "./input/prepare.js";
import { readQuestion } from "./input/reading.js";
import { buildVocabulary, type ReadExample } from "./input/vocabulary.js";
import { learnUsage } from "./links.js";
import { architectureOf, type NeuralModel } from "./model.js";
import { beamSearch, type Runners } from "./network/beam.js";
import { frozenLayerCount } from "./network/encoder.js";
import { scoringGraph, searchFiles } from "./network/graphs.js";
import { type Lesson, scoreLessons } from "./network/teaching.js";
import { type RuntimeOptions, Sessions } from "./sessions.js";
import { type NeuralSettings, resolveSettings } from "./settings.js";

export interface LearnerOptions extends RuntimeOptions {
  readonly settings?: Partial<NeuralSettings>;
  /** A pretrained encoder to start from. With none, the model learns its words from the examples alone. */
  readonly encoder?: Encoder;
  /** A model to go on training, in place of `encoder`. It keeps its shape and vocabulary. */
  readonly from?: NeuralModel;
  /** Built-ins to allow beside those in the examples' forms and seeds. With none of the three, all are allowed. */
  readonly operators?: readonly OperatorName[];
  /** A search drops forms and partial forms further than this below the best, in log probability. By default none. */
  readonly spread?: number;
}

export interface NeuralLearner extends Trainable {
  readonly settings: NeuralSettings;
  /** The model as it is now. `int8` makes it a quarter of the size and quicker, but it cannot be trained further. */
  toModel(options?: { readonly int8?: boolean }): Promise<NeuralModel>;
  release(): Promise<void>;
}

const WARM_UP = 0.1;
const SHAPE_SETTINGS = ["decoder", "width", "heads", "jointLayers", "decoderLayers", "tunedLayers"] as const;
/** For finding a right form of each example that has none, to learn how its words are used. */
const [USAGE_BEAM, USAGE_BATCH] = [5, 16];

type Start = Pick<NeuralModel, "settings" | "vocabulary" | "frozen"> & { readonly weights?: nn.Weights };

async function freshStart(
  examples: readonly Example[],
  { encoder, operators, ...options }: LearnerOptions,
): Promise<Start> {
  const settings = resolveSettings(options.settings);
  const known = new Map<Signature, Names>();
  const read: ReadExample[] = [];
  for (const example of examples) {
    const { signature } = example.world;
    const names = known.get(signature) ?? new Names(signature);
    known.set(signature, names);
    read.push({ example, names, reading: await readQuestion(example.sentence, example.world) });
  }
  const vocabulary = buildVocabulary(read, encoder !== undefined, operators);
  if (encoder === undefined) return { settings, vocabulary };
  const { config, tokenizer, weights } = encoder;
  const bytes = frozenFile(config, frozenLayerCount(config, settings.tunedLayers), { weights });
  return { settings, vocabulary, weights, frozen: { config, tokenizer, file: { name: "The encoder", bytes } } };
}

function laterStart(from: NeuralModel, options: LearnerOptions): Start {
  if (from.weights === undefined) throw new DenotateError("usage", "An int8 model cannot be trained further.");
  const settings = resolveSettings(options.settings, from.settings);
  const changed = options.encoder ? "encoder" : SHAPE_SETTINGS.find((name) => settings[name] !== from.settings[name]);
  if (changed !== undefined)
    throw new DenotateError("usage", `A model that is trained further must keep its ${changed}.`);
  return { ...from, settings, weights: nn.readSafetensors(from.weights.bytes, from.weights.name) };
}

function rateAt({ step, totalSteps }: UpdateContext): number {
  const progress = (step + 0.5) / totalSteps;
  return Math.max(Math.min(progress / WARM_UP, (1 - progress) / (1 - WARM_UP)), 0);
}

async function createLearner(examples: readonly Example[], options: LearnerOptions): Promise<NeuralLearner> {
  if (examples.length === 0) throw new DenotateError("input", "There are no examples to train on.");
  const { encoder, from, settings: _settings, operators: _operators, spread = Infinity, ...runtime } = options;
  const start = from === undefined ? await freshStart(examples, options) : laterStart(from, options);
  const { settings, vocabulary, frozen } = start;
  const architecture = architectureOf(start);
  const sessions = new Sessions(runtime);
  const preparer = new Preparer(vocabulary, settings.constrained, await sessions.openFrozen(frozen));

  const trainer = await sessions.openTrainer(scoringGraph(architecture, true), settings, start.weights);
  // These sessions take the weights as inputs, so they never need rebuilding.
  const withWeights = async (bytes: Uint8Array): Promise<Runners["encoder"]> => {
    const run = await sessions.open({ name: "The network", bytes });
    return (feeds) => run({ ...Object.fromEntries(trainer.weights), ...feeds });
  };
  const scorer = lazy(() => withWeights(nn.toOnnx(scoringGraph(architecture, false).outputs)));
  const runners = lazy(async () => {
    const files = searchFiles(architecture);
    return { encoder: await withWeights(files.encoder), decoder: await withWeights(files.decoder) };
  });

  // The frozen layers run once for each question, however many epochs there are.
  const cache = new WeakMap<Question, Prepared>();
  const prepare = async (questions: readonly Question[]): Promise<Prepared[]> => {
    const fresh = questions.filter((question) => !cache.has(question));
    for (const [i, prepared] of (await preparer.prepare(fresh)).entries()) cache.set(fresh[i], prepared);
    return questions.map((question) => cache.get(question) as Prepared);
  };
  const lessonsOf = async (batch: readonly (Item | WeightedItem)[]): Promise<Lesson<Prepared, Term>[]> =>
    (await prepare(batch.map(({ question }) => question))).map((question, i) => ({ ...batch[i], question }));
  const search = async (questions: readonly Question[], beam: number): Promise<Term[][]> => {
    const limits = { beam, maxSteps: vocabulary.maxSteps, margin: spread, spread };
    const found = await beamSearch(architecture, await runners(), await prepare(questions), limits);
    return found.map((forms) => forms.map(({ form }) => form));
  };
  const rightForms = async (): Promise<{ question: Prepared; form: Term }[]> => {
    const pairs: { question: Prepared; form: Term }[] = [];
    for (let first = 0; first < examples.length; first += USAGE_BATCH) {
      const batch = examples.slice(first, first + USAGE_BATCH);
      const open = batch.filter(({ form, reward }) => form === undefined && reward !== undefined);
      const found = open.length === 0 ? [] : await search(open, USAGE_BEAM);
      for (const [i, question] of (await prepare(batch)).entries()) {
        const forms = found[open.indexOf(batch[i])] ?? [];
        const form = batch[i].form ?? forms[(await batch[i].reward?.(forms))?.indexOf(1) ?? -1];
        if (form !== undefined) pairs.push({ question, form: normalize(form) });
      }
    }
    return pairs;
  };

  return {
    settings,
    search,
    score: async (batch) => scoreLessons(architecture, await lessonsOf(batch), await scorer()),
    async update(batch, context) {
      const random = nn.seededRandom(context.seed);
      const noise = nn.ints([random(), random()].map((draw) => draw * 2 ** 30));
      const step = async (feeds: nn.Feeds): Promise<nn.Feeds> =>
        (await trainer.step({ ...feeds, noise }, settings.learningRate * rateAt(context)).catch(rethrow)).outputs;
      return scoreLessons(architecture, await lessonsOf(batch), step, random);
    },
    snapshot: async () => nn.writeSafetensors(trainer.state),
    restore: (snapshot) =>
      Promise.resolve()
        .then(() => trainer.restore(nn.readSafetensors(snapshot, "The snapshot")))
        .catch(rethrow),
    async toModel({ int8 = false } = {}) {
      const { weights } = trainer;
      const files = searchFiles(architecture, { weights, int8 });
      const layers = encoder && frozenLayerCount(encoder.config, settings.tunedLayers);
      const small = int8 && encoder && frozenFile(encoder.config, layers as number, { weights: encoder.weights, int8 });
      return {
        settings,
        vocabulary,
        usage: new Map([...(from?.usage ?? []), ...learnUsage(await rightForms())]),
        frozen: frozen && small ? { ...frozen, file: { ...frozen.file, bytes: small } } : frozen,
        encoder: { name: "The model's encoder", bytes: files.encoder },
        decoder: { name: "The model's decoder", bytes: files.decoder },
        weights: int8 ? undefined : { name: "The model's weights", bytes: nn.writeSafetensors(weights) },
      };
    },
    release: () => sessions.release(),
  };
}

/** An untrained parser for `train` in @denotate/learning. It takes its vocabulary from the training examples. */
export function neuralLearner(examples: readonly Example[], options: LearnerOptions = {}): Promise<NeuralLearner> {
  return createLearner(examples, options).catch(rethrow);
}
