import { MATCH } from "./matching.js";
import type { Sighting } from "./mentions.js";
import type { Reading } from "./reading.js";
import type { FormSymbol } from "./symbols.js";
import { FAINT, hashOf, mix, type Tape } from "./tape.js";
import { F } from "./templates.js";
import type { Word } from "./vocabulary.js";

// The paraphrase features: how the words of a question align with the words of one symbol.

/** The position of a symbol that no word stands behind. */
export const FLOATING = -1;
/** How many words are tried as a symbol's anchor. */
const ANCHORS = 3;
/** Words that are less alike than this count as unrelated. */
const UNRELATED = 0.3;

/** A symbol in one question. */
export interface Slot {
  readonly symbol: FormSymbol;
  /** Small, and different for each slot of a question. */
  readonly serial: number;
  readonly sighting: Sighting | undefined;
  /** Whether the question has every word of one of its phrases. */
  readonly isNamed: boolean;
  /** For each word, the factor for the symbol's explaining it, or -1 if it cannot; and e to the power of its score. */
  readonly explains: readonly number[];
  readonly shares: readonly number[];
  /** The factor for the symbol's being in the form at all. */
  readonly presence: number;
  /** Where it may stand: the factor for each place, and how much less it explains that word than its best one. */
  readonly anchors: readonly { readonly at: number; readonly factor: number; readonly lag: number }[];
  /** The most that it adds to a form's score: by those factors, and by explaining words. */
  readonly local: number;
  readonly covering: number;
}

export class Alignment {
  private serial = 0;
  /** For each word, the factor for nothing's explaining it; and e to the power of its score. */
  readonly unexplained: readonly number[];
  readonly nulls: readonly number[];

  constructor(
    readonly reading: Reading,
    readonly tape: Tape,
    /** For each word, how much one taught example may move its features. */
    readonly saliences: readonly number[],
  ) {
    this.unexplained = reading.words.map(({ isContent, best, cue }, at) => {
      const kind = reading.isValue[at] ? 20 : isContent ? 10 + best : 0;
      tape.general(mix(F.unexplained, kind));
      if (cue === MATCH.scale) tape.general(F.graded);
      if (best < MATCH.stem) tape.general(mix(F.unexplainedWord, reading.hashes[at]), FAINT);
      tape.own(mix(F.unexplainedWord, reading.stems[at]));
      return tape.close();
    });
    this.nulls = this.unexplained.map((factor) => Math.exp(tape.scores[factor]));
  }

  hashAt(at: number): number {
    const { hashes } = this.reading;
    return at < 0 ? 1 : at < hashes.length ? hashes[at] : 2;
  }

  /** Every word and pair of words, with something in the form. */
  bag(seed: number, scope: "general" | "own", withPairs = true): void {
    const { tape, saliences } = this;
    const { hashes, pairs, words } = this.reading;
    if (scope === "own" && !tape.hasOwn) return;
    for (let at = 0; at < hashes.length; at++) {
      // What a constant is called is no evidence in another world.
      const isNamed = words[at].best >= MATCH.stem;
      if (scope === "own" || isNamed) tape.own(mix(seed, hashes[at]), saliences[at]);
      else tape.general(mix(seed, hashes[at]), saliences[at]);
    }
    if (!withPairs) return;
    for (let at = 0; at < pairs.length && hashes.length > 0; at++) {
      const first = Math.max(at - 1, 0);
      const second = Math.min(at, hashes.length - 1);
      const salience = Math.max(saliences[first], saliences[second]);
      if (scope === "own" || words[first].best >= MATCH.stem || words[second].best >= MATCH.stem) {
        tape.own(mix(seed, pairs[at]), salience);
      } else tape.general(mix(seed, pairs[at]), salience);
    }
  }

  /** How much of a symbol's best-matched phrase the question has: 0 for under half, 1 for more, and 2 for all. */
  private shareMatched({ phrases }: FormSymbol, place: number): number {
    const matched = new Set(
      this.reading.words.flatMap(({ matches, stem }) => (matches[place] >= MATCH.typo ? stem : [])),
    );
    const share = matched.size / Math.min(...phrases.map((words) => words.length));
    return share >= 1 ? 2 : share >= 0.5 ? 1 : 0;
  }

  /** Whether another constant matches every word that this one does, and more: "good for kids" in "good for groups". */
  private isOutdone({ kind }: FormSymbol, place: number): boolean {
    const { words, vocabulary } = this.reading;
    const matchedBy = (one: number): Word[] => words.filter(({ matches }) => matches[one] >= MATCH.stem);
    const own = kind === "flag" || kind === "role" ? matchedBy(place) : [];
    if (own.length === 0 || own.some(({ namesakes }) => namesakes < 2)) return false;
    const isWider = (other: number): boolean =>
      own.every(({ matches }) => matches[other] >= MATCH.stem) && matchedBy(other).length > own.length;
    return vocabulary.symbols.some((symbol, other) => symbol.kind === kind && isWider(other));
  }

