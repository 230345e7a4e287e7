import { openRun, type ResumeOptions } from "@denotate/learning";
import { type Corpus, passagesOf } from "../words/corpus.js";
import type { WordVectors } from "../words/word-vectors.js";

/** The parts of speech that a model remembers, as the tagger names them. */
export const WORD_CLASSES = ["NOUN", "ADJ", "VERB", "ADV"] as const;
/** How many of the words around a phrase stand for its meaning. */
const CONTEXT_WORDS = 12;
/** How many numbers record an adjective with its noun, and a verb with its arguments. */
export const [PHRASE, CLAUSE] = [2 + CONTEXT_WORDS, 3 + CONTEXT_WORDS];
/** No word: a subject that the text leaves out, or the end of a short context. */
export const NONE = -1;

/** A larger corpus is read only this far, which bounds time and memory. */
const MAX_TOKENS = 60_000_000;
/** The tagger keeps every new word that it meets, so it is replaced now and then. */
const PASSAGES_A_TAGGER = 100;
const IN_NOUN_PHRASE = new Set(["DET", "ADJ", "NUM", "NOUN", "PROPN"]);
const BEFORE_VERB = /^(?:that|which|who|to|not)$/;
const BE = /^(?:is|are|was|were|be|been|being)$/;
const CONTENT = new Set(["NOUN", "PROPN", "ADJ", "VERB"]);

/** What a corpus shows of how its words combine. Words are positions in the vocabulary. */
export interface Observations {
  /** For each word, how often it was of each of `WORD_CLASSES`. */
  readonly classes: Uint32Array;
  /** Adjective, noun and context, end to end. */
  readonly phrases: Int32Array;
  /** Subject, verb, object and context, end to end. */
  readonly clauses: Int32Array;
}

interface Tagged {
  readonly words: readonly string[];
  readonly tags: readonly string[];
}

const isNoun = (tag: string | undefined): boolean => tag === "NOUN" || tag === "PROPN";

/** The last noun of the noun phrase that starts at `start`. */
function headAfter({ words, tags }: Tagged, start: number): number {
  let head = NONE;
  for (let at = start; at < tags.length; at++) {
    if (isNoun(tags[at])) head = at;
    else if (words[at] === "'s") head = NONE;
    else if (head !== NONE || !(IN_NOUN_PHRASE.has(tags[at]) || /^(?:his|her|its|their)$/.test(words[at]))) break;
  }
  return head;
}

/** The noun before a verb's auxiliaries. In "the king of France" it is "king", and after another preposition unknown. */
function subjectBefore({ words, tags }: Tagged, verb: number): { head: number; afterBe: boolean } {
  let [at, afterBe] = [verb - 1, false];
  for (; at >= 0 && (tags[at] === "AUX" || tags[at] === "ADV" || BEFORE_VERB.test(words[at])); at--) {
    afterBe ||= BE.test(words[at]);
  }
  while (isNoun(tags[at])) {
    let start = at;
    while (IN_NOUN_PHRASE.has(tags[start - 1])) start--;
    if (words[start - 1] === "of") at = start - 2;
    else return { head: tags[start - 1] === "ADP" ? NONE : at, afterBe };
  }
  return { head: NONE, afterBe };
}

/** The places of the subject and the object, with a passive turned round. */
function argumentsOf(text: Tagged, verb: number): [subject: number, object: number] {
  const { head, afterBe } = subjectBefore(text, verb);
  const canBePassive = !/(?:ing|s)$/.test(text.words[verb]);
  if (canBePassive && text.words[verb + 1] === "by") return [headAfter(text, verb + 2), head];
  if (canBePassive && afterBe) return [NONE, head];
  // In "the published book", the verb is a modifier.
  return [head, text.tags[verb - 1] === "DET" ? NONE : headAfter(text, verb + 1)];
}

/** The content words nearest to `centre` in its paragraph, other than those of the phrase. */
function contextOf({ tags }: Tagged, ids: readonly number[], centre: number, phrase: readonly number[]): number[] {
  const context: number[] = [];
  for (const step of [-1, 1]) {
    const full = context.length + CONTEXT_WORDS / 2;
    for (let at = centre + step; context.length < full && (tags[at] ?? "SPACE") !== "SPACE"; at += step) {
      if (CONTENT.has(tags[at]) && ids[at] !== NONE && !phrase.includes(ids[at])) context.push(ids[at]);
    }
  }
  while (context.length < CONTEXT_WORDS) context.push(NONE);
  return context;
}

/** Tags an English corpus, and collects its adjectives with their nouns and its verbs with their arguments. */
export async function observe(corpus: Corpus, vectors: WordVectors, resume: ResumeOptions = {}): Promise<Observations> {
  const [{ default: wink }, { default: english }] = await Promise.all([
    import("wink-nlp"),
    import("wink-eng-lite-web-model"),
  ]);
  const { saved, reach } = await openRun<Observations & { passages: number; tokenCount: number }>(resume, "observe");
  const classes = saved?.classes ?? new Uint32Array(vectors.words.length * WORD_CLASSES.length);
  const [phrases, clauses] = [Array.from(saved?.phrases ?? []), Array.from(saved?.clauses ?? [])];
  const seen = (): Observations => ({ classes, phrases: Int32Array.from(phrases), clauses: Int32Array.from(clauses) });
  let [tagger, known] = [wink(english, ["pos"]), new Map<string, number>()];
  let [passages, tokenCount] = [0, saved?.tokenCount ?? 0];
  for await (const passage of passagesOf(corpus)) {
    if (++passages < (saved?.passages ?? 0)) continue;
    if (passages % PASSAGES_A_TAGGER === 0) {
      // A new tagger remembers nothing, so a resumed run can start here.
      await reach(() => ({ ...seen(), passages, tokenCount }));
      [tagger, known] = [wink(english, ["pos"]), new Map()];
    }
    const tokens = tagger.readDoc(passage).tokens();
    const text = { words: tokens.out().map((word) => word.toLowerCase()), tags: tokens.out(tagger.its.pos) };
    const ids = text.words.map(
      (word) => known.get(word) ?? (known.set(word, vectors.idOf(word) ?? NONE).get(word) as number),
    );
    text.tags.forEach((tag, at) => {
      const wordClass = (WORD_CLASSES as readonly string[]).indexOf(tag === "PROPN" ? "NOUN" : tag);
      if (ids[at] === NONE || wordClass < 0) return;
      classes[ids[at] * WORD_CLASSES.length + wordClass]++;
      if (tag !== "ADJ" && tag !== "VERB") return;
      const [subject, noun] = tag === "ADJ" ? [NONE, headAfter(text, at)] : argumentsOf(text, at);
      const phrase = [ids[subject] ?? NONE, ids[at], ids[noun] ?? NONE];
      if (phrase[2] === NONE) return;
      if (tag === "ADJ") phrases.push(...phrase.slice(1), ...contextOf(text, ids, at, phrase));
      else clauses.push(...phrase, ...contextOf(text, ids, at, phrase));
    });
    tokenCount += ids.length;
    if (tokenCount > MAX_TOKENS) break;
  }
  return seen();
}

/** Adds the meaning of the context that starts at `start`. */
export function addContext(to: Float32Array, records: Int32Array, start: number, vectors: WordVectors): Float32Array {
  for (let at = start; at < start + CONTEXT_WORDS && records[at] !== NONE; at++) vectors.addWeighted(to, records[at]);
  return to;
}
