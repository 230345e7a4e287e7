import { convert, fold, type Period, readDates, readNumbers, singular, tokenize, unitNamed } from "@denotate/english";
import { MONTH_NAMES, tidy } from "@denotate/english/internal";
import { allOf, anyOf, call, numberLiteral, type Term, textLiteral, timeLiteral } from "@denotate/logic";
import { numberIn as numberInText, writtenDate } from "../../executor/cell-text.js";
import { readHeader } from "../../relational/header.js";
import { cellsSpelled, FEW_CELLS, nameCells } from "../cells-named.js";
import { factsOf } from "../column-facts.js";
import { type Amount, amountIn, truthNamed } from "../compare-amount.js";
import { type Comparison, comparePeriod, type Dates } from "../compare-period.js";
import type { Said } from "../grammar.js";
import { printPeriod } from "../period-text.js";
import { dated, datePart, numberIn, numeric, textFacts } from "./readings.js";
import { refuse } from "./terms.js";
import { type Lowering, titleOf, type Value } from "./value.js";

const WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split(" ");

/** A comparison of a value with something said. */
interface Test {
  readonly comparison: Comparison;
  readonly value: Value;
  readonly lowering: Lowering;
}

function cannotCompare({ value }: Test, what: string): never {
  return refuse(`${titleOf(value)} cannot be compared with ${what}.`);
}

function noteAbsent({ value, lowering }: Test, said: string): void {
  lowering.absent.add(said);
  lowering.notes.add(`No row has ${said} as its ${titleOf(value)}.`);
}

function isOneOf(term: Term, cells: readonly string[]): Term {
  if (cells.length > FEW_CELLS) return call("member", term, call("list", ...cells.map(textLiteral)));
  return anyOf(cells.map((cell) => call("eq", term, textLiteral(cell))));
}

function isYear(number: number): boolean {
  return Number.isInteger(number) && number >= 1000 && number < 3000;
}

/** The period that the whole of a text spells, or else the first date in it. */
function periodIn(text: string): Period | undefined {
  const tokens = tokenize(text);
  const whole = readDates(text, tokens).find(({ from, to }) => from === 0 && to === tokens.length);
  const date = whole ? undefined : writtenDate(text);
  return whole?.period ?? (date && { kind: "calendar", ...date });
}

/** The number that a text spells, in digits or in words. */
export function amountSaid(text: string): Extract<Said, { kind: "number" }> | undefined {
  const tokens = tokenize(text);
  const whole = readNumbers(tokens).find(({ from, to }) => from === 0 && to === tokens.length);
  const value = whole?.value ?? numberInText(text);
  return value === undefined ? undefined : { kind: "number", value, unit: whole?.unit?.symbol };
}

function weekdaysNamed(text: string): string[] {
  const word = singular(fold(text));
  if (word === "weekend" || word === "weekday") return word === "weekend" ? WEEKDAYS.slice(5) : WEEKDAYS.slice(0, 5);
  return word.length < 3 ? [] : WEEKDAYS.filter((day) => fold(day).startsWith(word));
}

function againstTruth(test: Test, yes: boolean): Term {
  const { comparison, value } = test;
  if (comparison !== "eq") cannotCompare(test, "yes or no");
  const flag = value.column?.profile.flag;
  if (flag?.yes.type.kind === value.kind) {
    const isYes = call("eq", value.term, flag.yes);
    return yes ? isYes : flag.no ? call("eq", value.term, flag.no) : call("not", isYes);
  }
  if (value.kind === "truth") return yes ? value.term : call("not", value.term);
  if (value.kind === "number") return call(yes ? "gt" : "eq", value.term, numberLiteral(0));
  const { column } = value;
  const spellings = yes ? ["yes", "true", "y", "t", "1"] : ["no", "false", "n", "f", "0"];
  const cells =
    column && textFacts(value) ? spellings.flatMap((s) => cellsSpelled(column, s, test.lowering.world)) : [];
  return cells.length > 0 ? isOneOf(value.term, [...new Set(cells)]) : cannotCompare(test, "yes or no");
}

/** A bare number against durations is in seconds, minutes or hours, whichever is most like them. */
function inSeconds(number: number, symbol: string | undefined, typical: number): number {
  const unit = unitNamed(symbol ?? "");
  const distance = (size: number): number => Math.abs(Math.log((size * number) / typical));
  const size = unit?.dimension === "time" ? unit.size : [1, 60, 3600].sort((a, b) => distance(a) - distance(b))[0];
  return tidy(number * (size ?? 1));
}

