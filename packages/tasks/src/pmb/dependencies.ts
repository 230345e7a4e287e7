import type { UdWord } from "@denotate/datasets";
import { bracket, OF_NOUN } from "@denotate/discourse/internal";
import type { LabelledSentence, LabelledWord } from "@denotate/discourse/train";
import { type Node, treeOf } from "./tree.js";

// Categories in the Parallel Meaning Bank's conventions, read off a dependency tree. Where the tree does not settle
// a word's category, the word gets none and teaches only its part of speech.

type Derived = string | Pick<LabelledWord, "category" | "like" | "takes"> | undefined;

const AFTER_VERB = String.raw`(s\np)\(s\np)`;
const BEFORE_VERB = String.raw`(s\np)/(s\np)`;
const AFTER_NOUN = String.raw`n\n`;

const seeking = (result: string, ...wanted: string[]): string =>
  wanted.reduceRight((inner, argument) => `${bracket(inner)}/${bracket(argument)}`, result);
const phrase = (form: string): string => `s:${form}\\np`;
const isQuestionWord = (node: Node): boolean => node.word.xpos.startsWith("W");

function formOf(node: Node): string {
  const { xpos, upos } = node.word;
  if (upos === "ADJ") return "adj";
  if (xpos === "VBN")
    return upos === "AUX" || (!node.has("Voice=Pass") && (node.child("aux") ?? node.first.child("aux"))) ? "pt" : "pss";
  return { TO: "to", VB: "b", VBG: "ng" }[xpos] ?? "dcl";
}

/** What a clause with no subject is, seen from outside. */
function phraseOf(node: Node): string {
  return node.isNominal && node.helpers.length === 0 ? "np" : phrase(formOf(node.helpers[0] ?? node));
}

function clauseOf(node: Node): string {
  const mark = node.child("mark")?.text;
  if (mark === "if" || mark === "whether" || isQuestionWord(node.leftmost)) return "s:qem";
  return node.subject === undefined ? phraseOf(node) : mark === "that" ? "s:em" : "s:dcl";
}

/** A verb or adjective with its complements. An object that has moved, or is shared, shows in the enhanced tree. */
function predicate(node: Node): Derived {
  const isVerb = node.word.upos !== "ADJ";
  const subjects = node.all("nsubj").filter(({ id }) => id > node.id);
  if (node.all("ccomp").some(({ id }) => id < node.id)) return `(s:dcl\\s:dcl)${subjects.length > 0 ? "/" : "\\"}np`;
  if (subjects.length > 0 && node.child("expl") === undefined) return undefined;
  const complements = [
    ...node.all("obj", "iobj", "xcomp", "ccomp", "csubj").filter(({ id }) => id > node.id),
    ...subjects,
  ];
  const wanted = complements.map((child) => {
    if (child.is("ccomp", "csubj")) return clauseOf(child);
    return child.is("xcomp") && child.word.upos !== "ADV" ? phraseOf(child) : "np";
  });
  const hasMoved = node.sentence.some((other) => other.word.enhanced.includes(`${node.id}:obj`));
  if ((hasMoved || node.child("obj")) && !complements.some((child) => child.is("obj"))) wanted.unshift("np");
  const measure = node.all("obl").some((child) => child.id < node.id && child.id > node.id - 3 && !child.child("case"));
  const core = !isVerb && measure ? `(${phrase("adj")})\\np` : phrase(formOf(node));
  const mayTakePhrase = node.child("obl", "advmod", "advcl") !== undefined || !isVerb;
  return {
    like: [seeking(core, ...wanted)],
    takes: { pp: mayTakePhrase ? undefined : false, pr: node.child("compound:prt") !== undefined },
  };
}

function helper(node: Node, main: Node): Derived {
  const { helpers, subject } = main;
  if (node.id > main.id)
    return subject !== undefined && subject.id > node.id ? undefined : seeking(phrase(formOf(node)), "np");
  const next = helpers[helpers.indexOf(node) + 1];
  const isPlace =
    main.word.upos === "ADV" ||
    main.word.upos === "ADP" ||
    (main.isNominal && main.all("case").some(({ id }) => id < main.id));
  const isOuter = node.is("cop") && main.word.upos === "VERB";
  if (isOuter && next?.word.xpos !== "TO")
    return seeking(phrase(formOf(node)), main.child("mark")?.text === "that" ? "s:em" : phrase(formOf(main)));
  const wanted =
    next !== undefined ? phrase(formOf(next)) : isPlace ? "pp" : main.isNominal ? "np" : phrase(formOf(main));
  return main.isInverted && node === helpers[0] ? seeking("s:q", "np", wanted) : seeking(phrase(formOf(node)), wanted);
}

