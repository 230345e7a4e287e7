import { fetchReader, type ReadFile } from "@denotate/core/folder";
import { BoundedCache, DenotateError } from "@denotate/logic";
import { modelFileUrl } from "@denotate/model-discourse";
import { type Analysis, analyse, sentencesOf } from "./analyses.js";
import { clausesOf } from "./clauses/clauses.js";
import type { LogicOptions } from "./drs/logic.js";
import { printDrs } from "./drs/print.js";
import { SentenceParser } from "./grammar/parser.js";
import { type Contribution, type DiscourseReading, readingOf } from "./reading.js";
import { draftOf } from "./semantics/build.js";
import { resolve } from "./semantics/resolve.js";
import { simplify } from "./semantics/simplify.js";
import { readModel, type TaggerModel } from "./tagger/model.js";
import { Supertagger } from "./tagger/tagger.js";
import type { Token } from "./text/tokens.js";

export interface ReadOptions {
  /** The most readings to give. The default is 1. */
  readonly count?: number;
  /** The discourse that this text continues. Its pronouns, names and definites may refer back to it. */
  readonly after?: DiscourseReading;
  readonly logic?: LogicOptions;
}

const MAX_READINGS = 100;
/** How many sentences keep their parses. */
const REMEMBERED = 200;

/** Adds one analysis of a sentence to a text. `first` is the number of the text's first sentence. */
function extend(
  before: Contribution,
  { tree, parse, tagged, score, mood, variant }: Analysis,
  text: string,
  first: number,
): Contribution {
  const options = { sentence: first + before.sentences.length, isQuestion: mood === "question", asBank: false };
  const { presupposed, asserted, candidates } = resolve(
    draftOf(tree, parse.words, tagged, options),
    before.context.candidates,
  );
  const { boxes, naming } = simplify([presupposed, asserted], before.context.naming);
  const words = parse.words.map(({ text, lemma, pos, tag, start, end }, index) => ({
    text,
    lemma,
    pos,
    tag,
    category: parse.categories[index],
    start,
    end,
  }));
  const sentence = {
    text: text.slice(words[0].start, words[words.length - 1].end),
    mood,
    words,
    derivations: parse.derivations,
    partial: parse.partial,
  };
  return {
    presupposed: [...before.presupposed, boxes[0]],
    asserted: [...before.asserted, boxes[1]],
    sentences: [...before.sentences, sentence],
    score: before.score + score,
    variant: before.variant ?? variant,
    context: { candidates, naming },
  };
}

/** Reads open English. */
export class Reader {
  readonly tagger: Supertagger;
  private readonly parser: SentenceParser;
  private readonly recent = new BoundedCache<string, readonly Analysis[]>(REMEMBERED);

  constructor(model: TaggerModel) {
    this.tagger = new Supertagger(model);
    this.parser = new SentenceParser(this.tagger);
  }

  /** The readings of a text of any number of sentences, best first. There is always one. */
  read(text: string, { count = 1, after, logic }: ReadOptions = {}): DiscourseReading[] {
    if (!(Number.isInteger(count) && count >= 1 && count <= MAX_READINGS)) {
      throw new DenotateError(
        "usage",
        `The count of readings must be a whole number from 1 to ${MAX_READINGS}, not ${count}.`,
      );
    }
    const context = after?.context ?? { candidates: [], naming: { names: new Map(), counts: {} } };
    let beam: Contribution[] = [{ presupposed: [], asserted: [], sentences: [], score: 0, context }];
    for (const tokens of sentencesOf(text)) {
      const analyses = this.analysesOf(tokens, count);
      const pairs = beam.flatMap((before, rank) => analyses.map((analysis) => ({ before, rank, analysis })));
      pairs.sort((a, b) => b.before.score + b.analysis.score - a.before.score - a.analysis.score);
      // Parses that differ may still say the same.
      const distinct = new Map<string, Contribution>();
      for (const { before, rank, analysis } of pairs) {
        const next = extend(before, analysis, text, after?.sentences.length ?? 0);
        const boxes =
          count === 1
            ? []
            : [next.presupposed, next.asserted].map((all) => printDrs(all[all.length - 1], { style: "line" }));
        const key = `${rank} ${boxes}`;
        if (!distinct.has(key)) distinct.set(key, next);
        if (distinct.size === count) break;
      }
      beam = [...distinct.values()];
    }
    return beam.map((own) => readingOf(own, after, logic));
  }

  /** The best reading of a text in the Parallel Meaning Bank's clause format, with VerbNet roles and WordNet senses. */
  clauses(text: string): string[] {
    const analyses = sentencesOf(text).map((tokens) => analyse(this.parser, tokens, 1, true)[0]);
    return clausesOf(analyses, this.tagger.model.senses);
  }

  /** A sentence is often read again, after another discourse. */
  private analysesOf(tokens: readonly Token[], count: number): readonly Analysis[] {
    const key = `${count} ${tokens.map(({ text, start }) => `${start} ${text}`).join(" ")}`;
    return this.recent.get(key) ?? this.recent.set(key, analyse(this.parser, tokens, count, false));
  }
}

/** A reader with the model that `read` gives. The default fetches the shipped one, for a browser. */
export async function openReader(read: ReadFile = fetchReader(modelFileUrl)): Promise<Reader> {
  return new Reader(await readModel(read));
}
