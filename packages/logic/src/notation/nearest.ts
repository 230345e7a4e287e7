/** Edits between two words, counting a swap of neighbours as one. It gives up with `limit + 1`. */
export function editDistance(left: string, right: string, limit: number): number {
  if (Math.abs(left.length - right.length) > limit) return limit + 1;
  let same = 0;
  while (same < left.length && left[same] === right[same]) same++;
  const [a, b] = [left.slice(same), right.slice(same)];
  if (a === "" || b === "") return a.length + b.length;
  if (limit === 0) return 1;
  const swapped = a[0] === b[1] && a[1] === b[0];
  const rest = Math.min(
    editDistance(a.slice(1), b.slice(1), limit - 1),
    editDistance(a.slice(1), b, limit - 1),
    editDistance(a, b.slice(1), limit - 1),
    swapped ? editDistance(a.slice(2), b.slice(2), limit - 1) : limit,
  );
  return 1 + rest;
}

/** The candidate that `word` is most likely a misspelling of, if any is close. */
export function nearestName(word: string, candidates: Iterable<string>): string | undefined {
  if (word.length > 100) return undefined;
  const folded = word.toLowerCase();
  let best: string | undefined;
  let limit = Math.min(Math.floor(word.length / 3), 3);
  for (const candidate of candidates) {
    const edits = editDistance(folded, candidate.toLowerCase(), limit);
    if (edits <= limit) [best, limit] = [candidate, edits - 1];
  }
  return best;
}
