import { evaluate, taskNames } from "@denotate/tasks";
import { defineCommand, helpList, JSON_OPTION, usageError } from "../command.js";
import { print, printJson } from "../output/terminal.js";
import { isBuiltInParser, loadParsers, PARSER_OPTIONS } from "../plugins.js";
import { TRAINING_OPTIONS, trainingSettings } from "../training.js";

/** Nested figures as one list: `{ a: { b: 1 } }` is "a b". */
function figures(report: object, prefix = ""): [string, string][] {
  return Object.entries(report).flatMap(([name, value]): [string, string][] =>
    typeof value === "object" && value !== null
      ? figures(value, `${prefix}${name} `)
      : [[prefix + name, String(typeof value === "number" ? Number(value.toFixed(3)) : value)]],
  );
}

export const command = defineCommand({
  usage: [`${taskNames().join("|")} [options]       (the data is under $DENOTATE_DATA)`],
  options: {
    split: { value: "NAME", help: "The part of the benchmark to score." },
    file: { value: "PATH", help: "Score this file, in the task's own format, instead." },
    ...PARSER_OPTIONS,
    similarity: {
      value: "NAME",
      help: "For sick, fracas and rte: none, vectors or minilm. Only rte has one by default.",
    },
    predictions: { value: "OUT", help: "Write {id, answer} a line, in input order." },
    ...TRAINING_OPTIONS,
    ...JSON_OPTION,
  },
  async run(args, { parser: names = [], json, ...options }) {
    if (args.length !== 1) throw usageError(`Name one task: ${taskNames().join(", ")}.`);
    // A task sets up a built-in parser itself, with its own vocabulary and model.
    const byName = names.length <= 1 && names.every(isBuiltInParser);
    const parser = byName ? { parser: names[0] } : await loadParsers(names, { model: options.model });
    const report = await evaluate(args[0], { ...options, ...parser, training: trainingSettings(options) });
    const { task, split, ...scores } = report;
    await (json ? printJson(report) : print(`${task}, ${split}\n${helpList(figures(scores))}`));
    return 0;
  },
});
