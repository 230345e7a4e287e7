import type { Executor, Parser, View, World } from "@denotate/core";
import { DenotateError } from "@denotate/logic";
import { clauseOf } from "./scales.js";

/** Literal meaning, which is all that a listener needs to be given. */
export interface Semantics {
  /** How likely it is, in any unit, that all of `affirmed` are true and all of `denied` false: 0 if that cannot be. */
  weigh(affirmed: readonly string[], denied: readonly string[]): Promise<number>;
}

/** Ways that things might be, and a parser and an executor that read sentences and run them there. */
export interface Possibilities<Situation = unknown, Denotation = unknown> {
  readonly parser: Parser;
  readonly world: World;
  readonly executor: Executor<Situation, Denotation>;
  readonly situations: readonly Situation[];
  /** How likely each situation is. The default is all alike. */
  readonly prior?: readonly number[];
}

/** What a sentence's best reading gives in each situation, or nothing where it fails. */
export async function answersTo<Situation, Denotation>(
  sentence: string,
  { parser, world, executor, situations }: Possibilities<Situation, Denotation>,
): Promise<(View | undefined)[]> {
  const { candidates, failure } = await parser.parse(sentence, world);
  if (candidates.length === 0)
    throw new DenotateError("input", `"${sentence}" cannot be read. ${failure?.reason ?? ""}`.trim());
  const answers: (View | undefined)[] = [];
  for (const situation of situations) {
    const [outcome] = await executor.execute([candidates[0].form], situation);
    if (!outcome.ok && outcome.code !== "undefined")
      throw new DenotateError(outcome.code === "limit" ? "limit" : "input", outcome.reason);
    answers.push(outcome.ok ? executor.view(outcome.denotation) : undefined);
  }
  return answers;
}

/** Meaning as truth in each of a list of situations. It throws for a sentence that the parser cannot read. */
export function situationSemantics<Situation, Denotation>(
  possibilities: Possibilities<Situation, Denotation>,
): Semantics {
  const { situations, prior = situations.map(() => 1) } = possibilities;
  return {
    async weigh(affirmed, denied) {
      let weights = prior;
      for (const [at, sentence] of [...affirmed, ...denied].entries()) {
        const answers = await answersTo(sentence, possibilities);
        weights = weights.map((weight, state) => (answers[state]?.rows[0]?.[0] === at < affirmed.length ? weight : 0));
      }
      return weights.reduce((sum, weight) => sum + weight, 0);
    },
  };
}

/** Such as the entailer of `@denotate/entailment`. */
export interface Judge {
  entail(
    premises: readonly string[],
    hypothesis: string,
    options: { scene: boolean; suggest: boolean },
  ): Promise<{ readonly label: string; readonly status?: string }>;
}

/** In a conversation, sentences that all begin "A dog" or "Many dogs" are about the same ones. "Some dogs" invites others. */
const TOPIC = /^(?:a lot of|an?|many|several) \S+/i;

/** Meaning for open English: whatever is not proved impossible is as likely as anything else. */
export function proofSemantics(judge: Judge): Semantics {
  return {
    async weigh(affirmed, denied) {
      const said = [...affirmed, ...denied.map((sentence) => `It is not true that ${clauseOf(sentence, [])}.`)];
      if (said.length < 2) return 1;
      const topics = new Set([...affirmed, ...denied].map((sentence) => TOPIC.exec(sentence)?.[0].toLowerCase()));
      const scene = topics.size === 1 && !topics.has(undefined);
      const { label, status } = await judge.entail(said.slice(0, -1), denied.at(-1) ?? said[said.length - 1], {
        scene,
        suggest: false,
      });
      return Number(status !== "inconsistent" && label !== (denied.length > 0 ? "entailment" : "contradiction"));
    },
  };
}
