import type { Candidate, Link, Parse } from "@denotate/core";
import { wordSet } from "@denotate/english/internal";
import { call, normalize, printType, type Signature, TermMap } from "@denotate/logic";
import { type AbstractSentence, type AbstractWord, numbered } from "./abstraction.js";
import { argumentTypes } from "./accounts.js";
import { DOUBTFUL } from "./doubts.js";

type Words = readonly AbstractWord[];

/** A whole statement within a sentence. */
export interface Clause {
  readonly sentence: AbstractSentence;
  /** How it is joined to the clause before. */
  readonly connective: "and" | "or";
  /** Whether it began "not all" or "not every". */
  readonly negated: boolean;
  /** The words that were taken off it. */
  readonly links: readonly Link[];
}

const CONNECTIVES = wordSet("and but or");
const VERBS = wordSet("is are has have contain");
const RELATIVES = wordSet("that which where whose");
/** A clause with one of these leans on the clause before. */
const ANAPHORS = wordSet("it its they them their this these those other another");
const DEFINITE = wordSet("the that same both");
/** The most joint readings that are kept after each clause. */
const KEPT = 36;

/** The sorts that some words name, in order. */
function sortsIn(words: Words, signature: Signature): string[] {
  return words.flatMap(({ term }) => {
    const types = argumentTypes(term, signature);
    return types.length === 1 ? printType(types[0]) : [];
  });
}

/** Whether a clause has a place of its own ("a box where", "in each box there"), which may hold for the next too. */
function setsPlace(words: Words): boolean {
  return words.some(
    ({ word }, at) =>
      word === "where" ||
      (word === "which" && words[at - 1]?.word === "in") ||
      (word === "there" && words.slice(0, at).some(({ term }) => term !== undefined)),
  );
}

/** Whether some words point back: by a pronoun, or by "the tower" after "a tower". */
function pointsBack(words: Words, before: Words): boolean {
  const isOld = ({ word, term, cluster }: AbstractWord): boolean =>
    term !== undefined && cluster === undefined && before.some((one) => one.word === word);
  return words.some((one, at) => ANAPHORS.has(one.word) || (DEFINITE.has(words[at - 1]?.word) && isOld(one)));
}

/** Whether `rest` begins a statement that means the same without the one before it. */
function standsAlone(rest: Words, before: Words, signature: Signature): boolean {
  const verb = rest.findIndex(({ word }) => VERBS.has(word));
  if (verb < 0 || !before.some(({ word }) => VERBS.has(word))) return false;
  if (setsPlace(before) || pointsBack(rest, before)) return false;
  if (rest[0].word === "there" || rest[1]?.word === "there") return true;
  const subject = rest.slice(0, verb);
  if (DEFINITE.has(rest[0].word) || subject.some(({ word }) => RELATIVES.has(word) || CONNECTIVES.has(word)))
    return false;
  // In "a box has 3 items and all items are blue", the items are the box's.
  const [[sort], earlier] = [sortsIn(subject, signature), sortsIn(before, signature)];
  return sort !== undefined && (sort === earlier[0] || !earlier.includes(sort));
}

/** "Is there a circle?" asks whether there is one, and "there isn't a circle" says that there is no circle. */
function asStatement(given: Words): Words {
  const words = given.map((one) => (one.word === "n't" ? { ...one, word: "not" } : one));
  if (words[1]?.word === "there" && VERBS.has(words[0].word)) words.splice(0, 2, words[1], words[0]);
  if (words[0]?.word === "there" && words[2]?.word === "not" && ["a", "an", "any"].includes(words[3]?.word))
    words.splice(2, 2, { ...words[2], word: "no", end: words[3].end });
  return words;
}

/** The statements that a sentence joins by "and", "but", "or" or a full stop. Most sentences are just one. */
export function clausesOf({ sentence, words }: AbstractSentence, signature: Signature): Clause[] {
  const pieces: AbstractWord[][] = [[]];
  for (const [at, one] of words.entries()) {
    const last = pieces[pieces.length - 1];
    const isJoint = CONNECTIVES.has(one.word);
    const isBreak = isJoint || /[.;,?!]/.test(sentence.slice(words[at - 1]?.end, one.start));
    if (isBreak && standsAlone(words.slice(at + +isJoint), last, signature)) pieces.push([one]);
    else last.push(one);
  }
  const isChoice = pieces.some(([first], i) => i > 0 && first.word === "or");
  return pieces.map((piece, i) => {
    const opener = piece[0]?.word;
    const from = +(i > 0 ? CONNECTIVES.has(opener) : isChoice && opener === "either");
    const negated = piece[from]?.word === "not" && ["all", "every", "each"].includes(piece[from + 1]?.word);
    return {
      sentence: numbered(sentence, asStatement(piece.slice(from + +negated))),
      connective: opener === "or" ? "or" : "and",
      negated,
      links: piece.slice(0, from + +negated).map(({ start, end }) => ({ start, end, role: "grammar" })),
    };
  });
}

function joinedTwo(lefts: readonly Candidate[], rights: readonly Candidate[], connective: "and" | "or"): Candidate[] {
  const joined = new TermMap<Candidate>();
  const pairs = lefts.flatMap((left) => rights.map((right) => ({ left, right, score: left.score + right.score })));
  for (const { left, right, score } of pairs.sort((a, b) => b.score - a.score).slice(0, KEPT)) {
    const form = normalize(call(connective, left.form, right.form));
    const plausibility = Math.min(left.plausibility ?? 1, right.plausibility ?? 1);
    joined.set(form, joined.get(form) ?? { form, score, links: [...left.links, ...right.links], plausibility });
  }
  return joined.values().sort((a, b) => b.score - a.score);
}

/** The parse of a sentence, from those of its clauses. With both "and" and "or", the grouping is a guess. */
export function joinClauses(clauses: readonly Clause[], parses: readonly Parse[]): Parse {
  const unread = parses.find(({ candidates }) => candidates.length === 0);
  if (unread !== undefined) return unread;
  const trust = new Set(clauses.slice(1).map(({ connective }) => connective)).size > 1 ? DOUBTFUL : 1;
  const candidates = clauses
    .map(({ negated, links }, i): Candidate[] =>
      parses[i].candidates.map((one) => ({
        ...one,
        form: negated ? normalize(call("not", one.form)) : one.form,
        links: [...links, ...one.links],
        plausibility: Math.min(one.plausibility ?? 1, trust),
      })),
    )
    .reduce((lefts, rights, i) => joinedTwo(lefts, rights, clauses[i].connective));
  const [objection] = parses.flatMap((parse) => parse.objection ?? []).sort((a, b) => b.probability - a.probability);
  return { candidates, ...(objection && { objection }) };
}
