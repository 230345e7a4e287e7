import { existsSync } from "node:fs";
import { type TrainingReport, taskNames, train, trainOnFile } from "@denotate/tasks";
import { defineCommand, JSON_OPTION, usageError } from "../command.js";
import { amount, print, printJson } from "../output/terminal.js";
import { loadSource, SOURCE_OPTIONS } from "../sources.js";
import { TRAINING_OPTIONS, trainingSettings } from "../training.js";

function summary({ model, examples, coverage, dev }: TrainingReport): string {
  const lines = [`Trained on ${amount(examples, "example")}. The model is in ${model}`];
  if (coverage < 100) lines.push(`Only ${coverage}% of them had a right form that the parser can write.`);
  if (dev !== undefined) lines.push(`It gets ${dev.accuracy}% of ${amount(dev.n, "held-out question")} right.`);
  return lines.join("\n");
}

export const command = defineCommand({
  usage: [
    "EXAMPLES.jsonl SOURCE... --out DIR [options]   ({question, form} or {question, answer} a line)",
    "TASK --out DIR [options]                       (cnlvr, geoquery, overnight, sail, or wtq for the table model; data under $DENOTATE_DATA)",
  ],
  options: {
    out: { value: "DIR", help: "Where to write the model. A run that was cut short resumes from there." },
    parser: { value: "NAME", help: 'The parser to train: "neural", the default, "lexicon" or "paraphrase".' },
    lexicon: { value: "FILE", help: "With --parser lexicon: a lexicon to start from, such as one learned earlier." },
    dev: { value: "FILE", help: "Held-out examples, to stop early on. The default is a tenth of 100 or more." },
    split: { value: "NAME", help: "The split of a task that the model will be scored on." },
    ...TRAINING_OPTIONS,
    ...SOURCE_OPTIONS,
    ...JSON_OPTION,
  },
  async run([first, ...paths], values) {
    const { out, parser, dev, split } = values;
    if (first === undefined) throw usageError("Name a file of examples and the data that they ask about, or a task.");
    if (!out) throw usageError("Say where the model should go, with --out DIR.");
    const options = { ...trainingSettings(values), out, parser };

    let reports: TrainingReport[];
    if (paths.length > 0) {
      if (taskNames().includes(first) && !existsSync(first))
        throw usageError("A task brings its own data: name only the task.");
      if (split !== undefined)
        throw usageError("--split is for a task. To hold out your own examples, give --dev FILE.");
      reports = [
        await trainOnFile(first, await loadSource(paths, values), { ...options, dev, lexicon: values.lexicon }),
      ];
    } else if (!taskNames().includes(first) && /[./]/.test(first)) {
      throw usageError(`Name the data that the examples ask about: denotate train ${first} DATA.csv --out ${out}`);
    } else {
      const stray = ["dev", "lexicon", ...Object.keys(SOURCE_OPTIONS)].find((name) => name in values);
      if (stray !== undefined) throw usageError(`--${stray} is for your own examples, not for a task.`);
      reports = await train(first, { ...options, split });
    }
    for (const report of reports) await (values.json ? printJson(report) : print(summary(report)));
    return 0;
  },
});
