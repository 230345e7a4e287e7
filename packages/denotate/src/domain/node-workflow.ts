import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { basename, dirname, join, parse, relative, resolve, sep } from "node:path";
import { DenotateError } from "@denotate/logic";
import { readBytes } from "@denotate/tables/node";
import type { OpenOptions } from "../databases.js";
import { isDomainPath, readSource, readText } from "../node.js";
import { withShippedModel } from "../node-model.js";
import { fileStore } from "../node-store.js";
import { parseRecords, printRecords } from "../records.js";
import type { SourceOptions } from "../sources.js";
import { isConvincing, parseLessons } from "../teaching/file.js";
import { draftDomain, extendDomain } from "./draft.js";
import { parseDomain, READING_OPTIONS } from "./file.js";
import type { GenerateOptions, Pair } from "./generate.js";
import { checkKind } from "./learners.js";
import { isAddress, readData, type StoredDomain } from "./node-domain.js";
import { formOf, PAIRS, type PairRecord } from "./pairs.js";
import { applyDomain } from "./resolve.js";
import { type ImportReport, readSheet, writeSheet } from "./sheet.js";
import { type TrainingReport, type TrainOptions, trainDomain } from "./train.js";

export interface InitReport {
  readonly path: string;
  /** False if the file was there already. */
  readonly created: boolean;
  /** The types and properties that were given a line. */
  readonly added: readonly string[];
  readonly notes: readonly string[];
}

/** It fails if the file is there, even if that appeared a moment ago. */
async function createFile(path: string, text: string): Promise<void> {
  await writeFile(path, text, { flag: "wx" }).catch((cause: NodeJS.ErrnoException) => {
    const fault =
      cause.code === "EEXIST"
        ? `${path} is already there, and may hold someone's work. Give another name.`
        : `Cannot write ${path}: ${cause.message}`;
    throw new DenotateError("input", fault, { cause });
  });
}

/** A domain file is meant to be shared, so no password goes into it. */
function placeFrom(folder: string, path: string): string {
  if (!isAddress(path)) return relative(folder, path).replaceAll(sep, "/");
  if (!URL.canParse(path)) return "";
  const url = new URL(path);
  url.password = "";
  for (const name of [...url.searchParams.keys()]) if (/pass|secret|token/i.test(name)) url.searchParams.delete(name);
  return url.href;
}

function defaultPath([first, ...others]: readonly string[]): string {
  if (isAddress(first))
    return `${(URL.canParse(first) && /\w+$/.exec(new URL(first).pathname)?.[0]) || "database"}.domain.yaml`;
  const { dir, name } = parse(first);
  return join(dir, `${(others.length > 0 && basename(resolve(dir))) || name}.domain.yaml`);
}

async function extendFile(
  path: string,
  data: readonly string[] | undefined,
  options: SourceOptions & OpenOptions,
): Promise<InitReport> {
  const store = fileStore(path);
  return store.exclusive(async () => {
    const before = await readText(path);
    const file = parseDomain(before, store.name);
    const own = file.data.map(({ text }) =>
      isAddress(text) ? placeFrom("", text) : placeFrom(dirname(path), resolve(dirname(path), text)),
    );
    if (data !== undefined && own.join() !== data.join())
      throw new DenotateError(
        "input",
        `${path} is already there, for other data. Give another name, or edit its line "data".`,
      );
    const source = await readData(file, path, options);
    try {
      const { text, added } = await extendDomain(before, source, store.name);
      applyDomain(file, source);
      if (added.length > 0) await store.write(text);
      return { path, created: false, added, notes: source.notes };
    } finally {
      await source.close?.();
    }
  });
}

/** Drafts a domain file for some data. One that is there, or is given as the path, only gains lines for what is new. */
export async function initDomain(
  given: string | readonly string[],
  { out, ...options }: SourceOptions & OpenOptions & { readonly out?: string } = {},
): Promise<InitReport> {
  const paths = [given].flat();
  if (paths.length === 0) throw new DenotateError("usage", "Name the data: triples, tables or a database.");
  if (paths.length === 1 && isDomainPath(paths[0]) && out === undefined)
    return extendFile(paths[0], undefined, options);
  if (paths.some(isDomainPath))
    throw new DenotateError("usage", "Name the data, or a domain file alone to bring it up to date.");
  const path = out ?? defaultPath(paths);
  if (!isDomainPath(path))
    throw new DenotateError("usage", `The name of a domain file ends in .domain.yaml, unlike ${path}.`);
  const data = paths.map((one) => placeFrom(dirname(path), one));
  if (existsSync(path)) return extendFile(path, data, options);

  const source = await readSource(paths, options);
  try {
    const reading = Object.fromEntries(
      Object.entries(options).filter(([name]) => Object.hasOwn(READING_OPTIONS, name)),
    );
    const text = await draftDomain(source, { data, options: reading });
    const { types, properties } = parseDomain(text);
    await createFile(path, text);
    const hasLost = paths.some((one, at) => isAddress(one) && new URL(one).href !== data[at]);
    const notes = [
      ...source.notes,
      ...(hasLost ? ["The password was left out of the file. For PostgreSQL, set PGPASSWORD."] : []),
    ];
    return { path, created: true, added: [...types, ...properties].map((naming) => naming.text), notes };
  } finally {
    await source.close?.();
  }
}

/** Reads the pairs, and saves what `change` makes of them, while no other process can. */
function changePairs<Result extends { readonly records: readonly PairRecord[] }>(
  { pairsPath }: StoredDomain,
  change: (known: PairRecord[]) => Promise<Result>,
): Promise<Result> {
  const store = fileStore(pairsPath);
  return store.exclusive(async () => {
    const changed = await change(parseRecords(await store.read(), store.name, PAIRS).map(({ item }) => item));
    if (changed.records.length > 0) await store.write(printRecords(changed.records, PAIRS));
    return changed;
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

/** Trains on the domain's pairs and lessons, and saves the model where `open` finds it. */
export async function trainStoredDomain(
  domain: StoredDomain,
  options: Omit<TrainOptions, "pairs"> = {},
): Promise<TrainingReport & { readonly model: string; readonly notes: readonly string[] }> {
  const { parser = "paraphrase" } = options;
  checkKind(parser);
  await domain.models.prepare(parser);
  const { pairs, notes } = await peoplesPairs(domain);
  const { model, report } = await trainDomain(domain, { ...withShippedModel(options), pairs });
  return { ...report, model: await domain.models.save(model, domain.phrases), notes };
}
