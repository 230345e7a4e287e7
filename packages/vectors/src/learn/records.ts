import { append } from "@denotate/logic/internal";

/** Where each record of a flat list starts, by a key. */
export function groupsOf(records: Int32Array, size: number, keyOf: (start: number) => number): Map<number, number[]> {
  const groups = new Map<number, number[]>();
  for (let start = 0; start < records.length; start += size) {
    const key = keyOf(start);
    append(groups, key, start);
  }
  return groups;
}

/** The keys of the largest groups, among those of at least `least` records. */
export function commonest(groups: ReadonlyMap<number, readonly number[]>, most: number, least: number): number[] {
  const large = [...groups].filter(([, group]) => group.length >= least);
  return large
    .sort((left, right) => right[1].length - left[1].length)
    .slice(0, most)
    .map(([key]) => key);
}
