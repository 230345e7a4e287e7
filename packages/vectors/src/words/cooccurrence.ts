import { DenotateError } from "@denotate/logic";
import { type Floats, seededRandom } from "@denotate/onnx";
import { rowOf, tensorOf } from "../arithmetic/products.js";
import { type Corpus, passagesOf, tokensOf } from "./corpus.js";
import type { Vocabulary } from "./vocabulary.js";

const BLOCK_ROWS = 2048;
/** A word with more than this share of the text is skipped at times, which lets a window reach further (Mikolov 2013). */
const FREQUENT_SHARE = 1e-4;
/** A small corpus has no occurrence to spare. */
const FREQUENT_COUNT = 200;
/** Flattens the distribution of contexts, so that a rare one does not stand out by chance (Levy et al. 2015). */
const SMOOTHING = 0.75;

/**
 * How often each word has each of the commonest words near it, with nearer ones counting more, as blocks of rows.
 * The size is words times contexts, however long the corpus.
 */
export async function countCooccurrences(
  corpus: Corpus,
  { counts, ids }: Vocabulary,
  { contexts, window, seed }: { readonly contexts: number; readonly window: number; readonly seed: number },
): Promise<Floats[]> {
  const width = Math.min(contexts, counts.length);
  const blocks = Array.from({ length: Math.ceil(counts.length / BLOCK_ROWS) }, (_, block) =>
    tensorOf([Math.min(BLOCK_ROWS, counts.length - block * BLOCK_ROWS), width]),
  );
  const rows = counts.map((_, id) => rowOf(blocks[Math.floor(id / BLOCK_ROWS)], id % BLOCK_ROWS));
  const frequent = Math.max(FREQUENT_COUNT, FREQUENT_SHARE * counts.reduce((total, count) => total + count));
  const chances = Float32Array.from(counts, (count) => Math.sqrt(frequent / count));
  const random = seededRandom(seed);

  const countLine = (line: readonly number[]): void => {
    for (let at = 0; at < line.length; at++) {
      const row = rows[line[at]];
      const last = Math.min(line.length - 1, at + window);
      for (let other = Math.max(0, at - window); other <= last; other++) {
        if (other !== at && line[other] < width) row[line[other]] += window + 1 - Math.abs(other - at);
      }
    }
  };
  let isEmpty = true;
  for await (const passage of passagesOf(corpus)) {
    isEmpty &&= passage.trim() === "";
    let line: number[] = [];
    for (const token of tokensOf(`${passage}\n`)) {
      const id = ids.get(token);
      if (id !== undefined) {
        if (chances[id] >= 1 || random() < chances[id]) line.push(id);
      } else if (token === "\n") {
        countLine(line);
        line = [];
      }
    }
  }
  if (isEmpty)
    throw new DenotateError(
      "usage",
      "The corpus was empty the second time. It must start afresh each time that it is called.",
    );
  return blocks;
}

/** Turns counts, in place, into positive pointwise mutual information. */
export function toPpmi(blocks: readonly Floats[]): void {
  const rows = blocks.flatMap((block) => Array.from({ length: block.shape[0] }, (_, row) => rowOf(block, row)));
  const columnTotals = new Float64Array(rows[0].length);
  const rowTotals = rows.map((row) => {
    let total = 0;
    for (let at = 0; at < row.length; at++) {
      total += row[at];
      columnTotals[at] += row[at];
    }
    return total;
  });
  const smoothed = columnTotals.map((total) => total ** SMOOTHING);
  const whole = smoothed.reduce((total, one) => total + one);
  const rarity = smoothed.map((one) => whole / one);
  rows.forEach((row, id) => {
    const share = 1 / rowTotals[id];
    for (let at = 0; at < row.length; at++) {
      if (row[at] > 0) row[at] = Math.max(0, Math.log(row[at] * share * rarity[at]));
    }
  });
}
