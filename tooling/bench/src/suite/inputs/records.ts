import type { Rows } from "../../harness/case.js";

/** No cell that the generators make needs quoting. */
export function csvOf(records: readonly object[]): string {
  return `${Object.keys(records[0])}\n${records.map((record) => `${Object.values(record)}\n`).join("")}`;
}

export function sum<Item>(items: readonly Item[], amount: (item: Item) => number): number {
  // Amounts have two decimals at most, and rounding drops the noise of adding them.
  return Math.round(100 * items.reduce((total, item) => total + amount(item), 0)) / 100;
}

export function countRows<Item>(items: readonly Item[], test: (item: Item) => boolean): Rows {
  return [[sum(items, (item) => Number(test(item)))]];
}

/** Each key with its total, the largest first. */
export function totalsBy<Item>(
  items: readonly Item[],
  key: (item: Item) => string,
  amount: (item: Item) => number,
): [string, number][] {
  const cents = new Map<string, number>();
  for (const item of items) cents.set(key(item), (cents.get(key(item)) ?? 0) + Math.round(100 * amount(item)));
  return [...cents].map(([name, total]): [string, number] => [name, total / 100]).sort((a, b) => b[1] - a[1]);
}

/** The keys of the first few totals, and of any that tie with the last of them. */
export function leaders(totals: readonly [string, number][], count: number): Rows {
  return totals.filter(([, total]) => total >= totals[count - 1][1]).map(([name]) => [name]);
}
