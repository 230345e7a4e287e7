import { editDistance } from "@denotate/logic";

/**
 * The known words that `word` could be a slip for: the nearest ones, within one edit (two in a long word).
 * Short words, words with digits and another first letter are never corrected, since those are usually other names.
 */
export function corrections(word: string, known: Iterable<string>): string[] {
  if (word.length < 4 || /\d/.test(word)) return [];
  let limit = word.length < 9 ? 1 : 2;
  let nearest: string[] = [];
  for (const candidate of known) {
    if (candidate[0] !== word[0] || candidate.length < 4 || candidate === word || `${candidate}r` === word) continue;
    if (Math.abs(candidate.length - word.length) > 1) continue;
    const distance = editDistance(word, candidate, limit);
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
