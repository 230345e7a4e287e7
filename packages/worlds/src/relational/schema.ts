import { isFunctionWord, rowNounsFor, spellOut, synonymsOf, wordsOfIdentifier } from "@denotate/english";
import { unpackHeaderWord, wordSet } from "@denotate/english/internal";
import type { DeclaredColumn, DeclaredTable } from "./database.js";
import { sharedPrefix, VAGUE_WORDS } from "./header.js";
import { type ColumnProfile, profileColumn } from "./profile.js";
import { ValueIndex } from "./value-index.js";

export interface ColumnSchema extends DeclaredColumn {
  readonly profile: ColumnProfile;
}

/** What a parser needs to know of a table. */
export interface TableSchema extends DeclaredTable {
  readonly columns: readonly ColumnSchema[];
  /** The singular words of the table's name. */
  readonly words: readonly string[];
  /** The columns that say which row is meant: a name, a first and a last name, or a code. There may be none. */
  readonly label: readonly ColumnSchema[];
  /** The columns of a first and a last name, if it has both. */
  readonly nameParts: readonly ColumnSchema[];
  /** Singular nouns for a row: "own" ones come from the table's name and key, and "usual" ones from its kind. */
  readonly rowNouns: ReadonlyMap<string, "own" | "usual">;
  readonly values: Pick<ValueIndex, "find" | "hasWord" | "addSynonym">;
}

const ROW_ATTRIBUTES = wordSet("owner source stage status");

function findNameParts(columns: readonly ColumnSchema[]): ColumnSchema[] {
  const parts = [/^(?:\w+ )?(?:first|given|personal) name$|^first$/, /^(?:\w+ )?(?:last|family) name$|^last$/].flatMap(
    (pattern) =>
      columns.find(({ data, profile }) => data.kind === "text" && pattern.test(profile.words.join(" "))) ?? [],
  );
  return parts.length === 2 ? parts : [];
}

/** A claim has no name of its own, if the only names are those of policyholders. */
function isUnnamedThing(noun: string, columns: readonly ColumnSchema[]): boolean {
  const kin = rowNounsFor([noun]);
  const names = columns.filter(({ profile }) => profile.role === "name");
  return (
    kin.has(noun) &&
    !kin.has("person") &&
    names.every(({ profile }) => profile.personal && profile.head !== "name" && !kin.has(profile.head))
  );
}

/** The column that names a row best: called Name, or after the table, or else the first that could. */
function findLabel(columns: readonly ColumnSchema[], tableWords: readonly string[]): ColumnSchema[] {
  const merit = ({ data, profile: { role, words, head, unique, few } }: ColumnSchema, position: number): number => {
    const ofTable = words.every((word) => tableWords.includes(word) || /^(?:name|title|full)$/.test(word));
    if (data.kind === "text" && ofTable && words.length > 0 && (!few || position < 3 || role === "name")) return 4;
    if (position === 0 && role === "identifier" && unique && isUnnamedThing(head, columns)) return 3.5;
    if (role === "name" && (position < 3 || words.some((word) => /name$|^title$/.test(word)))) return 3;
    if (role === "identifier" && (unique || (data.kind === "text" && words.at(-1) === "id")))
      return data.kind === "text" ? 2 : 1;
    return data.kind === "date" && position === 0 ? 0.5 : 0;
  };
  const merits = columns.map(merit);
  const best = Math.max(0, ...merits);
  return best === 0 ? [] : [columns[merits.indexOf(best)]];
}

/** What a column counts, or is a rate for: the trips of `Missed trips`, and the pupil of `Spend per pupil`. */
function talliedBy({ profile: { role, additive, money, unit, words, head } }: ColumnSchema): string[] {
  if (role !== "measure") return [];
  const per = words.indexOf("per");
  return per >= 0 ? words.slice(per + 1, per + 2) : additive && !money && unit === undefined ? [head] : [];
}

export function createTableSchema(table: DeclaredTable): TableSchema {
  const { length } = sharedPrefix(table.columns.map(({ data }) => data.header));
  const unprefixed = ({ data }: DeclaredColumn): DeclaredColumn["data"] => ({
    ...data,
    header: data.header.slice(length),
  });
  const columns = table.columns.map((column) => ({ ...column, profile: profileColumn(unprefixed(column)) }));
  const words = wordsOfIdentifier(table.data.name)
    .filter((word) => !isFunctionWord(word) && !/\d/.test(word))
    .flatMap(unpackHeaderWord)
    .flatMap(spellOut);
  const nameParts = findNameParts(columns);
  // Where names repeat, as in a list of donations, they say who but not which row.
  const namesRows = nameParts.some(({ profile }) => profile.role === "name") || table.data.rowCount < 100;
  const label = nameParts.length > 0 && namesRows ? nameParts : findLabel(columns, words);

  const key = columns.find(({ profile }) => profile.role === "identifier" && profile.unique);
  const keyWords = [
    ...label.filter(({ data }) => data.kind !== "date"),
    ...(key && key === columns[0] ? [key] : []),
  ].flatMap(({ profile }) =>
    (profile.unique && !nameParts.length) || profile.role === "identifier" ? [profile.head] : [],
  );
  const own = [
    ...words,
    words.join(""),
    ...keyWords,
    // Every species is a "… penguin". But "Tier 1" only repeats its header.
    ...columns.flatMap(({ profile }) =>
      profile.role === "prose"
        ? []
        : profile.sharedWords.filter((word) => profile.unique || !profile.words.includes(word)),
    ),
  ];
  const tallied = columns.flatMap(talliedBy);
  const signs = [
    ...own,
    ...columns.flatMap((column) =>
      column.profile.role === "flag" ? [] : column.profile.words.filter((word) => !talliedBy(column).includes(word)),
    ),
    ...(nameParts.length > 0 ? ["person"] : []),
  ];
  const rowNouns = new Map<string, "own" | "usual">();
  for (const noun of rowNounsFor(signs, tallied)) rowNouns.set(noun, "usual");
  // `Deal owner` and `Lead source` suggest that a row is a deal, or a lead.
  for (const { profile } of columns) {
    const [noun, attribute] = profile.words;
    if (
      profile.words.length === 2 &&
      ROW_ATTRIBUTES.has(attribute) &&
      !columns.some(
        (other) => other.profile.head === noun && other.profile.role !== "measure" && other.profile !== profile,
      ) &&
      !nameParts.length
    )
      rowNouns.set(noun, "usual");
  }
  if (columns.some(({ data, profile }) => data.kind === "date" && !profile.unique)) rowNouns.delete("day");
  // With a `Passenger count`, a passenger is not a row.
  for (const { profile } of columns) if (profile.role === "measure" && !profile.money) rowNouns.delete(profile.head);
  for (const noun of own) if (!VAGUE_WORDS.has(noun) && noun !== "title" && noun !== "time") rowNouns.set(noun, "own");
  // With a row for each park and year, a park is a value of its column, and not a row.
  for (const column of columns) {
    const { role, few, words, head } = column.profile;
    const holdsThings =
      role === "category" &&
      (!few ||
        words.includes("description") ||
        ((label.includes(column) || words.includes("name")) && table.data.rowCount >= 30));
    if (holdsThings && words.every((word) => word === head || /^(?:name|description|line)$/.test(word))) {
      for (const noun of synonymsOf(head)) if (rowNouns.get(noun) === "usual") rowNouns.delete(noun);
      rowNouns.delete(head);
    }
  }
  return { ...table, columns, words, label, nameParts, rowNouns, values: new ValueIndex(columns, nameParts) };
}
