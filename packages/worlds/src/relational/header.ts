import { isFunctionWord, scaleNamed, spellOut, type Unit, unitNamed, wordsOfIdentifier } from "@denotate/english";
import { chooseSenses, unpackHeaderWord, wordSet } from "@denotate/english/internal";

/** What a column's header says. */
export interface Header {
  /** Singular, with abbreviations spelled out, and without the unit: `Avg_Weights (kg)` is "average", "weight". */
  readonly words: readonly string[];
  /** Words that may be left out when naming the column: the unit, and any remark in brackets. */
  readonly asides: readonly string[];
  /** The word that says what the values are: "price" in `unit_price`, "cost" in `Cost of goods`. */
  readonly head: string;
  readonly unit?: Unit;
  /** What the values must be multiplied by: a million for `Budget (millions)`. */
  readonly scale: number;
}

/** Words that say little of a column by themselves, and which people leave out. */
export const VAGUE_WORDS: ReadonlySet<string> = wordSet(
  "id code name number type value amount total count level flag indicator description detail text label key is has",
);

const PARTICIPLE =
  /.{2}[^e]ed$|^(?:sent|made|won|lost|cast|taken|withheld|paid|sold|bought|spent|held|given|left|drunk|sung)$/;
const BRACKETED = /\([^()]*\)|\[[^[\]]*\]/g;
/** What some programs append to a header, as in `Age<gx:number>`. */
const TYPE_TAG = /(?<=\S) ?<(?:\w+:)?[a-z][\w[\]]*>$/;
const TEMPERATURES = new Map([
  ["c", "°C"],
  ["f", "°F"],
]);

const TIME_SPAN = /time$|^(?:dur|duration|delay|wait|sleep|prep|elapsed|latency|lap|split|interval|timeout|rest|ttl)$/;
const TAKES_MINUTES =
  /time$|duration|delay|wait|sleep|prep|\b(?:down|reply|response|active|sedentary|idle|late|total|cook|commute|travel|talk|hold|break|call|exercise|elapsed|runtime|setup|outage)\b/;
const IN_MILLIONS =
  /\b(?:budget|gross|sale|revenue|cost|spend|funding|profit|income|value|price|fee|asset|debt|turnover|viewer|population|user|subscriber|gdp)\b/;
const SHORT_TIMES = new Map([
  ["s", "sec"],
  ["m", "minute"],
  ["min", "minute"],
  ["hr", "hour"],
]);

/** What every header of a table starts with, to say only which table it is in: the `o_` of `o_orderdate`. */
export function sharedPrefix(headers: readonly string[]): string {
  const prefix = /^[a-z]{1,3}_/i.exec(headers[0] ?? "")?.[0] ?? "";
  const isShared =
    headers.length > 2 &&
    headers.every((header) => header.startsWith(prefix) && /^\p{L}{2}/u.test(header.slice(prefix.length)));
  return isShared ? prefix : "";
}

function wordsIn(text: string): string[] {
  return wordsOfIdentifier(
    text
      .replaceAll("%", " percent ")
      .replaceAll("#", " number ")
      .replace(/\bkm\/h\b/i, "kph")
      .replace(/\bm\/s\b/, "mps")
      .replace(/(?<![a-z])sq[\W_]{0,2}(ft|m|km|mi)(?![a-z])/i, (_, unit) => ` sq${unit} `.toLowerCase())
      .replace(/(?<![a-z])(?:pH|MoM|YoY|QoQ|WoW)(?![a-z])/g, (word) => word.toLowerCase())
      .replace(/(?<![\d,.])['’]?000['’]?s?(?!\w)/, " thousands ")
      .replace(/(?<![a-z])([fl])_?name/gi, (_, part) => `${part}name`.toLowerCase()),
  ).flatMap(unpackHeaderWord);
}

/** What `min` and `m` stand for depends on the word before: `DownMin` is in minutes, and `Budget (m)` in millions. */
function spellLastUnit(words: string[], before: readonly string[]): void {
  const named = before.flatMap(spellOut).join(" ");
  if (words.at(-1) === "min" && TAKES_MINUTES.test(named)) words[words.length - 1] = "mins";
  if (words.at(-1) === "m" && IN_MILLIONS.test(named)) words[words.length - 1] = "million";
}

