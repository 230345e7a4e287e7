import { isFunctionWord } from "@denotate/english";
import { wordSet } from "@denotate/english/internal";
import { sequenceOf } from "@denotate/worlds/internal";
import type { Leg, Walk } from "@denotate/worlds/maps";
import type { LearnedCandidate } from "../induction/index.js";
import { symbolsOf } from "../induction/symbols.js";
import type { Gloss, Heard, MapReader } from "./map-reader.js";
import { isNumber, nounGroups, phrasesOf } from "./names.js";
import { goesBack, isAimless, JOINS, lostHedges, refusalOf } from "./unsayable.js";

// The parser may leave out any word, which suits noisy directions. These checks keep it from leaving out what matters.

/** The readings that may be acted on, best first; or none, and why. */
export interface Faithful {
  readonly readings: readonly LearnedCandidate[];
  readonly reason?: string;
}

const HERALDS = wordSet("the a an this that to toward towards past at into onto face reach see");
const HANDLING = wordSet("move take turn rotate bring carry push pull");
/** A description picks the nearest thing anyway. */
const NEAREST = wordSet("nearest closest");
/** The families whose words change where a walk goes. */
const WEIGHTY = wordSet("noun direction bearing ordinal");
/** Meanings that a walk has whether or not they are said. */
const VAGUE = wordSet("hall forward intersection");
/** A number after one of these counts steps. */
const COUNTED = wordSet("verb transitive direction");
/** What a reading loses for each such word that it leaves out. */
const LOSS = 3;
/** How far below the best a reading may be. A worse one might only be chosen because it happens to work. */
const MARGIN = 2;
const LISTED_LANDMARKS = 12;

function quoted(words: readonly string[]): string {
  return [...new Set(words)].map((word) => `"${word}"`).join(", ");
}

/** A number is a count, unless it only names a place, as in "this is position 4". */
function isCount({ words }: Heard, at: number, reader: MapReader): boolean {
  const next = words.at(at + 1);
  return (next !== undefined && !isFunctionWord(next)) || COUNTED.has(reader.glossOf(words[at - 1])?.family ?? "");
}

/** The words whose meaning a reading lacks. A word may go unused if another says the same, as in "pink flowered". */
function lostWords({ form, skipped }: LearnedCandidate, heard: Heard, reader: MapReader): string[] {
  const { words } = heard;
  const symbols = symbolsOf(form);
  const isMissing = (gloss: Gloss | undefined): boolean =>
    gloss?.symbols.some((one) => !symbols.includes(one)) === true;
  const isLost = (word: string, at: number): boolean => {
    if (isNumber(word) && reader.glossOf(word)?.family !== "noun") {
      const isRead = !skipped.includes(at) && !symbols.includes("place");
      return isRead !== isCount(heard, at, reader);
    }
    const gloss = reader.glossOf(word);
    if (gloss === undefined || !WEIGHTY.has(gloss.family) || !skipped.includes(at)) return false;
    return !VAGUE.has(gloss.symbols[0]) && !reader.lacks(gloss.symbols[0]) && isMissing(gloss);
  };
  const phrases = words.slice(1).map((word, at) => `${words[at]} ${word}`);
  // "On your left" says where a thing is, while "to your left" may say which way to turn.
  const isLostPhrase = (phrase: string): boolean => isMissing(reader.glossOf(phrase === "on your" ? "your" : phrase));
  return [...words.filter(isLost), ...phrases.filter(isLostPhrase)];
}

/** Whether a reading has the word at a position, or its meaning. */
function sayingsOf({ form, skipped }: LearnedCandidate, { words }: Heard, reader: MapReader): (at: number) => boolean {
  const symbols = symbolsOf(form);
  return (at) =>
    !skipped.includes(at) ||
    NEAREST.has(words[at]) ||
    reader.glossOf(words[at])?.symbols.every((one) => VAGUE.has(one) || symbols.includes(one)) === true;
}

/** A destination that the reading leaves out altogether, so that the walk would stop just anywhere. */
function lostGoal(reading: LearnedCandidate, heard: Heard, reader: MapReader): string | undefined {
  const { words } = heard;
  if (!isAimless(reading)) return undefined;
  const isSaid = sayingsOf(reading, heard, reader);
  const group = nounGroups(words).find((some) => words[some[0] - 2] === "to" && !some.some(isSaid));
  return group?.map((at) => words[at]).join(" ");
}

function isItem(word: string, reader: MapReader): boolean {
  const named = reader.glossOf(word)?.symbols[0];
  return reader.map.landmarks.some(({ constant, kinds }) => kinds.has("item") && constant === named);
}

/** The words that tell the agent to do something to an item. One can take a hall or turn a corner, but not a chair. */
function handling({ words }: Heard, reader: MapReader): string | undefined {
  const namesItem = (name: string): boolean =>
    reader.map.landmarks.some((one) => one.kinds.has("item") && phrasesOf(one).includes(name)) || isItem(name, reader);
  for (const group of nounGroups(words).filter(([first]) => HANDLING.has(words[first - 2]))) {
    const name = group.filter((at) => !/^(?:direction|bearing)$/.test(reader.glossOf(words[at])?.family ?? ""));
    const said = name.map((at) => words[at]);
    if (said.some((_, at) => namesItem(said.slice(at).join(" "))))
      return [words[group[0] - 2], words[group[0] - 1], ...said].join(" ");
  }
  return undefined;
}

