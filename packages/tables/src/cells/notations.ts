import { writtenDate } from "@denotate/worlds";
import type { Draft } from "./draft.js";
import { plainSigns } from "./reading.js";

// Published tables put more than numbers in a column on purpose: "DNF" among places, "1995–96" among years.
// Such a column is text, so that each cell can be asked for and shown, and its numbers are read from inside the cells.

/** What records and results write where there is no figure. */
const STATUS =
  /^(?:dn[fsqp]|dnpq|ds?q|ret|nc|nr|nm|wd|w\/o|lq|sf|qf|rr|cut|bye|replay|incumbent|present|current|ongoing|vacant|postponed|cancell?ed|abandoned|retired|disqualified|withdr[ae]wn?|un(?:aired|ranked|rated|released|seeded|opposed)|did not .*|not (?:held|ranked|rated|contested|classified|awarded|released))\.?$/i;
/** A figure with a remark in brackets, a tied place, or a race time among seconds. */
const ANNOTATED = /^[^(\d]*\d[^(]*\(.*\)$|^= ?\d+$|^\d+ ?=$|^\+?\d+(?::\d\d)+\.\d+$/s;
/** Columns whose numbers name a place in a series, and are never added up. */
const SERIES_WORD = /^(?:rank(?:ing)?|pos(?:ition)?|place|finish|seed|grid|pick|round|rnd|rd|stage|par|season)$/;
const SERIES_HEADER = /^(?:week|wk|no)$/;
/** "5-7 March 2004", or two dates in full. */
const SEVERAL_DAYS = /(?:^|\s)\d\d? ?[-/&] ?\d\d?,? \w|\d{4}\D.*\d{4}/s;
const MAX_SPELLINGS = 200;

function holdsYears({ kind, first, units }: Draft): boolean {
  const isYear = (value: number): boolean => Number.isInteger(value) && value >= 1500 && value <= 2100;
  return kind === "number" && units.length === 0 && first.every((value) => isYear(value) || Number.isNaN(value));
}

/** A year or a month alone, or a range. A single day that could not be read is a mistake. */
function isLooseDate(text: string): boolean {
  const date = writtenDate(text);
  return date !== undefined && (date.day === undefined || SEVERAL_DAYS.test(text));
}

/** Whether the cells that do not fit a column's kind were written that way on purpose. */
export function hasNotation(draft: Draft, words: readonly string[]): boolean {
  const { strays, store, kind, open, evidence, units } = draft;
  // Reading inside cells knows no options, so a column that needs one keeps its type and its doubts.
  const isOpen = kind === "number" ? evidence.has("second") : open !== undefined && evidence.size !== 1;
  if (strays === undefined || isOpen || units.length > 1) return false;
  if (kind === "number" && (SERIES_WORD.test(words.at(-1) ?? "") || SERIES_HEADER.test(words.join(" ")))) return true;
  const texts = new Set<string>();
  for (let row = strays.indexOf(1); row >= 0 && texts.size < MAX_SPELLINGS; row = strays.indexOf(1, row + 1))
    texts.add(plainSigns(store.textAt(row)));
  const areYears = holdsYears(draft);
  const isDated = (text: string): boolean =>
    areYears ? writtenDate(text) !== undefined : kind === "date" && isLooseDate(text);
  const isNotation = (text: string): boolean =>
    STATUS.test(text) || (text.length <= 200 && (ANNOTATED.test(text) || isDated(text)));
  return 2 * [...texts].filter(isNotation).length >= texts.size;
}

const DURATION_WORD = /^(?:length|duration|runtime|elapsed|lap|split|pace|gap|record|result|mark|performance)$/;
const HOUR = 3_600_000;

/** `3:45` is a song's length or a race time if the header says so, or if most would be in the small hours. */
export function areDurations({ store, first }: Draft, words: readonly string[]): boolean {
  const spellings = store.sample(MAX_SPELLINGS);
  if (spellings.some((text) => /\d ?[ap]\.?m/i.test(text))) return false;
  if (DURATION_WORD.test(words.at(-1) ?? "")) return true;
  const times = first.filter((time) => !Number.isNaN(time));
  const early = times.filter((time) => time < 6 * HOUR).length;
  // A log that runs through the night pads its hours, or starts on the hour.
  const isClock = spellings.some((text) => /^0\d:/.test(text)) || times.every((time) => time % (HOUR / 12) === 0);
  return !isClock && 2 * early > times.length;
}
