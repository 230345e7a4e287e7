import { unfit } from "./chance.js";
import type { Condition } from "./condition.js";
import { BOUNDS, drawCondition, isComparable, roundedPast } from "./conditions.js";
import type { Draft, Fillers, Filling } from "./draft.js";
import type { Field, Parent } from "./subject.js";
import {
  adjectiveFor,
  amountWords,
  cellWords,
  columnWords,
  countWords,
  type PeriodSize,
  periodWords,
  placeWords,
  pluralOf,
  tableNoun,
} from "./wording.js";

const said = (words: string, query = ""): Filling => ({ words, query });
const many =
  (name: string) =>
  (draft: Draft): Filling =>
    said(pluralOf(draft.get(name).words));
const isHigh = (draft: Draft): boolean => draft.get("most").query === "most";
/** Words that depend on which end of a scale the question is about. */
const sided =
  (high: string, low: string, query: readonly [string, string] = ["", ""]) =>
  (draft: Draft): Filling =>
    isHigh(draft) ? said(draft.chance.word(high), query[0]) : said(draft.chance.word(low), query[1]);

const STATISTICS = [
  [5, "sum", "total|total|total|sum of|combined|overall"],
  [5, "mean", "average|average|average|mean|~avg"],
  [2, "median", "median"],
  [1.2, "stdev", "standard deviation of|standard deviation of the|~std dev of|~stdev"],
  [2, "max", "maximum|highest|largest|greatest|~max"],
  [1.5, "min", "minimum|lowest|smallest|~min"],
] as const;

function statistic(draft: Draft, allowed: RegExp): Filling {
  const { additive } = draft.field("m").column.profile;
  const fitting = STATISTICS.filter(
    ([, op]) => allowed.test(op) && (op !== "sum" || additive || draft.chance.loosely(0.15)),
  );
  const [, op, words] = draft.chance.weighted(fitting);
  return said(draft.chance.word(words), op);
}

/** "the total price", as one figure of a group. */
function figure(draft: Draft, allowed: RegExp): Filling {
  const [m, { words, query }] = [draft.get("m"), statistic(draft, allowed)];
  return said(`${words} ${m.words}`, `(${query} ${m.query})`);
}

function cellOf(draft: Draft, field: Field, other?: Filling): Filling {
  const cell = draft.cell(field, other?.cell);
  const { words, query } = cellWords(cell, draft.chance);
  const needsName =
    typeof cell === "number" ||
    cell.length < 3 ||
    (field.column.profile.role === "identifier" && draft.chance.maybe(0.5));
  return { cell, query, words: needsName ? `${columnWords(field, draft.subject, draft.chance)} ${words}` : words };
}

/** One row by its name. The query is a test. */
function named(draft: Draft, other?: Filling): Filling {
  const key = draft.field("key");
  const value = cellOf(draft, key, other);
  return { ...value, query: `(is ${key.query} ${value.query})` };
}

/** A test that is asked about, and does not narrow the rows. */
function claim(draft: Draft): Filling {
  const { chance } = draft;
  const tests: Condition[] = Array.from({ length: chance.maybe(0.15) ? 2 : 1 }, () => drawCondition(draft));
  const op = chance.word("and|and|or");
  const query = tests.length === 1 ? tests[0].query : `(${op} ${tests.map((test) => test.query).join(" ")})`;
  return said(tests.map(({ predicate }) => predicate).join(` ${op} `), query);
}

/** The claim as a yes/no question about `$subject`: "are … red", or "do … have a price". */
function asking(draft: Draft, single: boolean): readonly [opener: string, rest: string] {
  const [, verb, rest] = /^(?:(are|were) )?(.*)$/s.exec(draft.get("claim").words) as RegExpExecArray;
  const opener = verb ?? "do";
  return [single ? ({ are: "is", were: "was", do: "does" }[opener] as string) : opener, rest];
}

const PARTS = [
  [4, "calendarMonth", "month"],
  [3, "year", "year"],
  [2, "calendarQuarter", "quarter"],
  [1.5, "calendarWeek", "week"],
  [1.5, "calendarDay", "day|day|date"],
  [2, "weekday", "weekday|day of the week|~day of week"],
  [0.6, "month", "month of the year"],
  [0.3, "quarter", "quarter of the year"],
  [0.4, "day", "day of the month"],
  [3, "hour", "hour|hour of the day"],
] as const;

