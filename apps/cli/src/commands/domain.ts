import { nearestName } from "@denotate/logic";
import { printTerm } from "denotate";
import {
  domainForms,
  exportSheet,
  importSheet,
  initDomain,
  PARSER_KINDS,
  readDomain,
  rewordForms,
  type StoredDomain,
  trainStoredDomain,
} from "denotate/domain";
import { defineCommand, JSON_OPTION, usageError, type Values, wholeNumber } from "../command.js";
import { amount, oneLine, print, printError, printJson } from "../output/terminal.js";
import { EXECUTOR_OPTION, readingOptions, SOURCE_OPTIONS } from "../sources.js";
import { TRAINING_OPTIONS, trainingSettings } from "../training.js";
import { showImport, showInit, showTraining } from "./domain-reports.js";

const { synonym: _word, synonyms: _words, ...READING } = SOURCE_OPTIONS;
const { schema, table, "time-zone": zone } = EXECUTOR_OPTION;

const OPTIONS = {
  out: { value: "FILE", help: "init: where to write the domain file. The default is beside the data." },
  export: { value: "FILE", help: "generate: write a new CSV sheet for people to reword." },
  import: {
    value: "FILE",
    multiple: true,
    help: "generate: take in a reworded sheet, as CSV or xlsx. May be repeated.",
  },
  reword: { help: "generate: also show an automatic rewording of each form." },
  count: { value: "N", help: "How many forms. The default is 100 for generate, and 300 for train." },
  seed: { value: "N", help: "The same seed gives the same forms, and the same model." },
  parser: { choices: PARSER_KINDS, help: 'train: the parser to train. The default is "paraphrase".' },
  epochs: { value: "N", help: "train: the most passes over the questions." },
  encoder: { value: "NAME", help: `train, for the neural parser. ${TRAINING_OPTIONS.encoder.help}` },
  ...READING,
  schema,
  table,
  "time-zone": zone,
  ...JSON_OPTION,
} as const;

type Given = Values<typeof OPTIONS>;

async function init(paths: readonly string[], values: Given): Promise<number> {
  const { out, schema: schemas, table: tables, "time-zone": timeZone } = values;
  const report = await initDomain(paths, { ...readingOptions(values), schemas, tables, timeZone, out });
  for (const note of report.notes) printError(`Note: ${note}`);
  await (values.json ? printJson(report) : print(showInit(report)));
  return 0;
}

async function takeIn(domain: StoredDomain, sheets: readonly string[], { encoding, json }: Given): Promise<number> {
  let isClean = true;
  for (const sheet of sheets) {
    const report = await importSheet(domain, sheet, { encoding });
    isClean &&= report.bad.length === 0;
    await (json ? printJson({ sheet, ...report }) : print(showImport(sheet, report)));
  }
  return isClean ? 0 : 1;
}

async function generate(domain: StoredDomain, values: Given): Promise<number> {
  const { export: sheet, json } = values;
  const options = { count: wholeNumber("count", values.count, 1) ?? 100, seed: wholeNumber("seed", values.seed, 0) };
  if (values.import !== undefined && sheet !== undefined) throw usageError("Give --export or --import, not both.");
  if (values.import !== undefined) return takeIn(domain, values.import, values);
  if (sheet !== undefined) {
    const rows = await exportSheet(domain, sheet, options);
    const advice =
      "Have people put each in their own words, keeping its names and numbers. Then take it in with --import.";
    await (json ? printJson({ sheet, rows }) : print(`Wrote ${amount(rows, "row")} to ${oneLine(sheet)}.\n${advice}`));
    return 0;
  }
  const { world } = domain.source;
  const forms = await domainForms(domain, options);
  const reworded = values.reword ? rewordForms(forms, world, { each: 1, seed: options.seed }) : [];
  const listed = forms.map(({ canonical, form }, at) => ({
    canonical,
    form: printTerm(form, { signature: world.signature }),
    question: reworded[at]?.question,
  }));
  if (json) for (const item of listed) await printJson(item);
  else
    for (const { canonical, form, question } of listed)
      await print(
        [canonical, question && `  "${question}"`, `  ${form}`]
          .flatMap((line) => (line ? oneLine(line) : []))
          .join("\n"),
      );
  return 0;
}

async function train(domain: StoredDomain, values: Given): Promise<number> {
  const { parser, json } = values;
  const { epochs, seed, log, encoder: name } = trainingSettings(values);
  if (name !== undefined && parser !== "neural") throw usageError("--encoder is for --parser neural.");
  const count = wholeNumber("count", values.count, 0);
  const encoder =
    parser === "neural" && name !== "none"
      ? await (await import("@denotate/neural-parser/node")).loadEncoder(name)
      : undefined;
  const report = await trainStoredDomain(domain, { parser, count, epochs, seed, encoder, log });
  for (const note of report.notes) printError(`Note: ${note}`);
  await (json ? printJson(report) : print(await showTraining(report)));
  return 0;
}

/** The options that each step takes, beside --json. */
const STEPS: Readonly<Record<string, readonly string[]>> = {
  init: ["out", "schema", "table", "time-zone", ...Object.keys(READING)],
  generate: ["export", "import", "reword", "count", "seed", "encoding"],
  train: ["parser", "count", "seed", "epochs", "encoder"],
};

export const command = defineCommand({
  usage: [
    "init SOURCE... [--out FILE]          (draft NAME.domain.yaml, or add what is new to it)",
    "generate DOMAIN [--count N]          (list forms with their canonical English)",
    "generate DOMAIN --export SHEET.csv   (a sheet for people to reword)",
    "generate DOMAIN --import SHEET.csv   (take it in again; exit code 1 if it has bad rows)",
    "train DOMAIN [--parser NAME]         (from the sheets and lessons, or from none)",
  ],
  options: OPTIONS,
  async run([step = "", ...paths], values) {
    if (!Object.hasOwn(STEPS, step)) {
      const near = nearestName(step, Object.keys(STEPS));
      throw usageError(
        near
          ? `There is no step "${step}". Did you mean "${near}"?`
          : "Name a step: denotate domain init, generate or train.",
      );
    }
    const stray = Object.keys(values).find((name) => name !== "json" && !STEPS[step].includes(name));
    if (stray !== undefined) throw usageError(`--${stray} is not an option of "domain ${step}".`);
    if (step === "init") return init(paths, values);
    if (paths.length !== 1 || !/\.ya?ml$/i.test(paths[0]))
      throw usageError(
        `Name one domain file: denotate domain ${step} NAME.domain.yaml. "denotate domain init" drafts it.`,
      );
    const domain = await readDomain(paths[0]);
    try {
      return await (step === "train" ? train : generate)(domain, values);
    } finally {
      await domain.source.close?.();
    }
  },
});
