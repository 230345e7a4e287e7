import { singular, spellOut, wordsOfIdentifier } from "@denotate/english";
import { isNounPhrase } from "@denotate/english/internal";
import { type Declaration, uncurry } from "@denotate/logic";
import type { DeclaredColumn, DeclaredTable } from "@denotate/worlds";
import type { LoadedSource } from "../sources.js";

/** A type or a property of the data: what one line of a domain file is about. */
export interface Topic {
  readonly section: "types" | "properties";
  /** What the file calls it. */
  readonly key: string;
  /** Other spellings that the file may use. */
  readonly aliases: readonly string[];
  /** Its constant, and for a column that picks a row of another table, that reference's too. */
  readonly constants: readonly string[];
  /** What it is called until the file says otherwise. */
  readonly phrases: readonly string[];
}

/** A header as words. One that a person wrote stays as it is, and `unit_qty` is "unit quantity". */
export function wordingOf(header: string): string {
  if (/^\p{Lu}+$|[^\p{L}\p{N}_]/u.test(header)) return header;
  const words = wordsOfIdentifier(header).flatMap((word) =>
    spellOut(word)[0] === singular(word) ? word : spellOut(word),
  );
  return words.join(" ") || header;
}

function columnTopic(table: DeclaredTable, { name, data, phrases }: DeclaredColumn, isAlone: boolean): Topic {
  const reference = table.references.find(({ column }) => column === name);
  const full = `${table.data.name}.${data.header}`;
  return {
    section: "properties",
    key: isAlone ? data.header : full,
    aliases: [full, data.header],
    constants: reference ? [name, reference.name] : [name],
    phrases: [reference?.phrases[0] ?? wordingOf(data.header), ...phrases.slice(1)].filter((one) =>
      /[\p{L}\p{N}]/u.test(one),
    ),
  };
}

function tableTopics(tables: readonly DeclaredTable[]): Topic[] {
  return tables.flatMap((table) => {
    const { name, data } = table;
    const phrases = [wordingOf(data.name).replace(/\p{Ll}+$/u, singular)].filter((one) => /[\p{L}\p{N}]/u.test(one));
    const type: Topic = { section: "types", key: data.name, aliases: [name], constants: [name], phrases };
    return [type, ...table.columns.map((column) => columnTopic(table, column, tables.length === 1))];
  });
}

function modelTopic({ name, type, phrases }: Declaration, isAmongProperties: boolean): Topic {
  const { parameters, result } = uncurry(type);
  const [first] = parameters;
  const isSort = first?.kind === "entity" && first.sort === name;
  const isType =
    parameters.length === 1 &&
    result.kind === "truth" &&
    (isSort || (!isAmongProperties && isNounPhrase(phrases[0], 1)));
  return { section: isType ? "types" : "properties", key: name, aliases: [], constants: [name], phrases };
}

/** The types and properties of any source, in its own order. */
export function outlineOf({ situation }: LoadedSource): Topic[] {
  if (situation.kind !== "model") return tableTopics(situation.tables);
  const declared = situation.signature.declarations.filter(({ type }) => type.kind !== "entity");
  // Triples declare their classes last, so a predicate before that is a property whose value is yes or no.
  const last = situation.fromTriples ? declared.findLastIndex(({ type }) => uncurry(type).parameters.length > 1) : -1;
  return declared.map((one, at) => modelTopic(one, at < last));
}
