import { type Candidate, isDenotateError, type Parse, type Ranker } from "@denotate/core";
import { nearestNames, wordsOf } from "@denotate/english";
import { learnedRanker } from "@denotate/learning";
import { TermMap } from "@denotate/logic";
import { isTableWorld, lowerQuery, type Query, type TableWorld } from "@denotate/worlds";
import { frozenLayers, wordPieces } from "../input/frozen.js";
import { MAX_WORDS } from "../input/reading.js";
import { beamSearch, type Found } from "../network/beam.js";
import type { NeuralParser } from "../parser.js";
import { checkSearch, limitCheck, noReading } from "../parsing.js";
import { type RuntimeOptions, Sessions } from "../sessions.js";
import { accountFor } from "./account.js";
import { inputOf, questionStates, readNames } from "./inputs.js";
import type { TableModel } from "./model.js";
import { tableNetwork } from "./network.js";
import { narrowScene, type Scene, sceneReader } from "./scene.js";
import { isOffer, isWord, queryOf, type Step } from "./walk.js";
import { withWholeNames } from "./whole-names.js";
import { WordVectors } from "./word-vectors.js";
import { readWords, type Word } from "./words.js";

export interface TableParserOptions extends RuntimeOptions {
  /** The most candidates, and how many partial queries are kept at each step. Default 8. */
  readonly beam?: number;
  /** A query further than this below the best, in log probability, is not looked for. Default 6. */
  readonly margin?: number;
}

/** The most tables and columns that the network sees for one question. */
export const MAX_NAMES = 40;
const MAX_STEPS = 70;
const MAX_NAMES_REMEMBERED = 5000;

/** The words that point at nothing in the tables, by how much of the probability says so. */
function objectionOf(blame: ReadonlyMap<Word, number>, probability: number, { names }: Scene): Parse["objection"] {
  const most = Math.max(...blame.values());
  const words = [...blame]
    .flatMap(([word, share]) => (share > most / 2 ? [word] : []))
    .sort((a, b) => a.start - b.start);
  if (words.length === 0) return undefined;
  const known = names.flatMap(({ node }) => (node.kind === "column" ? [node.text] : []));
  return {
    probability,
    reason: `I could not place ${words.map(({ text }) => `"${text}"`).join(", ")}.`,
    unplaced: words.map(({ start, end }) => ({ start, end })),
    suggestions: [...new Set(words.flatMap(({ text }) => nearestNames(text, known, 1)))],
  };
}

/** The grammar lets through some queries that make no sense of these columns. */
function lowerIfSensible(query: Query, world: TableWorld): ReturnType<typeof lowerQuery> | undefined {
  try {
    return lowerQuery(query, world);
  } catch (error) {
    if (isDenotateError(error)) return undefined;
    throw error;
  }
}

/** The words behind the values that the tables lack. Lowering gives only their texts. */
function absentValues({ words }: Scene, steps: readonly Step[], lacking: readonly string[]): Word[] {
  if (lacking.length === 0) return [];
  const said = steps.flatMap((step) =>
    isWord(step) ? [[step]] : isOffer(step) && step.said ? [words.slice(step.from, step.to)] : [],
  );
  const wanted = new Set(lacking.flatMap(wordsOf));
  const spelled = said.filter((phrase) => phrase.some(({ word }) => wordsOf(word).some((part) => wanted.has(part))));
  return (spelled.length > 0 ? spelled : said).flat();
}

function parseOf(found: readonly Found<readonly Step[]>[], scene: Scene, world: TableWorld, model: TableModel): Parse {
  const candidates = new TermMap<Candidate>();
  const blame = new Map<Word, number>();
  let objected = 0;
  for (const { form: steps, score } of found) {
    const query = queryOf(steps);
    const lowered = query && lowerIfSensible(withWholeNames(query, scene.words, world), world);
    const absent = query === undefined ? steps.filter(isWord) : absentValues(scene, steps, lowered?.absent ?? []);
    for (const word of absent) blame.set(word, (blame.get(word) ?? 0) + Math.exp(score));
    if (absent.length > 0) objected += Math.exp(score);
    if (lowered === undefined) continue;
    const { form, notes } = lowered;
    const guessed = absentValues(scene, steps, lowered.guessed);
    const twin = candidates.get(form);
    const { links, evidence } = twin ?? accountFor(scene, steps, [...absent, ...guessed], model.grammarWords);
    const probability = Math.exp(score) + Math.exp(twin?.score ?? -Infinity);
    // Smoothing teaches the model to hold back a share at every step, which is no doubt about this query.
    const plausibility = Math.min(probability / (1 - model.settings.smoothing) ** steps.length, 1);
    candidates.set(form, { form, score: Math.log(probability), plausibility, links, notes, evidence });
  }
  const objection = objectionOf(blame, objected, scene);
  const ranked = candidates.values().sort((a, b) => b.score - a.score);
  if (ranked.length > 0) return { candidates: ranked, objection };
  return objection
    ? { candidates: [], failure: objection, objection }
    : noReading("I found no reading of this question.");
}

/** Ranks this model's readings, alone or beside the lexicon parser's. */
export function tableRanker(model: TableModel): Ranker {
  return learnedRanker(model.ranker);
}

/** A parser for any tables. It sees their names, their types and the values that a question mentions, never their rows. */
export async function tableParser(model: TableModel, options: TableParserOptions = {}): Promise<NeuralParser> {
  const { beam = 8, margin = 6, ...runtime } = options;
  checkSearch(beam, margin);
  const { config, tokenizer, file } = model.frozen;
  const network = tableNetwork(model.settings, config);
  const sessions = new Sessions(runtime);
  const pieces = await wordPieces(tokenizer);
  const frozen = frozenLayers(await sessions.open(file), config, pieces);
  // A step of the decoder is too small to share: waking a thread takes longer than it saves.
  const runners = { encoder: await sessions.open(model.encoder), decoder: await sessions.open(model.decoder, 1) };
  const read = sceneReader(new WordVectors(model.vectors, pieces));
  let remembered = new Map<string, Float32Array>();

  return {
    name: "neural",
    async parse(sentence, world, context = {}) {
      const check = limitCheck(context);
      check();
      if (!isTableWorld(world)) return noReading("This model reads questions about tables only.");
      const { length } = readWords(sentence);
      if (length === 0) return noReading("The question has no words.");
      if (length > MAX_WORDS) return noReading(`The question has more than ${MAX_WORDS} words.`);

      const scene = narrowScene(read(sentence, world, context.now), MAX_NAMES);
      if (remembered.size > MAX_NAMES_REMEMBERED) remembered = new Map();
      const names = remembered;
      // Bytes are scaled to the whole batch, so a name is read alone: then no answer depends on earlier questions.
      await readNames(frozen, [scene], names, 1);
      const [states] = await questionStates(frozen, [scene]);
      const search = { beam, margin, spread: margin, check, maxSteps: MAX_STEPS };
      const [found] = await beamSearch(network, runners, [inputOf(scene, states, names)], search);
      return parseOf(found, scene, world, model);
    },
    release: () => sessions.release(),
  };
}
