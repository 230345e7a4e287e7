import {
  argumentsOf,
  bodyOf,
  bound,
  call,
  conjunctsOf,
  type OperatorName,
  operatorOf,
  sameTerm,
  shift,
  type Term,
  truthLiteral,
} from "@denotate/logic";
import { headOf, usesBound } from "@denotate/logic/internal";
import { clause, comparisonWords, range } from "./clauses.js";
import { joinOf, linked, linkOf, severalOf, tallied } from "./links.js";
import { isWhole, type Many, nounPhrase, withoutArticle } from "./many.js";
import { closed, series, type Wording } from "./phrase.js";
import { type Agreement, indefinite, isNoun, pluralOf, toBe, verbPhrase } from "./predicates.js";
import { refersToOuter } from "./references.js";
import { placement } from "./row-order.js";
import { argsOf, enter, freshLetter, isBound, nameOf, relationalRole, rowNoun, type Scope } from "./scope.js";
import { many } from "./sets.js";
import { value } from "./values.js";

// Sets that are predicates. Each function here takes the tests that a lambda's variable must pass.

const THING = { noun: "thing" };
const MIRRORED: Partial<Record<OperatorName, OperatorName>> = { eq: "eq", lt: "gt", gt: "lt", le: "ge", ge: "le" };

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

/** Some member of a set: "a city that borders Texas", "the largest state". */
function someOf(tests: readonly Term[], scope: Scope): Wording {
  const set = thingsThat(tests, scope, true);
  if (set.alias !== undefined) return { text: set.alias, open: true };
  return { text: indefinite(withoutArticle(set)), open: !isWhole(set) };
}

/** The far end of a join: "something", "more than 5", "a city that borders Texas". */
function joinedObject(tests: readonly Term[], scope: Scope): Wording {
  if (tests.length === 0) return { text: "something" };
  const [left, right] = argsOf(tests[0]);
  if (tests.length === 1 && isBound(left) && right !== undefined && !usesBound(right, 0)) {
    const limit = value(right, enter(scope, THING));
    const words = comparisonWords(tests[0], limit.temporal);
    if (words !== undefined) return { text: `${words} ${closed(limit)}`.trim() };
  }
  return someOf(tests, scope);
}

/** A relation to one thing, or to any of several: "that like Lou", "whose team is A or B". */
function related(test: Term, scope: Scope, agreement: Agreement): string | undefined {
  const options = (argumentsOf(test, "or") ?? [test]).map((one) => linkOf(one, scope));
  const link = options[0]?.link;
  if (!link || options.some((one) => one?.link.name !== link.name || one.link.side !== link.side)) return undefined;
  const others = options.map((one) => closed(value(one?.other as Term, scope)));
  return linked(link, series(others, "or"), agreement);
}

/** A test as a relative clause. Undefined if the variable is not simply its subject or object. */
function relative(signed: Term, scope: Scope, plural: boolean): string | undefined {
  const test = argumentsOf(signed, "not")?.[0] ?? signed;
  const agreement = { plural, negated: test !== signed };
  const join = joinOf(argumentsOf(test, "exists")?.[0], scope);
  if (join !== undefined) {
    const { link, rest } = join;
    const isNamed = isNoun(link.phrase, 2);
    if (link.side === 0 && isNamed && rest.length === 0) {
      return `that ${verbPhrase("has", 2, agreement)} ${indefinite(link.phrase)}`;
    }
    const other = joinedObject(rest, scope);
    // Under "not", "a student" could mean some student or any.
    const text = agreement.negated
      ? other.text.replace(/^an? /, "any ").replace(/^something$/, "anything")
      : other.text;
    if (agreement.negated && link.side === 1 && !isNamed) {
      const none = closed({ ...other, text: text.replace(/^any(?= |thing)/, "no") });
      return text.startsWith("any") ? linked(link, none, {}) : undefined;
    }
    return linked(link, closed({ ...other, text }), agreement);
  }
  const [left, right] = argsOf(test);
  const sign = comparisonWords(test, false);
  if (sign !== undefined && right.kind === "literal" && !agreement.negated) {
    return tallied(left, `${sign.replace("less", "fewer") || "exactly"} ${right.value}`, agreement, scope);
  }
  const phrase = phraseOf(test, scope);
  if (relationalRole(headOf(test), scope)) return undefined;
  if (phrase !== undefined && isTestOfVariable(test)) return `that ${verbPhrase(phrase, 1, agreement)}`;
  return related(test, scope, agreement);
}

/** The phrase for one of the variable's own values, `f(x)`, with x at `index`. */
function ownValue(term: Term | undefined, scope: Scope, index = 0): string | undefined {
  const args = term === undefined ? [] : argsOf(term);
  return term !== undefined && args.length === 1 && isBound(args[0], index) ? phraseOf(term, scope) : undefined;
}

function mirrored(test: Term): Term {
  const name = operatorOf(test);
  return name && MIRRORED[name] ? call(MIRRORED[name], ...argsOf(test).toReversed()) : test;
}

