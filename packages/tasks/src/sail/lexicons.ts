import { createHash } from "node:crypto";
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { prepareFolder } from "@denotate/core/node";
import { loadSail, percent, type SailExample } from "@denotate/datasets";
import { OBJECTIVES } from "@denotate/learning";
import { LEARNED_LEXICON } from "@denotate/lexicon-parser";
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

/** Raise it when the learner or the executor changes, so that no cached lexicon is used with other features. */
const RECIPE_VERSION = 1;

/** The file of the lexicon that never saw a map, or of the one that saw them all. */
function lexiconName(heldOut: string | undefined): string {
  return heldOut === undefined ? LEARNED_LEXICON : `without-${heldOut}.lex`;
}

function learnOptions(settings: TrainingSettings): LearnOptions {
  const {
    objective = "marginal",
    supervision,
    traces,
    epochs,
    seed,
    decoder,
    constrained,
    encoder,
    withDev,
  } = settings;
  const [stray] =
    Object.entries({ decoder, constrained, encoder, withDev }).find(([, value]) => value !== undefined) ?? [];
  if (stray !== undefined) throw new DenotateError("usage", `sail has no setting "${stray}".`);
  if (supervision === "forms")
    throw new DenotateError("usage", "sail has no forms. It learns from end states or traces.");
  if (!Object.hasOwn(OBJECTIVES, objective)) throw new DenotateError("usage", `There is no objective "${objective}".`);
  return { objective: OBJECTIVES[objective](), supervision: traces ? "traces" : "ends", epochs, seed };
}

function lessonsWithout(heldOut: string | undefined): SailExample[] {
  return loadSail("sentences").filter(({ mapName }) => mapName !== heldOut);
}

/** Learns from the sentences of every map but one, and writes the lexicon in the folder `out`. */
export async function trainWithout(
  heldOut: string | undefined,
  out: string,
  settings: TrainingSettings,
): Promise<TrainingReport> {
  const [started, options, lessons] = [performance.now(), learnOptions(settings), lessonsWithout(heldOut)];
  const model = join(out, lexiconName(heldOut));
  await prepareFolder(out, "lexicon");
  let pass = 0;
  const { text, history } = await learnInstructions(
    lessons.map(({ text: sentence, map, path }) => ({ sentence, map, path })),
    { ...options, onEpoch: ({ loss }) => settings.log?.(`${model}: pass ${++pass}, loss ${loss.toFixed(3)}`, false) },
  );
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

async function cachedWithout(heldOut: string, settings: TrainingSettings): Promise<string> {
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
  const name = `sail-${createHash("sha256").update(recipe).digest("hex").slice(0, 16)}`;
  const file = lexiconName(heldOut);
  return join(await trainedOnce(name, settings, (out) => trainWithout(heldOut, out, settings), file), file);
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
