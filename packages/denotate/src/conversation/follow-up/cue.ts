import type { Span } from "@denotate/core";
import { readNumbers, tokenize } from "@denotate/english";
import type { OperatorName } from "@denotate/logic";
import type { Frame } from "../fragments.js";

/** How new tests meet the old. "swap" is "what about", "narrow" is "only", and "widen" is "York too". */
export type Manner = "plain" | "swap" | "narrow" | "widen";

export type Request =
  /** An "unfit" one leans on the last question in a way that no edit serves. */
  | { readonly kind: "count" | "show" | "reverse" | "unfit" }
  /** A question about "those". `ROWS` stands in its frames for a noun. `owned` is what follows "their". */
  | { readonly kind: "about"; readonly frames: readonly Frame[]; readonly owned?: Span }
  | { readonly kind: "statistic"; readonly statistic: OperatorName; readonly name: string; readonly of?: Span }
  | Ranking
  /** Drops the tests on a column, or all of them and with `whole` the groups too. */
  | { readonly kind: "clear"; readonly of?: Span; readonly whole?: boolean }
  | { readonly kind: "group" | "change"; readonly fragment: Span };

export interface Ranking {
  readonly kind: "rank";
  /** Absent if the order is to stay, or be the usual one. */
  readonly down?: boolean;
  /** "best" keeps ties. */
  readonly count: number | "best" | "all";
  /** How many to pass over first: one for "the second highest". */
  readonly skip?: number;
  readonly by?: Span;
}

/** What the shape of a question says of how it follows the one before. */
export interface Cue {
  readonly request: Request;
  readonly manner: Manner;
  /** Its words show that it cannot stand alone. Otherwise it is a whole question unless it reads well as a change. */
  readonly dependent: boolean;
  /** It opens with a word such as "and" or "now". */
  readonly linked: boolean;
}

export const ROWS = "\0";

const pattern = (source: string): RegExp => new RegExp(source.replace(/\n\s*/g, ""), "di");

