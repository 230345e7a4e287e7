// Ways of asking that cannot change what is asked. A word that is not here is never dropped or replaced, so "not",
// "least" and "before" keep questions apart. The words are singular, and "#" stands for a value.

const REWRITES: readonly (readonly [RegExp, string])[] = [
  [/ please(?= )/g, ""],
  [/^ (?:(?:can|could|would|will) you|i (?:want|need|would like)(?: to (?:know|see))?|do you know) /, " "],
  [/^ (?:tell|show|give|get|find|list|display)(?: me| us)?(?: all(?= ))? /, " "],
  [/^ (?:what|which) (?:is|are|was|were|'s) (?=the |our |my )/, " "],
  [/^ which /, " what "],
  [/ (?:the|our|my)(?= )/g, ""],
  [/ an(?= )/g, " a"],
  [/^ (who|what|where|when) 's /, " $1 is "],
  [/ (?:are|am)(?= )/g, " is"],
  [/ were(?= )/g, " was"],
  [/ does(?= )/g, " do"],
  [/ has(?= )/g, " have"],
  [/(?<=\S) (?:which|who)(?= (?:is|was|have) )/g, " that"],
  [/^ (?:number|count) of /, " how many "],
  [/(?<=^ how many .*) (?:is|was) there(?= )/, ""],
  [/ (?:more than|greater than|above)(?= \p{Sc}? ?#)/gu, " over"],
  [/ (?:less than|fewer than|below)(?= \p{Sc}? ?#)/gu, " under"],
  [/ avg(?= )/g, " average"],
];

export const PREPOSITION =
  /^(?:in|on|at|by|from|to|for|with|of|during|since|until|before|after|over|under|between|and|or|than)$/;

/** The words that every harmless rewording of these words has in common. */
export function plainWords(words: readonly string[]): string[] {
  const text = REWRITES.reduce(
    (rest, [pattern, replacement]) => rest.replace(pattern, replacement),
    ` ${words.join(" ")} `,
  );
  return text.split(" ").filter(Boolean);
}

/** The words that a rewriting may bring in, which another wording of the question need not have. */
export const BROUGHT_IN: ReadonlySet<string> = new Set(["in", ...REWRITES.flatMap(([, words]) => words.split(" "))]);
