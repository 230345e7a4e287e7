import {
  argumentsOf,
  bodyOf,
  call,
  conjunctsOf,
  type OperatorName,
  operatorOf,
  sameTerm,
  type Term,
} from "@denotate/logic";
import { headOf, usesBound } from "@denotate/logic/internal";
import { monthName, periodInWords } from "./literals.js";
import { isWhole, nounPhrase, withoutArticle } from "./many.js";
import { closed, series, type Wording } from "./phrase.js";
import { indefinite, toBe, verbPhrase } from "./predicates.js";
import { rowsWhere, splitNoun } from "./relatives.js";
import { orderClause } from "./row-order.js";
import { argsOf, enter, freshLetter, isBound, nameOf, relationalRole, rowNoun, type Scope } from "./scope.js";
import { many } from "./sets.js";
import { applied, value } from "./values.js";

/** For amounts, then for dates and times. */
const COMPARISONS: Partial<Record<OperatorName, readonly [string, string]>> = {
  eq: ["", ""],
  lt: ["less than", "before"],
  le: ["at most", "no later than"],
  gt: ["more than", "after"],
  ge: ["at least", "no earlier than"],
};

/** Plain, then negated. */
const TEXT_TESTS: Partial<Record<OperatorName, readonly [string, string]>> = {
  textContains: ["contains", "does not contain"],
  startsWith: ["starts with", "does not start with"],
  endsWith: ["ends with", "does not end with"],
};

export function comparisonWords(test: Term, temporal: boolean | undefined): string | undefined {
  const name = operatorOf(test);
  return name && COMPARISONS[name]?.[temporal ? 1 : 0];
}

/** What `left` is compared with. A month's number is given as its name. */
function comparand(left: Term, right: Term, scope: Scope): string {
  const isMonth = operatorOf(left) === "monthOf" && right.kind === "literal";
  return (isMonth && monthName(Number(right.value))) || closed(value(right, scope));
}

function comparison(test: Term, scope: Scope, negated: boolean): Wording {
  const [first, second] = argsOf(test);
  const counted =
    operatorOf(test) === "gt" && second.kind === "literal" && second.value === 0 && argumentsOf(first, "count");
  const set = counted && !negated ? many(counted[0], scope, true) : undefined;
  if (set !== undefined && !set.before && !set.alias) {
    return { text: `there is at least one ${withoutArticle({ ...set, single: true })}`, open: !isWhole(set) };
  }

  // What the clause is about comes first: "City is that row's City".
  const swapped = operatorOf(test) === "eq" && !usesBound(first, 0) && usesBound(second, 0);
  const [left, right] = swapped ? [second, first] : [first, second];
  const subject = value(left, scope);
  const words = comparisonWords(test, subject.temporal || (operatorOf(left) === "monthOf" && right.kind === "literal"));
  return { text: `${closed(subject)} ${toBe({ negated })} ${words && `${words} `}${comparand(left, right, scope)}` };
}

/** `City is "A" or "B"`, if every test equates one subject with a name or a literal. */
function oneOf(tests: readonly Term[], scope: Scope, negated: boolean): Wording | undefined {
  const [subject] = argsOf(tests[0]);
  const pairs = tests.map((test) => argumentsOf(test, "eq"));
  if (!pairs.every((pair) => pair !== undefined && sameTerm(pair[0], subject) && pair[1].height === 0))
    return undefined;
  const options = tests.map((test) => comparand(subject, argsOf(test)[1], scope));
  const choice = negated ? `neither ${series(options, "nor")}` : series(options, "or");
  return { text: `${closed(value(subject, scope))} is ${choice}` };
}

/** A lower and an upper bound on one subject, as one range. */
export function range(lower: Term, upper: Term, scope: Scope): string | undefined {
  const [subject, from] = argumentsOf(lower, "ge") ?? [];
  const [same, to] = argumentsOf(upper, "le") ?? argumentsOf(upper, "lt") ?? [];
  if (from?.kind !== "literal" || to?.kind !== "literal" || !sameTerm(subject, same)) return undefined;
  const words =
    operatorOf(upper) === "le"
      ? `from ${comparand(subject, from, scope)} to ${comparand(subject, to, scope)}`
      : from.type.kind === "date" && periodInWords(String(from.value), String(to.value));
  return words ? `${closed(value(subject, scope))} is ${words}` : undefined;
}

/** "It is a row", said of what is known to be one. */
function goesWithoutSaying(test: Term, scope: Scope): boolean {
  const head = headOf(test);
  return (
    relationalRole(head, scope) === "table" &&
    isBound(argsOf(test)[0]) &&
    scope.binders[0].noun === rowNoun(head, scope)
  );
}

function conjunction(conjuncts: readonly Term[], scope: Scope): Wording {
  const tests = conjuncts.filter((test, _, all) => all.length === 1 || !goesWithoutSaying(test, scope));

  const parts = new Map<Term, string | undefined>(tests.map((test) => [test, undefined]));
  for (const lower of tests.filter((test) => operatorOf(test) === "ge")) {
    for (const [upper, merged] of parts) {
      const words = merged === undefined ? range(lower, upper, scope) : undefined;
      if (words === undefined) continue;
      parts.set(lower, words).delete(upper);
      break;
    }
  }
  const texts = [...parts].map(([test, merged]) => merged ?? closed(clause(test, scope)));
  return { text: texts.join(" and "), open: texts.length > 1 };
}

