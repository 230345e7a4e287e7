import { baseForms, corrections, singular, type Token } from "@denotate/english";
import { isCommonWord, isWholeWord, MONTH_NAMES } from "@denotate/english/internal";
import type { TableSchema } from "@denotate/worlds";
import type { Lexicon } from "../../lexicon/index.js";
import { PADDING } from "./columns.js";
import { headerIndexOf } from "./header-index.js";
import { type Lookup, lookUp, unexplained } from "./lookup.js";
import { valueProposals } from "./values.js";

/** A word that the grammar or the vocabulary knows is no slip, even where it has no use. */
function isEnglish(word: string, lexicon: Lexicon): boolean {
  return isCommonWord(word) || baseForms(word).some((base) => lexicon.words.has(base) || isWholeWord(base));
}

/** The table's own words come first. Short words of the grammar are too easily near some other word. */
function respell(word: string, table: TableSchema, lexicon: Lexicon): string | undefined {
  const own = [...headerIndexOf(table).words, ...table.rowNouns.keys(), ...PADDING, ...MONTH_NAMES];
  const near = [
    corrections(word, own),
    corrections(singular(word), own),
    word.length > 4 ? corrections(word, lexicon.words) : [],
  ].find((some) => some.length > 0);
  return near?.sort((a, b) => b.length - a.length)[0];
}

/** Looks a question up, and again with its slips corrected if it has any. */
export function withCorrections(
  text: string,
  tokens: readonly Token[],
  table: TableSchema,
  lexicon: Lexicon,
  now: Date | undefined,
): Lookup & { readonly corrected: Map<number, string> } {
  const first = lookUp(text, tokens, table, lexicon, now);
  const refused = (at: number): boolean =>
    first.entries.some(({ start, category }) => start === at && category.text === "Refuse");
  const unknown = unexplained(tokens, first).filter((at) => !refused(at) && !isEnglish(tokens[at].word, lexicon));
  const corrected = new Map<number, string>();
  if (unknown.length === 0) return { ...first, corrected };

  const values = valueProposals(first.question, table, unknown);
  for (const at of unknown) {
    const isValue = values.some(({ from, to }) => from <= at && at < to);
    if (isValue) continue;
    const near = respell(tokens[at].word, table, lexicon);
    const isName =
      at > 0 &&
      /^\p{Lu}\p{Ll}/u.test(text.slice(tokens[at].start)) &&
      ![...headerIndexOf(table).words, ...MONTH_NAMES].includes(near ?? "");
    const word = isName ? undefined : near;
    // A word that may be left out is no safe reading of an unknown one: "commute" is not "compute".
    const isFiller =
      word !== undefined &&
      at > 0 &&
      lexicon.edges([word]).some(({ category }) => category.text === "Skip" || category.text === "Verb") &&
      !headerIndexOf(table).words.has(singular(word));
    if (word !== undefined && !isFiller) corrected.set(at, word);
  }
  const respelled = tokens.map((token, at) => ({ ...token, word: corrected.get(at) ?? token.word }));
  const { entries, proposals } = corrected.size === 0 ? first : lookUp(text, respelled, table, lexicon, now);
  return { entries, proposals: [...proposals, ...values], corrected };
}
