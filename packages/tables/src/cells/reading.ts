/**
 * What a cell means under each of two conventions: the decimal point and the decimal comma, or month first and day
 * first. NaN rules a convention out, which is evidence for the other; two different values leave the cell open.
 */
export interface Reading {
  readonly first: number;
  readonly second: number;
  readonly unit?: string;
  /** Milliseconds ahead of UTC, where the cell names its zone. */
  readonly offset?: number;
}

export type Convention = "first" | "second";

const UNUSUAL_CHARACTER = /[^ -~]/;

/** Text without padding or invisible marks, with ordinary spaces, and with each accent in its one composed form. */
export function cleanText(text: string): string {
  if (!UNUSUAL_CHARACTER.test(text)) return text.trim();
  return text
    .replace(/[\u00a0\u2007\u2009\u202f]/g, " ")
    .replace(/[\0\u200b\ufeff]/g, "")
    .trim()
    .normalize("NFC");
}

/** Folds full-width digits and typographic dashes to ASCII. */
export function plainSigns(text: string): string {
  return UNUSUAL_CHARACTER.test(text) ? text.normalize("NFKC").replace(/[\u2010-\u2015\u2212]/g, "-") : text;
}

const FOOTNOTE_MARKS = /(?: ?(?:[*†‡]|\[[^[\]]{1,20}\])){1,6}$/;

/** Reads a cell such as `1,200*` or `2004[3]` without its footnote marks. */
export function readFootnoted(text: string, read: (text: string) => Reading | undefined): Reading | undefined {
  const at = text.length > 100 ? -1 : text.search(FOOTNOTE_MARKS);
  return at > 0 ? read(text.slice(0, at)) : undefined;
}
