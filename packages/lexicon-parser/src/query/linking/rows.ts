import {
  ANY_ROW,
  isAgentNoun,
  isWholeWord,
  rowNounsFor,
  singular,
  spellOut,
  stem,
  type Token,
  wordsOf,
} from "@denotate/english";
import type { ColumnSchema, TableSchema } from "@denotate/worlds";
import { type ColumnMention, PEOPLE } from "./columns.js";
import { GUESS, type Proposal, sketchTerm } from "./proposal.js";

const ANYONE = /^(?:person|everyone|everybody)$/;
const WHOLE_ROW = /^(?:row|record|entry|line)$/;

function rowsProposal(from: number, to: number, score: number, shown = "label"): Proposal {
  return { from, to, score, role: "rows", category: "Rows", term: sketchTerm("rows", shown) };
}

/** A table with an `Inspection date` for every row is a table of inspections. */
function namesEvent(at: number, columns: readonly ColumnMention[]): boolean {
  return columns.some(
    ({ from, to, column: { data, profile } }) =>
      from === at &&
      to === at + 1 &&
      data.kind === "date" &&
      !profile.hasMissing &&
      (profile.words.length === 2 || profile.head.endsWith("ed")) &&
      !profile.words.includes("birth"),
  );
}

/** In a table of people with a column of lifts, "lifters" are the rows. */
function namesDoers(noun: string, { columns, rowNouns, words }: TableSchema): boolean {
  const own = [...words, ...columns.flatMap(({ profile }) => (profile.role === "measure" ? profile.words : []))];
  return isAgentNoun(noun) && rowNouns.has("person") && own.some((word) => word !== noun && stem(word) === stem(noun));
}

/** A table with a `Swimmer` for every row is a table of swims. */
function namesDeeds(noun: string, { columns }: TableSchema): boolean {
  return (
    !isAgentNoun(noun) &&
    columns.some(({ profile }) => profile.personal && profile.head !== noun && stem(profile.head) === stem(noun))
  );
}

/** A row with an `Inspection ID` is an inspection, and only concerns a restaurant. */
function isOtherThing(noun: string, { label: [key], rowNouns }: TableSchema): boolean {
  if (key?.profile.role !== "identifier" || rowNouns.get(key.profile.head) !== "own") return false;
  const kin = rowNounsFor([key.profile.head]);
  return kin.has(key.profile.head) && !kin.has(noun);
}

/** A column of names that does not say what they are of, such as `DBA name`. */
function isUnexplainedName({ profile: { words, head, personal } }: ColumnSchema): boolean {
  return words.includes("name") && !personal && !isWholeWord(head);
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

/** Entries for nouns that just mean the table's rows: "employees", "purchases", "records". */
export function rowProposals(
  tokens: readonly Token[],
  table: TableSchema,
  columns: readonly ColumnMention[],
): Proposal[] {
  const synonyms = table.phrases.slice(1).map((phrase) => wordsOf(phrase).map(singular));
  const nouns = tokens.map(({ word }) => spellOut(word).join(""));
  const [given, family] = table.nameParts.map(({ name }) => sketchTerm("column", name));
  const found: Proposal[] = [];
  nouns.forEach((noun, from) => {
    if (noun === "name" && family !== undefined) {
      const start = /^(?:full|complete)$/.test(nouns[from - 1]) ? from - 1 : from;
      found.push({
        from: start,
        to: from + 1,
        score: 0.2,
        role: "name",
        category: "F",
        term: sketchTerm("fullName", given, family),
      });
    }
    // A noun that is only usual for such a table gives way to a column that it names.
    const named = columns.some(
      (mention) =>
        mention.from === from &&
        mention.to === from + 1 &&
        mention.score > -1.2 &&
        !table.label.includes(mention.column) &&
        mention.column.profile.role !== "identifier",
    );
    const isMeasure = columns.some(
      ({ from: at, exact, column }) => at === from && exact && column.profile.role === "measure",
    );
    // "Sales by city" is about money, even in a table of sales.
    const isTakings =
      tokens[from].word === "sales" && columns.some(({ from: at, column }) => at === from && column.profile.money);
    // With a column of bottles, a bottle is not a row.
    const isTallied = columns.some(
      ({ from: at, to, headless, score, column: { profile } }) =>
        at === from && to === from + 1 && !headless && score > -0.7 && profile.role === "measure" && !profile.money,
    );
    const kind = isTallied && table.rowNouns.get(noun) === "usual" ? undefined : table.rowNouns.get(noun);
    if (kind === undefined && ANYONE.test(noun))
      found.push(
        ...columnsFor(
          from,
          table.columns.filter(({ profile }) => profile.personal),
          -1,
        ),
      );
    // In a table of street trees with a column `Street`, a street is not a row.
    const isColumn = columns.some(
      ({ from: at, to, exact, column }) =>
        at === from && to === from + 1 && exact && column.profile.role === "category" && !table.label.includes(column),
    );
    if (kind === "own")
      found.push(rowsProposal(from, from + 1, isTakings ? -1.5 : isMeasure || isColumn ? -0.9 : -0.4));
    else if (kind === "usual" && isOtherThing(noun, table)) {
      found.push(rowsProposal(from, from + 1, named ? -1.6 : -0.7, "others"));
      if (!named) found.push(...columnsFor(from, table.columns.filter(isUnexplainedName), -0.1));
    } else if (kind === "usual")
      found.push(rowsProposal(from, from + 1, named ? -1.6 : -0.7, PEOPLE.has(noun) ? "others" : "label"));
    else if (ANY_ROW.has(noun))
      found.push(rowsProposal(from, from + 1, noun === "one" ? -1.2 : -0.7, WHOLE_ROW.test(noun) ? "whole" : "label"));
    else if (
      tokens[from].word !== singular(tokens[from].word) &&
      (namesEvent(from, columns) || namesDoers(noun, table) || namesDeeds(singular(tokens[from].word), table))
    )
      found.push(rowsProposal(from, from + 1, -0.7));
    if (table.rowNouns.has(noun + nouns[from + 1])) found.push(rowsProposal(from, from + 2, 0));
    // A run of them is one noun: "customer orders", "sales records".
    for (
      let to = from + 2;
      kind !== undefined && (table.rowNouns.has(nouns[to - 1]) || WHOLE_ROW.test(nouns[to - 1]));
      to++
    ) {
      found.push(rowsProposal(from, to, -0.5));
    }
    for (const words of synonyms) {
      if (words.every((word, i) => singular(tokens[from + i]?.word ?? "") === word))
        found.push(rowsProposal(from, from + words.length, 0));
    }
  });
  return found;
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
