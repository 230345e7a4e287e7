import { isFunctionWord, singular, tokenize } from "@denotate/english";
import { wordSet } from "@denotate/english/internal";
import { DenotateError } from "@denotate/logic";

/**
 * Horn scales, weakest first. "/" lists a word's forms, in the same order on each rung. "_" stands for any words, which
 * an alternative keeps in order.
 */
export const ENGLISH_SCALES: readonly string[] = [
  "some < most < all",
  "not all < no",
  "not all of < none of",
  "few < no",
  "few of < none of",
  "or < and",
  "either _ or _ < both _ and _",
  "_ and _ not both _ < neither _ nor _ _",
  "someone/somebody/something/somewhere < everyone/everybody/everything/everywhere",
  "sometimes < usually < always",
  "not always/rarely/seldom < never/never/never",
  "possible/possibly < likely/probably < certain/certainly",
  "may/might/can/could < must/must/must/had to",
  "allowed < required",
  "good < excellent",
  "bad < terrible",
  "big/large < enormous/enormous",
  "small < tiny",
  "cool < cold < freezing",
  "pretty < beautiful",
  "intelligent < brilliant",
  "difficult/hard < impossible/impossible",
  "tired < exhausted",
  "like/likes/liked < love/loves/loved",
  "dislike/dislikes/disliked < hate/hates/hated",
  "believe/believes/believed < know/knows/knew",
  "try to/tries to/tried to < manage to/manages to/managed to",
  "start/starts/started < finish/finishes/finished",
];

const NUMERALS = "one two three four five six seven eight nine ten eleven twelve".split(" ");
/** Words under which a weaker item makes a stronger sentence. */
const DOWNWARD = wordSet("not no never none nobody nothing neither without few rarely seldom if unless");
const UNIVERSALS = wordSet("every each all everyone everybody everything");
const CLAUSE_STARTS = wordSet(", ; : but then because although");
/** After one of these, an item may or may not be within reach of an earlier "not" or "every". */
const NESTINGS = wordSet("and or who whom whose which that with");
const MAX_WORDS = 120;

/** A scale for each form of its words. A rung is a list of words and gaps. */
export type Scale = readonly (readonly string[])[];

/** A sentence with another rung in the place of one of its own. */
export interface Alternative {
  readonly sentence: string;
  /** The words put in. */
  readonly item: string;
  /** How many rungs stronger its sentence should be, or weaker if below 0. */
  readonly rungs: number;
}

/** A place where a sentence uses a scale. */
export interface ScalarItem {
  readonly item: string;
  /** From the weakest sentence to the strongest. */
  readonly alternatives: readonly Alternative[];
  /** False where the words alone do not show which way the scale runs, and only meaning can. */
  readonly isDirected: boolean;
}

interface Word {
  readonly key: string;
  readonly text: string;
}

export function parseScale(text: string): Scale[] {
  const phrase = (form: string): string[] =>
    form.split("_").flatMap((part, at) => [...(at > 0 ? ["_"] : []), ...tokenize(part).map(({ word }) => word)]);
  const rungs = text.split("<").map((rung) => rung.split("/").map(phrase));
  const gaps = (form: readonly string[]): number => form.filter((word) => word === "_").length;
  const isSound = (forms: string[][]): boolean =>
    forms.length === rungs[0].length &&
    forms.every((form) => form.length > gaps(form) && gaps(form) === gaps(rungs[0][0]) && gaps(form) <= 3);
  if (rungs.length < 2 || !rungs.every(isSound)) {
    const shape = 'Write the weakest first, as in "warm < hot", with as many forms and gaps (3 at most) on each rung.';
    throw new DenotateError("syntax", `"${text}" is not a scale. ${shape}`);
  }
  return rungs[0].map((_, form) => rungs.map((forms) => forms[form]));
}