function datePart(draft: Draft): Filling {
  const { chance, subject } = draft;
  const [, op, pattern] = chance.weighted(PARTS);
  const fields = op === "hour" ? subject.clocks : subject.dates;
  const { words, query, field } = draft.column(fields);
  const part = chance.word(pattern);
  const isDayAlready = op === "calendarDay" && !field?.column.profile.hasClock;
  return said(fields.length > 1 ? `${part} of ${words}` : part, isDayAlready ? query : `(${op} ${query})`);
}

/** Two periods of one size, the earlier first. Their queries are tests. */
function period(draft: Draft, later: boolean): Filling {
  const field = draft.field("when");
  const isYear = field.column.data.kind === "number";
  const size = isYear ? "year" : (draft.get("size").query as PeriodSize);
  const cell = draft.cell(field) as number;
  const date = new Date(isYear ? Date.UTC(cell, 0) : cell);
  const months = { year: 12, quarter: 3 }[size as string] ?? 1;
  const time = later ? date.getTime() : Date.UTC(date.getUTCFullYear(), date.getUTCMonth() - months);
  const start = isYear ? Date.UTC(field.column.profile.min, 0) : field.column.profile.min;
  if (time < start) unfit();
  const { words, query } = periodWords(time, size, draft.chance);
  return said(words, `(is ${field.query} ${query})`);
}

function parentOf(draft: Draft): Parent {
  const chosen = draft.field("parentKey");
  return draft.subject.parents.find(({ key }) => key === chosen) as Parent;
}

function labelOf(draft: Draft, label: readonly Field[]): string {
  for (const { column } of label) draft.used.add(column);
  return label.map(({ query }) => query).join(" ");
}

function graded(draft: Draft, degree: "comparative" | "superlative"): Filling {
  return said(adjectiveFor(draft.field("m"), degree, isHigh(draft), draft.subject, draft.chance) ?? unfit());
}

