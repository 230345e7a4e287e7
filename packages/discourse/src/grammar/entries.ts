import { wordSet } from "@denotate/english/internal";
import { isPunctuation } from "../text/tokens.js";
import { COORDINATIONS, inverted, MODIFIERS, modifier, PROPERTIES, predicate, TEMPLATES } from "./templates.js";

/** A category for the chart, with its meaning. The cost is added to the tagger's score. */
export interface Entry {
  readonly frame: string;
  readonly template: string;
  readonly cost?: number;
}

/** What the choice of a template turns on. */
export interface Use {
  readonly lemma: string;
  readonly pos: string;
  /** Whether the sentence may be a question. */
  readonly inQuestion: boolean;
  /** Whether a preposition here could have lost its object to the left. */
  readonly mayStrand: boolean;
}

/** A verb, then the form of the phrase that it only lends a tense. */
const AUXILIARIES =
  wordSet(`be:ng be:pss be:adj be:to be:b have:pt have:pss do:b get:pss will:b shall:b would:b go:to use:to
  gonna:b let:b`);
const MODALS = wordSet("have:to need:b need:to ought:to able:to");
const SUBJECT_CONTROL = wordSet("promise use take spend");
const NEGATIONS = wordSet("not never");
const MODAL_ADVERBS = wordSet("maybe perhaps possibly probably allegedly supposedly");
const UNIVERSALS = wordSet("all both each half");
const POSSESSED = wordSet("mine yours his hers ours theirs");
const TIME_NOUNS = wordSet("today yesterday tomorrow tonight home");

/** A frame as its result and its last argument. */
function split(frame: string): [result: string, argument: string | undefined] {
  const bare = (part: string): string => (part.startsWith("(") ? part.slice(1, -1) : part);
  for (let at = 0, depth = 0; at < frame.length; at++) {
    depth += Number(frame[at] === "(") - Number(frame[at] === ")");
    if (depth === 0 && /[/\\]/.test(frame[at])) return [bare(frame.slice(0, at)), bare(frame.slice(at + 1))];
  }
  return [frame, undefined];
}

/** A frame as what it gives in the end, and its arguments, nearest first. */
export function unfold(frame: string): [core: string, complements: string[]] {
  const [result, argument] = split(frame);
  if (argument === undefined) return [frame, []];
  const [core, later] = unfold(result);
  return [core, [argument, ...later]];
}

function verb(complements: readonly string[], { lemma, pos }: Use): string | undefined {
  if (!complements.every((frame) => /^(?:NP|(?:VP|S)\[\w+\])$/.test(frame))) return undefined;
  const form = complements.length === 1 ? /^VP\[(\w+)\]/.exec(complements[0])?.[1] : undefined;
  if (form !== undefined) {
    if (lemma === "to") return TEMPLATES.identity;
    if (AUXILIARIES.has(`${lemma}:${form}`)) return TEMPLATES.auxiliary;
    if (pos === "MD" || MODALS.has(`${lemma}:${form}`)) return TEMPLATES.modal;
  }
  if (complements.join() === "S[em]" && (lemma === "true" || lemma === "false"))
    return lemma === "true" ? TEMPLATES.isTrue : TEMPLATES.isFalse;
  return predicate(complements, !SUBJECT_CONTROL.has(lemma) && !(lemma === "have" && complements.includes("VP[to]")));
}

function adverb(frame: string, { lemma, pos }: Use): string {
  const isOfSentence = frame.startsWith("S");
  if (NEGATIONS.has(lemma)) return isOfSentence ? TEMPLATES.negatedSentence : TEMPLATES.negation;
  if (MODAL_ADVERBS.has(lemma)) return isOfSentence ? TEMPLATES.modalSentence : TEMPLATES.modal;
  if (UNIVERSALS.has(lemma) && !isOfSentence) return TEMPLATES.floating;
  if (/^(?:CC|DT|UH|PRP)/.test(pos) || lemma === "then" || lemma === "please") return TEMPLATES.identity;
  return modifier(frame, pos.startsWith("NN") || TIME_NOUNS.has(lemma) ? PROPERTIES.nounAsAdverb : PROPERTIES.adverb);
}

/** A word that makes a modifier of the frame `result` from its argument. */
function relation(result: string, argument: string, { lemma, pos }: Use): string | undefined {
  if (argument === "NP") return modifier(result, lemma === "without" ? PROPERTIES.without : PROPERTIES.preposition);
  if (argument === "N") return modifier(result, PROPERTIES.withNoun);
  const [isClause, isPhrase] = [/^S\[\w+\]$/.test(argument), /^VP\[\w+\]$/.test(argument)];
  if (result === "N\\N") {
    if (argument === "VP[dcl]" || argument === "S[dcl]/NP") return modifier(result, PROPERTIES.relative);
    if (isClause) return modifier(result, pos === "WRB" ? PROPERTIES.relativeAdverb : PROPERTIES.aboutClause);
    return isPhrase ? modifier(result, PROPERTIES.aboutPhrase) : undefined;
  }
  if (result === "N/N" || !(isClause || isPhrase)) return undefined;
  if (result.startsWith("S")) return isClause ? TEMPLATES.subordinatorOfSentence : TEMPLATES.frontedPhrase;
  return isClause ? TEMPLATES.subordinator : TEMPLATES.subordinatorOfPhrase;
}

