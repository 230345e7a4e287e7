import { type Term, TermMap } from "@denotate/logic";
import type { Objective, Weighting } from "../objectives.js";
import type { Example, Trainable, UpdateContext, WeightedItem } from "./contracts.js";
import { exactMatch } from "./rewards.js";

/** How many right forms are remembered for a question once the learner has ranked them. */
const MEMORY_SIZE = 16;
/** A form with less weight than this share of the greatest is not worth a backward pass. */
const NEGLIGIBLE = 0.01;

/** An example, and the right forms found for it so far: a beam alone would lose them again. */
export interface Lesson {
  readonly example: Example;
  memory: readonly Term[];
}

export interface StepSettings {
  readonly objective: Objective;
  readonly beam: number;
  /** Whether to look for more right forms of a question that already has some. */
  readonly explore: boolean;
}

export interface StepResult {
  /** Summed over the examples that were learned from. */
  loss: number;
  /** How many examples had a right form that the learner can produce. */
  used: number;
}

export function distinct(forms: readonly Term[]): Term[] {
  const seen = new TermMap<Term>();
  for (const form of forms) seen.set(form, form);
  return seen.values();
}

/**
 * The probability that no candidate holds counts as one more wrong form. Without it, a learner whose search finds only
 * very unlikely forms would beat them all, and so learn nothing more.
 */
function weighWithRest(objective: Objective, scores: readonly number[], rewards: readonly number[]): Weighting {
  const rest = scores.reduce((left, score) => left - Math.exp(score), 1);
  if (rest <= 0) return objective.weigh(scores, rewards);
  const { loss, weights } = objective.weigh([...scores, Math.log(rest)], [...rewards, 0]);
  return { loss, weights: weights.slice(0, -1) };
}

/** Searches, scores and judges each question's candidates, and asks the objective what to make of them. */
async function weighCandidates(
  learner: Trainable,
  lessons: readonly Lesson[],
  { objective, beam, explore }: StepSettings,
  result: StepResult,
): Promise<WeightedItem[]> {
  const searched = lessons.filter(({ memory }) => explore || objective.contrastive || memory.length === 0);
  const found =
    searched.length === 0
      ? []
      : await learner.search(
          searched.map(({ example }) => example),
          beam,
        );
  const judged = [];
  for (const lesson of lessons) {
    const { example } = lesson;
    const all = distinct([
      ...(example.form === undefined ? lesson.memory : [example.form]),
      ...(found[searched.indexOf(lesson)] ?? []),
    ]);
    const allRewards =
      example.form === undefined ? ((await example.reward?.(all)) ?? []) : exactMatch(example.form, all);
    const kept = [...all.keys()].filter((j) => objective.contrastive || allRewards[j] > 0);
    if (!allRewards.some((reward) => reward > 0)) continue;
    judged.push({ lesson, question: example, forms: kept.map((j) => all[j]), rewards: kept.map((j) => allRewards[j]) });
  }
  if (judged.length === 0) return [];

  const scores = await learner.score(judged);
  return judged.flatMap(({ lesson, question, forms, rewards }, i) => {
    const ranked = [...forms.keys()]
      .filter((j) => scores[i][j] > -Infinity)
      .sort((a, b) => scores[i][b] - scores[i][a]);
    const right = ranked.filter((j) => rewards[j] > 0);
    if (question.form === undefined) lesson.memory = right.slice(0, MEMORY_SIZE).map((j) => forms[j]);
    if (right.length === 0) return [];

    const { loss, weights } = weighWithRest(
      objective,
      ranked.map((j) => scores[i][j]),
      ranked.map((j) => rewards[j]),
    );
    result.loss += loss;
    result.used++;
    const least = NEGLIGIBLE * Math.max(...weights.map(Math.abs));
    const moved = [...weights.keys()].filter((k) => Math.abs(weights[k]) > least);
    if (moved.length === 0) return [];
    return [{ question, forms: moved.map((k) => forms[ranked[k]]), weights: moved.map((k) => weights[k]) }];
  });
}

/** One update. Examples with forms take no search and no extra pass, unless the objective needs wrong forms too. */
export async function learnFrom(
  learner: Trainable,
  lessons: readonly Lesson[],
  settings: StepSettings,
  context: UpdateContext,
): Promise<StepResult> {
  const result: StepResult = { loss: 0, used: 0 };
  const known: WeightedItem[] = [];
  const open: Lesson[] = [];
  for (const lesson of lessons) {
    const { example } = lesson;
    if (example.form === undefined || settings.objective.contrastive) open.push(lesson);
    else known.push({ question: example, forms: [example.form], weights: [1] });
  }
  const batch = open.length === 0 ? known : [...known, ...(await weighCandidates(learner, open, settings, result))];
  if (batch.length === 0) return result;

  const scores = await learner.update(batch, context);
  for (const [score] of scores.slice(0, known.length)) {
    if (score === -Infinity) continue;
    result.loss -= score;
    result.used++;
  }
  return result;
}