/** `numeric` says whether the column could have a unit at all. */
export function readHeader(written: string, numeric: boolean): Header {
  // `Price/Btl` is a price.
  const text = written
    .replace(TYPE_TAG, "")
    .replace(/^([a-z]{3,}|\$) ?\/ ?(?=[a-z]{2,}$)/i, numeric ? "$1 per " : "$&");
  const plain = wordsIn(text.replace(BRACKETED, " ").replace(/(?<!\d)\d+(?:\.\d+)? ?%/g, " "));
  const bracketed = wordsIn((text.match(BRACKETED) ?? []).join(" "));
  const main = chooseSenses(plain.length > 0 ? plain : wordsIn(text), numeric);
  const asides = plain.length > 0 ? bracketed : [];
  spellLastUnit(main, main.slice(0, -1));
  spellLastUnit(asides, main);
  if (numeric && main[0] === "min" && /^(?:asleep|awake|in|to|late|played)$/.test(main[1])) main[0] = "mins";

  // After a span of time, `s` is seconds and `m` is minutes. Elsewhere they are a plural and metres.
  const all = [...main, ...asides];
  const span = all.findIndex((word) => TIME_SPAN.test(word));
  const timeUnit =
    span >= 0 && span < all.length - 1
      ? SHORT_TIMES.get(all[all.length - 1])
      : / \(s\)$/.test(text)
        ? "sec"
        : undefined;

  const isTemperature = main.some((word) => word.startsWith("temp"));
  const isSpeed = main.some((word) => /speed|wind|gust|spd/.test(word));
  const unitOf = (word: string): Unit | undefined =>
    word === "kt" && !isSpeed ? undefined : unitNamed((isTemperature && TEMPERATURES.get(word)) || word);
  const scaleOf = (word: string): number | undefined =>
    word.length > 1 || word === "k" ? scaleNamed(word) : undefined;
  // A trailing unit is an aside. A word for a span of time names the column in `start_year` and `Hours per week`.
  const isAside = (word: string, before: string): boolean =>
    scaleOf(word) !== undefined ||
    (unitOf(word) !== undefined &&
      before !== "per" &&
      !/^(?:year|yr|month|week|day|hour|hr|min|percent|pct|degree)$/.test(word));
  while (numeric && main.length > 1 && isAside(main[main.length - 1], main[main.length - 2]))
    asides.push(main.pop() as string);

  const words = main
    .filter(
      (word, i) =>
        !isFunctionWord(word) ||
        main.length === 1 ||
        (word.length === 1 && i > 0) ||
        /^(?:from|to)$/.test(word) ||
        (word === "by" && i === main.length - 1) ||
        (word === "in" && i === main.length - 1 && asides.length === 0),
    )
    .flatMap(spellOut);
  const end = main.findIndex((word, i) => i > 0 && /^(?:of|per|in|by|for|at|to|on|from|with)$/.test(word));
  const leading = (end < 0 ? main : main.slice(0, end)).flatMap(spellOut);
  // `Sets played` holds sets, and `Prize won` a prize.
  if (
    numeric &&
    end < 0 &&
    main.length > 1 &&
    PARTICIPLE.test(main[main.length - 1]) &&
    !/^(?:last|first|time)$/.test(main[0])
  )
    leading.pop();
  // `Date added` is a date, as `Hire date` is.
  const head = /^(?:date|year)$/.test(words[0])
    ? words[0]
    : (leading.findLast((word) => !VAGUE_WORDS.has(word) && !/^\d/.test(word)) ??
      words.findLast((word) => !VAGUE_WORDS.has(word)) ??
      words.at(-1) ??
      "");
  if (!numeric) return { words, asides, head, scale: 1 };

  const sign = /[$€£¥₹]|°[CF]/.exec(text)?.[0];
  const named = [
    ...(sign ? [sign] : []),
    ...(timeUnit ? [timeUnit] : []),
    ...asides,
    ...main.filter((word) =>
      /^(?:percent|percentage|pct|minutes|mins|hours|hrs|seconds|secs|days|years|yrs|months|weeks|miles|km|sqft|lbs|kg|acres|tons)$/.test(
        word,
      ),
    ),
  ];
  return {
    words,
    asides,
    head,
    unit: /\/(?![hs]\b)|(?<!\bk?m)\//i.test(written) && !sign ? undefined : named.map(unitOf).find(Boolean),
    scale: asides.map(scaleOf).find(Boolean) ?? 1,
  };
}
