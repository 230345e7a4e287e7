import { argumentsOf, bound, call, sameTerm, type Term, truthLiteral, usesBound } from "@denotate/logic";
import { clause, comparisonWords, range } from "./clauses.js";
import { isWhole, type Many, nounPhrase, withoutArticle } from "./many.js";
import { closed, series } from "./phrase.js";
import { indefinite, isNoun, pluralOf, verbPhrase } from "./predicates.js";
import { refersToOuter } from "./references.js";
import { placement } from "./row-order.js";
import {
  argsOf,
  bodyOf,
  conjunctsOf,
  enter,
  freshLetter,
  headOf,
  isBound,
  nameOf,
  relationalRole,
  rowNoun,
  type Scope,
} from "./scope.js";
import { value } from "./values.js";

// Sets that are predicates. Each function here takes the tests that a lambda's variable must pass.

const THING = { noun: "thing" };

function together(tests: readonly Term[]): Term {
  return tests.length === 1 ? tests[0] : call("and", ...tests);
}

function phraseOf(test: Term, scope: Scope): string | undefined {
  const head = headOf(test);
  return head.kind === "constant" ? nameOf(head.name, scope) : undefined;
}

function isTestOfVariable(test: Term): boolean {
  return argsOf(test).length === 1 && isBound(argsOf(test)[0]);
}

/** The noun that one of the tests gives the variable, and the other tests. */
export function splitNoun(tests: readonly Term[], scope: Scope): { noun?: string; rest: readonly Term[] } {
  const named = tests.find((test) => isTestOfVariable(test) && isNoun(phraseOf(test, scope) ?? "is", 1));
  return { noun: named && phraseOf(named, scope), rest: tests.filter((test) => test !== named) };
}

/** Rows of a table, if a test says which table. */
export function rowsWhere(tests: readonly Term[], scope: Scope): Many | undefined {
  const table = tests.find((test) => isTestOfVariable(test) && relationalRole(headOf(test), scope) === "table");
  if (table === undefined) return undefined;
  const noun = rowNoun(headOf(table), scope);
  const link = scope.binders[0]?.letter === undefined ? tests.find((test) => refersToOuter(test, scope)) : undefined;
  const rest = tests.filter((test) => test !== table && test !== link);
  const inner = enter(scope, { noun });
  const placed = rest.length === 1 ? placement(rest[0], inner) : undefined;
  const condition = (): string => {
    const { text } = clause(together(rest), inner);
    const isAlone = rest.length === 1 && text.startsWith("it has ");
    return isAlone ? text.replace("it has", "with") : `where ${text}`;
  };
  const after = rest.length === 0 ? undefined : ` ${placed ?? condition()}`;
  const rows = { one: noun, many: pluralOf(noun), binder: { noun }, after, onlyTable: noun === "row" };
  if (link === undefined) return rows;
  return { ...rows, after: ` of that ${scope.binders[0].noun}${after ?? ""}`, owned: after ?? "" };
}

/** A join, `exists y.(link & tests of y alone)`, where the link relates y to the variable outside. */
function joinOf(test: Term, outerPosition: 0 | 1): { link: Term; rest: readonly Term[] } | undefined {
  const fn = argumentsOf(test, "exists")?.[0];
  const tests = fn === undefined ? [] : conjunctsOf(bodyOf(fn));
  const [link, another] = tests.filter((one) => usesBound(one, 1));
  if (link === undefined || another !== undefined || headOf(link).kind !== "constant") return undefined;
  const args = argsOf(link);
  const fits = args.length === 2 && isBound(args[outerPosition], 1) && isBound(args[1 - outerPosition]);
  return fits ? { link, rest: tests.filter((one) => one !== link) } : undefined;
}

/** The far end of a join: "something", "more than 5", "a city that borders Texas". */
function joinedObject(tests: readonly Term[], scope: Scope): string {
  if (tests.length === 0) return "something";
  const [left, right] = argsOf(tests[0]);
  if (tests.length === 1 && isBound(left) && right !== undefined && !usesBound(right, 0)) {
    const limit = value(right, enter(scope, THING));
    const words = comparisonWords(tests[0], limit.temporal);
    if (words !== undefined) return `${words} ${closed(limit)}`.trim();
  }
  const set = thingsThat(tests, scope, true);
  return closed({ text: set.alias ?? indefinite(withoutArticle(set)), open: !isWhole(set) });
}

