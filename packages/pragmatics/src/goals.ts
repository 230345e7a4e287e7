import { DenotateError } from "@denotate/logic";
import { choose, DEFAULT_RATIONALITY, normalised, type Reasoning } from "./rsa.js";
import { answersTo, type Possibilities } from "./semantics.js";

/** Something that a speaker may want to know, and how likely that is given what they asked. */
export interface Goal {
  readonly question: string;
  readonly probability: number;
}

export interface GoalOptions extends Pick<Reasoning, "rationality"> {
  /** How likely each goal is beforehand. By default, in proportion to how many answers it could have. */
  readonly goalPrior?: readonly number[];
}

/** A question's answer in each situation, or nothing where the hearer could give none. */
type Answers = readonly (string | undefined)[];

// In the units of information, nats.
const TURN_COST = 0.1;
const EMBARRASSMENT = 1;

/** The part of a belief in which a question gets each of its answers. */
function split(belief: readonly number[], answers: Answers): number[][] {
  return [...new Set(answers)].map((answer) => belief.map((chance, state) => (answers[state] === answer ? chance : 0)));
}

const mass = (belief: readonly number[]): number => belief.reduce((sum, chance) => sum + chance, 0);

function entropy(belief: readonly number[], answers: Answers): number {
  return -mass(
    normalised(split(belief, answers).map(mass)).map((chance) => (chance > 0 ? chance * Math.log(chance) : 0)),
  );
}

/** What a question tells of a goal, less the turn that it takes and the awkwardness of asking what cannot be answered. */
function worth(asked: Answers, goal: Answers, belief: readonly number[]): number {
  const left = mass(split(belief, asked).map((part) => mass(part) * entropy(part, goal)));
  const unanswerable = mass(belief.map((chance, state) => (asked[state] === undefined ? chance : 0)));
  // Weighted by the belief's own mass, so that the worth of a part of it can be added up.
  return mass(belief) * (entropy(belief, goal) - TURN_COST) - left - EMBARRASSMENT * unanswerable;
}

/**
 * Which question's answer the speaker of the first is after. The speaker plans one turn ahead: having heard an answer,
 * they ask for their goal outright if that is then worth it. So a question that clears the way can serve a goal better
 * than the goal's own question does.
 */
function weighGoals(
  questions: readonly string[],
  answers: readonly Answers[],
  prior: readonly number[],
  options: GoalOptions,
): Goal[] {
  const belief = normalised(prior);
  const { rationality = DEFAULT_RATIONALITY, goalPrior = answers.map((goal) => Math.exp(entropy(belief, goal))) } =
    options;
  if (goalPrior.length !== questions.length)
    throw new DenotateError(
      "usage",
      `goalPrior needs ${questions.length} numbers: the question's own, then each goal's.`,
    );
  const likelihoods = answers.map((goal) => {
    const followUp = (asked: Answers): number =>
      mass(split(belief, asked).map((part) => Math.max(0, worth(goal, goal, part))));
    return choose(
      answers.map((asked) => worth(asked, goal, belief) + followUp(asked)),
      rationality,
    )[0];
  });
  const chances = normalised(likelihoods.map((likelihood, at) => likelihood * goalPrior[at]));
  return questions
    .map((question, at) => ({ question, probability: chances[at] }))
    .sort((left, right) => right.probability - left.probability);
}

/** What a speaker wants, likeliest first: the answer to their own question, or to one of `goals`. */
export async function inferGoal<Situation, Denotation>(
  question: string,
  goals: readonly string[],
  possibilities: Possibilities<Situation, Denotation>,
  options: GoalOptions = {},
): Promise<Goal[]> {
  const answers: Answers[] = [];
  for (const one of [question, ...goals]) {
    answers.push((await answersTo(one, possibilities)).map((view) => (view?.rows.length ? view.key : undefined)));
  }
  const { situations, prior = situations.map(() => 1) } = possibilities;
  return weighGoals([question, ...goals], answers, prior, options);
}

export interface RequestOptions extends GoalOptions {
  /** How many answers the inner question could have, as far as the speaker knows. At 1 they know it already. */
  readonly answers?: number;
  /** How likely the speaker thinks it that the hearer can answer. The default is 0.7. */
  readonly able?: number;
}

const ABILITY =
  /^(?:(?:do|would) you (?:happen to )?(?:know|remember|recall|have any idea)|(?:can|could|would) you (?:please )?(?:tell|show|remind) me) ((?:wh|how|if\b).*?)[\s?.!]*$/i;
const MAX_ANSWERS = 1000;

/** "what time it is" as "What time is it?" */
function asQuestion(clause: string): string {
  const direct = clause
    .replace(/^(?:if|whether) (.+?) (is|are|was|were|can|will) /i, "$2 $1 ")
    .replace(/^(?:if|whether) /i, "is it true that ")
    .replace(
      /^(\S+(?: \S+)*?) ((?:the|an?|my|your|our|his|her|their|this|that|it|he|she|they|we|you|there|\p{Lu})\S*(?: \S+)*) (is|are|was|were)$/u,
      "$1 $3 $2",
    );
  return `${direct[0].toUpperCase()}${direct.slice(1)}?`;
}

/**
 * The goals behind a question about whether the hearer can answer another, as in "Do you know what time it is?".
 * It needs no world: the situations are the inner question's answers, and the hearer's not knowing.
 */
export function readRequest(question: string, options: RequestOptions = {}): Goal[] {
  const [, clause] = ABILITY.exec(question.slice(0, 1000).trim()) ?? [];
  if (clause === undefined) return [{ question, probability: 1 }];
  const { answers = /^(?:if|whether)/i.test(clause) ? 2 : 24, able = 0.7 } = options;
  if (!(Number.isInteger(answers) && answers >= 1 && answers <= MAX_ANSWERS && able > 0 && able <= 1))
    throw new DenotateError("usage", `answers must be from 1 to ${MAX_ANSWERS}, and able above 0 and at most 1.`);
  const inner: Answers = [undefined, ...Array.from({ length: answers }, (_, answer) => String(answer))];
  const prior = inner.map((answer) => (answer === undefined ? 1 - able : able / answers));
  const outer = inner.map((answer) => (answer === undefined ? "no" : "yes"));
  return weighGoals([question, asQuestion(clause)], [outer, inner], prior, options);
}
