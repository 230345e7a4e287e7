import { DenotateError, normalize, printTerm, type Term, typeOf } from "@denotate/logic";
import { type Alternative, type Answer, type AnswerParts, createAnswer } from "./answer.js";
import type { Candidate, Language, Limits, Link, Parse, ParseContext, Parser, Source } from "./contracts.js";
import { unplacedWords } from "./coverage.js";
import { callExecutor, callParser, callSupports, stopIfAborted } from "./plugins.js";
import { type Pool, poolByAnswer, type Result } from "./pools.js";
import { type Reading, type Shortlist, shortlist } from "./shortlist.js";
import { resolveThresholds, type Thresholds } from "./thresholds.js";

export interface EngineOptions<Situation = unknown, Denotation = unknown> extends Source<Situation, Denotation> {
  readonly parsers: readonly Parser[];
  readonly language: Language;
  readonly thresholds?: Partial<Thresholds>;
}

/** A source with parsers. It keeps no state between questions, so any number may be in flight. */
export interface Engine<Situation = unknown, Denotation = unknown> extends Source<Situation, Denotation> {
  readonly parsers: readonly Parser[];
  /** Any text gets an answer, if only `declined`. It rejects when a plugin is broken or `signal` aborts. */
  ask(question: string, context?: ParseContext): Promise<Answer>;
  /** Runs a form with no parsing. It rejects with a "type" error if the form is ill-typed. */
  run(form: Term, limits?: Limits): Promise<Answer>;
}

/** A candidate, with what speaks against it even when it has no rival. */
interface Account {
  readonly candidate: Candidate;
  readonly unplaced: readonly string[];
  readonly plausibility: number;
}

function toConfidence(probability: number): number {
  return Math.round(Math.min(Math.max(probability, 0), 1) * 1000) / 1000;
}

function corrections(question: string, links: readonly Link[]): string {
  const changes = links
    .filter(({ correction }) => correction !== undefined)
    .map(({ start, end, correction }) => `"${question.slice(start, end)}" as "${correction}"`);
  return changes.length === 0 ? "" : ` (reading ${[...new Set(changes)].join(", ")})`;
}

/** One question's way through the stages: parse, type-check, execute, rank, decide, explain. */
class Pipeline {
  constructor(
    private readonly options: EngineOptions,
    private readonly thresholds: Thresholds,
  ) {}

  async ask(question: string, context: ParseContext): Promise<AnswerParts> {
    const { options, thresholds } = this;
    if (question.length > thresholds.maxQuestionLength) {
      const reason = `A question may have at most ${thresholds.maxQuestionLength} characters, not ${question.length}.`;
      return { status: "declined", reason };
    }
    if (question.trim() === "") return { status: "declined", reason: "The question is empty." };

    stopIfAborted(context);
    const parses = await Promise.all(options.parsers.map((one) => callParser(one, question, options.world, context)));
    stopIfAborted(context);
    const found = shortlist(parses, options.world.signature, (form) => callSupports(options, form), thresholds);
    if (found.readings.length === 0) return this.declineUnread(parses, found);

    const running = options.executor.cost === "costly" ? found.readings.slice(0, 1) : found.readings;
    const forms = running.map(({ form }) => form);
    return this.decide(question, found, await callExecutor(options, forms, context));
  }

  async run(written: Term, limits: Limits): Promise<AnswerParts> {
    typeOf(written, this.options.world.signature);
    const form = normalize(written);
    stopIfAborted(limits);
    if (!callSupports(this.options, form)) return this.declineUnsupported(form);
    const [result] = await callExecutor(this.options, [form], limits);
    if (!result.ok) return { status: "declined", reason: result.reason, ...this.explain(form) };
    return { status: "answered", confidence: 1, ...this.explain(form), ...present(result) };
  }

  private decide(question: string, { readings, unsupported }: Shortlist, results: readonly Result[]): AnswerParts {
    const { fallbackMargin, minPlausibility, minShare } = this.thresholds;
    const [first] = results;
    const pools = poolByAnswer(readings, results);
    const closeEnough = readings[0].mass * Math.exp(-fallbackMargin);
    const winner = pools.find(({ result, best }) => result?.ok && (first.ok || best.mass >= closeEnough));
    const reading = winner?.best ?? readings[0];
    const { candidate, unplaced, plausibility } = this.bestAccount(question, reading);
    const explained = this.explain(reading.form, corrections(question, candidate.links));

    const doubts: string[] = [];
    if (unplaced.length > 0) doubts.push(`I could not place ${unplaced.map((word) => `"${word}"`).join(", ")}.`);
    if (!first.ok) doubts.push(first.reason);
    if (!winner?.result?.ok) {
      return { status: "declined", reason: doubts.join(" "), links: candidate.links, ...explained };
    }
    if (unsupported !== undefined) doubts.push(this.cannotRun(unsupported));
    const trust = winner.mass < minShare ? plausibility : plausibility * winner.mass;
    if (trust < minPlausibility) doubts.push("This reading is only a guess at what the question means.");
    if (winner.mass < minShare && first.ok) doubts.push("The question can be read in more than one way.");

    const sure = doubts.length === 0;
    return {
      status: sure ? "answered" : "unsure",
      // Each word left out halves the confidence, so that a threshold on it alone is safe too.
      confidence: toConfidence(winner.mass * plausibility * 0.5 ** unplaced.length),
      reason: sure ? null : doubts.join(" "),
      alternatives: sure ? [] : pools.filter((pool) => pool !== winner).map((pool) => this.alternative(question, pool)),
      links: candidate.links,
      ...explained,
      ...present(winner.result, candidate.notes),
    };
  }

