import { wordsOfIdentifier } from "@denotate/english";
import { DenotateError } from "@denotate/logic";
import type { TextColumn } from "@denotate/worlds";
import type { ColumnType } from "../options.js";
import type { Cells } from "./cell-store.js";
import { DAY, dayStart, isYearSpan, readDate, readMonth, readPastDate, readTime } from "./dates.js";
import { orderDoubt, withDoubts } from "./doubts.js";
import { type Draft, draftColumn } from "./draft.js";
import { areDurations, hasNotation } from "./notations.js";
import { isCode, readNumber } from "./numbers.js";
import { type Reading, readFootnoted } from "./reading.js";
import { exactText, joinCases } from "./text-column.js";

const LABEL_WORD = /^(?:id|code|zip|postcode|phone|telephone|tel|mobile|fax|ip|version|sku|isbn|name|title|model)$/;
const DATE_HEADER =
  /^date of |(?<!\bto )\b(?:date|dob)$|^(?:date )?(?:born|hired|joined|created|updated|modified)(?: at| on)?$/;
const PAST_WORD = /^(?:birth(?:day|date)?|born|dob|died|death|founded|built|established)$/;
/** 1970-01-01 in a spreadsheet's count of days. */
const SERIAL_EPOCH = 25_569;

function readTruth(text: string): Reading | undefined {
  if (!/^(?:true|false)$/i.test(text)) return undefined;
  const value = Number(text.length === 4);
  return { first: value, second: value };
}

/** 20210314, or a spreadsheet's day count from 1954 to 2064. */
function numberAsDate(value: number): number {
  if (value >= 20_000 && value <= 60_000) return Math.round(((value - SERIAL_EPOCH) * DAY) / 1000) * 1000;
  if (!Number.isInteger(value) || value < 1800_00_00 || value > 2200_00_00) return Number.NaN;
  return dayStart(Math.floor(value / 10_000), Math.floor(value / 100) % 100, value % 100);
}

/** Numbers as dates, if every one of them is a date. */
function numbersAsDates(draft: Draft | undefined): Draft | undefined {
  if (draft === undefined || draft.units.length > 0 || draft.open !== undefined) return undefined;
  const dates = draft.first.map(numberAsDate);
  if (dates.some((date, row) => Number.isNaN(date) && !Number.isNaN(draft.first[row]))) return undefined;
  return { ...draft, kind: "date", first: dates, second: dates, evidence: new Set() };
}

/** Under a header such as "Phone" or "Version", 555 123 456 and 1.10 are labels, and only bare digits are a number. */
function namesLabels(words: readonly string[]): boolean {
  return LABEL_WORD.test(words.at(words.at(-1) === "number" ? -2 : -1) ?? "");
}

function draftNumbers(cells: Cells, words: readonly string[]): Draft | undefined {
  const { store } = cells;
  const isLabel = namesLabels(words);
  if (words.at(-1) === "version" && store.tags.some((tag) => tag > 0)) return undefined;
  let hasCode = false;
  const draft = draftColumn(cells, "number", (text) => {
    hasCode ||= isCode(text);
    return isLabel && !/^\d+$/.test(text) ? undefined : (readNumber(text) ?? readFootnoted(text, readNumber));
  });
  if (draft === undefined || hasCode) return undefined;
  // Room 12B among rooms 11 and 14 is no mistake.
  if (draft.strays && (isLabel || /^(?:\d+[A-Z]|[A-Z]+-?\d+)[A-Z\d]*$/.test(store.textAt(draft.strays.indexOf(1)))))
    return undefined;
  return (DATE_HEADER.test(words.join(" ")) && numbersAsDates(draft)) || draft;
}

/** Times and months have look-alikes, such as lap times and seasons, so one stray cell leaves them as text. */
function flawless(draft: Draft | undefined): Draft | undefined {
  return draft?.strays ? undefined : draft;
}

function draftTimes(cells: Cells, words: readonly string[]): Draft | undefined {
  const draft = flawless(draftColumn(cells, "time", readTime));
  return draft && areDurations(draft, words) ? undefined : draft;
}

/** A spreadsheet saves March 2021 as `Mar-21`. It is no day if the header says so, or if months vary more than it. */
function hasShortYears(spellings: readonly string[], words: readonly string[]): boolean {
  if (words.some((word) => /^(?:month|period)$/.test(word))) return true;
  const variety = (part: number): number => new Set(spellings.map((text) => text.split("-")[part])).size;
  return variety(0) > variety(1);
}

function draftMonths(cells: Cells, words: readonly string[]): Draft | undefined {
  const spellings = cells.store.sample(500);
  const shortYears = hasShortYears(spellings, words);
  const draft = flawless(draftColumn(cells, "date", (text) => readMonth(text, shortYears)));
  const areMonths = draft && spellings.some((text) => readMonth(text, shortYears) && !isYearSpan(text));
  return areMonths ? { ...draft, monthly: true } : undefined;
}

function draftDates(cells: Cells, words: readonly string[]): Draft | undefined {
  const read = words.some((word) => PAST_WORD.test(word)) ? readPastDate : readDate;
  return draftColumn(cells, "date", (text) => read(text) ?? readFootnoted(text, read));
}

/** Reads a column as the type that the user gave it. */
export function readAs(type: ColumnType, header: string, given: Cells): Draft | TextColumn {
  if (type === "text") return exactText(header, given);
  const cells = { ...given, typed: true };
  const words = wordsOfIdentifier(header);
  const numbers = (): Draft | undefined => draftColumn(cells, "number", readNumber);
  const draft = {
    number: numbers,
    date: () => draftDates(cells, words) ?? draftMonths(cells, words) ?? numbersAsDates(numbers()),
    time: () => draftColumn(cells, "time", readTime),
  }[type]();
  if (draft !== undefined) return draft;
  throw new DenotateError("input", `The cells of the column ${JSON.stringify(header)} cannot be read as ${type}s.`);
}

/** Reads a column as the first kind that nearly all its cells have, or else as text. */
export function chooseKind(header: string, cells: Cells): Draft | TextColumn {
  const words = wordsOfIdentifier(header);
  const draft =
    (cells.store.hasTruth ? flawless(draftColumn(cells, "truth", readTruth)) : undefined) ??
    draftNumbers(cells, words) ??
    draftDates(cells, words) ??
    draftTimes(cells, words) ??
    draftMonths(cells, words);
  if (draft !== undefined && !hasNotation(draft, words)) return draft;
  const text = joinCases(exactText(header, cells));
  return namesLabels(words) ? text : withDoubts(text, orderDoubt(text));
}
