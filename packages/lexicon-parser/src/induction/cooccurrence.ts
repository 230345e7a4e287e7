/** The words of a sentence, and the symbols of its form. */
export interface Aligned {
  readonly words: readonly string[];
  readonly symbols: readonly string[];
}

const ROUNDS = 8;
/** Without this, a word that was seen once would claim every symbol of its sentence. */
const HELD_BACK = 0.5;
/** How many letters of a word stand for all its inflections. */
const STEM = 5;
/** Stands for no word, which may account for a symbol that goes unspoken. */
const SILENCE = "";

/** P(target | source) for each source, by IBM model 1. */
function modelOne(
  pairs: readonly (readonly [sources: readonly string[], targets: readonly string[]])[],
): Map<string, Map<string, number>> {
  const table = new Map<string, Map<string, { share: number; count: number }>>();
  const choices = pairs.flatMap(([sources, targets]) =>
    targets.map((target) =>
      [SILENCE, ...sources].map((source) => {
        const row = table.get(source) ?? new Map<string, { share: number; count: number }>();
        const cell = row.get(target) ?? { share: 1, count: 0 };
        table.set(source, row.set(target, cell));
        return cell;
      }),
    ),
  );
  for (let round = 0; round < ROUNDS; round++) {
    for (const cells of choices) {
      let total = 0;
      for (const cell of cells) total += cell.share;
      for (const cell of cells) cell.count += cell.share / total;
    }
    for (const row of table.values()) {
      let total = HELD_BACK;
      for (const cell of row.values()) total += cell.count;
      for (const cell of row.values()) [cell.share, cell.count] = [cell.count / total, 0];
    }
  }
  return new Map(
    Array.from(table, ([source, row]) => [source, new Map(Array.from(row, ([target, { share }]) => [target, share]))]),
  );
}

/** How strongly a word goes with a symbol, from 0 to 1. */
export type Affinity = (word: string, symbol: string) => number;

export const stemOf = (word: string): string => word.slice(0, STEM);

/** The mean of two estimates: one by whole words, and one by stems, which a rare inflection shares with a common one. */
export function affinityOf(examples: readonly Aligned[]): Affinity {
  const byWord = modelOne(examples.map(({ words, symbols }) => [words, symbols]));
  const byStem = modelOne(examples.map(({ words, symbols }) => [words.map(stemOf), symbols]));
  return (word, symbol) => ((byWord.get(word)?.get(symbol) ?? 0) + (byStem.get(stemOf(word))?.get(symbol) ?? 0)) / 2;
}

/** Near 1 for a symbol that is in nearly every form, as the name of a table is, and so needs no word; else near 0. */
export function ubiquityOf(examples: readonly Aligned[]): (symbol: string) => number {
  const counts = new Map<string, number>();
  for (const { symbols } of examples)
    for (const symbol of new Set(symbols)) counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
  return (symbol) => ((counts.get(symbol) ?? 0) / (examples.length + 2)) ** 6;
}
