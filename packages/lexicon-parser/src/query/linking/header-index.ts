import {
  baseForms,
  convert,
  type Dimension,
  fold,
  isFunctionWord,
  spellOut,
  stem,
  synonymsOf,
  type Unit,
  unitNamed,
  wordsOf,
  wordsOfIdentifier,
} from "@denotate/english";
import {
  chooseSenses,
  isAgentNoun,
  isCommonWord,
  isWholeWord,
  speaksOfMoney,
  unpackHeaderWord,
} from "@denotate/english/internal";
import { BoundedCache } from "@denotate/logic";
import type { ColumnSchema, TableSchema } from "@denotate/worlds";
import { VAGUE_WORDS } from "@denotate/worlds/internal";

/** One way to name a column: its header, or a synonym that the user gave. */
export interface Naming {
  readonly column: ColumnSchema;
  readonly words: readonly string[];
  readonly head: string;
  readonly asides: readonly string[];
}

/** A word of the question that stands for some words of a naming. */
export interface WordMatch {
  readonly naming: Naming;
  /** A bit for each of the naming's words that it covers. */
  readonly covers: number;
  readonly how: keyof typeof MATCH_COSTS;
}

export const MATCH_COSTS = {
  same: 0,
  related: 0.4,
  synonym: 0.8,
  shortened: 0.6,
  money: 1,
  kind: 1.3,
  clipped: 1.4,
} as const;

const KIND_WORDS: Partial<Record<Dimension, readonly string[]>> = {
  time: ["time", "duration", "length"],
  mass: ["weight", "mass"],
  length: ["length", "distance"],
  area: ["area", "size"],
  speed: ["speed"],
  temperature: ["temperature"],
};
const MAX_REMEMBERED_WORDS = 5000;
const MAX_HEADER_WORDS = 30;
const OTHER_LENGTHS = /^(?:height|width|depth|thickness|diameter|precipitation|rain|rainfall|snow|snowfall)$/;
export const PERIODS = /^(?:hourly|daily|nightly|weekly|monthly|yearly|annual)$/;

/** `$ per serving` and `Monthly $` leave out the word "cost", and an `Hourly rate` is a wage or a price. */
function unnamedPrice(column: ColumnSchema): Naming[] {
  const { money, words, asides } = column.profile;
  if (money && words[1] === "rate" && PERIODS.test(words[0])) {
    const heads = words[0] === "hourly" ? ["wage", "price"] : ["price"];
    return heads.map((head) => ({ column, words: [words[0], head], head, asides }));
  }
  const isUnnamed = money && (words[0] === "per" || (words.length === 1 && PERIODS.test(words[0])));
  return isUnnamed ? [{ column, words: ["cost", ...words.slice(0, MAX_HEADER_WORDS - 1)], head: "cost", asides }] : [];
}

/** Finds the headers that a word of a question could belong to. */
export class HeaderIndex {
  readonly namings: readonly Naming[];
  /** Every word of every naming, to correct spelling against. */
  readonly words: ReadonlySet<string>;
  private readonly remembered = new BoundedCache<string, readonly WordMatch[]>(MAX_REMEMBERED_WORDS);

  constructor({ columns }: TableSchema) {
    this.namings = columns.flatMap((column) => [
      {
        column,
        words: column.profile.words.slice(0, MAX_HEADER_WORDS),
        head: column.profile.head,
        asides: column.profile.asides,
      },
      ...unnamedPrice(column),
      ...column.phrases.slice(1).map((phrase) => {
        const words = wordsOf(phrase).flatMap(spellOut).slice(0, MAX_HEADER_WORDS);
        return { column, words, head: words.at(-1) ?? "", asides: [] };
      }),
    ]);
    this.words = new Set(this.namings.flatMap(({ words }) => words));
  }

  matches(word: string): readonly WordMatch[] {
    let found = this.remembered.get(word);
    if (found === undefined) {
      const forms = { spelled: spellOut(word), root: stem(word), synonyms: synonymsOf(word) };
      found = this.namings.flatMap((naming) => matchWord(word, forms, naming) ?? []);
      this.remembered.set(word, found);
    }
    return found;
  }
}

interface WordForms {
  readonly spelled: readonly string[];
  readonly root: string;
  readonly synonyms: readonly string[];
}

function bitsWhere(words: readonly string[], test: (word: string) => boolean): number {
  return words.reduce((bits, word, i) => (test(word) ? bits | (1 << i) : bits), 0);
}

/** Words for the kind of quantity that a column holds, whatever it is called: "time" for `first_reply_mins`. */
export function kindWords({ profile: { unit, money, role, head } }: ColumnSchema): readonly string[] {
  if (role !== "measure" || head === "age") return [];
  if (money) return ["amount", "money", "value", ...((unit?.symbol ?? "$") === "$" ? ["dollar"] : [])];
  if (unit?.dimension === "length" && OTHER_LENGTHS.test(head)) return [];
  return KIND_WORDS[unit?.dimension ?? "percent"] ?? [];
}

/** What turns a column's unit into another that a plural names, as "miles" does. Days and longer name periods instead. */
export function conversionFor(word: string, own: Unit | undefined): number | undefined {
  const asked = /^(?:km|kg|feet|(?!days|weeks|months|years)\w{3,}s)$/.test(word) ? unitNamed(word) : undefined;
  const isOther = own?.size !== undefined && asked !== undefined && asked !== own;
  return isOther ? convert(1, own, asked) : undefined;
}

