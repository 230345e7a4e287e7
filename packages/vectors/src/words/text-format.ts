import { DenotateError } from "@denotate/logic";
import { rowOf, scaleTo, tensorOf } from "../arithmetic/products.js";
import { WordVectors } from "./word-vectors.js";

export interface VectorTextOptions {
  /** What to call the file in a message. */
  readonly name?: string;
  /** How many words to read. Such files list the commonest first. The default is 200,000. */
  readonly words?: number;
}

const MAX_DIMENSIONS = 4096;
/** A file gives no counts, so they are guessed from the order, by Zipf's law. */
const FIRST_COUNT = 1e8;

/** How many fields at the end of a line are numbers. A word may be a number too, so the first field never counts. */
function widthOf(fields: readonly string[]): number {
  return fields.length - 1 - fields.findLastIndex((field, at) => at === 0 || !Number.isFinite(Number(field)));
}

/** Reads the lines of a word2vec or GloVe text file: a word and its numbers on each, after an optional line of sizes. */
export async function readVectorText(
  lines: Iterable<string> | AsyncIterable<string>,
  { name = "The file", words: limit = 200_000 }: VectorTextOptions = {},
): Promise<WordVectors> {
  const words: string[] = [];
  const vectors: Float32Array[] = [];
  let [number, width, promised] = [0, 0, 0];
  const fault = (text: string): DenotateError => new DenotateError("input", `${name}, line ${number}: ${text}`);
  for await (const line of lines) {
    number++;
    if (line.trim() === "") continue;
    // A no-break space is a word in fastText's files.
    const fields = line.match(/[^ \t\r\n]+/g) as string[];
    if (number === 1) fields[0] = fields[0].replace(/^\uFEFF/, "");
    if (width === 0 && /^\s*\d+\s+\d+\s*$/.test(line)) {
      [promised, width] = fields.map(Number);
      continue;
    }
    width ||= widthOf(fields);
    if (width < 2 || width > MAX_DIMENSIONS)
      throw fault(`a line must be a word and 2 to ${MAX_DIMENSIONS} numbers, with spaces between.`);
    const vector = Float32Array.from(fields.slice(-width), Number);
    // GloVe has a few words with spaces in them, but a number there means that the line is too long.
    const isLong = fields.length > width + 1 && widthOf(fields) > width;
    if (fields.length <= width || isLong || !vector.every(Number.isFinite))
      throw fault(`it is not a word and ${width} numbers. Only the text formats are read, not the binary one.`);
    vectors.push(vector);
    if (words.push(structuredClone(fields.slice(0, -width).join(" "))) >= limit) break;
  }
  if (words.length === 0) throw new DenotateError("input", `${name} has no vectors.`);
  if (words.length < Math.min(promised, limit)) throw fault(`it ends after ${words.length} of its ${promised} words.`);
  const matrix = tensorOf([words.length, width]);
  for (const [id, vector] of vectors.entries()) rowOf(matrix, id).set(scaleTo(vector));
  const counts = words.map((_, rank) => Math.ceil(FIRST_COUNT / (rank + 1)));
  return new WordVectors(words, counts, matrix);
}
