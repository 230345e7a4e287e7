import { wordSet } from "@denotate/english";
import { sequenceOf } from "@denotate/worlds/maps";
import type { LearnedCandidate } from "../induction/index.js";
import { symbolsOf } from "../induction/symbols.js";
import type { Heard, MapReader } from "./map-reader.js";
import { isNumber, nounGroups } from "./names.js";

// The parser may leave out any word, which suits noisy directions. These checks keep it from leaving out what matters.

/** The readings that may be acted on, best first; or none, and why. */
export interface Faithful {
  readonly readings: readonly LearnedCandidate[];
  readonly reason?: string;
}

const HERALDS = wordSet("the a an this that to toward towards past at into onto face reach see");
const NEGATIONS = wordSet("not cannot never no without except avoid avoiding instead unless if");
const CLAUSE_STARTS = wordSet("and then please");
/** The families whose words change where a walk goes. */
const WEIGHTY = wordSet("noun direction bearing ordinal");
/** What a reading loses for each such word that it leaves out. */
const LOSS = 3;
/** How far below the best a reading may be. A worse one might only be chosen because it happens to work. */
const MARGIN = 2;
const LISTED_LANDMARKS = 12;

function quoted(words: readonly string[]): string {
  return [...new Set(words)].map((word) => `"${word}"`).join(", ");
}

/** The words whose meaning a reading lacks. A word may go unused if another says the same, as in "pink flowered". */
function lostWords({ form, skipped }: LearnedCandidate, { words }: Heard, reader: MapReader): string[] {
  const symbols = symbolsOf(form);
  const isLost = (word: string, at: number): boolean => {
    if (isNumber(word)) return skipped.includes(at) || symbols.includes("place");
    const gloss = reader.glossOf(word);
    if (gloss === undefined || !WEIGHTY.has(gloss.family) || !skipped.includes(at)) return false;
    const isVague = ["hall", "forward", "intersection"].includes(gloss.symbols[0]) || reader.lacks(gloss.symbols[0]);
    return !isVague && !gloss.symbols.every((symbol) => symbols.includes(symbol));
  };
  return words.filter(isLost);
}

/** A word that stands where a landmark's name would, and names nothing on this map. */
function strangeName({ words }: Heard, reader: MapReader): string | undefined {
  const isStrange = (word: string): boolean =>
    reader.knows(word) ? reader.lacks(reader.glossOf(word)?.symbols[0] ?? "") : !word.endsWith("ly");
  const isItem = (word: string): boolean =>
    reader.map.landmarks.some(
      ({ constant, kinds }) => kinds.has("item") && reader.glossOf(word)?.symbols[0] === constant,
    );
  for (const group of nounGroups(words, HERALDS).map((positions) => positions.map((at) => words[at]))) {
    const first = group.findIndex(isStrange);
    // "The big chair" is still the chair, and in "the corner first" the name is over.
    if (first < 0 || group.some(isItem) || group.slice(0, first).some((word) => reader.glossOf(word))) continue;
    return group[first];
  }
  return undefined;
}

function unknownWords({ words }: Heard, reader: MapReader): string[] {
  return words.filter((word) => !reader.knows(word));
}

/** Why a sentence should not be acted on, given its best reading. */
function objectionTo(best: LearnedCandidate, heard: Heard, reader: MapReader): string | undefined {
  const { words } = heard;
  const strange = strangeName(heard, reader);
  if (strange !== undefined) {
    const names = reader.map.landmarks.map(({ phrase }) => phrase);
    const listed = names.slice(0, LISTED_LANDMARKS).join(", ") + (names.length > LISTED_LANDMARKS ? " and more" : "");
    return `This map has nothing called "${strange}".${names.length > 0 ? ` It has: ${listed}.` : ""}`;
  }
  const negation = words.find(
    (word, at) => NEGATIONS.has(word) && (best.skipped.includes(at) || words[at - 1] === "do"),
  );
  if (negation !== undefined) return `I cannot follow an instruction with "${negation}". Say what to do.`;
  const fraction = words.find((word) => isNumber(word) && /^(?:-|0+$|zero$)|[./]/.test(word));
  if (fraction !== undefined) return `I can only count whole steps from 1, and not "${fraction}".`;
  const unknown = unknownWords(heard, reader);
  const verb = words.find(
    (word, at) => unknown.includes(word) && !word.endsWith("ly") && (at === 0 || CLAUSE_STARTS.has(words[at - 1])),
  );
  const hasVerb = words.some((word) => /^(?:verb|transitive|facing)$/.test(reader.glossOf(word)?.family ?? ""));
  if (
    unknown.length > 0 &&
    (best.derivation === undefined || (verb !== undefined && (!hasVerb || verb !== words[0])))
  ) {
    return `I do not know ${quoted(verb === undefined ? unknown : [verb])}.`;
  }
  return undefined;
}

/** The readings that lose no more of a sentence than its best one does. */
export function faithfulReadings(heard: Heard, reader: MapReader): Faithful {
  const ranked = heard.readings
    .filter(({ form }) => !symbolsOf(form).some((symbol) => reader.lacks(symbol)))
    .map((reading) => {
      const lost = lostWords(reading, heard, reader);
      // A number may only be the name of a place, as in "this is position 4".
      return { reading, lost, score: reading.score - LOSS * lost.filter((word) => !isNumber(word)).length };
    })
    .sort((first, second) => second.score - first.score);
  const [best] = ranked;
  if (best === undefined) return { readings: [], reason: heard.fault ?? "I cannot read it." };
  const reason = objectionTo(best.reading, heard, reader);
  if (reason !== undefined) return { readings: [], reason };
  // Nor may one event be cut in two, since "three steps; then to the chair" can be done from anywhere.
  const events = sequenceOf(best.reading.form).length;
  const close = ranked.filter(
    ({ reading, lost, score }) =>
      score >= best.score - MARGIN &&
      lost.every((word) => best.lost.includes(word)) &&
      sequenceOf(reading.form).length <= events,
  );
  return { readings: close.map(({ reading }) => reading) };
}

/** What the user should know before trusting a reading. */
export function doubtsOf(reading: LearnedCandidate, heard: Heard, reader: MapReader): string[] {
  const { words, corrected } = heard;
  const unused = nounGroups(words)
    .filter((group) => group.every((at) => reading.skipped.includes(at) && reader.glossOf(words[at]) === undefined))
    .map((group) => group.map((at) => words[at]).join(" "));
  const foreign = nounGroups(words)
    .flatMap((group) => group.map((at) => words[at]))
    .filter((word) => reader.lacks(reader.glossOf(word)?.symbols[0] ?? ""));
  const ignored = [...unknownWords(heard, reader), ...lostWords(reading, heard, reader), ...foreign, ...unused];
  return [
    ...corrected.map(([written, meant]) => `I read "${written}" as "${meant}".`),
    ...(ignored.length > 0 ? [`I left out ${quoted(ignored)}.`] : []),
  ];
}
