import { type EpochReport, marginalLikelihood, type Objective, type ResumeOptions, repeat } from "@denotate/learning";
import { seededRandom, shuffled } from "@denotate/learning/internal";
import { DenotateError, normalize, type Signature, TermMap } from "@denotate/logic";
import { isModelWorld } from "@denotate/worlds/internal";
import type { Lexicon } from "../lexicon/lexicon.js";
import { parseLexicon } from "../lexicon/parse-lexicon.js";
import type { InductionExample, SharedOptions } from "./contracts.js";
import { type Aligned, affinityOf, ubiquityOf } from "./cooccurrence.js";
import { FactoredLexicon } from "./factored-lexicon.js";
import { STARTING_WEIGHTS } from "./features.js";
import { Genlex, guessedRules } from "./genlex.js";
import { Learner, type Lesson } from "./learner.js";
import { Phrases } from "./phrases.js";
import { progressOf } from "./progress.js";
import { QUESTION_SEED } from "./question-seed.js";
import { Search } from "./search.js";
import { symbolsOf } from "./symbols.js";
import { MAX_WORDS, readUtterance, wordTokens } from "./utterance.js";
import { writeLexicon } from "./write.js";

export interface InductionOptions extends SharedOptions, ResumeOptions {
  /** The seed lexicon, or its text. The default is `QUESTION_SEED`. */
  readonly lexicon?: Lexicon | string;
  /** The default is marginal likelihood. */
  readonly objective?: Objective;
  /** The default is 4 if every example has a form, and otherwise 8. */
  readonly epochs?: number;
  /** Sets the order of the examples. The default is 1. */
  readonly seed?: number;
  /** How many forms of an example are weighed against each other. The default is 20. */
  readonly beam?: number;
  /** The most forms validated for an example that the lexicon cannot yet get right. The default is 200. */
  readonly searchBeam?: number;
  /** The most words in a phrase that is guessed. The default is 2 for a known form, and 1 in the search for one. */
  readonly maxWords?: number;
  /**
   * On by default. It guesses whenever the best parse is wrong, aligns right forms afresh, gives words their likely
   * other senses, and starts the weights again halfway. Without it, learning from rewards is quicker and coarser.
   */
  readonly thorough?: boolean;
  /** How strongly a word goes with a constant, up to 1, where the caller knows better. -Infinity rules the pair out. */
  affinity?(word: string, constant: string): number | undefined;
  /** How many examples must use a guessed phrase in one sense for that lexeme to be kept. The default is 1. */
  leastUses?(phrase: string): number;
  /** The size of AdaGrad's steps. The default is 0.7. */
  readonly rate?: number;
  /** How hard each use of a feature pulls its weight back to where it started. Noisy rewards need some. The default is 0. */
  readonly anchor?: number;
  /** Held-out examples, which are scored after each epoch. */
  readonly dev?: readonly InductionExample[];
  onEpoch?(report: EpochReport, epochs: number): void;
}

export interface Induced {
  /** The learned lexicon, as a file. */
  readonly text: string;
  readonly history: readonly EpochReport[];
  /** The examples for which no right parse was found. */
  readonly unlearned: readonly InductionExample[];
}

/** In aligning words with constants, one of the world's own phrases counts as this many examples. */
const DEFINITION_WEIGHT = 3;
/** The share of its uses in which a harmless word is left out. */
const OFTEN = 0.2;

/** The words and symbols of an example's likeliest right form, without its names. */
function alignmentOf({ utterance: { words, isName, given }, form, right }: Lesson): Aligned[] {
  const known = form ?? right[0]?.form;
  if (known === undefined) return [];
  const named = new Set(given.flatMap(({ lexeme }) => (lexeme.sense.kind === "having" ? [] : lexeme.sense.symbols)));
  const symbols = symbolsOf(known).filter((symbol) => !named.has(symbol));
  return [{ words: words.filter((_, at) => !isName[at]), symbols }];
}

