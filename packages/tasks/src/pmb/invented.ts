import { OF_NOUN } from "@denotate/discourse/internal";
import type { Dictionary, LabelledSentence, LabelledWord } from "@denotate/discourse/train";
import { plural } from "@denotate/english";

// Model-labelled sentences from a small grammar, for constructions that both corpora have few of: captions,
// existentials, quantifiers, comparatives and relative clauses. Their words are drawn blindly, so most are nonsense.

const VP = (form: string): string => `s:${form}\\np`;
const seek = (form: string, wanted: string): string =>
  `(${VP(form)})/${wanted.includes("\\") ? `(${wanted})` : wanted}`;
const ADV = String.raw`(s\np)\(s\np)`;
const PREPOSITIONS =
  "in in in on on on with with with at near by into through over under behind across along from beside down up around inside toward onto without off outside against";
const VERB_POS = { dcl: "VBZ", plural: "VBP", past: "VBD", b: "VB", ng: "VBG", pss: "VBN" };

/** A leaf is a part of speech, a category, and words or the name of a pool of them. */
const LEAVES: Readonly<Record<string, readonly [string, string, string]>> = {
  a: ["DT", "np/n", "a a a a a the the the no every each some one neither any"],
  the: ["DT", "np/n", "the the some no all both these any"],
  an: ["DT", "np/n", "a a the"],
  no: ["DT", "np/n", "no no a"],
  its: ["PRP$", "np/n", "his her its their"],
  two: ["CD", "n/n", "two two three four five ten 12"],
  many: ["JJ", "n/n", "many several few few"],
  most: ["JJS", "n/n", "most"],
  part: ["DT", "np", "each all some none both neither"],
  somebody: ["NN", "np", "someone somebody nobody everyone everybody something nothing"],
  it: ["PRP", "np", "it it"],
  red: ["JJ", "n/n", "ADJECTIVE"],
  happy: ["JJ", VP("adj"), "ADJECTIVE"],
  taller: ["JJR", VP("adj"), "taller faster smaller larger older smarter better heavier slower"],
  bigger: ["JJR", "n/n", "taller faster smaller larger more more fewer"],
  more: ["RBR", `(${VP("adj")})/(${VP("adj")})`, "more less"],
  than: ["IN", "pp/np", "than"],
  man: ["NN", "n", "AGENT"],
  men: ["NNS", "n", "AGENT"],
  ball: ["NN", "n", "THING"],
  balls: ["NNS", "n", "THING"],
  toy: ["NN", "n/n", "THING"],
  group: ["NN", "n/pp", "group crowd pair couple team herd"],
  piece: ["NN", "n/pp", "piece slice pile bowl side edge top"],
  name: ["NNP", "n", "NAME"],
  of: ["IN", `pp/np${OF_NOUN}`, "of"],
  in: ["IN", `(${ADV})/np`, PREPOSITIONS],
  by: ["IN", `(${ADV})/np`, "by"],
  with: ["IN", String.raw`(n\n)/np`, "in in in with with with on without near from"],
  who: ["WP", `(n\\n)/(${VP("dcl")})`, "who that which that"],
  whom: ["WDT", String.raw`(n\n)/(s:dcl/np)`, "that which who"],
  and: ["CC", "conj", "and and and and or"],
  while: ["IN", `(${ADV})/(${VP("ng")})`, "while without after"],
  when: ["IN", `(${ADV})/s:dcl`, "while as because if"],
  if: ["IN", "(s/s)/s:dcl", "if when"],
  ",": [",", ",", ","],
  there: ["EX", "np:thr", "there"],
  not: ["RB", ADV, "not n't"],
  slowly: ["RB", String.raw`(s\np)/(s\np)`, "ADVERB"],
  gladly: ["RB", ADV, "ADVERB"],
  outside: ["RB", ADV, "outside outdoors indoors together fast"],
  up: ["RP", "pr", "up off out down"],
  to: ["TO", seek("to", VP("b")), "to"],
  being: ["VBG", seek("ng", VP("pss")), "being"],
  saw: ["VBD", `(${seek("dcl", VP("b"))})/np`, "saw heard watched made"],
  does: ["VBZ", seek("dcl", VP("b")), "does"],
  do: ["VBP", seek("dcl", VP("b")), "do"],
  third: ["JJ", "n/n", "first second third 4th 12th 21st 53rd"],
  only: ["RB", "np/np", "only not even"],
  can: ["MD", seek("dcl", VP("b")), "can must will"],
};