/** A number in the unit of a value, which a column's header or cells may give, or the way that it was worked out. */
function amountFor({ column, unit: own }: Value, number: number, symbol?: string): Amount {
  if (own === undefined && column?.data.kind === "number") return amountIn(column.profile, number, symbol);
  const said = unitNamed(symbol ?? "");
  if (said === undefined) return { value: number };
  if (own !== undefined) return { value: convert(number, said, own) };
  const facts = column && factsOf(column.data);
  const named = facts?.seconds === undefined ? column && readHeader(column.data.header, true).unit : unitNamed("sec");
  const [unit, other] = facts?.units ?? [named];
  const value = unit && other === undefined ? convert(number, said, unit) : undefined;
  if (value !== undefined) return { value };
  const isPlain = said.dimension === "money" || said.dimension === "percent";
  const isAge = column?.profile.head === "age" && said.symbol === "year";
  return isPlain || isAge ? { value: number } : { value: number, unit: "assumed", doubtful: true };
}

function againstNumber(test: Test, number: number, unit?: string): Term {
  const { comparison, value, lowering } = test;
  const { column, kind, part } = value;
  if (kind === "number") {
    const amount = amountFor(value, number, unit);
    if (amount.unit === "assumed")
      lowering.notes.add(`${column ? titleOf(value) : "The figure"} has no unit; it was taken to be in ${unit}.`);
    if (amount.doubtful) lowering.guessed.add(String(number));
    return call(comparison, value.term, numberLiteral(amount.value ?? cannotCompare(test, unit ?? "that")));
  }
  if (part !== undefined && isYear(number)) return againstNumber({ ...test, value: part.of }, number);
  if (kind === "date" && isYear(number)) return againstPeriod(test, { kind: "calendar", year: number });
  if (kind === "time" && Number.isInteger(number) && number >= 0 && number < 24) {
    const hour = { ...test, value: datePart("hour", value) };
    const time = `${String(number).padStart(2, "0")}:00`;
    return comparison === "eq" ? againstNumber(hour, number) : againstPeriod(test, { kind: "clock", time });
  }
  if (kind === "truth" || column?.profile.flag) return againstTruth(test, number !== 0);
  const facts = textFacts(value);
  if (column === undefined || facts === undefined) return cannotCompare(test, "a number");
  if (facts.seconds !== undefined)
    return againstNumber({ ...test, value: numberIn(value) }, inSeconds(number, unit, facts.seconds));
  if (facts.hasNumbers && amountFor(value, number, unit).value !== number)
    return againstNumber({ ...test, value: numberIn(value) }, number, unit);
  const { cells, match } = nameCells(column, String(number), lowering.world, value.isItem);
  const equal = cells.filter((cell) => match === "whole" && numberInText(cell) === number);
  if (comparison === "eq" && equal.length > 0) return isOneOf(value.term, equal);
  if (facts.hasYears && isYear(number)) return againstNumber({ ...test, value: datePart("year", value) }, number);
  if (facts.onlyMonths && MONTH_NAMES[number - 1]) return againstPeriod(test, { kind: "calendar", month: number });
  if (comparison === "eq" && facts.reading !== "number") return againstCells(test, String(number));
  if (!facts.hasNumbers) cannotCompare(test, "a number");
  return againstNumber({ ...test, value: numberIn(value) }, number, unit);
}

/** Years and months that are kept as numbers. */
function periodAgainstNumbers(test: Test, period: Dates): Term {
  const { comparison, value } = test;
  if (period.kind === "calendar") {
    const given = [period.year, period.quarter, period.month, period.day].filter((part) => part !== undefined);
    const name = period.quarter ? "quarter" : period.month ? "month" : "day";
    const fits = given.length === 1 && (period.year !== undefined || value.column?.profile.words.includes(name));
    return fits ? call(comparison, value.term, numberLiteral(given[0])) : cannotCompare(test, "a date");
  }
  if (!period.since.endsWith("-01-01") || !period.until.endsWith("-01-01")) cannotCompare(test, "a date");
  const [since, until] = [period.since, period.until].map((iso) => numberLiteral(Number(iso.slice(0, 4))));
  if (comparison === "eq") return allOf([call("ge", value.term, since), call("lt", value.term, until)]);
  return call(comparison[0] === "l" ? "lt" : "ge", value.term, /lt|ge/.test(comparison) ? since : until);
}