const BY_FRAME: readonly (readonly [RegExp, string])[] = [
  [/^\(NP\/N\)\\NP$/, TEMPLATES.possessive],
  [/^NP\/(?:\(S\[dcl\]\/NP\)|VP\[dcl\])$/, TEMPLATES.freeRelative],
  [/^\(\(N\\N\)\/(?:VP\[dcl\]|\(S\[dcl\]\/NP\))\)\/N$/, TEMPLATES.whose],
  [/^S\[em\]\/S\[dcl\]$/, TEMPLATES.identity],
  [/^S\[(?:wq|qem)\]\/(?:VP\[\w+\]|\(S\[\w+\]\/NP\))$/, TEMPLATES.questionWord],
  [/^\(S\[(?:wq|qem)\]\/(?:VP\[\w+\]|\(S\[\w+\]\/NP\))\)\/N$/, TEMPLATES.questionDeterminer],
  [/^S\[(?:wq|qem)\]\/S\[\w+\]$/, TEMPLATES.questionAdverb],
  [/^\(S\[wq\]\/S\[q\]\)\/N$/, TEMPLATES.questionAdjunct],
  [/^\(S\[\w+\]\/\(S\[\w+\]\/VP\[adj\]\)\)\/VP\[adj\]$/, TEMPLATES.questionDegree],
  [/^\(S\[wq\]\/S\[q\]\)\/\(S\[wq\]\/\(S\[q\]\/NP\)\)$/, TEMPLATES.piedPiping],
];

function templateOf(frame: string, use: Use): string | undefined {
  const { lemma, pos } = use;
  if (frame === "N") return TEMPLATES.noun;
  if (frame === "NP/N") return pos === "PRP$" ? TEMPLATES.possessivePronoun : TEMPLATES.determiner;
  if (frame === "NP/NP") {
    if (UNIVERSALS.has(lemma)) return TEMPLATES.predeterminer;
    if (NEGATIONS.has(lemma)) return TEMPLATES.negatedPhrase;
    if (lemma === "only") return TEMPLATES.only;
    return pos === "VBG" ? TEMPLATES.gerund : /^(?:RB|JJ|NN)/.test(pos) ? TEMPLATES.focus : TEMPLATES.identity;
  }
  if (frame === "N/N" || frame === "N\\N")
    return modifier(frame, frame === "N/N" ? PROPERTIES.beforeNoun : PROPERTIES.afterNoun);
  if (Object.hasOwn(MODIFIERS, frame)) return adverb(frame, use);
  if (frame === "S[qem]/S[dcl]" && !pos.startsWith("W")) return TEMPLATES.identity;
  const listed = BY_FRAME.find(([pattern]) => pattern.test(frame));
  if (listed !== undefined) return listed[1];
  const [result, argument] = split(frame);
  if (argument !== undefined && Object.hasOwn(MODIFIERS, result)) return relation(result, argument, use);
  const [core, [first, ...others]] = unfold(frame);
  if (core.startsWith("VP[")) return verb(first === undefined ? [] : [first, ...others], use);
  const declarative =
    (core === "S[q]" || lemma === "let") && first === "NP" && others.length < 2 ? verb(others, use) : undefined;
  return declarative !== undefined && others.length === 1 ? inverted(declarative) : declarative;
}

function coordinations(): Entry[] {
  return COORDINATIONS.map(([frame, cost, template]) => ({ frame, cost, template }));
}

function markEntries(frame: string, { lemma }: Use): Entry[] {
  if (frame === "(NP/N)\\NP" && lemma === "'") return [{ frame, template: TEMPLATES.possessive }];
  if (!/^(?:[,;:(/–—]|-+)$/.test(lemma)) return [];
  if (frame === "conj") return coordinations();
  return frame === "(N\\N)/NP" ? [{ frame, template: modifier("N\\N", PROPERTIES.apposition) }] : [];
}

/** The chart's entries for a word to which the tagger gives a frame. There are none if no template fits. */
export function entriesFor(frame: string, use: Use): Entry[] {
  const { lemma, pos, inQuestion, mayStrand } = use;
  if (isPunctuation(lemma)) return markEntries(frame, use);
  if (frame === "conj") return coordinations();
  if (lemma === "'s" && /^(?:N\\N|VP\[adj\])$/.test(frame)) return [{ frame: "NP\\NP", template: TEMPLATES.possessed }];
  if (frame === "NP" && POSSESSED.has(lemma)) return [{ frame, template: TEMPLATES.possessedPronoun }];
  if (frame === "PR") return [{ frame: "ADV", template: modifier("ADV", PROPERTIES.particle) }];
  if (frame === "NP" || /^VP\[\w+\]\\\(/.test(frame)) {
    // "Someone", "those" and "each" are nouns that bring their own determiner, so that they can be modified.
    const isWhole = (pos === "PRP" && lemma !== "one") || pos === "EX";
    return [isWhole ? { frame: "NP", template: TEMPLATES.pronoun } : { frame: "N", template: TEMPLATES.noun }];
  }
  if (/^ADV[/\\]NP$/.test(frame) && /^VB[DZP]$/.test(pos))
    return [{ frame: `(S\\S)${frame.slice(3)}`, template: TEMPLATES.quotation }];
  if (frame === "VP[adj]\\N") return entriesFor("VP[adj]\\NP", use);

  const variants: [string, number][] = [[frame, 0]];
  if (inQuestion && frame.startsWith("ADV"))
    variants.push([frame.replace("ADV", frame === "ADV" ? "S\\S" : "(S\\S)"), -1]);
  const entries = variants.flatMap(([variant, cost]): Entry[] => {
    const template = templateOf(variant, use);
    return template === undefined ? [] : [{ frame: variant, template, cost }];
  });
  if (mayStrand && frame === "ADV/NP") entries.push({ frame: "(VP/NP)\\,VP", template: TEMPLATES.stranded, cost: -1 });
  return entries;
}
