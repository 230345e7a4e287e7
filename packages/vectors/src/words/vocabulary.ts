import { type Corpus, passagesOf, tokensOf } from "./corpus.js";
import { plainForm } from "./inflections.js";

/** Past this many different words the rarest are forgotten, which bounds memory. */
const MAX_COUNTED = 2_000_000;

export interface Vocabulary {
  /** The commonest first. */
  readonly words: readonly string[];
  readonly counts: readonly number[];
  /** The position of each word, and of each inflection that was folded into one. */
  readonly ids: ReadonlyMap<string, number>;
}

async function countWords(corpus: Corpus): Promise<Map<string, { count: number }>> {
  const tallies = new Map<string, { count: number }>();
  let least = 1;
  for await (const passage of passagesOf(corpus)) {
    for (const token of tokensOf(passage)) {
      const tally = tallies.get(token);
      // A long substring would keep its whole passage alive.
      if (tally === undefined) tallies.set(token.length > 12 ? structuredClone(token) : token, { count: 1 });
      else tally.count++;
    }
    for (; tallies.size > MAX_COUNTED; least++) {
      for (const [word, { count }] of tallies) if (count <= least) tallies.delete(word);
    }
  }
  tallies.delete("\n");
  return tallies;
}

export async function readVocabulary(
  corpus: Corpus,
  settings: { readonly words: number; readonly minCount: number; readonly foldInflections: boolean },
): Promise<Vocabulary> {
  const tallies = await countWords(corpus);
  const countOf = (word: string): number => tallies.get(word)?.count ?? 0;
  const forms = new Map<string, string>();
  const totals = new Map<string, number>();
  for (const [word, { count }] of tallies) {
    const form = settings.foldInflections ? plainForm(word, countOf) : word;
    if (form !== word) forms.set(word, form);
    totals.set(form, (totals.get(form) ?? 0) + count);
  }
  const kept = [...totals]
    .filter(([, count]) => count >= settings.minCount)
    .sort((left, right) => right[1] - left[1])
    .slice(0, settings.words);
  const ids = new Map(kept.map(([word], id) => [word, id]));
  for (const [word, form] of forms) if (!ids.has(word) && ids.has(form)) ids.set(word, ids.get(form) as number);
  return { words: kept.map(([word]) => word), counts: kept.map(([, count]) => count), ids };
}
