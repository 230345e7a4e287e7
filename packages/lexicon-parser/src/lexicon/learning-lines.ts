import { functionType, type Type } from "@denotate/logic";
import type { Entry, Guess, Learning } from "./lexicon.js";
import { expandPhrases } from "./phrases.js";
import type { Scope } from "./scope.js";
import { type Piece, takeWeight } from "./source.js";

export const LEARNING_KEYWORDS = ["guess", "skip", "weight"] as const;

const GUESS = /^(.*?)(?::([^=]*))?(?:=(?!>)(.*))?$/ds;

function featureName(piece: Piece): string {
  try {
    const name: unknown = JSON.parse(piece.text);
    if (typeof name === "string") return name;
  } catch {
    // The fault is the same as for a name that is not text.
  }
  return piece.fail('Expected the name of a feature in quotation marks, as in: weight "skip" @ -1');
}

/** Reads the lines that version 2 adds, which are given by keyword. */
export function readLearning(
  lines: ReadonlyMap<string, readonly Piece[]>,
  scope: Scope,
  templates: ReadonlyMap<string, readonly Entry[]>,
  typeAt: (piece: Piece) => Type,
): Learning {
  const weighted = (keyword: string): [Piece, number][] => (lines.get(keyword) ?? []).map(takeWeight);
  const family = (name: Piece): string =>
    templates.has(name.text) ? name.text : name.fail(`There is no template called "${name.text}".`);

  const guesses = weighted("guess").map(([line, weight]): Guess => {
    const [, head = line, typeText, termText] = Array.from(
      GUESS.exec(line.text)?.indices ?? [],
      (at) => at && line.slice(...at),
    );
    if (typeText === undefined && termText === undefined)
      line.fail("Expected a type or a meaning, as in: guess noun : <e,t>");
    const [left, right] = head.cut("=>");
    const type = typeText && typeAt(typeText);
    const rule = right && { from: scope.categoryAt(left), to: scope.categoryAt(right) };
    const meaning: Type = rule
      ? functionType(scope.typeOfCategory(rule.from, "a"), scope.typeOfCategory(rule.to, "r"))
      : { kind: "variable", name: "meaning" };
    const term = termText && scope.termAt(termText, type ? functionType(type, meaning) : meaning);
    return { target: rule ?? family(left), type, term, weight };
  });
  const skips = weighted("skip").flatMap(([pattern, weight]) =>
    expandPhrases(pattern).map(([word, second]): [string, number] =>
      second === undefined ? [word, weight] : pattern.fail("A skip line lists single words, as in: skip the | a"),
    ),
  );
  return {
    guesses,
    skips: new Map(skips),
    weights: new Map(weighted("weight").map(([name, weight]) => [featureName(name), weight])),
  };
}
