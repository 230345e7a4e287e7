import { baseForms, singular, stem, type Token } from "@denotate/english";
import { isAgentNoun, oppositesOf } from "@denotate/english/internal";
import type { ColumnSchema, TableSchema } from "@denotate/worlds";
import type { ColumnMention } from "./columns.js";
import { conversionFor, headerIndexOf, PERIODS } from "./header-index.js";
import { GUESS, type Proposal, sketchTerm } from "./proposal.js";

/** "unpaid", "frost-free" and "unassigned": a flag that says no, a count of none, or a column left blank. */
export function denialProposals(words: readonly Token[], table: TableSchema): Proposal[] {
  const index = headerIndexOf(table);
  const isHeaderWord = (word: string): boolean =>
    index.matches(word).some(({ how }) => how === "same" || how === "related");
  return words.flatMap(({ word }, from) => {
    const isFree = words[from + 1]?.word === "free" && !isHeaderWord("free");
    const lacked = isFree ? word : /^(.{3,})less$/.exec(word)?.[1];
    const roots =
      isHeaderWord(word) && !isFree
        ? []
        : [lacked ?? /^(?:un|in|non)(.{4,})$/.exec(word)?.[1] ?? [], oppositesOf(word)].flat();
    return roots
      .flatMap((root) => index.matches(root))
      .flatMap(({ naming: { column }, how }): Proposal[] => {
        if (
          (how !== "same" && how !== "related") ||
          (column.profile.role !== "flag" &&
            !(lacked !== undefined && column.profile.min === 0) &&
            !(column.profile.hasMissing && /^un.*ed$/.test(word)))
        )
          return [];
        const term = sketchTerm("is", sketchTerm("column", column.name), sketchTerm("fails", sketchTerm("present")));
        return [
          { from, to: from + (isFree ? 2 : 1), role: "name", constant: column.name, category: "C", term, score: -0.5 },
        ];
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
        const isPer = /(?:\b|_)per(?:\b|_)|\//i.test(column.phrases[0]) && covers === 1 << (own.length - 1);
        // "Per month" may well group, but "a month" is `Monthly fee`.
        const isPeriodic = word !== "per" && how === "related" && own.some((one) => PERIODS.test(one));
        if (column.profile.role !== "measure" || !(isPer || isPeriodic) || how === "synonym") return [];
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
  // "The most prescribed drug" has nothing to do with how many prescribers it has.
  if (isAgentNoun(head) && word.endsWith("ed") && /^(?:most|least)$/.test(words[from - 1]?.word))
    return [score - 2, score + 0.3];
  // Every row of a table of medals was won.
  const isInflected = !exact && (word === "win" || !baseForms(word).includes(singular(word)));
  const holdsForAll = role === "category" && !hasMissing && !/status|state/.test(column.profile.words.join());
  return isInflected && holdsForAll ? [score, score + 0.3] : undefined;
}

/** "How many have shipped" leaves out the rows whose `Ship date` is blank. */
function saysItHappened(words: readonly Token[], { from, to, column: { profile } }: ColumnMention): boolean {
  const isLast = words.slice(to).every(({ kind }) => kind === "punctuation");
  const isPast = words.slice(0, from).some(({ word }) => /^(?:have|has|been|were)$/.test(word));
  return profile.role === "time" && profile.hasMissing && isLast && isPast && !/^(?:when|what)$/.test(words[0].word);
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
    // "Miles" are `Distance (km)` only once converted. After "in" or a number, the unit has entries of its own.
    const factor = mention.exact ? undefined : conversionFor(words[mention.to - 1].word, column.profile.unit);
    if (factor !== undefined) {
      const before = words[mention.to - 2];
      const term = sketchTerm(
        "compute",
        "multiply",
        field.term,
        sketchTerm("figure", sketchTerm("amount", factor, "")),
      );
      return before?.kind === "number" || before?.word === "in" ? [] : [{ ...field, term, score: field.score - 0.2 }];
    }
    const scores = verbScores(words, mention);
    if (scores !== undefined) {
      const doubt = column.profile.role === "time" ? 0 : field.doubt;
      return [
        { ...field, score: scores[0] },
        { ...field, category: "Piece", term: sketchTerm("hint", field.term), score: scores[1], doubt },
        ...(saysItHappened(words, mention)
          ? [{ ...field, category: "C", term: sketchTerm("is", field.term, sketchTerm("filled")), score: 0.2, doubt }]
          : []),
      ];
    }
    if (holdsFigures(column))
      return [field, { ...field, term: sketchTerm("inside", field.term), score: field.score - 1 }];
    // "Smokers" are only some of the rows with a `Smoking status`, unless a value says which: "former smokers".
    const isSome =
      column.profile.words.at(-1) === "status" &&
      words[mention.to - 1].word !== "status" &&
      !mention.exact &&
      stem(words[mention.from].word) === stem(column.profile.head);
    if (
      isSome &&
      column.profile.role === "category" &&
      /^(?:many|of)$/.test(words[mention.from - (isAgentNoun(words[mention.from].word) ? 1 : 2)]?.word)
    )
      return [{ ...field, doubt: GUESS }];
    if (column.profile.role !== "flag") return [field];
    // "Rookies" are the rows that say yes, where "by rookie" groups.
    const { word } = words[mention.from];
    const isOwn = column.phrases[0].toLowerCase().includes(word);
    const picksRows =
      !isOwn && (word !== singular(word) || (word.endsWith("ed") && words[mention.from - 1]?.word !== "by"));
    return [
      { ...field, score: field.score - (picksRows ? 0.9 : 0) },
      { ...field, category: "C", term: sketchTerm("is", field.term, sketchTerm("present")), score: field.score - 0.2 },
    ];
  });
}

const COUNTED = /^(?:person|game|match|part|piece)$/;

/** In "how many people died" and "won 20 games", the noun is what a column counts, and the verb says which column. */
export function tallyProposals(
  words: readonly Token[],
  mentions: readonly ColumnMention[],
  { rowNouns }: TableSchema,
): Proposal[] {
  const verbs = mentions.filter(({ from, to, headless, column: { profile } }) => {
    const { word } = words[from];
    const isVerb = word === "win" || word === "lose" || word === "hurt" || !baseForms(word).includes(singular(word));
    return (
      to === from + 1 &&
      isVerb &&
      !headless &&
      profile.role === "measure" &&
      profile.additive &&
      !profile.money &&
      profile.unit === undefined
    );
  });
  return words.flatMap(({ word }, at) => {
    const noun = singular(word);
    const isNamed = rowNouns.get(noun) === "own" || mentions.some(({ from, score }) => from === at && score > -0.7);
    if (noun === word || !COUNTED.test(noun) || isNamed) return [];
    return verbs.flatMap(({ from, to, score, column: { name } }): Proposal[] => {
      const field = sketchTerm("column", name);
      const base = { role: "name", constant: name } as const;
      return [
        {
          ...base,
          from: at,
          to: at + 1,
          category: "F",
          term: field,
          score: mentions.some((one) => one.from === at) ? -0.7 : Math.min(score, -0.3),
        },
        { ...base, from, to, category: "Piece", term: sketchTerm("hint", field), score: 0.3 },
      ];
    });
  });
}
