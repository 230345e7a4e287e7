import { argumentsOf, bodyOf, type OperatorName, operatorOf, sameTerm, type Term } from "@denotate/logic";
import { headOf } from "@denotate/logic/internal";
import { clause } from "./clauses.js";
import { literalPhrase } from "./literals.js";
import { isWhole, type Many, nounPhrase, withoutArticle } from "./many.js";
import { closed, closedBare, definite, ordinal, type Phrase, plain, series } from "./phrase.js";
import { pathTo } from "./references.js";
import {
  argsOf,
  enter,
  freshLetter,
  isBound,
  isClause,
  nameOf,
  relationalRole,
  remainder,
  type Scope,
} from "./scope.js";
import { many } from "./sets.js";
import { percentage } from "./shares.js";

const AGGREGATES: Partial<Record<OperatorName, string>> = {
  sum: "total",
  mean: "average",
  median: "median",
  stdev: "standard deviation of",
  min: "lowest",
  max: "highest",
};

const ARITHMETIC: Partial<Record<OperatorName, string>> = {
  add: "plus",
  subtract: "minus",
  multiply: "times",
  divide: "divided by",
};

/** Built-ins of one argument that read "the … of X". */
const ASPECTS: Partial<Record<OperatorName, string>> = {
  abs: "absolute value",
  textLength: "length",
  yearOf: "year",
  quarterOf: "quarter",
  monthOf: "month",
  dayOf: "day of the month",
  weekdayOf: "weekday",
  hourOf: "hour",
  calendarQuarter: "calendar quarter",
  calendarMonth: "calendar month",
  calendarWeek: "week",
  calendarDay: "day",
  timeOf: "time of day",
  keyOf: "shared value",
  rowNumber: "row number",
};

const TEMPORAL_ASPECTS = /^(?:yearOf|calendar|timeOf)/;

/** The value of a function for each member of a set, with the member left unsaid. */
export function measure(fn: Term, set: Many, scope: Scope): Phrase {
  return value(bodyOf(fn), enter(scope, set.binder));
}

function variablePhrase(index: number, { binders }: Scope): Phrase {
  const { letter, noun, temporal } = binders[index] ?? { noun: "thing" };
  if (letter !== undefined) return plain(letter, temporal);
  if (index === 0) return { text: "it", bare: "value", temporal };
  return plain(index === 1 ? `that ${noun}` : `the ${noun} ${index} levels out`, temporal);
}

/** `count(S)` is "number of S". */
function counted(term: Term, scope: Scope): Phrase {
  const set = many(term, scope);
  if (set.alias !== undefined && set.many === "") return definite(`number of ${set.alias}`, true);
  if (set.understood !== undefined) return definite(`number of ${set.understood}`);
  if (set.owned !== undefined) return definite(`number of ${set.many}${set.owned}`, set.owned !== "");
  if (isWhole(set)) return definite(`number of ${scope.binders.length > 0 ? "all " : ""}${set.many}`);
  const open = Boolean(set.after || set.order || set.source?.startsWith(","));
  return definite(`number of ${withoutArticle({ ...set, single: false })}`, open);
}

function aggregate(name: OperatorName, [term, fn]: readonly Term[], scope: Scope): Phrase {
  const set = many(term, scope);
  const measured = measure(fn, set, scope);
  const extreme = name === "min" || name === "max";
  const word = extreme && measured.temporal ? (name === "min" ? "earliest" : "latest") : AGGREGATES[name];
  const head = `${name === "sum" && /^total\b/i.test(measured.bare) ? "sum of" : word} ${closedBare(measured)}`;
  const unsaid = set.understood || (set.onlyTable && isWhole(set) && scope.binders.length === 0);
  const text = unsaid ? head : `${head} of ${nounPhrase(set)}`;
  return definite(text, !unsaid && !isWhole(set), extreme && measured.temporal);
}

function arithmetic(name: OperatorName, [left, right]: readonly Term[], scope: Scope): Phrase {
  const operand = (term: Term): string => closed(value(term, scope));
  const ratio = name === "multiply" && right.kind === "literal" && right.value === 100 && argumentsOf(left, "divide");
  const named = ratio && percentage(ratio[0], ratio[1], scope);
  if (named) return named;
  const text = ratio
    ? `${operand(ratio[0])} as a percentage of ${operand(ratio[1])}`
    : `${operand(left)} ${ARITHMETIC[name]} ${operand(right)}`;
  return { text, bare: text, open: true };
}

/** The one restricted set that several aggregates all run over, so that it need be named only once. */
function sharedSet(items: readonly Term[]): Term | undefined {
  const sets = items.map((item) => {
    const name = operatorOf(item);
    return name === "count" || (name && AGGREGATES[name]) ? argsOf(item)[0] : undefined;
  });
  const [first] = sets;
  return first?.kind === "lambda" && sets.every((set) => set !== undefined && sameTerm(set, first)) ? first : undefined;
}

export function tuplePhrase(items: readonly Term[], scope: Scope): Phrase {
  const understood = items.length > 1 ? sharedSet(items) : undefined;
  const parts = items.map((item) => {
    const part = value(item, understood ? { ...scope, understood } : scope);
    return operatorOf(item) === "tuple" ? { ...part, open: true } : part;
  });
  if (parts.length === 1) return parts[0];
  const among = understood ? `, among ${nounPhrase(many(understood, scope))}` : "";
  const [text, bare] = [closed, closedBare].map((form) => series(parts.map(form)) + among);
  return { text, bare, open: among !== "" };
}

