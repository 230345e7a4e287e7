import { fold, isFunctionWord, singular, type Unit, unitNamed, wordsOf } from "@denotate/english";
import { looksLikePerson, wordSet } from "@denotate/english/internal";
import { type Literal, numberLiteral, textLiteral, truthLiteral } from "@denotate/logic";
import { type Header, readHeader } from "./header.js";
import type { Column, NumericColumn, TextColumn } from "./table.js";

/**
 * What a column is for. A "name" tells people which row is meant, and an "identifier" is a code for something.
 * "time" is a date, a time of day or a year. A "flag" says yes or no. "prose" is free text.
 */
export type ColumnRole = "identifier" | "name" | "category" | "measure" | "time" | "flag" | "prose";

export interface ColumnProfile extends Header {
  readonly role: ColumnRole;
  /** No value occurs twice. Worked out only for text, dates and identifiers. */
  readonly unique: boolean;
  readonly hasMissing: boolean;
  /** It has a dozen values at most, so rows could be grouped by it even if it is a measure. */
  readonly few: boolean;
  /** The range of a column that is not text. */
  readonly min: number;
  readonly max: number;
  /** Whether a total of it means something: revenue adds up, and age does not. */
  readonly additive: boolean;
  readonly money: boolean;
  /** A share stored from 0 to 1, so that 75% is 0.75. */
  readonly fraction: boolean;
  /** For dates, whether any has a time of day. */
  readonly hasClock: boolean;
  /** The cells that say yes and no, for a flag. */
  readonly flag?: { readonly yes: Literal; readonly no?: Literal };
  /** Its values are the names of people. */
  readonly personal: boolean;
  /** Words that every value has, such as "penguin" in a column of penguin species. */
  readonly sharedWords: readonly string[];
}

const CODE_WORDS = wordSet(
  "id code key number identifier zip zipcode postcode phone ssn isbn sku uuid classroom tbl ref reference",
);
const PLACE_CODES = wordSet("index room table section ticket account gate lane bin");
const NAME_WORDS = wordSet("name title");
const PROSE_WORDS = wordSet("comment note remark description review summary text message body abstract detail");
const CATEGORY_WORDS = wordSet(
  "class grade level tier category type group floor district ward zone stage round status month quarter week day hour weekday season generation period semester shift episode",
);
const MONEY_WORDS =
  wordSet(`price cost fare fee charge salary wage pay income earning revenue sale profit tax tip bill budget
  prize payout funding spend spent spending expense expenditure payment balance rent tuition premium bonus commission turnover gross donation refund money debit credit deposit withdrawal
  fine penalty taking royalty compensation cash debt owed outlay pension postage vat msrp dues surcharge deductible copay rrp cogs ebit ebitda gmv`);
/** Words that make a column money wherever they stand, as in `Cost Fuel` and `Rent Due`. */
const PRICE_WORDS = wordSet("cost price fee rent salary revenue spend");
const VALUED = wordSet(
  "net total order stock inventory insured market fair estimated declared gift contract deal asset lifetime",
);
const COUNT_WORDS = wordSet("number count");
const RATIO_WORDS = wordSet("rate ratio share percent proportion fraction probability margin discount chance accuracy");
const INTENSIVE_WORDS =
  wordSet(`average mean median maximum minimum high low per price age salary wage rating score rank ranking index
  temperature height length width depth weight mass speed latitude longitude elevation altitude density level grade gpa expectancy
  pick seed odd strength hardness efficiency bpm pace ph altitude diameter radius thickness humidity pressure magnitude bmi mpg horsepower size capita percentile position carat duration runtime tenure wind delay
  wait latency commute split odometer limit quiz exam midterm mark handicap par difficulty popularity
  star csat nps fico elo imdb metascore satisfaction quality condition cholesterol glucose pulse rhr rpe place quartile displacement viscosity adr apr hhi gini`);
const EXTENSIVE_UNITS = wordSet("mass length area volume time data energy");
const AMOUNT_WORDS = wordSet(
  "amount quantity value volume distance area usage consumption production output rainfall precipitation snowfall damage emission loss gdp population paid fte",
);
const YES = wordSet("yes y true t");
const NO = wordSet("no n false f");
const DAY = 86_400_000;

function hasAny(words: readonly string[], among: ReadonlySet<string>): boolean {
  return words.some((word) => among.has(word));
}

/** `Invoice No` and `StuID` are codes. `No. of rooms` is not. */
function namesCode({ words }: Header, text: string): boolean {
  const last = words.at(-1) ?? "";
  // `N` is the size of a sample, and `Votes No` the other side of `Votes Yes`.
  if (/(?:^|[\W_])(?:n|numbers)$|(?:votes?|pct|percent)[\W_]?no$/i.test(text)) return false;
  if (/\bof\b|_of_/i.test(text) && words[0] === "number") return false;
  // `Room` is a code, where `Rooms` and `Living room` are not.
  const isCode = CODE_WORDS.has(last) || (PLACE_CODES.has(last) && words.length === 1 && !/s$/i.test(text));
  return isCode || words[0] === "id";
}

