import { type Objective, softmax } from "@denotate/learning";
import { DenotateError, sameTerm, type Term, TermMap } from "@denotate/logic";
import type { Features, InductionExample, SharedOptions } from "./contracts.js";
import type { FactoredLexicon, Item } from "./factored-lexicon.js";
import type { Genlex } from "./genlex.js";
import type { Analysis, Search } from "./search.js";
import { isWithin, symbolsOf } from "./symbols.js";
import type { Placed, Utterance } from "./utterance.js";

/** A form's reward in one example, with the values of the caller's features. */
interface Verdict {
  readonly reward: number;
  /** Each feature and then its value. Pairs would take several times the memory. */
  readonly extra: readonly number[];
}

interface Scored extends Verdict {
  readonly analysis: Analysis;
  readonly score: number;
}

/** An example, with what has been found out about it. */
export interface Lesson {
  readonly example: InductionExample;
  readonly utterance: Utterance;
  /** The form to derive. It is dropped for the reward if the templates cannot write it. */
  form: Term | undefined;
  /** Set if the form cannot be derived and there is no reward, so that the search is not repeated. */
  isUnreachable?: boolean;
  readonly verdicts: TermMap<readonly Verdict[]>;
  /** Its best right parses, best first. The first one's lexemes and rules are in the lexicon. */
  right: readonly Analysis[];
}

interface LearnerSettings extends SharedOptions {
  readonly objective: Objective;
  readonly beam: number;
  readonly searchBeam: number;
  readonly rate: number;
  readonly maxWords?: number;
  readonly thorough: boolean;
  readonly anchor?: number;
}

/** How far below the best a rival may score and still be worth learning from. */
const MARGIN = 8;
const GUESS_MARGIN = 14;
/** How many right parses are remembered for an example with no form. */
const MEMORY = 8;
/** How many of those are derived again, in case other words now suit their parts better. */
const REALIGNED = 2;
/** A wrong form is scored this much higher in learning, so that right ones come to win by a margin. */
const HANDICAP = 1;
/** How many meanings a phrase may have on the way to a given form. */
const DERIVE_BEAM = 50;
/** How many forms are validated at once while guessing. */
const BATCH = 20;
/** A weight below this is not worth an update. */
const NEGLIGIBLE = 1e-3;

function itemsOf(analysis: Analysis | undefined): Item[] {
  return analysis === undefined ? [] : [...analysis.placed.map(({ lexeme }) => lexeme), ...analysis.rules];
}

/** A search that runs past the chart's limit ends with what it has. */
function take(forms: Iterator<Analysis>, count: number): Analysis[] {
  const taken: Analysis[] = [];
  withinLimits(() => {
    while (taken.length < count) {
      const next = forms.next();
      if (next.done) return;
      taken.push(next.value);
    }
  });
  return taken;
}

function hasRight({ verdicts }: Lesson, analyses: readonly Analysis[]): boolean {
  return analyses.some(({ form }) => verdicts.get(form)?.some(({ reward }) => reward === 1));
}

function withinLimits<Result>(search: () => Result): Result | undefined {
  try {
    return search();
  } catch (error) {
    if (error instanceof DenotateError && error.code === "limit") return undefined;
    throw error;
  }
}

/** Learns from one example at a time: first its entries, and then the weights. */
export class Learner {
  constructor(
    private readonly lexicon: FactoredLexicon,
    private readonly genlex: Genlex,
    private readonly search: Search,
    private readonly settings: LearnerSettings,
  ) {}

  /** The loss before the update, or undefined if no right parse was found. */
  async learn(lesson: Lesson): Promise<number | undefined> {
    this.align(lesson);
    if (lesson.isUnreachable) return undefined;
    const candidates = this.parse(lesson.utterance);
    await this.judge(lesson, [...candidates, ...lesson.right]);
    const isSolved = hasRight(lesson, this.settings.thorough ? candidates.slice(0, 1) : candidates);
    if (lesson.form === undefined && !isSolved) candidates.push(...(await this.guess(lesson)));

    const ranked = this.rank(lesson, [...candidates, ...lesson.right]);
    const top = ranked.reduce((most, { reward }) => Math.max(most, reward), 0);
    const right = new Set(ranked.filter(({ reward }) => top > 0 && reward === top).map(({ analysis }) => analysis));
    this.remember(lesson, [...right].slice(0, MEMORY));
    return top > 0 ? this.update(ranked) : undefined;
  }

  /** Whether the best parse, with the lexicon as it stands, gets the full reward. */
  async isRight(lesson: Lesson): Promise<boolean> {
    const candidates = this.parse(lesson.utterance);
    await this.judge(lesson, candidates);
    return this.rank(lesson, candidates)[0]?.reward === 1;
  }

  private parse(utterance: Utterance): Analysis[] {
    const { search } = this;
    const { beam, empty } = this.settings;
    this.lexicon.useRules(({ support }) => support > 0);
    const found = take(search.forms(utterance, search.place(utterance), { beam, margin: MARGIN }), beam);
    return empty === undefined ? found : [...found, search.silence(utterance, empty)];
  }

  /** Finds the best entries for the example's form, or for the forms that have been found right so far. */
  private align(lesson: Lesson): void {
    const { example, utterance, form, right } = lesson;
    if (lesson.isUnreachable) return;
    if (form !== undefined) {
      const derived = this.derive(utterance, form);
      if (derived !== undefined) this.remember(lesson, [derived]);
      else if (right.length === 0 && (example.reward ?? example.executions)) lesson.form = undefined;
      else lesson.isUnreachable = right.length === 0;
      return;
    }
    const found = this.settings.thorough ? right.slice(0, REALIGNED).map(({ form }) => form) : [];
    const forms = right.length > 0 ? found : (example.seeds ?? []).slice(0, MEMORY);
    const derived = forms.flatMap((known) => this.derive(utterance, known) ?? []);
    if (derived.length > 0) this.remember(lesson, [...derived, ...right]);
  }

