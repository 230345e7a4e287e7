import type { Answer, Engine, ParseContext } from "@denotate/core";
import { memoryStore, type TextStore } from "../store.js";
import type { Lessons } from "../teaching/lessons.js";
import type { Clarification } from "./clarify.js";
import { Conversation } from "./conversation.js";
import { clockOf, Listener, type ListenerOptions } from "./listener.js";
import type { Terms } from "./terms/glossary.js";

export interface ConversationOptions {
  /** The clock for relative dates. Text is an ISO date, in local time. The default is the time of asking. */
  readonly now?: Date | string;
  /** Where the user's own terms are kept, or another engine's on the same data. The default is memory. */
  readonly terms?: TextStore | Terms;
  /** Where what the user teaches is kept, or another engine's lessons on the same data. The default is memory. */
  readonly lessons?: TextStore | Lessons;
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
  readonly lessons: Lessons;
  /** Keeps track of one user's questions. It shares this engine's clock, terms and lessons, unless it is given its own. */
  conversation(options?: ConversationOptions): Conversation;
}

export function conversationEngine<Situation, Denotation>(
  options: ListenerOptions<Situation, Denotation> & ConversationOptions,
): ConversationEngine<Situation, Denotation> {
  const { world, situation, executor, parsers, terms = memoryStore(), lessons = memoryStore() } = options;
  const listener = new Listener(options, clockOf(options.now), terms, lessons);
  return {
    world,
    situation,
    executor,
    parsers,
    terms: listener.glossary,
    lessons: listener.lessons,
    ask: (question, context) => listener.ask(question, context),
    run: (form, limits) => listener.run(form, limits),
    conversation: (own = {}) =>
      new Conversation(
        new Listener(
          options,
          clockOf(own.now) ?? listener.now,
          own.terms ?? listener.glossary,
          own.lessons ?? listener.lessons,
        ),
      ),
  };
}
