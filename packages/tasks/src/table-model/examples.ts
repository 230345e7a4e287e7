import type { Cell } from "@denotate/core";
import { DenotateError } from "@denotate/logic";
import type { Query } from "@denotate/worlds";
import type { TableSource } from "../spider-source.js";
import { settleAll } from "./examples-cache.js";
import { labelledDrafts } from "./examples-labelled.js";
import { spiderDrafts, wtqDrafts } from "./examples-public.js";
import { withSearched } from "./examples-search.js";

export type ExampleSource = "spider" | "wtq" | "labelled";
export type Rows = readonly (readonly Cell[])[];

/** A question for the table model to learn from. */
export interface TableExample {
  readonly id: string;
  readonly source: ExampleSource;
  /** The database or table that it asks about. */
  readonly group: string;
  readonly question: string;
  /** The ISO clock for its relative dates. */
  readonly now?: string;
  /** The data as evaluation loads it. It is read once for each group. */
  open(): Promise<TableSource>;
  /** Absent when it could not be converted, or must be declined. */
  readonly query?: Query;
  /** With no `query`: queries found by search that give the answer, the likeliest first. Some are spurious. */
  readonly queries?: readonly Query[];
  readonly decline?: true;
  /** Whether `query` gives the gold answer. A question to decline is verified, and one with no gold answer is not. */
  readonly verified: boolean;
  /** Why it is not verified. */
  readonly fault?: string;
  isRight(rows: Rows): boolean;
}

export interface ExampleOptions {
  /** Converts and verifies again, as is needed after a change to conversion, lowering or the reading of tables. */
  readonly refresh?: boolean;
  /** The folder of the model-labelled sets. */
  readonly labelled?: string;
}

/** The table model's data. What is slow to work out is kept in `~/.cache/denotate/table-examples`. */
export async function loadTableExamples(
  source: ExampleSource,
  split: "train" | "dev" = "train",
  { refresh = false, labelled }: ExampleOptions = {},
): Promise<TableExample[]> {
  if (source === "labelled" && split !== "train") {
    throw new DenotateError("usage", 'The labelled examples have only the split "train". Hold some groups out of it.');
  }
  const drafts =
    source === "labelled" ? labelledDrafts(labelled) : await (source === "wtq" ? wtqDrafts : spiderDrafts)(split);
  const name = `${source}-${split}`;
  const examples = await settleAll(drafts, name, refresh);
  if (source !== "wtq") return examples;
  const teachers = async (): Promise<TableExample[]> => (split === "train" ? examples : loadTableExamples("wtq"));
  return withSearched(examples, teachers, name, refresh);
}
