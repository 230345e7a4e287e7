import { looksLikePerson } from "@denotate/english/internal";
import type { Referent, ReferentKind } from "../drs/types.js";
import type { ParsedWord, TaggedSentence } from "../grammar/words.js";
import { GROUP } from "../text/dictionary.js";
import type { Mention } from "./draft.js";
import { type Force, nodesOf, type Tree } from "./tree.js";
import { type Agreement, GENDERS, isPlural, lifeOf, nounOf, PRONOUNS } from "./word-classes.js";

/** A name may take any pronoun that the tagger gives at least this chance. */
const LIKELY_ENOUGH = 0.08;
const KINDS: Partial<Record<Force, ReferentKind>> = {
  indefinite: "indefinite",
  any: "indefinite",
  bare: "bare",
  definite: "definite",
  name: "name",
  pronoun: "pronoun",
  asked: "asked",
};

/** What a name is likeliest to name, as a WordNet sense. */
export function sortOf(word: ParsedWord, { tagging }: TaggedSentence): string {
  return word.isDate ? "time.n.08" : tagging.best("sort", word.last);
}

function nameAgreement(word: ParsedWord, { tagging }: TaggedSentence): Agreement[] {
  if (word.isDate) return [];
  const shares = tagging.probabilities("sort")[word.last];
  const [male, female] = ["male.n.02", "female.n.02"].map((label) => shares[tagging.labels.sort.indexOf(label)] ?? 0);
  if (/^\p{Lu}{2}/u.test(word.text) && !word.text.includes(" ")) return ["thing", "plural"];
  // A surname alone tells nothing of gender.
  const isSurname = !word.text.includes(" ") && !looksLikePerson(word.text);
  const chances: [Agreement, number][] = [
    ["male", isSurname ? male + female : male],
    ["female", isSurname ? male + female : female],
    ["thing", 1 - male - female],
    ["plural", Number(isPlural(word) || word.tag === "ORG")],
  ];
  return chances.flatMap(([agreement, chance]) => (chance >= LIKELY_ENOUGH ? [agreement] : []));
}

function nounAgreement(word: ParsedWord, { force }: Tree, { dictionary }: TaggedSentence): Agreement[] {
  if (isPlural(word)) return ["plural"];
  const noun = nounOf(word, dictionary);
  const [gender, life] = [GENDERS.get(noun), lifeOf(noun, dictionary)];
  const own: Agreement[] = gender
    ? [gender]
    : life === "person"
      ? ["male", "female"]
      : life
        ? ["thing", "male", "female"]
        : ["thing"];
  const mayBeThey = noun !== word.lemma || force === "every" || force === "no" || dictionary.get(noun)?.noun === GROUP;
  return mayBeThey ? [...own, "plural"] : own;
}

/** The referent of a quantifier in a tree, and how it is mentioned. */
export function introduce(
  phrase: Tree,
  name: string,
  words: readonly ParsedWord[],
  tagged: TaggedSentence,
  sentence: number,
): [Referent, Mention] {
  const { force = "bare", head = -1, marker = -1, conjunction } = phrase;
  const word = words[head] as ParsedWord | undefined;
  const place = { sentence, word: Math.max(head, conjunction === undefined || head >= 0 ? 0 : conjunction) };
  const inside = nodesOf(phrase.parts[0]).filter((part) => part.word >= 0);
  const plural = word === undefined ? conjunction !== undefined : isPlural(word);
  const referent = {
    name,
    kind: KINDS[force] ?? "quantified",
    plural: plural || undefined,
    determiner: words[marker]?.lemma,
    place,
  };
  const described = inside.filter(({ op }) => /^(?:noun|before|after|event)$/.test(op));
  const common = {
    referent: name,
    place,
    conjunction,
    end: Math.max(head, ...inside.map((part) => part.word)),
    lemmas: new Set(described.map((part) => words[part.word].lemma)),
  };
  if (force === "pronoun") {
    const kind = word === undefined ? "hearer" : (PRONOUNS.get(word.lemma) ?? "thing");
    if (kind === "speaker" || kind === "hearer") return [referent, { ...common, agrees: [], name: kind }];
    const pronoun =
      word?.pos === "PRP$" ? "possessive" : /sel(?:f|ves)$/.test(word?.lemma ?? "") ? "reflexive" : "personal";
    return [referent, { ...common, agrees: [kind], pronoun }];
  }
  if (word === undefined) return [referent, { ...common, agrees: ["plural"] }];
  if (force !== "name")
    return [
      referent,
      { ...common, agrees: nounAgreement(word, phrase, tagged), noun: nounOf(word, tagged.dictionary) },
    ];
  const title = GENDERS.get(words[head - 1]?.frame === "N/N" ? words[head - 1].lemma : "");
  return [
    { ...referent, determiner: undefined },
    { ...common, agrees: title ? [title] : nameAgreement(word, tagged), name: word.text },
  ];
}
