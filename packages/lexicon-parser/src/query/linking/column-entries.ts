import { baseForms, oppositesOf, singular, type Token } from "@denotate/english";
import type { TableSchema } from "@denotate/worlds";
import type { ColumnMention } from "./columns.js";
import { headerIndexOf } from "./header-index.js";
import { type Proposal, sketchTerm } from "./proposal.js";

/** "unpaid", "inactive" and "unassigned": a flag that says no, or a column left blank. */
export function denialProposals(words: readonly Token[], table: TableSchema): Proposal[] {
  const index = headerIndexOf(table);
  return words.flatMap(({ word }, from) => {
    const roots = index.matches(word).some(({ how }) => how === "same" || how === "related")
      ? []
      : [/^(?:un|in|non)(.{4,})$/.exec(word)?.[1] ?? [], oppositesOf(word)].flat();
    return roots
      .flatMap((root) => index.matches(root))
      .flatMap(({ naming: { column }, how }): Proposal[] => {
        if (
          (how !== "same" && how !== "related") ||
          (column.profile.role !== "flag" && !(column.profile.hasMissing && /^un.*ed$/.test(word)))
        )
          return [];
        const term = sketchTerm("is", sketchTerm("column", column.name), sketchTerm("fails", sketchTerm("present")));
        return [{ from, to: from + 1, role: "name", constant: column.name, category: "C", term, score: -0.5 }];
      });
  });
}

/** A mention as a field and, for a yes/no column, as a condition: "smokers", "on the coast". */
export function columnProposals(words: readonly Token[], mentions: readonly ColumnMention[]): Proposal[] {
  return mentions.flatMap(({ column, ...mention }): Proposal[] => {
    const field = sketchTerm("column", column.name);
    const base = { ...mention, role: "name", constant: column.name } as const;
    if (
      column.profile.role === "time" &&
      (mention.headless || (mention.to === mention.from + 1 && words[mention.from].word.endsWith("ed")))
    ) {
      return [
        { ...base, category: "F", term: field, score: mention.score - 0.3 },
        { ...base, category: "Piece", term: sketchTerm("hint", field), score: -0.5, doubt: 0 },
      ];
    }
    // Every row of a table of medals was won, so the verb only points at the column.
    const { word } = words[mention.from];
    const isVerb =
      mention.to === mention.from + 1 &&
      !mention.exact &&
      (word === "win" || !baseForms(word).includes(singular(word)));
    if (
      isVerb &&
      column.profile.role === "category" &&
      !column.profile.hasMissing &&
      !/status|state/.test(column.profile.words.join())
    ) {
      return [
        { ...base, category: "F", term: field },
        { ...base, category: "Piece", term: sketchTerm("hint", field), score: mention.score + 0.3 },
      ];
    }
    if (column.profile.role !== "flag") return [{ ...base, category: "F", term: field }];
    return [
      { ...base, category: "F", term: field },
      { ...base, category: "C", term: sketchTerm("is", field, sketchTerm("present")), score: mention.score - 0.2 },
    ];
  });
}
