import {
  apply,
  argumentsOf,
  bodyOf,
  call,
  conjunctsOf,
  lambda,
  operatorOf,
  sameTerm,
  type Term,
} from "@denotate/logic";
import { clause } from "./clauses.js";
import { tallied } from "./links.js";
import { derive, isWhole, type Many, narrow, nounPhrase, qualifiers, withoutArticle } from "./many.js";
import { closed, closedBare, ordinal, type Phrase, plain } from "./phrase.js";
import { pluralOf } from "./predicates.js";
import { type Ranking, rankingOf, withoutGuard } from "./rankings.js";
import { predicateSet } from "./relatives.js";
import { isRowOrder } from "./row-order.js";
import { argsOf, enter, isBound, relationalRole, remainder, type Scope } from "./scope.js";
import { measure, tuplePhrase, value } from "./values.js";

function aliased(alias: string): Many {
  return { one: "", many: "", binder: { noun: "item" }, alias };
}

function enclosed(set: Many): string {
  return closed({ text: nounPhrase(set), open: !isWhole(set) });
}

function sourceOf(set: Many): string | undefined {
  if (set.understood !== undefined && isWhole(set)) return " in the group";
  return set.onlyTable && isWhole(set) ? undefined : `, ${set.single ? "in" : "among"} ${nounPhrase(set)}`;
}

/** One end of a scale, and how to say that a sort starts there. */
function endOf({ temporal, textual }: Phrase, top: boolean): { end: string; direction: string } {
  if (textual) return { end: `alphabetically ${top ? "last" : "first"}`, direction: top ? "Z to A" : "A to Z" };
  const end = temporal ? (top ? "latest" : "earliest") : top ? "highest" : "lowest";
  return { end, direction: `${end} first` };
}

/** "with the highest Price", "with the 2nd most rows". */
function superlative(by: string, end: string, position = ""): string {
  const counted = /^number of (.+)$/.exec(by)?.[1];
  return ` with the ${position}${counted === undefined ? `${end} ${by}` : `${end === "highest" ? "most" : "fewest"} ${counted}`}`;
}

/** What is shown of each member, ready for "for each…" to follow. */
function heading({ open, text, bare }: Phrase): string {
  return open ? `${text},` : `the ${bare}`;
}

function isOwnKey(term: Term | undefined): boolean {
  return term !== undefined && isBound(argumentsOf(term, "keyOf")?.[0]);
}

function isKeyGuard(test: Term): boolean {
  const negated = argumentsOf(test, "not")?.[0];
  return negated !== undefined && isOwnKey(argumentsOf(negated, "missing")?.[0]);
}

function filtered(set: Many, fn: Term, scope: Scope): Many {
  const tests = conjunctsOf(bodyOf(fn));
  const key = set.binder.group?.key;
  // The group of missing values is left out so often that it is said in passing.
  const others = key === undefined || set.before || set.after ? tests : tests.filter((test) => !isKeyGuard(test));
  const guarded = others.length < tests.length ? { ...set, source: `, ignoring blanks${set.source ?? ""}` } : set;
  if (others.length === 0) return guarded;
  const test = others.length === 1 ? others[0] : call("and", ...others);
  return narrow(guarded, ` where ${clause(test, enter(scope, set.binder)).text}`);
}

/** Groups are spoken of by their key: "the City with the highest total Price". */
function byKey(groups: Many, key: Phrase): Many {
  const one = closedBare(key);
  return {
    ...groups,
    one,
    many: one === "item" ? "items" : `${one} values`,
    binder: { noun: `${one} value`, temporal: key.temporal },
  };
}

/** A value that only reads columns of the row that a group shares, as a value of that row. */
function ofKeyRow(term: Term, scope: Scope): Term | undefined {
  if (term.kind !== "application") return undefined;
  const isColumn = relationalRole(term.head, scope) === "column";
  if (!isColumn && operatorOf(term) !== "tuple") return undefined;
  const args = term.args.map((arg) => (isColumn && isOwnKey(arg) ? argsOf(arg)[0] : ofKeyRow(arg, scope)));
  return args.every((arg) => arg !== undefined) ? apply(term.head, args) : undefined;
}

