import { type Category, type Derivation, type Edge, type Lattice, parseChart } from "@denotate/lexicon-parser";
import { BoundedCache, constant, DenotateError, substitute, type Term, truthLiteral } from "@denotate/logic";
import { lazy, memoize } from "@denotate/logic/internal";
import type { Supertagger } from "../tagger/tagger.js";
import type { Token } from "../text/tokens.js";
import { isSilent } from "../text/units.js";
import { categoryOf, frameOf, NO_FRAME } from "./categories.js";
import { entriesFor } from "./entries.js";
import { withLikelyFrames } from "./likely-frames.js";
import { englishGrammar, FRAGMENT } from "./rules.js";
import { compile } from "./templates.js";
import { type Frames, type ParsedWord, TaggedSentence } from "./words.js";

/** One way to parse a sentence. */
export interface Parse {
  readonly words: readonly ParsedWord[];
  /** Each word's category in the chart, or "-". */
  readonly categories: readonly string[];
  /** One, unless the sentence was too long to parse whole. Their terms name each word as `lemma_position`. */
  readonly derivations: readonly Derivation<ParsedWord>[];
  readonly score: number;
  /** Whether it is made of fragments, or leaves out a word. */
  readonly partial: boolean;
}

/** Up to this length, a sentence is first tried with a narrow beam and no fragments. */
const SHORT = 22;
/** A longer sentence is cut, at a comma if it can be. */
const LONGEST = 64;
const NARROW_BEAM = 4.5;
/** Parses further than this below the best are not looked for. */
const MARGIN = 3;
const LEFT_OUT = -7;
/** A whole parse below this score may be forced, so the wide beam is tried too. */
const DOUBTFUL = -6;
const MAX_WORK = 30_000_000;
/** Coordination copies modifiers, so a meaning can outgrow its sentence. */
const MAX_MEANING_SIZE = 3000;
const MAX_REMEMBERED = 20_000;

/** Sums of sixty-fourths are exact, so equal parses tie, and the chart then prefers the lowest attachment. */
const exact = (score: number): number => Math.round(score * 64) / 64;

function remembered<Value>(make: (key: string) => Value): (key: string) => Value {
  return memoize(make, new BoundedCache<string, Value>(MAX_REMEMBERED));
}

/** Feeds a supertagger's categories, with their templates, to the chart parser. */
export class SentenceParser {
  private readonly frames: Frames;
  private readonly grammars = [false, true].map((fragments) => lazy(() => englishGrammar(fragments)));
  private readonly category: (frame: string) => Category = remembered(categoryOf);
  private readonly template: (text: string) => Term = remembered(compile);

  constructor(private readonly tagger: Supertagger) {
    const all = tagger.model.labels.category.map(frameOf);
    const names = [...new Set(all)];
    this.frames = { names, ofLabel: all.map((frame) => names.indexOf(frame)) };
  }

  tag(tokens: readonly Token[]): TaggedSentence {
    return new TaggedSentence(tokens, this.tagger, this.frames);
  }

  /** Up to `count` parses, best first. There is always one. */
  parse(sentence: TaggedSentence, count: number, from = 0, to = sentence.units.length): Parse[] {
    const length = to - from;
    if (length <= LONGEST) {
      try {
        const whole = length <= SHORT ? this.attempt(sentence, count, from, to, NARROW_BEAM, false) : [];
        const beam = length <= SHORT ? 8 : length <= 40 ? 5.5 : 4.5;
        const found = whole[0]?.score > DOUBTFUL ? whole : this.attempt(sentence, count, from, to, beam, true);
        if (found.length > 0) return found;
      } catch (error) {
        if (!(error instanceof DenotateError && error.code === "limit")) throw error;
      }
    }
    if (length === 1)
      return [
        { words: [sentence.wordOf(from)], categories: [NO_FRAME], derivations: [], score: LEFT_OUT, partial: true },
      ];
    const middle = from + (length >> 1);
    const commas = sentence.units.flatMap(({ text }, at) =>
      /^[,;:]$/.test(text) && Math.abs(at - middle) < length / 3 ? [at] : [],
    );
    const cut = commas.sort((a, b) => Math.abs(a - middle) - Math.abs(b - middle))[0] ?? middle;
    const [[left], [right]] = [this.parse(sentence, 1, from, cut), this.parse(sentence, 1, cut, to)];
    return [
      {
        words: [...left.words, ...right.words],
        categories: [...left.categories, ...right.categories],
        derivations: [...left.derivations, ...right.derivations],
        score: left.score + right.score,
        partial: true,
      },
    ];
  }