/** The words of a sentence, with contractions spelled out, and the first in lower case unless it may be a name. */
function wordsOf(sentence: string, scales: readonly Scale[]): Word[] {
  const tokens = tokenize(sentence.replace(/[\s.!]+$/, ""));
  if (tokens.length > MAX_WORDS) throw new DenotateError("limit", `A sentence may have at most ${MAX_WORDS} words.`);
  return tokens.map(({ word, start, end }, at) => {
    const written = sentence.slice(start, end);
    const isCommon = (): boolean =>
      (isFunctionWord(word) && word !== "i") ||
      DOWNWARD.has(word) ||
      NUMERALS.includes(word) ||
      singular(word) !== word ||
      scales.some((scale) => scale.some(([first]) => first === word));
    const isAsWritten = tokenize(written)[0]?.word === word && !/['’]/.test(written) && !(at === 0 && isCommon());
    return { key: word, text: isAsWritten ? written : word };
  });
}

function textOf(words: readonly string[]): string {
  return words.join(" ").replace(/ (?=[,;:?]|'s\b)/g, "");
}

/** A sentence as it would stand inside another. */
export function clauseOf(sentence: string, scales: readonly Scale[]): string {
  return textOf(wordsOf(sentence, scales).map(({ text }) => text));
}

export function sentenceOf(clause: string): string {
  return `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.`;
}

/** Where a rung that starts at `at` ends, and what its gaps hold. A last gap takes the rest of the sentence. */
function match(
  rung: readonly string[],
  words: readonly Word[],
  at: number,
): { end: number; gaps: Word[][] } | undefined {
  const [first, ...rest] = rung;
  if (first === undefined) return { end: at, gaps: [] };
  if (first !== "_") return words[at]?.key === first ? match(rest, words, at + 1) : undefined;
  for (let end = rest.length === 0 ? Math.max(words.length, at + 1) : at + 1; end <= words.length; end++) {
    const found = match(rest, words, end);
    if (found !== undefined) return { end: found.end, gaps: [words.slice(at, end), ...found.gaps] };
  }
  return undefined;
}

/** A number competes with the next. */
function numberScale(word: string): Scale[] {
  const next = /^\d{1,3}$/.test(word) ? String(Number(word) + 1) : NUMERALS[NUMERALS.indexOf(word) + 1 || -1];
  return next === undefined || word === "one" || word === "1" ? [] : [[[word], [next]]];
}

/** Which way a scale runs after these words: 1 as it is written, -1 turned round, or 0 if they do not show. */
function directionAfter(words: readonly Word[]): number {
  const keys = words.map(({ key }) => key);
  const clause = keys.slice(keys.findLastIndex((key) => CLAUSE_STARTS.has(key)) + 1);
  // "All good students" takes in more than "all excellent students".
  const restricts = /(?:^| )(?:every|each|all)(?: of)?(?: the)?$/.test(clause.join(" "));
  const first = clause.findIndex((key) => DOWNWARD.has(key) || UNIVERSALS.has(key));
  if (first >= 0 && clause.slice(first).some((key) => NESTINGS.has(key))) return 0;
  return (-1) ** (clause.filter((key) => DOWNWARD.has(key)).length + Number(restricts));
}

/** Each use of a scale in a sentence. Of two that overlap, the one with more words of its own counts. */
export function scalarItems(sentence: string, scales: readonly Scale[]): ScalarItem[] {
  const words = wordsOf(sentence, scales);
  const own = (rung: readonly string[]): string[] => rung.filter((word) => word !== "_");
  const uses = words.flatMap(({ key }, start) => {
    // "At least two" and "exactly two" have already said how they stand to three.
    const isBare = !/^(?:least|most|than|exactly|only|about|all|the)$/.test(words[start - 1]?.key);
    // "Two dogs did not bark" may count those that did or those that did not, so its number implies nothing.
    if (numberScale(key).length > 0 && words.slice(start).some((word) => word.key === "not")) return [];
    return [...scales, ...(isBare ? numberScale(key) : [])].flatMap((scale) =>
      scale.flatMap((rung, place) => {
        const found = rung[0] === "_" && start > 0 ? undefined : match(rung, words, start);
        if (found === undefined) return [];
        const taken = words.slice(start, found.end).filter((word) => !found.gaps.flat().includes(word));
        return [{ scale, place, start, taken, ...found }];
      }),
    );
  });
  const kept = uses.filter(
    ({ taken }) =>
      !uses.some((other) => other.taken.length > taken.length && other.taken.some((word) => taken.includes(word))),
  );
  return kept.map(({ scale, place, start, end, gaps }) => {
    const direction = directionAfter(words.slice(0, start));
    const alternatives = scale.flatMap((rung, other): Alternative[] => {
      const rest = [...gaps];
      const middle = rung.flatMap((word) => (word === "_" ? (rest.shift() ?? []) : { key: word, text: word }));
      const texts = [...words.slice(0, start), ...middle, ...words.slice(end)].map(({ text }) => text);
      return other === place
        ? []
        : [
            {
              sentence: sentenceOf(textOf(texts)),
              item: own(rung).join(" "),
              rungs: (direction || 1) * (other - place),
            },
          ];
    });
    return {
      item: own(scale[place]).join(" "),
      isDirected: direction !== 0,
      alternatives: alternatives.sort((left, right) => left.rungs - right.rungs),
    };
  });
}
