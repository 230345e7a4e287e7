import { DenotateError, normalize, printTerm, type Term, typeOf } from "@denotate/logic";
import { type Alternative, type Answer, type AnswerParts, createAnswer } from "./answer.js";
import type {
  Candidate,
  Hearing,
  Language,
  Limits,
  Link,
  Parse,
  ParseContext,
  Parser,
  Ranker,
  Ranking,
  Source,
} from "./contracts.js";
import { unplacedWords } from "./coverage.js";
import { parseInFocus } from "./focus.js";
import { callExecutor, callRanker, callSupports, stopIfAborted } from "./plugins.js";
import { type Pool, poolByAnswer, type Result } from "./pools.js";
import { type Shortlist, shortlist } from "./shortlist.js";
import { resolveThresholds, type Thresholds } from "./thresholds.js";
import { runTrial } from "./trial.js";
import { bestReading, reachVerdict } from "./verdict.js";

export interface EngineOptions<Situation = unknown, Denotation = unknown> extends Source<Situation, Denotation> {
  readonly parsers: readonly Parser[];
  readonly language: Language;
  /** With none, each parser has an equal vote. */
  readonly ranker?: Ranker;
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

/** A rival to which a ranker gives less than this is not worth offering. */
const NEGLIGIBLE = 0.02;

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
    const { world, parses } = await parseInFocus(question, options, context);
    stopIfAborted(context);
    const named = parses.map((parse, i) => [options.parsers[i].name, parse] as const);
    const words = options.language.contentWords(question);
    const unplacedBy = ({ links }: Candidate): string[] => unplacedWords(question, words, links);
    const supports = (form: Term): boolean => callSupports(options, form);
    const found = shortlist(named, options.world.signature, supports, unplacedBy, thresholds);
    if (found.readings.length === 0) return this.declineUnread(parses, found);

    const { results, real } = await runTrial(options, found.readings, context);
    const pools = poolByAnswer(found.readings, results);
    const ranking =
      options.ranker && (await this.rank(options.ranker, { question, world, parses: new Map(named) }, pools));
    if (options.executor.cost === "costly") {
      // What a sample gave is never shown.
      const winner = bestReading(pools[0]);
      if (!real.has(winner)) real.set(winner, (await callExecutor(options, [winner.form], context))[0]);
      for (const pool of pools) pool.result = real.get(bestReading(pool));
    }
    return this.decide(question, parses, found, pools, ranking);
  }

  /** Gives each pool the ranker's share in place of the parsers', and sorts them by it. */
  private async rank(ranker: Ranker, asked: Omit<Hearing, "rivals">, pools: Pool[]): Promise<Ranking> {
    const rivals = pools.map(({ readings, result }) => ({
      proposals: readings.flatMap(({ proposals }) => proposals),
      view: result?.ok ? result.view : undefined,
      failed: result?.ok === false,
    }));
    const ranking = await callRanker(ranker, { ...asked, rivals });
    for (const [i, pool] of pools.entries()) pool.mass = ranking.shares[i];
    pools.sort((a, b) => b.mass - a.mass);
    return ranking;
  }

  async run(written: Term, limits: Limits): Promise<AnswerParts> {
    typeOf(written, this.options.world.signature);
    const form = normalize(written);
    stopIfAborted(limits);
    if (!callSupports(this.options, form)) return this.declineUnsupported(form);
    const [result] = await callExecutor(this.options, [form], limits);
    if (!result.ok) return { status: "declined", reason: result.reason, ...this.explain(form) };
    const [reason = null] = this.doubtsOf(result);
    const confidence = toConfidence(result.outcome.certainty ?? 1);
    return { status: reason ? "unsure" : "answered", confidence, reason, ...this.explain(form), ...present(result) };
  }

  private doubtsOf({ outcome: { certainty = 1 } }: Result & { ok: true }): string[] {
    return certainty >= this.thresholds.minConfidence ? [] : ["I cannot make out the answer with certainty."];
  }

  private decide(
    question: string,
    parses: readonly Parse[],
    { readings, unsupported }: Shortlist,
    pools: readonly Pool[],
    ranking: Ranking | undefined,
  ): AnswerParts {
    const isCostly = this.options.executor.cost === "costly";
    const [likeliest, tried] = isCostly ? [bestReading(pools[0]), pools.slice(0, 1)] : [readings[0], pools];
    const { winner, reading, account, confidence, refusal, ...verdict } = reachVerdict(
      parses,
      likeliest,
      tried,
      ranking,
      this.thresholds,
    );
    const { links, notes } = account.candidate;
    const explained = { links, ...this.explain(reading.form, corrections(question, links)) };
    if (!winner?.result?.ok) return { status: "declined", reason: verdict.doubts.join(" "), ...explained };
    const { columns, rows } = winner.result.view;
    const guess = { columns, rows };
    if (refusal !== undefined)
      return { status: "declined", reason: refusal.reason, suggestions: refusal.suggestions, guess };

    const doubts = [...verdict.doubts, ...(unsupported === undefined ? [] : [this.cannotRun(unsupported)])];
    doubts.push(...this.doubtsOf(winner.result));
    const sure = doubts.length === 0;
    const rivals = pools.filter((pool) => pool !== winner && (ranking === undefined || pool.mass >= NEGLIGIBLE));
    return {
      status: sure ? "answered" : "unsure",
      confidence: toConfidence(confidence * (winner.result.outcome.certainty ?? 1)),
      reason: sure ? null : doubts.join(" "),
      alternatives: sure
        ? []
        : rivals.map((pool) => this.alternative(question, pool, ranking && confidence / winner.mass)),
      guess,
      ...explained,
      ...present(winner.result, notes),
    };
  }

  private alternative(question: string, pool: Pool, trust?: number): Alternative {
    const { mass, result } = pool;
    const best = bestReading(pool);
    const { links, plausibility = 1 } = best.proposals[0].candidate;
    const { columns = [], rows = [] } = result?.ok ? result.view : {};
    const confidence = toConfidence(mass * Math.min(trust ?? plausibility, 1));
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
  const notes = [...new Set([...assumptions, ...(outcome.traps?.() ?? []), ...(outcome.notes ?? [])])];
  const [support, pages] = [outcome.support?.bind(outcome), outcome.pages?.bind(outcome)];
  return { columns: view.columns, rows: view.rows, notes, support, pages };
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

/** An engine that reads questions with these parsers and runs them on one source. It keeps no state between questions. */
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
