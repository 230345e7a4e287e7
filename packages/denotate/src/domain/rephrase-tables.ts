import { nameKey, singular, wordsOf } from "@denotate/english";
import { pluralOf } from "@denotate/english/internal";
import { createSignature, type Declaration, type Signature } from "@denotate/logic";
import { oncePer } from "@denotate/logic/internal";
import type { ColumnSchema, DeclaredTable, TableSchema, TableWorld } from "@denotate/worlds";
import { profileColumn, tableWorld } from "@denotate/worlds/internal";
import { keyOf } from "../conversation/terms/file.js";
import { occurrences } from "../conversation/terms/names.js";
import { withColumns } from "../conversation/terms/overlay.js";
import type { Naming } from "./file.js";
import { wordingOf } from "./outline.js";

type Phrases = ReadonlyMap<string, readonly string[]>;

function distinct(phrases: readonly string[]): string[] {
  return phrases.filter((phrase, at) => phrases.findIndex((other) => nameKey(other) === nameKey(phrase)) === at);
}

/** Whether a phrase only spells a header out. */
function restates(phrase: string, header: string): boolean {
  return [header, wordingOf(header)].some((own) => keyOf(own) === keyOf(phrase) || nameKey(own) === nameKey(phrase));
}

/** The file's phrases come first, and a header stays a name for whoever knows it. */
function rephrased<Named extends Declaration>(named: Named, listed: readonly string[] | undefined): Named {
  return listed === undefined ? named : { ...named, phrases: distinct([...listed, ...named.phrases]) };
}

/** What each constant of a table is to be called. A key's phrases are those of the row that it picks. */
function phrasesIn({ name, data, columns, references }: DeclaredTable, given: Phrases): Phrases {
  const phrases = new Map(columns.map((column) => [column.name, given.get(column.name) ?? []]));
  const [noun, ...others] = given.get(name) ?? [];
  // Readings expect the name of a table to be a plural.
  if (noun !== undefined)
    phrases.set(name, [
      restates(noun, data.name) ? data.name : pluralOf(noun.replace(/\p{Ll}+$/u, singular)),
      ...others,
    ]);
  for (const reference of references) {
    const listed = given.get(reference.column) ?? [];
    const header = columns.find((column) => column.name === reference.column)?.phrases[0] as string;
    phrases.set(reference.name, listed);
    phrases.set(reference.column, [header, ...listed.filter((phrase) => phrase !== reference.phrases[0])]);
  }
  return phrases;
}

/** A new first phrase is read as a header would be, so that `c7: price` makes "cheapest" work. */
function rephraseColumn(old: ColumnSchema, phrases: Phrases): ColumnSchema {
  const column = rephrased(old, phrases.get(old.name));
  if (restates(column.phrases[0], old.data.header)) return column;
  const profile = profileColumn({ ...old.data, header: column.phrases[0] });
  const { unit, scale, money } = old.profile;
  const kept = {
    unit: unit ?? profile.unit,
    scale: scale === 1 ? profile.scale : scale,
    money: money || profile.money,
  };
  return { ...column, profile: { ...profile, ...kept } };
}

function rephraseTable(old: TableSchema, given: Phrases, cells: ReadonlyMap<string, string>): TableSchema {
  const phrases = phrasesIn(old, given);
  const columns = old.columns.map((column) => rephraseColumn(column, phrases));
  const table = rephrased(withColumns(old, columns, cells), phrases.get(old.name));
  const references = old.references.map((reference) => rephrased(reference, phrases.get(reference.name)));
  if (table.phrases[0] === old.phrases[0]) return { ...table, references };
  const words = wordsOf(table.phrases[0]).map(singular);
  return {
    ...table,
    references,
    words,
    rowNouns: new Map([...old.rowNouns, ...words.map((word) => [word, "own"] as const)]),
  };
}

/** Tables with other phrases for their constants, and other `names` for their cells. The constants stay the same. */
export function rephraseTables(
  world: TableWorld,
  all: () => readonly DeclaredTable[],
  phrases: Phrases,
  names: readonly Naming[],
): TableWorld {
  const cells = new Map(names.flatMap(({ text, phrases: own }) => own.map((phrase) => [keyOf(phrase), text] as const)));
  const tableOf = oncePer((table: TableSchema) => rephraseTable(table, phrases, cells));
  const worldOf = oncePer(({ tables }: TableWorld) => tableWorld(tables.map(tableOf)));
  if (world.focus === undefined) return worldOf(world);

  // A database chooses its tables and looks up its cells by their own names, so it is told what each phrase stands for.
  const meanings = new Map(cells);
  for (const { name, data, columns } of all()) {
    for (const [constant, header] of [[name, data.name], ...columns.map((column) => [column.name, column.data.header])])
      for (const phrase of phrases.get(constant) ?? [])
        if (!restates(phrase, header)) meanings.set(keyOf(phrase), header);
  }
  const focus: Required<TableWorld>["focus"] = async (question, context) => {
    const meant = occurrences(question, meanings).map(({ key }) => `"${meanings.get(key)}"`);
    return worldOf((await world.focus?.([question, ...meant].join(", "), context)) as TableWorld);
  };
  const signatureOf = oncePer(({ declarations }: Signature) => {
    const shown = new Map(all().flatMap((table) => [...phrasesIn(table, phrases)]));
    return createSignature(declarations.map((one) => rephrased(one, shown.get(one.name))));
  });
  return {
    get signature(): Signature {
      return signatureOf(world.signature);
    },
    get tables(): readonly TableSchema[] {
      return world.tables.map(tableOf);
    },
    lookup: async (texts) => (await focus(texts.join(", "))).lookup(texts),
    focus,
  };
}
