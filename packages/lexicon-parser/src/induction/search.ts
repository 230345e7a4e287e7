import type { Limits } from "@denotate/core";
import { operatorOf, sameTerm, subterms, type Term } from "@denotate/logic";
import { type Chart, parseChart } from "../ccg/chart.js";
import type { Derivation, Edge, Reading } from "../ccg/derivation.js";
import type { MeaningGuide } from "../ccg/meanings.js";
import type { FactoredLexicon, WeighedRule } from "./factored-lexicon.js";
import type { Phrase, Phrases } from "./phrases.js";
import { isWithin } from "./symbols.js";
import type { Placed, Utterance } from "./utterance.js";

/** One derivation of a form, reduced to what its score depends on. */
export interface Analysis {
  readonly form: Term;
  readonly placed: readonly Placed[];
  readonly rules: readonly WeighedRule[];
  /** The positions of the words left out. */
  readonly skipped: readonly number[];
  /** Its features, other than those of its lexemes, once for each time that they occur. */
  readonly features: readonly number[];
  /** Absent if every word was left out. */
  readonly derivation: Derivation | undefined;
}

export interface SearchSettings extends Limits {
  /** The most meanings kept for one phrase. */
  readonly beam: number;
  /** How far below the best a form may score. */
  readonly margin: number;
}

interface TemplateEdge extends Edge<Placed> {
  readonly feature: number;
}

/** A second or two at worst, and hundreds of times what most sentences take. */
const MAX_WORK = 50_000_000;

/** A form that cannot be derived takes far longer to rule out than any other takes to find. */
const WORK_PER_SYMBOL = 1_200_000;

/** Whether a phrase is finished, so that any form built on it holds it just as it is. */
function isSealed(term: Term): boolean {
  const name = operatorOf(term);
  return name === "argmax" || name === "argmin" || name === "count";
}

/** Parses with a factored lexicon. The chart orders forms by their entries, their rules and what speaks against them. */
export class Search {
  constructor(
    private readonly lexicon: FactoredLexicon,
    private readonly phrases: Phrases,
  ) {}

  /** The sentence's names and values, and each supported lexeme whose phrase occurs in it. */
  place({ given, words }: Utterance): Placed[] {
    const placed = [...given];
    for (let start = 0; start < words.length; start++) {
      let phrase = "";
      for (let end = start + 1; end <= Math.min(words.length, start + this.lexicon.longest); end++) {
        phrase = end === start + 1 ? words[start] : `${phrase} ${words[end - 1]}`;
        for (const lexeme of this.lexicon.lexemesOf(phrase)?.values() ?? [])
          if (lexeme.support > 0) placed.push({ start, end, lexeme });
      }
    }
    return placed;
  }

  scoreOf({ placed, rules, features }: Analysis): number {
    const { lexicon } = this;
    let score = lexicon.weights.sum(features);
    for (const { lexeme } of placed) score += lexicon.scoreOf(lexeme);
    for (const { bias } of rules) score += bias;
    return score;
  }

  /** The sentence's well-typed forms, nearly best first: features that speak for a form count only in `scoreOf`. */
  *forms(utterance: Utterance, placed: readonly Placed[], settings: SearchSettings): Generator<Analysis> {
    const chart = this.chart(utterance, placed, settings);
    for (const reading of chart) {
      const analysis = this.analyse(utterance, reading);
      if (analysis === undefined) continue;
      chart.raiseFloor(reading.score - settings.margin);
      yield analysis;
    }
  }

  /** The reading that leaves out every word. */
  silence({ skips }: Utterance, form: Term): Analysis {
    return { form, placed: [], rules: [], skipped: [...skips.keys()], features: skips.flat(), derivation: undefined };
  }

  /** The best derivation of a given form. A phrase is built only if the form has all its symbols and features. */
  derive(utterance: Utterance, placed: readonly Placed[], form: Term, settings: SearchSettings): Analysis | undefined {
    const goal = this.phrases.of(form);
    if (this.phrases.featuresOf(goal) === null) return undefined;
    const useful = placed.filter(({ lexeme }) => isWithin(lexeme.sense.symbols, goal.symbols));
    for (const reading of this.chart(utterance, useful, settings, goal))
      if (sameTerm(reading.term, form)) return this.analyse(utterance, reading);
    return undefined;
  }

  private chart(
    utterance: Utterance,
    placed: readonly Placed[],
    settings: SearchSettings,
    goal?: Phrase,
  ): Chart<Placed> {
    const { lexicon } = this;
    const { weights } = lexicon;
    const edges: TemplateEdge[] = [];
    for (const source of placed) {
      const { start, end, lexeme } = source;
      const score = lexicon.scoreOf(lexeme);
      for (const { category, term, feature } of lexeme.sense.entries)
        edges.push({ start, end, category, term, score: score + weights.values[feature], source, feature });
    }
    const skipCosts = utterance.skips.map((features) => weights.sum(features));
    const { beam, signal, timeoutMs } = settings;
    const maxWork = goal === undefined ? MAX_WORK : Math.min(MAX_WORK, WORK_PER_SYMBOL * (goal.symbols.length + 1));
    return parseChart({ length: utterance.words.length, edges, skipCosts }, lexicon.grammar, {
      beam,
      guide: this.guide(goal),
      limits: { signal, timeoutMs, maxWork },
    });
  }

  private guide(goal: Phrase | undefined): MeaningGuide {
    const { phrases } = this;
    const { values } = this.lexicon.weights;
    const sealed = goal === undefined ? [] : subterms(goal.term).filter(isSealed);
    return {
      join: (step, left, right) => phrases.join(step, left, right),
      penalty(term, category) {
        if (goal === undefined && category.kind !== "atom") return 0;
        if (goal !== undefined && isSealed(term) && !sealed.some((part) => sameTerm(part, term))) return -Infinity;
        const phrase = phrases.of(term);
        if (goal !== undefined && !isWithin(phrase.symbols, goal.symbols)) return -Infinity;
        if (category.kind !== "atom") return 0;
        const features = phrases.featuresOf(phrase);
        if (features === null) return -Infinity;
        // Every derivation of the goal has the same features, so they cannot change which is best.
        if (goal !== undefined) return isWithin(features, goal.features ?? []) ? 0 : -Infinity;
        let penalty = 0;
        for (let i = 0; i < features.length; i++) penalty += values[features[i]];
        return Math.min(penalty, 0);
      },
    };
  }

  private analyse({ skips }: Utterance, reading: Reading<Placed>): Analysis | undefined {
    const { term: form, leaves, skipped } = reading;
    const ofForm = this.phrases.formFeatures(form);
    if (ofForm === null) return undefined;
    const features = ofForm.slice();
    const rules: WeighedRule[] = [];
    const visit = ({ rule, edge, children }: Derivation<Placed>): void => {
      if (rule === undefined) features.push((edge as TemplateEdge).feature);
      else rules.push(rule as WeighedRule);
      for (const child of children) visit(child);
    };
    visit(reading.derivation);
    for (const rule of rules) features.push(...rule.features);
    for (const at of skipped) features.push(...skips[at]);
    const placed = leaves.map(({ source }) => source as Placed);
    return { form, placed, rules, skipped, features, derivation: reading.derivation };
  }
}
