import { isDenotateError } from "@denotate/core";
import { fetchReader } from "@denotate/core/folder";
import { printTerm } from "@denotate/logic";
import { lazy } from "@denotate/logic/internal";
import { modelFileUrl } from "@denotate/model-vectors";
import {
  COMPOSITIONS,
  type Composed,
  type Composition,
  compare,
  type Diagram,
  diagramOf,
  embedder,
  type Neighbour,
  readVectorModel,
} from "@denotate/vectors";

export interface ShownText {
  readonly fault?: string;
  readonly form?: string;
  readonly diagram?: Diagram;
  readonly unknown?: readonly string[];
  /** The words nearest to the whole text. */
  readonly near?: readonly Neighbour[];
}

export interface Comparison {
  readonly texts: readonly ShownText[];
  /** By each way of composing that can compare the two. */
  readonly similarities: Partial<Record<Composition, number>>;
}

const loaded = lazy(async () => {
  const model = await readVectorModel(fetchReader(modelFileUrl));
  return { words: model.words, embedders: new Map(COMPOSITIONS.map((name) => [name, embedder(model, name)])) };
});

function messageOf(error: unknown): string {
  if (isDenotateError(error)) return error.message;
  throw error;
}

export const service = {
  async neighbours(word: string): Promise<Neighbour[]> {
    return (await loaded()).words.neighbours(word.trim(), 14);
  },

  async compare(sentences: readonly string[]): Promise<Comparison> {
    const { words, embedders } = await loaded();
    const show = (one: Composed | string): ShownText =>
      typeof one === "string"
        ? { fault: one }
        : {
            form: one.reading && printTerm(one.reading.form, { style: "unicode" }),
            diagram: one.reading && diagramOf(one.reading),
            unknown: one.unknown,
            near: words.neighbours(one.vector, 8),
          };
    const similarities: Comparison["similarities"] = {};
    let texts: ShownText[] = [];
    for (const [name, embed] of embedders) {
      const [left, right] = await Promise.all(sentences.map((text) => embed(text).catch(messageOf)));
      if (name === "distributional") texts = [left, right].map(show);
      if (typeof left !== "string" && typeof right !== "string" && left.vector.length === right.vector.length) {
        similarities[name] = compare(left, right);
      }
    }
    return { texts, similarities };
  },
};
