import type { Cell } from "@denotate/core";
import {
  abstract,
  apply,
  call,
  constant,
  normalize,
  printType,
  type Term,
  type Type,
  uncurry,
  variable,
} from "@denotate/logic";
import { type DeclaredTable, type Model, memoryExecutor } from "@denotate/worlds";
import type { LoadedSource } from "../sources.js";
import type { Topic } from "./outline.js";

/** Says what a type or a property holds, to help whoever names it. */
export type Remarker = (topic: Topic) => string;

const MAX_EXAMPLE_LENGTH = 28;
const NOUNS: Readonly<Record<string, string>> = { truth: "yes or no", e: "thing" };

function brief(cell: Cell): string {
  const text = String(cell).replace(/[\s\p{C}]+/gu, " ");
  return text.length > MAX_EXAMPLE_LENGTH ? `${text.slice(0, MAX_EXAMPLE_LENGTH - 1).trimEnd()}…` : text;
}

function kindOf(type: Type): string {
  const printed = type.kind === "truth" ? type.kind : printType(type);
  return Object.hasOwn(NOUNS, printed) ? NOUNS[printed] : printed.replace(/\[(.*)\]/, " in $1");
}

/** No cell is quoted: a domain file is shared more widely than a table of customers. */
function tableRemarker(tables: readonly DeclaredTable[]): Remarker {
  const named = new Map(tables.map((table) => [table.name, table]));
  const remarks = new Map<string, string>();
  for (const { name, columns, references } of tables) {
    remarks.set(name, "a row of this table");
    for (const column of columns) remarks.set(column.name, kindOf(uncurry(column.type).result));
    for (const { column, target } of references)
      remarks.set(column, `a row of ${brief(named.get(target)?.data.name ?? target)}`);
  }
  return ({ constants }) => remarks.get(constants[0]) ?? "";
}

/** A relation's tuples, or a one-place function's arguments with their values. */
function extensionOf(name: string, type: Type): Term | undefined {
  const { parameters, result } = uncurry(type);
  if (result.kind === "truth") return constant(name);
  if (parameters.length !== 1) return undefined;
  const value = apply(constant(name), [variable("x")]);
  const defined = abstract("x", call("not", call("missing", value)));
  return normalize(call("map", defined, abstract("x", call("tuple", variable("x"), value))));
}

async function modelRemarker(model: Model, topics: readonly Topic[]): Promise<Remarker> {
  const tuples = new Map<string, readonly (readonly Cell[])[]>();
  for (const { key } of topics) {
    const form = extensionOf(key, model.signature.get(key)?.type as Type);
    const [outcome] = form === undefined ? [] : await memoryExecutor.execute([form], model);
    tuples.set(key, outcome?.ok ? memoryExecutor.view(outcome.denotation).rows : []);
  }
  const types = topics
    .filter(({ section }) => section === "types")
    .map(({ key }) => ({ key, members: new Set(tuples.get(key)?.map(([cell]) => cell)) }))
    .sort((a, b) => a.members.size - b.members.size);

  return ({ key, section }) => {
    const rows = tuples.get(key) ?? [];
    if (section === "types") return `${rows.length} in the data`;
    const { parameters, result } = uncurry(model.signature.get(key)?.type as Type);
    const places = result.kind === "truth" && parameters.length > 1 ? parameters : [...parameters, result];
    const narrowest = (at: number): string => {
      const own = new Set(rows.map((row) => types.find(({ members }) => members.has(row[at]))?.key ?? NOUNS.e));
      return [...own].join(" or ");
    };
    return places
      .map((type, at) => (type.kind === "entity" && narrowest(at)) || kindOf(type))
      .map(brief)
      .join(" -> ");
  };
}

export async function remarkerOf({ situation }: LoadedSource, topics: readonly Topic[]): Promise<Remarker> {
  return situation.kind === "model" ? modelRemarker(situation, topics) : tableRemarker(situation.tables);
}
