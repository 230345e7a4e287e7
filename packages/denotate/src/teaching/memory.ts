import { type Candidate, isDenotateError, type ParseContext, type World } from "@denotate/core";
import { describe, singular } from "@denotate/english";
import { normalize, parseTerm, sameTerm, type Term } from "@denotate/logic";
import { checkerOf } from "./answers.js";
import { type Carried, carry, type Template } from "./carry.js";
import { isConvincing, type LessonRecord, MAX_QUESTION_LENGTH, questionKey } from "./file.js";
import type { Lesson, Pupil, Recollection } from "./lessons.js";
import { ordersOf, type Pattern, patternOf } from "./pattern.js";
import { viewsOf } from "./search.js";
import { slotsOf } from "./slots.js";
import { BROUGHT_IN } from "./wording.js";

/** A lesson, read against the data. */
interface Studied {
  readonly words: string;
  /** Its form's, and then each rival's. */
  readonly templates: readonly Template[];
}

/** A lesson that has a question's words. */
export interface Match {
  readonly record: LessonRecord;
  /** Its forms with the question's values. One that cannot take them is undefined. */
  readonly carried: readonly (Carried | undefined)[];
}

/** Low enough to make an answer `unsure`. */
const GUESS = 0.4;
/** A value in another column is further from a lesson than any number of new values. */
const OTHER_COLUMN = 1000;

function series(words: readonly string[]): string {
  return words.map((word) => `"${word}"`).join(", ");
}

function summaryOf(variables: readonly string[], rivals: number, isTentative: boolean): string {
  if (isTentative)
    return "A wrong reading could give that answer by chance, so it holds for this question alone. To carry it over, confirm the reading, or teach the same question with another value.";
  const reach =
    variables.length === 0
      ? "It holds for this question and close rewordings."
      : `It carries over to other values for ${series(variables)}.`;
  return rivals === 0 || variables.length === 0
    ? reach
    : `${reach} As ${rivals + 1} readings give that answer, it is used only where they agree.`;
}

/** One version of the lessons. Each is read against the data when a question first comes near it. */
export class Memory {
  private readonly studied = new Map<LessonRecord, Promise<Studied | string>>();
  private readonly keys: readonly string[];
  private readonly vocabularies: readonly ReadonlySet<string>[];

  constructor(
    readonly records: readonly LessonRecord[],
    private readonly pupil: Pupil,
  ) {
    this.keys = records.map(({ question }) => questionKey(question));
    this.vocabularies = this.keys.map((key) => new Set(key.split(" ").map(singular)));
  }

  async patternOf(question: string, context: ParseContext): Promise<Pattern> {
    const { world } = this.pupil.source;
    const part: World = (await world.focus?.(question, context)) ?? world;
    return patternOf(question, part, context.now);
  }

  async describe(record: LessonRecord): Promise<Lesson> {
    const { question, form } = record;
    const [studied, isTentative] = [await this.study(record), !isConvincing(record)];
    if (typeof studied === "string")
      return {
        question,
        form,
        variables: [],
        rivals: [],
        isTentative,
        fault: studied,
        summary: `It does not apply to this data. ${studied}`,
      };
    const { templates } = studied;
    const [reading, ...rivals] = templates.map((template) =>
      describe(template.form, this.pupil.source.world.signature),
    );
    const variables = templates[0].pieces.flatMap(({ text }, at) =>
      !isTentative && templates.every(({ slots }) => slots[at]) ? text : [],
    );
    return {
      question,
      form,
      reading,
      variables,
      rivals,
      isTentative,
      summary: summaryOf(variables, rivals.length, isTentative),
    };
  }

