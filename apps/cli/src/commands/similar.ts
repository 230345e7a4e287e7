import { printTerm } from "@denotate/logic";
import { COMPOSITIONS, type Composed, compare, embedder } from "@denotate/vectors";
import { loadVectors } from "@denotate/vectors/node";
import { countOf, defineCommand, helpList, JSON_OPTION, usageError } from "../command.js";
import { oneLine, print, printJson } from "../output/terminal.js";

const rounded = (similarity: number): number => Number(similarity.toFixed(3));
const formOf = ({ reading }: Composed): string | undefined => reading && printTerm(reading.form);

function leftOut(unknown: readonly string[]): string[] {
  return unknown.length === 0 ? [] : [`Left out, for want of a vector: ${[...new Set(unknown)].join(", ")}`];
}

export const command = defineCommand({
  usage: ['"word or phrase" [options]       (its nearest words)', '"one sentence" "another" [options]'],
  options: {
    model: { value: "PATH", help: 'A folder from "denotate vectors train", or a word2vec or GloVe text file.' },
    composition: { choices: COMPOSITIONS, help: 'How words combine. The default is "distributional".' },
    limit: { value: "N", help: "How many neighbours to list. The default is 10." },
    ...JSON_OPTION,
  },
  async run(texts, { model: path, composition, limit, json }) {
    if (texts.length < 1 || texts.length > 2) throw usageError("Give one word, or two sentences, each in quotes.");
    const count = countOf("limit", limit);
    const model = await loadVectors(path);
    const { words } = model;
    const embed = embedder(model, composition);
    // A word alone is its own vector, whatever it would do in a sentence.
    const compose = async (text: string): Promise<Composed> => {
      const vector = words.vectorOf(text.trim());
      return vector === undefined ? embed(text) : { vector, unknown: [] };
    };
    const composed = await Promise.all(texts.map(compose));
    const unknown = composed.flatMap((one) => one.unknown);
    const forms = composed.flatMap((one) => formOf(one) ?? []);
    const readings = forms.map((form) => `Read as: ${form}`);
    const [first, second] = composed;
    if (second !== undefined) {
      const similarity = rounded(compare(first, second));
      await (json
        ? printJson({ similarity, forms, unknown })
        : print([similarity, "", ...readings, ...leftOut(unknown)].join("\n").trim()));
      return 0;
    }
    if (first.vector.length !== words.dimensions)
      throw usageError(`In the ${composition} space a sentence has no words near it. Give a second sentence.`);
    const of = words.idOf(texts[0].trim()) === undefined ? first.vector : texts[0].trim();
    const neighbours = words
      .neighbours(of, count)
      .map(({ word, similarity }) => ({ word, similarity: rounded(similarity) }));
    const list = helpList(neighbours.map(({ word, similarity }) => [oneLine(word), similarity.toFixed(3)]));
    await (json
      ? printJson({ neighbours, forms, unknown })
      : print([list, ...readings, ...leftOut(unknown)].join("\n")));
    return 0;
  },
});