  private explain(symbol: FormSymbol, place: number, at: number, share: number): number {
    const { tape, reading } = this;
    const { kind, kindHash, group, named, stemHashes } = symbol;
    const { matches, similarities, namesakes, best, isContent } = reading.words[at];
    const word = reading.hashes[at];
    const salience = this.saliences[at];
    const isValue = reading.isValue[at];
    const match = matches[place] ?? MATCH.none;
    if (match === MATCH.none) {
      tape.general(F.unmatched);
      tape.general(mix(mix(F.unmatched, kindHash), isValue ? 20 : isContent ? 10 + best : 0));
    } else {
      tape.general(mix(F.match, match));
      tape.general(mix(mix(mix(F.matchKind, match), kindHash), isValue ? 2 : Number(match < best)));
      if (kind !== "operation") tape.general(mix(mix(F.matchShare, share), Math.min(namesakes, 3)));
    }
    if (kind === "operation") {
      tape.general(mix(mix(F.wordName, named), word), salience);
      tape.general(mix(mix(F.wordBefore, named), reading.pairs[at]), salience);
      tape.general(mix(mix(F.wordAfter, named), reading.pairs[at + 1]), salience);
      return tape.close();
    }
    tape.own(mix(mix(F.wordName, named), word), salience);
    if (match < MATCH.stem) {
      if (best < MATCH.stem) tape.general(mix(mix(F.wordClass, group), word), FAINT);
      for (const own of stemHashes) tape.pair(mix(mix(F.wordPair, own), word), salience);
      if (!isValue) tape.measure(F.similarWord, Math.max((similarities?.[place] ?? 0) - UNRELATED, 0));
    }
    return tape.close();
  }

  private anchor({ kind, group, id, named, kindHash }: FormSymbol, at: number, match: number): number {
    const { tape } = this;
    tape.general(mix(mix(F.anchored, kindHash), match));
    if (kind === "operation") tape.general(mix(mix(F.anchored, id), this.hashAt(at)), this.saliences[at]);
    else tape.own(mix(mix(F.anchored, named), this.hashAt(at)), this.saliences[at]);
    tape.general(mix(mix(F.before, group), this.hashAt(at - 1)));
    tape.general(mix(mix(F.after, group), this.hashAt(at + 1)));
    if (kind !== "operation") {
      tape.general(mix(F.namesakes, Math.min(this.reading.words[at].namesakes, 3)));
      tape.own(mix(mix(F.before, id), this.hashAt(at - 1)));
      tape.own(mix(mix(F.after, id), this.hashAt(at + 1)));
    }
    return tape.close();
  }

  private slot({
    symbol,
    sighting,
    isNamed,
    explains,
    shares,
    presence,
    anchors,
  }: Omit<Slot, "serial" | "local" | "covering">): Slot {
    const { scores } = this.tape;
    const covering = shares.reduce((sum, share, at) => sum + Math.log1p(share / this.nulls[at]), 0);
    const local = scores[presence] + Math.max(...anchors.map(({ factor }) => scores[factor]));
    return { symbol, serial: this.serial++, sighting, isNamed, explains, shares, presence, anchors, local, covering };
  }

  /** A symbol that may stand anywhere. `place` is its place in the vocabulary, or -1 for a value that is not mentioned. */
  floating(symbol: FormSymbol, place: number): Slot {
    const { tape, reading } = this;
    const { kind, group, id, kindHash } = symbol;
    const best = reading.words.reduce((most, { matches }) => Math.max(most, matches[place] ?? 0), 0);
    const share = best >= MATCH.typo && kind !== "operation" ? this.shareMatched(symbol, place) : 0;
    const explains = reading.words.map((_, at) => this.explain(symbol, place, at, share));

    tape.general(F.bias);
    tape.general(mix(F.bias, group));
    tape.general(mix(mix(mix(F.bias, kindHash), best), share));
    if (best >= MATCH.stem && this.isOutdone(symbol, place)) tape.general(F.outdone);
    tape.own(mix(F.bias, id));
    this.bag(mix(F.bag, id), kind === "operation" ? "general" : "own");
    const presence = tape.close();

    const places = [...explains.keys()].sort(
      (left, right) => tape.scores[explains[right]] - tape.scores[explains[left]],
    );
    const lagOf = (at: number): number => tape.scores[explains[at]] - tape.scores[explains[places[0]]];
    const anchors = places
      .slice(0, ANCHORS)
      .map((at) => ({ at, factor: this.anchor(symbol, at, reading.words[at].matches[place] ?? 0), lag: lagOf(at) }));
    tape.general(mix(F.floats, kindHash));
    tape.general(mix(mix(F.floats, group), Number(best >= MATCH.typo)));
    tape.own(mix(F.floats, id));
    anchors.push({ at: FLOATING, factor: tape.close(), lag: -1 });
    const shares = explains.map((factor) => Math.exp(tape.scores[factor]));
    return this.slot({ symbol, sighting: undefined, isNamed: share === 2, explains, shares, presence, anchors });
  }

  /** A value that stands where the question has it. */
  sighted(symbol: FormSymbol, sighting: Sighting): Slot {
    const { tape, reading } = this;
    const { from, to, match } = sighting;
    const how = hashOf(match);
    tape.general(mix(F.mention, how));
    const factor = tape.close();
    const explains = reading.words.map((_, at) => (from <= at && at < to ? factor : -1));
    tape.general(mix(mix(mix(F.mentionKind, how), symbol.group), Math.min(to - from, 2)));
    // Which of two values with one name is meant, and whether a scrap of a name is that name.
    const hasRival = reading.sightings.some((other) => other !== sighting && other.from === from && other.to === to);
    if (hasRival || (match !== "whole" && match !== "written")) tape.own(mix(F.bias, symbol.id));
    // Of rivals, the first is the likeliest.
    if (hasRival && reading.sightings.find((other) => other.from === from && other.to === to) !== sighting)
      tape.general(F.rival);
    const presence = tape.close();
    const shares = explains.map((one) => (one < 0 ? 0 : Math.exp(tape.scores[one])));
    const anchors = [{ at: from, factor: tape.close(), lag: 0 }];
    return this.slot({ symbol, sighting, isNamed: true, explains, shares, presence, anchors });
  }
}
