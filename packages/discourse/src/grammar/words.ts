import { isClosedClass } from "../semantics/word-classes.js";
import type { Supertagger, Tagging } from "../tagger/tagger.js";
import type { Dictionary } from "../text/dictionary.js";
import type { Token } from "../text/tokens.js";
import { type Unit, unitsOf } from "../text/units.js";
import { NO_FRAME } from "./categories.js";
import { shownToTagger } from "./likely-frames.js";

/** A word as one parse reads it. */
export interface ParsedWord extends Unit {
  readonly lemma: string;
  /** Its Penn Treebank tag. */
  readonly pos: string;
  /** The Parallel Meaning Bank's semantic tag. */
  readonly tag: string;
  /** The short form of its category, or "-" if it is left out. */
  readonly frame: string;
}

/** The parts of speech that go with a frame. The first pattern to match decides. */
const POS_BY_FRAME: readonly (readonly [RegExp, RegExp])[] = [
  [/^\(*(?:VP\[dcl\]|S\[q\])(?:$|[/)])/, /^(?:VB[DZP]|MD)$/],
  [/^\(*VP\[b\](?:$|[/)])/, /^VB$/],
  [/^\(*VP\[ng\](?:$|[/)])/, /^VBG$/],
  [/^\(*VP\[(?:pss|pt)\](?:$|[/)])/, /^VBN$/],
  [/^\(*VP\[adj\]/, /^JJ/],
  [/^N$/, /^(?:NN|CD|JJ|DT|PRP$)/],
  [/^N\/N$/, /^(?:NN|CD|JJ|VB[GN]|RB)/],
];

/** The frames of a tagger's labels. */
export interface Frames {
  readonly names: readonly string[];
  /** For each label, its frame's place in `names`. */
  readonly ofLabel: readonly number[];
}

/** What a set phrase's second and later frames cost. */
const LATER_FRAME = -2.5;

/** A sentence with the tagger's view of it. */
export class TaggedSentence {
  readonly tagging: Tagging;
  readonly dictionary: Dictionary;
  readonly units: readonly Unit[];
  private readonly tags: readonly string[];

  constructor(
    tokens: readonly Token[],
    tagger: Supertagger,
    private readonly frames: Frames,
  ) {
    const tagging = tagger.tag(shownToTagger(tokens.map(({ text }) => text)));
    for (const output of ["pos", "joins", "tag"] as const) tagging.probabilities(output);
    const pos = tokens.map((_, token) => tagging.best("pos", token));
    this.tagging = tagging;
    this.dictionary = tagger.dictionary;
    this.units = unitsOf(tokens, {
      joins: (token) => token < tokens.length && tagging.best("joins", token) === "yes",
      pos: (token) => pos[token] ?? "",
    });
    this.tags = this.units.map(({ last }) => tagging.best("tag", last));
  }

  /** The log probability of each frame for a unit, best first, down to `beam` below the best. */
  framesOf(index: number, beam: number): [frame: string, score: number][] {
    const { known, last } = this.units[index];
    const { names, ofLabel } = this.frames;
    const totals = new Float64Array(names.length);
    const shares = this.tagging.probabilities("category")[last];
    for (let label = 0; label < shares.length; label++) totals[ofLabel[label]] += shares[label];
    if (known !== undefined) {
      const frames = known.pos === "IN" ? [...known.frames, "(S/S)/NP"] : known.frames;
      return frames.map((frame, rank) => [
        frame,
        rank === 0
          ? 0
          : Math.max(LATER_FRAME, known.pos === "IN" ? LATER_FRAME : Math.log(totals[names.indexOf(frame)])),
      ]);
    }
    const least = Math.max(...totals) * Math.exp(-beam);
    const kept = names.flatMap((frame, i): [string, number][] =>
      totals[i] >= least ? [[frame, Math.log(totals[i])]] : [],
    );
    return kept.sort((first, second) => second[1] - first[1]);
  }

  /** A unit under a frame, which narrows its part of speech and so its lemma. */
  wordOf(index: number, frame: string = NO_FRAME): ParsedWord {
    const unit = this.units[index];
    const pos = unit.known?.pos ?? this.posOf(unit, frame);
    const text = unit.text.toLowerCase();
    const isHave = /^'[sd]$/.test(text) && frame.includes("VP[pt]");
    const lemma = unit.known?.lemma || (isHave ? "have" : this.dictionary.lemma(text, pos));
    return { ...unit, lemma, pos, tag: this.tags[index], frame };
  }

  private posOf({ text, last }: Unit, frame: string): string {
    if (frame === "N/N" && /^\d+(?:st|nd|rd|th)$/.test(text)) return "JJ";
    const fits = POS_BY_FRAME.find(([pattern]) => pattern.test(frame))?.[1];
    const pos = this.tagging.best("pos", last, fits && ((label) => fits.test(label)));
    // A word that is no pronoun or determiner would say nothing as one.
    if (/^(?:PRP|DT|EX)/.test(pos) && /^NP?$/.test(frame) && !isClosedClass(text.toLowerCase()))
      return /^\p{Lu}/u.test(text) ? "NNP" : "NN";
    if (pos.startsWith("NN") && /^(?:ADV|VP\/VP)$/.test(frame) && this.dictionary.get(text)?.adverb) return "RB";
    if (pos !== "NN") return pos;
    const entry = this.dictionary.get(text.toLowerCase());
    // A capital says little at the start of a sentence, but a bare singular that no dictionary has is a name.
    if (entry === undefined && frame === "N" && last === 0 && /^\p{Lu}/u.test(text)) return "NNP";
    return (entry === undefined ? text.endsWith("less") : entry.adjective && !entry.noun) ? "JJ" : pos;
  }
}