/** What a phrase is to the word that it modifies. */
function modifierOf(node: Node): string | undefined {
  if (node.child("cop") !== undefined && node.isNominal && !node.is("advcl", "acl")) return "pp";
  if (node.is("nmod", "acl")) return node.isBeforeParent ? undefined : AFTER_NOUN;
  if (!node.is("obl", "advcl", "advmod")) return undefined;
  return node.isFronted ? "s/s" : node.isBeforeParent ? BEFORE_VERB : AFTER_VERB;
}

function preposition(node: Node, object: Node): Derived {
  if (node.word.xpos === "POS") return String.raw`(np/n)\np`;
  if (node.id > object.id) return { category: "pp/np" };
  if (object.all("case").some(({ id }) => id > node.id && id < object.id)) return AFTER_VERB;
  const modifier = object.child("cop") === undefined ? modifierOf(object) : "pp";
  if (modifier === AFTER_NOUN && node.text === "of") return { category: `pp/np${OF_NOUN}` };
  return modifier === "pp" ? { category: "pp/np" } : modifier && seeking(modifier, "np");
}

function subordinator(node: Node, clause: Node): Derived {
  if (clause.is("ccomp", "csubj") || (node.text === "that" && clause.is("acl"))) {
    return clause.subject && seeking(node.text === "that" ? "s:em" : "s:qem", "s:dcl");
  }
  const modifier = modifierOf(clause);
  if (modifier === undefined || clause.all("mark").some(({ id, word }) => id > node.id && word.xpos !== "TO"))
    return undefined;
  if (clause.subject === undefined) return seeking(modifier, clause.first.subject ? "s:dcl" : phraseOf(clause));
  return clause.helpers[0]?.word.xpos === "TO" ? undefined : seeking(modifier, "s:dcl");
}

function questionWord(node: Node): Derived {
  const owner = node.is("det", "nmod:poss") ? node.head : undefined;
  const whole = owner ?? node;
  const clause = whole.head;
  if (clause === undefined || whole.id > clause.id || whole.child("case", "acl", "cop") !== undefined) return undefined;
  const isRelative = node.has("PronType=Rel") || clause.is("acl:relcl");
  const isAsked = clause.parent === undefined && clause.sentence.at(-1)?.text === "?";
  if (node.word.xpos === "WRB") {
    if (clause.subject === undefined) return undefined;
    if (clause.is("advcl", "acl", "ccomp")) return subordinator(node, clause);
    return isAsked && clause.isInverted ? "s:wq/s:q" : undefined;
  }
  const result = isRelative ? AFTER_NOUN : clause.is("ccomp") ? "s:qem" : isAsked ? "s:wq" : undefined;
  const gap = whole.is("nsubj")
    ? phrase("dcl")
    : whole.is("obj")
      ? `s:${result === "s:wq" ? "q" : "dcl"}/np`
      : undefined;
  return result && gap && (owner ? seeking(result, "n", gap) : seeking(result, gap));
}

function adverb(node: Node, head: Node): Derived {
  if (node.child("obl:unmarked", "obl:npmod")?.isBeforeParent) return `(${AFTER_VERB})\\np`;
  const copula = head.helpers.at(-1);
  if (copula === undefined && (head.is("amod", "nummod") || head.word.upos === "NUM"))
    return node.isBeforeParent ? "n/n" : undefined;
  if (copula === undefined && head.isNominal)
    return head.child("case") ? undefined : node.isBeforeParent ? "np/np" : AFTER_NOUN;
  if (head.word.upos === "ADV" && copula === undefined) return head.isBeforeParent ? BEFORE_VERB : AFTER_VERB;
  if (head.isInverted && node.id < head.id) return node.id < (head.helpers[0]?.id ?? 0) ? "s/s" : undefined;
  if (node.isBeforeParent && node.id > (head.helpers[0]?.id ?? head.id)) {
    if (node.word.lemma === "not" || head.isNominal) return AFTER_VERB;
    return head.word.upos === "ADJ" || node.text.endsWith("ly") ? BEFORE_VERB : { like: [BEFORE_VERB, AFTER_VERB] };
  }
  return modifierOf(node);
}

/** A noun phrase of time with no preposition. Its first word makes the modifier: "every" in "every day". */
function isBareAdjunct(node: Node): boolean {
  return node.is("obl", "nmod:unmarked", "nmod:tmod") && !node.first.child("case") && node.parent?.word.upos === "VERB";
}

