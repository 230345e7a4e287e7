import type { TextColumn } from "@denotate/worlds";
import { SPELLED } from "./cell-store.js";
import type { Cells } from "./cells.js";
import { isMissing, isNaAPlace } from "./missing.js";
import { StringIndex } from "./string-index.js";

const UNSEEN = -2;
/** A column with more distinct values than this is no list of categories. */
const MAX_CATEGORIES = 1000;

/** Whether letter case says nothing, as in "Pune", "pune" and "PUNE". It does in the genotype Aa and the key x7Qb. */
function isPlainWords(text: string): boolean {
  const words = text.split(/[ &/,'-]+/);
  const isPlain = (word: string): boolean => /^(?:\p{Lu}+|\p{Lu}?\p{Ll}*)$/u.test(word);
  return words.every(isPlain) && (new Set(text.toLowerCase()).size >= 3 || /^no$/i.test(text));
}

/** Joins categories that differ only in letter case under the commonest spelling, so that they count as one group. */
export function joinCases(column: TextColumn): TextColumn {
  const { dictionary, codes } = column;
  if (dictionary.length > MAX_CATEGORIES) return column;
  const groups = new Map<string, number[]>();
  dictionary.forEach((text, code) => {
    const key = text.toLowerCase();
    if (groups.get(key)?.push(code) === undefined) groups.set(key, [code]);
  });
  if (groups.size === dictionary.length) return column;
  const uses = new Int32Array(dictionary.length);
  for (const code of codes) if (code >= 0) uses[code]++;
  const joined: string[] = [];
  const renumbered = new Int32Array(dictionary.length);
  for (const group of groups.values()) {
    const isOneValue = group.every((code) => isPlainWords(dictionary[code]));
    for (const same of isOneValue ? [group] : group.map((code) => [code])) {
      for (const code of same) renumbered[code] = joined.length;
      joined.push(dictionary[same.reduce((best, code) => (uses[code] > uses[best] ? code : best))]);
    }
  }
  return { ...column, dictionary: joined, codes: codes.map((code) => (code < 0 ? code : renumbered[code])) };
}

/** The cells as they are spelled, letter case and all. */
export function exactText(header: string, { store, spellings, alsoMissing }: Cells): TextColumn {
  const keepNa =
    spellings.includes("NA") &&
    isNaAPlace(
      header,
      spellings.slice(0, 1000).filter((text) => !isMissing(text)),
    );
  const index = new StringIndex();

  const encode = (text: string): number => {
    if ((isMissing(text) && !(keepNa && text === "NA")) || (alsoMissing.size > 0 && alsoMissing.has(text))) return -1;
    return index.add(text);
  };

  const { slots, tags, length } = store;
  const known = new Int32Array(spellings.length).fill(UNSEEN);
  const codes = new Int32Array(length);
  for (let row = 0; row < length; row++) {
    const slot = slots[row];
    if (tags[row] !== SPELLED) codes[row] = encode(store.spellingAt(row));
    else {
      if (known[slot] === UNSEEN) known[slot] = encode(spellings[slot]);
      codes[row] = known[slot];
    }
  }
  return { kind: "text", header, dictionary: index.strings, codes };
}
