import type { Signature, Span, Term } from "@denotate/logic";

/** Bounds on one call. Past `timeoutMs`, or once `signal` aborts, a plugin stops with a "limit" error or outcome. */
export interface Limits {
  readonly timeoutMs?: number;
  readonly signal?: AbortSignal;
}

/** A phrase that names something in a world. */
export interface Mention {
  /** The position of the phrase in the list that was looked up. */
  readonly phrase: number;
  /** What it names: a constant, or a literal that occurs in the data. */
  readonly term: Term;
  /** For a literal, the constant (a column or a property) that has it as a value. */
  readonly property?: string;
  /** The name as the world spells it. */
  readonly label: string;
  /** "whole": the name, but for case, marks and plurals. "part": some of its words. "typo": a near spelling. */
  readonly match: "whole" | "part" | "typo";
}

/** What can be talked about. */
export interface World {
  readonly signature: Signature;
  lookup(phrases: readonly string[]): Promise<readonly Mention[]>;
  /**
   * For a world too large to hold: the part that a question is about, which the engine gives to the parsers. It is asked
   * again with any words that they could not place, and gives the same world if it finds nothing more.
   */
  focus?(question: string, context?: ParseContext & { readonly unplaced?: readonly Span[] }): Promise<World>;
}

/** Words of the sentence, and the part of a form that they stand behind. */
export interface Link extends Span {
  /** "name": a constant. "value": a literal. "rows": a noun for the rows at large. "grammar": any other word. */
  readonly role: "name" | "value" | "rows" | "grammar";
  /** The constant named, or the one that has the value. */
  readonly constant?: string;
  /** How the words were read, when their spelling was corrected. */
  readonly correction?: string;
}

export interface Candidate {
  /** In normal form. */
  readonly form: Term;
  /** A log score, comparable only with others from the same parse. */
  readonly score: number;
  /** How far the parser trusts this reading even with no rival, from 0 to 1. The default is 1. At 0 it is never `answered`. */
  readonly plausibility?: number;
  /** A content word that no link covers is unplaced, and keeps the candidate from being `answered`. */
  readonly links: readonly Link[];
  /** Assumptions that the user should see with the answer. */
  readonly notes?: readonly string[];
  /** Anything else that speaks for or against it, by name, for a ranker to weigh. */
  readonly evidence?: Readonly<Record<string, number>>;
}

/** Why a sentence has no reading. */
export interface ParseFailure {
  /** A full sentence for the user. */
  readonly reason: string;
  readonly unplaced: readonly Span[];
  /** The nearest names and values in the world. */
  readonly suggestions?: readonly string[];
}

/** Candidates best first, no two with the same form; or none, and why. */
export interface Parse {
  readonly candidates: readonly Candidate[];
  readonly failure?: ParseFailure;
  /** Beside candidates: how likely it is that the sentence asks for what the world lacks, and why. At 1 it is declined. */
  readonly objection?: ParseFailure & { readonly probability: number };
}

export interface ParseContext extends Limits {
  /** The form of the question before, for follow-ups. */
  readonly previous?: Term;
  /** The clock for relative dates. */
  readonly now?: Date;
}

export interface Parser {
  readonly name: string;
  parse(sentence: string, world: World, context?: ParseContext): Promise<Parse>;
}

/** Dates and times are ISO text, and a missing value is null. */
export type Cell = string | number | boolean | null;

export interface Rows {
  readonly columns: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
}

/** A denotation to show. A scalar is one row of one cell. */
export interface View extends Rows {
  /** Equal for equal answers. Row order counts only if the form sorts. */
  readonly key: string;
}

/** The rows of the data that an answer was computed from. */
export interface Support extends Rows {
  /** Each row's position in its table, from 0. */
  readonly indices: readonly number[];
  /** How many there are in all, which may be more than were asked for. */
  readonly total: number;
}

export interface Success<Denotation> {
  readonly ok: true;
  readonly denotation: Denotation;
  /** What the user should know about the result, such as how many missing values were skipped. */
  readonly notes?: readonly string[];
  /** Notes on what in the data could mislead, such as duplicate rows. Lazy, because only the winner's are shown. */
  traps?(): readonly string[];
  /** From an executor that can err, such as one that sees: the probability that this is the form's value. The default is 1. */
  readonly certainty?: number;
  /** Lazy, because most callers never ask. */
  support?(limit?: number): Promise<Support>;
  /** Only where the view has just the first rows, which a note must say: all the rows, a page at a time. */
  pages?(limits?: Limits): AsyncIterable<Rows["rows"]>;
}

export interface Failure {
  readonly ok: false;
  /** "undefined": a failed iota. "ambiguous": the data could be read two ways. "unsupported": not this executor's. */
  readonly code: "undefined" | "ambiguous" | "unsupported" | "limit";
  readonly reason: string;
}

export type Outcome<Denotation> = Success<Denotation> | Failure;

/** Interprets forms in a situation: a database, a model, a scene, an agent's pose. It never changes the situation. */
export interface Executor<Situation, Denotation> {
  readonly name: string;
  /** The engine runs every close candidate on a cheap executor, and only the winner on a costly one. */
  readonly cost: "cheap" | "costly";
  supports(form: Term): boolean;
  /** One outcome for each form, in order. A form that fails does not affect the others. */
  execute(forms: readonly Term[], situation: Situation, limits?: Limits): Promise<readonly Outcome<Denotation>[]>;
  view(denotation: Denotation): View;
}

/** Data that can be asked: what to talk about, and where and how to run forms. */
export interface Source<Situation = unknown, Denotation = unknown> {
  readonly world: World;
  readonly situation: Situation;
  readonly executor: Executor<Situation, Denotation>;
  /** Beside a costly executor: a cheap one on a sample of the data. Its results only rank, and are never shown. */
  readonly preview?: { readonly situation: unknown; readonly executor: Executor<unknown, unknown> };
}

/** One parser's candidate, as a ranker sees it. */
export interface Proposal {
  readonly parser: string;
  readonly candidate: Candidate;
  /** Its share of that parser's probability. */
  readonly share: number;
  /** The content words that it leaves out. */
  readonly unplaced: readonly string[];
}

/** One answer that a question may have, with the candidates that give it, the likeliest first. */
export interface Rival {
  readonly proposals: readonly Proposal[];
  /** Absent if its form failed, or was not run. */
  readonly view?: View;
  readonly failed: boolean;
}

/** All that is known of a question once its candidates have run. */
export interface Hearing {
  readonly question: string;
  readonly world: World;
  /** By each parser's name. */
  readonly parses: ReadonlyMap<string, Parse>;
  readonly rivals: readonly Rival[];
}

export interface Ranking {
  /** For each rival, the probability that it is the best. They sum to 1. */
  readonly shares: readonly number[];
  /** The probability that the rival with the greatest share is the right answer. */
  readonly confidence: number;
  /** The probability that the data holds no answer at all. */
  readonly unanswerable: number;
}

/** Chooses among the parsers' candidates with their results in view, and says how far to trust the choice. */
export interface Ranker {
  rank(hearing: Hearing): Promise<Ranking>;
}

/** What the engine needs to know of the user's language. */
export interface Language {
  /** The words that a reading must account for. */
  contentWords(sentence: string): readonly Span[];
  /** A form in plain words. */
  describe(form: Term, signature: Signature): string;
}
