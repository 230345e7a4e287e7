import { isDenotateError } from "@denotate/core";
import { claimOf, names, type Remark, raises, remarksOf } from "./afterthoughts.js";
import { type Reasoning, solve } from "./rsa.js";
import { type Alternative, ENGLISH_SCALES, parseScale, type ScalarItem, scalarItems } from "./scales.js";
import type { Semantics } from "./semantics.js";

/** Something stronger that the speaker could have said. */
export interface Implicature {
  /** The words said, and those that were not: "some" and "all". */
  readonly said: string;
  readonly unsaid: string;
  /** The sentence that is implied to be false. */
  readonly denied: string;
  /** How sure the listener is that it is false. */
  readonly probability: number;
  /** Whether the speaker went on to assert it, or to leave it open. */
  readonly cancelled: boolean;
}

export interface PragmaticVerdict {
  readonly label: "entailment" | "contradiction" | "neutral";
  /** Whether the label rests on an implicature, and so could be cancelled. */
  readonly implied: boolean;
}

export interface ListenerOptions extends Reasoning {
  /** Scales besides the English ones, such as "warm < hot", or a lexicon's `scales`. */
  readonly scales?: readonly string[];
  /** How sure the listener must be to draw an implicature. The default is 0.8. */
  readonly threshold?: number;
}

export interface Listener {
  implicatures(text: string): Promise<Implicature[]>;
  /** Entailment between what two texts convey. */
  entail(premise: string, hypothesis: string): Promise<PragmaticVerdict>;
}

/** What a text says outright, and what it only suggests. */
interface Heard {
  readonly asserted: readonly string[];
  readonly implicatures: Implicature[];
}

/** An alternative that cannot be read is none. */
function unlessUnreadable(weight: Promise<number>): Promise<number | undefined> {
  return weight.catch((error: unknown) =>
    isDenotateError(error) && error.code === "input" ? undefined : Promise.reject(error),
  );
}

/** Hears scalar implicatures, by reasoning about a speaker who knows the facts and could have climbed a scale. */
export function createListener(semantics: Semantics, options: ListenerOptions = {}): Listener {
  const { threshold = 0.8 } = options;
  const scales = [...ENGLISH_SCALES, ...(options.scales ?? [])].flatMap(parseScale);

  /** Meaning decides which alternatives are stronger. Where it does not relate the words, the scale does. */
  async function sort(
    sentence: string,
    { alternatives, isDirected }: ScalarItem,
  ): Promise<{ stronger: Alternative[]; granted: string[] }> {
    const [stronger, granted]: [Alternative[], string[]] = [[], []];
    for (const alternative of alternatives) {
      const without = await unlessUnreadable(semantics.weigh([sentence], [alternative.sentence]));
      if (!without) continue;
      if ((isDirected && alternative.rungs > 0) || (await semantics.weigh([alternative.sentence], [sentence])) === 0)
        stronger.push(alternative);
      else if (isDirected) granted.push(alternative.sentence);
    }
    return { stronger: stronger.sort((left, right) => Math.abs(left.rungs) - Math.abs(right.rungs)), granted };
  }

  /** State k is that the sentence and its first k stronger alternatives are true, and no more. */
  async function chancesAgainst(sentence: string, stronger: readonly Alternative[]): Promise<number[]> {
    const ladder = [sentence, ...stronger.map((alternative) => alternative.sentence)];
    const prior: number[] = [];
    for (const top of ladder.keys())
      prior.push(await semantics.weigh(ladder.slice(0, top + 1), ladder.slice(top + 1, top + 2)));
    const truth = ladder.map((_, said) => ladder.map((_, state) => Number(state >= said)));
    const [belief] = solve({ truth, prior }, options).listener;
    return stronger.map((_, at) => belief.slice(0, at + 1).reduce((sum, chance) => sum + chance));
  }

  /** The afterthoughts that say something new, such as "in fact I ate every cookie". */
  async function claimsIn({ sentence, afterthoughts }: Remark): Promise<string[]> {
    const items = scalarItems(sentence, scales).flatMap(({ alternatives }) => alternatives.map(({ item }) => item));
    const claims: string[] = [];
    for (const claim of afterthoughts
      .filter((one) => !items.some((item) => names(one, item, sentence)))
      .flatMap(claimOf))
      if (await unlessUnreadable(semantics.weigh([sentence, claim], []))) claims.push(claim);
    return claims;
  }

  async function hear(text: string): Promise<Heard> {
    const remarks = remarksOf(text);
    const sentences: string[] = [];
    for (const remark of remarks) sentences.push(remark.sentence, ...(await claimsIn(remark)));
    // A question asserts nothing, so it implies no denial.
    const statements = sentences.filter((sentence) => !sentence.endsWith("?"));
    const [asserted, implicatures]: [string[], Implicature[]] = [[...statements], []];
    for (const { sentence, afterthoughts } of remarks) {
      // This throws if the sentence itself cannot be read.
      if (!statements.includes(sentence) || (await semantics.weigh([sentence], [])) === 0) continue;
      for (const use of scalarItems(sentence, scales)) {
        const { stronger, granted } = await sort(sentence, use);
        asserted.push(...granted);
        const chances = stronger.length > 0 ? await chancesAgainst(sentence, stronger) : [];
        for (const [at, { item, sentence: denied }] of stronger.entries()) {
          if (chances[at] < threshold) continue;
          const raising = afterthoughts.filter((one) =>
            stronger.slice(at).some((higher) => raises(one, higher.item, sentence)),
          );
          if (raising.some(({ asserts }) => asserts)) asserted.push(denied);
          const cancelled =
            raising.length > 0 || (statements.length > 1 && (await semantics.weigh(statements, [denied])) === 0);
          implicatures.push({ said: use.item, unsaid: item, denied, probability: chances[at], cancelled });
        }
      }
    }
    return { asserted, implicatures };
  }

  async function labelOf(
    affirmed: readonly string[],
    denied: readonly string[],
    claim: string,
  ): Promise<PragmaticVerdict["label"]> {
    const [withIt, without] = [
      await semantics.weigh([...affirmed, claim], denied),
      await semantics.weigh(affirmed, [...denied, claim]),
    ];
    return withIt > 0 === without > 0 ? "neutral" : withIt > 0 ? "entailment" : "contradiction";
  }
  const standing = ({ implicatures }: Heard): string[] =>
    implicatures.flatMap(({ denied, cancelled }) => (cancelled ? [] : [denied]));

  return {
    implicatures: async (text) => (await hear(text)).implicatures,
    async entail(premise, hypothesis) {
      const heard = await hear(premise);
      const literal = await labelOf(heard.asserted, [], hypothesis);
      if (literal === "contradiction") return { label: literal, implied: false };
      // "All" gives "some" outright, but goes against what "some" conveys.
      for (const denied of standing(await hear(hypothesis))) {
        if ((await semantics.weigh(heard.asserted, [denied])) === 0) return { label: "contradiction", implied: true };
      }
      if (literal === "entailment" || standing(heard).length === 0) return { label: literal, implied: false };
      const label = await labelOf(heard.asserted, standing(heard), hypothesis);
      return { label, implied: label !== "neutral" };
    },
  };
}
