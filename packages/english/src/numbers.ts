import type { Token } from "./tokens.js";
import { tidy, type Unit, unitNamed } from "./units.js";

/** Tokens `from` up to but not including `to`. */
export interface TokenRange {
  readonly from: number;
  readonly to: number;
}

export interface NumberPhrase extends TokenRange {
  readonly value: number;
  readonly unit?: Unit;
  /** "third", "21st". */
  readonly ordinal?: true;
}

const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");
const SCALES = new Map([
  ["dozen", 12],
  ["hundred", 100],
  ["thousand", 1e3],
  ["k", 1e3],
  ["grand", 1e3],
  ["lakh", 1e5],
  ["million", 1e6],
  ["mil", 1e6],
  ["mn", 1e6],
  ["m", 1e6],
  ["crore", 1e7],
  ["billion", 1e9],
  ["bn", 1e9],
  ["b", 1e9],
  ["trillion", 1e12],
]);

/** What a word such as "million" or "k" multiplies by. */
export function scaleNamed(word: string): number | undefined {
  return SCALES.get(word) ?? (word.length > 4 && word.endsWith("s") ? SCALES.get(word.slice(0, -1)) : undefined);
}

function wordValue(word: string | undefined): number | undefined {
  if (word === undefined) return undefined;
  return SMALL.includes(word) ? SMALL.indexOf(word) : TENS.includes(word) ? 20 + 10 * TENS.indexOf(word) : undefined;
}

/** Reads "twenty five", "two hundred and ten", "a thousand", "half a million". */
function readSpelled(tokens: readonly Token[], from: number): NumberPhrase | undefined {
  const half = tokens[from].word === "half" && tokens[from + 1]?.word === "a";
  let [total, part, to] = [0, 0, half ? from + 1 : from];
  for (let at = to; at < tokens.length; at++) {
    const { word } = tokens[at];
    const value = wordValue(word);
    const scale = word.length > 2 ? SCALES.get(word) : undefined;
    if (value !== undefined && (to === from || part % (value < 10 ? 10 : 100) === 0)) part += value;
    else if (scale !== undefined && scale < 1000) part = (part || 1) * scale;
    else if (scale !== undefined && word !== "grand") [total, part] = [total + (part || 1) * scale, 0];
    else if (word === "a" && at <= from + 1 && at === to && SCALES.has(tokens[at + 1]?.word)) continue;
    else if (word === "and" && SCALES.has(tokens[at - 1]?.word) && to === at && at > from) continue;
    else break;
    to = at + 1;
  }
  return to > (half ? from + 1 : from) ? { from, to, value: (total + part) * (half ? 0.5 : 1) } : undefined;
}

function readDigits(tokens: readonly Token[], from: number): NumberPhrase[] {
  const value = Number(tokens[from].word.replaceAll(",", ""));
  if (!Number.isFinite(value)) return [];
  const next = tokens[from + 1];
  const attached = next?.start === tokens[from].end;
  if (attached && /^(?:st|nd|rd|th)$/.test(next.word)) return [{ from, to: from + 2, value, ordinal: true }];
  const plain = { from, to: from + 1, value };
  const scale =
    next !== undefined && (attached || next.word.length > 1 || next.word === "k") ? scaleNamed(next.word) : undefined;
  return scale === undefined ? [plain] : [plain, { from, to: from + 2, value: tidy(value * scale) }];
}

/** The number with the unit after it, or the currency sign before it. */
function withUnits(tokens: readonly Token[], number: NumberPhrase): NumberPhrase[] {
  if (number.ordinal) return [number];
  const found = [number];
  const before = tokens[number.from - 1]?.kind === "symbol" ? unitNamed(tokens[number.from - 1].word) : undefined;
  if (before?.dimension === "money") found.push({ ...number, from: number.from - 1, unit: before });
  for (let length = 1; length <= 3 && number.to + length <= tokens.length; length++) {
    const spelling = tokens
      .slice(number.to, number.to + length)
      .map(({ word }) => word)
      .join("");
    const unit = unitNamed(
      spelling
        .replace(/^degrees?(?=[cf])/, "°")
        .replace(/^°(?=..)/, "")
        .replace("square", "sq")
        .replace(/f(?:ee|oo)t/, "ft")
        .replace(/(?<=sq)met(?:er|re)s?/, "m")
        .replace("/", ""),
    );
    if (unit !== undefined) found.push({ ...number, to: number.to + length, unit });
    if (/^pounds?$/.test(spelling)) found.push({ ...number, to: number.to + length, unit: unitNamed("£") });
  }
  return found;
}

/** Every way to read a number in the tokens. "6m" is both six metres and six million; the parser chooses. */
export function readNumbers(tokens: readonly Token[]): NumberPhrase[] {
  return tokens.flatMap(({ word, kind }, from): NumberPhrase[] => {
    if (ORDINALS.includes(word)) return [{ from, to: from + 1, value: ORDINALS.indexOf(word) + 1, ordinal: true }];
    const numbers = kind === "number" ? readDigits(tokens, from) : [readSpelled(tokens, from) ?? []].flat();
    return numbers.flatMap((number) => withUnits(tokens, number));
  });
}