function numberInCell(text: Term, place: Term, scope: Scope): Phrase {
  const cell = closed(value(text, scope));
  if (place.kind !== "literal") return definite(`number at place ${closed(value(place, scope))} in ${cell}`);
  return definite(`${place.value === 1 ? "" : `${ordinal(Number(place.value))} `}number in ${cell}`);
}

function builtIn(name: OperatorName, args: readonly Term[], scope: Scope): Phrase {
  const [first, second] = args;
  if (AGGREGATES[name] !== undefined) return aggregate(name, args, scope);
  if (ARITHMETIC[name] !== undefined) return arithmetic(name, args, scope);
  if (name === "count") return counted(first, scope);
  if (name === "tuple") return tuplePhrase(args, scope);
  if (name === "the") {
    const set = many(first, scope, true);
    const text = set.alias ?? `the ${withoutArticle({ ...set, single: true })}`;
    return { text, bare: text.replace(/^the /, ""), open: !isWhole(set), temporal: set.binder.temporal };
  }
  const compared = name === "abs" ? argumentsOf(first, "subtract") : undefined;
  if (compared !== undefined) {
    return definite(`difference between ${series(compared.map((term) => closed(value(term, scope))))}`, true);
  }
  if (name === "rowNumber" && isBound(first) && scope.binders[0]?.letter === undefined) return definite("row number");
  if (name === "dateIn") return definite(`date in ${closed(value(first, scope))}`, false, true);
  if (name === "numberIn") return numberInCell(first, second, scope);
  if (name === "daysBetween" || name === "minutesBetween") {
    const unit = name === "daysBetween" ? "days" : "minutes";
    return definite(`number of ${unit} from ${closed(value(first, scope))} to ${closed(value(second, scope))}`);
  }
  const key = name === "keyOf" && first.kind === "bound" ? scope.binders[first.index]?.group?.key : undefined;
  if (key !== undefined) return isBound(first) ? key : plain(`${value(first, scope).text}'s ${key.bare}`, key.temporal);
  return definite(`${ASPECTS[name]} of ${closed(value(first, scope))}`, false, TEMPORAL_ASPECTS.test(name));
}

/** A column or other function, applied. */
export function applied(term: Term, scope: Scope): Phrase {
  const [head, args] = [headOf(term), argsOf(term)];
  const kind = remainder(term, scope)?.result.kind;
  const temporal = kind === "date" || kind === "time";
  const name = "name" in head ? nameOf(head.name, scope) : closed(value(head, scope));
  if (args.length === 0) return plain(name, temporal);
  const [owner] = args;
  if (args.length === 1 && owner.kind === "bound") {
    if (owner.index > 0 || scope.binders[0]?.letter !== undefined) {
      return plain(`${value(owner, scope).text}'s ${name}`, temporal);
    }
    return { text: relationalRole(head, scope) ? name : `its ${name}`, bare: name, temporal, textual: kind === "text" };
  }
  const path = args.length === 1 ? pathTo(owner, scope) : undefined;
  if (path !== undefined) {
    // "The rider's rider" is just the rider.
    const words = `${path} ${name}`.replace(/(?<![^ ])([\p{L} ]+)'s (?=\1$)/iu, "");
    return { ...definite(words, false, temporal), textual: kind === "text" };
  }
  const owners = args.map((arg) => value(arg, scope));
  if (owners.length === 1) return definite(`${name} of ${owners[0].text}`, owners[0].open, temporal);
  return definite(`${name} of ${series(owners.map(closed))}`, true, temporal);
}

/** A function that is not a set: a relation, or one whose values are not true or false. */
function functionPhrase(term: Term, scope: Scope): Phrase {
  const letters: string[] = [];
  let [body, inner] = [term, scope];
  while (body.kind === "lambda" || (remainder(body, inner)?.missing ?? 0) > 0) {
    const letter = freshLetter(inner);
    letters.push(letter);
    [body, inner] = [bodyOf(body), enter(inner, { noun: "thing", letter })];
  }
  const variables = series(letters);
  const text = isClause(body, inner)
    ? `every ${variables} such that ${clause(body, inner).text}`
    : `${closed(value(body, inner))}, for any ${variables}`;
  return { text, bare: text, open: true };
}

export function value(term: Term, scope: Scope): Phrase {
  if (term.kind === "literal") return literalPhrase(term);
  if (term.kind === "bound") return variablePhrase(term.index, scope);
  if (term.kind === "variable") return plain(term.name);

  const rest = remainder(term, scope);
  const isFunction = term.kind === "lambda" || (rest !== undefined && rest.missing > 0);
  if (isFunction && !isClause(bodyOf(term), scope)) return functionPhrase(term, scope);
  if (isFunction || rest?.result.kind === "collection") {
    const set = many(term, scope);
    const text = nounPhrase(set);
    return { text, bare: text.replace(/^the /, ""), open: !isWhole(set) };
  }
  if (isClause(term, scope) && relationalRole(headOf(term), scope) !== "column") {
    const text = `whether ${clause(term, scope).text}`;
    return { text, bare: text, open: true };
  }
  const name = operatorOf(term);
  return name === undefined ? applied(term, scope) : builtIn(name, argsOf(term), scope);
}