function mappedGroups(groups: Many, key: Phrase, body: Term, scope: Scope): Many | undefined {
  const keys = byKey(groups, key);
  const picked = groups.single || groups.before !== undefined;
  const each = `each ${keys.one}${qualifiers(keys)}`;
  if (isOwnKey(body)) return picked ? keys : { ...keys, alias: each };
  const ofRow = ofKeyRow(body, scope);
  if (ofRow !== undefined) {
    const rows = { ...groups, one: keys.one, many: pluralOf(keys.one), binder: { noun: keys.one } };
    return mapped(rows, lambda(ofRow), scope);
  }
  const parts = argumentsOf(body, "tuple") ?? [];
  const rest = parts.filter((part) => !isOwnKey(part));
  if (rest.length === parts.length || rest.length === 0) return undefined;
  const shown = tuplePhrase(rest, enter(scope, groups.binder));
  if (groups.single) {
    return aliased(`${nounPhrase({ ...keys, source: undefined })}, and its ${closedBare(shown)}${keys.source ?? ""}`);
  }
  return aliased(`${heading(shown)} for ${picked ? `each of ${nounPhrase(keys)}` : each}`);
}

function mapped(set: Many, fn: Term, scope: Scope): Many {
  const key = set.binder.group?.key;
  const grouped = key && mappedGroups(set, key, bodyOf(fn), scope);
  if (grouped) return grouped;
  const shown = measure(fn, set, scope);
  const noun = closedBare(shown);
  const owner =
    set.before || set.after || set.alias ? nounPhrase(set) : `each ${withoutArticle({ ...set, single: true })}`;
  return {
    one: `${noun} value`,
    many: `${noun} values`,
    binder: { noun: `${noun} value`, temporal: shown.temporal },
    source: sourceOf(set),
    alias: `${heading(shown)} ${shown.open ? "for" : "of"} ${owner}`,
  };
}

function itemsIn(text: Term, scope: Scope): Many {
  const cell = closed(value(text, scope));
  const [one, several] = [`item in ${cell}`, `items in ${cell}`];
  return { one, many: several, binder: { noun: "item" }, understood: several, alias: `the ${several}` };
}

function flattened(set: Many, fn: Term, scope: Scope): Many {
  const parts = many(bodyOf(fn), enter(scope, set.binder));
  if (parts.understood !== undefined) return { ...derive(parts), source: sourceOf(set) };
  const after = ` of (${nounPhrase(parts)})`;
  return { one: "member", many: "members", binder: parts.binder, after, source: `, for each of ${nounPhrase(set)}` };
}

function grouped(set: Many, fn: Term, scope: Scope): Many {
  // Items that are grouped by themselves are only counted.
  const isTally = isBound(bodyOf(fn)) && set.binder.noun === "item";
  const key = isTally ? plain("item") : measure(fn, set, scope);
  const noun = `${closedBare(key)} group`;
  const [one, several] = isTally ? ["mention", "mentions"] : [set.one || "item", set.many || "items"];
  const binder = { noun, group: { key, one, many: several } };
  return { one: noun, many: `${noun}s`, binder, source: sourceOf(set) };
}

function members(group: Term, scope: Scope): Many {
  const known = group.kind === "bound" ? scope.binders[group.index]?.group : undefined;
  if (known === undefined) return aliased(`the members of ${value(group, scope).text}`);
  const where = ` in ${isBound(group) ? "the group" : value(group, scope).text}`;
  const understood = isBound(group) ? known.many : undefined;
  return { one: known.one + where, many: known.many + where, binder: { noun: known.one }, understood };
}

function wholeNumber(term: Term): number | undefined {
  return term.kind === "literal" && Number.isInteger(term.value) && Number(term.value) > 0
    ? Number(term.value)
    : undefined;
}

/** `take(S, n)`, and `take(drop(S, k), 1)` for the member at one position. */
function taken(term: Term, amount: Term, scope: Scope): Many {
  const n = wholeNumber(amount);
  const dropped = n === 1 ? argumentsOf(term, "drop") : undefined;
  const skipped = dropped && wholeNumber(dropped[1]);
  const set = derive(many(withoutGuard(dropped && skipped ? dropped[0] : term), scope));
  const position = skipped ? ordinal(skipped + 1) : "first";
  if (n !== undefined && set.order?.length === 1) {
    const [{ by, end }] = set.order;
    if (by === "row number" && !set.before && !set.single) {
      const place = end === "highest" ? `${skipped ? `${position} to ` : ""}last` : position;
      return { ...set, order: undefined, before: `${place} ${n > 1 ? `${n} ` : ""}`, single: n === 1 };
    }
    const words = superlative(by, end, skipped ? `${position} ` : "");
    const before = n > 1 ? `${n} ` : skipped ? undefined : "first ";
    return narrow({ ...set, order: undefined }, words, { before, single: n === 1 });
  }
  const before = n === 1 ? `${position} ` : `first ${closed(value(amount, scope))} `;
  if (!set.order && !set.single && set.before === "different ")
    return { ...set, before: before + set.before, single: n === 1 };
  if (!set.order && !set.before && !set.single) return { ...set, before, single: n === 1 };
  return { ...set, before, single: n === 1, order: undefined, after: ` of ${enclosed({ ...set, source: undefined })}` };
}

