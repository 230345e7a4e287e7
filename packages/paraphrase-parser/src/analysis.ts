import { type FormTree, type FormValue, type GrowOptions, growForms, softmax } from "@denotate/learning";
import { logSumExp, meets } from "@denotate/learning/internal";
import { sameTerm, type Term } from "@denotate/logic";
import type { ParaphraseModel } from "./model.js";
import { prunedJudge } from "./pruning.js";
import type { Reading } from "./reading.js";
import { type Derivation, Scorer } from "./scorer.js";
import { FAINT, mix, type Scope, Tape } from "./tape.js";
import { F } from "./templates.js";
import type { Utterance } from "./utterances.js";

/** A form with its canonical utterance, scored by every feature. */
export interface Hypothesis {
  readonly derivation: Derivation;
  readonly utterance: Utterance;
  /** The factor of the features that need the whole form. */
  readonly factor: number;
  readonly score: number;
}

export interface AnalysisOptions {
  /** How many trees of each range are kept at each depth. */
  readonly beam?: number;
  readonly scope?: Scope;
  readonly teaching?: boolean;
}

export const DEFAULT_BEAM = 8;
const GROWTH: Omit<GrowOptions, "width"> = { forms: 8, margin: 8, depth: 4 };
/** Only forms this close to the best are run and put into English. */
const CLOSE = 4;
const MARGIN = 1;
/** How many ways to place a given form's values are followed. */
const PLACINGS = 3;

/** One question under one set of weights: its best forms, and the score of any other. */
export class Analysis {
  /** Best first. */
  readonly found: Hypothesis[] = [];
  private readonly tape: Tape;
  private readonly scorer: Scorer;
  private readonly unspoken: readonly FormValue[];

  constructor(
    readonly reading: Reading,
    model: ParaphraseModel,
    private readonly options: AnalysisOptions,
  ) {
    const { scope = "own", teaching = false } = options;
    const { words, isValue, sightings, vocabulary } = reading;
    const saliences = words.map(({ isContent, stem }, at) =>
      isContent && !isValue[at] ? 1 / (1 + Math.log1p(model.usage.get(stem)?.seen ?? 0)) : FAINT,
    );
    this.tape = new Tape(model.weights, scope, teaching);
    this.scorer = new Scorer(reading, this.tape, saliences);
    this.unspoken = model.unspoken
      .flatMap(({ term, part, owner }) => vocabulary.grammar.value(term, { part, owner }) ?? [])
      .filter(({ name }) => !sightings.some(({ value }) => value.name === name));
  }

  async search(): Promise<this> {
    const { sightings, vocabulary } = this.reading;
    const values = [...sightings.map(({ value }) => value), ...this.unspoken];
    const width = this.options.beam ?? DEFAULT_BEAM;
    const grown = growForms(vocabulary.grammar, values, prunedJudge(this.scorer, values), { ...GROWTH, width });
    for (const hypothesis of await this.rescore(grown.filter(({ total }) => total >= grown[0].total - CLOSE))) {
      if (this.find(hypothesis.utterance.form) === undefined) this.found.push(hypothesis);
    }
    return this;
  }

  find(form: Term): Hypothesis | undefined {
    return this.found.find(({ utterance }) => sameTerm(utterance.form, form));
  }

  /** Adds the features of the denotation and of the whole canonical utterance. */
  private async rescore(derivations: readonly Derivation[]): Promise<Hypothesis[]> {
    const { tape, reading } = this;
    const { utterances, similarity } = reading.vocabulary;
    const whole = derivations.flatMap((derivation) => {
      const utterance = utterances.of(derivation);
      return utterance === undefined ? [] : [{ derivation, utterance }];
    });
    const likeness = await similarity?.(
      reading.sentence,
      whole.map(({ utterance }) => utterance.canonical),
    );
    const asked = reading.stems;
    return whole
      .map(({ derivation, utterance }, i) => {
        const { stems, size } = utterance;
        if (size !== undefined) {
          const amount = Math.min(size, 3);
          tape.general(mix(F.size, amount));
          tape.own(mix(F.size, amount));
          tape.general(mix(mix(F.size, Math.min(amount, 1)), derivation.parts[0].kind));
        }
        const shared = asked.filter((word, at) =>
          stems.some((own, j) => own === word && stems[j + 1] === asked[at + 1]),
        );
        tape.measure(F.canonicalPairs, shared.length / 2);
        tape.measure(F.canonicalWords, stems.filter((own) => !asked.includes(own)).length / 4);
        tape.measure(F.similarUtterance, likeness?.[i] ?? 0);
        const factor = tape.close();
        return { derivation, utterance, factor, score: derivation.total + tape.scores[factor] };
      })
      .sort((left, right) => right.score - left.score);
  }