  /** Several parsers may reach one form. It is judged by the one that explains the question best. */
  private bestAccount(question: string, { candidates }: Reading): Account {
    const words = this.options.language.contentWords(question);
    const accounts = candidates.map((candidate) => ({
      candidate,
      unplaced: unplacedWords(question, words, candidate.links),
      // `|| 0` makes NaN, which would pass every threshold, the least plausible.
      plausibility: (candidate.plausibility ?? 1) || 0,
    }));
    return accounts.sort((a, b) => a.unplaced.length - b.unplaced.length || b.plausibility - a.plausibility)[0];
  }

  private alternative(question: string, { best, mass, result }: Pool): Alternative {
    const [{ links, plausibility = 1 }] = best.candidates;
    const { columns = [], rows = [] } = result?.ok ? result.view : {};
    const confidence = toConfidence(mass * plausibility);
    return { confidence, ...this.explain(best.form, corrections(question, links)), columns, rows };
  }

  private declineUnread(parses: readonly Parse[], { unsupported, typeFault }: Shortlist): AnswerParts {
    if (unsupported !== undefined) return this.declineUnsupported(unsupported);
    const failures = parses.flatMap(({ failure }) => failure ?? []);
    const fallback = typeFault === undefined ? "I found no reading." : `No reading makes sense here. ${typeFault}`;
    const suggestions = [...new Set(failures.flatMap((failure) => failure.suggestions ?? []))];
    return { status: "declined", reason: failures[0]?.reason || fallback, suggestions };
  }

  private declineUnsupported(form: Term): AnswerParts {
    return { status: "declined", reason: this.cannotRun(form), ...this.explain(form) };
  }

  private cannotRun(form: Term): string {
    return `The executor "${this.options.executor.name}" cannot run the reading: ${this.explain(form).reading}.`;
  }

  private explain(term: Term, remark = ""): { reading: string; form: string; term: Term } {
    const { signature } = this.options.world;
    const reading = this.options.language.describe(term, signature) + remark;
    return { reading, form: printTerm(term, { signature }), term };
  }
}

function present({ outcome, view }: Result & { ok: true }, assumptions: readonly string[] = []): Partial<AnswerParts> {
  const notes = [...new Set([...assumptions, ...(outcome.notes ?? [])])];
  return { columns: view.columns, rows: view.rows, notes, support: outcome.support?.bind(outcome) };
}

function checkOptions({ world, executor, parsers, language }: EngineOptions): void {
  const needs: [boolean, string][] = [
    [world?.signature !== undefined, "a world with a signature"],
    [typeof executor?.execute === "function", "an executor"],
    [Array.isArray(parsers) && parsers.every((parser) => typeof parser?.parse === "function"), "an array of parsers"],
    [typeof language?.describe === "function", "a language"],
  ];
  const unmet = needs.find(([met]) => !met);
  if (unmet !== undefined) throw new DenotateError("usage", `createEngine needs ${unmet[1]}. Is an await missing?`);
}

export function createEngine<Situation, Denotation>(
  options: EngineOptions<Situation, Denotation>,
): Engine<Situation, Denotation> {
  checkOptions(options);
  const { world, situation, executor, parsers } = options;
  const pipeline = new Pipeline(options, resolveThresholds(options.thresholds));
  return {
    world,
    situation,
    executor,
    parsers,
    async ask(question: string, context: ParseContext = {}): Promise<Answer> {
      if (typeof question !== "string") throw new DenotateError("usage", "A question must be a string.");
      const started = performance.now();
      return createAnswer(question, started, await pipeline.ask(question, context));
    },
    async run(form: Term, limits: Limits = {}): Promise<Answer> {
      if (typeof form?.kind !== "string") throw new DenotateError("usage", "A form must be a term: see parseTerm.");
      const started = performance.now();
      return createAnswer(printTerm(form, { signature: world.signature }), started, await pipeline.run(form, limits));
    },
  };
}
