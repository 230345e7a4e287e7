import { type Scale, scalesOf, stem, type Token } from "@denotate/english";
import type { ColumnSchema, TableSchema } from "@denotate/worlds";
import type { ColumnMention } from "./columns.js";
import { isSecondaryDate } from "./dates.js";
import { kindWords } from "./header-index.js";
import { GUESS, type Proposal, sketchTerm } from "./proposal.js";

interface Measured {
  readonly column: ColumnSchema;
  readonly sign: number;
  readonly score: number;
  readonly doubt: number;
  /** Its values are the quality itself, as an age is for "old", and not a date that implies it. */
  readonly direct: boolean;
}

function measuredBy({ measures }: Scale, table: TableSchema): Measured[] {
  const found = table.columns.flatMap((column) => {
    const { role, words, head } = column.profile;
    if (column.data.kind === "text" || role === "identifier" || role === "flag") return [];
    const byHeader = measures.findIndex(({ word }) =>
      word === "@date"
        ? role === "time" && column.data.kind !== "time"
        : words.includes(word) &&
          (head === word || role === "time" || words.length <= 2 || words[words.indexOf(word) + 1] === "per"),
    );
    const byUnit = measures.findIndex(({ word }) => word !== "length" && kindWords(column).includes(word));
    // Any money is an "amount", so only its header tells one sum from another.
    const goesByUnit = byHeader < 0 || (byUnit >= 0 && byUnit < byHeader && !column.profile.money);
    const preference = goesByUnit ? byUnit : byHeader;
    return preference < 0 ? [] : [{ column, preference, named: byHeader >= 0 }];
  });
  const ranked = found.filter(({ column, named }) => named || !column.profile.money);
  const first = Math.min(...(ranked.length > 0 ? ranked : found).map(({ preference }) => preference));
  // "Biggest" says little of what is measured, and gives way to any measure that the question names.
  const isBroad = /^(?:size|length)$/.test(measures[0]?.word);
  const base = isBroad || measures[0]?.word === "rating" ? -0.9 : -0.3;
  return found.map(({ column, preference, named }) => ({
    column,
    sign: measures[preference].sign,
    score:
      base - (preference !== first ? 1 : 0) - (named ? 0 : 0.4) - (isSecondaryDate(column, table.columns) ? 0.8 : 0),
    // The size of a thing could be many columns, so one far down the list is only a guess.
    doubt:
      isBroad &&
      preference > 7 &&
      table.columns.filter(({ profile }) => profile.role === "measure").length > 3 &&
      !column.profile.words.some((word) => /^(?:total|amount)$/.test(word))
        ? GUESS
        : 0,
    direct: column.profile.role !== "time",
  }));
}

/** "loudest" and "fattier" grade a column that is named after their root. */
function ownScales(word: string, { columns }: TableSchema): Scale[] {
  const [, root, ending] = /^(.{3,}?)i?(est|er)$/.exec(word) ?? [];
  if (
    root === undefined ||
    scalesOf(word).length > 0 ||
    (ending === "er" && !word.endsWith("ier") && !columns.some(({ profile }) => profile.head === `${root}ness`))
  )
    return [];
  const heads = columns.flatMap(({ profile: { role, head } }) =>
    role === "measure" && head !== word && stem(head) === stem(root.replace(/(.)\1$/, "$1")) ? [head] : [],
  );
  return [
    {
      degree: ending === "est" ? "superlative" : "comparative",
      measures: heads.map((head) => ({ word: head, sign: 1 })),
    },
  ];
}

const WEATHER = /^(?:rainy|wet|dry|snowy)$/;
const GRADERS = new Map<string, readonly [category: string, turn: number]>([
  ["most", ["Sup", 1]],
  ["least", ["Sup", -1]],
  ["more", ["Cmp", 1]],
  ["less", ["Cmp", -1]],
]);

function proposalsFor(
  tokens: readonly Token[],
  at: number,
  { degree }: Scale,
  { column, sign, score, doubt, direct }: Measured,
  mentions: readonly ColumnMention[],
): Proposal[] {
  const field = sketchTerm("column", column.name);
  const base = { from: at, to: at + 1, score, doubt, role: "name", constant: column.name } as const;
  const ranking = (category: string, turn = 1): Proposal => ({
    ...base,
    category,
    term: sketchTerm("rank", category === "Cmp" ? "comparative" : "adjective", sign * turn > 0 ? "high" : "low", field),
  });
  if (degree === "comparative") return [ranking("Cmp")];
  if (degree === "superlative") {
    // "the oldest age", "the cheapest price"
    const naming = sketchTerm("rank", "extreme", sign > 0 ? "high" : "low");
    const isNamed = mentions.some((one) => one.from === at + 1 && one.column === column);
    return [
      ranking("Sup"),
      {
        ...base,
        category: "Sup/F",
        term: naming,
        doubt: isNamed ? 0 : Math.max(doubt, 0.5),
        score: isNamed ? 0.2 : score - 0.2,
      },
    ];
  }

  const before = tokens[at - 1];
  const grader = GRADERS.get(before?.word);
  if (grader !== undefined)
    return [
      {
        ...ranking(...grader),
        from: at - 1,
        score: score + (stem(column.profile.head) === stem(tokens[at].word) ? 1.2 : 0.5),
      },
    ];
  if (!direct) return [ranking("Pole")];
  if (before?.word === "how")
    return [{ ...base, from: at - 1, category: "Part", term: sketchTerm("ask", field), score: score + 0.5 }];
  // A rainy day had some rain, and a dry one none.
  if (WEATHER.test(tokens[at].word) && column.profile.min === 0) {
    const present = sign > 0 ? sketchTerm("present") : sketchTerm("fails", sketchTerm("present"));
    return [ranking("Pole"), { ...base, category: "C", term: sketchTerm("is", field, present), score: score - 0.9 }];
  }
  // "30 years old", "2 m tall"
  const follows = tokens.slice(Math.max(at - 2, 0), at).some(({ kind }) => kind === "number");
  return [ranking("Pole"), ...(follows ? [{ ...base, category: "F", term: field }] : [])];
}

/** "The deepest draft", "stronger winds": the adjective only says which end of the measure that is named next. */
function gradingProposals(at: number, { degree, measures }: Scale, mentions: readonly ColumnMention[]): Proposal[] {
  const isNamed = mentions.some(
    ({ from, score, column }) => from === at + 1 && score > -0.9 && column.profile.role === "measure",
  );
  if (
    !isNamed ||
    degree === "positive" ||
    measures.length === 0 ||
    measures.some(({ sign }) => sign !== measures[0].sign)
  )
    return [];
  const [category, kind] = degree === "superlative" ? ["Sup/F", "extreme"] : ["Cmp/F", "comparative"];
  const term = sketchTerm("rank", kind, measures[0].sign > 0 ? "high" : "low");
  return [{ from: at, to: at + 1, role: "grammar", category, term, score: -0.8 }];
}

/** Entries for adjectives that imply a column: "cheapest", "heavier", "most recent", "how old". */
export function adjectiveProposals(
  tokens: readonly Token[],
  table: TableSchema,
  mentions: readonly ColumnMention[],
): Proposal[] {
  return tokens.flatMap(({ word }, at) =>
    [...scalesOf(word), ...ownScales(word, table)].flatMap((scale) => {
      const measured = measuredBy(scale, table);
      return measured.length === 0
        ? gradingProposals(at, scale, mentions)
        : measured.flatMap((one) => proposalsFor(tokens, at, scale, one, mentions));
    }),
  );
}
