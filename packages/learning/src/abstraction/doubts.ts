import type { Link, ParseFailure } from "@denotate/core";
import { isFunctionWord, nearestNames, singular, wordSet } from "@denotate/english";
import type { Signature, Term } from "@denotate/logic";
import type { AbstractSentence, AbstractWord } from "./abstraction.js";
import type { Expectations } from "./agreement.js";
import { type ClusterOf, phrasesOf, slotsIn } from "./form-parts.js";
import type { AbstractKnowledge } from "./parser.js";

const QUESTION_WORDS = wordSet("what which who whom whose where when why how");
/** A slot may go unused, as "one" does in "a blue one", if it does so this often beside the same words. */
const OFTEN_IDLE = 0.3;
/** Of a sentence's pairs of neighbouring words, the share that may be unfamiliar before it is doubted, or declined. */
const [STRANGE, ALIEN] = [0.2, 0.5];
/** A form may lack this much of what related sentences' forms have, in nats, before it is doubted. */
const SLACK = 2.5;
/** A respelled word this short may well have been another word. */
const SHORT = 4;
/** Just too little for an answer to be given as sure. */
const DOUBTFUL = 0.45;
/** Too little for it to be offered even as a guess. */
const HOPELESS = 0.1;

/** A decoder writes some form for any text. These are the reasons not to trust it. */
export class Doubts {
  private readonly known: ReadonlySet<string>;
  private readonly familiar: ReadonlySet<string>;

  constructor(
    private readonly knowledge: AbstractKnowledge,
    private readonly signature: Signature,
    private readonly clusterOf: ClusterOf,
  ) {
    this.known = new Set(knowledge.words.map(([word]) => singular(word)));
    this.familiar = new Set(knowledge.familiar);
  }

  /** Why no reading of a sentence should be given, if there is a reason. `plausibility` is its best reading's. */
  objectionTo({ sentence, words }: AbstractSentence, plausibility: number): ParseFailure | undefined {
    if (this.knowledge.expected === "t" && QUESTION_WORDS.has(words[0]?.word))
      return { reason: "I can only say whether a statement is true.", unplaced: [] };
    const unknown = words.filter(({ word, term }) => !term && !this.known.has(word) && !isFunctionWord(word));
    if (unknown.length > 0) {
      const texts = unknown.map(({ start, end }) => sentence.slice(start, end));
      const names = this.signature.declarations.flatMap(({ phrases }) => phrases.slice(0, 1));
      return {
        reason: `I do not know ${texts.map((text) => `"${text}"`).join(", ")}.`,
        unplaced: unknown.map(({ start, end }) => ({ start, end })),
        suggestions: [...new Set(texts.flatMap((text) => nearestNames(text, names, 1)))],
      };
    }
    const isAlien = words.length < 3 || words.every(({ term }) => !term) || this.strangenessOf(words) >= ALIEN;
    return isAlien || plausibility < HOPELESS
      ? { reason: "This is not like any sentence that I have learned to read.", unplaced: [] }
      : undefined;
  }

  /** How far to trust a form, from 0 to 1, beside what the decoder thinks of it. */
  trustIn(form: Term, { words }: AbstractSentence, expectations: Expectations): number {
    const { lacking, unasked } = expectations.misfitOf(form);
    const isGuessed = words.some(
      ({ start, end, correction }) => correction && start > 0 && end - start <= SHORT && !correction.includes(" "),
    );
    return isGuessed || lacking > SLACK || unasked > SLACK || this.strangenessOf(words) > STRANGE ? DOUBTFUL : 1;
  }

  /** A value that the form ignores has no link, and nor has a word too rare in training for its use to be known. */
  linksFor(form: Term, { words }: AbstractSentence, expectations: Expectations): Link[] {
    const used = slotsIn(form, this.clusterOf);
    return words.flatMap(({ word, term, cluster, start, end, correction }): Link[] => {
      const span = { start, end, ...(correction && { correction }) };
      if (cluster !== undefined && !used.includes(word))
        return expectations.shareOf(`unused ${cluster}`) < OFTEN_IDLE ? [] : [{ ...span, role: "grammar" }];
      if (term?.kind === "constant") return [{ ...span, role: "name", constant: term.name }];
      if (term?.kind === "literal") return [{ ...span, role: "value" }];
      return term !== undefined || this.familiar.has(word) ? [{ ...span, role: "grammar" }] : [];
    });
  }

  private strangenessOf(words: readonly AbstractWord[]): number {
    const plain = words.map(({ word }) => word);
    const pairs = phrasesOf(plain, this.clusterOf).filter((phrase) => phrase.split(" ").length === 2);
    return pairs.filter((pair) => !this.familiar.has(pair)).length / pairs.length;
  }
}