function periodAgainstText(test: Test, period: Dates): Term {
  const { comparison, value } = test;
  const facts = textFacts(value) ?? cannotCompare(test, "a date");
  if (period.kind === "range") {
    if (facts.hasYears) return comparePeriod(comparison, dated(value).term, period).term;
    return periodAgainstNumbers({ ...test, value: numeric(value) }, period);
  }
  const { year, quarter, month, day } = period;
  if (year !== undefined && !quarter && !month) return againstNumber(test, year);
  if (!facts.hasMonths || (comparison === "eq" && facts.onlyMonths && month)) {
    const name = month ? MONTH_NAMES[month - 1].replace(/^./, (letter) => letter.toUpperCase()) : `Q${quarter}`;
    const words = [day, name, facts.onlyMonths ? undefined : year].filter(Boolean).join(" ");
    const isNamed = value.column && nameCells(value.column, words, test.lowering.world).cells.length > 0;
    if (comparison === "eq" && (isNamed || !facts.hasMonths)) return againstCells(test, words);
  }
  const date = dated(value).term;
  const { term } = comparePeriod(comparison, date, facts.hasYears ? period : { ...period, year: undefined });
  if (comparison === "eq" || !month || (facts.seasonStart ?? 1) === 1) return term;
  // A season that starts in October has its January after its December.
  const isEarly = month >= (facts.seasonStart as number);
  const isBefore = comparison[0] === "l";
  const inHalf = call(isBefore ? "ge" : "lt", call("monthOf", date), numberLiteral(facts.seasonStart as number));
  return isEarly === isBefore ? allOf([term, inHalf]) : anyOf([term, inHalf]);
}

function againstPeriod(test: Test, period: Period): Term {
  const { comparison, value } = test;
  const { term, kind, column, part } = value;
  if (part?.op === "hour" && period.kind === "clock") return againstNumber(test, Number(period.time.slice(0, 2)));
  if (part !== undefined) return againstPeriod({ ...test, value: part.of }, period);
  if (period.kind === "clock") {
    if (kind === "text") return againstText(test, period.time.replace(/^0(?=\d)/, ""), false);
    if (column?.profile.head === "hour" && kind === "number")
      return againstNumber(test, Number(period.time.slice(0, 2)));
    if (kind !== "time" && (kind !== "date" || column?.profile.hasClock === false)) cannotCompare(test, "a time");
    return call(comparison, kind === "time" ? term : call("timeOf", term), timeLiteral(period.time));
  }
  if (kind === "number") return periodAgainstNumbers(test, period);
  if (kind !== "date") return periodAgainstText(test, period);
  const compared = comparePeriod(comparison, term, period, column?.data.kind === "date" ? column.profile : undefined);
  if (compared.outside) noteAbsent(test, printPeriod(period));
  return compared.term;
}

function againstCells(test: Test, text: string): Term {
  const { value, lowering } = test;
  if (value.column === undefined) return call("eq", value.term, textLiteral(text));
  const { cells, match, contained } = nameCells(value.column, text, lowering.world, value.isItem);
  if (cells.length === 0) noteAbsent(test, `"${text}"`);
  else if (match === "typo") lowering.notes.add(`"${text}" was taken to mean "${cells[0]}".`);
  if (contained) return call("textContains", value.term, textLiteral(text));
  return isOneOf(value.term, cells.length > 0 ? cells : [text]);
}

function againstText(test: Test, text: string, mayBeDate = true): Term {
  const { comparison, value, lowering } = test;
  const { kind, column, part } = value;
  const facts = textFacts(value);
  const isNamed =
    comparison === "eq" && facts && column && nameCells(column, text, lowering.world, value.isItem).cells[0];
  if (isNamed) return againstCells(test, text);
  const yes = truthNamed(text);
  if (yes !== undefined && (kind === "truth" || column?.profile.flag)) return againstTruth(test, yes);
  const isDate = kind === "date" || kind === "time" || part !== undefined || facts?.reading === "date";
  const days = isDate && comparison === "eq" ? weekdaysNamed(text) : [];
  if (days.length > 0) return isOneOf(datePart("weekday", part?.of.kind === "date" ? part.of : value).term, days);
  const period = mayBeDate && (isDate || kind === "number") ? periodIn(text) : undefined;
  const amount = kind === "number" || facts?.reading === "number" ? amountSaid(text) : undefined;
  if (period !== undefined && (isDate || amount === undefined)) return againstPeriod(test, period);
  // "5" finds "5th", but "5-1" does not find "5-2".
  const isBare = comparison !== "eq" || kind === "number" || /^[\d.,]+\s*\p{L}*$|^\D+$/u.test(text);
  if (amount !== undefined && isBare && /\d:\d/.test(text))
    return againstNumber(test, amount.value, kind === "text" ? "sec" : undefined);
  if (amount !== undefined && isBare) return againstNumber(test, amount.value, amount.unit);
  if (kind !== "text") return cannotCompare(test, `"${text}"`);
  return comparison === "eq" ? againstCells(test, text) : call(comparison, value.term, textLiteral(text));
}

/** Compares a value with something said, which is read in the value's own type, unit and spelling. */
export function compareSaid(comparison: Comparison, value: Value, said: Said, lowering: Lowering): Term {
  const test = { comparison, value, lowering };
  switch (said.kind) {
    case "text":
      return againstText(test, said.value);
    case "number":
      return againstNumber(test, said.value, said.unit);
    case "truth":
      return againstTruth(test, said.value);
    case "period":
      return againstPeriod(test, said.value);
  }
}