/** A rule's choices are parted by "|". `be:X` is a form of "be" that seeks an X, and `v:FORM` a verb; `vt` takes an object, and `va` stands before a noun. */
const RULES: Readonly<Record<string, string>> = {
  S: "CAPTION | CAPTION | CAPTION | CAPTION | CAPTION and CAPTION | CAPTION when CAPTION | THERE | THERE | FACT | FACT | FACT | FACT | if FACT , FACT",
  CAPTION:
    "ONE IS | ONE IS | ONE IS | MANY ARE | an THING is:pss DONE | an THING is:ng being DONE | an THING is:ng being DONE | an THING is:ng not being DONE",
  IS: "is:ng DOING | is:ng DOING | is:ng DOING | is:ng not DOING | is:ng DOING and DOING | is:ng DOING and is:ng DOING | is:ng DOING while DOING | is:ng DOING to DO | is:pp in OBJECT | is:ng DOING and is:adj happy",
  ARE: "are:ng DOING | are:ng DOING | are:ng not DOING | are:ng DOING and DOING | are:pp in OBJECT",
  THERE:
    "there is:np no MAN DOING | there is:np no MAN DOING | there is:np no MAN with OBJECT DOING | there is:np no MAN who IS | there are:np MEN DOING | there is:np no THING being DONE | there is:np no MAN in OBJECT | there is:np no MAN DOING and DOING | there is:np somebody DOING",
  FACT: "ONE DOES | ONE DOES | MANY DOALL | MANY DOALL | MANY DOALL | name DOES | only an MAN DOES",
  DOES: "v:dcl END | vt:dcl OBJECT END | vt:dcl OBJECT END | DID | is:adj GRADE | is:np an MAN | is:np an bigger man than OBJECT | can DO | v:dcl | v:dcl and v:dcl | does not DO",
  DOALL:
    "v:plural END | v:plural | vt:plural OBJECT END | vt:plural OBJECT | DID | are:adj GRADE | are:np MEN | can DO | v:plural and v:plural | do not DO",
  DID: "v:past END | vt:past OBJECT END | vt:past bigger balls than OBJECT | saw OBJECT DO",
  GRADE: "happy | happy | taller than OBJECT | more happy than OBJECT",
  DOING: "ACT END | ACT END | ACT END | ACT END | ACT END | slowly ACT END",
  ACT: "v:ng | v:ng | v:ng | vt:ng OBJECT | vt:ng OBJECT | vt:ng OBJECT | vt:ng OBJECT | vt:ng up OBJECT",
  DO: "v:b END | vt:b OBJECT",
  DONE: "v:pss by ONE | v:pss by ONE END | slowly v:pss by ONE | v:pss in OBJECT | v:pss in OBJECT by ONE",
  END: " | | | | in OBJECT | in OBJECT | in OBJECT | in OBJECT in OBJECT | gladly | outside END",
  ONE: "a MAN | a MAN | a MAN | a MAN | a MAN | a MAN AFTER | a MAN AFTER | somebody | somebody who DOES | an group of MEN",
  MANY: "MEN | the MEN | the MEN AFTERS | two MEN | two MEN AFTERS | many MEN | many MEN AFTERS | most MEN | an MAN and an MAN | part of the MEN",
  AFTER:
    "with OBJECT | with OBJECT | with OBJECT | vt:ng OBJECT | v:pss in OBJECT | who IS | who DOES | whom name vt:dcl | name vt:dcl",
  AFTERS: "with OBJECT | vt:ng OBJECT | who DOALL | who DOALL | who ARE",
  OBJECT:
    "an THING | an THING | an THING | an THING | an THING | a THING | a MAN | its THING | THING | THINGS | the THINGS | two THINGS | many THINGS | an piece of OBJECT | an THING and an THING | it | name",
  MAN: "man | man | man | red man | red man | red red man | red and red man | toy man | man | va:ng man",
  MEN: "men | men | red men",
  THING:
    "ball | ball | ball | ball | red ball | red ball | toy ball | red toy ball | red and red ball | ball | va:pss ball | va:ng ball | third ball",
  THINGS: "balls | balls | red balls | toy balls",
};

