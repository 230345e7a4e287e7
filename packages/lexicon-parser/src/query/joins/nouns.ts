import { baseForms, singular, spellOut, stem, type Token, type TokenRange, wordsOfIdentifier } from "@denotate/english";
import { isAgentNoun } from "@denotate/english/internal";
import type { TableSchema } from "@denotate/worlds";

/** Where the question has one of the nouns, in the singular or the plural. */
export function findNouns(tokens: readonly Token[], nouns: readonly (readonly string[])[]): TokenRange[] {
  const words = tokens.map(({ word }) => spellOut(word).join(""));
  return words.flatMap((word, from) => {
    const lengths = nouns.map((noun) => {
      if (noun.every((part, i) => words[from + i] === part)) return noun.length;
      // "Items" are order items, and `PullRequests` may be one word.
      return word === noun.join("") || (word === noun.at(-1) && words[from - 1] !== noun.at(-2)) ? 1 : 0;
    });
    const length = Math.max(0, ...lengths);
    return length === 0 ? [] : [{ from, to: from + length }];
  });
}

/** Whether a word is the verb for a table's rows: "ordered" for orders, "enrolled" for enrolments. */
export function isVerbOf(word: string, { words }: TableSchema): boolean {
  const noun = words.length === 1 || /^(?:in|on|by|to)$/.test(words[1]) ? words[0] : undefined;
  return (
    noun !== undefined &&
    singular(word) !== noun &&
    !isAgentNoun(word) &&
    (stem(word) === stem(noun) || baseForms(word).includes(noun))
  );
}

/** Where the question tells a table from others with the same columns: "january" for `sales_jan`, beside `sales_feb`. */
export function findTwinName(tokens: readonly Token[], table: TableSchema, twins: readonly TableSchema[]): number[] {
  const wordsIn = ({ data }: TableSchema): string[] => wordsOfIdentifier(data.name);
  const own = wordsIn(table).filter((word) => !twins.every((twin) => wordsIn(twin).includes(word)));
  const places = own.map((word) =>
    tokens.findIndex(
      (token) => singular(token.word) === singular(word) || (/^[a-z]{3,4}$/.test(word) && token.word.startsWith(word)),
    ),
  );
  return places.includes(-1) ? [] : places;
}

/** The verb in a closing "never bought anything" or "have not ridden", or -1. */
export function findDeniedVerb(tokens: readonly Token[]): number {
  const at = tokens.findLastIndex(
    ({ kind, word }) => kind !== "punctuation" && !/^(?:anything|any|yet|at|all)$/.test(word),
  );
  const isPast =
    at > 0 &&
    baseForms(tokens[at].word).some((base) => base !== singular(tokens[at].word)) &&
    !/(?:ing|s)$/.test(tokens[at].word);
  return isPast && /^(?:never|not)$/.test(tokens[tokens[at - 1].word === "been" ? at - 2 : at - 1]?.word) ? at : -1;
}