/** "whose height is more than the height of a block that…", for `exists y.(f(x) > g(y) & tests of y alone)`. */
function comparedWithOthers(fn: Term, scope: Scope): string | undefined {
  const tests = conjunctsOf(bodyOf(fn));
  const [written, another] = tests.filter((test) => usesBound(test, 1));
  if (written === undefined || another !== undefined) return undefined;
  const test = usesBound(argsOf(written)[0] ?? written, 1) ? written : mirrored(written);
  const [left, right] = argsOf(test);
  const [own, theirs] = [ownValue(left, scope, 1), ownValue(right, scope)];
  if (own === undefined || theirs === undefined) return undefined;
  const words = comparisonWords(test, value(right, enter(scope, THING)).temporal);
  const others = someOf(
    tests.filter((one) => one !== written),
    scope,
  );
  return words === undefined ? undefined : `whose ${own} is ${words && `${words} `}the ${theirs} of ${closed(others)}`;
}

/** "whose height is more than 5", for a comparison of one of the variable's own values with something else. */
function possessive(signed: Term, scope: Scope, upper?: Term): string | undefined {
  const written = argumentsOf(signed, "not")?.[0] ?? signed;
  const negated = written !== signed;
  const quantified = argumentsOf(written, "exists")?.[0];
  if (quantified !== undefined) return negated ? undefined : comparedWithOthers(quantified, scope);
  const options = argumentsOf(written, "or");
  if (options !== undefined) {
    const parts = negated ? [] : options.map((one) => /^(whose .+? is) (.+)$/.exec(possessive(one, scope) ?? ""));
    if (parts.length === 0 || parts.some((part) => !part || part[1] !== parts[0]?.[1])) return undefined;
    return `${parts[0]?.[1]} ${parts.map((part) => part?.[2]).join(" or ")}`;
  }
  if (comparisonWords(written, false) === undefined) return undefined;
  const test = usesBound(argsOf(written)[0], 0) ? written : mirrored(written);
  const [left, right] = argsOf(test);
  if (usesBound(right, 0)) return undefined;
  const dated = ownValue(argumentsOf(left, "yearOf")?.[0], scope);
  if (dated !== undefined && right.kind === "literal" && upper === undefined) {
    return `whose ${dated} ${toBe({ negated })} ${comparisonWords(test, true) || "in"} ${right.value}`;
  }
  if (ownValue(left, scope) === undefined) return undefined;
  const text = (upper && range(signed, upper, scope)) ?? clause(test, scope, negated).text;
  return text.startsWith("its ") ? text.replace("its", "whose") : undefined;
}

/** "the capital of Texas", "the date of the things that…": the values of a relation that a noun names. */
function valuesOf(test: Term, scope: Scope): Many | undefined {
  const inner = enter(scope, THING);
  const [join, direct] = [joinOf(argumentsOf(test, "exists")?.[0], scope), linkOf(test, scope)];
  const { phrase: noun = "", side } = (join ?? direct)?.link ?? {};
  if (side !== 1 || !isNoun(noun, 2)) return undefined;
  const owner = join ? nounPhrase(thingsThat(join.rest, inner, false)) : value(direct?.other as Term, inner).text;
  return { one: noun, many: pluralOf(noun), binder: { noun }, after: ` of ${owner}`, alias: `the ${noun} of ${owner}` };
}

/** The one test says that the variable is the winner of a superlative. */
function winnerOf(test: Term, scope: Scope): Many | undefined {
  const [member, set] = argumentsOf(test, "member") ?? [];
  const name = set && operatorOf(set);
  if (!isBound(member) || (name !== "argmax" && name !== "argmin") || usesBound(set as Term, 0)) return undefined;
  const winners = many(shift(set as Term, -1), scope);
  return { ...winners, alias: nounPhrase(winners) };
}

function thingsThat(tests: readonly Term[], scope: Scope, single: boolean): Many {
  const special =
    rowsWhere(tests, scope) ??
    (tests.length === 1 ? (valuesOf(tests[0], scope) ?? winnerOf(tests[0], scope)) : undefined);
  if (special !== undefined) return special;
  const { noun = "thing", rest } = splitNoun(
    tests.filter((test) => !sameTerm(test, truthLiteral(true)) && !sameTerm(test, call("eq", bound(0), bound(0)))),
    scope,
  );
  const set: Many = { one: noun, many: severalOf(noun), binder: { noun }, single };
  if (rest.length === 0) return set;
  const inner = enter(scope, set.binder);
  const lower = rest.find((test) => argumentsOf(test, "ge"));
  const upper = lower && rest.find((test) => range(lower, test, inner));
  const said = rest.filter((test) => test !== upper);
  const relatives = said.map(
    (test) => relative(test, inner, !single) ?? possessive(test, inner, test === lower ? upper : undefined),
  );

  if (relatives.every((words) => words !== undefined)) {
    return { ...set, after: ` ${series(relatives)}` };
  }
  const letter = freshLetter(scope);
  return { ...set, after: ` ${letter} such that ${clause(together(rest), enter(scope, { noun, letter })).text}` };
}

export function predicateSet(predicate: Term, scope: Scope, single: boolean): Many {
  return thingsThat(conjunctsOf(bodyOf(predicate)), scope, single);
}
