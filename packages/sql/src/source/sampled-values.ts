import { singular, wordsOf } from "@denotate/english";
import type { ColumnSchema, TableSchema, ValueMatch } from "@denotate/worlds";
import { ValueIndex } from "@denotate/worlds/internal";
import { type Found, isPartial } from "./look-up.js";

export interface Finding extends Found {
  readonly columns: readonly ColumnSchema[];
}

function indexOf({ columns, rows }: Finding): ValueIndex {
  const small = columns.map((column, i): ColumnSchema => {
    const dictionary = [...new Set(rows.map((row) => row[i]))];
    const codes = Int32Array.from(rows, (row) => dictionary.indexOf(row[i]));
    return { ...column, data: { kind: "text", header: column.data.header, dictionary, codes } };
  });
  return new ValueIndex(small, small.length > 1 ? small : []);
}

/**
 * The index of a table whose values are not all known, with what look-ups have found. Part of a value, or a near
 * spelling, could name values that were not seen. So it counts only where a look-up has found them all.
 */
export function sampledValues(known: TableSchema["values"], findings: readonly Finding[]): TableSchema["values"] {
  const found = findings.map((finding) => ({ ...finding, index: indexOf(finding) }));
  return {
    addSynonym: (phrase, value) => known.addSynonym(phrase, value),
    hasWord: (word) => known.hasWord(word) || found.some(({ index }) => index.hasWord(word)),
    find(text, options) {
      const said = wordsOf(text).map(singular);
      const fromSample = known
        .find(text, options)
        .filter(({ columns, match }) => match === "whole" || !columns.some(isPartial));
      const fromLookUps = found.flatMap(({ columns, index, words }) =>
        index
          .find(text, { typos: false })
          .filter((one) => one.columns.length === columns.length)
          .filter(({ match }) => match === "whole" || (match === "part" && words?.every((word) => said.includes(word))))
          .map((one): ValueMatch => ({ ...one, columns })),
      );
      if (fromLookUps.length === 0) return fromSample;
      const all = [...fromLookUps, ...fromSample];
      const best =
        (["whole", "part"] as const)
          .map((match) => all.filter((one) => one.match === match))
          .find(({ length }) => length > 0) ?? [];
      const byPlace = new Map<string, ValueMatch>();
      for (const one of best) {
        const key = one.columns.map(({ name }) => name).join();
        const values = [...(byPlace.get(key)?.values ?? []), ...one.values];
        byPlace.set(key, {
          ...one,
          values: [...new Map(values.map((cells) => [JSON.stringify(cells), cells])).values()],
        });
      }
      return [...byPlace.values()];
    },
  };
}
