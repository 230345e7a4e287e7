import { rowNounsFor, singular, spellOut, stem, type Token, wordsOf } from "@denotate/english";
import { ANY_ROW, isAgentNoun, isWholeWord } from "@denotate/english/internal";
import type { ColumnSchema, TableSchema } from "@denotate/worlds";
import { type ColumnMention, PEOPLE } from "./columns.js";
import { GUESS, type Proposal, sketchTerm } from "./proposal.js";

const ANYONE = /^(?:person|everyone|everybody)$/;
const WHOLE_ROW = /^(?:row|record|entry|line)$/;

function rowsProposal(from: number, to: number, score: number, shown = "label"): Proposal {
  return { from, to, score, role: "rows", category: "Rows", term: sketchTerm("rows", shown) };
}

/** A table with an `Inspection date` for every row is a table of inspections. */
function namesEvent(at: number, noun: string, columns: readonly ColumnMention[]): boolean {
  return columns.some(
    ({ from, to, column: { data, profile } }) =>
      from === at &&
      to === at + 1 &&
      (data.kind === "date" || profile.words.join(" ") === `${noun} order`) &&
      !profile.hasMissing &&
      (profile.words.length === 2 || profile.head.endsWith("ed")) &&
      !profile.words.includes("birth"),
  );
}

/** In a table of people with a column of lifts, "lifters" are the rows. */
function namesDoers(noun: string, { columns, rowNouns, words }: TableSchema): boolean {
  const own = [...words, ...columns.flatMap(({ profile }) => (profile.role === "measure" ? profile.words : []))];
  return (
    isAgentNoun(noun) &&
    !/^(?:winner|loser)$/.test(noun) &&
    rowNouns.has("person") &&
    own.some((word) => word !== noun && stem(word) === stem(noun))
  );
}

/** A table with a `Swimmer` for every row is a table of swims. */
function namesDeeds(noun: string, { columns }: TableSchema): boolean {
  return (
    !isAgentNoun(noun) &&
    columns.some(({ profile }) => profile.personal && profile.head !== noun && stem(profile.head) === stem(noun))
  );
}

/** A row with an `Inspection ID` is an inspection, and only concerns a restaurant. */
function isOtherThing(noun: string, { label: [key], rowNouns, columns }: TableSchema): boolean {
  if (key?.profile.role !== "identifier" || rowNouns.get(key.profile.head) !== "own") return false;
  const kin = rowNounsFor([key.profile.head]);
  return !kin.has(noun) && (kin.has(key.profile.head) || columns.some(isUnexplainedName));
}

/** A column of names that does not say what they are of, such as `DBA name`. */
function isUnexplainedName({ profile: { words, head, personal, few } }: ColumnSchema): boolean {
  return words.includes("name") && !personal && !few && !isWholeWord(head);
}

function columnsFor(from: number, columns: readonly ColumnSchema[], score: number): Proposal[] {
  return columns.map(({ name }) => ({
    from,
    to: from + 1,
    score,
    role: "name",
    constant: name,
    category: "F",
    term: sketchTerm("column", name),
  }));
}

/** The entries for one noun that the table's name, key or kind gives to its rows. `mentions` are the columns that it could name. */
function knownNounProposals(
  from: number,
  word: string,
  noun: string,
  mentions: readonly ColumnMention[],
  table: TableSchema,
): Proposal[] {
  const attributes = mentions.filter(
    ({ to, column }) => to === from + 1 && !table.label.includes(column) && column.profile.role !== "identifier",
  );
  const rows = (score: number, shown?: string): Proposal => rowsProposal(from, from + 1, score, shown);
  if (table.rowNouns.get(noun) === "own") {
    // "Sales by city" is about money, even in a table of sales. In a table of street trees, a street is not a row.
    if (word === "sales" && mentions.some(({ column }) => column.profile.money)) return [rows(-1.5)];
    const isColumn = attributes.some(
      ({ exact, column }) => exact && /^(?:measure|category)$/.test(column.profile.role),
    );
    return [rows(isColumn ? -0.9 : -0.4)];
  }
  // A noun that is only usual for such a table gives way to a column that it names: with a column of bottles, a bottle is no row.
  const isTally = ({ headless, score, column: { profile } }: ColumnMention): boolean =>
    !headless && score > -0.7 && profile.role === "measure" && !profile.money;
  if (attributes.some(isTally)) return [];
  const isNamed = attributes.some(({ score }) => score > -1.2);
  const isOther = isOtherThing(noun, table);
  const names = isOther && !isNamed ? table.columns.filter(isUnexplainedName) : [];
  return [
    rows(isNamed ? -1.6 : -0.7, isOther || PEOPLE.has(noun) ? "others" : "label"),
    ...columnsFor(from, names, -0.1),
  ];
}

