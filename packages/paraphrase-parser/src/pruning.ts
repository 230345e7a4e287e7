import type { FormRule, FormValue, TreeJudge } from "@denotate/learning";
import { type Derivation, isWhole, type Scorer } from "./scorer.js";
import { operationName } from "./symbols.js";

/** About the most that word order and structure add to one step. */
const SLACK = 1.8;
/** A part is dropped if even the words that it leaves would not bring it this near to the best set so far. */
const MARGIN = 3.5;
/** The share of what its missing words could add that a part is ranked with. */
const HOPE = 0.8;

const SETS: readonly FormRule[] = ["things", "best", "most", "values"];

/** Two simple tests may share a property's word or a value, as in "above and left of A". No others share any word. */
function isRepetitive(tests: readonly Derivation[]): boolean {
  const last = tests[tests.length - 1];
  for (let i = 0; i < tests.length - 1; i++) {
    const { taken, head, parts } = tests[i];
    const mine = parts[0];
    const theirs = last.parts[0];
    if (head === last.head && mine?.head === theirs?.head && mine?.rule !== "things") return true;
    if ((taken & last.taken) === 0) continue;
    const isSimple = (mine?.rule ?? "value") === "value" && (theirs?.rule ?? "value") === "value";
    if (!isSimple || (head === last.head && (mine?.taken & theirs?.taken) !== 0)) return true;
  }
  return false;
}

/** For each word, the most that a symbol standing on it could add. */
function gainsOf(scorer: Scorer, values: readonly FormValue[]): number[] {
  const { words, vocabulary } = scorer.reading;
  const gains = words.map(() => 0);
  for (const key of [...vocabulary.places.keys(), ...values]) {
    const { anchors, gain } = scorer.slotOf(key);
    const { at } = anchors[0];
    if (at >= 0) gains[at] = Math.max(gains[at], gain);
  }
  return gains;
}

/** The scorer's judge, which passes over a step whose estimate shows that it cannot matter. */
export function prunedJudge(scorer: Scorer, values: readonly FormValue[]): TreeJudge<Derivation> {
  const gains = gainsOf(scorer, values);
  const outsides = new Map<number, number>();
  const outside = (taken: number): number => {
    let sum = outsides.get(taken);
    if (sum === undefined) {
      sum = gains.reduce((total, gain, at) => (taken & (1 << at) ? total : total + gain), 0);
      outsides.set(taken, sum);
    }
    return sum;
  };
  scorer.promise = (taken) => HOPE * outside(taken);
  const maxSize = scorer.reading.words.length + 4;
  let best = -Infinity;
  /** The most that has been gained by making a set the answer. */
  let finishing = 0;

  return (rule, head, operation, parts, floor) => {
    if (rule === "whether" && !scorer.reading.asksWhether) return undefined;
    if (parts.length === 0 && rule !== "flag") return scorer.judge(rule, head, operation, parts, floor);
    if (rule === "things" && isRepetitive(parts)) return undefined;
    const name = operationName(operation, rule === "compare" && parts[0].rule !== "value");
    let estimate = SLACK;
    let taken = 0;
    let size = 0;
    for (let i = 0; i < parts.length; i++) {
      estimate += parts[i].total;
      taken |= parts[i].taken;
      size += parts[i].size;
    }
    for (let i = 0; i < 2; i++) {
      const key = i === 0 ? head : name;
      if (key === undefined) continue;
      const { anchors, gain } = scorer.slotOf(key);
      const { at } = anchors[0];
      // A word that is taken gives little more, and an equality need not be with the same property.
      estimate += key === "same" ? Math.max(gain, 0) : at >= 0 && taken & (1 << at) && gain > 0 ? gain / 2 : gain;
      if (at >= 0 && gain > 0) taken |= 1 << at;
    }
    if (isWhole(rule)) {
      if (estimate + finishing < floor) return undefined;
      const whole = scorer.judge(rule, head, operation, parts, floor);
      if (whole !== undefined && rule === "list") finishing = Math.max(finishing, whole.total - parts[0].total);
      return whole;
    }
    if (size > maxSize || estimate + HOPE * outside(taken) < Math.max(floor, best - MARGIN)) return undefined;
    const derivation = scorer.judge(rule, head, operation, parts, floor);
    if (derivation === undefined || derivation.score < best - MARGIN) return undefined;
    if (SETS.includes(rule)) best = Math.max(best, derivation.total);
    return derivation;
  };
}