function existential(fn: Term, scope: Scope, negated: boolean): Wording {
  const tests = conjunctsOf(bodyOf(fn));
  const lead = (words: string): string => `there is ${negated ? `no ${words}` : indefinite(words)}`;
  const rows = rowsWhere(tests, scope);
  if (rows?.owned !== undefined) {
    const text = `it has ${negated ? `no ${rows.many}` : indefinite(rows.one)}${rows.owned}`;
    return { text, open: rows.owned !== "" };
  }
  if (rows !== undefined) return { text: lead(withoutArticle({ ...rows, single: true })), open: !isWhole(rows) };
  const { noun = "thing", rest } = splitNoun(tests, scope);
  if (rest.length === 0) return { text: lead(noun) };
  const letter = freshLetter(scope);
  const body = clause(rest.length === 1 ? rest[0] : call("and", ...rest), enter(scope, { noun, letter }));
  return { text: `${lead(noun)} ${letter} such that ${body.text}`, open: true };
}

function universal(fn: Term, scope: Scope): Wording {
  const body = bodyOf(fn);
  const [condition, consequence = body] = argumentsOf(body, "implies") ?? [];
  const tests = condition === undefined ? [] : conjunctsOf(condition);
  const rows = rowsWhere(tests, scope);
  if (rows !== undefined) {
    const claim = clause(consequence, enter(scope, rows.binder)).text;
    return { text: `for every ${withoutArticle({ ...rows, single: true })}, ${claim}`, open: true };
  }
  const { noun = "thing", rest } = splitNoun(tests, scope);
  const letter = freshLetter(scope);
  const inner = enter(scope, { noun, letter });
  const restriction =
    rest.length === 0 ? "" : `if ${rest.map((test) => closed(clause(test, inner))).join(" and ")} then `;
  return { text: `for every ${noun} ${letter}, ${restriction}${clause(consequence, inner).text}`, open: true };
}

/** A predicate or relation of the world, applied. */
function predication(term: Term, scope: Scope, negated: boolean): Wording {
  const head = headOf(term);
  const role = relationalRole(head, scope);
  const [subject, ...objects] = argsOf(term).map((arg) => closed(value(arg, scope)));
  if (role === "column" || subject === undefined) {
    const claim = term.kind === "application" ? applied(term, scope) : value(term, scope);
    return { text: `${closed(claim)} ${toBe({ negated })} true` };
  }
  if (role === "table") return { text: `${subject} ${toBe({ negated })} ${indefinite(rowNoun(head, scope))}` };
  if (head.kind !== "constant") {
    const holds = negated ? "does not hold" : "holds";
    return { text: `${closed(value(head, scope))} ${holds} of ${series([subject, ...objects])}` };
  }
  const verb = verbPhrase(nameOf(head.name, scope), objects.length + 1, { negated });
  return { text: [subject, verb, series(objects)].join(" ").trimEnd(), open: objects.length > 1 };
}

/** A clause whose negation takes "it is not true that". */
function compound(name: OperatorName, args: readonly Term[], scope: Scope): Wording {
  if (name === "and") return conjunction(args, scope);
  if (name === "forall") return universal(args[0], scope);
  const parts = args.map((arg) => closed(clause(arg, scope)));
  if (name === "implies") return { text: `if ${parts[0]} then ${parts[1]}`, open: true };
  return { text: parts.join(name === "or" ? " or " : " if and only if "), open: true };
}

export function clause(term: Term, scope: Scope, negated = false): Wording {
  if (term.kind === "literal") return { text: String(negated !== term.value) };
  if (term.kind === "constant") return { text: `${nameOf(term.name, scope)} ${toBe({ negated })} true` };
  const name = operatorOf(term);
  const args = argsOf(term);
  if (name === undefined) return predication(term, scope, negated);
  if (name === "not") return clause(args[0], scope, !negated);
  const placed = orderClause(term, scope, negated);
  if (placed !== undefined) return placed;
  if (name === "exists") return existential(args[0], scope, negated);
  if (COMPARISONS[name] !== undefined) return comparison(term, scope, negated);
  if (["and", "or", "implies", "iff", "forall"].includes(name)) {
    const choice = name === "or" ? oneOf(args, scope, negated) : undefined;
    if (choice !== undefined) return choice;
    const words = compound(name, args, scope);
    return negated ? { text: `it is not true that ${closed(words)}` } : words;
  }

  const is = toBe({ negated });
  if (name === "missing") return { text: `${closed(value(args[0], scope))} ${is} missing` };
  const list = name === "member" ? argumentsOf(args[1], "itemsOf")?.[0] : undefined;
  if (list !== undefined) {
    const verb = negated ? "does not list" : "lists";
    return { text: `${closed(value(list, scope))} ${verb} ${closed(value(args[0], scope))}` };
  }
  if (name === "member")
    return { text: `${closed(value(args[0], scope))} ${is} in (${nounPhrase(many(args[1], scope))})` };
  const verb = TEXT_TESTS[name]?.[negated ? 1 : 0];
  if (verb === undefined) return { text: `${closed(value(term, scope))} ${is} true` };
  return { text: args.map((arg) => closed(value(arg, scope))).join(` ${verb} `) };
}
