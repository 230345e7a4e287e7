import type { Source } from "@denotate/core";
import type { Meaning } from "./executor/store.js";
import type { Model } from "./models/model.js";
import type { Database } from "./relational/database.js";

function valuesOf(meaning: Meaning): unknown {
  if (meaning.kind === "relation") return meaning.relation.columns;
  if (meaning.kind === "function") return [meaning.inputs.columns, meaning.outputs];
  if (meaning.kind === "column") return meaning.values;
  return meaning.kind === "value" ? meaning.value : meaning.kind;
}

/** The cells of a source's tables or the facts of its model, as plain data to digest. Nothing, if they are not in memory. */
export function contentsOf({ situation }: Pick<Source, "situation">): unknown {
  const held = situation as Database | Model | undefined;
  if (held?.kind === "database") return held.tables.map(({ columns }) => columns.map(({ data }) => data));
  if (held?.kind !== "model") return undefined;
  return [held.individuals, held.signature.declarations.map(({ name }) => valuesOf(held.store.meaningOf(name)))];
}
