import { readNumbers, stem, type Token } from "@denotate/english";
import { bound, lambda, type Term } from "@denotate/logic";
import type { ColumnSchema, TableSchema } from "@denotate/worlds";
import { GUESS, type Proposal, sketchTerm } from "./proposal.js";

const PLACING_HEADER = /^(?:(?:finish|finishing|final|overall) )?(?:rank|place|position|placing)$/;
const RANKED = /^(?:rank(?:ed|ing|s)?|placed|finish(?:ed|es)?)$/;
const ENDS = new Map([
  ["highest", "top"],
  ["best", "top"],
  ["top", "top"],
  ["lowest", "bottom"],
  ["worst", "bottom"],
  ["last", "bottom"],
]);
const SIDES = new Map([
  ["higher", "top"],
  ["above", "top"],
  ["ahead", "top"],
  ["lower", "bottom"],
  ["below", "bottom"],
  ["behind", "bottom"],
]);
const WINS = /^(?:won|wins?|winners?|victory|victories)$/;

function isPlacing({ data, profile }: ColumnSchema): boolean {
  return data.kind === "number" && profile.min >= 1 && /^(?:rank|ranking|place|position|placing)$/.test(profile.head);
}

/** Places count down from 1, so "highest ranked", "ranks higher" and "ahead of" are about the lower number. */
function standingProposals(
  tokens: readonly Token[],
  { name, profile }: ColumnSchema,
  isMain: boolean,
  rowCount: number,
): Proposal[] {
  const field = sketchTerm("column", name);
  const isNamed = tokens.some(
    ({ word }) =>
      word !== profile.head && profile.words.some((own) => own !== profile.head && stem(own) === stem(word)),
  );
  if (!isMain && !isNamed) return [];
  return tokens.flatMap(({ word }, from): Proposal[] => {
    const entry = (length: number, category: string, term: Term): Proposal[] => [
      {
        from,
        to: from + length,
        role: "name",
        constant: name,
        category,
        term,
        score: 0.5 * length + (isNamed ? 0.5 : 0),
      },
    ];
    const [next = "", third = ""] = tokens.slice(from + 1, from + 3).map((token) => token.word);
    const isVerb = RANKED.test(word) || /^c[ao]me$/.test(word);
    const end = isVerb ? ENDS.get(next) : /^(?:ranked|ranking|placed)$/.test(next) ? ENDS.get(word) : undefined;
    // "Ranked highest to lowest" only sorts.
    if (end !== undefined)
      return /^(?:to|first)$/.test(third) ? [] : entry(2, "Sup", sketchTerm("rank", "top", end, field));
    const side = isVerb ? SIDES.get(next) : next === "ranked" ? SIDES.get(word) : undefined;
    if (side === undefined) return [];
    const rank = sketchTerm("rank", "comparative", side, field);
    if (!isVerb || next.endsWith("er")) return entry(2, "Cmp", rank);
    // "Ranked below 10" may be either side of it.
    if (tokens[from + 2]?.kind === "number") return [];
    const term = lambda(sketchTerm("beyond", "gt", rank, sketchTerm("nested", "the", bound(0))));
    // Where places repeat, the table holds many rankings, and the two sides may be in different ones.
    const doubt = rowCount > 1.5 * profile.max ? GUESS : 0;
    return entry(third === "of" ? 3 : 2, "C/Desc", term).map((one) => ({ ...one, doubt }));
  });
}

/** In a table of results, "won", "the podium", "a top 10 finish" and "came last" are about its column of places. */
function resultProposals(tokens: readonly Token[], column: ColumnSchema, { columns }: TableSchema): Proposal[] {
  const field = sketchTerm("column", column.name);
  // The word belongs to a header in a table of `Wins`, or in "the prize won".
  const hasOwnWins = columns.some(
    ({ profile: { head, words } }) =>
      WINS.test(head) || (words.includes("won") && tokens.some(({ word }) => word === head)),
  );
  const placed = (comparison: string, place: number): Term =>
    sketchTerm("is", field, sketchTerm("compare", comparison, sketchTerm("amount", place, "")));
  return tokens.flatMap(({ word }, from): Proposal[] => {
    const entry = (length: number, category: string, term: Term): Proposal[] => [
      { from, to: from + length, role: "name", constant: column.name, category, term, score: 0.5 * (length - 2) },
    ];
    const [next = "", third = ""] = tokens.slice(from + 1, from + 3).map((token) => token.word);
    if (WINS.test(word) && !hasOwnWins) return entry(1, "C", placed("eq", 1));
    if (/^podiums?$/.test(word)) return entry(/^finish/.test(next) ? 2 : 1, "C", placed("le", 3));
    if (word === "top" && /^finish(?:es)?$/.test(third)) {
      const count = readNumbers(tokens).find((number) => number.from === from + 1);
      return count === undefined ? [] : entry(3, "C", placed("le", count.value));
    }
    return /^(?:came|come|finish|finished|placed|ranked)$/.test(word) && next === "first"
      ? entry(2, "C", placed("eq", 1))
      : [];
  });
}

/** Entries for the words of a league table or a race, if a column holds places. */
export function placingProposals(tokens: readonly Token[], table: TableSchema): Proposal[] {
  const placings = table.columns.filter(isPlacing);
  const result = placings.find(({ profile }) => profile.min === 1 && PLACING_HEADER.test(profile.words.join(" ")));
  const main =
    result ?? (placings.length === 1 && placings[0].profile.head.startsWith("rank") ? placings[0] : undefined);
  return [
    ...(result === undefined ? [] : resultProposals(tokens, result, table)),
    ...placings.flatMap((column) => standingProposals(tokens, column, column === main, table.data.rowCount)),
  ];
}
