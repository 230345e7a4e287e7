import type { Source } from "@denotate/core";
import { type AnswerRows, answerReward, createSynthesizer, type Example, type Synthesizer } from "@denotate/learning";
import { DenotateError, type Term } from "@denotate/logic";
import type { TrainingSettings } from "./options.js";

/** A question with its form, its answer, or both. */
export interface Labelled {
  readonly question: string;
  readonly form?: Term;
  readonly answer?: AnswerRows;
  /** Where it stands in the user's file, for messages. */
  readonly place?: string;
}

const MAX_NAMED = 10;

/** A message for each of the first few, and a count of the rest. */
export function listFaults(faults: readonly string[]): string {
  const more = faults.length > MAX_NAMED ? [`... and ${faults.length - MAX_NAMED} more.`] : [];
  return [...faults.slice(0, MAX_NAMED), ...more].join("\n");
}

/** The rows that a form gives, or undefined if it fails. */
export async function rowsOf({ executor, situation }: Source, form: Term): Promise<AnswerRows | undefined> {
  const [outcome] = await executor.execute([form], situation, { timeoutMs: 10_000 });
  return outcome.ok ? executor.view(outcome.denotation).rows : undefined;
}

async function answerOf(source: Source, { answer, form }: Labelled): Promise<AnswerRows | undefined> {
  return answer ?? (form && (await rowsOf(source, form)));
}

/** Held-out questions are judged by their answers, so that any right form counts. */
export async function devExamples(source: Source, questions: readonly Labelled[]): Promise<Example[]> {
  const examples: Example[] = [];
  for (const labelled of questions) {
    const answer = await answerOf(source, labelled);
    const reward = answer && answerReward(source, answer);
    examples.push({ sentence: labelled.question, world: source.world, form: labelled.form, reward });
  }
  return examples;
}

/** A question with only an answer is seeded with the forms that synthesis finds for it. */
export async function trainingExamples(
  source: Source,
  questions: readonly Labelled[],
  { supervision, log }: TrainingSettings,
): Promise<Example[]> {
  const { world } = source;
  const examples: Example[] = [];
  const unexplained: Labelled[] = [];
  let synthesizer: Synthesizer | undefined;
  let searched = 0;
  for (const [i, labelled] of questions.entries()) {
    const { question: sentence, form, place } = labelled;
    if (form !== undefined && supervision !== "answers") {
      examples.push({ sentence, world, form });
      continue;
    }
    if (supervision === "forms") throw new DenotateError("input", `${place} has no form to learn from.`);
    log?.(`searching for forms that give the answers: ${i + 1}/${questions.length}`, true);
    synthesizer ??= createSynthesizer(source);
    const answer = await answerOf(source, labelled);
    const seeds = answer === undefined ? [] : await synthesizer.synthesize(sentence, answer);
    if (answer !== undefined) examples.push({ sentence, world, reward: answerReward(source, answer), seeds });
    if (seeds.length === 0) unexplained.push(labelled);
    searched++;
  }

  if (searched > 0) log?.(`found forms for ${searched - unexplained.length} of ${searched} answers`, false);
  const faults = unexplained.flatMap(({ place }) =>
    place ? [`${place}: no form was found that gives this answer.`] : [],
  );
  if (unexplained.length === questions.length) {
    throw new DenotateError(
      "input",
      `There is nothing to learn from. Do the answers belong to this data?\n${listFaults(faults)}`,
    );
  }
  if (faults.length > 0) log?.(`${listFaults(faults)}\nCheck each answer, or give its form.`, false);
  return examples;
}
