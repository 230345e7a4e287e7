import type { Link, Parse } from "@denotate/core";
import { isFunctionWord, nearestNames, singular } from "@denotate/english";
import { wordSet } from "@denotate/english/internal";
import type { Signature, Term } from "@denotate/logic";
import type { AbstractSentence, AbstractWord } from "./abstraction.js";
import { wordsLeftOut } from "./accounts.js";
import type { Expectations } from "./agreement.js";
import { isMisattached } from "./attachment.js";
import { type ClusterOf, runsOf } from "./form-parts.js";
import type { AbstractKnowledge } from "./parser.js";

const QUESTION_WORDS = wordSet("what which who whom whose where when why how");
/** A number may go unused, as "one" does in "a blue one", if it does so this often beside the same words. */
const OFTEN_IDLE = 0.3;
/** Of a sentence's pairs of neighbouring words, the share that may be unfamiliar before it is doubted, or declined. */
const [STRANGE, ALIEN] = [0.2, 0.5];
/** A form may lack this much of what related sentences' forms have, in nats, before it is doubted. */
const SLACK = 2.5;
/** A respelled word this short may well have been another word. */
const SHORT = 4;
/** Just too little for an answer to be given as sure. */
export const DOUBTFUL = 0.45;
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
  objectionTo({ sentence, words }: AbstractSentence, plausibility: number): Parse["objection"] {
    if (this.knowledge.expected === "t" && QUESTION_WORDS.has(words[0]?.word))
      return { reason: "I can only say whether a statement is true.", unplaced: [], probability: 1 };
    const unknown = words.filter(({ word, term }) => !term && !this.known.has(word) && !isFunctionWord(word));
    if (unknown.length > 0) {
      const texts = unknown.map(({ start, end }) => sentence.slice(start, end));
      const names = this.signature.declarations.flatMap(({ phrases }) => phrases.slice(0, 1));
      return {
        reason: `I do not know ${texts.map((text) => `"${text}"`).join(", ")}.`,
        unplaced: unknown.map(({ start, end }) => ({ start, end })),
        suggestions: [...new Set(texts.flatMap((text) => nearestNames(text, names, 1)))],
        probability: 1,
      };
    }
    const strangeness = words.length < 3 || words.every(({ term }) => !term) ? 1 : this.strangenessOf(words);
    // At a half, the engine declines only a reading that also leaves a word out.
    const probability = strangeness >= ALIEN || plausibility < HOPELESS ? 1 : strangeness > STRANGE ? 0.5 : 0;
    const reason = "This is not like any sentence that I have learned to read.";
    return probability > 0 ? { reason, unplaced: [], probability } : undefined;
  }

  /** How far to trust a form, from 0 to 1, beside what the decoder thinks of it. */
  trustIn(form: Term, { words }: AbstractSentence, expectations: Expectations): number {
    const { lacking, unasked } = expectations.misfitOf(form);
    const isGuessed = words.some(
      ({ start, end, correction }) => correction && start > 0 && end - start <= SHORT && !correction.includes(" "),
    );
    const isMisfit = lacking > SLACK || unasked > SLACK || isMisattached(form, words, this.signature);
    return isGuessed || isMisfit || this.strangenessOf(words) > STRANGE ? DOUBTFUL : 1;
  }

  /** A word that the form leaves out has no link, and nor has one too rare in training for its use to be known. */
  linksFor(form: Term, { words }: AbstractSentence, expectations: Expectations): Link[] {
    const isOftenIdle = (cluster: string): boolean => expectations.shareOf(`unused ${cluster}`) >= OFTEN_IDLE;
    const leftOut = wordsLeftOut(form, words, this.signature, isOftenIdle);
    return words.flatMap((one): Link[] => {
      const { word, term, start, end, correction } = one;
      const span = { start, end, ...(correction && { correction }) };
      if (leftOut.includes(one)) return [];
      if (term?.kind === "constant") return [{ ...span, role: "name", constant: term.name }];
      if (term?.kind === "literal") return [{ ...span, role: "value" }];
      return term !== undefined || this.familiar.has(word) ? [{ ...span, role: "grammar" }] : [];
    });
  }

  private strangenessOf(words: readonly AbstractWord[]): number {
    const pairs = runsOf(
      words.map(({ word }) => word),
      2,
      this.clusterOf,
    );
    return pairs.filter((pair) => !this.familiar.has(pair)).length / pairs.length;
  }
}
