import { argumentsOf, bodyOf, call, conjunctsOf, sameTerm, type Term } from "@denotate/logic";
import { clause } from "./clauses.js";
import { isWhole, nounPhrase } from "./many.js";
import { closed, definite, type Phrase } from "./phrase.js";
import { testsOf } from "./rankings.js";
import { enter, type Scope } from "./scope.js";
import { many } from "./sets.js";
import { value } from "./values.js";

/** The tests that make `part` of `whole`, if that is all that it is. */
function furtherTests(part: Term, whole: Term): readonly Term[] {
  const { tests, keeping } = testsOf(part);
  const known = whole.kind === "constant" ? conjunctsOf(bodyOf(whole)) : testsOf(whole).tests;
  const shared = tests.filter((test) => known.some((other) => sameTerm(test, other)));
  const rest = keeping(shared);
  return rest !== undefined && sameTerm(rest, whole) ? tests.filter((test) => !shared.includes(test)) : [];
}

/** `100 * part / whole`, where English has a name for it: a change, or a share of some rows. */
export function percentage(part: Term, whole: Term, scope: Scope): Phrase | undefined {
  const [to, from] = argumentsOf(part, "subtract") ?? [];
  if (from !== undefined && sameTerm(from, whole)) {
    return definite(`percentage change from ${closed(value(from, scope))} to ${closed(value(to, scope))}`, true);
  }
  const [some, all] = [part, whole].map((term) => argumentsOf(term, "count")?.[0]);
  const tests = some && all ? furtherTests(some, all) : [];
  const set = all && tests.length > 0 ? many(all, scope) : undefined;
  if (set === undefined || set.many === "") return undefined;
  const { text } = clause(tests.length === 1 ? tests[0] : call("and", ...tests), enter(scope, set.binder));
  const among = isWhole(set) ? "" : `, among ${nounPhrase(set)}`;
  return definite(`percentage of ${set.understood ?? set.many} where ${text}${among}`, true);
}
