import { isFunctionWord, quotations, scalesOf, singular, type Token, type TokenRange } from "@denotate/english";
import { call, type Term, textLiteral } from "@denotate/logic";
import type { TableSchema, ValueMatch } from "@denotate/worlds";
import { GUESS, type Proposal, sketchTerm } from "./proposal.js";

const LONGEST_VALUE = 24;
const MAX_PARTIAL_CODES = 20;
/** A preposition tells apart two columns with the same values: "from Pune to Goa". */
const ENDS = new Map([
  ["from", /origin|source|from|depart|start|pickup/],
  ["of", /origin|source|from/],
  ["to", /destination|\bto\b|arriv|\bend\b|drop/],
  ["into", /destination|\bto\b|arriv/],
  ["against", /opponent/],
]);

/** The question, and which of its words the grammar has a use for. */
export interface Question {
  readonly text: string;
  readonly tokens: readonly Token[];
  isGrammar(at: number): boolean;
  /** Whether the token names a column or the rows. */
  isSchema(at: number): boolean;
  isRows(at: number): boolean;
  /** Whether it is in a header, or could name a column of money. */
  isHeaderWord(at: number): boolean;
}

function cellsTerm({ columns, values }: ValueMatch, position: number): Term {
  return sketchTerm(
    "cells",
    columns[position].name,
    call("list", ...values.map((cells) => textLiteral(cells[position]))),
  );
}

/** A word in capitals among others that are not is a code: the "A" of "got an A". */
export function isShouted(text: string, tokens: readonly Token[], at: number): boolean {
  const written = text.slice(tokens[at].start, tokens[at].end);
  return (
    at > 0 &&
    written !== written.toLowerCase() &&
    written === written.toUpperCase() &&
    written !== "I" &&
    text !== text.toUpperCase() &&
    !/[.?!]/.test(tokens[at - 1].word)
  );
}

/** "a", "in" and "no" are values only where their column is named or they are written as codes: "branch A", 'IN'. */
function isWordLike(question: Question, { from, to }: TokenRange, quoted: boolean): boolean {
  const plain = question.tokens
    .slice(from, to)
    .every(
      ({ word }, i) =>
        isFunctionWord(word) || (word.length <= 3 && question.isGrammar(from + i) && scalesOf(word).length === 0),
    );
  return plain && !quoted && !isShouted(question.text, question.tokens, from);
}

function proposalFor(question: Question, range: TokenRange, found: ValueMatch, quoted: boolean): Proposal[] {
  const { columns, values, match } = found;
  const [column] = columns;
  const { role, sharedWords } = column.profile;
  const tokens = question.tokens.slice(range.from, range.to);
  const content = tokens.filter(({ word }) => !isFunctionWord(word));
  const typed = question.text.slice(tokens[0].start, tokens[tokens.length - 1].end);
  const base = { ...range, role: "value", constant: column.name } as const;
  // "Cancel all orders" is a command, whatever the cells say.
  if (
    range.from === 0 &&
    /^(?:all|every|everything|everyone|each|the|an?|my|our|any)$/.test(question.tokens[range.to]?.word) &&
    typed.toLowerCase() !== values[0][0].toLowerCase()
  )
    return [];
  // What is for sale is not `Sold`.
  if (typed === "sale" && /^(?:for|on)$/.test(question.tokens[range.from - 1]?.word) && /^sold$/i.test(values[0][0]))
    return [];
  if (role === "flag" || isWordLike(question, range, quoted)) {
    return match === "whole" ? [{ ...base, category: "V", term: sketchTerm("words", typed), score: -0.2 }] : [];
  }

  let [score, doubt] = [0.4 * (content.length - 1) + 0.2 * (tokens.length - content.length) + (quoted ? 1 : 0), 0];
  const allGrammar = tokens.every((_, i) => question.isGrammar(range.from + i));
  const numeric = tokens.every(({ kind }) => kind === "number");
  if (match !== "whole") {
    const loose = isFunctionWord(tokens[0].word) || isFunctionWord(tokens[tokens.length - 1].word);
    // Under `Room type`, "room" is not `Family Room`.
    const everyValue = content.every(
      ({ word }) =>
        sharedWords.some((shared) => word.startsWith(shared)) ||
        (match === "part" && column.profile.words.includes(singular(word))),
    );
    // "PO" is in every order number, and names none.
    const isPrefix = role === "identifier" && values.length > MAX_PARTIAL_CODES;
    if (loose || everyValue || isPrefix || (match === "part" && (allGrammar || typed.length < 3))) return [];
    score -= numeric ? 3 : match === "typo" ? 1 : 0.7;
    // A word in a long text, or in a few of many codes, is weak evidence that those rows are meant.
    if (role === "prose" || numeric) doubt += GUESS;
    // "Clinics" may be all the rows, and not just those with `Clinic` in their name.
    const isKind = match === "part" && tokens.length === 1 && typed === tokens[0].word && singular(typed) !== typed;
    if (isKind && role === "name" && !values[0][0].toLowerCase().includes(typed)) doubt += GUESS;
    if (match === "typo" && values[0][0].split(" ").length > content.length) doubt += typed.length <= 5 ? GUESS : 0.3;
    // One letter tells Iran from Iraq.
    if (
      match === "typo" &&
      typed.length <= 5 &&
      values[0][0].length === typed.length &&
      [...typed.toLowerCase()].sort().join() !== [...values[0][0].toLowerCase()].sort().join()
    )
      doubt += 0.5;
  } else if (allGrammar && !quoted) {
    score -=
      typed === values[0][0] && range.from > 0 && typed !== typed.toLowerCase()
        ? 0
        : typed.length > 5 && role === "category"
          ? 0.1
          : 0.8;
  }
  if (role === "prose") score -= 1;
  // "Shipping charges" are not about the rows that say `Shipped`.
  const isGerund = typed.endsWith("ing") && !/ing$/i.test(values[0][0]);
  // "Income" is a sum of money before it is `Side Income`.
  const isHeader =
    match === "part" && tokens.length === 1 && typed === tokens[0].word && question.isHeaderWord(range.from);
  if (
    !quoted &&
    tokens.every((_, i) => isHeader || question.isSchema(range.from + i) || question.isGrammar(range.from + i))
  )
    score -= match === "whole" && !isGerund ? 0.3 : 1.3;
  if (ENDS.get(question.tokens[range.from - 1]?.word)?.test(column.profile.words.join(" "))) score += 0.8;

  const grounding = {
    ...base,
    score: score - doubt,
    doubt,
    exact: match === "whole" && !allGrammar,
    partial: match === "part",
    correction: match === "typo" ? values[0].join(" ") : undefined,
  };
  if (columns.length === 1) return [{ ...grounding, category: "Cell", term: cellsTerm(found, 0) }];
  const tests = columns.map((_, i) =>
    sketchTerm("is", sketchTerm("implied", "any"), sketchTerm("compare", "eq", cellsTerm(found, i))),
  );
  return [{ ...grounding, category: "C", term: sketchTerm("both", ...tests), score: grounding.score + 0.5 }];
}

