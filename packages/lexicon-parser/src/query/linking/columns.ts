import {
  baseForms,
  isFunctionWord,
  singular,
  spellOut,
  synonymsOf,
  type Token,
  type TokenRange,
  wordsOfIdentifier,
} from "@denotate/english";
import { isWholeWord, speaksOfMoney, wordSet } from "@denotate/english/internal";
import { oncePer } from "@denotate/logic/internal";
import type { ColumnSchema, TableSchema } from "@denotate/worlds";
import { VAGUE_WORDS } from "@denotate/worlds/internal";
import { headerIndexOf, kindWords, MATCH_COSTS, type Naming, type WordMatch } from "./header-index.js";
import { GUESS } from "./proposal.js";
import { matchesInContext } from "./senses.js";

const LONGEST_NAME = 9;
/** Words that people add to a column's name: "payment method" for `Payment`. */
export const PADDING = wordSet(
  "name id code number type kind value amount level method category figure count status time date score rate line style area period size",
);
/** "customer" does not name `Customer type`, since it asks who. But "payment" does name `Payment type`. */
export const PEOPLE = wordSet(
  "customer client user member employee passenger patient student driver buyer seller owner rider donor",
);
const SUMS = wordSet("price cost money amount");
const NAMING_WORDS = wordSet("id number name code title line");
const PLURAL_MODIFIER_PADDING = 1.5;
const KIND_WORDS = wordSet("type category segment class status group level count");

interface Fit {
  readonly score: number;
  readonly doubt: number;
  readonly exact: boolean;
  /** It leaves out the word that says what the column holds, as "added" does for `Date added`. */
  readonly headless?: boolean;
  /** It only says what kind of quantity the column holds, as "temperature" does for `Water °C`. */
  readonly byKind?: boolean;
}

/** The words of a question that match one header, and what they leave of it. */
interface Overlap {
  readonly naming: Naming;
  readonly matches: readonly WordMatch[];
  readonly covered: readonly string[];
  readonly left: readonly string[];
  readonly padding: number;
  readonly headless: boolean;
  readonly onlyVague: boolean;
  /** Some word is the header's own, in some form, and not just a synonym. */
  readonly literal: boolean;
}

function isSlight(word: string, table: TableSchema): boolean {
  return (
    VAGUE_WORDS.has(word) || word.length === 1 || word === "money" || word === "line" || table.words.includes(word)
  );
}

function costOf(
  { naming: { column, head }, matches, left, padding, headless, onlyVague }: Overlap,
  table: TableSchema,
): number {
  const isLabel = table.label.includes(column);
  // A bare "name" is the label, whatever else its header says.
  const isBareLabel = onlyVague && isLabel;
  let cost = 0.35 * padding + (headless && !isBareLabel ? 0.7 : 0) - 0.5 * (matches.length - 1);
  for (const { how } of matches) cost += MATCH_COSTS[how];
  for (const word of left) cost += isSlight(word, table) || isBareLabel ? 0.15 : 0.4;
  if (onlyVague && left.length > 0 && !isLabel && !column.profile.unique) cost += 0.5;
  // Beside `Monitoring site`, a "site" is not a `Site type`.
  const isOthersNoun = (other: ColumnSchema): boolean =>
    other !== column && other.data.kind === "text" && other.profile.words.at(-1) === head;
  return left.some((word) => KIND_WORDS.has(word)) && table.columns.some(isOthersNoun) ? cost + 1 : cost;
}

/** "Orders" are the rows, only by a stretch `Order total` or `Order type`, and never the rows' own key. */
function rowNounCost({ naming: { column }, covered, left, padding }: Overlap, { rowNouns }: TableSchema): number {
  if (padding > 0 || left.length === 0 || !covered.every((word) => rowNouns.has(word))) return 0;
  const { role, unique } = column.profile;
  if (role === "identifier" && unique) return Infinity;
  if (left.every((word) => NAMING_WORDS.has(word))) return 0;
  return (role === "measure" ? 0 : 0.5) + (rowNouns.get(covered[0]) === "own" ? 1 : 0.6);
}

function doubtOf({ naming: { column, head }, matches, left, padding, headless, onlyVague, literal }: Overlap): number {
  let doubt = headless && !onlyVague ? 0.35 : 0;
  if (matches.every(({ how }) => how === "clipped")) doubt += GUESS;
  // A "credit" may be a `Deposit`, but a "credit score" is something else.
  if (!literal && padding > 0) doubt += GUESS;
  // "Sets" are not `Set order`.
  const isScored = head === "rating" || head === "score";
  if (headless && padding >= PLURAL_MODIFIER_PADDING && column.profile.role === "measure" && !isScored) doubt += 0.45;
  // "Wins" are not a `Win probability`.
  if (headless && /^(?:probability|chance|limit|target)$/.test(head)) doubt += GUESS;
  if (PEOPLE.has(head) && padding === 0 && left.some((word) => KIND_WORDS.has(word))) doubt += GUESS;
  return doubt;
}

