import { type Scale, scalesOf, stem, wordsOf } from "@denotate/english";
import type { Declaration } from "@denotate/logic";
import { isTemporal, type Lexeme, measureOf } from "./lexemes.js";

/** A lexeme, at its place in a sentence. */
export interface PlacedLexeme extends Lexeme {
  readonly start: number;
}

/** Each further property that an adjective could measure scores this much less: "largest" by area, then population. */
const NEXT_SENSE = -0.5;

interface Sense {
  readonly property: Declaration;
  readonly sign: number;
  /** Whether a number after the adjective is a value of the property: true of age for "older", but not of birth year. */
  readonly direct: boolean;
}

function sensesOf({ measures }: Scale, properties: readonly Declaration[]): Sense[] {
  const natural = measures.find(({ word }) => word !== "@date")?.sign;
  const senses = new Map<Declaration, Sense>();
  for (const { word, sign } of measures) {
    const fits = (property: Declaration): boolean =>
      word === "@date"
        ? senses.size === 0 && isTemporal(property)
        : property.phrases.some((phrase) => wordsOf(phrase).some((own) => stem(own) === stem(word)));
    for (const property of properties.filter(fits)) {
      if (!senses.has(property))
        senses.set(property, { property, sign, direct: sign === natural && !isTemporal(property) });
    }
  }
  return [...senses.values()];
}

/** The phrases that the adjective at `at` could be part of, as a start, a length and a template. */
function usesOf(
  words: readonly string[],
  at: number,
  { degree }: Scale,
  { sign, direct }: Sense,
): [number, number, string][] {
  const before = degree === "positive" ? words[at - 1] : undefined;
  const up = (before === "less" || before === "least" ? -sign : sign) > 0;
  const start = degree === "positive" ? at - 1 : at;
  const length = at + 1 - start;
  if (degree === "superlative" || before === "most" || before === "least")
    return [[start, length, up ? "most" : "least"]];
  if (degree === "comparative" || before === "more" || before === "less") {
    const uses: [number, number, string][] = [[start, length, up ? "more" : "less"]];
    if (direct && words[at + 1] === "than") uses.push([start, length + 1, up ? "more_than" : "less_than"]);
    return uses;
  }
  if (before === "as") return [[start, length, up ? "as_much" : "as_little"]];
  if (!direct) return [];
  return before === "how" && /^(?:is|was)$/.test(words[at + 1]) ? [[start, 3, "how_much"]] : [[at, 1, "so_much"]];
}

/** Reads gradable adjectives, such as "older" and "most populous", as comparisons of the properties that they measure. */
export function degreeLexemes(words: readonly string[], properties: readonly Declaration[]): PlacedLexeme[] {
  if (properties.length === 0) return [];
  return words.flatMap((word, at) =>
    scalesOf(word).flatMap((scale) =>
      sensesOf(scale, properties).flatMap((sense, rank) =>
        usesOf(words, at, scale, sense).map(([start, length, template]) => ({
          start,
          words: words.slice(start, start + length),
          template,
          term: measureOf(sense.property),
          constant: sense.property.name,
          // A relation that is itself called "older than" comes first.
          weight: -1.5 + rank * NEXT_SENSE,
        })),
      ),
    ),
  );
}
