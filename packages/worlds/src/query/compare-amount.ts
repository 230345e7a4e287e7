import { convert, fold, type Unit, unitNamed } from "@denotate/english";
import { tidy } from "@denotate/english/internal";
import type { ColumnProfile } from "../relational/profile.js";

export interface Amount {
  /** Undefined where the column's unit does not convert from the given one. */
  readonly value: number | undefined;
  /** For a column with no unit: its header names one, as `Hours` does, or it was taken to be in the given one. */
  readonly unit?: "named" | "assumed";
  /** The unit was assumed, and the column's values do not bear that out. */
  readonly doubtful?: boolean;
}

/** Whether an amount is of a size with a column's values, and would not be in the next smaller unit. */
function fitsOnlyAsSaid({ min, max }: ColumnProfile, value: number, { dimension }: Unit): boolean {
  if (dimension === "money" || dimension === "percent") return true;
  const fits = (size: number): boolean => size >= min / 2 && size <= 2 * max;
  const step = dimension === "time" ? 60 : 1000;
  return value === 0 || (fits(value) && !fits(value * step));
}

/** A number in a column's own unit and scale: 6 kg is 6000 in grams, and 75% is 0.75 in a column of fractions. */
export function amountIn(profile: ColumnProfile, value: number, symbol = ""): Amount {
  const unit = unitNamed(symbol);
  const { unit: own, fraction, scale, money, max, head } = profile;
  if (fraction && (unit?.dimension === "percent" || (unit === undefined && own !== undefined && value > 1))) {
    return { value: tidy(value / 100) };
  }
  if (unit !== undefined && own !== undefined) {
    const converted = convert(value, unit, own);
    return { value: converted && tidy(converted / scale) };
  }
  const isImplied = (unit?.dimension === "money" && money) || (head === "age" && unit?.symbol === "year");
  const assumed = unit !== undefined && !isImplied;
  const named = assumed ? unitNamed(head) : undefined;
  if (unit !== undefined && named !== undefined) return { value: convert(value, unit, named), unit: "named" };
  // "over 2 million" and "over 2" are the same in a column of millions.
  const isWhole = scale > 1 && Math.abs(value) >= Math.min(scale, 10 * max);
  const scaled = isWhole ? tidy(value / scale) : value;
  return assumed
    ? { value: scaled, unit: "assumed", doubtful: !fitsOnlyAsSaid(profile, scaled, unit) }
    : { value: scaled };
}

/** What a word such as "yes" or "F" says, if it says yes or no. */
export function truthNamed(word: string): boolean | undefined {
  return /^(?:yes|y|true|t)$/.test(fold(word)) || (/^(?:no|n|false|f)$/.test(fold(word)) ? false : undefined);
}
