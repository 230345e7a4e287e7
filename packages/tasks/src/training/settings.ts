import { describeProgress, type Objective, type Progress } from "@denotate/learning";
import { OBJECTIVES } from "@denotate/learning/internal";
import { DenotateError } from "@denotate/logic";
import type { TrainingSettings } from "./options.js";

export function objectiveOf({ objective = "marginal" }: TrainingSettings): Objective {
  if (Object.hasOwn(OBJECTIVES, objective)) return OBJECTIVES[objective]();
  throw new DenotateError("usage", `There is no objective "${objective}". Use ${Object.keys(OBJECTIVES).join(", ")}.`);
}

/** Checks the settings for a parser that is no network. `parser` names it in the message. */
export function checkSettingsFor(parser: string, settings: TrainingSettings): void {
  const { decoder, constrained, encoder } = settings;
  const [stray] = Object.entries({ decoder, constrained, encoder }).find(([, value]) => value !== undefined) ?? [];
  if (stray !== undefined)
    throw new DenotateError("usage", `"${stray}" is a setting for the neural parser, not for ${parser}.`);
  objectiveOf(settings);
}

export function progressTo({ log }: TrainingSettings): (progress: Progress) => void {
  return (progress) => log?.(describeProgress(progress), progress.finished === undefined);
}
