import type { ParsedWord } from "../grammar/words.js";
import type { Dictionary } from "../text/dictionary.js";
import { all, conjuncts, type Force, node, nodesOf, rename, replace, type Tree } from "./tree.js";
import { FORCES, isName, lifeOf, PRONOUNS, QUANTITIES } from "./word-classes.js";

/** A noun phrase, as its template gave it. */
interface Phrase {
  /** The position of its determiner, or -1. */
  readonly word: number;
  /** The constant in the determiner's place, such as "owned" for a possessive. */
  readonly source: string;
  readonly head: number;
  /** What its restriction says of its own variable. */
  readonly own: readonly Tree[];
}

const COMPOUND_PRONOUN = /^(?:some|any|every|no)(?:one|body|thing)$/;

/** The force that a word before the noun has, such as "few" or "at most two". */
function forceOfQuantity({ lemma, numeral, pos }: ParsedWord): Force | undefined {
  if (lemma === "few" || (lemma === "most" && pos !== "RBS")) return lemma;
  if (numeral?.bound === "at most" || numeral?.bound === "fewer than") return "at most";
  if (numeral?.bound === "exactly") return "exactly";
  return pos === "DT" ? FORCES.get(lemma) : undefined;
}

/** A noun phrase's force, and the position of the word that gives it. */
export function forceOf(
  { word, source, head, own }: Phrase,
  words: readonly ParsedWord[],
  dictionary: Dictionary,
): [Force, number] {
  const [determiner, noun] = [words[word]?.lemma ?? "", words[head] as ParsedWord | undefined];
  const isPronoun = noun !== undefined && PRONOUNS.has(noun.lemma) && (head === word || noun.pos === "PRP");
  if (source === "hearer" || isPronoun) return ["pronoun", head];
  if (noun?.pos === "EX") return ["expletive", word];
  const given = source === "owned" ? "definite" : FORCES.get(determiner);
  if (noun !== undefined && isName(noun, dictionary) && (given === undefined || given === "definite")) {
    // "The Swede" is a description, and "the Louvre" a name.
    if (determiner !== "the" || lifeOf(noun.lemma, dictionary) !== "person") return ["name", head];
  }
  const standsAlone =
    noun !== undefined && (noun.frame === "NP" || noun.pos === "DT" || COMPOUND_PRONOUN.test(noun.lemma));
  const brought = standsAlone ? FORCES.get(noun.lemma) : undefined;
  if (brought !== undefined) return [brought, head];
  if (given !== undefined) return [given, word];
  const others = own.flatMap((part) => (part.op === "noun" || part.op === "before" ? [part.word] : []));
  for (const at of word < 0 ? others : [word, ...others]) {
    const force = forceOfQuantity(words[at]);
    if (force !== undefined) return [force, at];
  }
  return [word < 0 ? "bare" : "indefinite", word];
}

/** Whether the subject of an event stands for nothing: "it rains", "it is 1996", "it is clear that". */
function needsNoSubject({ word, parts: [body] }: Tree, said: readonly Tree[], words: readonly ParsedWord[]): boolean {
  const { lemma, frame } = words[word];
  const object = conjuncts(body).find(({ op, args }) => op === "slot" && args[0] === "1")?.args[2];
  const noun = words[said.find(({ op, args }) => op === "quant" && args[0] === object)?.head ?? -1] as
    | ParsedWord
    | undefined;
  return (
    /^(?:rain|snow)$/.test(lemma) ||
    frame === "VP[adj]/S[em]" ||
    (lemma === "be" && (noun?.isDate || noun?.lemma === "case"))
  );
}

/** A force that only the rest of the sentence shows: an empty "it", or a subject followed by "all". */
export function inContext(phrase: Tree, words: readonly ParsedWord[]): Tree {
  const {
    force,
    head = -1,
    args: [variable],
    parts: [, body],
  } = phrase;
  if (force === "definite" || force === "bare") {
    const inner = body.op === "negate" ? body.parts[0] : body;
    const floating = conjuncts(inner).find(({ op, args }) => op === "floats" && args[0] === variable);
    if (words[floating?.word ?? -1]?.lemma !== "all") return phrase;
    const every: Tree = { ...phrase, force: "every", marker: floating?.word, parts: [phrase.parts[0], inner] };
    return inner === body ? every : { ...body, parts: [every] };
  }
  if (words[head]?.lemma !== "it") return phrase;
  const said = nodesOf(body);
  const slot = said.find(({ op, args }) => op === "slot" && args[0] === "0" && args[2] === variable);
  const event = said.find(({ op, args }) => op === "event" && args[0] === slot?.args[1]);
  const isUnused = !said.some(({ args }) => args.includes(variable));
  return isUnused || (event !== undefined && needsNoSubject(event, said, words))
    ? { ...phrase, force: "expletive" }
    : phrase;
}

/** "A and B did not both run" denies that each ran, so the negation that each was given goes above the two. */
export function underSharedNegation(join: Tree): Tree {
  const negationIn = (tree: Tree): Tree | undefined => {
    if (tree.op === "quant") return negationIn(tree.parts[1]);
    return tree.op === "negate" && nodesOf(tree).some(({ op, word }) => op === "floats" && word > tree.word)
      ? tree
      : undefined;
  };
  const negations = join.parts.map(negationIn);
  if (!negations.every((negation) => negation !== undefined) || negations[0].word < join.word) return join;
  const parts = join.parts.map((part, index) => replace(part, negations[index], negations[index].parts[0]));
  return { ...negations[0], parts: [{ ...join, parts }] };
}

/** "Each of the girls" ranges over girls, and presupposes that there are some. */
export function partitive(phrase: Tree, words: readonly ParsedWord[]): Tree {
  const {
    args: [variable],
    parts: [restriction, body],
    head = -1,
    force,
  } = phrase;
  const counts = ({ lemma, numeral, pos }: ParsedWord): boolean =>
    QUANTITIES.has(lemma) || (numeral !== undefined && pos === "CD");
  if (head < 0 || force === "asked" || COMPOUND_PRONOUN.test(words[head].lemma)) return phrase;
  if (!FORCES.has(words[head].lemma) && !counts(words[head])) return phrase;
  const isWhole = ({ op, parts: [, link] }: Tree): boolean =>
    op === "quant" &&
    link.op === "link" &&
    link.args[0] === variable &&
    (link.word === head || words[link.word].lemma === "of");
  const list = conjuncts(restriction).find(({ op, parts }) => op === "join" && nodesOf(parts[0]).some(isWhole));
  if (list !== undefined) {
    return {
      ...list,
      parts: list.parts.map((one) => partitive({ ...phrase, parts: [replace(restriction, list, one), body] }, words)),
    };
  }
  const whole = conjuncts(restriction).find(isWhole);
  if (whole === undefined) return phrase;
  const kind = conjuncts(whole.parts[0]).filter(({ op, word }) => op !== "before" || !counts(words[word]));
  const hasNoun = whole.force !== "pronoun" && whole.force !== "name";
  const range = hasNoun
    ? rename(all(kind), whole.args[0], variable)
    : node("member", whole.parts[1].word, [whole.args[0], variable]);
  const part = {
    ...phrase,
    head: hasNoun ? whole.head : head,
    parts: [all([replace(restriction, whole, range)]), body],
  };
  return whole.force === "bare" ? part : { ...whole, parts: [whole.parts[0], part] };
}
