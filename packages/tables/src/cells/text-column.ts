import { append } from "@denotate/logic/internal";
import type { TextColumn } from "@denotate/worlds";
import { type Cells, SPELLED } from "./cell-store.js";
import { isMissing, isNaAPlace } from "./missing.js";
import { StringIndex } from "./string-index.js";

const UNSEEN = -2;
/** A column with more distinct values than this is no list of categories. */
const MAX_CATEGORIES = 1000;
/** Unless they repeat, as customers do in a long list of orders. */
const MAX_REPEATING = 50_000;

/** Whether letter case says nothing, as in "Pune", "pune" and "PUNE". It does in the genotype Aa and the key x7Qb. */
function isPlainWords(text: string): boolean {
  const words = text.split(/[ &/,'’.()-]+/);
  const isPlain = (word: string): boolean => /^(?:\p{Lu}+|(?:Ma?c)?\p{Lu}?\p{Ll}*|\d+)$/u.test(word);
  return words.every(isPlain) && (new Set(text.toLowerCase().match(/[^\d ]/g)).size >= 3 || /^no$/i.test(text));
}

/** Without what typing adds by accident: full-width letters, doubled spaces, a last full stop. */
function tidy(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/ {2,}/g, " ")
    .replace(/(?<=\p{L})\.$/u, "");
}

/** Joins categories that differ only in letter case or such slips under the commonest spelling, so that they count as one group. */
export function joinCases(column: TextColumn): TextColumn {
  const { dictionary, codes } = column;
  if (dictionary.length > Math.max(MAX_CATEGORIES, Math.min(MAX_REPEATING, codes.length / 2))) return column;
  const groups = new Map<string, number[]>();
  dictionary.forEach((text, code) => {
    const key = tidy(text).toLowerCase();
    append(groups, key, code);
  });
  if (groups.size === dictionary.length) return column;
  const uses = new Int32Array(dictionary.length);
  for (const code of codes) if (code >= 0) uses[code]++;
  const joined: string[] = [];
  const renumbered = new Int32Array(dictionary.length);
  for (const group of groups.values()) {
    const isOneValue = group.length === 1 || group.every((code) => isPlainWords(tidy(dictionary[code])));
    for (const same of isOneValue ? [group] : group.map((code) => [code])) {
      for (const code of same) renumbered[code] = joined.length;
      joined.push(dictionary[same.reduce((best, code) => (uses[code] > uses[best] ? code : best))]);
    }
  }
  return { ...column, dictionary: joined, codes: codes.map((code) => (code < 0 ? code : renumbered[code])) };
}

/** The cells as they are spelled, letter case and all. */
export function exactText(header: string, { store, alsoMissing }: Cells): TextColumn {
  const { slots, tags, length, uses } = store;
  const index = new StringIndex(uses.length);
  let naIsPlace: boolean | undefined;
  const encode = (text: string): number => {
    if (alsoMissing.size > 0 && alsoMissing.has(text)) return -1;
    if (text !== "NA") return isMissing(text) ? -1 : index.add(text);
    naIsPlace ??= isNaAPlace(
      header,
      store.sample(MAX_CATEGORIES).filter((other) => !isMissing(other)),
    );
    return naIsPlace ? index.add(text) : -1;
  };

  const known = new Int32Array(uses.length).fill(UNSEEN);
  const codes = new Int32Array(length);
  for (let row = 0; row < length; row++) {
    const slot = slots[row];
    if (tags[row] !== SPELLED) codes[row] = encode(store.textAt(row));
    else {
      if (known[slot] === UNSEEN) known[slot] = encode(store.spelling(slot));
      codes[row] = known[slot];
    }
  }
  return { kind: "text", header, dictionary: index.strings, codes };
}