  private attempt(
    sentence: TaggedSentence,
    count: number,
    from: number,
    to: number,
    beam: number,
    fragments: boolean,
  ): Parse[] {
    const lattice = this.lattice(sentence, from, to, beam, fragments);
    const options = {
      keep: ({ size }: Term) => size <= MAX_MEANING_SIZE,
      beam: count,
      margin: MARGIN,
      limits: { maxWork: MAX_WORK },
    };
    return parseChart(lattice, this.grammars[Number(fragments)](), options)
      .take(count)
      .map(({ derivation, leaves, score }) => {
        const used = new Map(leaves.map((leaf) => [leaf.start, leaf]));
        const edges = Array.from({ length: to - from }, (_, index) => used.get(index));
        const words = edges.map((edge, index) => edge?.source ?? sentence.wordOf(from + index));
        const categories = edges.map((edge) =>
          edge?.source === undefined ? NO_FRAME : edge.category.text.replaceAll(",", "").replaceAll("[?x]", ""),
        );
        const isLost = words.some((word) => word.frame === NO_FRAME && !isSilent(word));
        const isPieced = derivation.children.some(({ category }) => /^[FT]/.test(category.text));
        return { words, categories, derivations: [derivation], score, partial: isLost || isPieced };
      });
  }

  private lattice(
    sentence: TaggedSentence,
    from: number,
    to: number,
    beam: number,
    fragments: boolean,
  ): Lattice<ParsedWord> {
    const { units } = sentence;
    const choices = units.slice(from, to).map((_, index) => sentence.framesOf(from + index, beam));
    const inQuestion = choices.some((frames) => frames.some(([frame]) => frame.includes("S[q]")));
    const hasGap = choices.findIndex((frames) => frames.some(([frame]) => /S\[\w+\]\/NP\)/.test(frame)));
    const texts = units.slice(from, to).map(({ text }) => text.toLowerCase());
    const edges: Edge<ParsedWord>[] = [];
    const skipCosts = choices.map((given, start) => {
      const text = texts[start];
      const frames = withLikelyFrames(given, texts, start, choices[start - 1]?.[0][0]);
      const next = choices[start + 1]?.[0][0] ?? NO_FRAME;
      const mayStrand = next === NO_FRAME || (hasGap >= 0 && hasGap < start && !/^N/.test(next));
      let isUsed = false;
      for (const [tagged, score] of frames) {
        const word = sentence.wordOf(from + start, tagged);
        const name = constant(`${word.lemma.replaceAll(" ", "_")}_${from + start}`);
        for (const { frame, template, cost = 0 } of entriesFor(tagged, { ...word, inQuestion, mayStrand })) {
          const term = lazy(() => substitute(this.template(template), "w", name));
          const category = this.category(frame);
          // Few edges are ever used, so a meaning is made only when the chart asks for it.
          edges.push({
            start,
            end: start + 1,
            category,
            score: exact(score + cost),
            source: word,
            get term(): Term {
              return term();
            },
          });
          isUsed ||= tagged === given[0][0];
        }
      }
      if (isSilent(units[from + start])) return isUsed ? exact(frames.get(NO_FRAME) ?? -3) : 0;
      if (!fragments) return Number.NEGATIVE_INFINITY;
      edges.push({
        start,
        end: start + 1,
        category: this.category(FRAGMENT),
        score: LEFT_OUT + 2,
        term: truthLiteral(true),
      });
      const isMinor = !isUsed || !/^\(*(?:N$|NP$|VP\[)/.test(given[0][0]);
      return isMinor && !/^(?:no|not|n't|never|without)$/.test(text) ? LEFT_OUT : Number.NEGATIVE_INFINITY;
    });
    return { length: to - from, edges, skipCosts };
  }
}