function noun(node: Node): Derived {
  const isModifier = node.is("compound", "nummod", "amod", "nmod:desc");
  if (isModifier) return node.isBeforeParent ? "n/n" : AFTER_NOUN;
  if (isBareAdjunct(node) && node.leftmost === node) return modifierOf(node);
  if (node.is("nmod:unmarked", "nmod:tmod") && !node.isBeforeParent && node.leftmost === node) return AFTER_NOUN;
  if (node.word.upos === "PRON" || node.word.upos === "DET")
    return node.is("nmod:poss") && !node.child("case") ? "np/n" : "np";
  if (node.word.upos === "SYM" || node.is("vocative", "discourse", "list", "dep")) return undefined;
  if (node.child("appos")?.leftmost.id === node.id + 1 && /^\p{Lu}/u.test(node.sentence[node.id].word.text))
    return "n/n";
  if (node.all("nmod").some((child) => child.child("case")?.text === "of")) return { like: ["n"], takes: { pp: true } };
  return node.child("nmod", "acl") ? "n" : { category: "n" };
}

function mark(node: Node, head: Node): Derived {
  if (node.id > head.id || !/^(?:[,;:(]|-+)$/.test(node.text) || head.leftmost !== node) return ",";
  if (head.word.relation === "appos") return String.raw`(np\np)/np`;
  if (/^(?:conj|parataxis)$/.test(head.word.relation) && !head.child("cc") && node.text !== "(") return "conj";
  return ",";
}

function derive(node: Node): Derived {
  const { upos, xpos } = node.word;
  const { parent } = node;
  if (node.is("fixed", "goeswith", "reparandum", "orphan") || node.child("fixed", "goeswith") || upos === "X")
    return undefined;
  if (isQuestionWord(node)) return questionWord(node);
  if (parent !== undefined) {
    if (node.is("punct")) return mark(node, parent);
    if (node.is("aux", "cop") || (node.is("mark") && xpos === "TO")) return helper(node, parent);
    if (node.is("mark")) return subordinator(node, parent);
    if (node.is("case")) return preposition(node, parent);
    if (node.is("compound:prt")) return "pr";
    if (node.is("cc:preconj")) return undefined;
    if (node.is("cc")) return parent.word.relation === "conj" ? "conj" : "s/s";
    if (node.is("discourse")) return node.isBeforeParent ? "s/s" : undefined;
    if (node.is("det", "amod") && parent.leftmost === node && isBareAdjunct(parent))
      return seeking(modifierOf(parent) ?? AFTER_VERB, "n");
    if (node.is("det")) return node.is("det:predet") ? "np/np" : "np/n";
    if (node.is("amod", "compound") && node.isBeforeParent) return "n/n";
    if (node.is("advmod") && !node.child("cop")) return adverb(node, parent);
  }
  if (upos === "VERB" || upos === "AUX") return predicate(node);
  if (upos === "ADJ" && node.child("det", "case", "nmod:poss")) return "n";
  if (upos === "ADJ") return node.is("nsubj", "obj", "obl", "nmod") ? "np" : predicate(node);
  if (upos === "ADV") return node.child("case") ? "n" : node.child("cop") ? AFTER_VERB : undefined;
  return node.isNominal ? noun(node) : undefined;
}

/** Whether a word continues a name or a number: "Obama" after "Barack", "million" after "5". */
function joins(node: Node): boolean {
  const before = node.sentence[node.id - 2];
  if (before === undefined) return false;
  if (node.word.upos === "NUM") return before.word.upos === "NUM" && before.is("compound");
  const areNames = node.word.xpos.startsWith("NNP") && before.word.xpos.startsWith("NNP");
  return (
    areNames &&
    (node.word.relation === "flat" ||
      (before.is("compound", "amod") && before.head?.word.upos === "PROPN" && before.isBeforeParent))
  );
}

/** A tree's words, with hyphenated ones put together again, and the category of a name on its last word. */
export function derivedSentence(words: readonly UdWord[]): LabelledSentence {
  const nodes = treeOf(words);
  const labelled: LabelledWord[] = [];
  for (let start = 0, end = 1; start < nodes.length; start = end++) {
    while (words[end]?.text === "-" && !words[end - 1].spaceAfter && !words[end].spaceAfter && end + 1 < words.length)
      end += 2;
    const group = nodes.slice(start, end);
    const node = group.findLast((one) => one.text !== "-" && !group.includes(one.head as Node)) ?? group[0];
    const whole = node.word.relation === "flat" ? (node.head as Node) : node;
    const derived = (whole.all("flat").at(-1) ?? whole) === node ? derive(whole) : "n/n";
    const pos = group.length > 1 && node.is("amod") && !node.word.xpos.startsWith("NNP") ? "JJ" : node.word.xpos;
    const text = group.map(({ word }) => word.text).join("");
    labelled.push({
      text,
      pos,
      joins: joins(group[0]) ? "yes" : "no",
      ...(typeof derived === "string" ? { like: [derived] } : derived),
    });
  }
  return labelled;
}

/** Web text has headers, addresses and lists, which are no sentences. */
export function isSentence(words: readonly UdWord[]): boolean {
  return (
    words.some(({ upos }) => upos === "VERB" || upos === "AUX") && words.filter(({ upos }) => upos === "X").length < 2
  );
}
