import { stem, type Token } from "@denotate/english";
import { isAgentNoun } from "@denotate/english/internal";
import type { HeaderIndex, WordMatch } from "./header-index.js";

/** Whether the words around one leave it free to mean this part of a header. */
function fitsContext(words: readonly Token[], at: number, { how, naming }: WordMatch): boolean {
  const { role, additive } = naming.column.profile;
  const { word } = words[at];
  const before: Token | undefined = words[at - 1];
  if (/^(?:%|percent|percentage|share)$/.test(word)) return before?.word !== "what" || words[at + 1]?.word !== "of";
  // The "best seller" sells the most, whatever its price.
  if (/^sell(?:ing|ers?)$/.test(word) && /^(?:best|top|worst)$/.test(before?.word)) return additive;
  if (role !== "measure" || how === "same") return true;
  // "How many times" and "at what time" do not ask for a duration.
  if (word === "times") return before?.word !== "many" && before?.kind !== "number";
  if (word === "time") return before?.word !== "what";
  // A "top scorer" has many goals, but "scorers" are people.
  return (
    how !== "related" ||
    !isAgentNoun(word) ||
    isAgentNoun(naming.words.find((own) => stem(own) === stem(word)) ?? "") ||
    words.slice(Math.max(at - 3, 0), at).some((token) => /^(?:top|best|worst|bottom|leading|.+est)$/.test(token.word))
  );
}

/** For each word of a question, the parts of headers that it may stand for there. */
export function matchesInContext(words: readonly Token[], index: HeaderIndex): WordMatch[][] {
  return words.map(({ word, kind }, at) =>
    kind === "punctuation"
      ? []
      : index.matches(word === "%" ? "percent" : word).filter((match) => fitsContext(words, at, match)),
  );
}
