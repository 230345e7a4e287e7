import type { Numeral } from "../text/units.js";
import { type Box, emptyBox } from "./draft.js";
import type { Pen } from "./pen.js";
import { node } from "./tree.js";
import { degreeOf, sayRole } from "./verbs.js";
import { FORCES, HIDDEN_NOUNS, isName, lifeOf, nounOf, QUANTITIES } from "./word-classes.js";

// What nouns, and the single words beside them, say.

/** The least size of a group that a numeral allows. */
const leastOf = ({ value, bound }: Numeral): number => (bound === "more than" ? Math.floor(value) + 1 : value);

/** Says how many there are, if the word does. The word that gave a quantifier its force has had its say. */
function counts(pen: Pen, box: Box, word: number, referent: string): boolean {
  const { numeral, lemma, pos } = pen.words[word];
  if (numeral === undefined && !(QUANTITIES.has(lemma) && !pos.startsWith("RB"))) return false;
  const count = numeral === undefined ? lemma.replace(" ", "_") : leastOf(numeral);
  const { marker, force = "" } = pen.phrases.get(referent) ?? {};
  const isSpent = marker === word && /^(?:most|few|at most|exactly)$/.test(force);
  if (pen.options.asBank || (!isSpent && count !== 1)) pen.say(box, word, { kind: "count", referent, count });
  return true;
}

export function sayNoun(pen: Pen, box: Box, word: number, referent: string): void {
  const { dictionary } = pen.tagged;
  const { pos, lemma } = pen.words[word];
  const { force, head } = pen.phrases.get(referent) ?? {};
  if (head === word && (force === "name" || force === "pronoun")) return;
  // A sum of money is a number and a noun in one.
  if (counts(pen, box, word, referent) && pos !== "NNS") return;
  if (FORCES.has(lemma) && !HIDDEN_NOUNS.has(lemma)) return;
  if (pos.startsWith("JJ") && (pos !== "JJ" || !dictionary.get(lemma)?.noun)) sayModifier(pen, box, word, referent);
  else pen.predicate(box, word, "noun", nounOf(pen.words[word], dictionary), [referent]);
}

/** A noun before a noun is a second thing. A title, or a noun just before a name, says what the name's bearer is. */
function sayCompound(pen: Pen, box: Box, word: number, referent: string): void {
  const { dictionary } = pen.tagged;
  const said = pen.words[word];
  const { force, head } = pen.phrases.get(referent) ?? {};
  const [noun, isNamed] = [nounOf(said, dictionary).replace(/\.$/, ""), isName(said, dictionary)];
  if (force === "name" && head === word + 1 && (!isNamed || lifeOf(noun, dictionary) === "person")) {
    pen.predicate(box, word, "noun", noun, [referent]);
    return;
  }
  const own = isNamed ? emptyBox() : box;
  const part = pen.introduce(own, {
    ...node("quant", -1, [], [node("noun", word, [])]),
    force: isNamed ? "name" : "bare",
    head: word,
  });
  if (isNamed) pen.presuppose(box, word, part, own);
  else sayNoun(pen, box, word, part);
  pen.predicate(box, word, "role", "compound", [referent, part]);
}

/** An adjective or a participle, with the adverbs just before it. */
function sayState(pen: Pen, box: Box, word: number, referent: string): void {
  const said = pen.words[word];
  const state = pen.declare(box, "event", word);
  const noun = pen.headOf(referent);
  const head = noun === undefined || noun === said ? undefined : nounOf(noun, pen.tagged.dictionary);
  if (said.pos.startsWith("VB")) pen.predicate(box, word, "verb", said.lemma, [state]);
  else pen.predicate(box, word, "adjective", said.lemma, [state], { degree: degreeOf(said), head });
  sayRole(pen, box, word, 0, [state, referent]);
  for (let at = word - 1; isGrading(pen, at); at--) pen.predicate(box, at, "adverb", pen.words[at].lemma, [state]);
}

function isGrading({ words }: Pen, word: number): boolean {
  return (
    words[word]?.frame === "N/N" && words[word].pos.startsWith("RB") && /^(?:JJ|VB|RB)/.test(words[word + 1]?.pos ?? "")
  );
}

/** A single word that modifies a noun. */
export function sayModifier(pen: Pen, box: Box, word: number, referent: string): void {
  const { pos, lemma, isDate } = pen.words[word];
  const { head = -1, marker } = pen.phrases.get(referent) ?? {};
  if (pos.startsWith("NN") || isDate) sayCompound(pen, box, word, referent);
  else if ((word < head && counts(pen, box, word, referent)) || word === marker || isGrading(pen, word)) return;
  else if (pos.startsWith("RB")) pen.predicate(box, word, "adverb", lemma, [referent]);
  else sayState(pen, box, word, referent);
}

export function sayApposition(pen: Pen, box: Box, word: number, [left, right]: readonly string[]): void {
  // "Honolulu, Hawaii" is one place in another.
  const isPlace = (name: string): boolean =>
    pen.phrases.get(name)?.force === "name" && /^G(?:PE|EO)$/.test(pen.headOf(name)?.tag ?? "");
  if (pen.words[word].lemma === "," && isPlace(left) && isPlace(right))
    pen.predicate(box, word, "preposition", "in", [left, right]);
  else pen.say(box, word, { kind: "equal", left, right });
}