/** "Ann Lee" is one person and "Otter Lake" one place. If no row has such a name, its words do not stand alone. */
function withoutMixedNames(proposals: readonly Proposal[], { nameParts, columns }: TableSchema): Proposal[] {
  const cells = proposals.filter(({ category }) => category === "Cell");
  const isPerson = ({ constant }: Proposal): boolean =>
    columns.some(({ name, profile }) => name === constant && profile.personal);
  const isOneName = (first: Proposal, last: Proposal): boolean =>
    first.constant === nameParts[0]?.name
      ? last.constant === nameParts[1].name
      : first.partial === true &&
        last.partial === true &&
        (first.constant === last.constant || ![first, last].some(isPerson));
  const mixed = cells.flatMap((first) =>
    cells.flatMap((last) =>
      last.from === first.to && isOneName(first, last) ? [{ from: first.from, to: last.to }] : [],
    ),
  );
  return proposals.filter(
    (one) =>
      one.category !== "Cell" ||
      !mixed.some(({ from, to }) => one.from >= from && one.to <= to && one.to - one.from < to - from),
  );
}

/** Entries for the cells that the question names. Spelling is corrected only in spans that hold a `misspelt` token. */
export function valueProposals(question: Question, table: TableSchema, misspelt: readonly number[] = []): Proposal[] {
  const { text, tokens } = question;
  const quotes = quotations(text);
  const typos = misspelt.length > 0;
  const inData = tokens.map(
    ({ word, kind }, at) =>
      (kind === "word" || kind === "number") &&
      (misspelt.includes(at) ||
        (tokens[at + 1]?.word === "'s" && table.values.hasWord(`${word}s`)) ||
        word.split(/[^\p{L}\p{N}]/u).some((part) => table.values.hasWord(part))),
  );
  const proposals: Proposal[] = [];
  tokens.forEach((first, from) => {
    if (first.kind === "punctuation" || first.word === "'s" || first.word === "%") return;
    for (let to = from + 1, strangers = 0; to <= Math.min(from + LONGEST_VALUE, tokens.length); to++) {
      const last = tokens[to - 1];
      if (last.kind === "punctuation" || last.kind === "symbol") continue;
      if (!inData[to - 1] && !isFunctionWord(last.word)) strangers++;
      // Unknown words may still be another name for a value, or one word of it written as two.
      if (
        strangers > 0 &&
        to - from > (last.start === tokens[to - 2]?.end ? 4 : 2) &&
        !/^(?:united|district)$/.test(first.word)
      )
        break;
      if (typos && !misspelt.some((at) => at >= from && at < to)) continue;
      const phrase = text.slice(first.start, last.end);
      const quoted = quotes.some(
        ({ start, end }) =>
          start <= first.start && last.end <= end && text.slice(start, end).trim().length <= phrase.length + 1,
      );
      for (const found of table.values.find(phrase, { typos }))
        proposals.push(...proposalFor(question, { from, to }, found, quoted));
    }
  });
  return withoutMixedNames(proposals, table);
}

/** "Unpaid" is any status but `Paid`. Among many statuses, some other may mean paid too. */
export function deniedValueProposals({ tokens, isSchema }: Question, { values }: TableSchema): Proposal[] {
  return tokens.flatMap(({ word }, from) => {
    const root = /^(?:un(.{2,}(?:ed|id|ld|nt|en|able))|in(active|complete|valid|eligible))$/
      .exec(word)
      ?.slice(1)
      .join("");
    if (root === undefined || isSchema(from) || values.hasWord(word)) return [];
    return values.find(root, { typos: false }).flatMap((found): Proposal[] => {
      const [{ name, data, profile }] = found.columns;
      if (found.match !== "whole" || profile.role !== "category" || data.kind !== "text") return [];
      const test = sketchTerm("is", sketchTerm("implied", "any"), sketchTerm("compare", "eq", cellsTerm(found, 0)));
      const doubt = data.dictionary.length > 3 ? GUESS : 0;
      return [
        {
          from,
          to: from + 1,
          role: "value",
          constant: name,
          category: "C",
          term: sketchTerm("unless", test),
          score: -0.5,
          doubt,
        },
      ];
    });
  });
}
