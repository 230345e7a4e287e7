import type { TrainingSettings } from "@denotate/tasks";
import { type Values, wholeNumber } from "./command.js";
import { oneLine } from "./output/terminal.js";

export const TRAINING_OPTIONS = {
  supervision: { choices: ["forms", "answers"], help: 'What to learn from. "answers" hides the forms.' },
  objective: { choices: ["marginal", "hard-em", "margin", "reinforce"], help: 'The default is "marginal".' },
  decoder: { choices: ["sequence", "tree"], help: "How the neural parser writes a form." },
  unconstrained: { help: "Let it write ill-typed forms, for comparison." },
  encoder: { value: "NAME", help: 'A pretrained BERT to start from: a folder, a Hugging Face name, or "none".' },
  epochs: { value: "N", help: "The most passes over the examples." },
  seed: { value: "N", help: "The same seed gives the same model." },
  pixels: { help: "For cnlvr and clevr: a module network on the pictures, in place of the structured scenes." },
  traces: { help: "For sail: learn from each whole path, and not only from where it ends." },
  "with-dev": { help: "Learn from the dev questions too, and do not stop early." },
} as const;

const LOG_EVERY_MS = 10_000;

/** Progress goes to standard error. A terminal writes over a passing line, and a log file gets one now and then. */
function progressLog(): TrainingSettings["log"] {
  const { stderr } = process;
  let loggedAt = performance.now();
  return (text, passing) => {
    const lines = text.split("\n").map(oneLine).join("\n");
    if (stderr.isTTY) stderr.write(`\r\x1b[K${lines}${passing ? "" : "\n"}`);
    else if (!passing || performance.now() - loggedAt >= LOG_EVERY_MS) {
      stderr.write(`${lines}\n`);
      loggedAt = performance.now();
    }
  };
}

export function trainingSettings(values: Values<typeof TRAINING_OPTIONS>): TrainingSettings {
  const { supervision, objective, decoder, encoder } = values;
  return {
    supervision,
    objective,
    decoder,
    encoder,
    constrained: values.unconstrained ? false : undefined,
    epochs: wholeNumber("epochs", values.epochs, 1),
    seed: wholeNumber("seed", values.seed, 0),
    pixels: values.pixels,
    traces: values.traces,
    withDev: values["with-dev"],
    log: progressLog(),
  };
}