  /** The best derivation of a form from the lexicon and from GENLEX. */
  private derive(utterance: Utterance, form: Term): Analysis | undefined {
    const { genlex, search } = this;
    const symbols = symbolsOf(form).sort();
    this.lexicon.useRules((rule) => isWithin(rule.symbols, symbols));
    const guesses = genlex.guesses(utterance, genlex.sensesFor(form, utterance), this.settings.maxWords ?? 2);
    const attempt = (guessed: readonly Placed[]): Analysis | undefined => {
      const placed = [...search.place(utterance), ...guessed];
      return withinLimits(() => search.derive(utterance, placed, form, { beam: DERIVE_BEAM, margin: Infinity }));
    };
    const likely = genlex.likeliest(guesses);
    return attempt(likely) ?? (likely.length < guesses.length ? attempt(guesses) : undefined);
  }

  /**
   * Coarse-to-fine GENLEX (Artzi and Zettlemoyer 2013). The chart's first pass sees only the categories of the guesses,
   * and meanings are filled in only where a whole parse could use them.
   */
  private async guess(lesson: Lesson): Promise<Analysis[]> {
    const { utterance, example } = lesson;
    const { searchBeam, maxWords = 1 } = this.settings;
    if (searchBeam === 0) return [];
    const { signature } = this.lexicon.seed.scope;
    const senses = this.genlex.telling.filter(({ symbols }) =>
      symbols.every((name) => signature.get(name) === undefined || (example.mayMention?.(name) ?? true)),
    );
    this.lexicon.useRules(() => true);
    const placed: Placed[] = [...this.search.place(utterance), ...this.genlex.guesses(utterance, senses, maxWords)];
    const forms = this.search.forms(utterance, placed, { beam: searchBeam, margin: GUESS_MARGIN });
    const found: Analysis[] = [];
    while (found.length < searchBeam) {
      const batch = take(forms, BATCH);
      await this.judge(lesson, batch);
      found.push(...batch);
      if (batch.length < BATCH || hasRight(lesson, batch)) break;
    }
    return found;
  }

  private async judge({ example, form: gold, verdicts }: Lesson, analyses: readonly Analysis[]): Promise<void> {
    const forms = [...new Set(analyses.map(({ form }) => form))].filter((form) => verdicts.get(form) === undefined);
    if (forms.length === 0) return;
    const numbered = (features: Features = {}): Verdict["extra"] =>
      Object.keys(features).flatMap((name) => [this.lexicon.weights.named(name), features[name]]);
    const rewards =
      gold === undefined ? await example.reward?.(forms) : forms.map((form) => Number(sameTerm(form, gold)));
    for (const [i, form] of forms.entries()) {
      const own = numbered(this.settings.features?.(form, example));
      const ways = (gold === undefined && example.executions?.(form)) || [{ reward: rewards?.[i] ?? 0, features: {} }];
      verdicts.set(
        form,
        ways.map(({ reward, features }) => ({ reward, extra: own.concat(numbered(features)) })),
      );
    }
  }

  /** Each way to carry out each form, by the form's best derivation, best first. */
  private rank({ verdicts }: Lesson, analyses: readonly Analysis[]): Scored[] {
    const best = new TermMap<readonly [Analysis, number]>();
    for (const analysis of analyses) {
      const score = this.search.scoreOf(analysis);
      if (score > (best.get(analysis.form)?.[1] ?? -Infinity)) best.set(analysis.form, [analysis, score]);
    }
    const { values } = this.lexicon.weights;
    const ranked: Scored[] = [];
    for (const [analysis, parsed] of best.values()) {
      for (const { reward, extra } of verdicts.get(analysis.form) ?? []) {
        let score = parsed;
        for (let i = 0; i < extra.length; i += 2) score += values[extra[i]] * extra[i + 1];
        ranked.push({ analysis, reward, extra, score });
      }
    }
    return ranked.sort((first, second) => second.score - first.score);
  }

  private remember(lesson: Lesson, right: readonly Analysis[]): void {
    for (const item of itemsOf(lesson.right[0])) item.support--;
    for (const item of itemsOf(right[0])) item.support++;
    lesson.right = right;
  }

  private update(ranked: readonly Scored[]): number {
    const scores = ranked.map(({ score, reward }) => score + HANDICAP * (1 - reward));
    const shares = softmax(scores);
    const top = shares.indexOf(Math.max(...shares));
    const total = scores[top] - Math.log(shares[top]);
    const { loss, weights } = this.settings.objective.weigh(
      scores.map((score) => score - total),
      ranked.map(({ reward }) => reward),
    );
    // The objective weighs log probabilities, each of which falls as any other candidate's score rises.
    const pull = weights.reduce((sum, weight) => sum + weight, 0);
    const gradient = new Map<number, number>();
    const add = (feature: number, slope: number): void =>
      void gradient.set(feature, (gradient.get(feature) ?? 0) + slope);
    for (const [
      i,
      {
        analysis: { placed, features },
        extra,
      },
    ] of ranked.entries()) {
      const slope = weights[i] - pull * shares[i];
      if (Math.abs(slope) < NEGLIGIBLE) continue;
      for (const feature of features) add(feature, slope);
      for (const { lexeme } of placed) for (const feature of lexeme.features) add(feature, slope);
      for (let k = 0; k < extra.length; k += 2) add(extra[k], slope * extra[k + 1]);
    }
    this.lexicon.weights.climb(gradient, this.settings.rate, this.settings.anchor);
    return loss;
  }
}
