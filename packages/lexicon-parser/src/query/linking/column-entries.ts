import { baseForms, isAgentNoun, oppositesOf, singular, stem, type Token } from "@denotate/english";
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

/** "Per gallon" and "a gallon" point at `Price per gallon`, and do not group by gallons. */
export function rateProposals(words: readonly Token[], table: TableSchema): Proposal[] {
  return words.flatMap(({ word }, from) => {
    if (!/^(?:per|an?)$/.test(word) || from + 1 === words.length) return [];
    return headerIndexOf(table)
      .matches(words[from + 1].word)
      .flatMap(({ naming: { column, words: own }, covers, how }): Proposal[] => {
        const isRate = column.profile.role === "measure" && /(?:\b|_)per(?:\b|_)|\//i.test(column.phrases[0]);
        if (!isRate || covers !== 1 << (own.length - 1) || how === "synonym") return [];
        const term = sketchTerm("hint", sketchTerm("column", column.name));
        return [{ from, to: from + 2, role: "name", constant: column.name, category: "Piece", term, score: 0.2 }];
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
    // "Swims" are not swimmers, though "who swims" is.
    const isDeed =
      mention.to === mention.from + 1 &&
      isAgentNoun(column.profile.head) &&
      !isAgentNoun(word) &&
      word.endsWith("s") &&
      stem(word) === stem(column.profile.head) &&
      column.data.kind === "text";
    // "What can I make" does not ask for `Last made`.
    const hasSubject =
      !mention.exact &&
      mention.to === mention.from + 1 &&
      /^(?:i|we)$/.test(words[mention.from - 1]?.word) &&
      column.profile.role !== "measure" &&
      column.profile.role !== "flag";
    if (isDeed || hasSubject) {
      return [
        { ...base, category: "F", term: field, score: mention.score - 1 },
        { ...base, category: "Piece", term: sketchTerm("hint", field) },
      ];
    }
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
    // "Rookies" are the rows that say yes, where "by rookie" groups.
    const isPlural = word !== singular(word) && !column.phrases[0].toLowerCase().includes(word);
    return [
      { ...base, category: "F", term: field, score: mention.score - (isPlural ? 0.9 : 0) },
      { ...base, category: "C", term: sketchTerm("is", field, sketchTerm("present")), score: mention.score - 0.2 },
    ];
  });
}
