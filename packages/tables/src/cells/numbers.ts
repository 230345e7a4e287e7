import { unitNamed } from "@denotate/english";
import { plainSigns, type Reading } from "./reading.js";

const MAX_LENGTH = 64;
const BARE = /^-?(?:0|[1-9]\d{0,14})\.\d{4,}$/;
/** The commonest formatted numbers, which skip the general pattern. */
const WITH_CENTS = /^[$£€]?(?:0|[1-9]\d{0,2}(?:,\d{3}){0,3}|[1-9]\d{0,11})\.\d\d$/;
const CURRENCY = String.raw`[A-Z]{0,2}\p{Sc}|USD|EUR|GBP|JPY|INR|CHF|CAD|AUD|NZD|CNY|SEK|NOK|DKK|PLN|BRL|MXN|ZAR|Rs\.?|kr\.?|zł`;
const IS_CURRENCY = new RegExp(`^(?:${CURRENCY})$`, "u");
const SPELLED_NUMBER = new RegExp(
  String.raw`^([-+(]?) ?(?:(${CURRENCY}) ?([-+(]?) ?)?((?:\d+[.,'’ ])*\d+\.?|[.,]\d+)(?:[eE]([-+]?\d{1,3}))?` +
    String.raw`(?: ?(thousand|[mb]illion|[kKMB]|m|bn)\b)?([-)]?) ?([^\d\s()][^\s()]*?)?([-)]?)$`,
  "u",
);
const SCALES: Readonly<Record<string, number>> = { thousand: 3, k: 3, million: 6, m: 6, billion: 9, b: 9, bn: 9 };

// Groups are of three digits, or of two before the last three as in India.
const WITH_POINT = /^(?:\d*|[1-9]\d{0,2}(?:[,'’ ]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d*)?$/;
const WITH_COMMA = /^(?:\d*|[1-9]\d{0,2}(?:[.'’ ]\d{3})+)(?:,\d+)?$/;

/** Whether digits only look like a number: a leading zero, more than a double holds, or a phone number. */
export function isCode(text: string): boolean {
  return /^(?:0\d+|-?\d{16,}|\+\d[\d ]{9,})$/.test(text);
}

/** The symbol of a unit or currency, if the text is one. */
export function unitSymbol(text: string): string | undefined {
  return unitNamed(text)?.symbol ?? (IS_CURRENCY.test(text) ? text : undefined);
}

/** A number as people write it, read with a decimal point (first) and with a decimal comma (second). */
export function readNumber(text: string): Reading | undefined {
  if (text.length > MAX_LENGTH) return undefined;
  if (WITH_CENTS.test(text)) {
    let cents = 0;
    for (let at = 0; at < text.length; at++) {
      const digit = text.charCodeAt(at) - 48;
      if (digit >= 0 && digit <= 9) cents = cents * 10 + digit;
    }
    return { first: cents / 100, second: Number.NaN, unit: text[0] >= "0" && text[0] <= "9" ? undefined : text[0] };
  }
  if (BARE.test(text)) return { first: Number(text), second: Number.NaN };
  const match = SPELLED_NUMBER.exec(plainSigns(text));
  // The accounting format writes zero as a dash after the currency sign.
  if (!match) return /^(?:\p{Sc} *-|- *\p{Sc})$/u.test(text) ? { first: 0, second: 0 } : undefined;
  const [, before, currency, between = "", digits, exponent = 0, scale = "", after, suffix = "", last] = match;
  const signs = before + between + after + last;
  if (!/^(?:|\+|-|\(\))$/.test(signs)) return undefined;

  // "$5m" is five million, but "5m" is metres, and "5B" is a seat.
  const scaled = scale.length > 2 || scale === "k" || (scale !== "" && Boolean(currency || IS_CURRENCY.test(suffix)));
  const unitText = scaled ? suffix : scale + suffix;
  if ((currency && unitText) || /^[A-Z]$/.test(unitText)) return undefined;
  const unit = currency || unitText ? unitSymbol(currency || unitText) : undefined;
  if (unitText && unit === undefined) return undefined;

  const power = Number(exponent) + (scaled ? SCALES[scale.toLowerCase()] : 0);
  const sign = signs === "-" || signs === "()" ? -1 : 1;
  // Adding 0 turns -0 into 0.
  const value = (bare: string): number => sign * Number(power === 0 ? bare : `${bare}e${power}`) + 0;
  const first = WITH_POINT.test(digits) ? value(digits.replace(/[,'’ ]/g, "")) : Number.NaN;
  const second = WITH_COMMA.test(digits) ? value(digits.replace(/[.'’ ]/g, "").replace(",", ".")) : Number.NaN;
  return Number.isFinite(first) || Number.isFinite(second) ? { first, second, unit } : undefined;
}

/** The fewest decimal places that write every value exactly, unless that takes more than a double has. */
export function decimalPlaces(values: Float64Array): number | undefined {
  let places = 0;
  let scale = 1;
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    while (Math.round(value * scale) / scale !== value && !Number.isNaN(value)) {
      if (++places > 15) return undefined;
      scale *= 10;
    }
  }
  return places;
}
