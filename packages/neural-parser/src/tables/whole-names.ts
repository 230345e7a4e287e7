import { operation, type Query, type TableWorld } from "@denotate/worlds";
import { queryParts } from "@denotate/worlds/internal";
import type { Word } from "./words.js";

const ASKS_FIRST_NAME = /\b(?:first|given|fore|personal|f) ?(?:\w+ ){0,3}names?\b/;

/** "Who" is answered by a whole name. The model points at one column, so a first name that nobody asked for gets its last. */
export function withWholeNames(query: Query, words: readonly Word[], { tables }: TableWorld): Query {
  if (query.kind !== "operation" || query.op !== "select") return query;
  const [first, ...clauses] = query.args;
  const parts = first.kind === "column" && tables.find(({ nameParts }) => nameParts[0]?.name === first.name)?.nameParts;
  if (!parts || ASKS_FIRST_NAME.test(words.map(({ word }) => word).join(" "))) return query;
  const others = clauses.filter((clause) => clause.kind === "operation" && clause.op === "also").flatMap(queryParts);
  if (others.some((part) => part.kind === "column" && part.name === parts[1].name)) return query;
  return operation("select", first, operation("also", { kind: "column", name: parts[1].name }), ...clauses);
}
