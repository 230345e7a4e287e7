import { createHash } from "node:crypto";
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { prepareFolder } from "@denotate/core/node";
import { loadSail, type SailExample } from "@denotate/datasets";
import { percent } from "@denotate/datasets/internal";
import { type Stage, stagesOf } from "@denotate/learning";
import { resumingIn } from "@denotate/learning/node";
import { LEARNED_LEXICON } from "@denotate/lexicon-parser/internal";
import { DenotateError } from "@denotate/logic";
import {
  type Follower,
  INSTRUCTION_SEED,
  type LearnOptions,
  learnInstructions,
  loadFollower,
} from "denotate/instructions";
import type { EvaluateOptions } from "../task.js";
import { trainedOnce } from "../training/cache.js";
import { saveLexicon } from "../training/lexicon-file.js";
import type { TrainingReport, TrainingSettings } from "../training/options.js";
import { objectiveOf } from "../training/settings.js";

/** Raise it when the learner or the executor changes, so that no cached lexicon is used with other features. */
const RECIPE_VERSION = 1;

/** The file of the lexicon that never saw a map, or of the one that saw them all. */
function lexiconName(heldOut: string | undefined): string {
  return heldOut === undefined ? LEARNED_LEXICON : `without-${heldOut}.lex`;
}

function learnOptions(settings: TrainingSettings): LearnOptions {
  const { supervision, traces, epochs, seed, decoder, constrained, encoder, withDev } = settings;
  const [stray] =
    Object.entries({ decoder, constrained, encoder, withDev }).find(([, value]) => value !== undefined) ?? [];
  if (stray !== undefined) throw new DenotateError("usage", `sail has no setting "${stray}".`);
  if (supervision === "forms")
    throw new DenotateError("usage", "sail has no forms. It learns from end states or traces.");
  return { objective: objectiveOf(settings), supervision: traces ? "traces" : "ends", epochs, seed };
}

function lessonsWithout(heldOut: string | undefined): SailExample[] {
  return loadSail("sentences").filter(({ mapName }) => mapName !== heldOut);
}

/** Equal only for runs that would give the same lexicon. */
function identityWithout(heldOut: string | undefined, settings: TrainingSettings): string {
  const { objective, supervision, epochs, seed } = learnOptions(settings);
  const lessons = lessonsWithout(heldOut).map(({ text, mapName, path }) => [text, mapName, path]);
  const recipe = JSON.stringify([
    RECIPE_VERSION,
    INSTRUCTION_SEED,
    objective?.name,
    supervision,
    epochs,
    seed,
    lessons,
  ]);
  return createHash("sha256").update(recipe).digest("hex").slice(0, 16);
}

/** Learns from the sentences of every map but one, and writes the lexicon in the folder `out`. */
async function trainWithout(
  heldOut: string | undefined,
  out: string,
  settings: TrainingSettings,
  stage: Stage,
): Promise<TrainingReport> {
  const [started, options, lessons] = [performance.now(), learnOptions(settings), lessonsWithout(heldOut)];
  const model = join(out, lexiconName(heldOut));
  const { text, history } = await stage(async (resume) => {
    const { text, history } = await learnInstructions(
      lessons.map(({ text: sentence, map, path }) => ({ sentence, map, path })),
      {
        ...options,
        ...resume,
        onEpoch: ({ epoch, loss }, all) =>
          settings.log?.(`${model}: pass ${epoch}/${all}, loss ${loss.toFixed(3)}`, false),
      },
    );
    return { text, history };
  });
  await saveLexicon(model, text, settings);
  return {
    model,
    examples: lessons.length,
    coverage: percent(history.at(-1)?.coverage ?? 0, 1),
    epochs: history.length,
    bestEpoch: history.length,
    seconds: Math.round((performance.now() - started) / 100) / 10,
  };
}

/** Writes in the folder `out` a lexicon without each of these maps. Undefined leaves none out. */
export async function trainLexicons(
  heldOut: readonly (string | undefined)[],
  out: string,
  settings: TrainingSettings,
): Promise<TrainingReport[]> {
  const given = heldOut.map((map) => identityWithout(map, settings));
  await prepareFolder(out, "lexicon");
  return resumingIn(out, settings.log, async (resume) => {
    const stage = await stagesOf({ given }, resume);
    const reports: TrainingReport[] = [];
    for (const map of heldOut) reports.push(await trainWithout(map, out, settings, stage));
    return reports;
  });
}

async function cachedWithout(heldOut: string, settings: TrainingSettings): Promise<string> {
  const [name, file] = [`sail-${identityWithout(heldOut, settings)}`, lexiconName(heldOut)];
  return join(await trainedOnce(name, settings, (out) => trainLexicons([heldOut], out, settings), file), file);
}

/** The follower to score a map with. A lexicon file is used as it is, and a folder must hold one that lacks the map. */
export async function followerFor(
  heldOut: string | undefined,
  { model, training = {} }: EvaluateOptions,
): Promise<Follower> {
  if (model === undefined && heldOut !== undefined) return loadFollower(await cachedWithout(heldOut, training));
  const [setting] = Object.entries(training).find(([key, value]) => key !== "log" && value !== undefined) ?? [];
  if (setting !== undefined)
    throw new DenotateError("usage", `"${setting}" is a setting for training, and nothing is trained.`);
  if (model === undefined || !statSync(model, { throwIfNoEntry: false })?.isDirectory()) return loadFollower(model);
  const file = join(model, lexiconName(heldOut));
  if (existsSync(file)) return loadFollower(file);
  throw new DenotateError("input", `There is no ${file}. "denotate train sail --out ${model}" writes it.`);
}
