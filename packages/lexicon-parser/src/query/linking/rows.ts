import { ANY_ROW, isAgentNoun, singular, spellOut, stem, type Token, wordsOf } from "@denotate/english";
import type { TableSchema } from "@denotate/worlds";
import { type ColumnMention, PEOPLE } from "./columns.js";
import { GUESS, type Proposal, sketchTerm } from "./proposal.js";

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
      profile.words.length === 2 &&
      !profile.words.includes("birth"),
  );
}

/** In a table of people with a column of lifts, "lifters" are the rows. */
function namesDoers(noun: string, { columns, rowNouns, words }: TableSchema): boolean {
  const own = [...words, ...columns.flatMap(({ profile }) => (profile.role === "measure" ? profile.words : []))];
  return isAgentNoun(noun) && rowNouns.has("person") && own.some((word) => word !== noun && stem(word) === stem(noun));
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
    const kind = table.rowNouns.get(noun);
    if (kind !== undefined)
      found.push(
        rowsProposal(
          from,
          from + 1,
          kind === "own" ? (isTakings ? -1.5 : isMeasure ? -0.9 : -0.4) : named ? -1.6 : -0.7,
          kind === "usual" && PEOPLE.has(noun) ? "people" : "label",
        ),
      );
    else if (ANY_ROW.has(noun))
      found.push(rowsProposal(from, from + 1, noun === "one" ? -1.2 : -0.7, WHOLE_ROW.test(noun) ? "whole" : "label"));
    else if (
      tokens[from].word !== singular(tokens[from].word) &&
      (namesEvent(from, columns) || namesDoers(noun, table))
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
