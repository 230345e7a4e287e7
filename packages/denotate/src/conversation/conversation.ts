import type { Limits } from "@denotate/core";
import { DenotateError } from "@denotate/logic";
import { takeTurns } from "../store.js";
import type { Correction, Lesson, Lessons } from "../teaching/lessons.js";
import { type Choice, type Clarification, clarification } from "./clarify.js";
import type { ConversationAnswer } from "./engine.js";
import type { Listener } from "./listener.js";
import { readStatement } from "./statements.js";
import { keyOf, unquoted } from "./terms/file.js";
import type { Definition, Terms } from "./terms/glossary.js";

/** What `say` gives back: an answer, a message to show, or both. */
export interface Turn {
  readonly kind: "answer" | "defined" | "forgotten" | "terms" | "noted";
  readonly answer?: ConversationAnswer;
  readonly message?: string;
  /** The term that was defined, or all of them. */
  readonly definitions?: readonly Definition[];
  /** The question that now awaits a reply. */
  readonly clarification?: Clarification;
}

/** A clarifying question, with what to ask again once it is answered. */
interface Pending {
  readonly clarification: Clarification;
  readonly question: string;
  readonly after: ConversationAnswer | undefined;
}

const YES = /^(?:y|yes|yeah|yep|right|correct)(?:,? please)?$/i;
const NO = /^(?:n|no|nope)$/i;
const NONE = /^(?:none|neither)(?: of (?:them|these|those))?$/i;
const FORGET = /^(?:forget|undefine)(?: the term| about)? (.+)$/i;
const LIST = /^(?:(?:list|show|what are)(?: me)? )?my (?:terms|definitions)$/i;
const RESET = /^(?:start (?:over|again)|new question)$/i;
const MAX_STATEMENT_LENGTH = 1000;

/** One user's questions in order. Calls take turns, so each sees the state that the one before it left. */
export class Conversation {
  private last: ConversationAnswer | undefined;
  /** The latest question, even if it was declined, and the reading of it that is on show. */
  private asked: Pick<ConversationAnswer, "question" | "term" | "followsUp"> | undefined;
  private waiting: Pending | undefined;
  /** Words that the user would not tie to any choice. */
  private readonly dismissed = new Set<string>();
  private readonly inTurn = takeTurns();

  constructor(private readonly listener: Listener) {}

  get terms(): Terms {
    return this.listener.glossary;
  }

  get lessons(): Lessons {
    return this.listener.lessons;
  }

  /** The answer that a follow-up would change: the latest that was not declined. */
  get previous(): ConversationAnswer | undefined {
    return this.last;
  }

  get clarification(): Clarification | undefined {
    return this.waiting?.clarification;
  }

  /** A question or a follow-up. It never defines a term. */
  ask(question: string, limits: Limits = {}): Promise<ConversationAnswer> {
    return this.inTurn(() => this.answer(question, this.last, limits));
  }

  /** Any line that a user types: a question, a reply to a clarifying question, a definition, or "forget revenue". */
  say(line: string, limits: Limits = {}): Promise<Turn> {
    return this.inTurn(async () => {
      if (typeof line !== "string") throw new DenotateError("usage", "A line must be a string.");
      const isRead = line.length <= MAX_STATEMENT_LENGTH;
      const turn = isRead ? ((await this.reply(line, limits)) ?? (await this.obey(line))) : undefined;
      return {
        ...(turn ?? { kind: "answer", answer: await this.answer(line, this.last, limits) }),
        clarification: this.clarification,
      };
    });
  }

  /** Remembers one of the clarifying question's choices, by its position from 0, and asks again. */
  clarify(choice: number, limits: Limits = {}): Promise<ConversationAnswer> {
    return this.inTurn(async () => {
      const chosen = this.clarification?.choices[choice];
      if (chosen === undefined) throw new DenotateError("usage", "There is no such choice to make.");
      return (await this.settle(chosen, limits)).answer as ConversationAnswer;
    });
  }

  /** Runs one of the last answer's `alternatives`, by its position from 0. Follow-ups then change that one. */
  pick(alternative: number, limits: Limits = {}): Promise<ConversationAnswer> {
    return this.inTurn(async () => {
      const picked = this.last?.alternatives[alternative];
      if (picked === undefined) throw new DenotateError("usage", "There is no such reading.");
      const answer = await this.listener.run(picked.term, limits);
      if (answer.status === "declined") return answer;
      this.asked = { ...(this.last as ConversationAnswer), term: answer.term };
      [this.last, this.waiting] = [answer, undefined];
      return answer;
    });
  }