/** A test as what follows "that": "like Lou", "Pat likes". Undefined if the variable is not simply its subject or object. */
function relative(signed: Term, scope: Scope, plural: boolean): string | undefined {
  const test = argumentsOf(signed, "not")?.[0] ?? signed;
  const negated = test !== signed;
  const forward = joinOf(test, 0);
  if (forward !== undefined && !negated) {
    const verb = verbPhrase(phraseOf(forward.link, scope) ?? "", 2, { plural });
    return `${verb} ${joinedObject(forward.rest, scope)}`;
  }
  const phrase = phraseOf(test, scope);
  const args = argsOf(test);
  const others = args.filter((arg) => !isBound(arg));
  if (phrase === undefined || others.length !== args.length - 1 || args.length > 2) return undefined;
  if (others.some((arg) => usesBound(arg, 0)) || relationalRole(headOf(test), scope)) return undefined;
  const other = others.map((arg) => closed(value(arg, scope)));
  if (isBound(args[0])) return [verbPhrase(phrase, args.length, { plural, negated }), ...other].join(" ");
  return isNoun(phrase, 2) ? undefined : `${other[0]} ${verbPhrase(phrase, 2, { negated })}`;
}

/** "whose height is more than 5", for a comparison of one of the variable's own values with something else. */
function possessive(signed: Term, scope: Scope, upper?: Term): string | undefined {
  const test = argumentsOf(signed, "not")?.[0] ?? signed;
  const [left, right] = argsOf(test);
  if (comparisonWords(test, false) === undefined || usesBound(right, 0)) return undefined;
  if (phraseOf(left, scope) === undefined || !isTestOfVariable(left)) return undefined;
  const text = (upper && range(signed, upper, scope)) ?? clause(signed, scope).text;
  return text.startsWith("its ") ? text.replace("its", "whose") : undefined;
}

/** "the capital of Texas", "the date of the things that…": the values of a relation that a noun names. */
function valuesOf(test: Term, scope: Scope): Many | undefined {
  const backward = joinOf(test, 1);
  const link = backward?.link ?? test;
  const noun = phraseOf(link, scope);
  const args = argsOf(link);
  if (noun === undefined || args.length !== 2 || !isNoun(noun, 2)) return undefined;
  if (backward === undefined && (!isBound(args[1]) || usesBound(args[0], 0))) return undefined;
  const inner = enter(scope, THING);
  const owner = backward ? nounPhrase(thingsThat(backward.rest, inner, false)) : value(args[0], inner).text;
  return { one: noun, many: pluralOf(noun), binder: { noun }, after: ` of ${owner}`, alias: `the ${noun} of ${owner}` };
}

function thingsThat(tests: readonly Term[], scope: Scope, single: boolean): Many {
  const special = rowsWhere(tests, scope) ?? (tests.length === 1 ? valuesOf(tests[0], scope) : undefined);
  if (special !== undefined) return special;
  const { noun = "thing", rest } = splitNoun(
    tests.filter((test) => !sameTerm(test, truthLiteral(true)) && !sameTerm(test, call("eq", bound(0), bound(0)))),
    scope,
  );
  const set: Many = { one: noun, many: pluralOf(noun), binder: { noun }, single };
  if (rest.length === 0) return set;
  const inner = enter(scope, set.binder);
  const lower = rest.find((test) => argumentsOf(test, "ge"));
  const upper = lower && rest.find((test) => range(lower, test, inner));
  const relatives = rest
    .filter((test) => test !== upper)
    .map((test) => {
      const words = relative(test, inner, !single);
      if (words === undefined) return possessive(test, inner, test === lower ? upper : undefined);
      return words.startsWith("that ") ? words : `that ${words}`;
    });

  if (relatives.every((words) => words !== undefined)) {
    return { ...set, after: ` ${series(relatives)}` };
  }
  const letter = freshLetter(scope);
  return { ...set, after: ` ${letter} such that ${clause(together(rest), enter(scope, { noun, letter })).text}` };
}

export function predicateSet(predicate: Term, scope: Scope, single: boolean): Many {
  return thingsThat(conjunctsOf(bodyOf(predicate)), scope, single);
}
