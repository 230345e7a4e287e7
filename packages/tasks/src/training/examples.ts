import type { Source } from "@denotate/core";
import {
  type AnswerRows,
  answerReward,
  createSynthesizer,
  type Example,
  NothingToLearn,
  openRun,
  type ResumeOptions,
  type Stage,
} from "@denotate/learning";
import { DenotateError, type Term } from "@denotate/logic";
import { contentsOf } from "@denotate/worlds/internal";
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

/** What a run learns from, as a checkpoint must find it again: the data, its words, and the questions. */
export function materialOf(source: Source, ...lots: readonly (readonly Labelled[])[]): unknown {
  return [
    contentsOf(source),
    source.world.signature.declarations.map(({ name, phrases }) => [name, phrases]),
    lots.map((lot) => lot.map(({ question, form, answer }) => [question, form?.hash, answer])),
  ];
}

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

/** For each question, the forms that synthesis finds for its answer. */
async function searchForms(
  source: Source,
  questions: readonly Labelled[],
  { log }: TrainingSettings,
  resume: ResumeOptions,
): Promise<(readonly Term[])[]> {
  const { saved, reach } = await openRun<{ found: (readonly Term[])[] }>(resume, "synthesis");
  const found = saved?.found ?? [];
  const synthesizer = createSynthesizer(source);
  for (const labelled of questions.slice(found.length)) {
    log?.(`searching for forms that give the answers: ${found.length + 1}/${questions.length}`, true);
    const answer = await answerOf(source, labelled);
    found.push(answer === undefined ? [] : await synthesizer.synthesize(labelled.question, answer));
    await reach(() => ({ found }));
  }
  return found;
}

/** A question with only an answer is seeded with the forms that synthesis finds for it, in a stage of the run. */
export async function trainingExamples(
  source: Source,
  questions: readonly Labelled[],
  settings: TrainingSettings,
  stage: Stage,
): Promise<Example[]> {
  const [{ world }, { supervision, log }] = [source, settings];
  const open = questions.filter(({ form }) => form === undefined || supervision === "answers");
  const searched = open.length;
  if (supervision === "forms" && searched > 0)
    throw new DenotateError("input", `${open[0].place} has no form to learn from.`);
  const found = searched === 0 ? [] : await stage((resume) => searchForms(source, open, settings, resume));
  const seedsOf = new Map(open.map((labelled, i) => [labelled, found[i]]));

  const examples: Example[] = [];
  for (const labelled of questions) {
    const [{ question: sentence, form }, seeds] = [labelled, seedsOf.get(labelled)];
    const answer = seeds && (await answerOf(source, labelled));
    if (seeds === undefined) examples.push({ sentence, world, form });
    else if (answer !== undefined) examples.push({ sentence, world, reward: answerReward(source, answer), seeds });
  }

  const unexplained = open.filter((_, i) => found[i].length === 0);
  if (searched > 0) log?.(`found forms for ${searched - unexplained.length} of ${searched} answers`, false);
  const faults = unexplained.flatMap(({ place }) =>
    place ? [`${place}: no form was found that gives this answer.`] : [],
  );
  if (unexplained.length === questions.length) {
    throw new NothingToLearn(
      `There is nothing to learn from. Do the answers belong to this data?\n${listFaults(faults)}`,
    );
  }
  if (faults.length > 0) log?.(`${listFaults(faults)}\nCheck each answer, or give its form.`, false);
  return examples;
}
