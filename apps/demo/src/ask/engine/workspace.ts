import type { Answer, Span } from "@denotate/core";
import { english } from "@denotate/english";
import { operatorOf, subterms, type Term } from "@denotate/logic";
import { rowsAt, type Table, type TableWorld, tableSource } from "@denotate/worlds";
import { type ConversationAnswer, type ConversationEngine, createEngine, type TextStore } from "denotate";
import { inPageTerms } from "../format.js";
import type { Evidence, ParserChoice, Preview, Remark, Result, RowSource, ShownRow } from "../protocol.js";
import { fieldsOfAnswer } from "./fields.js";
import type { Parsers } from "./parsers.js";
import { stretchesOf } from "./stretches.js";

interface Kept {
  readonly answer: Answer;
  readonly result: Result;
  support?: { readonly indices: Int32Array; readonly marks: Uint8Array };
}

/** Enough to chart. Longer answers are read a page at a time. */
const PREVIEW_ROWS = 2000;
const RIVAL_ROWS = 3;
const MOST_RIVALS = 4;
/** More than the page can show, with each of its questions put to every parser. */
const MOST_KEPT = 40;
const LIMITS = { timeoutMs: 20_000 };

/** One set of open tables, and the latest answers about them. */
export class Workspace {
  readonly source: ReturnType<typeof tableSource>;
  readonly world: TableWorld;
  private readonly kept = new Map<number, Kept>();
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    tables: readonly Table[],
    private readonly parsers: Parsers,
    private readonly stores: Record<"terms" | "lessons", TextStore>,
    private readonly nextId: () => number,
  ) {
    this.source = tableSource(tables);
    this.world = this.source.world;
  }

  engine(parser: ParserChoice): ConversationEngine {
    return this.parsers.engineFor({ ...this.source, ...this.stores }, parser);
  }

  /** Questions take turns, so that each one's time is its own. */
  answer(question: string, parser: ParserChoice, previous?: Answer): Promise<ConversationAnswer> {
    const answer = this.queue.then(() => this.engine(parser).ask(question, { ...LIMITS, previous: previous?.term }));
    this.queue = answer.catch(() => {});
    return answer;
  }

  /** The page says which answer a question comes `after`, since the user can go back to an earlier one. */
  async ask(question: string, wanted: ParserChoice, after?: number): Promise<Result> {
    const previous = after === undefined ? undefined : this.recall(after).answer;
    const parser = await this.parsers.settle(wanted);
    let answer = await this.answer(question, parser, previous);
    const { links, followsUp, clarification } = answer;
    if (followsUp && answer.status === "answered" && previous?.status === "unsure") {
      const confidence = Math.min(answer.confidence, previous.confidence);
      answer = { ...answer, status: "unsure", confidence, reason: "This follows up a guess." };
    }
    const stretches = stretchesOf(question, links, await this.unplaced(answer), this.world);
    return this.keep(answer, { parser, stretches, after, followsUp, clarification });
  }

  askAgain(id: number, parser: ParserChoice): Promise<Result> {
    const { question, after } = this.recall(id).result;
    return this.ask(question, parser, after);
  }

  /** Acts on a definition or a command. With no parsers, a question costs nothing here, and gives undefined. */
  async obey(line: string): Promise<Remark | undefined> {
    const listener = createEngine({ ...this.source, terms: this.stores.terms, parsers: [] }).conversation();
    const { kind, message = "" } = await listener.say(line);
    return kind === "answer" ? undefined : { message, startsOver: kind === "noted" };
  }

  /** Runs an unsure answer's own reading, 0, or a rival. The links were those of its own. */
  async runReading(id: number, reading: number): Promise<Result> {
    const { answer, result } = this.recall(id);
    const { question, parser } = result;
    const { term } = reading === 0 ? answer : answer.alternatives[reading - 1];
    const chosen = await this.engine(parser).run(term as Term, LIMITS);
    const own = { stretches: result.stretches, notes: result.notes };
    return this.keep(chosen, {
      question,
      parser,
      ...(reading === 0 ? own : { stretches: stretchesOf(question, [], [], this.world) }),
    });
  }

  recall(id: number): Kept {
    const kept = this.kept.get(id);
    if (kept === undefined) throw new Error("That answer is no longer held. Ask it again.");
    // The one in use is the last to be dropped.
    this.kept.delete(id);
    this.kept.set(id, kept);
    return kept;
  }

  async evidence(id: number): Promise<Evidence | undefined> {
    const kept = this.recall(id);
    const { columns, indices } = await kept.answer.support();
    const { tables } = this.world;
    const fitting = tables.filter(
      (table) =>
        table.columns.length === columns.length && table.columns.every(({ data }, at) => data.header === columns[at]),
    );
    // Files may have the same headers, and then the form says which is meant.
    const isNamed = ({ name }: { name: string }): boolean => kept.result.constants.includes(name);
    const named =
      fitting.length > 1 ? fitting.filter((table) => isNamed(table) || table.columns.some(isNamed)) : fitting;
    if (indices.length === 0 || named.length !== 1) return undefined;
    const marks = new Uint8Array(named[0].data.rowCount);
    for (const index of indices) marks[index] = 1;
    kept.support = { indices: Int32Array.from(indices).sort(), marks };
    return { result: id, table: tables.indexOf(named[0]), count: indices.length, first: kept.support.indices[0] };
  }

  rows(source: RowSource, start: number, end: number): ShownRow[] {
    if (source.of === "answer") {
      const { rows } = this.recall(source.result).answer;
      return rows.slice(start, end).map((cells, at) => ({ position: start + at, cells, supports: false }));
    }
    const { data } = this.world.tables[source.table];
    const support = source.result === undefined ? undefined : this.recall(source.result).support;
    const positions =
      source.onlySupport && support
        ? support.indices.subarray(start, end)
        : Int32Array.from({ length: Math.min(end, data.rowCount) - start }, (_, at) => start + at);
    return rowsAt(data, positions).map((cells, at) => ({
      position: positions[at],
      cells,
      supports: support?.marks[positions[at]] === 1,
    }));
  }

  /** A question with no reading has no links, so the lexicon parser is asked which words stopped it. */
  private async unplaced({ question, links, status, reason }: Answer): Promise<readonly Span[]> {
    if (links.length > 0) {
      const isLinked = (word: Span): boolean => links.some(({ start, end }) => start < word.end && word.start < end);
      return status === "answered" ? [] : english.contentWords(question).filter((word) => !isLinked(word));
    }
    const { failure } = await this.parsers.lexicon.parse(question, this.world, LIMITS);
    // It does not know the user's terms, so only the words that the reason names are marked.
    return failure?.unplaced.filter(({ start, end }) => reason?.includes(`"${question.slice(start, end)}"`)) ?? [];
  }

  private preview(answer: Pick<Answer, "columns" | "rows" | "term">, most: number): Preview {
    const fields = fieldsOfAnswer(answer, answer.term, this.world);
    return { fields, rowCount: answer.rows.length, rows: answer.rows.slice(0, most) };
  }

  private keep(answer: Answer, parts: Pick<Result, "parser" | "stretches"> & Partial<Result>): Result {
    const { question, status, confidence, reading, form, reason, notes, suggestions, term, ms } = answer;
    const pieces = term === undefined ? [] : subterms(term);
    const result: Result = {
      ...{ id: this.nextId(), question, status, confidence, reading, form, suggestions, ms },
      ...this.preview(answer, PREVIEW_ROWS),
      reason: reason && inPageTerms(reason),
      notes: notes.map(inPageTerms),
      rivals: answer.alternatives
        .slice(0, MOST_RIVALS)
        .map((rival) => ({ reading: rival.reading, confidence: rival.confidence, ...this.preview(rival, RIVAL_ROWS) })),
      isSorted: pieces.some((part) => operatorOf(part) === "sort" || operatorOf(part) === "sortDown"),
      constants: pieces.flatMap((part) => (part.kind === "constant" ? part.name : [])),
      ...parts,
    };
    this.kept.set(result.id, { answer, result });
    if (this.kept.size > MOST_KEPT) this.kept.delete(this.kept.keys().next().value as number);
    return result;
  }
}
