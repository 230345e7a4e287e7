import { basename, join } from "node:path";
import { resumingIn } from "@denotate/learning/node";
import { DenotateError } from "@denotate/logic";
import { readBytes } from "@denotate/tables/node";
import { withShippedModel } from "../node-model.js";
import { createFile, fileStore } from "../node-store.js";
import { parseRecords, printRecords } from "../records.js";
import { revise } from "../store.js";
import { isConvincing, parseLessons } from "../teaching/file.js";
import type { GenerateOptions, Pair } from "./generate.js";
import { checkKind } from "./learners.js";
import type { StoredDomain } from "./node-domain.js";
import { formOf, PAIRS, type PairRecord } from "./pairs.js";
import { type ImportReport, readSheet, writeSheet } from "./sheet.js";
import { type TrainingReport, type TrainOptions, trainDomain } from "./train.js";

/** Reads the pairs, and saves what `change` makes of them. */
function changePairs<Result extends { readonly records: readonly PairRecord[] }>(
  { pairsPath }: StoredDomain,
  change: (known: PairRecord[]) => Promise<Result>,
): Promise<Result> {
  const store = fileStore(pairsPath);
  return revise(store, async (before) => {
    const result = await change(parseRecords(before, store.name, PAIRS).map(({ item }) => item));
    return { text: result.records.length > 0 ? printRecords(result.records, PAIRS) : undefined, result };
  });
}

/** Writes a new CSV file for people to reword, and gives its number of rows. It never replaces a file. */
export async function exportSheet(domain: StoredDomain, path: string, options: GenerateOptions = {}): Promise<number> {
  if (!/\.csv$/i.test(path))
    throw new DenotateError("usage", `A sheet is written as CSV, so its name should end in .csv, unlike ${path}.`);
  // The ids are saved first, so that no sheet goes out that could not come back.
  const { text, rows } = await changePairs(domain, (known) => writeSheet(domain, known, options));
  await createFile(path, text);
  return rows;
}

/** Adds the good rewordings of a CSV, TSV or xlsx sheet to the domain's pairs. The sheet is only read. */
export async function importSheet(
  domain: StoredDomain,
  path: string,
  options: { readonly encoding?: string } = {},
): Promise<ImportReport> {
  const file = { name: basename(path), data: await readBytes(path) };
  const { report } = await changePairs(domain, (known) => {
    if (known.length > 0) return readSheet(file, domain, known, options);
    throw new DenotateError("input", `No sheet has been exported for this domain, or ${domain.pairsPath} is missing.`);
  });
  return report;
}

/** The questions from sheets and lessons, and a note for each line that no longer fits the data. */
async function peoplesPairs({ pairsPath, source }: StoredDomain): Promise<{ pairs: Pair[]; notes: string[] }> {
  const [store, lessons] = [fileStore(pairsPath), source.domain?.lessons];
  const taught = parseLessons((await lessons?.read()) ?? "", lessons?.name).filter(
    ({ item }) => isConvincing(item) && !item.rivals && !item.day,
  );
  const lines = [
    ...parseRecords(await store.read(), store.name, PAIRS).map(({ line, item }) => ({
      place: `${store.name}, line ${line}`,
      ...item,
    })),
    ...taught.map(({ line, item }) => ({
      place: `${lessons?.name}, line ${line}`,
      form: item.form,
      questions: [item.question],
    })),
  ];
  const [pairs, notes]: [Pair[], string[]] = [[], []];
  for (const { place, form: text, questions } of lines.filter((line) => line.questions.length > 0)) {
    const form = formOf(text, source.world.signature);
    if (typeof form === "string") notes.push(`${place}, was left out, since it no longer fits the data. ${form}`);
    else pairs.push(...questions.map((question) => ({ question, form })));
  }
  return { pairs, notes };
}

/** Trains on the domain's pairs and lessons, and saves the model where `open` finds it. Run again, it resumes. */
export async function trainStoredDomain(
  domain: StoredDomain,
  options: Omit<TrainOptions, "pairs"> = {},
): Promise<TrainingReport & { readonly model: string; readonly notes: readonly string[] }> {
  const { parser = "paraphrase" } = options;
  checkKind(parser);
  await domain.models.prepare(parser);
  const { pairs, notes } = await peoplesPairs(domain);
  return resumingIn(join(domain.models.folder, parser), options.log, async (resume) => {
    const { model, report } = await trainDomain(domain, { ...withShippedModel(options), ...resume, pairs });
    return { ...report, model: await domain.models.save(model, domain.phrases), notes };
  });
}
