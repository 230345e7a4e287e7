import type { Workload } from "../../harness/case.js";
import { type Dice, madeUpWord, times } from "../../harness/dice.js";
import { CITIES } from "./orders.js";
import { countRows, csvOf, sum, totalsBy } from "./records.js";

const ROWS = 100;

/** A survey, whose scores share a word of their headers. A question has that many conditions on them. */
export function wideWorkload(columns: number, { below, pick }: Dice, conditions = 1): Workload {
  const headers = times(columns - 1, (at) => `${madeUpWord(at)} score`);
  const rows = times(ROWS, () => ({ city: pick(CITIES), scores: headers.map(() => below(100)) }));
  const records = rows.map(({ city, scores }) => ({
    city,
    ...Object.fromEntries(headers.map((name, at) => [name, scores[at]])),
  }));
  return {
    files: { "survey.csv": csvOf(records) },
    round() {
      const first = below(headers.length - conditions + 1);
      const tests = times(conditions, (at) => ({ column: first + at, bound: 2 + below(20) }));
      const where = tests.map(({ column, bound }) => `${headers[column]} is over ${bound}`).join(" and ");
      const passes = ({ scores }: (typeof rows)[number]): boolean =>
        tests.every(({ column, bound }) => scores[column] > bound);
      const score = ({ scores }: (typeof rows)[number]): number => scores[first];
      return [
        { text: `How many rows where ${where}?`, expected: countRows(rows, passes) },
        { text: `total ${headers[first]} by city`, expected: totalsBy(rows, ({ city }) => city, score) },
        { text: `average ${headers[first]}`, expected: [[sum(rows, score) / ROWS]] },
      ].slice(0, conditions > 1 ? 1 : undefined);
    },
  };
}
