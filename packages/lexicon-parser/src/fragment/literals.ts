import {
  convert,
  type NumberPhrase,
  type Period,
  readDates,
  readNumbers,
  type Token,
  unitNamed,
} from "@denotate/english";
import { isoDay } from "@denotate/english/internal";
import { apply, bound, dateLiteral, lambda, numberLiteral, type Term } from "@denotate/logic";

/** A number or a stretch of time in a sentence. */
export interface LiteralPhrase {
  readonly start: number;
  readonly end: number;
  readonly template: "number" | "period";
  readonly term: Term;
  /** Why the reading is only a guess. */
  readonly doubt?: string;
}

/** λk.k(since, until) */
function interval(since: Term, until: Term): Term {
  return lambda(apply(bound(0), [since, until]));
}

function boundsOf(period: Period): readonly [string, string] | undefined {
  if (period.kind === "range") return [period.since, period.until];
  if (period.kind === "clock" || period.year === undefined) return undefined;
  const { year, quarter, month, day } = period;
  if (month !== undefined && day !== undefined) return [isoDay(year, month, day), isoDay(year, month, day + 1)];
  const [first, months] = month !== undefined ? [month, 1] : quarter !== undefined ? [quarter * 3 - 2, 3] : [1, 12];
  return [isoDay(year, first, 1), isoDay(year, first + months, 1)];
}

/** A quantity in each of the world's units that it converts to. Type checking keeps the one that fits. */
function quantities({ from: start, to: end, value, unit }: NumberPhrase, units: readonly string[]): LiteralPhrase[] {
  const phrase = (term: Term, doubt?: string): LiteralPhrase => ({ start, end, template: "number", term, doubt });
  if (unit === undefined) return [phrase(numberLiteral(value))];
  const converted = units.flatMap((name) => {
    const target = unitNamed(name);
    const amount = target && convert(value, unit, target);
    return amount === undefined ? [] : phrase(numberLiteral(amount, name));
  });
  if (converted.length > 0) return converted;
  const doubt = unit.symbol === "year" ? undefined : `The data gives no unit, so I took it to be ${unit.symbol}.`;
  return [phrase(numberLiteral(value, unit.symbol), doubt)];
}

/** Every number and date in a sentence. `units` are those of the world's properties. */
export function literalPhrases(
  sentence: string,
  tokens: readonly Token[],
  units: readonly string[],
  now?: Date,
): LiteralPhrase[] {
  const found: LiteralPhrase[] = [];
  const addPeriod = (start: number, end: number, period: Period): void => {
    const bounds = boundsOf(period);
    if (bounds !== undefined)
      found.push({ start, end, template: "period", term: interval(dateLiteral(bounds[0]), dateLiteral(bounds[1])) });
  };
  for (const number of readNumbers(tokens)) {
    const { from, to, value, ordinal } = number;
    if (ordinal || !Number.isFinite(value * 1e20)) continue;
    found.push(...quantities(number, units));
    if (to > from + 1 || !/^\d{3,4}$/.test(tokens[from].word)) continue;
    // A year is compared with dates, or with years kept as numbers.
    addPeriod(from, to, { kind: "calendar", year: value });
    found.push({
      start: from,
      end: to,
      template: "period",
      term: interval(numberLiteral(value), numberLiteral(value + 1)),
    });
  }
  for (const { from, to, period } of readDates(sentence, tokens, now)) addPeriod(from, to, period);
  return found;
}