/** How well the matched words name the column, given the header words that they leave out. */
function fit(naming: Naming, matches: readonly WordMatch[], padding: number, table: TableSchema): Fit | undefined {
  const covers = matches.reduce((bits, match) => bits | match.covers, 0);
  const covered = naming.words.filter((_, i) => (covers & (1 << i)) !== 0);
  const left = naming.words.filter((_, i) => (covers & (1 << i)) === 0);
  const onlyVague = covered.every((word) => VAGUE_WORDS.has(word));
  const headless = left.includes(naming.head) && !isSlight(naming.head, table);
  const literal = matches.some(({ how }) => how === "same" || how === "related" || how === "shortened");
  if (headless && ((!literal && naming.column.profile.role !== "time") || (onlyVague && padding > 0))) return undefined;

  const overlap = { naming, matches, covered, left, padding, headless, onlyVague, literal };
  const cost = costOf(overlap, table) + rowNounCost(overlap, table);
  if (cost === Infinity) return undefined;
  const doubt = doubtOf(overlap);
  const exact = left.length === 0 && padding === 0 && matches.every(({ how }) => how === "same");
  return { score: -cost - doubt, doubt, headless, exact };
}

const hasNames = oncePer(({ columns }: TableSchema): boolean =>
  columns.some(({ profile }) => profile.role === "name" || profile.words.includes("name")),
);

/** Words around the matched ones that belong to the name all the same. It gives how many of them are padding. */
function paddingOf(word: string, naming: Naming, namesOthers: boolean): number | undefined {
  const [spelled] = spellOut(word);
  if (naming.asides.includes(word) || naming.asides.includes(spelled)) return 0;
  // "median earnings", where the column is only called Median.
  if (
    /^(?:median|average|mean)$/.test(naming.words.join()) &&
    (speaksOfMoney(word) || synonymsOf(word).includes("salary"))
  )
    return 1;
  if (
    kindWords(naming.column).includes(spelled) ||
    (naming.column.profile.money && /^(?:fee|cost|price|charge|payment)$/.test(spelled))
  )
    return 1;
  if (!PADDING.has(spelled) || (spelled === "size" && naming.words.includes("per"))) return undefined;
  const { role, additive, money } = naming.column.profile;
  // A "death rate" is not the number of `Deaths`, nor a "bottle size" that of `Bottles`.
  if (/^(?:rate|size)$/.test(spelled) && additive && !money && /[^su]s$|tot/i.test(naming.column.phrases[0]))
    return undefined;
  if (spelled === "name" && role === "identifier" && namesOthers) return undefined;
  // A "policy number" is not a `Policy type`.
  if (
    /^(?:number|id)$/.test(spelled) &&
    (naming.column.data.kind === "text"
      ? role !== "identifier" && role !== "name" && naming.words.length > 1
      : role === "time")
  )
    return undefined;
  if (spelled === "date" || spelled === "time")
    return role === "time" || (spelled === "time" && role === "measure") ? 1 : undefined;
  return /^(?:value|amount|figure|count|score|rate|number|period|size)$/.test(spelled) === (role === "measure") ||
    spelled === "level" ||
    spelled === "value" ||
    spelled === "number"
    ? 1
    : undefined;
}

/** Padding that may stand first: "date hired" for `Hired`, and "price paid" for `Paid`. */
function mayLead(word: string, { words: [first], column }: Naming): boolean {
  const isSum = column.profile.money && !baseForms(first).includes(first);
  return /^(?:name|id|code|type|kind|date|time)$/.test(word) || (isSum && SUMS.has(word));
}

export interface ColumnMention extends TokenRange, Fit {
  readonly column: ColumnSchema;
}

