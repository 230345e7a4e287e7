import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { checkpointIn } from "@denotate/learning/node";
import type { TrainingSettings } from "./options.js";

/**
 * The folder of a model that is not shipped, which `train` fills if no earlier run did. `name` must tell its settings
 * apart, and `last` is the file that training writes last.
 */
export async function trainedOnce(
  name: string,
  { log }: TrainingSettings,
  train: (folder: string) => Promise<unknown>,
  last = "model.json",
): Promise<string> {
  const folder = join(process.env.DENOTATE_MODELS || join(homedir(), ".cache", "denotate", "models"), "trained", name);
  if (existsSync(join(folder, last))) {
    // A run may have been killed just after it saved the model. The cache may also be read-only.
    await checkpointIn(folder)
      .remove()
      .catch(() => {});
    return folder;
  }
  log?.(`No model is shipped for this. Training one, to keep in ${folder}`, false);
  await train(folder);
  return folder;
}
