import { editDistance } from "@denotate/logic";

const KEY_ROWS = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
const SOUND_ALIKE = ["aeiouy", "cksqz", "gj", "fv", "td", "bp"];
const ENDING = /(?:e[rd]?|y)$/;

function isNearKey(a: string, b: string): boolean {
  const [one, other] = [a, b].map((letter) => {
    const row = KEY_ROWS.findIndex((keys) => keys.includes(letter));
    return { row, column: (KEY_ROWS[row]?.indexOf(letter) ?? 0) + row / 2 };
  });
  return (
    one.row < 0 || other.row < 0 || (Math.abs(one.row - other.row) <= 1 && Math.abs(one.column - other.column) <= 1)
  );
}

/** Whether two near spellings are more likely two words: "summer" and "summed", "fully" and "full", "Iran" and "Iraq". */
function isOtherWord(word: string, candidate: string): boolean {
  if (/(?:er|ly)$/.test(word) && word.replace(ENDING, "") === candidate.replace(ENDING, "")) return true;
  if (word.length !== candidate.length || word.length > 7) return false;
  const changed = [...word].flatMap((letter, i) => (letter === candidate[i] ? [] : [[letter, candidate[i]] as const]));
  if (changed.length !== 1) return false;
  const [[typed, meant]] = changed;
  return !isNearKey(typed, meant) && !SOUND_ALIKE.some((group) => group.includes(typed) && group.includes(meant));
}

/**
 * The known words that `word` could be a slip for: the nearest ones, within one edit (two in a long word).
 * Short words, words with digits and another first letter are never corrected, since those are usually other names.
 */
export function corrections(word: string, known: Iterable<string>): string[] {
  if (word.length < 4 || /\d/.test(word)) return [];
  let limit = word.length < 9 ? 1 : 2;
  let nearest: string[] = [];
  for (const candidate of known) {
    if (candidate[0] !== word[0] || candidate.length < 4 || candidate === word) continue;
    if (Math.abs(candidate.length - word.length) > 1) continue;
    const distance = editDistance(word, candidate, limit);
    if (distance > limit || isOtherWord(word, candidate)) continue;
    if (distance < limit) [limit, nearest] = [distance, []];
    if (distance === limit) nearest.push(candidate);
  }
  return nearest;
}

/** Each pair of neighbouring letters as one number, with a space before and after the text. */
function letterPairs(text: string): number[] {
  const padded = ` ${text.toLowerCase()} `;
  const pairs: number[] = [];
  for (let i = 1; i < padded.length; i++) pairs.push((padded.charCodeAt(i - 1) << 14) ^ padded.charCodeAt(i));
  return pairs;
}

/** The names that look most like `text`, most alike first, for "did you mean". */
export function nearestNames(text: string, names: Iterable<string>, most = 3): string[] {
  const pairs = new Set(letterPairs(text));
  const scored: [name: string, likeness: number][] = [];
  for (const name of names) {
    const others = letterPairs(name);
    let shared = 0;
    for (const pair of others) if (pairs.has(pair)) shared++;
    const likeness = (2 * shared) / (pairs.size + others.length);
    if (likeness >= 0.4) scored.push([name, likeness]);
  }
  return scored
    .sort((a, b) => b[1] - a[1])
    .slice(0, most)
    .map(([name]) => name);
}
