import { numberIn, writtenDate } from "@denotate/worlds";

/** An item of an answer as the official evaluator types it. */
export interface WtqValue {
  readonly normalized: string;
  readonly amount?: number;
  /** Year, month and day, with -1 for an unknown part. */
  readonly date?: string;
}

/** Each is dropped from the end of a text, again and again. */
const CITATION = /(?:(?<!^)\[[^\]]*\]|\[\d+\]|[•♦†‡*#+])$/;
const DETAIL = /(?<!^) \([^)]*\)$/;

function normalizeWtq(raw: string): string {
  let text = raw
    .normalize("NFKD")
    .replace(/\p{Mn}/gu, "")
    .replace(/[‘’´`]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[‐‑‒–—−]/g, "-");
  for (let before = ""; before !== text; ) {
    before = text;
    text = text.trim().replace(CITATION, "").trim().replace(DETAIL, "").trim();
    if (text === before) text = text.replace(/^"([^"]*)"$/, "$1");
  }
  return text.replace(/\.$/, "").replace(/\s+/g, " ").toLowerCase().trim();
}

const PYTHON_NUMBER = /^\s*[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?\s*$/i;
const PYTHON_DATE = /^(\s*\+?\d+\s*|xx|xxxx)-(\s*\+?\d+\s*|xx)-(\s*\+?\d+\s*|xx)$/i;

export function wtqValue(raw: string, canonical = ""): WtqValue {
  const text = canonical || raw;
  const normalized = normalizeWtq(raw);
  const amount = PYTHON_NUMBER.test(text) ? Number(text) : Number.NaN;
  if (Number.isFinite(amount)) {
    return { normalized, amount: Math.abs(amount - Math.round(amount)) < 1e-6 ? Math.trunc(amount) : amount };
  }
  const [year = -1, month = -1, day = -1] = (PYTHON_DATE.exec(text) ?? [])
    .slice(1)
    .map((part) => (/x/i.test(part) ? -1 : Number(part)));
  if (month === 0 || month > 12 || day === 0 || day > 31) return { normalized };
  if (month === -1 && day === -1) return year === -1 ? { normalized } : { normalized, amount: year };
  return { normalized, date: `${year} ${month} ${day}` };
}

/** A number with a currency, a scale, an ordinal's ending or a word of unit. */
const QUANTITY =
  /^[-−+]?\p{Sc}?(?:\d{1,3}(?:,\d{3})+|\d+|(?=\.\d))(?:\.\d+)?(?: [mb]illion)?(?:st|nd|rd|th|%| \p{L}+\.?)?$/u;
const DATE = /^(?:\d\d?(?:st|nd|rd|th)? )?[a-z]{3,9}\.?(?: \d\d?(?:st|nd|rd|th)?)?(?:,? \d{4})?$/i;

/** What the data set's tagged files give for an answer, for the splits that have no such file. */
export function deriveCanonical(answer: string): string {
  const date = DATE.test(answer) ? writtenDate(answer) : undefined;
  if (date?.month !== undefined) return `${date.year ?? "xxxx"}-${date.month}-${date.day ?? "xx"}`;
  return QUANTITY.test(answer) ? String(numberIn(answer)) : answer;
}