  /** The question's values that a form's value could be. A day whose year is a guess is that day of any year. */
  private placesOf(wanted: FormValue): FormValue[] {
    const { sightings } = this.reading;
    const given = [...sightings.map(({ value }) => value), ...this.unspoken];
    const same = given.filter(({ name, range }) => name === wanted.name && meets(range, wanted.range));
    const days = sightings.filter(
      ({ match, label }) => match === "written" && label && wanted.name.endsWith(label.slice(4)),
    );
    return same.length > 0 ? same : days.map(({ value }) => value);
  }

  private derive({ rule, head, operation, parts }: FormTree): Derivation[] {
    const { judge } = this.scorer;
    if (head?.kind === "value") {
      const places = this.placesOf(head);
      return (places.length > 0 ? places : [head]).flatMap(
        (value) => judge(rule, value, operation, [], -Infinity) ?? [],
      );
    }
    const choices = parts.reduce<Derivation[][]>(
      (lists, part) => this.derive(part).flatMap((one) => lists.map((list) => [...list, one])),
      [[]],
    );
    return choices
      .flatMap((chosen) => judge(rule, head, operation, chosen, -Infinity) ?? [])
      .sort((left, right) => right.total - left.total)
      .slice(0, PLACINGS);
  }

  /** The hypothesis for a tree, whether or not the search found it. */
  async force(tree: FormTree): Promise<Hypothesis | undefined> {
    const form = this.reading.vocabulary.utterances.of(tree)?.form;
    const found = form && this.find(form);
    if (found !== undefined) return found;
    const [forced] = await this.rescore(this.derive(tree).slice(0, 1));
    return forced && (this.find(forced.utterance.form) ?? forced);
  }

  /** log p of each given hypothesis, among those and the ones found. */
  logProbabilities(given: readonly (Hypothesis | undefined)[]): number[] {
    const all = this.among(given);
    const total = logSumExp(all.map(({ score }) => score));
    return given.map((hypothesis) => (hypothesis === undefined ? -Infinity : hypothesis.score - total));
  }

  private among(given: readonly (Hypothesis | undefined)[]): Hypothesis[] {
    return [...new Set([...this.found, ...given.flatMap((hypothesis) => hypothesis ?? [])])];
  }

  /** The gradient of Σ weight × log p, feature by feature. */
  differentiate(
    given: readonly (Hypothesis | undefined)[],
    weights: readonly number[],
    add: (index: number, gradient: number) => void,
  ): void {
    const all = this.among(given);
    const weightOf = (test: (one: Hypothesis | undefined) => boolean): number =>
      weights.reduce((sum, weight, i) => (test(given[i]) ? sum + weight : sum), 0);
    const total = weightOf((one) => one !== undefined);
    // A right form must win by a margin.
    const handicapped = (hypothesis: Hypothesis): number =>
      weightOf((one) => one === hypothesis) > 0 ? hypothesis.score - MARGIN : hypothesis.score;
    const shares = softmax(all.map(handicapped));
    const gradients = new Float64Array(this.tape.scores.length);
    all.forEach((hypothesis, i) => {
      const weight = weightOf((one) => one === hypothesis) - total * shares[i];
      if (Math.abs(weight) < 1e-3) return;
      gradients[hypothesis.factor] += weight;
      this.scorer.differentiate(hypothesis.derivation, weight, gradients);
    });
    this.tape.backward(gradients, add);
  }
}
