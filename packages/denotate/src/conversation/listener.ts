import {
  type Answer,
  createEngine,
  type Engine,
  type EngineOptions,
  type Limits,
  type Parse,
  type ParseContext,
  type Parser,
  type Span,
} from "@denotate/core";
import { lexiconParser } from "@denotate/lexicon-parser";
import { DenotateError, normalize, type Term } from "@denotate/logic";
import { isTableWorld } from "@denotate/worlds";
import type { TextStore } from "../store.js";
import { type Lessons, Notebook } from "../teaching/lessons.js";
import { type Clarification, clarifyRivals, clarifyUnknown } from "./clarify.js";
import type { ConversationAnswer } from "./engine.js";
import { readCue } from "./follow-up/cue.js";
import { narrows } from "./follow-up/filters.js";
import { parseFollowUp } from "./follow-up/follow-up.js";
import { focusOn, PLAUSIBLE } from "./fragments.js";
import { betterOf, opinionOf } from "./second-opinion.js";
import type { Edition } from "./terms/edition.js";
import { keyOf } from "./terms/file.js";
import { Glossary, type Terms } from "./terms/glossary.js";

/** A follow-up is a few words, and its patterns are not made for long text. */
const MAX_FOLLOW_UP_LENGTH = 200;

const CLASH = "No row passes both this and the filters of the last question. To drop those, ask it in full.";

function isNothing({ status, rows }: Answer): boolean {
  return status === "answered" && rows.length <= 1 && rows.flat().every((cell) => cell === null || cell === 0);
}

export function clockOf(now: Date | string | undefined): Date | undefined {
  const [, day, time = "00:00"] =
    (typeof now === "string" && /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d.*))?$/.exec(now)) || [];
  const isReal = day !== undefined && new Date(day).toJSON()?.startsWith(day);
  const date = isReal ? new Date(`${day}T${time}`) : now;
  if (date === undefined || (date instanceof Date && date.getFullYear() >= 1000 && date.getFullYear() < 9999))
    return date;
  throw new DenotateError("usage", `now must be a date such as 2024-03-15, not "${String(now)}".`);
}

export interface ListenerOptions<Situation = unknown, Denotation = unknown>
  extends EngineOptions<Situation, Denotation> {
  /** It gives a second opinion, since a ranker knows only the parsers that it was fitted on. */
  readonly trained?: Parser;
}

/** What a conversation needs of its engine. */
export class Listener {
  readonly glossary: Glossary;
  readonly lessons: Notebook;
  private readonly grammar = lexiconParser();
  private readonly plain: Engine;

  constructor(
    private readonly options: ListenerOptions,
    readonly now: Date | undefined,
    terms: TextStore | Terms,
    lessons: TextStore | Lessons,
  ) {
    this.plain = createEngine(options);
    if (typeof (terms as TextStore)?.read !== "function" && !(terms instanceof Glossary))
      throw new DenotateError("usage", "terms must be a store: see termsInMemory and termsFile.");
    this.glossary =
      terms instanceof Glossary ? terms : new Glossary(terms as TextStore, options.world, this.grammar, now);
    this.lessons =
      lessons instanceof Notebook
        ? lessons
        : new Notebook(lessons as TextStore, {
            source: options,
            now,
            parsers: (context) => this.parsers(context),
            ask: (question) => this.ask(question),
          });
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
    if (typeof question !== "string") return this.plain.ask(question, context);
    const recalled = await this.lessons.recall(question, context);
    const taught = recalled && (await this.engineOn(recalled.parse).ask(question, context));
    const isKnown = taught !== undefined && taught.status !== "declined";
    let answer: ConversationAnswer =
      isKnown && !recalled?.isGuess ? taught : await this.consult(question, context, isConversing);
    if (isKnown && answer.status !== "answered" && !answer.followsUp) answer = taught;
    return { ...answer, ms: Math.round((performance.now() - started) * 1000) / 1000 };
  }

  /** The grammar and then the engine's own parsers, all with the user's terms. */
  private async parsers({ now }: ParseContext): Promise<Parser[]> {
    const parsers = [this.grammar, ...this.options.parsers, this.options.trained ?? []].flat();
    const edition = this.hasTables ? await this.glossary.edition(now) : undefined;
    return parsers.map((parser) => edition?.teach(parser) ?? parser);
  }

  /** Answers with no regard to lessons. */
  private async consult(question: string, context: ParseContext, isConversing: boolean): Promise<ConversationAnswer> {
    const { options } = this;
    const first = await this.read(question, context, isConversing);
    // On tables a sure answer has passed a calibrated ranker, and stands.
    if (options.trained === undefined || first.followsUp || (first.status === "answered" && this.hasTables))
      return first;
    const parsers = (await this.parsers(context)).slice(-1);
    const second = await createEngine({ ...options, parsers, ranker: undefined }).ask(question, context);
    return betterOf(first, opinionOf(options.trained, second));
  }

  private async read(question: string, context: ParseContext, isConversing: boolean): Promise<ConversationAnswer> {
    if (!this.hasTables) return this.plain.ask(question, context);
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
    return { ...answer, followsUp: parse !== undefined && previous !== undefined, clarification };
  }

  /** The readings of a follow-up or a lesson are run and judged like any parser's. */
  private engineOn(parse: Parse, world = this.options.world): Engine {
    const parsers = [{ name: "given", parse: async () => parse }];
    return createEngine({ ...this.options, world, parsers, ranker: undefined });
  }

  private engineFor(edition: Edition, parse: Parse | undefined): Engine {
    const { options } = this;
    const world = edition.tables;
    if (parse !== undefined) return this.engineOn(parse, world);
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
