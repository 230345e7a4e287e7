import { join } from "node:path";
import { createModel, type Model, type RelationSpec } from "@denotate/worlds";
import { dataFolder } from "./data-folder.js";
import { readJsonRecords, textField } from "./json-records.js";

/** A name stands for an individual, a truth value or a relation's tuples. */
export interface NltkModel {
  readonly domain: readonly string[];
  readonly valuation: Readonly<Record<string, string | boolean | readonly (readonly (string | null)[])[]>>;
}

/** One input from NLTK's doctests, with what NLTK made of it. Which fields it has depends on `op`. */
export interface NltkFact {
  /** The doctest's file and line. */
  readonly from: string;
  readonly op: string;
  readonly syntax: "logic" | "drt";
  readonly input?: string;
  /** Absent where NLTK raises an error. */
  readonly expected?: unknown;
  readonly variable?: string;
  readonly value?: string;
  readonly signature?: Readonly<Record<string, string>>;
  readonly model?: NltkModel;
  readonly assignment?: Readonly<Record<string, string>>;
  readonly premises?: readonly string[];
  readonly goal?: string | null;
}

/** The facts drawn from NLTK's logic doctests. */
export function loadNltkFacts(folder: string = dataFolder("nltk-facts")): NltkFact[] {
  return readJsonRecords(join(folder, "facts.jsonl")).map((record) => ({
    ...record.fields,
    from: textField(record, "from"),
    op: textField(record, "op"),
    syntax: textField(record, "syntax") === "drt" ? "drt" : "logic",
  }));
}

/** A fact's model. One doctest writes an empty relation as the pair (None, None), which is left out. */
export function nltkModel({ domain, valuation }: NltkModel): Model {
  const relations: [string, RelationSpec["tuples"] | boolean][] = [];
  const names: [string, RelationSpec][] = [];
  for (const [name, value] of Object.entries(valuation)) {
    if (typeof value === "string") names.push([name, { tuples: [value] }]);
    else if (typeof value === "boolean") relations.push([name, value]);
    else relations.push([name, value.filter((tuple): tuple is string[] => !tuple.includes(null))]);
  }
  return createModel({
    individuals: domain,
    relations: Object.fromEntries(relations),
    functions: Object.fromEntries(names),
  });
}