function namesMoney({ words, head }: Header, text: string): boolean {
  // `Bills passed` counts bills.
  if (hasAny(words, COUNT_WORDS) || /^(?:bills|tips|charges|credits)[\W_]+\w+ed$/i.test(text)) return false;
  const isAmount =
    (words.length > 1 || /^amt/i.test(text)) &&
    words.includes("amount") &&
    !/rain|snow|precip|dose|water|fuel|food/.test(head);
  return (
    MONEY_WORDS.has(head) ||
    (words.at(-1) === "value" && VALUED.has(words[0])) ||
    /^(?:paid|raised|billed|(?:hourly|nightly|daily|weekly),rate)$/.test(words.join()) ||
    isAmount ||
    (PRICE_WORDS.has(words[0]) &&
      !hasAny(words, RATIO_WORDS) &&
      !INTENSIVE_WORDS.has(head) &&
      !CATEGORY_WORDS.has(head))
  );
}

function allDifferent(values: Float64Array): boolean {
  if (values.every((value, i) => i === 0 || value > values[i - 1])) return true;
  const seen = new Set<number>();
  return values.every((value) => Number.isNaN(value) || seen.size < seen.add(value).size);
}

const FEW = 12;

function fewDifferent(values: Float64Array): boolean {
  const seen = new Set<number>();
  return values.subarray(0, 10_000).every((value) => seen.add(value).size <= FEW) && values.length > 3 * seen.size;
}

function summarize(
  values: Float64Array,
  step: number,
): { min: number; max: number; hasMissing: boolean; whole: boolean } {
  let [min, max, hasMissing, whole] = [Infinity, -Infinity, false, true];
  for (let row = 0; row < values.length; row++) {
    const value = values[row];
    if (value < min) min = value;
    if (value > max) max = value;
    if (Number.isNaN(value)) hasMissing = true;
    else if (whole && !Number.isInteger(value / step)) whole = false;
  }
  return { min, max, hasMissing, whole };
}

const PLAIN = {
  unique: false,
  min: NaN,
  max: NaN,
  additive: false,
  money: false,
  fraction: false,
  hasClock: false,
  personal: false,
  sharedWords: [],
} as const;

function profileNumbers(column: NumericColumn): ColumnProfile {
  const header = readHeader(column.header, column.kind === "number");
  const { whole, ...range } = { ...summarize(column.values, column.kind === "date" ? DAY : 1), ...column.whole };
  const base = { ...PLAIN, ...header, ...range, few: fewDifferent(column.values) };
  if (column.kind === "truth")
    return { ...base, role: "flag", flag: { yes: truthLiteral(true), no: truthLiteral(false) } };
  if (column.kind !== "number")
    return {
      ...base,
      role: "time",
      hasClock: column.kind === "time" || !whole,
      unique: column.kind === "date" && allDifferent(column.values),
    };

  const { words, head } = header;
  const { min, max } = range;
  const unit: Unit | undefined = (column.unit && unitNamed(column.unit)) || header.unit;
  const money =
    unit?.dimension === "money" ||
    (unit === undefined && namesMoney(header, column.header)) ||
    (unit === undefined &&
      (!whole || (words.join() === "amount" && max > 1000)) &&
      /^(?:total|amount)$/.test(words.at(-1) ?? ""));
  if (whole && unit === undefined) {
    if (namesCode(header, column.header)) return { ...base, role: "identifier", unique: allDifferent(column.values) };
    // Whole numbers that count the rows off, whatever they are called.
    const isSerial =
      column.values.length >= 30 &&
      max - min < 1.5 * column.values.length &&
      !/^(?:rank|place|position|year|day|age)/.test(head);
    if (isSerial && (min < 1700 || max > 2100) && allDifferent(column.values))
      return { ...base, role: "identifier", unique: true };
    const yearLike = min >= 1700 && max <= 2100 && /ed$|^(?:built|born|season|edition|vintage|date|since)$/.test(head);
    // Hardly any quantity stays within these bounds for long.
    const onlyYears = min >= 1900 && max <= 2060 && column.values.length >= 12 && !money && !INTENSIVE_WORDS.has(head);
    if (yearLike || onlyYears || (words.some((word) => word.endsWith("year")) && min >= 1000 && max <= 2200))
      return { ...base, role: "time" };
    if (min === 0 && max === 1 && !hasAny(words, COUNT_WORDS)) {
      return { ...base, role: "flag", additive: true, flag: { yes: numberLiteral(1), no: numberLiteral(0) } };
    }
    if (CATEGORY_WORDS.has(head) && !/[^su]s\W*$/i.test(column.header) && min >= 0 && max <= 60)
      return { ...base, role: "category" };
  }
  const ratio =
    unit?.dimension === "percent" || hasAny(words, RATIO_WORDS) || words.some((word) => word.startsWith("share"));
  const fraction = column.unit !== "%" && !whole && min >= -1 && max <= 1 && (ratio || unit === undefined);
  const totalled = words.includes("total") || words[0] === "number";
  const intensive =
    (hasAny(words, INTENSIVE_WORDS) && unit?.dimension !== "energy") ||
    /\b(?:lead|reply|response|resolution|cycle|finish|lap) (?:time|day|hour|minute)|^(?:day|time|hour) to \w/.test(
      words.join(" "),
    ) ||
    // A scale such as `(1-5)`, or a concentration.
    /\b[01] ?(?:-|to) ?(?:5|7|10|100)\b|(?<![a-z])(?:ppm|ppb|db)(?![a-z])/i.test(column.header) ||
    /^(?:adj\w* )?(?:open|close)$|^p\d\d$/.test(words.join(" ")) ||
    /\bper\b|_per_|\/|\beach\b/i.test(column.header) ||
    (words[0] === "unit" && money);
  // Decimals that nothing marks as an amount are most likely readings of an instrument.
  const isAmount =
    whole ||
    money ||
    EXTENSIVE_UNITS.has(unit?.dimension ?? "") ||
    hasAny(words, AMOUNT_WORDS) ||
    hasAny(words, MONEY_WORDS) ||
    /[^su]s(?![a-z])/.test(column.header);
  const additive = !fraction && !(ratio && !money) && !words.includes("rate") && (totalled || (isAmount && !intensive));
  return { ...base, role: "measure", unit, money, fraction, additive };
}