/** Grows a span from `from`, noting each length at which it names the column. */
function mentionsFrom(
  from: number,
  naming: Naming,
  words: readonly Token[],
  matchesAt: readonly (readonly WordMatch[])[],
  table: TableSchema,
): ColumnMention[] {
  const found: ColumnMention[] = [];
  const matches: WordMatch[] = [];
  let [covers, padding] = [0, 0];
  for (let at = from; at < Math.min(from + LONGEST_NAME, words.length); at++) {
    const { word, kind } = words[at];
    const match = matchesAt[at].find(
      (one) => one.naming === naming && (one.covers & ~covers) !== 0 && one.how !== "kind",
    );
    // "number of checks" counts them, and is not `Check number`.
    if (
      word === "of" &&
      at === from + 1 &&
      /^(?:number|no|count|total)$/.test(words[from].word) &&
      naming.column.profile.role !== "measure"
    )
      break;
    const joins =
      at > from &&
      (isFunctionWord(word) || kind === "punctuation" || word === "/") &&
      word !== "," &&
      (!/^(?:and|by|with|is|are|was|were|has|have|had|we|they)$/.test(word) ||
        (naming.column.profile.role === "flag" && /^(?:is|are|was|were)$/.test(word)) ||
        wordsOfIdentifier(naming.column.phrases[0].replace("&", " and ")).includes(word));
    if (match !== undefined && !((isFunctionWord(word) || word === "per") && at === from && naming.words.length > 1)) {
      // A noun is singular inside a compound, so "units" is not the start of `Unit price`.
      const isModifier =
        match.how === "same" && (match.covers & (1 << (naming.words.length - 1))) === 0 && word !== singular(word);
      if (
        isModifier &&
        !naming.column.phrases[0].toLowerCase().includes(word) &&
        naming.words[Math.log2(match.covers & -match.covers)] !== naming.head
      )
        padding += PLURAL_MODIFIER_PADDING;
      matches.push(match);
      covers |= match.covers;
    } else if (joins) {
      if (word !== ")") continue;
    } else {
      const padded = paddingOf(word, naming, hasNames(table));
      // "number of" and "amount of" belong to the grammar.
      if (padded === undefined || (matches.length === 0 && (padded === 0 || !mayLead(singular(word), naming)))) break;
      if (at > from && isFunctionWord(words[at - 1].word) && words[at - 1].word !== "'s" && padded > 0) break;
      padding += padded;
    }
    const quality = matches.length > 0 ? fit(naming, matches, padding, table) : undefined;
    // Each word that the name takes in is one that nothing else has to explain.
    if (quality !== undefined)
      found.push({ from, to: at + 1, column: naming.column, ...quality, score: quality.score + 0.1 * (at - from) });
  }
  return found;
}

/** "life exp" for `lifeexp`, "time zone" for `timezone`. */
function runTogether(words: readonly Token[], namings: readonly Naming[]): ColumnMention[] {
  return namings.flatMap(({ words: own, column }) => {
    if (own.length !== 1 || own[0].length < 5) return [];
    return words.flatMap(({ word }, from) => {
      if (from + 1 === words.length || !own[0].startsWith(word) || own[0] !== word + singular(words[from + 1].word))
        return [];
      return [{ from, to: from + 2, column, score: 0.4, doubt: 0, exact: true }];
    });
  });
}

/** "click through rate" for `CTR`. */
function initials(words: readonly Token[], namings: readonly Naming[]): ColumnMention[] {
  const letters = words.map(({ word, kind }) => (kind === "word" ? word[0] : " ")).join("");
  return namings.flatMap(({ head, column }) => {
    const from =
      head.length >= (column.profile.role === "measure" ? 2 : 3) &&
      head.length <= 4 &&
      column.phrases[0].includes(head.toUpperCase()) &&
      !isWholeWord(head)
        ? letters.indexOf(head)
        : -1;
    const ends = from < 0 ? [] : [words[from], words[from + head.length - 1]];
    return ends.length === 0 || ends.some(({ word }) => isFunctionWord(word) || word.length < 4)
      ? []
      : [
          {
            from,
            to: from + head.length,
            column,
            ...(head.length > 2 ? { score: 0.4, doubt: 0.2, exact: true } : { score: -0.8, doubt: 0.3, exact: false }),
          },
        ];
  });
}

/** Every span whose words match a header. */
export function mentionsIn(words: readonly Token[], table: TableSchema): ColumnMention[] {
  const index = headerIndexOf(table);
  const matchesAt = matchesInContext(words, index);
  const found = [...runTogether(words, index.namings), ...initials(words, index.namings)];
  matchesAt.forEach((matches, from) => {
    // Beside `Invoice amount`, an "amount" is not any other money.
    if (matches.some(({ how, naming }) => how === "same" && naming.column.profile.money)) return;
    for (const { naming, how } of matches)
      if (how === "kind")
        found.push({
          from,
          to: from + 1,
          column: naming.column,
          score: -MATCH_COSTS.kind - (naming.column.profile.money && !naming.column.profile.additive ? 0.5 : 0),
          doubt: 0.2,
          exact: false,
          byKind: true,
        });
  });
  words.forEach(({ word }, from) => {
    const ahead =
      PADDING.has(singular(word)) || SUMS.has(word) ? matchesAt.slice(from, from + 4).flat() : matchesAt[from];
    for (const naming of new Set(ahead.map((match) => match.naming)))
      found.push(...mentionsFrom(from, naming, words, matchesAt, table));
  });
  return found;
}