  /** Teaches what the latest question means, and asks it again. With no correction, the reading on show is right. */
  teach(correction?: Correction): Promise<{ readonly lesson: Lesson; readonly answer: ConversationAnswer }> {
    return this.inTurn(async () => {
      const { question, term, followsUp } = this.asked ?? {};
      if (question === undefined) throw new DenotateError("usage", "Ask a question first.");
      if (followsUp) throw new DenotateError("usage", "A follow-up cannot be taught. Start over, and ask it in full.");
      const given = correction ?? (term && { form: term });
      if (given === undefined) throw new DenotateError("usage", "That question has no reading to confirm.");
      const lesson = await this.lessons.teach(question, given);
      return { lesson, answer: await this.answer(question, undefined, {}) };
    });
  }

  /** Drops the last question. Terms and lessons stay. */
  reset(): void {
    [this.last, this.asked, this.waiting] = [undefined, undefined, undefined];
  }

  private async answer(
    question: string,
    after: ConversationAnswer | undefined,
    limits: Limits,
  ): Promise<ConversationAnswer> {
    let answer = await this.listener.ask(question, { ...limits, previous: after?.term }, true);
    if (answer.followsUp && answer.status !== "declined" && after?.status === "unsure") {
      const reason = `${answer.reason ?? ""} It follows up a reading that was only a guess.`.trim();
      answer = { ...answer, status: "unsure", reason, confidence: Math.min(answer.confidence, after.confidence) };
    }
    if (this.dismissed.has(keyOf(answer.clarification?.word ?? ""))) answer = { ...answer, clarification: undefined };
    this.waiting = answer.clarification && { clarification: answer.clarification, question, after };
    this.asked = answer.status === "declined" ? { ...answer, term: undefined } : answer;
    if (answer.status !== "declined") this.last = answer;
    return answer;
  }

  private async settle({ meaning }: Choice, limits: Limits): Promise<Turn> {
    const { clarification, question, after } = this.waiting as Pending;
    const turn = await this.define(clarification.word, meaning);
    return { ...turn, kind: "answer", answer: await this.answer(question, after, limits) };
  }

  private async define(word: string, meaning: string): Promise<Turn> {
    const definition = await this.terms.define(word, meaning);
    this.waiting = undefined;
    return {
      kind: "defined",
      message: `From now on, "${word}" means ${definition.reading}.`,
      definitions: [definition],
    };
  }

  private async reply(line: string, limits: Limits): Promise<Turn | undefined> {
    const text = line.trim().replace(/[.!]$/, "");
    const { waiting, last } = this;
    if (waiting === undefined) {
      if (!YES.test(text) && !NO.test(text)) return undefined;
      if (NO.test(text) || last?.status !== "unsure") return { kind: "noted", message: "Ask me a question." };
      this.last = { ...last, status: "answered" };
      return { kind: "noted", message: "I will go on from that reading." };
    }
    const { word, choices } = waiting.clarification;
    const name = keyOf(text.replace(/^(?:no,? )?(?:i mean |it means |it['’]s )?(?:the )?/i, ""));
    const chosen = YES.test(text)
      ? choices[0]
      : (choices[/^\d$/.test(text) ? Number(text) - 1 : -1] ??
        choices.find(({ label }) => keyOf(label.replace(/^the /, "")) === name));
    if (chosen !== undefined) return this.settle(chosen, limits);
    if (/^\d$/.test(text)) return { kind: "noted", message: `Choose from 1 to ${choices.length}.` };
    if (!NO.test(text) && !NONE.test(text)) return undefined;
    const next = NO.test(text) ? clarification(word, choices.slice(1)) : undefined;
    this.waiting = next && { ...waiting, clarification: next };
    if (next !== undefined) return { kind: "noted" };
    this.dismissed.add(keyOf(word));
    // The guess was one of the choices, so it is nothing to follow up.
    this.last = waiting.after;
    return { kind: "noted", message: `Then tell me what it is: define ${word} as …` };
  }

  private async obey(line: string): Promise<Turn | undefined> {
    const text = line.trim().replace(/[.?!]$/, "");
    if (RESET.test(text)) {
      this.reset();
      return { kind: "noted", message: "Starting over." };
    }
    if (LIST.test(text)) {
      const definitions = await this.terms.list();
      const lines = definitions.map(
        ({ word, meaning, fault }) => `${word} = ${meaning}${fault ? ` (does not apply: ${fault})` : ""}`,
      );
      return { kind: "terms", definitions, message: lines.join("\n") || "You have defined no terms." };
    }
    const forgotten = FORGET.exec(text)?.[1];
    if (forgotten !== undefined) {
      await this.terms.forget(unquoted(forgotten));
      return { kind: "forgotten", message: `I have forgotten "${unquoted(forgotten)}".` };
    }
    if (!this.listener.hasTables) return undefined;
    const statement = await readStatement(line, await this.listener.glossary.edition(this.listener.now));
    if (statement === undefined) return undefined;
    const { waiting } = this;
    if (waiting && keyOf(waiting.clarification.word) === keyOf(statement.word))
      return this.settle({ label: "", ...statement }, {});
    return this.define(statement.word, statement.meaning);
  }
}