function sharedWords(values: readonly string[]): string[] {
  if (values.length < 2) return [];
  const holds = (word: string): boolean => values.slice(1, 200).every((value) => wordsOf(value).includes(word));
  return wordsOf(values[0])
    .filter((word) => word.length > 2 && !isFunctionWord(word) && !/\d/.test(word) && holds(word))
    .map(singular);
}

function holdsPeople(sample: readonly string[]): boolean {
  return sample.filter(looksLikePerson).length > Math.max(sample.length / 5, 1);
}

function textFlag(dictionary: readonly string[]): ColumnProfile["flag"] {
  if (dictionary.length > 2) return undefined;
  const [yes, no] = [YES, NO].map((spellings) => dictionary.find((value) => spellings.has(fold(value))));
  if (yes === undefined || (no === undefined && dictionary.length > 1)) return undefined;
  return { yes: textLiteral(yes), no: no === undefined ? undefined : textLiteral(no) };
}

function profileText({ header: text, dictionary, codes }: TextColumn): ColumnProfile {
  const header = readHeader(text, false);
  let present = 0;
  for (let row = 0; row < codes.length; row++) if (codes[row] >= 0) present++;
  const base = {
    ...PLAIN,
    ...header,
    unique: present > 0 && dictionary.length === present,
    hasMissing: present < codes.length,
    few: dictionary.length <= FEW,
    personal: holdsPeople(dictionary.slice(0, 40)),
    sharedWords: sharedWords(dictionary),
  };
  const flag = textFlag(dictionary);
  if (flag !== undefined) return { ...base, role: "flag", flag };

  const sample = dictionary.slice(0, 100);
  const meanWords = sample.reduce((sum, value) => sum + value.split(" ").length, 0) / sample.length;
  const varied = dictionary.length > 0.6 * present;
  const last = header.words.at(-1) ?? "";
  if (meanWords > 12 || (PROSE_WORDS.has(last) && meanWords > 4)) return { ...base, role: "prose" };
  if (namesCode(header, text) && (varied || /^(?:id|number|key)$/.test(last))) return { ...base, role: "identifier" };
  if (!varied) return { ...base, role: "category" };
  if (hasAny(header.words, NAME_WORDS) || last.endsWith("name")) return { ...base, role: "name" };
  const coded = sample.every((value) => /[\d@]/.test(value) && !value.includes(" "));
  return { ...base, role: coded ? "identifier" : dictionary.length > 0.9 * present ? "name" : "category" };
}

/** Reads a column's header and values, in time linear in its rows. */
export function profileColumn(column: Column): ColumnProfile {
  const profile = column.kind === "text" ? profileText(column) : profileNumbers(column);
  return column.whole === undefined ? profile : { ...profile, ...column.whole };
}
