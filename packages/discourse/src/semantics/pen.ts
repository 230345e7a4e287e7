import type { Condition, Place, Predicate, ReferentKind, WordClass } from "../drs/types.js";
import type { ParsedWord, TaggedSentence } from "../grammar/words.js";
import { type Box, type Mention, PRESUPPOSED, type Slot } from "./draft.js";
import { introduce, sortOf } from "./noun-phrases.js";
import type { Tree } from "./tree.js";

export interface BuildOptions {
  readonly sentence: number;
  readonly isQuestion: boolean;
  /** Follow the Parallel Meaning Bank, which boxes no infinitive and draws no inference from what a verb embeds. */
  readonly asBank: boolean;
}

/** Writes one sentence's referents and conditions into boxes, and remembers where each referent came from. */
export class Pen {
  readonly mentions = new Map<string, Mention>();
  /** The word of each event. */
  readonly verbs = new Map<string, ParsedWord>();
  /** The quantifier of each other referent. */
  readonly phrases = new Map<string, Tree>();
  private count = 0;

  constructor(
    readonly words: readonly ParsedWord[],
    readonly tagged: TaggedSentence,
    readonly options: BuildOptions,
  ) {}

  headOf(referent: string): ParsedWord | undefined {
    return this.words[this.phrases.get(referent)?.head ?? -1];
  }

  /** A new event, state or proposition. */
  declare(box: Box, kind: ReferentKind, word: number): string {
    const name = this.fresh();
    box.referents.push({ name, kind, place: this.placeOf(word) });
    return name;
  }

  /** The referent of a quantifier, with its name if it has one. */
  introduce(box: Box, phrase: Tree): string {
    const { head = -1, force } = phrase;
    const [referent, mention] = introduce(phrase, this.fresh(), this.words, this.tagged, this.options.sentence);
    this.mentions.set(referent.name, mention);
    this.phrases.set(referent.name, phrase);
    box.referents.push(referent);
    if (mention.name !== undefined) {
      const sort = force === "name" ? sortOf(this.words[head], this.tagged).split(".")[0] : "person";
      this.say(box, head, { kind: "named", referent: referent.name, name: mention.name, sort });
    }
    return referent.name;
  }

  say(box: Box, word: number, condition: Condition): void {
    box.conditions.push({ ...condition, place: this.placeOf(word) });
  }

  presuppose(box: Box, word: number, referent: string, drs: Box): void {
    this.say(box, word, { kind: "proposition", referent, governor: PRESUPPOSED, drs });
  }

  predicate(box: Box, word: number, kind: WordClass, lemma: string, args: string[], more?: Partial<Slot>): void {
    const predicate: Predicate = { kind: "predicate", class: kind, lemma: lemma.replace(/[ -]/g, "_"), args, ...more };
    this.say(box, word, predicate);
  }

  private placeOf(word: number): Place {
    return { sentence: this.options.sentence, word: Math.max(word, 0) };
  }

  private fresh(): string {
    return `${this.options.sentence}.${++this.count}`;
  }
}
