const DAY = 86_400_000;

/** Seeded choices, so that a sample has the same rows on every visit. */
export class Dice {
  constructor(private state: number) {}

  /** From 0 up to 1. */
  next(): number {
    this.state = (Math.imul(this.state, 1_664_525) + 1_013_904_223) >>> 0;
    return this.state / 2 ** 32;
  }

  between(least: number, most: number): number {
    return least + Math.floor(this.next() * (most - least + 1));
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  /** With a `skew` above 1, earlier items come up more often. */
  pick<Item>(items: readonly Item[], skew = 1): Item {
    return items[Math.floor(this.next() ** skew * items.length)];
  }
}

/** The ISO days of some whole years. */
export function daysOf(firstYear: number, lastYear: number): string[] {
  const start = Date.UTC(firstYear, 0, 1);
  const length = (Date.UTC(lastYear + 1, 0, 1) - start) / DAY;
  return Array.from({ length }, (_, day) => new Date(start + day * DAY).toISOString().slice(0, 10));
}
