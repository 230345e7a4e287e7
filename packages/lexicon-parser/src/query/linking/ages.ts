import type { Token } from "@denotate/english";
import type { Term } from "@denotate/logic";
import type { TableSchema } from "@denotate/worlds";
import { GUESS, type Proposal, sketchTerm } from "./proposal.js";

const DECADES = "twenties thirties forties fifties sixties seventies eighties nineties".split(" ");
const ADULT_AGE = 18;

function bound(comparison: string, age: number): Term {
  return sketchTerm("compare", comparison, sketchTerm("amount", age, ""));
}

function between(least: number, limit: number): Term {
  return sketchTerm("allOf", bound("ge", least), bound("lt", limit));
}

/** In a table with ages in years: "in their 30s", "under-21s", "teenagers" and "adults". */
export function ageProposals(tokens: readonly Token[], { columns, rowNouns }: TableSchema): Proposal[] {
  const column = columns.find(
    ({ profile: { role, words, unit } }) =>
      role === "measure" && /^age(?: year)?$|^\w+ age$/.test(words.join(" ")) && (unit?.symbol ?? "year") === "year",
  );
  if (column === undefined) return [];
  const field = sketchTerm("column", column.name);
  const hasMinors = rowNouns.has("person") && column.profile.min < ADULT_AGE && column.profile.max > 2 * ADULT_AGE;
  return tokens.flatMap(({ word }, from): Proposal[] => {
    const entry = (length: number, test: Term, more?: Partial<Proposal>): Proposal[] => [
      {
        from,
        to: from + length,
        role: "value",
        constant: column.name,
        category: "C",
        term: sketchTerm("is", field, test),
        score: length - 1,
        ...more,
      },
    ];
    const [next, third] = tokens.slice(from + 1, from + 3);
    const plural = next?.kind === "number" && /^'?s$/.test(third?.word) ? Number(next.word) : NaN;
    if (/^(?:under|over)$/.test(word) && plural > 0) return entry(3, bound(word === "over" ? "gt" : "lt", plural));
    if (word === "their" && plural % 10 === 0) return entry(3, between(plural, plural + 10));
    const decade = word === "their" ? DECADES.indexOf(next?.word) : -1;
    if (decade >= 0) return entry(2, between(20 + 10 * decade, 30 + 10 * decade));
    if (!hasMinors) return [];
    if (/^teen(?:ager)?s$/.test(word)) return entry(1, between(13, 20));
    // "Adults over 40" and "children under 12" set their own bound.
    const isBounded = tokens.slice(from + 1, from + 4).some(({ kind }) => kind === "number");
    const note = `An adult was taken to be ${ADULT_AGE} or over.`;
    if (word === "adults") return entry(1, bound("ge", ADULT_AGE), { note, score: 0.5 });
    const isChild = /^(?:children|kids|minors)$/.test(word) && !rowNouns.has("kid");
    return isChild
      ? entry(1, bound("lt", ADULT_AGE), { note, score: -1, doubt: isBounded || word === "minors" ? 0 : GUESS })
      : [];
  });
}