/** Adds the world's own phrases for its constants, and returns what they and the seed say of words. */
function define(lexicon: FactoredLexicon, genlex: Genlex, signature: Signature, lessons: readonly Lesson[]): Aligned[] {
  const definitions = lexicon
    .lexemes()
    .map(({ phrase, sense }) => ({ words: phrase.split(" "), symbols: sense.symbols }));
  const declared = signature.declarations.flatMap(({ name, type, phrases }) =>
    type.kind === "entity"
      ? []
      : phrases.map((phrase) => ({ name, words: wordTokens(phrase).map(({ word }) => word) })),
  );
  const inflected = lessons.flatMap(({ utterance }) =>
    utterance.terms.map(({ start, end, name }) => ({ name, words: utterance.words.slice(start, end) })),
  );
  for (const { name, words } of [...declared, ...inflected]) {
    for (const sense of words.length === 0 ? [] : genlex.plainSenses(name)) {
      const lexeme = genlex.lexeme(words.join(" "), sense);
      if (lexeme.support > 0) continue;
      lexeme.support++;
      for (let i = 0; i < DEFINITION_WEIGHT; i++) definitions.push({ words, symbols: [name] });
    }
  }
  return definitions;
}

/** The words that right parses often leave out. One lucky parse must not make "not" safe to ignore. */
function harmlessWords(lessons: readonly Lesson[], share: number): string[] {
  const surplus = new Map<string, number>();
  for (const { right, utterance } of lessons) {
    for (const [at, word] of right.length === 0 ? [] : utterance.words.entries()) {
      if (utterance.isName[at]) continue;
      surplus.set(word, (surplus.get(word) ?? 0) + Number(right[0].skipped.includes(at)) - share);
    }
  }
  return [...surplus].flatMap(([word, count]) => (count > 0 ? word : []));
}

function check(examples: readonly InductionExample[], options: InductionOptions): void {
  for (const [name, least] of [
    ["epochs", 0],
    ["beam", 1],
    ["searchBeam", 0],
    ["maxWords", 1],
  ] as const) {
    const value = options[name] ?? least;
    if (!Number.isInteger(value) || value < least)
      throw new DenotateError("usage", `${name} must be a whole number of at least ${least}, not ${value}.`);
  }
  if (options.rate !== undefined && !(options.rate >= 0 && options.rate < Infinity))
    throw new DenotateError("usage", `rate must be a number of at least 0, not ${options.rate}.`);
  if (examples.length === 0) throw new DenotateError("input", "There are no examples to learn from.");
  for (const { sentence, form, reward, executions } of [...examples, ...(options.dev ?? [])]) {
    if (!(form ?? reward ?? executions))
      throw new DenotateError("input", `"${sentence}" has neither a form nor a reward.`);
    if (wordTokens(sentence).length > MAX_WORDS)
      throw new DenotateError("limit", `"${sentence.slice(0, 60)}…" has more than ${MAX_WORDS} words.`);
  }
}

