import type { World } from "@denotate/core";
import { baseForms, corrections, isFunctionWord, singular } from "@denotate/english";
import { DenotateError, type Term } from "@denotate/logic";
import { mapSignature, routeSignature } from "@denotate/worlds/internal";
import { type Leg, type RouteMap, type Start, type Walk, Walker } from "@denotate/worlds/maps";
import { SKIP } from "../induction/features.js";
import { type LearnedCandidate, type LearnedParser, learnedParser } from "../induction/index.js";
import { symbolsOf } from "../induction/symbols.js";
import { wordTokens } from "../induction/utterance.js";
import type { Lexicon } from "../lexicon/lexicon.js";
import { parseLexicon } from "../lexicon/parse-lexicon.js";
import { joinFeatures, nothing, outlineFeatures, outlineOf, STRAIN } from "./features.js";
import { isNumber, landmarkLines, phrasesOf } from "./names.js";

/** A sentence, parsed once for all the poses that it may be heard in. */
export interface Heard {
  readonly text: string;
  /** As the lexicon spells them. */
  readonly words: readonly string[];
  readonly corrected: readonly (readonly [written: string, meant: string])[];
  /** Best first. Each is an event, or a sequence of events. */
  readonly readings: readonly LearnedCandidate[];
  /** Why there are none. */
  readonly fault?: string;
}

/** A reading, and one way to carry it out. */
export interface Choice {
  readonly reading: LearnedCandidate;
  readonly walk: Walk;
  readonly score: number;
}

/** What a word or a phrase most likely means. */
export interface Gloss {
  readonly family: string;
  readonly symbols: readonly string[];
}

/** A name that is new to the lexicon outweighs whatever was learned for the same word elsewhere. */
const OWN_NAME_WEIGHT = 6;
const PARSING = { beam: 25, margin: 8, formFeatures: false } as const;
/** A shorter word is too often one letter from another, as "rock" is from "rack". */
const SHORTEST_CORRECTED = 5;
const WALKS_PER_READING = 8;

/** A lexicon joined with one map's own names. */
export class MapReader {
  readonly walker: Walker;
  private readonly lexicon: Lexicon;
  private readonly parser: LearnedParser;
  private readonly world: World;
  private readonly glosses = new Map<string, Gloss>();
  private readonly legScores = new WeakMap<Leg, number>();

  constructor(
    text: string,
    name: string | undefined,
    readonly map: RouteMap,
  ) {
    if (!/^root Route\b/m.test(text)) {
      throw new DenotateError(
        "input",
        `${name ?? "This"} is not a lexicon for route instructions: it has no "root Route".`,
      );
    }
    const declared = new Set(Array.from(text.matchAll(/^constant (\S+) :/gm), ([, constant]) => constant));
    const own = map.landmarks.filter(({ constant }) => !declared.has(constant));
    // An item called "steps" or "A" must not take over the grammar's own word.
    const grammar = new Set(Array.from(text.matchAll(/^(\S+) := (?!noun )/gm), ([, word]) => word));
    const isTaken = (word: string): boolean => grammar.has(word) || isFunctionWord(word);
    const lines = own.map((one) => landmarkLines(one, isTaken(one.phrase) ? 0 : OWN_NAME_WEIGHT)[1]);
    this.lexicon = parseLexicon([text, ...lines].join("\n"), { name, signature: mapSignature(map.landmarks) });
    this.walker = new Walker(map);
    this.world = { signature: this.lexicon.scope.signature, lookup: async () => [] };
    this.parser = learnedParser(this.lexicon, { ...PARSING, empty: nothing() });
    for (const { phrases, kind, meaning, weight } of this.lexicon.lexemes.toSorted((a, b) => a.weight - b.weight)) {
      const gloss = { family: typeof kind === "string" ? kind : kind.text, symbols: symbolsOf(meaning()) };
      for (const phrase of phrases.map((words) => words.join(" "))) {
        const isPlain =
          kind === "direction" || kind === "side" || phrase.includes(" ") || phrase.startsWith(gloss.symbols[0]);
        // A word that is more often left out than not, such as "far", has no meaning to lose.
        if (isPlain || weight > this.weightOf(SKIP) + this.skipWeight(phrase)) this.glosses.set(phrase, gloss);
      }
    }
    for (const landmark of map.landmarks) {
      const words = phrasesOf(landmark).flatMap((phrase) => phrase.split(" ").filter((word) => !isTaken(word)));
      for (const word of words) this.glosses.set(word, { family: "noun", symbols: [landmark.constant] });
    }
  }

