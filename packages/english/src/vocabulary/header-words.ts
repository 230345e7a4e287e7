import { baseForms, singular, wordSet } from "../words.js";
import { knownAbbreviations } from "./abbreviations.js";
import { wordsWithSynonyms } from "./synonyms.js";

/** Words that are common in headers, besides those that the synonyms and abbreviations know. */
const COMMON_WORDS = `access action active activity actual adult agreement alarm answer approval asset attempt base batch benefit billing board bonus
  campaign cargo cash claim closed complete component contact contract control council coverage created currency current cycle daily default device direction discovery
  distribution document driver election engine entry factor final fiscal floor format gain head holder home host hourly house incident index industry initial
  interval label land lead lease license list load loan lower market meter model monthly network offer option parent patient period permit planned platform policy post
  potential present primary process purpose range reading record report request resource retail review risk sample sector serial shift ship shipment sold
  stop street survey system target term test ticket time train trip truck update upper violation visibility water work
  fire light spring summer autumn winter easter quarter weekend night morning evening
  descend destined disposal distraction equipped improper studied template invest marketplace possess possession subgroup verbal`;

// Abbreviations with several meanings. The first sense wins whose pattern fits the header, where "#" marks a column of numbers.
const SENSES: readonly (readonly [short: string, long: string, header: RegExp])[] = [
  ["act", "actual", /#/],
  ["cap", "capacity", /^(?!.*(?:market|mkt|per)).*#/],
  ["comm", "commission", /#/],
  ["comp", "compensation", /year|annual|total|base/],
  ["cur", "current", /\w \w/],
  ["curr", "current", /\w \w|#/],
  ["dep", "deposit", /amt|amount|paid|bal|due/],
  ["disc", "discount", /^(?!.*(?:year|yr|no|num)).*#/],
  ["dist", "distance", /^dist #|\b(?:km|mi|m|miles|trip|total|tot|avg)\b/],
  ["dist", "district", /^[^#]*$|school|council/],
  ["dom", "domestic", /\w \w/],
  ["exp", "experience", /\b(?:yrs?|years?)\b.*#/],
  ["exp", "expectancy", /life/],
  ["exp", "expiry", /\b(?:date|dt)\b/],
  ["exp", "expense", /total|tot|amt|amount|type|travel|cat/],
  ["ed", "education", /level|highest/],
  ["fat", "fatality", /cnt|count|num/],
  ["inc", "income", /#/],
  ["ind", "indicator", /\w ind$/],
  ["ins", "insurance", /cost|val|amt|type|plan|prem/],
  ["lab", "labor", /cost|hrs|hours|rate/],
  ["lat", "latency", /\b(?:ms|sec|p\d\d)\b/],
  ["med", "median", /\w \w.*#/],
  ["occ", "occupancy", /#/],
  ["occ", "occupation", /./],
  ["opp", "opponent", /^opp$|score|team|pts|points|rank|rating|elo|goals/],
  ["prop", "property", /damage|dmg|type|tax|val|id|name|addr/],
  ["org", "organic", /carbon|matter/],
  ["pt", "patient", /^pt (?:name|id|age|sex)/],
  ["rd", "road", /cond|type|name|surf|class/],
  ["reg", "registered", /voter|user/],
  ["st", "state", /^st$|(?:dest|orig|origin|ship|bill|home) st$/],
  ["stat", "status", /stat$/],
  ["trans", "transmission", /^trans$/],
  ["trk", "truck", /pct|percent|id|no|type/],
];

/** Nouns that headers run another word into, as in `orderstatus` and `acctbal`. */
const ENDINGS =
  /^([a-z]{3,}?)(key|status|state|priority|mode|method|flag|cost|segment|category|group|level|balance|bal|quantity|qty|amount|amt|score|size)$/;
/** Abbreviations that are also common syllables, as in "mileage", "pointless" and "terminal". */
const SYLLABLES = wordSet(
  "abs ann arr att bal bath bed bud cal cat dep emp est footage lat len loc lon mag min mos nat ord ped per pers pop pos ref rev sal sec serv sub tel tran val ver vend viol cand mort oper sess struct",
);

interface Vocabulary {
  readonly words: ReadonlySet<string>;
  /** The words that each run of consonants could stand for. */
  readonly bySkeleton: ReadonlyMap<string, readonly string[]>;
}

let vocabulary: Vocabulary | undefined;

function skeletonOf(word: string): string {
  return (
    word[0] +
    word
      .slice(1)
      .replace(/[aeiouy]/g, "")
      .replace(/(.)\1/g, "$1")
      .replace("ck", "k")
  );
}

function loadVocabulary(): Vocabulary {
  if (vocabulary === undefined) {
    const words = new Set([
      ...wordSet(COMMON_WORDS),
      ...wordsWithSynonyms(),
      ...[...knownAbbreviations().values()].flat(),
    ]);
    const bySkeleton = new Map<string, string[]>();
    for (const word of words) bySkeleton.set(skeletonOf(word), [...(bySkeleton.get(skeletonOf(word)) ?? []), word]);
    vocabulary = { words, bySkeleton };
  }
  return vocabulary;
}

/** Whether this is one of the few hundred words that tables use most, in any form. */
export function isCommonWord(word: string): boolean {
  const { words } = loadVocabulary();
  return words.has(word) || baseForms(word).some((form) => words.has(form));
}

/** The one common word that this is with its vowels dropped: "shft", "cmplnt", "visiblty". */
function withVowels(short: string): string | undefined {
  if (!/^[a-z]{4,}$/.test(short) || !/^.[^aeiou]+$|[^aeiouy]{2}ty$/.test(short)) return undefined;
  const spelling = new RegExp(`^${[...short].join(".*")}`);
  const fits = loadVocabulary()
    .bySkeleton.get(skeletonOf(short))
    ?.filter((word) => word !== short && spelling.test(word));
  return fits?.length === 1 ? fits[0] : undefined;
}

/** Two or three known pieces that spell the word. One must be no word or syllable, or "carpet" would be a car's pet. */
function pieces(text: string, most: number, proven: boolean): string[] | undefined {
  const isShort = (piece: string): boolean =>
    knownAbbreviations().has(piece) || knownAbbreviations().has(singular(piece));
  for (let end = text.length; end >= 2; end--) {
    const piece = text.slice(0, end);
    if (end === 2 && !/^(?:dt|nm|cd|yr)$/.test(piece)) break;
    const isWord = isCommonWord(piece);
    const bare = isWord || isShort(piece) ? undefined : /^.[^aeiouy]{2,}$/.test(piece) && text.length > end;
    if (bare === false) continue;
    const isProof = (!isWord && !bare && !SYLLABLES.has(singular(piece))) || (isWord && end > 5 && text.length > 10);
    if (end === text.length) {
      if (proven || isProof) return [piece];
    } else if (most > 1 && !(bare && end > 4)) {
      const rest = pieces(text.slice(end), most - 1, proven || isProof);
      if (rest !== undefined) return [piece, ...rest];
    }
  }
  return undefined;
}

const LONGEST_RUN = 24;

/** The words that one word of a header is made of: `totdmg` is "tot" and "dmg", and `cmplnt` is "complaint". */
export function unpackHeaderWord(word: string): string[] {
  const known = knownAbbreviations();
  if (word.length > LONGEST_RUN || isCommonWord(word) || known.has(word) || known.has(singular(word))) return [word];
  const whole = withVowels(word) ?? withVowels(singular(word));
  if (whole !== undefined) return [whole];
  // A short ending may be a part of one word, as in "turkey" and "global", so the start must then be a word too.
  const [, start, end] = ENDINGS.exec(word) ?? [];
  if (start !== undefined) {
    const isWord = isCommonWord(start) || known.has(singular(start));
    if (isWord || (start.length > 3 && !/^(?:bal|size|state|amount|score)$/.test(end) && word !== "whiskey"))
      return [start, end];
  }
  return pieces(word, 3, false)?.map((piece) => (isCommonWord(piece) ? piece : (withVowels(piece) ?? piece))) ?? [word];
}

/** The words of a header, with each abbreviation that has several meanings replaced by the one that fits. */
export function chooseSenses(words: readonly string[], numeric: boolean): string[] {
  const header = words.join(" ") + (numeric ? " #" : "");
  return words.map((word) => SENSES.find(([short, , fits]) => short === word && fits.test(header))?.[1] ?? word);
}
