import { parseJson } from "@denotate/core/internal";
import { DenotateError } from "@denotate/logic";
import { createModel, type Model } from "../models/model.js";
import { knowledgeBaseOf } from "./knowledge-base.js";
import { isRecord, readModelJson } from "./model-json.js";
import { readModelText } from "./model-text.js";
import { readRdf } from "./rdf.js";
import { isTripleRecord, readTripleJson, readTripleLines } from "./triple-lists.js";

/** "json" is a world file or a list of triples. "nltk" is read as "text" is, and "turtle" as "ntriples". */
export type ModelFormat = "json" | "text" | "nltk" | "tsv" | "ntriples" | "turtle";

export interface ParseModelOptions {
  /** The default comes from the name's extension or, failing that, from how the text begins. */
  readonly format?: ModelFormat;
  /** The file's name, which also begins any error message. */
  readonly name?: string;
}

const FORMATS: readonly string[] = ["json", "text", "nltk", "tsv", "ntriples", "turtle"] satisfies ModelFormat[];
const EXTENSIONS = new Map<string, ModelFormat>([
  ["json", "json"],
  ["val", "nltk"],
  ["model", "text"],
  ["world", "text"],
  ["tsv", "tsv"],
  ["csv", "tsv"],
  ["nt", "ntriples"],
  ["ttl", "turtle"],
]);

function formatOf(text: string, { format, name = "" }: ParseModelOptions): ModelFormat {
  if (format !== undefined && !FORMATS.includes(format))
    throw new DenotateError("usage", `"${format}" is not a format. Use ${FORMATS.join(", ")}.`);
  const known = format ?? EXTENSIONS.get(/\.(\w+)$/.exec(name)?.[1].toLowerCase() ?? "");
  if (known !== undefined) return known;
  const first = /^[^\S\n]*([^#\s].*)/m.exec(text.slice(0, 100_000))?.[1] ?? "";
  if (/^[[{]/.test(first)) return "json";
  if (/^(?:<[^\s>]*:|_:|@prefix|@base|prefix )/i.test(first)) return "turtle";
  return /^[^=]*\t[^=]*\t/.test(first) ? "tsv" : "text";
}

function named(error: unknown, { name }: ParseModelOptions): unknown {
  if (!(error instanceof DenotateError) || name === undefined) return error;
  error.message = `${name}: ${error.message}`;
  return error;
}

function withoutMark(text: string): string {
  return text.replace(/^\uFEFF/, "");
}

function fromJson(json: unknown): Model {
  const triples = Array.isArray(json) || (isRecord(json) && "triples" in json);
  return createModel(triples ? knowledgeBaseOf(readTripleJson(json), "Triple") : readModelJson(json));
}

/** Reads a JSON world file or list of triples, sets such as `sad = {pat, sal}`, or an NLTK valuation. */
export function parseModel(text: string, options: ParseModelOptions = {}): Model {
  try {
    const source = withoutMark(text);
    const format = formatOf(source, options);
    if (format === "json") return fromJson(parseJson(source));
    if (format === "text" || format === "nltk") return createModel(readModelText(source));
    throw new DenotateError(
      "usage",
      `The reader for ${format} is loaded on demand, so use readModel, which is asynchronous.`,
    );
  } catch (error) {
    throw named(error, options);
  }
}

/** Reads everything that `parseModel` does, and knowledge bases in TSV, N-Triples and Turtle. */
export async function readModel(text: string, options: ParseModelOptions = {}): Promise<Model> {
  const source = withoutMark(text);
  const format = formatOf(source, options);
  if (format === "json" || format === "text" || format === "nltk") return parseModel(source, options);
  try {
    return createModel(
      format === "tsv"
        ? knowledgeBaseOf(await readTripleLines(source), "Line")
        : knowledgeBaseOf(await readRdf(source), "Triple"),
    );
  } catch (error) {
    throw named(error, options);
  }
}

/** Whether parsed JSON is a world file or labelled triples, and so not a table. */
export function isModelJson(json: unknown): boolean {
  if (Array.isArray(json)) return json.length > 0 && json.every(isTripleRecord);
  return (
    isRecord(json) &&
    ("triples" in json ||
      isRecord(json.relations) ||
      (Array.isArray(json.individuals) && !json.individuals.some(isRecord)))
  );
}