  /** The lessons that fit a question: its own first, and then the latest. */
  async matches(question: string, pattern: Pattern, context: ParseContext): Promise<Match[]> {
    const key = questionKey(question);
    const needed = pattern.words.filter((word) => !/^[#@№]/.test(word) && !BROUGHT_IN.has(word));
    const matches: Match[] = [];
    for (let at = this.records.length - 1; at >= 0; at--) {
      const [record, isOwn] = [this.records[at], this.keys[at] === key];
      const studied = isOwn || needed.every((word) => this.vocabularies[at].has(word)) ? await this.study(record) : "";
      if (typeof studied === "string") continue;
      let carried: Match["carried"] = [];
      for (const { words, pieces } of ordersOf(pattern)) {
        if (words.join(" ") !== studied.words || carried[0]?.isGuess === false) continue;
        const tried = await Promise.all(
          studied.templates.map((template) => carry(template, pieces, this.pupil.source, context)),
        );
        if (tried[0] !== undefined) carried = tried;
      }
      // Capitals and commas can change how a question is cut up. Only the passing of time changes what it asks.
      if (isOwn && carried.length === 0 && record.day === undefined)
        carried = studied.templates.map(({ form }) => ({ form, changes: 0, isGuess: false }));
      if (carried.length > 0) matches[isOwn ? "unshift" : "push"]({ record, carried });
    }
    return matches;
  }

  async recall(question: string, context: ParseContext): Promise<Recollection | undefined> {
    if (this.records.length === 0) return undefined;
    const pattern = await this.patternOf(question, context);
    const distance = ({ carried: [first] }: Match): number =>
      (first?.changes ?? 0) + (first?.isGuess ? OTHER_COLUMN : 0);
    const all = await this.matches(question, pattern, context);
    const usable = all.filter(
      (match) => distance(match) === 0 || (isConvincing(match.record) && match.carried.every(Boolean)),
    );
    const least = Math.min(...usable.map(distance));
    const nearest = usable.filter((match) => distance(match) === least).slice(0, least === 0 ? 1 : undefined);

    const candidates: Candidate[] = [];
    let isGuess = least >= OTHER_COLUMN;
    for (const { record, carried } of nearest) {
      const forms = await this.differing(
        carried.flatMap((one) => one?.form ?? []),
        context,
      );
      // Rivals that part ways on other values leave the lesson with nothing to say. On its own, the data has changed.
      if (forms.length > 1 && least > 0) continue;
      const notes = [`Taught by "${record.question}".`];
      if (record.answer !== undefined) {
        const [view] = await viewsOf(forms.slice(0, 1), this.pupil.source, context);
        isGuess = !checkerOf(record.answer, this.pupil.source.world.signature)(view);
        notes.push(
          isGuess
            ? "This reading no longer gives the answer that was taught."
            : "Only the answer was taught, so the reading is a guess.",
        );
      }
      for (const form of forms)
        if (!candidates.some((known) => sameTerm(known.form, form)))
          candidates.push({ form, score: 0, plausibility: isGuess ? GUESS : 1, links: pattern.links, notes });
    }
    return candidates.length === 0 ? undefined : { parse: { candidates }, isGuess };
  }

  /** The first of the forms to give each answer. */
  private async differing(forms: readonly Term[], context: ParseContext): Promise<readonly Term[]> {
    if (forms.length === 1) return forms;
    const keys = (await viewsOf(forms, this.pupil.source, context)).map((view) => view?.key);
    return forms.filter((_, at) => keys.indexOf(keys[at]) === at);
  }

  private study(record: LessonRecord): Promise<Studied | string> {
    const studied = this.studied.get(record) ?? this.read(record);
    this.studied.set(record, studied);
    // A database that was out of reach may be there for the next question.
    studied.catch(() => this.studied.delete(record));
    return studied;
  }

  private async read({ question, form, rivals = [], day }: LessonRecord): Promise<Studied | string> {
    if (question.length > MAX_QUESTION_LENGTH) return `Its question has more than ${MAX_QUESTION_LENGTH} characters.`;
    const { words, pieces } = await this.patternOf(question, {
      now: day === undefined ? undefined : new Date(`${day}T00:00`),
    });
    const { signature } = this.pupil.source.world;
    try {
      const forms = [form, ...rivals].map((text) => normalize(parseTerm(text, { signature })));
      return {
        words: words.join(" "),
        templates: forms.map((one) => ({ form: one, pieces, slots: slotsOf(pieces, one, signature) })),
      };
    } catch (error) {
      if (isDenotateError(error)) return error.message.split("\n")[0];
      throw error;
    }
  }
}
