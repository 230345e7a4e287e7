import { baseForms, singular, stem, type Token } from "@denotate/english";
import { isAgentNoun, oppositesOf } from "@denotate/english/internal";
import type { ColumnSchema, TableSchema } from "@denotate/worlds";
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

/**
 * A verb may only point at a column, without asking to see it. This gives the scores of such a mention as a field and as
 * a hint, or nothing if it is no verb.
 */
function verbScores(
  words: readonly Token[],
  mention: ColumnMention,
): readonly [field: number, hint: number] | undefined {
  const { from, to, score, exact, headless, column } = mention;
  const { role, head, hasMissing } = column.profile;
  const { word } = words[from];
  const isOneWord = to === from + 1;
  if (role === "time" && (headless || (isOneWord && word.endsWith("ed")))) return [score - 0.3, -0.5];
  if (!isOneWord || role === "measure" || role === "flag") return undefined;
  // "Swims" are not swimmers, and "what can I make" does not ask for `Last made`.
  const isDeed = isAgentNoun(head) && !isAgentNoun(word) && word.endsWith("s") && stem(word) === stem(head);
  if (isDeed || (!exact && /^(?:i|we)$/.test(words[from - 1]?.word))) return [score - 1, score];
  // Every row of a table of medals was won.
  const isInflected = !exact && (word === "win" || !baseForms(word).includes(singular(word)));
  const holdsForAll = role === "category" && !hasMissing && !/status|state/.test(column.profile.words.join());
  return isInflected && holdsForAll ? [score, score + 0.3] : undefined;
}

/** Whether most cells of a text column open with a figure, as "2:03:59", "21st" and "600 ft (180 m)" do. */
function holdsFigures({ data, profile }: ColumnSchema): boolean {
  if (data.kind !== "text" || profile.role === "prose") return false;
  const sample = data.dictionary.slice(0, 20);
  return 2 * sample.filter((cell) => /^[^\p{L}\d]{0,2}\d/u.test(cell)).length > sample.length;
}

/** A mention as a field and, for a yes/no column, as a condition: "smokers", "on the coast". */
export function columnProposals(words: readonly Token[], mentions: readonly ColumnMention[]): Proposal[] {
  return mentions.flatMap((mention): Proposal[] => {
    const { column, ...rest } = mention;
    const field = {
      ...rest,
      role: "name",
      constant: column.name,
      category: "F",
      term: sketchTerm("column", column.name),
    } as const;
    const scores = verbScores(words, mention);
    if (scores !== undefined) {
      const doubt = column.profile.role === "time" ? 0 : field.doubt;
      return [
        { ...field, score: scores[0] },
        { ...field, category: "Piece", term: sketchTerm("hint", field.term), score: scores[1], doubt },
      ];
    }
    if (holdsFigures(column))
      return [field, { ...field, term: sketchTerm("inside", field.term), score: field.score - 1 }];
    if (column.profile.role !== "flag") return [field];
    // "Rookies" are the rows that say yes, where "by rookie" groups.
    const { word } = words[mention.from];
    const isPlural = word !== singular(word) && !column.phrases[0].toLowerCase().includes(word);
    return [
      { ...field, score: field.score - (isPlural ? 0.9 : 0) },
      { ...field, category: "C", term: sketchTerm("is", field.term, sketchTerm("present")), score: field.score - 0.2 },
    ];
  });
}
