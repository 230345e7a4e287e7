import { readNumbers, type Token } from "@denotate/english";
import type { Term } from "@denotate/logic";
import type { ColumnSchema, TableSchema } from "@denotate/worlds";
import { type Proposal, sketchTerm } from "./proposal.js";

const PLACING_HEADER = /^(?:(?:finish|finishing|final|overall) )?(?:rank|place|position|placing)$/;
const WINS = /^(?:won|wins?|winners?|victory|victories)$/;

function isPlacing({ data, profile }: ColumnSchema): boolean {
  return data.kind === "number" && profile.min === 1 && PLACING_HEADER.test(profile.words.join(" "));
}

/** In a table of results, "won", "the podium", "a top 10 finish" and "came last" are about its column of places. */
export function placingProposals(tokens: readonly Token[], { columns }: TableSchema): Proposal[] {
  const column = columns.find(isPlacing);
  if (column === undefined) return [];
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
    if (!/^(?:came|come|finish|finished|placed|ranked)$/.test(word)) return [];
    if (next === "first") return entry(2, "C", placed("eq", 1));
    if (next === "last") return entry(2, "Sup", sketchTerm("rank", "top", "bottom", field));
    if (next === "higher" || next === "lower")
      return entry(2, "Cmp", sketchTerm("rank", "comparative", next === "higher" ? "top" : "bottom", field));
    return [];
  });
}
