import type { FormRule, FormValue, Role, TreeJudge } from "@denotate/learning";
import { type Derivation, HOPE, isWhole, type Scorer } from "./scorer.js";
import { operationName } from "./symbols.js";

/** About the most that word order and structure add to one step. */
const SLACK = 2;
/** A part is dropped if even explaining every word that it leaves would not bring it this near to the best set so far. */
const MARGIN = 3;
/** A symbol that would cost a form more than this is not counted on to explain a word. */
const WORTH = -1;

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

/** The scorer's judge, which passes over a step whose estimate shows that it cannot matter. */
export function prunedJudge(scorer: Scorer, values: readonly FormValue[]): TreeJudge<Derivation> {
  const { words, vocabulary, asksWhether } = scorer.reading;
  const slots = [...vocabulary.places.keys(), ...values].map((key) => scorer.slotOf(key));
  scorer.hopeFor(slots.filter(({ local, covering }) => local + covering > WORTH));
  const countsDistinct = scorer.countsDistinct();
  const records = new Set(vocabulary.grammar.nouns.flatMap(({ isRecord, range }) => (isRecord ? range : [])));
  let best = -Infinity;
  /** The most that has been gained by making a set the answer. */
  let finishing = 0;

  return (rule, head, operation, parts, floor) => {
    if (rule === "whether" && !asksWhether) return undefined;
    if (!countsDistinct && (operation === "sumOfDistinct" || operation === "meanOfDistinct")) return undefined;
    if (parts.length === 0) return scorer.judge(rule, head, operation, parts, floor);
    if (rule === "things" && isRepetitive(parts)) return undefined;

    // What the step would add to its first part: by its factors, and by explaining words.
    let local = SLACK;
    let covering = 0;
    let size = parts[0].size;
    for (let i = 1; i < parts.length; i++) {
      local += parts[i].inside;
      covering += parts[i].total - parts[i].inside;
      size += parts[i].size;
    }
    const name = operationName(operation, rule === "compare" && parts[0].rule === "values");
    for (let i = 0; i < 2; i++) {
      const key = i === 0 ? head : name;
      if (key === undefined) continue;
      const slot = scorer.slotOf(key);
      local += slot.local;
      covering += slot.covering;
    }
    const counted = (rule === "tally" || rule === "most") && vocabulary.grammar.nounOver((head as Role).object);
    if (counted) covering += scorer.slotOf(counted).covering;
    // Two tests of one property may be the ends of a range, which is worth much.
    if (rule === "things" && parts.length > 1 && parts[0].head === parts[1].head) local += 3 * SLACK;
    const { total, score, potential } = parts[0];
    if (isWhole(rule)) {
      if (total + local + covering + finishing < floor) return undefined;
      const whole = scorer.judge(rule, head, operation, parts, floor);
      if (whole !== undefined && rule === "list") finishing = Math.max(finishing, whole.total - total);
      return whole;
    }
    if (size > words.length + 4 || score + local + (1 - HOPE) * covering < floor) return undefined;
    if (potential + local + SLACK < best - MARGIN) return undefined;
    const derivation = scorer.judge(rule, head, operation, parts, floor);
    if (derivation === undefined || derivation.potential + SLACK < best - MARGIN) return undefined;
    // A record is seldom the answer, so it sets no standard.
    if (SETS.includes(rule) && !records.has(derivation.range)) best = Math.max(best, derivation.total);
    return derivation;
  };
}
