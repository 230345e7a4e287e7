import {
  argumentsOf,
  bodyOf,
  bound,
  call,
  conjunctsOf,
  lambda,
  normalize,
  operatorOf,
  sameTerm,
  type Term,
} from "@denotate/logic";
import { argsOf, isBound } from "./scope.js";

// Rankings that the logic spells out at length, and English says in a few words.

/** The members of `set` that are at one end by the function `by`: at some place, or within each group. */
export interface Ranking {
  readonly set: Term;
  readonly by: Term;
  readonly top: boolean;
  readonly place?: number;
  readonly within?: Term;
}

/** The tests that a predicate or a filter makes, and the set that fewer of them would give. */
export function testsOf(set: Term): { tests: readonly Term[]; keeping(tests: readonly Term[]): Term | undefined } {
  const [source, fn = set] = argumentsOf(set, "filter") ?? [];
  return {
    tests: fn.kind === "lambda" ? conjunctsOf(fn.body) : [],
    keeping(tests) {
      if (tests.length === 0) return source;
      const test = lambda(tests.length === 1 ? tests[0] : call("and", ...tests));
      return normalize(source === undefined ? test : call("filter", source, test));
    },
  };
}

function isGuardOf(test: Term, by: Term): boolean {
  return sameTerm(test, call("not", call("missing", bodyOf(by))));
}

/** A sorted set without the test that its key is not missing, which goes without saying of the first few. */
export function withoutGuard(sorted: Term): Term {
  const name = operatorOf(sorted);
  if (name !== "sort" && name !== "sortDown") return sorted;
  const [set, by] = argsOf(sorted);
  const { tests, keeping } = testsOf(set);
  const others = tests.filter((test) => !isGuardOf(test, by));
  return others.length === tests.length ? sorted : call(name, keeping(others) ?? set, by);
}

/** `member(by(x), take(drop(sort(distinct(map(set, by)), λv.v), k), 1))` */
function atPlace(value: Term, pool: Term): Ranking | undefined {
  const [dropped = pool, one] = argumentsOf(pool, "take") ?? [];
  const [sorted = pool, skipped] = argumentsOf(dropped, "drop") ?? [];
  if (one?.kind !== "literal" || one.value !== 1 || skipped?.kind !== "literal") return undefined;
  const [values = pool, key] = argumentsOf(sorted, "sortDown") ?? argumentsOf(sorted, "sort") ?? [];
  const [set, by] = argumentsOf(argumentsOf(values, "distinct")?.[0] ?? pool, "map") ?? [];
  if (by === undefined || key === undefined || !isBound(bodyOf(key)) || !sameTerm(bodyOf(by), value)) return undefined;
  return { set, by, top: operatorOf(sorted) === "sortDown", place: Number(skipped.value) + 1 };
}

/** `member(tuple(key(x), by(x)), map(group(set, key), λg.tuple(keyOf(g), max(membersOf(g), by))))` */
function bestInGroup(value: Term, pool: Term): Ranking | undefined {
  const [groups = pool, shown] = argumentsOf(pool, "map") ?? [];
  const [set, within] = argumentsOf(groups, "group") ?? [];
  const best = within && argumentsOf(bodyOf(shown), "tuple")?.[1];
  const name = best && operatorOf(best);
  if (best === undefined || (name !== "max" && name !== "min")) return undefined;
  const by = argsOf(best)[1];
  const expected = call("tuple", call("keyOf", bound(0)), call(name, call("membersOf", bound(0)), by));
  const fits = by.reach === 0 && sameTerm(bodyOf(shown), expected);
  return fits && sameTerm(value, call("tuple", bodyOf(within), bodyOf(by)))
    ? { set, by, top: name === "max", within }
    : undefined;
}

export function rankingOf(term: Term): Ranking | undefined {
  const { tests, keeping } = testsOf(term);
  for (const test of tests) {
    const [value, pool] = argumentsOf(test, "member") ?? [];
    const ranking = pool?.reach === 0 ? (atPlace(value, pool) ?? bestInGroup(value, pool)) : undefined;
    if (ranking === undefined) continue;
    const rest = keeping(tests.filter((other) => other !== test && !isGuardOf(other, ranking.by)));
    if (rest !== undefined && sameTerm(rest, ranking.set)) return ranking;
  }
  return undefined;
}
