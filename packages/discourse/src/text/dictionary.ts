import { singular } from "@denotate/english";
import { lazy } from "@denotate/logic/internal";

/** What WordNet says of a word, boiled down. */
export interface Entry {
  /** The lexicographer file of its first sense as a noun, such as 18 for people, or 0 if it is no noun. */
  readonly noun: number;
  /** Likewise as a verb. */
  readonly verb: number;
  readonly adjective: boolean;
  readonly adverb: boolean;
  /** Its most frequent class: "n", "v", "a" or "r", or "-" if none was ever counted. */
  readonly usual: string;
}

/** Lexicographer files. */
export const ANIMAL = 5;
export const GROUP = 14;
export const PERSON = 18;
export const TIME = 28;

const ZERO = 48;

/** A line of the dictionary. Lines sort as their words do. */
export function entryLine(word: string, { noun, verb, adjective, adverb, usual }: Entry): string {
  return `${word} ${String.fromCharCode(ZERO + noun, ZERO + verb, ZERO + Number(adjective) + 2 * Number(adverb))}${usual}`;
}

/** Each is a plain form, then the forms that no rule gives. */
const IRREGULAR_VERBS = `be:am:is:are:was:were:been:being:'m:'re:'s:ai have:has:had:having:'ve:'d do:does:did:done
  go:goes:went:gone arise:arose:arisen awake:awoke:awoken bear:bore:born:borne beat:beaten become:became
  begin:began:begun bend:bent bind:bound bite:bit:bitten bleed:bled blow:blew:blown break:broke:broken breed:bred
  bring:brought build:built burn:burnt buy:bought catch:caught choose:chose:chosen cling:clung come:came creep:crept
  deal:dealt die:dying dig:dug dive:dove draw:drew:drawn dream:dreamt drink:drank:drunk drive:drove:driven eat:ate:eaten
  fall:fell:fallen feed:fed feel:felt fight:fought find:found flee:fled fling:flung fly:flew:flown
  forbid:forbade:forbidden forget:forgot:forgotten forgive:forgave:forgiven freeze:froze:frozen get:got:gotten
  give:gave:given grind:ground grow:grew:grown hang:hung hear:heard hide:hid:hidden hold:held keep:kept kneel:knelt
  know:knew:known lay:laid lead:led leap:leapt learn:learnt leave:left lend:lent lie:lay:lain:lying light:lit lose:lost
  make:made mean:meant meet:met mistake:mistook:mistaken mow:mown overcome:overcame oversee:oversaw:overseen
  overthrow:overthrew:overthrown pay:paid prove:proven rebuild:rebuilt ride:rode:ridden ring:rang:rung rise:rose:risen
  run:ran say:said see:saw:seen seek:sought sell:sold send:sent sew:sewn shake:shook:shaken shave:shaven shine:shone
  shoot:shot show:shown shrink:shrank:shrunk sing:sang:sung sink:sank:sunk sit:sat ski:skiing:skied slay:slew:slain sleep:slept slide:slid
  smell:smelt speak:spoke:spoken speed:sped spend:spent spill:spilt spin:spun spit:spat spring:sprang:sprung stand:stood
  steal:stole:stolen stick:stuck sting:stung stink:stank strike:struck:stricken string:strung swear:swore:sworn
  sweep:swept swim:swam:swum swing:swung take:took:taken teach:taught tear:tore:torn tell:told think:thought
  throw:threw:thrown tie:tying undergo:underwent:undergone understand:understood undertake:undertook:undertaken
  uphold:upheld wake:woke:woken wear:wore:worn weave:wove:woven weep:wept win:won withdraw:withdrew:withdrawn
  write:wrote:written`;
const IRREGULAR_DEGREES = "good:better:best bad:worse:worst far:farther:further:farthest:furthest old:elder:eldest";
const SHORT_FORMS = "not:n't can:ca will:wo:'ll would:'d shall:sha a:an";

function formsOf(list: string): () => Map<string, string> {
  const rows = (): string[][] => list.split(/\s+/).map((row) => row.split(":"));
  return lazy(() => new Map(rows().flatMap(([plain, ...forms]) => forms.map((form) => [form, plain]))));
}

const [irregularVerbs, irregularDegrees, shortForms] = [IRREGULAR_VERBS, IRREGULAR_DEGREES, SHORT_FORMS].map(formsOf);

/** What may be left of a word without -ed, -ing, -er or -est, likeliest first: "hop" + "ing" was "hope". */
function stemsOf(root: string): string[] {
  if (root.endsWith("i")) return [`${root.slice(0, -1)}y`, root, `${root}e`];
  if (root.endsWith("ick")) return [root, root.slice(0, -1)];
  if (/([^aeiou])\1$/.test(root)) {
    return /[lsfz]$/.test(root) ? [root, root.slice(0, -1), `${root}e`] : [root.slice(0, -1), root, `${root}e`];
  }
  return /(?:^|[^aeiou])[aeiou][^aeiouwxy]$|[cuv]$/.test(root) ? [`${root}e`, root] : [root, `${root}e`];
}

/** Words and their classes, in sorted lines. It is searched as it lies, so that loading costs little. */
export class Dictionary {
  constructor(readonly lines: readonly string[]) {}

  get(word: string): Entry | undefined {
    const key = `${word} `;
    let [low, high] = [0, this.lines.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.lines[middle] < key) low = middle + 1;
      else high = middle;
    }
    const line = this.lines[low];
    if (!line?.startsWith(key)) return undefined;
    const [noun, verb, flags] = [0, 1, 2].map((offset) => line.charCodeAt(key.length + offset) - ZERO);
    return { noun, verb, adjective: flags % 2 === 1, adverb: flags >= 2, usual: line[key.length + 3] };
  }

  /** The plain form of a word in lower case, given its Penn Treebank tag. */
  lemma(word: string, pos: string): string {
    if (pos === "NNS") return this.first([singular(word), word.replace(/s$/, ""), word], "noun");
    if (pos.startsWith("VB")) return this.verbLemma(word, pos);
    if (/^(?:JJ|RB)[RS]$/.test(pos) && !/^(?:more|most|less|least)$/.test(word)) {
      const root = /^(.{2,})(?:er|est)$/.exec(word)?.[1];
      return irregularDegrees().get(word) ?? (root === undefined ? word : this.first(stemsOf(root), "adjective"));
    }
    return shortForms().get(word) ?? word;
  }

  private verbLemma(word: string, pos: string): string {
    if ((pos === "VB" || pos === "VBP") && this.get(word)?.verb) return word;
    const irregular = irregularVerbs().get(word);
    if (irregular !== undefined) return irregular;
    if (/[^s]s$/.test(word))
      return this.first([word.replace(/ies$/, "y"), word.slice(0, -1), word.slice(0, -2)], "verb", 1);
    const root = /^([^aeiouy]*[aeiouy].*)(?:ed|ing)$/.exec(word)?.[1];
    if (root === undefined || (/e?ed$/.test(word) && root.length < 5 && this.get(word)?.verb && root.endsWith("e")))
      return word;
    return this.first(stemsOf(root), "verb");
  }

  private first(guesses: readonly string[], wanted: "noun" | "verb" | "adjective", otherwise = 0): string {
    return guesses.find((guess) => this.get(guess)?.[wanted]) ?? guesses[otherwise];
  }
}
