import type { Cell, View } from "@denotate/core";
import { singular, wordsOf } from "@denotate/english";

/** What sort of answer a question's wording asks for. The first pattern that fits decides. */
const ASKS: readonly (readonly [string, RegExp])[] = [
  ["each", /\b(?:each|per|every|breakdown)\b/],
  [
    "choice",
    /^(?:which|who|what|did|does|is|was|were|are)\b.*\b(?:more|less|fewer|first|\w{3,}er|most|last)\b.* or (?!more|less|fewer)/,
  ],
  ["whether", /^(?:is|are|was|were|do|does|did|has|have|had|any)\b/],
  ["difference", /\b(?:difference|how (?:many|much) (?:more|less|fewer|\w+er)|how long)\b/],
  ["count", /\b(?:how many|number of|count)\b/],
  ["amount", /\b(?:how much|total|average|mean|median|sum|percent|percentage)\b/],
  ["when", /\b(?:when|(?:what|which) (?:year|date|day|month|season))\b/],
  ["who", /\bwho\b/],
  ["list", /^(?:list|show|find|give|return|name|display)\b|^(?:what|which) (?:are|were)\b/],
  ["which", /\b(?:which|what|where)\b/],
];

/** Larger results are compared by their key alone. */
const MAX_ROWS_READ = 300;

function kindOf(cell: Cell | undefined): string {
  if (typeof cell === "number") return cell >= 1500 && cell <= 2100 && Number.isInteger(cell) ? "year" : "number";
  if (typeof cell === "string") return /^\d{4}-\d\d/.test(cell) ? "date" : /^\W?\d/.test(cell) ? "numeral" : "text";
  return typeof cell === "boolean" ? "truth" : "nothing";
}

export interface Asked {
  readonly kind: string;
  readonly text: string;
  /** The noun after "which" or "what" is plural, or a count is asked of things. */
  readonly plural: boolean;
}

export function readAsked(question: string): Asked {
  const text = wordsOf(question).join(" ");
  const nouns =
    /\b(?:which|what|list|show)(?: (?:is|are|was|were|the|all))* (\w+)(?: (\w+))?/.exec(text)?.slice(1) ?? [];
  const plural = /\b(?:are|were|all|top \d+)\b/.test(text) || nouns.some((noun) => noun && singular(noun) !== noun);
  return { kind: ASKS.find(([, pattern]) => pattern.test(text))?.[0] ?? "other", text: ` ${text} `, plural };
}

/** The names of what holds of a result, and of how it fits the question. */
export function resultFacts({ rows }: View, asked: Asked): string[] {
  const cell = rows[0]?.[0];
  const size = rows.length === 0 ? "none" : rows.length === 1 ? "one" : rows.length <= 10 ? "few" : "many";
  const width = Math.min(rows[0]?.length ?? 0, 3);
  const read = rows.slice(0, MAX_ROWS_READ);
  const distinct = new Set(read.map(String)).size;
  const facts = {
    zero: rows.length === 1 && cell === 0,
    one: rows.length === 1 && cell === 1,
    negative: rows.length === 1 && typeof cell === "number" && cell < 0,
    blanks: read.some((row) => row[0] === null),
    repeats: distinct < read.length,
    allAlike: distinct === 1 && read.length > 1,
    echoes: read.length > 0 && read.every(([first]) => asked.text.includes(` ${wordsOf(String(first)).join(" ")} `)),
  };
  const held = Object.entries(facts).flatMap(([name, holds]) => (holds ? [name, `${asked.kind} ${name}`] : []));
  const shape = [kindOf(cell), `size ${size}`, `width ${width}`];
  return [
    ...held,
    ...shape,
    ...shape.map((part) => `${asked.kind} ${part}`),
    `${asked.plural ? "plural" : "singular"} size ${size}`,
  ];
}

/** A mark for each column's set of values. One result says what another does if it has all of its marks. */
export function columnMarks({ rows, key }: View): string[] {
  if (rows.length === 0 || rows.length > MAX_ROWS_READ) return [key];
  return rows[0].map((_, column) => JSON.stringify([...new Set(rows.map((row) => row[column]))].sort()));
}