/** "Miles" names `Distance (mi)`, and "MPa" names `Strength [MPa]`. */
function namesUnitOf({ profile: { role, unit, asides } }: ColumnSchema, word: string): boolean {
  if (unitNamed(word) !== undefined)
    return (
      word.length > 1 && unit !== undefined && (unitNamed(word) === unit || conversionFor(word, unit) !== undefined)
    );
  return role === "measure" && /^[a-z]{2,}$/.test(word) && asides.includes(word) && !isFunctionWord(word);
}

/** "conv" for "conversion", "matl" for "material", and "whse" for "warehouse". */
function abbreviates(short: string, word: string): boolean {
  if (
    short.length < 3 ||
    short.length > 6 ||
    word.length < short.length + 2 ||
    short[0] !== word[0] ||
    isWholeWord(short) ||
    isCommonWord(short)
  )
    return false;
  if (word.startsWith(short)) return short.length > 3 || /(.)\1$/.test(short);
  if (
    short.length > 3 &&
    word.startsWith(short.slice(0, -1)) &&
    /[^aeiouy]$/.test(short) &&
    word.endsWith(short.slice(-1))
  )
    return true;
  return /^[a-z][b-df-hj-np-tv-xz]{2,}e?$/.test(short) && new RegExp(`^${[...short].join(".*")}e?$`).test(word);
}

/** A word typed as the header has it, such as "dist", stands for whatever it was read as there. */
function bitsOfWritten(word: string, { words, column }: Naming): number {
  const written = wordsOfIdentifier(column.phrases[0]);
  if (isFunctionWord(word) || !written.includes(word)) return 0;
  const parts = chooseSenses(written, column.data.kind === "number")[written.indexOf(word)];
  const spelled = unpackHeaderWord(parts).flatMap(spellOut);
  return bitsWhere(words, (own) => spelled.includes(own));
}

/** Whether a word is another form of a header's word, and not the doer of its deed or the other way round. */
function isRelated(word: string, root: string, own: string, { data, profile: { role } }: ColumnSchema): boolean {
  if (own.length <= 2 || (stem(own) !== root && !baseForms(word).includes(own))) return false;
  if (/(?:ion|ment)s?$/.test(word) && isAgentNoun(own)) return false;
  // "Played" does not count `Players`.
  if (word.endsWith("ed") && role === "measure" && own.endsWith("er") && !word.startsWith(own)) return false;
  return !isAgentNoun(word) || data.kind === "text" || (role !== "time" && !own.endsWith("ed"));
}

function matchWord(word: string, { spelled, root, synonyms }: WordForms, naming: Naming): WordMatch | undefined {
  const { words, column } = naming;
  // No fixed rate turns euros into dollars.
  if (
    unitNamed(word)?.dimension === "money" &&
    column.profile.unit !== undefined &&
    column.profile.unit !== unitNamed(word) &&
    !words.includes(word)
  )
    return undefined;
  // "Beltless" is the opposite of `Belt`.
  if (word.endsWith("less") && synonyms.length === 0 && !words.includes(word)) return undefined;
  const found = (how: WordMatch["how"], covers: number): WordMatch | undefined =>
    covers === 0 ? undefined : { naming, covers, how };
  const everyWord = 2 ** words.length - 1;
  const isBareTotal =
    column.profile.money &&
    words.every((own) => VAGUE_WORDS.has(own) || /^(?:grand|bill|price|order|paid|line|net)$/.test(own)) &&
    /total|amount|value/.test(words.join());
  // A business's takings are its fees, fares or charges, if the header says no more than that.
  const isTakings =
    /^(?:revenue|income|takings|earnings)$/.test(word) &&
    column.profile.money &&
    /^(?:fee|fare|charge|billed)$/.test(words.join());
  const bySynonym = bitsWhere(words, (own) => synonyms.includes(own));
  const byRoot = word.length > 2 ? bitsWhere(words, (own) => isRelated(word, root, own, column)) : 0;
  const per = words.indexOf("per");
  return (
    found(
      "same",
      spelled.every((part) => words.includes(part)) ? bitsWhere(words, (own) => spelled.includes(own)) : 0,
    ) ??
    found(
      "same",
      spelled.join("") === words.join("") || word === fold(column.phrases[0]).replace(/\W/g, "") ? everyWord : 0,
    ) ??
    found("same", bitsOfWritten(word, naming)) ??
    found("related", byRoot) ??
    found("synonym", bySynonym) ??
    found(
      "shortened",
      bitsWhere(
        words,
        (own) => abbreviates(own, spelled[0]) && !(column.profile.unique && own.length < word.length - 4),
      ),
    ) ??
    found("money", (isBareTotal && speaksOfMoney(word)) || isTakings ? everyWord : 0) ??
    // A "death rate" is `Deaths per 100k`.
    found("synonym", word === "rate" && per > 0 && !column.profile.money ? everyWord - (2 ** per - 1) : 0) ??
    found("kind", kindWords(column).includes(spelled[0]) || namesUnitOf(column, word) ? everyWord : 0) ??
    found(
      "clipped",
      bitsWhere(
        words,
        (own) => own.length >= 3 && own.length <= 5 && word.length >= own.length + 3 && word.startsWith(own),
      ),
    )
  );
}

const indexes = new WeakMap<TableSchema, HeaderIndex>();

export function headerIndexOf(table: TableSchema): HeaderIndex {
  const index = indexes.get(table) ?? new HeaderIndex(table);
  indexes.set(table, index);
  return index;
}