/** Learns a lexicon and its weights from forms, from rewards alone, or from a mix. The same input gives the same file. */
export async function induceLexicon(
  examples: readonly InductionExample[],
  options: InductionOptions = {},
): Promise<Induced> {
  check(examples, options);
  const hasForms = examples.every(({ form }) => form !== undefined);
  const { objective = marginalLikelihood(), epochs = hasForms ? 4 : 8, rate = 0.7, seed = 1, dev = [] } = options;
  const { lexicon: given = QUESTION_SEED, beam = 20, searchBeam = 200, thorough = true } = options;
  const [{ world }] = examples;
  const { signature } = world;
  const written = typeof given === "string" ? parseLexicon(given, { name: "seed lexicon", signature }) : given;
  const lexicon = new FactoredLexicon(written, guessedRules(written));
  for (const [name, weight] of Object.entries(STARTING_WEIGHTS)) lexicon.weights.named(name, weight);
  for (const { sentence } of examples) for (const { word } of wordTokens(sentence)) lexicon.words.add(word);
  const model = isModelWorld(world) && examples.every((example) => example.world === world) ? world.model : undefined;
  const genlex = new Genlex(lexicon, model);
  const search = new Search(
    lexicon,
    new Phrases(lexicon.weights, written.scope.signature, model, options.formFeatures),
  );
  const learner = new Learner(lexicon, genlex, search, { ...options, objective, rate, beam, searchBeam, thorough });

  const lessonOf = async (example: InductionExample, form: Lesson["form"]): Promise<Lesson> => {
    const utterance = await readUtterance(example, lexicon);
    return { example, utterance, form: form && normalize(form), verdicts: new TermMap(), right: [] };
  };
  const lessons: Lesson[] = [];
  for (const example of examples) lessons.push(await lessonOf(example, example.form));
  const held: Lesson[] = [];
  for (const example of dev)
    held.push(await lessonOf(example, (example.reward ?? example.executions) ? undefined : example.form));
  const definitions = define(lexicon, genlex, signature, lessons);

  const restart = hasForms || epochs < 4 ? 1 : Math.floor(epochs / 2) + 1;
  const history: EpochReport[] = [];
  const realign = (): void => {
    const aligned = lessons.flatMap(alignmentOf);
    const [affinity, ubiquity] = [affinityOf([...definitions, ...aligned]), ubiquityOf(aligned)];
    genlex.useAffinity(
      (word, symbol) => options.affinity?.(word, symbol) ?? affinity(word, symbol) * (1 - ubiquity(symbol)),
      ubiquity,
    );
  };
  if (hasForms && epochs > 0) realign();
  const { maxWords, anchor } = options;
  const work = {
    given: [
      [objective.name, rate, seed, beam, searchBeam, thorough, maxWords, anchor],
      // A checkpoint names features by their numbers, so it fits only a run that starts with the same ones.
      [lexicon.weights.values, lexicon.lexemes().map(({ phrase, sense, bias }) => [phrase, sense.meaning.hash, bias])],
      [lexicon.rules.map(({ name }) => name), [...lexicon.families.values()].flat().map(({ term }) => term.hash)],
      [examples, dev].map((some) => some.map(({ sentence, form }) => [sentence, form?.hash])),
    ],
    changes: [lexicon.weights, genlex, progressOf(lexicon, genlex, lessons, history)],
  };
  await repeat(epochs, work, options, async (index) => {
    const epoch = index + 1;
    if (!hasForms) realign();
    // The first forms to be found were often given to the wrong words. The forms are kept, but their weights go.
    if (thorough && epoch === restart) lexicon.weights.reset();
    if (thorough && epoch === restart + 1) genlex.widen();
    const order = shuffled(lessons, seededRandom(seed, epoch));
    // Short sentences leave the least doubt about which word means what.
    if (epoch === 1) order.sort((first, second) => first.utterance.words.length - second.utterance.words.length);
    let [loss, used, right] = [0, 0, 0];
    for (const lesson of order) {
      if (options.signal?.aborted) throw new DenotateError("limit", `Training was stopped in epoch ${epoch}.`);
      const lost = await learner.learn(lesson);
      if (lost !== undefined) [loss, used] = [loss + lost, used + 1];
    }
    for (const lesson of held) if (await learner.isRight(lesson)) right++;
    const devAccuracy = held.length === 0 ? undefined : right / held.length;
    history.push({ epoch, loss: loss / Math.max(used, 1), coverage: used / lessons.length, devAccuracy });
    options.onEpoch?.(history[epoch - 1], epochs);
  });

  for (const word of harmlessWords(lessons, thorough ? OFTEN : 0)) lexicon.skippable.add(word);
  for (const lexeme of genlex.guessed)
    if (lexeme.support < (options.leastUses?.(lexeme.phrase) ?? 1)) lexeme.support = 0;
  const unlearned = lessons.filter(({ right }) => right.length === 0).map(({ example }) => example);
  return { text: writeLexicon(lexicon), history, unlearned };
}
