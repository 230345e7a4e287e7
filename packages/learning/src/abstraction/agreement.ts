import type { Term } from "@denotate/logic";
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

/** For each phrase, how often its sentences' forms have each part, in percent. */
export type StoredUsage = readonly (readonly [phrase: string, shares: readonly (readonly [string, number])[]])[];

/** A phrase is taken to have this many more sentences, whose forms have no part. It keeps rare phrases modest. */
const DOUBT = 1;
const [RAREST, USUAL, NEARLY_ALWAYS] = [0.02, 0.5, 0.7];
/** What is worth storing. */
const [MIN_SENTENCES, MIN_SHARE] = [3, 0.08];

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

/** What the forms of related sentences lead one to expect of a sentence's own. */
export class Expectations {
  private readonly needed: [part: string, cost: number][];

  /** `shares` has each part's greatest share under any of the sentence's phrases. */
  constructor(
    private readonly words: readonly string[],
    private readonly shares: ReadonlyMap<string, number>,
    private readonly clusterOf: ClusterOf,
  ) {
    this.needed = [...shares].flatMap(([part, share]) =>
      share > NEARLY_ALWAYS && !part.includes(" ") ? [[part, -Math.log(1 - Math.min(share, 1 - RAREST))]] : [],
    );
  }

  shareOf(part: string): number {
    return this.shares.get(part) ?? 0;
  }

  misfitOf(form: Term): Misfit {
    const parts = partsOf(expanded(form), this.clusterOf);
    const surprise = (sum: number, part: string): number =>
      sum + Math.max(Math.log(USUAL / Math.max(this.shareOf(part), RAREST)), 0);
    return {
      coverage: lapsesOf({ words: this.words, form }, this.clusterOf).reduce(surprise, 0),
      lacking: this.needed.reduce((sum, [part, cost]) => (parts.has(part) ? sum : sum + cost), 0),
      unasked: [...parts].reduce(surprise, 0),
    };
  }
}

/** Which parts of forms go with which phrases, over many sentences. */
export class PhraseUsage {
  private readonly phrases = new Map<string, { sentences: number; readonly parts: Map<string, number> }>();

  constructor(
    private readonly clusterOf: ClusterOf,
    stored: StoredUsage = [],
  ) {
    for (const [phrase, shares] of stored) this.phrases.set(phrase, { sentences: 100 - DOUBT, parts: new Map(shares) });
  }

  add(example: AbstractExample, weight = 1): void {
    const parts = this.partsOf(example);
    for (const phrase of phrasesOf(example.words, this.clusterOf)) {
      const tally = this.phrases.get(phrase) ?? { sentences: 0, parts: new Map<string, number>() };
      this.phrases.set(phrase, tally);
      tally.sentences += weight;
      for (const part of parts) tally.parts.set(part, (tally.parts.get(part) ?? 0) + weight);
    }
  }

  /** `own` is the form that was added for this very sentence, if any. It is left out, since no form can vouch for itself. */
  expectationsOf(words: readonly string[], own?: Term): Expectations {
    const mine = own === undefined ? undefined : this.partsOf({ words, form: own });
    const shares = new Map<string, number>();
    for (const phrase of phrasesOf(words, this.clusterOf)) {
      const { sentences = 0, parts = [] } = this.phrases.get(phrase) ?? {};
      for (const [part, count] of parts) {
        const share = (count - (mine?.has(part) ? 1 : 0)) / (sentences - (mine ? 1 : 0) + DOUBT);
        if (share > (shares.get(part) ?? 0)) shares.set(part, share);
      }
    }
    return new Expectations(words, shares, this.clusterOf);
  }

  toStored(): StoredUsage {
    return [...this.phrases].flatMap(([phrase, { sentences, parts }]) => {
      const shares = [...parts].map(
        ([part, count]) => [part, Math.round((100 * count) / (sentences + DOUBT))] as const,
      );
      return sentences < MIN_SENTENCES ? [] : [[phrase, shares.filter(([, share]) => share >= 100 * MIN_SHARE)]];
    });
  }

  private partsOf(example: AbstractExample): Set<string> {
    return partsOf(expanded(example.form), this.clusterOf, "", new Set(lapsesOf(example, this.clusterOf)));
  }
}
