import type { Answer, Cell, Parse, ParseContext, Parser, Rows, Source } from "@denotate/core";
import { DenotateError, type Term } from "@denotate/logic";
import { printRecords } from "../records.js";
import { type Exclusive, exclusiveOf, type TextStore } from "../store.js";
import { LESSONS, type LessonRecord, MAX_QUESTION_LENGTH, parseLessons, questionKey } from "./file.js";
import type { Memory } from "./memory.js";

/** What a question means, said in one of three ways. */
export type Correction =
  /** A reading's `term`, or a written form. */
  | { readonly form: Term | string }
  /** Its right answer: a value, a list, rows, or text as a person types it, such as "Ann, Bob" or "$1,200". */
  | { readonly answer: Cell | readonly Cell[] | Rows["rows"]; readonly timeoutMs?: number }
  /** Another question that means the same, and that is answered rightly. */
  | { readonly means: string };

/** A lesson as it stands with the open data: it has either a `reading` or a `fault`. */
export interface Lesson {
  readonly question: string;
  readonly form: string;
  readonly reading?: string;
  /** The words of the question that other values may replace. None, if it is not carried over. */
  readonly variables: readonly string[];
  /** Other readings that give the answer that was taught. It is carried over only where they all agree. */
  readonly rivals: readonly string[];
  /** It was taught by an answer that a wrong reading could give by chance, so it holds for this question alone. */
  readonly isTentative: boolean;
  /** How far it reaches, in a sentence or two for the user. */
  readonly summary: string;
  /** Why it does not apply to this data. */
  readonly fault?: string;
}

/** One way to read a question, with what it gives. */
export interface Reading extends Rows {
  readonly reading: string;
  readonly form: string;
  readonly term: Term;
}

/** What the user has taught. */
export interface Lessons {
  /** Adds or replaces a lesson, and saves it. It rejects with an "input" error if no form fits the correction. */
  teach(question: string, correction: Correction): Promise<Lesson>;
  /** Readings to pick from, each with another answer, even for a question that was answered or declined. */
  readings(question: string): Promise<Reading[]>;
  list(): Promise<Lesson[]>;
  /** It rejects if the question was not taught. */
  forget(question: string): Promise<void>;
}

/** What teaching needs of an engine. */
export interface Pupil {
  readonly source: Source;
  readonly now: Date | undefined;
  /** A fast grammar first, and then the engine's own. */
  parsers(context: ParseContext): Promise<readonly Parser[]>;
  ask(question: string): Promise<Answer>;
}

/** What the lessons make of a question. A guess gives way to a sure answer from the parsers. */
export interface Recollection {
  readonly parse: Parse;
  readonly isGuess: boolean;
}

const MAX_LESSONS = 10_000;

function checkQuestion(question: string): void {
  if (typeof question !== "string" || question.length > MAX_QUESTION_LENGTH || questionKey(question) === "")
    throw new DenotateError("usage", `Give a question of up to ${MAX_QUESTION_LENGTH} characters.`);
}

/** Lessons in a store. The code that learns and matches them is loaded by the first lesson. */
export class Notebook implements Lessons {
  private latest: { readonly text: string; readonly memory: Memory } | undefined;
  private readonly exclusive: Exclusive;

  constructor(
    private readonly store: TextStore,
    private readonly pupil: Pupil,
  ) {
    if (typeof store?.read !== "function")
      throw new DenotateError("usage", "lessons must be a store: see memoryStore and fileStore.");
    this.exclusive = exclusiveOf(store);
  }

  async recall(question: string, context: ParseContext): Promise<Recollection | undefined> {
    const text = await this.store.read();
    if (text === "" || question.length > MAX_QUESTION_LENGTH) return undefined;
    return (await this.memory(text)).recall(question, context);
  }

  async teach(question: string, correction: Correction): Promise<Lesson> {
    checkQuestion(question);
    const [memory, { learn }] = await Promise.all([this.memory(await this.store.read()), import("./learn.js")]);
    const record = await learn(question.trim(), correction, this.pupil, memory);
    await this.change(question, (others) => {
      if (others.length >= MAX_LESSONS)
        throw new DenotateError("limit", `There may be at most ${MAX_LESSONS} lessons.`);
      return [...others, record];
    });
    return memory.describe(record);
  }

  async readings(question: string): Promise<Reading[]> {
    checkQuestion(question);
    return (await import("./search.js")).readingsOf(question, this.pupil);
  }

  async list(): Promise<Lesson[]> {
    const memory = await this.memory(await this.store.read());
    const lessons: Lesson[] = [];
    for (const record of memory.records) lessons.push(await memory.describe(record));
    return lessons;
  }

  async forget(question: string): Promise<void> {
    await this.change(String(question), (others, wasTaught) => {
      if (!wasTaught) throw new DenotateError("input", `There is no lesson "${question}".`);
      return others;
    });
  }

  private recordsIn(text: string): LessonRecord[] {
    return parseLessons(text, this.store.name).map(({ item }) => item);
  }

  private async memory(text: string): Promise<Memory> {
    if (this.latest?.text === text) return this.latest.memory;
    const { Memory } = await import("./memory.js");
    this.latest = { text, memory: new Memory(this.recordsIn(text), this.pupil) };
    return this.latest.memory;
  }

  /** Each change starts from what the store holds then, so that another engine's lessons are kept. */
  private change(
    question: string,
    edit: (others: LessonRecord[], wasTaught: boolean) => LessonRecord[],
  ): Promise<void> {
    const key = questionKey(question);
    return this.exclusive(async () => {
      const records = this.recordsIn(await this.store.read());
      const others = records.filter((record) => questionKey(record.question) !== key);
      await this.store.write(printRecords(edit(others, others.length < records.length), LESSONS));
    });
  }
}