  knows(word: string): boolean {
    return (
      this.lexicon.words.has(word) ||
      this.lexicon.learning?.skips.has(word) === true ||
      isFunctionWord(word) ||
      isNumber(word)
    );
  }

  glossOf(phrase: string): Gloss | undefined {
    return this.glosses.get(phrase);
  }

  /** Whether a constant is a landmark of other maps. */
  lacks(constant: string): boolean {
    const isLandmark = this.world.signature.get(constant) !== undefined && routeSignature().get(constant) === undefined;
    return isLandmark && !this.map.landmarks.some((landmark) => landmark.constant === constant);
  }

  async hear(text: string): Promise<Heard> {
    const tokens = wordTokens(text);
    const corrected: [string, string][] = [];
    let respelt = text;
    const words = tokens.map(({ word, kind }) => {
      if (kind !== "word" || this.knows(word)) return word;
      const base = [singular(word), ...baseForms(word)].find((form) => this.knows(form));
      const near = base === undefined && word.length >= SHORTEST_CORRECTED ? corrections(word, this.lexicon.words) : [];
      if (near.length === 1) corrected.push([word, near[0]]);
      return base ?? (near.length === 1 ? near[0] : word);
    });
    for (const [at, { start, end, word }] of [...tokens.entries()].reverse()) {
      if (words[at] !== word) respelt = respelt.slice(0, start) + words[at] + respelt.slice(end);
    }
    try {
      const { candidates, failure } = await this.parser.parse(respelt, this.world);
      const readings = candidates.filter(({ form }) => this.walker.faultOf(form) === undefined);
      return { text, words, corrected, readings, fault: failure?.reason };
    } catch (error) {
      if (!(error instanceof DenotateError) || error.code !== "limit") throw error;
      return { text, words, corrected, readings: [], fault: "It is too long to read. Cut it into shorter sentences." };
    }
  }

  /** Each reading with its likeliest walks, scored jointly. It adds up `featuresOf` in parts that can be remembered. */
  choices({ words }: Heard, readings: readonly LearnedCandidate[], start: Start): Choice[] {
    const strain = this.weightOf(STRAIN);
    const outlines = new Map<string, number>();
    return readings.flatMap((reading) =>
      this.walksOf(reading.form, start).map((walk) => {
        const outline = outlineOf(walk);
        const outlined = outlines.get(outline) ?? this.sum(outlineFeatures(outline, start, words));
        outlines.set(outline, outlined);
        let score = reading.score + strain * walk.cost + outlined + this.sum(joinFeatures(walk));
        for (const leg of walk.legs) score += this.scoreOf(leg);
        return { reading, walk, score };
      }),
    );
  }

  private walksOf(form: Term, start: Start): Walk[] {
    return this.walker.walks(form, start).filter(({ literal }, rank) => literal || rank < WALKS_PER_READING);
  }

  private scoreOf(leg: Leg): number {
    let score = this.legScores.get(leg);
    if (score === undefined) {
      score = this.sum(leg.features);
      this.legScores.set(leg, score);
    }
    return score;
  }

  private sum(features: readonly string[]): number {
    return features.reduce((sum, name) => sum + this.weightOf(name), 0);
  }

  private weightOf(feature: string): number {
    return this.lexicon.learning?.weights.get(feature) ?? 0;
  }

  private skipWeight(word: string): number {
    return this.lexicon.learning?.skips.get(word) ?? 0;
  }
}