const IRREGULAR_PASTS =
  /^(?:.*(?:take|come|ake|ide|ive|ow|ing|ink|eep|eat|ear|end|ind|et|it|ut|old|ell|all|un|aw)|go|do|be|have|see|say|fly|buy|catch|stand|stick|fight|feed|lead|leave|lie|lay|rise|dig|hang|swim|spin|shoot|strike|write|build|break|lose|feel)$/;

function inflect(verb: string, form: string): string {
  if (form === "dcl") return plural(verb);
  if (form === "b" || form === "plural") return verb;
  const root = /^[^aeiou]*[aeiou][^aeiouwxy]$/.test(verb) ? verb + verb.at(-1) : verb.replace(/(?<!e)e$/, "");
  return form === "ng" ? `${root}ing` : `${root.replace(/(?<=[^aeiou])y$/, "i")}ed`;
}

/** Pools of words by WordNet's lexicographer files, among the words that its own corpus counted. */
function poolsOf(
  dictionary: Dictionary,
  words: readonly string[],
  names: readonly string[],
): Record<string, readonly string[]> {
  const entries = words.flatMap((word) => {
    const entry = dictionary.get(word);
    return entry === undefined || entry.usual === "-" || word.length < 3 || /(?:ing|ed|s)$/.test(word)
      ? []
      : [{ word, ...entry }];
  });
  const where = (test: (entry: (typeof entries)[number]) => boolean): string[] =>
    entries.filter(test).map(({ word }) => word);
  const verbs = where(
    ({ verb, usual }) =>
      [29, 30, 32, 33, 34, 35, 36, 38, 39, 40].includes(verb) && (usual === "v" || verb === 35 || verb === 38),
  );
  return {
    AGENT: where(({ noun, usual }) => usual === "n" && (noun === 5 || noun === 18)),
    THING: where(({ noun, usual }) => usual === "n" && [6, 8, 13, 15, 17, 20, 27].includes(noun)),
    ADJECTIVE: where(({ usual, adverb }) => usual === "a" && !adverb).concat(
      Array(15).fill("black white brown red blue green pink tan orange gray little small young".split(" ")).flat(),
    ),
    ADVERB: entries.flatMap(({ word, adverb }) => (adverb && word.endsWith("ly") ? [word] : [])),
    NAME: names,
    VERB: verbs.filter((verb) => verb !== "have"),
    REGULAR: verbs.filter((verb) => !IRREGULAR_PASTS.test(verb)),
  };
}

/** A source of invented sentences. `words` are the common words, and `names` some names of people. */
export function inventor(
  dictionary: Dictionary,
  words: readonly string[],
  names: readonly string[],
  random: () => number,
): () => LabelledSentence {
  const pools = poolsOf(dictionary, words, names);
  const pick = (choices: readonly string[]): string => choices[Math.floor(random() * choices.length)];
  const leaf = (text: string, pos: string, category: string): LabelledWord[] => [
    { text, pos, like: [category], joins: "no" },
  ];
  const expand = (symbol: string): LabelledWord[] => {
    if (symbol in RULES) return (pick(RULES[symbol].split("|")).match(/\S+/g) ?? []).flatMap(expand);
    if (symbol in LEAVES) {
      const [pos, category, choices] = LEAVES[symbol];
      const word = pick(pools[choices] ?? choices.split(" "));
      return leaf(pos === "NNS" ? plural(word) : word, word === "one" ? "CD" : pos, word === "one" ? "n/n" : category);
    }
    const [kind, form] = symbol.split(":");
    if (kind === "is" || kind === "are")
      return leaf(kind, kind === "is" ? "VBZ" : "VBP", seek("dcl", /^[np]p$/.test(form) ? form : VP(form)));
    const verb = inflect(pick(form === "past" || form === "pss" ? pools.REGULAR : pools.VERB), form);
    if (kind === "va") return leaf(verb, VERB_POS[form as keyof typeof VERB_POS], "n/n");
    const feature = form === "past" || form === "plural" ? "dcl" : form;
    return leaf(verb, VERB_POS[form as keyof typeof VERB_POS], kind === "v" ? VP(feature) : seek(feature, "np"));
  };
  return () => {
    const sentence = expand("S").map((word, index, all) => {
      const text = word.text === "a" && /^[aeiou]/.test(all[index + 1].text) ? "an" : word.text;
      return { ...word, text: index === 0 ? text[0].toUpperCase() + text.slice(1) : text };
    });
    return random() < 0.6 ? [...sentence, ...leaf(".", ".", ".")] : sentence;
  };
}