/** What each `$name` in a pattern stands for. */
export const FILLERS: Fillers = {
  // The rows, and the conditions on them. The words put the conditions, and `$where` writes them.
  t: ({ subject }) => said("", subject.query),
  noun: (draft) => said(draft.noun()),
  nouns: many("noun"),
  rows: (draft) => said(draft.rows(0.45, true)),
  row: (draft) => said(draft.rows(0.35, false)),
  some: (draft) => said(draft.rows(1, true)),
  in: (draft) => said(draft.adverbial(0.45)),
  there: (draft) => said(draft.adverbial(1)),
  pass: (draft) =>
    said(
      draft
        .narrow(1)
        .map(({ predicate }) => predicate)
        .join(" and "),
    ),
  where: ({ conditions }) => said("", conditions.map(({ query }) => `(where ${query})`).join(" ")),
  claim,
  do: (draft) => said(asking(draft, false)[0]),
  does: (draft) => said(asking(draft, true)[0]),
  claimed: (draft) => said(asking(draft, false)[1]),

  // Columns.
  label: (draft) => said("", labelOf(draft, draft.subject.label) || draft.subject.query),
  key: (draft) =>
    draft.column(draft.subject.label.filter(({ column }) => column.profile.unique && draft.subject.label.length === 1)),
  keys: many("key"),
  a: (draft) => draft.column(draft.subject.fields),
  b: (draft) => draft.column(draft.subject.fields),
  as: many("a"),
  m: (draft) => draft.column(draft.subject.measures),
  ms: many("m"),
  amount: (draft) => (draft.field("m").column.profile.additive ? draft.get("m") : unfit()),
  n: (draft) => draft.column(draft.subject.measures),
  like: (draft) => {
    const m = draft.field("m");
    return draft.column(draft.subject.measures.filter((other) => isComparable(m, other)));
  },
  c: (draft) => draft.column(draft.subject.categories),
  cs: many("c"),
  c2: (draft) => draft.column(draft.subject.categories),
  text: (draft) => draft.column(draft.subject.texts),
  list: (draft) => draft.column(draft.subject.lists),
  item: (draft) => said(draft.get("list").words.replace(/(?<=[^s])s$/, ""), `(item ${draft.get("list").query})`),
  d: (draft) => draft.column(draft.subject.dates),
  d2: (draft) => {
    const { min } = draft.field("d").column.profile;
    return draft.column(draft.subject.dates.filter(({ column }) => column.profile.min >= min));
  },
  when: (draft) => {
    const times = [...draft.subject.dates, ...draft.subject.years];
    return draft.column(times.length === 1 ? times : []);
  },
  part: datePart,

  // Values.
  who: (draft) => named(draft),
  who2: (draft) => named(draft, draft.get("who")),
  pair: (draft) => {
    const cells = ["who", "who2"].map((name) => JSON.stringify(draft.get(name).cell));
    return said("", `(is ${draft.get("key").query} (either ${cells.join(" ")}))`);
  },
  v: (draft) => cellOf(draft, draft.field("c")),
  v2: (draft) => cellOf(draft, draft.field("c"), draft.get("v")),
  size: ({ chance }) => said("", chance.word("year|year|month|quarter")),
  earlier: (draft) => period(draft, false),
  later: (draft) => period(draft, true),
  k: ({ chance }) => countWords(chance.pick([2, 3, 3, 3, 4, 5, 5, 5, 6, 10, 10, 20]), chance),
  nth: ({ chance }) => placeWords(chance.pick([2, 2, 2, 3, 3, 4, 5]), chance),
  /** A bound on a count. The query is the comparison, which `$limit` completes. */
  few: (draft) => {
    const op = draft.chance.pick(["gt", "gt", "ge", "ge", "lt", "le", "is"] as const);
    const pattern = {
      gt: "more than $n|over $n",
      ge: "at least $n|$n or more",
      lt: "fewer than $n|less than $n",
      le: "at most $n|no more than $n",
      is: "exactly $n",
    }[op];
    return said(draft.chance.word(pattern, { n: draft.get("limit").words }), op);
  },
  limit: ({ chance }) => countWords(chance.pick([2, 2, 3, 3, 4, 5, 10, 15, 20]), chance),
  /** A bound on `$m`, which `$bound` completes. */
  beyond: (draft) => {
    const op = draft.chance.pick(["gt", "gt", "lt", "ge"] as const);
    return said(draft.chance.word(BOUNDS[op], { n: draft.get("bound").words }), op);
  },
  bound: (draft) =>
    amountWords(roundedPast(draft.cell(draft.field("m")) as number, true, 1), draft.field("m"), draft.chance),

  // Figures and orders.
  figure: (draft) => figure(draft, /./),
  usual: (draft) => figure(draft, /sum|mean/),
  central: (draft) => figure(draft, /sum|mean|median/),
  most: ({ chance }) => (chance.maybe(0.68) ? said("most", "most") : said(chance.word("least|fewest"), "least")),
  highest: sided(
    "highest|highest|largest|greatest|biggest|maximum|top|~max",
    "lowest|lowest|smallest|minimum|least|~min",
    ["max", "min"],
  ),
  higher: sided("higher|higher|greater|larger|bigger", "lower|lower|smaller", ["gt", "lt"]),
  more: sided("more", "fewer|less"),
  top: sided("top", "bottom", ["down", "up"]),
  common: sided("most {common|common|frequent|popular}", "least {common|frequent}|rarest"),
  often: sided("most {often|frequently}|the most", "least {often|frequently}|the least"),
  latest: sided("latest|most recent|newest|last", "earliest|first"),
  downwards: sided(
    "in descending order|from {highest to lowest|high to low|largest to smallest}|, {highest|largest} first|~desc|~descending",
    "in ascending order|from {lowest to highest|low to high|smallest to largest}|, {lowest|smallest} first|~asc|~ascending",
  ),
  final: sided("last|final", "first"),
  longest: sided("longest", "shortest"),
  est: (draft) => graded(draft, "superlative"),
  er: (draft) => graded(draft, "comparative"),
  share: ({ chance }) =>
    chance.maybe(0.62)
      ? said(chance.word("percentage|percent|~%|~pct"), "percent")
      : said(chance.word("fraction|proportion"), "fraction"),
  ask: ({ chance }) =>
    said(
      chance.word(
        "what is the|what is the|what's the|{show|give|tell} me the|{find|get|return|show} the|~|~|~|~whats the|~i need the|can you {tell me|find} the",
      ),
    ),
  show: ({ chance }) =>
    said(chance.word("{list|show|find|show me|give me|get|display} {the|the|all|all the}|what are the|~|~list")),
  each: ({ chance }) => said(chance.word("by|by|per|for each|for each|in each|for every|grouped by|broken down by")),

  // A table that the rows refer to.
  parentKey: ({ chance, subject }) => ({ ...said(""), field: chance.pick(subject.parents).key }),
  parent: (draft) => said(tableNoun(parentOf(draft).table), labelOf(draft, parentOf(draft).label) || unfit()),
  parents: many("parent"),
  parentId: (draft) => said("", parentOf(draft).target.query),
  refers: (draft) => said("", parentOf(draft).key.query),
};
