import type { Term } from "@denotate/logic";

// A sketch is what the grammar builds: a quasi-logical form that says what the words say, and leaves open what only
// the table can settle, such as which column "over 30" tests, or whether "by city" groups or sorts.
// These types mirror the constants that grammar/declarations.ts declares.

export type Statistic = "sum" | "mean" | "median" | "stdev" | "min" | "max";
export type Comparison = "eq" | "lt" | "le" | "gt" | "ge";
export type CalendarUnit = "year" | "quarter" | "month" | "week" | "day" | "weekday" | "hour";
/** A column that the question implies without naming it. */
export type Wanted = "measure" | "date" | "time" | "place" | "person" | "party" | "goods" | "text" | "any";
/** "top" is high for anything but a rank. "best" is also low for a price or a delay. */
export type Direction = "high" | "low" | "top" | "bottom" | "best" | "worst";

/** Something to show, test, group or sort by. */
export type Field =
  | readonly ["column", name: string]
  /** Rows are "unnamed" in "how many women", where no noun stands for them. "others" are things that the rows concern, such as customers, which may have no name to show. */
  | readonly ["rows", "whole" | "label" | "others" | "unnamed"]
  | readonly ["implied", Wanted]
  | readonly ["figure", Value]
  | readonly ["pair", Field, Field]
  | readonly ["fullName", Field, Field]
  | readonly ["such", Field, Condition]
  | readonly ["different", Field]
  | readonly ["period", CalendarUnit, Field]
  | readonly ["spelling", Field]
  /** A field that must be a time, as after "latest". */
  | readonly ["dated", Field]
  /** The first number in a cell of text. */
  | readonly ["inside", Field]
  /** A row's place in its table. It is "assumed" where the question says only "first" or "last". */
  | readonly ["position", "said" | "assumed"]
  | readonly ["compute", "add" | "subtract" | "multiply" | "divide", Field, Field]
  | readonly ["aggregate", Statistic, Field]
  | readonly ["number", Field]
  | readonly ["share", whole: number, base: Clause, part: Clause]
  | readonly ["contrast", "gap" | "minus" | "fall" | "ratio" | "percent" | "growth", Field, Clause, Clause]
  | readonly ["excess", "minus" | "ratio" | "growth", Rank, Clause, Clause];

export type Value =
  /** The unit is "" if none was given. */
  | readonly ["amount", number, unit: string]
  /** A part that was not given is 0. */
  | readonly ["calendar", year: number, quarter: number, month: number, day: number]
  | readonly ["range", since: string, until: string]
  | readonly ["clock", string]
  | readonly ["words", string]
  | readonly ["cells", column: string, readonly ["list", ...string[]]]
  /** The value that other rows have: "Ann", "the average man". */
  | readonly ["nested", "the" | "every" | "any", Clause];

export type Test =
  | readonly ["compare", Comparison, Value]
  | readonly ["within", Value, Value]
  | readonly ["matches", "textContains" | "startsWith" | "endsWith", Value]
  | readonly ["weekend"]
  | readonly ["blank"]
  | readonly ["filled"]
  /** "has children", "is a smoker": yes for a flag, above zero for a count, and otherwise not blank. */
  | readonly ["present"]
  | readonly ["fails", Test]
  | readonly ["anyOf", Test, Test]
  | readonly ["allOf", Test, Test];

/** Where a row is beside another: "just after" is next, and "listed after" is below. */
export type Placing = "next" | "previous" | "below" | "above" | "after" | "before";

export type Condition =
  | readonly ["is", Field, Test]
  /** The test comes first, as in "more than 3 cities", and so may count the field. */
  | readonly ["counts", Field, Test]
  | readonly ["beyond", Comparison, Rank, Value]
  | readonly ["sameAs", Field, Clause]
  | readonly ["placed", Placing, Clause]
  | readonly ["unless", Condition]
  /** No row of a group passes. */
  | readonly ["never", Condition]
  | readonly ["either", Condition, Condition]
  | readonly ["both", Condition, Condition];

/** How a ranking was worded: "highest", "heaviest", "most", "top", "higher" or "more". */
export type Manner = "extreme" | "adjective" | "most" | "top" | "comparative" | "more";
export type Rank = readonly ["rank", Manner, Direction, Field];

/** Words that colour the whole question. */
export type Mark =
  | "next"
  | "else"
  | "whether"
  | "all"
  | "any"
  | "both"
  | "versus"
  | "distinct"
  | "listing"
  | "ranked"
  | "single"
  | "amount"
  | "singular"
  | "held"
  | "rate"
  | "each"
  | "object";

export type Clause =
  | readonly ["nothing"]
  | readonly ["then", Clause, Clause]
  /** A field that is only mentioned, one that is asked for ("when"), and one that is asked among ("which city"). */
  | readonly ["mention", Field]
  | readonly ["ask", Field]
  | readonly ["which", Field]
  /** A column that a verb suggests, which is never shown but may be the one that something else implies. */
  | readonly ["hint", Field]
  | readonly ["where", Condition]
  | readonly ["per", Field]
  | readonly ["by", Field]
  | readonly ["best", Rank]
  | readonly ["sorted", Field]
  /** The end of a sorted list that comes first, and the end that comes last. */
  | readonly ["order", Rank]
  | readonly ["toward", Rank]
  | readonly ["limit", number]
  | readonly ["place", number]
  | readonly ["using", Statistic]
  | readonly ["measuredIn", unit: string]
  | readonly ["mark", Mark];

function plain(term: Term): unknown {
  if (term.kind === "literal") return term.value;
  const { name } = (term.kind === "application" ? term.head : term) as { name: string };
  return term.kind === "application" ? [name, ...term.args.map(plain)] : [name];
}

/** The grammar's term as plain data. The lexicon is type-checked, so the shape is known. */
export function readSketch(term: Term): Clause {
  return plain(term) as Clause;
}