function ranked({ set: term, by: fn, top, place, within }: Ranking, scope: Scope): Many {
  const set = many(term, scope);
  const by = measure(fn, set, scope);
  const best = superlative(closedBare(by), endOf(by, top).end, place === undefined ? "" : `${ordinal(place)} `);
  const where = within === undefined ? "" : ` in each ${closedBare(measure(within, set, scope))}`;
  return narrow(set, best + where, { single: set.binder.group !== undefined });
}

/** "the 2nd highest Price", for the one value that the members at a place share. */
function valueAtPlace(values: Term, scope: Scope): Many | undefined {
  const [members, fn] = argumentsOf(values, "map") ?? [];
  const { set: term, by: key, top, place } = (members && rankingOf(members)) ?? {};
  if (place === undefined || term === undefined || !sameTerm(fn, key as Term)) return undefined;
  const set = many(term, scope);
  const by = measure(fn, set, scope);
  return aliased(`the ${ordinal(place)} ${endOf(by, top === true).end} ${closedBare(by)}${sourceOf(set) ?? ""}`);
}

function listed(items: readonly Term[], scope: Scope): Many {
  const lines = items.map((item) => {
    const [label, ...rest] = argumentsOf(item, "tuple") ?? [];
    if (label?.kind !== "literal" || rest.length === 0) return closed(value(item, scope));
    return `${value(label, scope).text}: ${tuplePhrase(rest, scope).text}`;
  });
  return aliased(
    items.some((item) => operatorOf(item) === "tuple") ? lines.join("; ") : `the list ${lines.join(", ")}`,
  );
}

/** A function of a model's individuals, and not a table's column. */
function isProperty(fn: Term | undefined, scope: Scope): boolean {
  return fn?.kind === "constant" && relationalRole(fn, scope) === undefined;
}

function collection(term: Term, scope: Scope): Many {
  const name = operatorOf(term);
  const [first, second] = argsOf(term);
  if (name === "list") return listed(argsOf(term), scope);
  if (name === "membersOf") return members(first, scope);
  if (name === "take") return taken(first, second, scope);
  if (name === "itemsOf") return itemsIn(first, scope);

  const placed = name === "distinct" && valueAtPlace(first, scope);
  if (placed) return placed;

  const set = many(first, scope);
  switch (name) {
    case "filter":
      return filtered(set, second, scope);
    case "map":
      return mapped(set, second, scope);
    case "flatMap":
      return flattened(set, second, scope);
    case "group":
      return grouped(set, second, scope);
    case "distinct":
      // "The height of each block" may give each height once, as a knowledge base does.
      if (set.alias !== undefined && isProperty(argumentsOf(first, "map")?.[1], scope)) {
        return { ...derive(set), before: "different ", alias: set.alias };
      }
      return set.before || set.single
        ? narrow(set, "", { before: "different " })
        : { ...derive(set), before: "different " };
    case "argmax":
    case "argmin": {
      if (isRowOrder(second) && !(set.before || set.single || set.order || set.alias))
        return { ...derive(set), before: name === "argmax" ? "last " : "first ", single: true };
      const amount = name === "argmax" ? "the most" : "the fewest";
      const counted = tallied(bodyOf(second), amount, {}, enter(scope, set.binder));
      if (counted !== undefined) return narrow(set, ` ${counted.replace(/^that has /, "with ")}`, { single: true });
      const by = measure(second, set, scope);
      return narrow(set, superlative(closedBare(by), endOf(by, name === "argmax").end), { single: true });
    }
    case "sort":
    case "sortDown": {
      const by = measure(second, set, scope);
      const order = [{ by: closedBare(by), ...endOf(by, name === "sortDown") }, ...(set.order ?? [])];
      return { ...derive(set), order };
    }
    case "drop":
      return narrow(set, ` after the first ${closed(value(second, scope))}`);
    default: {
      const [left, right] = [enclosed(set), enclosed(many(second, scope))];
      const joined = name === "union" ? "or in" : name === "intersect" ? "and also in" : "but not in";
      return { one: "value", many: "values", binder: { noun: "value" }, after: ` in ${left} ${joined} ${right}` };
    }
  }
}

/** Words any set or collection. With `single`, verbs agree with one member. */
export function many(term: Term, scope: Scope, single = false): Many {
  const isCollection = remainder(term, scope)?.result.kind === "collection" && operatorOf(term) !== undefined;
  const ranking = rankingOf(term);
  const set = ranking
    ? ranked(ranking, scope)
    : isCollection
      ? collection(term, scope)
      : predicateSet(term, scope, single);
  return scope.understood !== undefined && sameTerm(term, scope.understood) ? { ...set, understood: set.many } : set;
}