const LINK =
  /^(?:ok(?:ay)?|and|now|but|then|so|please|thanks|actually|no,|can you|could you)(?![\p{L}\p{N}'’-])[\s,]*/iu;
const OPENERS: readonly (readonly [RegExp, Manner])[] = [
  [
    /^(?:(?:what|how) about|(?:do )?(?:the )?same(?: thing| again| question)?,?(?: but)?(?= (?:for|in|by|with|per|only) )|instead,?|(?:make|change) (?:it|that)(?: to)?|switch to)\s+/i,
    "swap",
  ],
  [
    /^(?:(?:show |keep |count )?(?:me )?(?:only|just)|(?:filter|limit|restrict|narrow)(?: it| that| them)?(?: down)? to)\s+/i,
    "narrow",
  ],
  [/^(?:also|including|include|plus)\s+/i, "widen"],
];
const CLOSERS: readonly (readonly [RegExp, Manner | undefined])[] = [
  [/[\s,]+(?:please|then|now|again)$/i, undefined],
  [/[\s,]+instead$/i, "swap"],
  [/[\s,]+only$/i, "narrow"],
  [/[\s,]+(?:too|as well)$/i, "widen"],
];

const IT = "(?:them|those|these|it|that|this)";
const THEM = "(?:them|those|these)";
const STATISTICS: readonly (readonly [string, OperatorName])[] = [
  ["(?:on )?average|avg|mean", "mean"],
  ["median", "median"],
  ["total|sum", "sum"],
  ["standard deviation|stdev", "stdev"],
  ["max|maximum", "max"],
  ["min|minimum", "min"],
  ["count", "count"],
];
const HIGH = "top|highest|largest|biggest|greatest|most|best";
const LOW = "bottom|lowest|smallest|least|fewest|worst";

const COUNT = pattern(`^(?:how many(?: of ${THEM})?(?: (?:are|were) there| is that| in total)?|count ${THEM})$`);
const SHOW = pattern(`^(?:(?:show|list|display|give)(?: me)?(?: all of)? ${THEM}(?: all| rows)?|(?:which|what) ones|
  (?:who|what|which) (?:are|were) (?:they|those|these)|(?:show|list)(?: me)? the (?:rows|details))$`);
const STATISTIC =
  pattern(`^(?<ask>what(?:'s|’s| is| was) )?(?:the )?(?<name>${STATISTICS.map(([words]) => words).join("|")})
  (?: of ${IT}| (?:of )?(?<of>.+))?$`);
const RANK =
  pattern(`^(?:(?:which|who|what)(?: one| of ${THEM})?(?:'s|’s| is| was| has| had| are| were) |show(?: me)? )?(?:the )?
  (?:(?<before>\\w+) )??(?:(?<high>${HIGH})|(?<low>${LOW})|first)(?: (?<after>\\w+))??(?: ones?| of ${THEM})?(?: by (?<by>.+))?$`);
const DIRECTION = `(?:in )?(?:(?<high>desc|descending|(?:${HIGH}|latest|newest) first|(?:from )?high(?:est)? to low(?:est)?|z to a)|
  (?<low>asc|ascending|(?:${LOW}|earliest|oldest) first|(?:from )?low(?:est)? to high(?:est)?|a to z))(?: order)?`;
const SORT = pattern(
  `^(?:(?<verb>sort|sorted|rank|ranked|order(?= by| ${IT})|ordered(?= by))(?: ${IT})?(?: by (?<by>.+?))?)?,? ?(?:${DIRECTION})?$`,
);
const REVERSE = pattern(`^(?:reverse(?: ${IT}| the order)?|reversed|the other way(?: round| around)?)$`);
const UNFIT = pattern(`^(?:as (?:an? )?(?:percent|percentage|share|fraction|proportion)s?(?: of (?:the )?total)?|
  (?:for |in )?the (?:others|rest|(?:day|week|month|quarter|year) (?:before|after)(?: that)?)|
  (?:compared (?:to|with)|versus|vs\\.?)(?: [^ ,]+){1,2})$`);
const GROUP = pattern(`^(?:(?:(?:break|split|group|show)(?: ${IT})?(?: down| up| out)?|broken down|grouped|breakdown) )?
  (?:by|per|for each|for every|in each) (?<by>.+)$|^(?<every>(?:dai|week|month|quarter|year|hour)ly)$`);
const CLEAR_ALL = pattern(
  `^(?:(?<whole>overall|in total|altogether|(?:for )?everything)|(?:no|without|remove|clear|drop)(?: the| any| all| that)? filters?)$`,
);
const CLEAR = pattern(
  `^(?:(?:(?:for|in|across|over|of) )?(?:all|any)(?: the)?|regardless of|(?<drop>remove|clear|drop|without)(?: the)?(?=.* filter$)) (?<of>.+?)(?: filter)?$`,
);
const THE_ONES = /^(?:for |in )?(?:the ones|ones|those|these)(?: that| who| which)?(?: are| were)? /i;
const EXCLUSION = /^(?:excluding|exclude|except|without|not|ignoring|ignore|other than|apart from|leave out) /i;
/** Words that only a whole question has. */
const ASKS =
  /^(?:is|are|was|were|do|does|did|has|have|can|list|show|give|find|count|tell|get|compare)\b|\b(?:what|how)\b|^(?:which|who|when|where|why)\b|, (?:which|who|when|list|show)\b/i;

/** Each has the words before and after a pronoun that can only be the last question's rows. */
const PRONOUNS: readonly RegExp[] = [
  `^(?<before>how many|which|who|(?:what|which) (?:percent|percentage|share|fraction|proportion) of|(?:are|were|did|do) (?:any|all))
    (?: of| among)? (?:them|(?:those|these)(?! (?:who|that|which|with|in|from) .+ (?:are|were|have|had) )) (?<after>.+)$`,
  `^(?<before>(?:(?!and |each |all )[\\p{L}'’]+ ){1,6}(?:of|for|among|from|in)) ${THEM}$`,
  `^(?<before>(?:when|where|what|how)(?: \\w+){0,2} (?:are|were|do|did|have)) they(?: (?<after>.+))?$`,
].map((source) => new RegExp(pattern(source), "diu"));
const THEIR = pattern(
  "^(?:what(?:'s|’s| is| are| was| were) |(?:show|list|give)(?: me)? )?(?:their|its|his|her) (?<after>.+)$",
);
const AMONG = pattern(`^(?:of|among|out of|from|for) ${THEM},? (?=what|which|who|how)(?<after>.+)$`);

type Spans = (name: string) => Span | undefined;

/** What "3" keeps of a ranking, or "third". */
function cutOf(word: string): Pick<Ranking, "count" | "skip"> | undefined {
  const [number] = readNumbers(tokenize(word));
  if (number === undefined || !Number.isInteger(number.value) || number.value < 1) return undefined;
  return number.ordinal ? { count: 1, skip: number.value - 1 } : { count: number.value };
}

/** The requests that have set words. Each is sure to be a follow-up if it gives `true`. */
function setRequest(rest: string, offset: number, linked: boolean): [Request, boolean] | undefined {
  let words: Record<string, string | undefined> = {};
  let span: Spans = () => undefined;
  const is = (shape: RegExp): boolean => {
    const match = shape.exec(rest);
    words = match?.groups ?? {};
    span = (name) => {
      const [start, end] = match?.indices?.groups?.[name] ?? [];
      return start === undefined ? undefined : { start: offset + start, end: offset + (end as number) };
    };
    return match !== null;
  };
  const direction = (): boolean | undefined => (words.high ? true : words.low ? false : undefined);
  const hasPronoun = /\b(?:them|those|these|they)\b/i.test(rest);

  if (is(COUNT)) return [{ kind: "count" }, hasPronoun];
  if (is(SHOW)) return [{ kind: "show" }, hasPronoun];
  if (is(REVERSE)) return [{ kind: "reverse" }, true];
  if (is(UNFIT)) return [{ kind: "unfit" }, true];
  if (is(SORT)) return [{ kind: "rank", down: direction(), count: "all", by: span("by") }, !words.by || hasPronoun];
  if (is(RANK)) {
    const said = [words.before, words.after].filter((word) => word !== undefined);
    const cut = said.length === 0 ? { count: "best" as const } : said.length === 1 ? cutOf(said[0]) : undefined;
    if (cut !== undefined) return [{ kind: "rank", down: direction(), ...cut, by: span("by") }, hasPronoun];
  }
  if (is(STATISTIC) && (!words.of || (linked && !words.ask && !/\b(?:them|those|these)$/i.test(rest)))) {
    const [, statistic] = STATISTICS.find(([names]) => pattern(`^(?:${names})$`).test(words.name ?? "")) ?? [];
    return [
      { kind: "statistic", statistic: statistic as OperatorName, name: words.name as string, of: span("of") },
      hasPronoun,
    ];
  }
  if (is(CLEAR_ALL)) return [{ kind: "clear", whole: words.whole !== undefined }, words.whole === undefined];
  if (is(THEIR))
    return [{ kind: "about", frames: [[span("after") as Span, "of the", ROWS]], owned: span("after") }, true];
  if (is(AMONG)) return [{ kind: "about", frames: [[span("after") as Span]] }, true];
  for (const shape of PRONOUNS) {
    if (!is(shape)) continue;
    const [before, after] = [span("before") as Span, span("after") ?? ""];
    // "How many of these orders…" has its own noun.
    return [{ kind: "about", frames: [[before, ROWS, after], ...(after ? [[before, after]] : [])] }, true];
  }
  if (is(GROUP) && !ASKS.test(words.by ?? "")) {
    const fragment = (span("by") ?? span("every")) as Span;
    return [{ kind: "group", fragment }, tokenize(words.by ?? "").length <= 2];
  }
  return is(CLEAR) ? [{ kind: "clear", of: span("of") }, words.drop !== undefined] : undefined;
}

/** Undefined for a question that has the shape of a whole one. It looks at no data. */
export function readCue(question: string): Cue | undefined {
  let rest = question.trim();
  let offset = question.indexOf(rest);
  const skip = (shape: RegExp): boolean => {
    const length = shape.exec(rest)?.[0].length ?? 0;
    [rest, offset] = [rest.slice(length), offset + length];
    return length > 0;
  };
  while (/[\s?!.…]$/.test(rest)) rest = rest.slice(0, -1);
  let linked = false;
  let manner: Manner = "plain";
  while (skip(LINK)) linked = true;
  for (const [shape, meant] of OPENERS) if (skip(shape) && manner === "plain") manner = meant;
  for (const [shape, meant] of CLOSERS) {
    if (shape.test(rest) && manner === "plain") manner = meant ?? manner;
    rest = rest.replace(shape, "");
  }
  if (rest === "") return undefined;

  const isMarked = manner !== "plain";
  linked ||= isMarked;
  const [request, isSure] = setRequest(rest, offset, linked) ?? [];
  const isBrief = tokenize(rest).length <= 4;
  if (request !== undefined) return { request, manner, linked, dependent: isSure || (isMarked && isBrief) };
  const isOfOnes = (linked || /^the ones /i.test(rest)) && skip(THE_ONES);
  if (ASKS.test(rest)) return undefined;
  const fragment = { start: offset, end: offset + rest.length };
  const dependent = isOfOnes || (isBrief && (isMarked || EXCLUSION.test(rest)));
  return { request: { kind: "change", fragment }, manner, linked: linked || isOfOnes, dependent };
}