/** A word that stands where a landmark's name would, and names nothing on this map. */
function strangeName({ words }: Heard, reader: MapReader): string | undefined {
  const isStrange = (word: string): boolean =>
    reader.knows(word)
      ? reader.lacks(reader.glossOf(word)?.symbols[0] ?? "")
      : !word.endsWith("ly") && !NEAREST.has(word);
  for (const group of nounGroups(words, HERALDS).map((positions) => positions.map((at) => words[at]))) {
    const first = group.findIndex(isStrange);
    // "The big chair" is still the chair, and in "the corner first" the name is over.
    if (
      first < 0 ||
      group.some((word) => isItem(word, reader)) ||
      group.slice(0, first).some((word) => reader.glossOf(word))
    )
      continue;
    return group[first];
  }
  return undefined;
}

function unknownWords({ words }: Heard, reader: MapReader): string[] {
  return words.filter((word) => !reader.knows(word) && !NEAREST.has(word));
}

/** Why a sentence should not be acted on, given its best reading. */
function objectionTo(best: LearnedCandidate, heard: Heard, reader: MapReader): string | undefined {
  const { words } = heard;
  const refusal = refusalOf(best, heard);
  if (refusal !== undefined) return refusal;
  const handled = handling(heard, reader);
  if (handled !== undefined) return `I can only walk and turn, and cannot ${handled}.`;
  const strange = strangeName(heard, reader) ?? lostGoal(best, heard, reader);
  if (strange !== undefined) {
    const names = reader.map.landmarks.map(({ phrase }) => phrase);
    const listed = names.slice(0, LISTED_LANDMARKS).join(", ") + (names.length > LISTED_LANDMARKS ? " and more" : "");
    const [written = strange] = heard.corrected.find(([, meant]) => meant === strange) ?? [];
    return `This map has nothing called "${written}".${names.length > 0 ? ` It has: ${listed}.` : ""}`;
  }
  const fraction = words.find((word) => isNumber(word) && /^(?:-|0+$|zero$)|[./]/.test(word));
  if (fraction !== undefined) return `I can only count whole steps from 1, and not "${fraction}".`;
  const unknown = unknownWords(heard, reader);
  const verb = words.find(
    (word, at) => unknown.includes(word) && !word.endsWith("ly") && (at === 0 || JOINS.has(words[at - 1])),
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
      return { reading, lost, score: reading.score - LOSS * lost.length };
    })
    .sort((first, second) => second.score - first.score);
  const [best] = ranked;
  if (best === undefined) return { readings: [], reason: heard.fault ?? "I cannot read it." };
  const reason = objectionTo(best.reading, heard, reader);
  if (reason !== undefined) return { readings: [], reason };
  // Nor may one clause be cut in two, since "three steps; then to the chair" can be done from anywhere.
  const clauses = 1 + heard.words.filter((word, at) => JOINS.has(word) && !JOINS.has(heard.words[at - 1])).length;
  const events = Math.max(clauses, sequenceOf(best.reading.form).length);
  const close = ranked.filter(
    ({ reading, lost, score }) =>
      score >= best.score - MARGIN &&
      lost.every((word) => best.lost.includes(word)) &&
      sequenceOf(reading.form).length <= events,
  );
  return { readings: close.map(({ reading }) => reading) };
}

/** Whether a walk does just what it is told. One puts one's back to a thing by turning, and not by walking past it. */
export function isAsTold({ literal, legs }: Walk, { words }: Heard): boolean {
  const walksPast = ({ event, letters }: Leg): boolean =>
    letters.includes("f") && event.conditions.some(({ term }) => symbolsOf(term).includes("back"));
  return literal && !(words.includes("back") && legs.some(walksPast));
}

/** What the user should know before trusting a reading. */
export function doubtsOf(reading: LearnedCandidate, heard: Heard, reader: MapReader): string[] {
  const { words, corrected } = heard;
  const isSaid = sayingsOf(reading, heard, reader);
  // What follows a noun phrase's last used word, as in "the blue carpet", seldom changes what it picks out.
  const unused = nounGroups(words).flatMap((group) => {
    const last = group.findLastIndex(isSaid);
    return (last < 0 ? group : group.slice(0, last)).filter((at) => !isSaid(at)).map((at) => words[at]);
  });
  const ignored = [
    ...unknownWords(heard, reader),
    ...lostWords(reading, heard, reader),
    ...lostHedges(reading, heard),
    ...unused,
  ];
  return [
    ...corrected.map(([written, meant]) => `I read "${written}" as "${meant}".`),
    ...(ignored.length > 0 ? [`I left out ${quoted(ignored)}.`] : []),
    ...(goesBack(reading, heard) ? ["I do not know how far back to go."] : []),
  ];
}
