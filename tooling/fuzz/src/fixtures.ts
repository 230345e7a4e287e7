import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { loadReader } from "@denotate/discourse/node";
import { loadEntailer } from "@denotate/entailment/node";
import { tableauProver } from "@denotate/inference";
import { induceLexicon, learnedParser } from "@denotate/lexicon-parser/induction";
import { parseTerm } from "@denotate/logic";
import { lazy } from "@denotate/logic/internal";
import { loadVectors } from "@denotate/vectors/node";
import { type Asker, lexiconParser, open, readSource } from "denotate";
import { loadFollower } from "denotate/instructions";
import { strToU8, zipSync } from "fflate";
import { repositoryPath } from "./texts.js";

const temporaryFolder = lazy(() => {
  const folder = mkdtempSync(join(tmpdir(), "denotate-fuzz-"));
  process.once("exit", () => rmSync(folder, { recursive: true }));
  return folder;
});

export const reader = lazy(loadReader);
export const follower = lazy(loadFollower);
export const vectors = lazy(loadVectors);
/** Z3 is left out: it is given formulas that we print, and never the user's text. */
export const entailer = lazy(async () =>
  loadEntailer({ reader: await reader(), prover: tableauProver({ steps: 100_000 }), timeoutMs: 300 }),
);

export function openExample(names: string | readonly string[], options?: Parameters<typeof open>[1]): Promise<Asker> {
  const paths = [names].flat().map((name) => repositoryPath(`examples/${name}`));
  return open(paths, { now: "2024-03-15", ...options });
}

/** The sample table, with the grammar and no model. */
export function sales(options?: Parameters<typeof open>[1]): Promise<Asker> {
  return openExample("sales.csv", { parsers: [lexiconParser()], ...options });
}

/** The sample knowledge base, with a lexicon that is learned from two questions. */
export async function learnedCampus(): Promise<Asker> {
  const { world } = await readSource(repositoryPath("examples/campus.tsv"));
  const examples = ["student", "professor"].map((noun) => ({
    sentence: `how many ${noun}s are there`,
    world,
    form: parseTerm(`count(${noun})`, world),
  }));
  const { text } = await induceLexicon(examples, { epochs: 1 });
  return openExample("campus.tsv", { parsers: [learnedParser(text)] });
}

/** The path of a new file, in a folder that goes when the process ends. */
export function temporaryFile(name: string, data: string | Uint8Array = ""): string {
  const path = join(temporaryFolder(), name);
  writeFileSync(path, data);
  return path;
}

export function shippedFile(model: string, name: string): Buffer {
  return readFileSync(repositoryPath(`packages/model-${model}/${name}`));
}

/** A workbook with one sheet. Its one text stands for all three parts, since each reader skips the others' elements. */
export function workbook(xml: string): Uint8Array {
  const link = (type: string): string => `<Relationship Id="${type}" Type="/${type}" Target="part.xml"/>`;
  const parts = {
    "xl/workbook.xml": strToU8('<workbook><sheet name="Sales" r:id="worksheet"/></workbook>'),
    "xl/_rels/workbook.xml.rels": strToU8(`<r>${["worksheet", "styles", "sharedStrings"].map(link).join("")}</r>`),
    "xl/part.xml": strToU8(xml),
  };
  return zipSync(parts, { level: 0 });
}