/** The entries for a noun that means the rows of any table, or that a header suggests. */
function otherNounProposals(
  from: number,
  word: string,
  noun: string,
  mentions: readonly ColumnMention[],
  table: TableSchema,
): Proposal[] {
  if (ANYONE.test(noun))
    return columnsFor(
      from,
      table.columns.filter(({ profile }) => profile.personal),
      -1,
    );
  if (ANY_ROW.has(noun))
    return [rowsProposal(from, from + 1, noun === "one" ? -1.2 : -0.7, WHOLE_ROW.test(noun) ? "whole" : "label")];
  // Every row of a table of eruptions erupted.
  if (word.endsWith("ed") && [...table.rowNouns].some(([own, kind]) => kind === "own" && stem(own) === stem(word)))
    return [{ from, to: from + 1, score: -1, role: "grammar", category: "Part", term: sketchTerm("nothing") }];
  const isSuggested =
    word !== singular(word) &&
    (namesEvent(from, noun, mentions) || namesDoers(noun, table) || namesDeeds(singular(word), table));
  return isSuggested ? [rowsProposal(from, from + 1, -0.7)] : [];
}

/** In a table of totals, such as births by name and year, a column called only `n` or `Count` says how many there are. */
function headcountOf({ columns }: TableSchema): ColumnSchema | undefined {
  const isOneThing = columns.some(({ profile }) => profile.unique);
  const isCount = ({ profile: { role, words } }: ColumnSchema): boolean =>
    role === "measure" && /^(?:number|count|frequency)$/.test(words.join(" "));
  return isOneThing ? undefined : columns.find(isCount);
}

/** "Name" is both names, in a table that splits them. */
function fullNameProposals(nouns: readonly string[], at: number, { nameParts }: TableSchema): Proposal[] {
  if (nouns[at] !== "name" || nameParts.length === 0) return [];
  const from = /^(?:full|complete)$/.test(nouns[at - 1]) ? at - 1 : at;
  const term = sketchTerm("fullName", ...nameParts.map(({ name }) => sketchTerm("column", name)));
  return [{ from, to: at + 1, score: 0.2, role: "name", category: "F", term }];
}

/** Entries for nouns that just mean the table's rows: "employees", "purchases", "records". */
export function rowProposals(
  tokens: readonly Token[],
  table: TableSchema,
  columns: readonly ColumnMention[],
): Proposal[] {
  const { rowNouns } = table;
  const headcount = headcountOf(table);
  const synonyms = table.phrases.slice(1).map((phrase) => wordsOf(phrase).map(singular));
  const nouns = tokens.map(({ word }) => (rowNouns.has(singular(word)) ? singular(word) : spellOut(word).join("")));
  return nouns.flatMap((noun, from) => {
    const mentions = columns.filter((mention) => mention.from === from);
    const isCounted = rowNouns.has(noun) || noun === "person";
    if (
      headcount !== undefined &&
      isCounted &&
      tokens[from].word !== noun &&
      mentions.every(({ score }) => score < -0.7)
    )
      return columnsFor(from, [headcount], -0.4);
    const propose = rowNouns.has(noun) ? knownNounProposals : otherNounProposals;
    const found = [
      ...fullNameProposals(nouns, from, table),
      ...propose(from, tokens[from].word, noun, mentions, table),
    ];
    if (rowNouns.has(noun + nouns[from + 1])) found.push(rowsProposal(from, from + 2, 0));
    // A run of them is one noun: "customer orders", "sales records".
    const continues = (at: number): boolean => rowNouns.has(nouns[at]) || WHOLE_ROW.test(nouns[at]);
    for (let last = from + 1; rowNouns.has(noun) && continues(last); last++)
      found.push(rowsProposal(from, last + 1, -0.5));
    for (const words of synonyms) {
      if (words.every((word, i) => singular(tokens[from + i]?.word ?? "") === word))
        found.push(rowsProposal(from, from + words.length, 0));
    }
    return found;
  });
}

const BEFORE_NOUN = /^(?:many|of|which|what|all|the|each|every|most|fewest|list|any|\d+)$/;

/** An unknown plural, where a noun for the rows would stand. It may be one, or something that the table lacks. */
export function guessedRowProposals(text: string, tokens: readonly Token[], unknown: readonly number[]): Proposal[] {
  return unknown.flatMap((at) => {
    const { word, start, end } = tokens[at];
    const written = text.slice(start, end);
    if (singular(word) === word || written !== written.toLowerCase() || !BEFORE_NOUN.test(tokens[at - 1]?.word))
      return [];
    return [
      {
        ...rowsProposal(at, at + 1, -2),
        doubt: GUESS,
        note: `"${written}" is not in the data; it was taken to mean the rows.`,
      },
    ];
  });
}
