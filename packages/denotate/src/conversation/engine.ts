import {
  type Answer,
  createEngine,
  type Engine,
  type EngineOptions,
  type Limits,
  type Parse,
  type ParseContext,
  type Span,
} from "@denotate/core";
import { lexiconParser } from "@denotate/lexicon-parser";
import { DenotateError, normalize, type Term } from "@denotate/logic";
import { isTableWorld } from "@denotate/worlds";
import { type Clarification, clarifyRivals, clarifyUnknown } from "./clarify.js";
import { Conversation } from "./conversation.js";
import { readCue } from "./follow-up/cue.js";
import { narrows } from "./follow-up/filters.js";
import { parseFollowUp } from "./follow-up/follow-up.js";
import { focusOn, PLAUSIBLE } from "./fragments.js";
import type { Edition } from "./terms/edition.js";
import { keyOf, type TermStore, termsInMemory } from "./terms/file.js";
import { Glossary, type Terms } from "./terms/glossary.js";

export interface ConversationOptions {
  /** The clock for relative dates. Text is an ISO date, in local time. The default is the time of asking. */
  readonly now?: Date | string;
  /** Where the user's own terms are kept, or another engine's on the same data. The default is memory. */
  readonly terms?: TermStore | Terms;
}

export interface ConversationAnswer extends Answer {
  /** It was read as a change to the question before. */
  readonly followsUp?: boolean;
  /** What to ask the user, where the meaning of one word would settle it. */
  readonly clarification?: Clarification;
}

/** An engine that reads follow-ups and the user's terms. Asking still changes nothing. */
export interface ConversationEngine<Situation = unknown, Denotation = unknown> extends Engine<Situation, Denotation> {
  ask(question: string, context?: ParseContext): Promise<ConversationAnswer>;
  readonly terms: Terms;
  /** Keeps track of one user's questions. It shares this engine's clock and terms, unless it is given its own. */
  conversation(options?: ConversationOptions): Conversation;
}

/** A follow-up is a few words, and its patterns are not made for long text. */
const MAX_FOLLOW_UP_LENGTH = 200;

const CLASH = "No row passes both this and the filters of the last question. To drop those, ask it in full.";

function isNothing({ status, rows }: Answer): boolean {
  return status === "answered" && rows.length <= 1 && rows.flat().every((cell) => cell === null || cell === 0);
}

function clockOf(now: Date | string | undefined): Date | undefined {
  const [, day, time = "00:00"] =
    (typeof now === "string" && /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d.*))?$/.exec(now)) || [];
  const isReal = day !== undefined && new Date(day).toJSON()?.startsWith(day);
  const date = isReal ? new Date(`${day}T${time}`) : now;
  if (date === undefined || (date instanceof Date && date.getFullYear() >= 1000 && date.getFullYear() < 9999))
    return date;
  throw new DenotateError("usage", `now must be a date such as 2024-03-15, not "${String(now)}".`);
}

/** What a conversation needs of its engine. */
export class Listener {
  readonly glossary: Glossary;
  private readonly grammar = lexiconParser();
  private readonly plain: Engine;

  constructor(
    private readonly options: EngineOptions,
    readonly now: Date | undefined,
    terms: TermStore | Terms,
  ) {
    this.plain = createEngine(options);
    if (typeof (terms as TermStore)?.read !== "function" && !(terms instanceof Glossary))
      throw new DenotateError("usage", "terms must be a store: see termsInMemory and termsFile.");
    this.glossary =
      terms instanceof Glossary ? terms : new Glossary(terms as TermStore, options.world, this.grammar, now);
  }

  get hasTables(): boolean {
    return isTableWorld(this.options.world);
  }

  run(form: Term, limits?: Limits): Promise<Answer> {
    return this.plain.run(form, limits);
  }

  /** In a conversation, a question that cannot stand alone is declined if there is none before it. */
  async ask(question: string, given: ParseContext = {}, isConversing = false): Promise<ConversationAnswer> {
    const started = performance.now();
    const context = { ...given, now: clockOf(given.now) ?? this.now };
    if (!this.hasTables || typeof question !== "string") return this.plain.ask(question, context);
    const edition = await this.glossary.edition(context.now);
    const previous = context.previous ?? undefined;
    if (previous !== undefined && typeof previous.kind !== "string")
      throw new DenotateError("usage", "previous must be the term of an earlier answer.");
    const isRead = (previous !== undefined || isConversing) && question.length <= MAX_FOLLOW_UP_LENGTH;
    const cue = isRead ? readCue(question) : undefined;
    const alone = { reason: "This follows up a question, but there is none before it. Ask it in full.", unplaced: [] };
    const parse =
      cue && previous !== undefined
        ? await parseFollowUp(question, cue, edition.tables, edition.teach(this.grammar), { ...context, previous })
        : cue?.dependent
          ? { candidates: [], failure: alone }
          : undefined;

    let answer = await this.engineFor(edition, parse).ask(question, context);
    // After "in Bristol", "what about the North" may be meant to replace the city.
    const mayReplace = parse !== undefined && (cue?.manner === "swap" || cue?.manner === "plain");
    if (mayReplace && isNothing(answer) && narrows(answer.term as Term, normalize(previous as Term), edition.tables))
      answer = { ...answer, status: "unsure", reason: CLASH, confidence: Math.min(answer.confidence, PLAUSIBLE) };
    const clarification = await this.clarify(answer, parse, edition, context);
    const ms = Math.round((performance.now() - started) * 1000) / 1000;
    return { ...answer, ms, followsUp: parse !== undefined && previous !== undefined, clarification };
  }

  /** A follow-up's readings are run and judged like any parser's. */
  private engineFor(edition: Edition, parse: Parse | undefined): Engine {
    const { options } = this;
    const world = edition.tables;
    if (parse !== undefined)
      return createEngine({
        ...options,
        world,
        parsers: [{ name: "follow-up", parse: async () => parse }],
        ranker: undefined,
      });
    if (edition.entries.length === 0) return this.plain;
    return createEngine({ ...options, world, parsers: options.parsers.map((parser) => edition.teach(parser)) });
  }

  private async clarify(
    answer: Answer,
    parse: Parse | undefined,
    edition: Edition,
    context: ParseContext,
  ): Promise<Clarification | undefined> {
    const { question, status, reason } = answer;
    if (status === "answered" || (status === "declined" && !reason?.includes('"'))) return undefined;
    const world = await focusOn(edition.tables, question, context);
    let found = clarifyRivals(answer, world);
    if (found === undefined && reason?.includes('"')) {
      const { failure } = parse ?? (await edition.teach(this.grammar).parse(question, world, context));
      const [unknown, ...more]: readonly Span[] = failure?.unplaced ?? [];
      found = unknown && more.length === 0 ? clarifyUnknown(question, unknown, world) : undefined;
    }
    return found && !edition.byKey.has(keyOf(found.word)) ? found : undefined;
  }
}

export function conversationEngine<Situation, Denotation>(
  options: EngineOptions<Situation, Denotation> & ConversationOptions,
): ConversationEngine<Situation, Denotation> {
  const { world, situation, executor, parsers, terms = termsInMemory() } = options;
  const listener = new Listener(options, clockOf(options.now), terms);
  return {
    world,
    situation,
    executor,
    parsers,
    terms: listener.glossary,
    ask: (question, context) => listener.ask(question, context),
    run: (form, limits) => listener.run(form, limits),
    conversation: (own = {}) =>
      new Conversation(new Listener(options, clockOf(own.now) ?? listener.now, own.terms ?? listener.glossary)),
  };
}
