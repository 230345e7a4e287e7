import type { Term } from "@denotate/logic";
import { seededRandom, shuffled } from "../training/random.js";
import { type AbstractExample, type ClusterOf, expanded, phrasesOf, slotsIn, symbolOf } from "./form-parts.js";

/** How badly a form suits a sentence, in nats. Each is 0 at best. */
export interface Misfit {
  /** For slots that it leaves out or uses twice, where other sentences with such words do not. */
  readonly coverage: number;
  /** For parts that the forms of related sentences nearly all have, and it lacks. */
  readonly lacking: number;
  /** For parts of it that none of the words calls for. */
  readonly unasked: number;
}

/** How each phrase bears on each part of a form, as plain data. */
export interface StoredUsage {
  readonly parts: readonly string[];
  /** Each phrase with pairs of numbers: a part's position, and its weight in twentieths of a nat. */
  readonly phrases: readonly (readonly [phrase: string, weights: readonly number[]])[];
}

/** No one part counts for more than this many nats, for or against. */
const MOST = 4;
const [EPOCHS, RATE, START, NEAR_ENOUGH] = [4, 0.12, -3, 0.03];
const [STEPS_A_NAT, LEAST_STORED] = [20, 2];

/** A form's symbols, each alone, with the one above it, and with its variables. A slot counts as its cluster. */
export function partsOf(term: Term, clusterOf: ClusterOf, above = "", found = new Set<string>()): Set<string> {
  if (term.kind === "lambda") return partsOf(term.body, clusterOf, above, found);
  const name = symbolOf(term);
  if (name === undefined) return found;
  const symbol = name === "and" ? above : (clusterOf(name) ?? name);
  const args = term.kind === "application" ? term.args : [];
  if (name !== "and") found.add(symbol).add(`${above}>${symbol}`);
  const variables = args.flatMap((arg) => (arg.kind === "bound" ? arg.index : []));
  if (variables.length > 1 || variables[0] > 0) found.add(`${symbol}(${variables})`);
  for (const arg of args) partsOf(arg, clusterOf, symbol, found);
  return found;
}

/** One entry for each slot that is not used just once. */
function lapsesOf({ words, form }: AbstractExample, clusterOf: ClusterOf): string[] {
  const [used, lapses]: string[][] = [slotsIn(form, clusterOf), []];
  for (const slot of words.filter(clusterOf)) {
    const uses = used.filter((one) => one === slot).length;
    if (uses === 1) continue;
    let lapse = `${uses === 0 ? "unused" : "repeated"} ${clusterOf(slot)}`;
    while (lapses.includes(lapse)) lapse += " again";
    lapses.push(lapse);
  }
  return lapses;
}

const sigmoid = (odds: number): number => 1 / (1 + Math.exp(-odds));

/** What the forms of related sentences lead one to expect of a sentence's own. */
export class Expectations {
  private readonly likely: (readonly [part: string, odds: number])[];

  /** `odds` are each part's log odds. A lapse is a part too, and is the only kind with a space in its name. */
  constructor(
    private readonly words: readonly string[],
    private readonly odds: ReadonlyMap<string, number>,
    private readonly clusterOf: ClusterOf,
  ) {
    this.likely = [...odds].filter(([part, value]) => value > 0 && !part.includes(" "));
  }

  /** The probability that the sentence's form has a part. */
  shareOf(part: string): number {
    return sigmoid(this.odds.get(part) ?? -MOST);
  }

  misfitOf(form: Term): Misfit {
    const parts = partsOf(expanded(form), this.clusterOf);
    const surprise = (sum: number, part: string): number =>
      sum + Math.min(Math.max(-(this.odds.get(part) ?? -MOST), 0), MOST);
    return {
      coverage: lapsesOf({ words: this.words, form }, this.clusterOf).reduce(surprise, 0),
      lacking: this.likely.reduce((sum, [part, odds]) => (parts.has(part) ? sum : sum + Math.min(odds, MOST)), 0),
      unasked: [...parts].reduce(surprise, 0),
    };
  }
}

/**
 * Which parts of forms go with which phrases: a logistic regression for each part. Mere counts would not do, since
 * "of a box" nearly always comes with a count, and yet calls for none.
 */
export class PhraseUsage {
  private constructor(
    private readonly clusterOf: ClusterOf,
    private readonly parts: readonly string[],
    private readonly weights: Map<string, Float32Array>,
  ) {}

  static fit(examples: readonly AbstractExample[], clusterOf: ClusterOf): PhraseUsage {
    const rows = examples.map((example) => ({
      phrases: phrasesOf(example.words, clusterOf),
      parts: partsOf(expanded(example.form), clusterOf, "", new Set(lapsesOf(example, clusterOf))),
    }));
    const parts = [...new Set(rows.flatMap((row) => [...row.parts]))];
    const phrases = new Set(rows.flatMap((row) => row.phrases));
    const weights = new Map([...phrases].map((phrase) => [phrase, new Float32Array(parts.length)]));
    const usage = new PhraseUsage(clusterOf, parts, weights);
    for (let epoch = 0; epoch < EPOCHS; epoch++) {
      for (const row of shuffled(rows, seededRandom(epoch))) {
        const own = row.phrases.map((phrase) => weights.get(phrase) as Float32Array);
        usage.oddsOf(row.phrases).forEach((odds, i) => {
          const error = +row.parts.has(parts[i]) - sigmoid(odds);
          if (Math.abs(error) > NEAR_ENOUGH) for (const one of own) one[i] += RATE * error;
        });
      }
    }
    return usage;
  }

  static fromStored({ parts, phrases }: StoredUsage, clusterOf: ClusterOf): PhraseUsage {
    const weights = phrases.map(([phrase, pairs]) => {
      const row = new Float32Array(parts.length);
      for (let at = 0; at < pairs.length; at += 2) row[pairs[at]] = pairs[at + 1] / STEPS_A_NAT;
      return [phrase, row] as const;
    });
    return new PhraseUsage(clusterOf, parts, new Map(weights));
  }

  toStored(): StoredUsage {
    const phrases = [...this.weights].map(([phrase, row]) => {
      const steps = Array.from(row, (weight) => Math.round(weight * STEPS_A_NAT));
      return [phrase, steps.flatMap((step, i) => (Math.abs(step) < LEAST_STORED ? [] : [i, step]))] as const;
    });
    return { parts: this.parts, phrases: phrases.filter(([, pairs]) => pairs.length > 0) };
  }

  expectationsOf(words: readonly string[]): Expectations {
    const odds = this.oddsOf(phrasesOf(words, this.clusterOf));
    return new Expectations(words, new Map(this.parts.map((part, i) => [part, odds[i]])), this.clusterOf);
  }

  private oddsOf(phrases: readonly string[]): Float32Array {
    const odds = new Float32Array(this.parts.length).fill(START);
    for (const phrase of phrases) {
      const row = this.weights.get(phrase);
      if (row !== undefined) for (let i = 0; i < odds.length; i++) odds[i] += row[i];
    }
    return odds;
  }
}
