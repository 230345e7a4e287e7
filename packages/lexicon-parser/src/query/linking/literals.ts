import {
  isFunctionWord,
  type NumberPhrase,
  type Period,
  quotations,
  readDates,
  readNumbers,
  type Token,
  unitNamed,
} from "@denotate/english";
import { numberLiteral, type Term, textLiteral } from "@denotate/logic";
import { type Proposal, sketchTerm } from "./proposal.js";
import type { Question } from "./values.js";

function amountTerm({ value, unit }: NumberPhrase): Term {
  return sketchTerm("amount", value, unit?.symbol ?? "");
}

function isDashed(text: string, tokens: readonly Token[], at: number): boolean {
  return /^\s*[-–—]\s*$/.test(text.slice(tokens[at - 1].end, tokens[at]?.start));
}

function numberProposals({ text, tokens, isRows }: Question): Proposal[] {
  const numbers = readNumbers(tokens);
  return numbers.flatMap((number): Proposal[] => {
    const { from, to, value, unit, ordinal } = number;
    const base = {
      from,
      to,
      role: "value",
      score: unit !== undefined && isRows(to - 1) ? -0.8 : 0.4 * (to - from - 1),
    } as const;
    if (ordinal) {
      const place: Proposal[] = value > 1 ? [{ ...base, category: "Nth", term: numberLiteral(value) }] : [];
      return [
        ...place,
        { ...base, category: "V", term: amountTerm(number), score: base.score - (value > 1 ? 0.5 : 1) },
      ];
    }
    const found: Proposal[] = [
      { ...base, category: "V", term: amountTerm(number), score: base.score - (tokens[from].word === "one" ? 0.6 : 0) },
    ];
    if (
      unit === undefined &&
      Number.isInteger(value) &&
      value > 0 &&
      value <= 10_000 &&
      (value < 1800 || value > 2100 || tokens[from - 1]?.word === "top")
    )
      found.push({ ...base, category: "Num", term: numberLiteral(value) });
    // "3000-3500"
    for (const upper of isDashed(text, tokens, to)
      ? numbers.filter((next) => next.from === to && next.value > value)
      : []) {
      found.push({
        ...base,
        to: upper.to,
        category: "T",
        term: sketchTerm("within", amountTerm(number), amountTerm(upper)),
        score: 0.2 * (upper.to - from),
      });
    }
    return found;
  });
}

function periodTerm(period: Period): Term {
  if (period.kind === "clock") return sketchTerm("clock", period.time);
  if (period.kind === "range") return sketchTerm("range", period.since, period.until);
  return sketchTerm("calendar", period.year ?? 0, period.quarter ?? 0, period.month ?? 0, period.day ?? 0);
}

const WEEKDAY = /^(mon|tues|wednes|thurs|fri|satur|sun)days?$/;

function dateProposals({ text, tokens }: Question, now: Date | undefined): Proposal[] {
  const dates = readDates(text, tokens, now).map(({ from, to, period }): Proposal => {
    // A bare year is also a number, which is the better reading unless a preposition says otherwise.
    const score = to - from > 1 ? 0.5 * (to - from - 1) : /^\d{4}$/.test(tokens[from].word) ? -0.2 : -0.1;
    return { from, to, role: "value", category: "Date", term: periodTerm(period), score, exact: true };
  });
  // "Over the last 3 months" is during them, and not after.
  const during = dates.flatMap((date): Proposal[] => {
    const from = date.from - (tokens[date.from - 1]?.word === "the" ? 2 : 1);
    const isRecent = tokens[from]?.word === "over" && /^(?:last|past|previous|next)$/.test(tokens[date.from].word);
    return isRecent ? [{ ...date, from, score: date.score + 1.5 }] : [];
  });
  // "Jan-Mar 2023"
  const spans = dates.flatMap((first) =>
    dates.flatMap((last): Proposal[] =>
      last.from === first.to &&
      tokens[first.from].kind === "word" &&
      tokens[last.from].kind === "word" &&
      isDashed(text, tokens, first.to)
        ? [
            {
              ...first,
              to: last.to,
              category: "T",
              term: sketchTerm("within", first.term, last.term),
              score: first.score + last.score + 1,
            },
          ]
        : [],
    ),
  );
  const weekdays = tokens.flatMap(({ word }, from): Proposal[] => {
    const day = WEEKDAY.exec(word)?.[1];
    if (day === undefined) return [];
    const field = sketchTerm("period", "weekday", sketchTerm("implied", "date"));
    const test = sketchTerm("compare", "eq", sketchTerm("words", `${day[0].toUpperCase()}${day.slice(1)}day`));
    return [{ from, to: from + 1, role: "value", category: "C", term: sketchTerm("is", field, test), score: -0.8 }];
  });
  return [...dates, ...during, ...spans, ...weekdays];
}

const SEEKS_TEXT =
  /^(?:contain|mention|includ|matching|says|start|begin|end|word$|letter$|substring|string$|phrase$|keyword|term$|character$|text$)/;

/** Text to search for: anything in quotation marks, or the few words after one such as "contains". */
function textProposals({ text, tokens }: Question): Proposal[] {
  const proposal = (from: number, to: number, written: string, score: number): Proposal => ({
    from,
    to,
    role: "value",
    category: "Text",
    term: sketchTerm("words", written),
    score,
  });
  const quoted = quotations(text).flatMap(({ start, end }) => {
    const [from, last] = [
      tokens.findIndex((token) => token.start >= start),
      tokens.findLastIndex((token) => token.end <= end),
    ];
    return from >= 0 && from <= last ? [proposal(from, last + 1, text.slice(start, end), 0.5 * (last - from))] : [];
  });
  const bare = tokens.flatMap((first, from) => {
    const sought = tokens.slice(Math.max(from - 3, 0), from).some(({ word }) => SEEKS_TEXT.test(word));
    const inField =
      tokens[from + 1]?.word === "in" &&
      /^(?:with|have|has|having)$/.test(tokens[from - 1]?.word) &&
      /^(?:the|their|its)$/.test(tokens[from + 2]?.word);
    if (
      !(sought || inField) ||
      first.kind === "punctuation" ||
      ((isFunctionWord(first.word) || first.word === "each") && first.word.length > 1)
    )
      return [];
    return [1, 2, 3].flatMap((length) => {
      const words = tokens.slice(from, from + length);
      if (
        words.length < length ||
        words
          .slice(1)
          .some(({ word, kind }) => kind === "punctuation" || isFunctionWord(word) || word === "or" || word === "not")
      )
        return [];
      return [proposal(from, from + length, text.slice(first.start, words[length - 1].end), -0.6 - 1.2 * (length - 1))];
    });
  });
  return [...quoted, ...bare];
}

function unitProposals({ tokens }: Question): Proposal[] {
  return tokens.flatMap(({ word }, from): Proposal[] => {
    const unit = /^(?:in|many)$/.test(tokens[from - 1]?.word) ? unitNamed(word) : undefined;
    return unit === undefined
      ? []
      : [{ from, to: from + 1, role: "grammar", category: "Unit", term: textLiteral(unit.symbol), score: -0.3 }];
  });
}

/** Entries for the numbers, dates, units and quoted text in a question. They do not depend on the table. */
export function literalProposals(question: Question, now: Date | undefined): Proposal[] {
  return [
    ...numberProposals(question),
    ...dateProposals(question, now),
    ...textProposals(question),
    ...unitProposals(question),
  ];
}
