import { wordSet } from "@denotate/english/internal";
import type { ParsedWord } from "../grammar/words.js";
import { ANIMAL, type Dictionary, PERSON } from "../text/dictionary.js";
import type { Force } from "./tree.js";

// The closed classes of English, by what they do to a meaning.

function table<Value extends string>(rows: Partial<Record<Value, string>>): ReadonlyMap<string, Value> {
  return new Map(
    Object.entries(rows).flatMap(([value, list]) =>
      Array.from(wordSet(list as string), (word) => [word, value as Value]),
    ),
  );
}

/** Determiners, and the nouns that bring their own. */
export const FORCES: ReadonlyMap<string, Force> = table<Force>({
  indefinite: "a some another either half someone somebody something somewhere",
  any: "any anyone anybody anything anywhere",
  every: "only every each all both everyone everybody everything everywhere whoever whatever",
  no: "no neither none nobody nothing nowhere",
  definite: "the this that these those last next",
  asked: "who whom what which whose where when why how",
});

/** The noun that such a word holds. */
export const HIDDEN_NOUNS: ReadonlyMap<string, string> = table({
  person: "someone somebody anyone anybody everyone everybody nobody whoever who whom",
  location: "somewhere anywhere everywhere nowhere where",
  time: "when",
  reason: "why",
});

export const QUANTITIES = new Set([
  "many",
  "much",
  "several",
  "a few",
  "few",
  "most",
  "more",
  "fewer",
  "less",
  "numerous",
]);

export type Agreement = "male" | "female" | "thing" | "plural";

export const PRONOUNS: ReadonlyMap<string, Agreement | "speaker" | "hearer"> = table({
  male: "he him his himself",
  female: "she her hers herself",
  thing: "it its itself",
  plural: "they them their theirs themselves",
  speaker: "i me my mine myself we us our ours ourselves 's",
  hearer: "you your yours yourself yourselves",
});

export const GENDERS: ReadonlyMap<string, Agreement> = table({
  male: `man boy father dad son brother husband uncle nephew king prince gentleman guy male lord sir mr mr. grandfather
    grandson boyfriend groom monk waiter businessman policeman fisherman spokesman bull`,
  female: `woman girl mother mom mum daughter sister wife aunt niece queen princess lady female mrs mrs. ms ms. miss
    grandmother granddaughter girlfriend bride nun actress waitress widow businesswoman spokeswoman cow`,
});

/** Their "to" brings the same role as their first object. */
export const DATIVES = wordSet("give send show tell offer hand lend sell award teach owe");
export const NECESSITY = wordSet("must should ought have need");
/** After these, "not" is inside: "must not" forbids, while "cannot" and "need not" deny the modal. */
export const ABOVE_NEGATION = wordSet("must should ought may might");
/** They relate the events of two clauses, both of which are asserted. */
export const SUBORDINATORS = wordSet("before after because until while when since");
export const CONDITIONALS = wordSet("if unless whenever provided");

/** What they embed is presupposed. */
export const FACTIVES = wordSet(
  "know realize realise regret discover notice learn remember forget see reveal aware glad sorry",
);
/** The phrase that they embed is so, when they are. */
export const IMPLICATIVES =
  wordSet(`manage start begin continue keep finish happen see watch hear make force cause help get have
  become remain stay turn grow go come use spend take leave find paint dye catch enjoy sit stand lie practice`);
/** The phrase that they embed is not so. */
export const COUNTER_IMPLICATIVES = wordSet("fail refuse forget neglect decline avoid unable");

export function isClosedClass(word: string): boolean {
  return PRONOUNS.has(word) || FORCES.has(word) || QUANTITIES.has(word) || word === "there" || word === "one";
}

export function isName({ pos, tag, text, isDate }: ParsedWord, dictionary: Dictionary): boolean {
  const isCode = /^\p{Lu}.*\d|^\p{Lu}[\p{Lu}-]{2,}$/u.test(text) && dictionary.get(text.toLowerCase()) === undefined;
  if (isDate || (isCode && /^(?:NN|CD)/.test(pos))) return true;
  if (!pos.startsWith("NNP")) return false;
  return (
    text.includes(" ") ||
    !(pos === "NNPS" || (/^(?:CON|ROL)$/.test(tag) && dictionary.get(text.toLowerCase())?.usual === "n"))
  );
}

/** A noun's lemma, though it may have been taken for a name. */
export function nounOf({ lemma, pos }: ParsedWord, dictionary: Dictionary): string {
  return HIDDEN_NOUNS.get(lemma) ?? (pos === "NNPS" ? dictionary.lemma(lemma, "NNS") : lemma);
}

/** Whether a noun is a person, an animal or neither. */
export function lifeOf(noun: string, dictionary: Dictionary): "person" | "animal" | undefined {
  const file = dictionary.get(noun)?.noun;
  return file === PERSON || noun === "person" || GENDERS.has(noun)
    ? "person"
    : file === ANIMAL || noun === "animal"
      ? "animal"
      : undefined;
}

export function isPlural({ pos, lemma }: ParsedWord): boolean {
  return pos === "NNS" || pos === "NNPS" || PRONOUNS.get(lemma) === "plural" || /^(?:we|us|these|those)$/.test(lemma);
}
