import { pick } from "../training/random.js";

/** Thrown when the tables have nothing to fill a pattern with. It is not an Error, which would cost a stack trace. */
export const UNFIT = Symbol("unfit");

export function unfit(): never {
  throw UNFIT;
}

/** Seeded choices, among them the wordings of a pattern. */
export class Chance {
  constructor(
    readonly random: () => number,
    /** Only well-formed wordings are chosen. */
    readonly plain: boolean,
  ) {}

  maybe(probability: number): boolean {
    return this.random() < probability;
  }

  /** Like `maybe`, for something that a plain question never does. */
  loosely(probability: number): boolean {
    return !this.plain && this.maybe(probability);
  }

  pick<Value>(values: readonly Value[]): Value {
    return values.length === 0 ? unfit() : pick(values, this.random);
  }

  weighted<Value extends readonly [weight: number, ...unknown[]]>(values: readonly Value[]): Value {
    let left = this.random() * values.reduce((sum, [weight]) => sum + weight, 0);
    for (const value of values) {
      left -= value[0];
      if (left < 0) return value;
    }
    return unfit();
  }

  /** Settles each `{one|other}` in a pattern. They may nest. An option that starts with `~` is terse or informal. */
  settle(pattern: string): string {
    const choose = (_: string, list: string): string => {
      const options = list.split("|").filter((option) => !this.plain || !option.startsWith("~"));
      return this.pick(options).replace(/^~/, "");
    };
    let text = `{${pattern}}`;
    while (text.includes("{")) text = text.replace(/\{([^{}]*)\}/g, choose);
    return text;
  }

  /** One wording of a pattern, with each `$name` filled in. What fills it is never read as a pattern. */
  word(pattern: string, fill: Readonly<Record<string, string>> = {}): string {
    return this.settle(pattern).replace(/\$(\w+)/g, (_, name: string) => fill[name]);
  }
}
