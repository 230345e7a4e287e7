import { readNumbers, tokenize, wordsOfIdentifier } from "@denotate/english";

/** Letter case matters here: Null and Nan are names, and Na is sodium. */
const NO_VALUE =
  /^(?:|[-–—]|--|NA|[Nn]\/[Aa]|NULL|null|NaN|nan|NaT|<NA>|\\N|#(?:N\/A|DIV\/0!|VALUE!|REF!|NAME\?|NUM!|NULL!))$/;
const NO_QUANTITY =
  /^(?:n\.? ?a\.?|n\.d\.|na[nt]|null|\(null\)|nil|none|missing|unknown|undefined|not (?:available|applicable|known)|\(n\/a\)|[‐‑‒―−]|no data|tb[acd]|\?+|\.+|-+|0000-00-00(?: 00:00:00)?)$/i;

/** Whether a cell stands for no value in any column. */
export function isMissing(text: string): boolean {
  return text.length <= 7 && NO_VALUE.test(text);
}

/** Whether a cell stands for no value among numbers or dates. Among words, "None" and "Unknown" are real values. */
export function isMissingQuantity(text: string): boolean {
  return NO_VALUE.test(text) || NO_QUANTITY.test(text);
}

/** Words that stand for a value, though not for one that can be read. */
const SOME_VALUE =
  /\b(?:free|gratis|included|complimentary|ditto|same|above|even|evens|par|unlimited|infinity|inf|trace|negligible|all|full|max|few|several|many|present|current|incumbent|ongoing|now|today|yesterday|tomorrow|true|false|yes|[ivxlcdm]+)\b/i;

/** Whether a stray cell among numbers or dates says in words why there is none, as "Bye" and "Cancelled" do. */
export function explainsGap(text: string): boolean {
  return (
    /\p{L}{3}/u.test(text) && !/\p{N}/u.test(text) && !SOME_VALUE.test(text) && readNumbers(tokenize(text)).length === 0
  );
}

const PLACE_WORD = /^(?:country|nation|nationality|region|continent|market|territory|geo|iso|cc)$/;

/** Whether "NA" is Namibia or North America, to judge by the header and the column's other values. */
export function isNaAPlace(header: string, others: readonly string[]): boolean {
  if (others.some((value) => /^(?:EU|EMEA|APAC|LATAM)$/.test(value))) return true;
  // Only countries have so many codes of two letters.
  if (others.length > 100 && others.every((value) => /^[A-Z]{2}$/.test(value))) return true;
  const codes = others.filter((value) => /^[A-Z]{2,5}$/.test(value)).length;
  return 2 * codes > others.length && wordsOfIdentifier(header).some((word) => PLACE_WORD.test(word));
}
