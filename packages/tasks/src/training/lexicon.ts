import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Outcome, Parser, Source, View } from "@denotate/core";
import { prepareFolder } from "@denotate/core/node";
import { answerReward, describeProgress, digestOf, NothingToLearn, type ResumeOptions } from "@denotate/learning";
import { resumingIn } from "@denotate/learning/node";
import type { Lexicon } from "@denotate/lexicon-parser";
import {
  ENGLISH_FUNCTION_WORDS,
  type Induced,
  type InductionExample,
  induceLexicon,
  learnedParser,
  QUESTION_SEED,
} from "@denotate/lexicon-parser/induction";
import { LEARNED_LEXICON } from "@denotate/lexicon-parser/internal";
import { BoundedCache, DenotateError, printTerm, type Term, TermMap } from "@denotate/logic";
import { readLexicon } from "denotate";
import { devExamples, type Labelled, listFaults, materialOf, rowsOf } from "./examples.js";
import { saveLexicon } from "./lexicon-file.js";
import type { TrainingReport, TrainingSettings } from "./options.js";
import { reportOf } from "./report.js";
import { checkSettingsFor, objectiveOf } from "./settings.js";

/** What one lexicon learns from. */
export interface LexiconCourse {
  readonly source: Source;
  readonly train: readonly Labelled[];
  /** Scored after each epoch. */
  readonly dev: readonly Labelled[];
  /** The seed lexicon, or its text. The default is `QUESTION_SEED` with English function words. */
  readonly seed?: Lexicon | string;
}

export const ENGLISH_SEED: string = QUESTION_SEED + ENGLISH_FUNCTION_WORDS;

const MAX_REMEMBERED = 100_000;

/** The same source, which runs each form once, whichever question it is tried for. */
function remembering({ world, situation, executor }: Source): Source<unknown, View> {
  const known = new BoundedCache<Term, Outcome<View>>(MAX_REMEMBERED, TermMap);
  return {
    world,
    situation,
    executor: {
      name: executor.name,
      cost: executor.cost,
      supports: (form) => executor.supports(form),
      view: (view) => view,
      execute: (forms, _, limits) =>
        known.getAll(forms, async (unknown) => {
          const outcomes = await executor.execute(unknown, situation, limits);
          return outcomes.map((one) => (one.ok ? { ok: true, denotation: executor.view(one.denotation) } : one));
        }),
    },
  };
}

/** With "answers" the learner is given no form. With "forms" it is given no answer, even where it cannot write the form. */
async function examplesOf(
  { source, train }: LexiconCourse,
  { supervision }: TrainingSettings,
): Promise<InductionExample[]> {
  const shared = remembering(source);
  const examples: InductionExample[] = [];
  for (const { question: sentence, form, answer, place } of train) {
    if (form === undefined && supervision === "forms")
      throw new DenotateError("input", `${place} has no form to learn from.`);
    if (source.executor.cost === "costly" && (form === undefined || supervision === "answers"))
      throw new DenotateError(
        "usage",
        `Learning from answers needs data in memory, not the ${source.executor.name} executor.`,
      );
    const isJudged = supervision !== "forms" && source.executor.cost === "cheap";
    const rows = isJudged ? (answer ?? (form && (await rowsOf(shared, form)))) : undefined;
    const shown = supervision === "answers" ? undefined : form;
    const reward = rows && answerReward(shared, rows);
    if (shown ?? reward) examples.push({ sentence, world: source.world, form: shown, reward });
  }
  return examples;
}

async function learnLexicon(
  course: LexiconCourse,
  settings: TrainingSettings,
  resume: ResumeOptions,
): Promise<Induced> {
  const { supervision, epochs, seed, log } = settings;
  const started = performance.now();
  let done = 0;
  return induceLexicon(await examplesOf(course, settings), {
    lexicon: course.seed ?? ENGLISH_SEED,
    ...resume,
    identity: digestOf([supervision, materialOf(course.source, course.train, course.dev)]),
    objective: objectiveOf(settings),
    epochs,
    seed,
    dev: await devExamples(course.source, course.dev),
    onEpoch(finished, all) {
      const { epoch, loss } = finished;
      const secondsLeft = ((performance.now() - started) / ++done / 1000) * (all - epoch);
      log?.(describeProgress({ epoch, epochs: all, step: epoch, totalSteps: all, loss, secondsLeft, finished }), false);
    },
  });
}

/** Learns a lexicon, and writes it in the folder `out`. */
export async function trainLexicon(
  course: LexiconCourse,
  settings: TrainingSettings,
  out: string,
): Promise<TrainingReport> {
  const started = performance.now();
  checkSettingsFor("a lexicon", settings);
  await prepareFolder(out, "lexicon");
  return resumingIn(out, settings.log, async (resume) => {
    const { text, history, unlearned } = await learnLexicon(course, settings, resume);
    const missed = new Set(unlearned.map(({ sentence }) => sentence));
    const faults = course.train.flatMap(({ question, place }) =>
      place && missed.has(question) ? `${place}: no reading was found that has this form or answer.` : [],
    );
    const best = history[history.length - 1];
    if (!(best?.coverage > 0))
      throw new NothingToLearn(
        `There is nothing to learn from. Do the examples belong to this data?\n${listFaults(faults)}`,
      );
    if (faults.length > 0) settings.log?.(listFaults(faults), false);
    await saveLexicon(join(out, LEARNED_LEXICON), text, settings);
    return reportOf({ history, best }, { model: out, examples: course.train.length, held: course.dev.length, started });
  });
}

export function holdsLexicon(folder: string): boolean {
  return existsSync(join(folder, LEARNED_LEXICON));
}

export async function openLearnedLexicon(folder: string, { world }: Source): Promise<Parser> {
  return learnedParser(await readLexicon(join(folder, LEARNED_LEXICON), world.signature));
}

/** Equal only for runs that would give the same lexicon. */
export function lexiconIdentity(
  { source, train, seed }: LexiconCourse & { readonly seed?: string },
  settings: TrainingSettings,
): string {
  checkSettingsFor("a lexicon", settings);
  const { supervision, objective, epochs } = settings;
  const hash = createHash("sha256").update(JSON.stringify([seed, supervision, objective, epochs, settings.seed]));
  for (const { name, phrases } of source.world.signature.declarations) hash.update(JSON.stringify([name, phrases]));
  for (const { question, form, answer } of train)
    hash.update(JSON.stringify([question, form && printTerm(form), answer]));
  return hash.digest("hex").slice(0, 16);
}
