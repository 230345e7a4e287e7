import type { Answerer, Guess, Rows } from "@denotate/core";
import * as nn from "@denotate/onnx";
import { feedsOf } from "./feeds.js";
import type { EnquirerModel } from "./model.js";
import { enquirerGraph, LAYERS } from "./network.js";

export interface AttendedGuess extends Guess {
  /** Each layer's attention over the table's columns and over its rows. */
  readonly layers: readonly { readonly columns: readonly number[]; readonly rows: readonly number[] }[];
}

/** Answers with the likeliest cell of a table. It always gives one, since it has no reading that could fail. */
export async function enquirer(
  { words, weights }: EnquirerModel,
  options?: nn.SessionOptions,
): Promise<Answerer<Rows, AttendedGuess>> {
  const session = await nn.createSession(
    nn.toOnnx({ ...enquirerGraph(new nn.Graph(), words.length) }, { weights }),
    options,
  );
  const vocabulary = new Map(words.map((word, id) => [word, id]));
  return {
    name: "table attention",
    async answer(question, table) {
      const { chances, columns, rows } = (await session.run(feedsOf([{ question, table }], vocabulary))) as Record<
        string,
        nn.Floats
      >;
      const best = chances.data.reduce((most, chance, at) => (chance > chances.data[most] ? at : most), 0);
      const [column, row] = [Math.floor(best / table.rows.length), best % table.rows.length];
      const slice = ({ data, shape }: nn.Floats, layer: number): number[] => [
        ...data.subarray(layer * shape[2], (layer + 1) * shape[2]),
      ];
      return {
        columns: [table.columns[column]],
        rows: [[table.rows[row][column]]],
        confidence: chances.data[best],
        layers: Array.from({ length: LAYERS }, (_, layer) => ({
          columns: slice(columns, layer),
          rows: slice(rows, layer),
        })),
      };
    },
  };
}
