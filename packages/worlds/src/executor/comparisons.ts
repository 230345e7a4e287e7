import type { OperatorName } from "@denotate/logic";
import { recode } from "./concat.js";
import { needsDays } from "./failure.js";
import { type Indices, marked, withCodeBetween, withMarkedCode } from "./indices.js";
import { keysOf } from "./keys.js";
import { broadcast, type Texts, tuples, type Vector } from "./vectors.js";

/** The tests of two values, which are all false if either is missing. */
export const COMPARISONS: Partial<Record<OperatorName, (left: string, right: string) => boolean>> = {
  eq: (left, right) => left === right,
  lt: (left, right) => left < right,
  le: (left, right) => left <= right,
  gt: (left, right) => left > right,
  ge: (left, right) => left >= right,
  textContains: (left, right) => left.toLowerCase().includes(right.toLowerCase()),
  startsWith: (left, right) => left.toLowerCase().startsWith(right.toLowerCase()),
  endsWith: (left, right) => left.toLowerCase().endsWith(right.toLowerCase()),
};

// These loops write every position and advance only on a match, as a branch on the data would often be mispredicted.
function compareNumbers(name: OperatorName, a: Float64Array, b: Float64Array, length: number): Indices {
  if (name === "gt" || name === "ge") return compareNumbers(name === "gt" ? "lt" : "le", b, a, length);
  const maskA = a.length === length ? -1 : 0;
  const maskB = b.length === length ? -1 : 0;
  const cases = new Int32Array(length);
  let count = 0;
  if (name === "eq") {
    for (let i = 0; i < length; i++) {
      cases[count] = i;
      count += +(a[i & maskA] === b[i & maskB]);
    }
  } else if (name === "lt") {
    for (let i = 0; i < length; i++) {
      cases[count] = i;
      count += +(a[i & maskA] < b[i & maskB]);
    }
  } else {
    for (let i = 0; i < length; i++) {
      cases[count] = i;
      count += +(a[i & maskA] <= b[i & maskB]);
    }
  }
  return cases.subarray(0, count);
}

function equalCodes(a: Int32Array, b: Int32Array): Indices {
  if (b.length !== a.length) return withCodeBetween(a, b[0], b[0] < 0 ? b[0] : b[0] + 1);
  const cases = new Int32Array(a.length);
  let count = 0;
  for (let i = 0; i < a.length; i++) if (a[i] === b[i] && a[i] >= 0) cases[count++] = i;
  return cases.subarray(0, count);
}

/** Runs the test once for each distinct pair of texts. */
function compareTexts(
  test: (left: string, right: string) => boolean,
  left: Texts,
  right: Texts,
  length: number,
): Indices {
  const holds = (a: number, b: number): number => +(a >= 0 && b >= 0 && test(left.dictionary[a], right.dictionary[b]));
  if (right.length === 1 && left.dictionary.length <= length) {
    const marks = new Uint8Array(left.dictionary.length);
    for (let code = 0; code < marks.length; code++) marks[code] = holds(code, right.codes[0]);
    return withMarkedCode(left.codes, marks);
  }
  const [a, b] = [broadcast(left, length) as Texts, broadcast(right, length) as Texts];
  const { ids, firsts } = keysOf(tuples([a, b]));
  return withMarkedCode(
    ids,
    Uint8Array.from(firsts, (at) => holds(a.codes[at], b.codes[at])),
  );
}

/** A month is neither equal nor unequal to one of its days. */
function checkMonths(left: Vector, right: Vector): void {
  if (left.kind !== "numbers" || right.kind !== "numbers" || (left.type === "month") === (right.type === "month"))
    return;
  const days = left.type === "month" ? right : left;
  if (days.values.some((day) => new Date(day).getUTCDate() > 1)) throw needsDays();
}

/** The cases in which a comparison holds. Either side may hold one value that stands for all `length` cases. */
export function compare(name: OperatorName, left: Vector, right: Vector, length: number): Indices {
  if (name === "eq") checkMonths(left, right);
  if (left.kind === "numbers") return compareNumbers(name, left.values, (right as typeof left).values, length);
  if (name !== "eq") return compareTexts(COMPARISONS[name] as () => boolean, left as Texts, right as Texts, length);
  if (left.length !== length)
    return compare(name, right.length === length ? right : broadcast(right, length), left, length);
  if (left.kind === "entities") return equalCodes(left.codes, (right as typeof left).codes);
  if (left.kind === "texts")
    return equalCodes(
      left.codes,
      recode(right as Texts, left.dictionary, () => -1),
    );
  const keys = keysOf(left);
  return equalCodes(keys.ids, keys.find(right));
}

/** The cases in which truth values are true. */
export function trueIn(values: Float64Array): Indices {
  return marked(new Uint8Array(values), 1);
}
