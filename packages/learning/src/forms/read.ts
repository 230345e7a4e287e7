import {
  applyNormal,
  argumentsOf,
  type Constant,
  freeVariables,
  type Literal,
  mapLeaves,
  normalize,
  numberLiteral,
  type OperatorName,
  operatorOf,
  sameTerm,
  subterms,
  type Term,
  textLiteral,
  typeOf,
  type Variable,
  variable,
} from "@denotate/logic";
import type { FormGrammar, Noun, Role } from "./grammar.js";
import { covers, meets } from "./ranges.js";
import { type Comparison, type FormTree, formTree } from "./tree.js";

const MIRRORED: Partial<Record<OperatorName, Comparison>> = { eq: "eq", lt: "gt", gt: "lt", le: "ge", ge: "le" };
const DATE_PARTS: readonly OperatorName[] = ["yearOf", "quarterOf", "monthOf", "calendarMonth", "calendarDay"];

/** Thrown, and caught here, for a form that the rules cannot derive. */
const UNDERIVABLE = Symbol("underivable");

function needed<Found>(found: Found | undefined | false): Found {
  if (found === undefined || found === false) throw UNDERIVABLE;
  return found;
}

/** A variable that is tested. With a role, it stands for a value of that role, and not for what has the role. */
interface Subject {
  readonly variable: Variable;
  readonly role?: Role;
}

function mentions(term: Term, { name }: Variable): boolean {
  return freeVariables(term).includes(name);
}

function applied(term: Term): [name: string | undefined, args: readonly Term[]] {
  return term.kind === "application" && term.head.kind === "constant" ? [term.head.name, term.args] : [undefined, []];
}

class Reader {
  private count = 0;

  constructor(private readonly grammar: FormGrammar) {}

  private open(fn: Term): [Variable, readonly Term[]] {
    const x = variable(String(this.count++));
    const body = applyNormal(fn, [x]);
    return [x, argumentsOf(body, "and") ?? [body]];
  }

  private role(name: string | undefined, reversed = false): Role | undefined {
    return this.grammar.roles.find((role) => role.name === name && role.reversed === reversed);
  }

  /** `f(x)`, or `max(r(x), λv.v)` for a relation, as the role and x. */
  private ownValue(term: Term): [Role, Term] | undefined {
    const summed = (["max", "min", "sum", "mean"] as const).map((name) => argumentsOf(term, name)?.[0]).find(Boolean);
    const [name, args] = applied(summed ?? term);
    const role = args.length === 1 ? this.role(name) : undefined;
    return role?.property.functional === (summed === undefined) ? [role, args[0]] : undefined;
  }

  /** `r(x, y)` or `f(x) = y`, either way round, as the role of x and the other end. */
  private link(test: Term, x: Variable): [Role, Term] | undefined {
    const sides = argumentsOf(test, "eq") ?? [];
    const at = sides.findIndex((side) => this.ownValue(side)?.[0].object.kind === "entity");
    const [name, ends] = at < 0 ? applied(test) : [applied(sides[at])[0], [applied(sides[at])[1][0], sides[1 - at]]];
    const end = ends.length === 2 ? ends.findIndex((one) => sameTerm(one, x)) : -1;
    const role = end < 0 ? undefined : this.role(name, end === 1);
    return role && [role, ends[1 - end]];
  }

  private value(term: Term, role?: Role, part?: OperatorName): FormTree {
    const leaf = needed((term.kind === "constant" || term.kind === "literal") && term);
    // A date that gives only a year or a month stands for all of it.
    const period = leaf.kind === "literal" && leaf.type.kind === "date" ? String(leaf.value) : "";
    const [written, within]: [Constant | Literal, OperatorName | undefined] =
      period.length === 4
        ? [numberLiteral(Number(period)), "yearOf"]
        : period.length === 7
          ? [textLiteral(period), "calendarMonth"]
          : [leaf, part];
    return formTree("value", needed(this.grammar.value(written, { part: within, owner: role?.name })), undefined);
  }

  private valuesOf(role: Role, owner: FormTree): FormTree {
    if (role.object.kind !== "entity") return formTree("values", role, undefined, [owner]);
    return this.things(undefined, [formTree("compare", needed(this.role(role.name, true)), "eq", [owner])]);
  }

  private object(term: Term, role?: Role, part?: OperatorName): FormTree {
    const own = this.ownValue(term);
    if (own !== undefined) return this.valuesOf(own[0], this.object(own[1]));
    const described = argumentsOf(term, "the")?.[0];
    return described === undefined ? this.value(term, role, part) : this.set(described);
  }

  /** A comparison with the subject on its left, and any part of a date taken off that. */
  private comparison(test: Term, x: Variable): { sign: Comparison; own: Term; other: Term; part?: OperatorName } {
    const name = needed(operatorOf(test));
    const [mirrored, [left, right]] = [needed(MIRRORED[name]), argumentsOf(test, name) ?? []];
    const [own, other, sign] = mentions(left, x) ? [left, right, name as Comparison] : [right, left, mirrored];
    const part = DATE_PARTS.find((one) => operatorOf(own) === one);
    return { sign, own: (part && argumentsOf(own, part)?.[0]) ?? own, other, part };
  }

  private roleOf(own: Term, { variable: x, role }: Subject): Role {
    const [found, owner] = role === undefined ? needed(this.ownValue(own)) : [role, own];
    return needed(sameTerm(owner, x) && found);
  }

  /** `count(λy.r(x, y))` as the role of x. A noun for y says nothing more. */
  private counted(term: Term, x: Variable): Role | undefined {
    const set = argumentsOf(term, "count")?.[0];
    if (set === undefined) return undefined;
    const [y, tests] = this.open(set);
    const links = tests.filter((test) => this.noun(test, y) === undefined);
    const [role, other] = needed(links.length === 1 && this.link(links[0], x));
    return needed(sameTerm(other, y) && role);
  }

  private joined(fn: Term, subject: Subject): FormTree[] {
    const [y, tests] = this.open(fn);
    const [link, another] = tests.filter((test) => mentions(test, subject.variable));
    const rest = tests.filter((test) => test !== link);
    const [role, end] = this.link(needed(another === undefined && link), subject.variable) ?? [];
    if (role !== undefined && end !== undefined && sameTerm(end, y)) {
      const isSet = role.object.kind === "entity" || this.listedValues(y, rest) !== undefined;
      if (isSet) return [formTree("compare", role, "eq", [this.members(y, rest)])];
      return rest.flatMap((test) => this.tests(test, { variable: y, role }));
    }
    const { sign, own, other } = this.comparison(link, subject.variable);
    const [through, owner = other] = this.ownValue(other) ?? [];
    const members = this.members(needed(sameTerm(owner, y) && y), rest);
    return [
      formTree("compare", this.roleOf(own, subject), sign, [through ? this.valuesOf(through, members) : members]),
    ];
  }

  private tests(test: Term, subject: Subject): FormTree[] {
    const { variable: x } = subject;
    const only = (term: Term): FormTree => {
      const found = this.tests(term, subject);
      return needed(found.length === 1 && found[0]);
    };
    const denied = argumentsOf(test, "not")?.[0];
    if (denied !== undefined) {
      const { rule, head, operation, parts } = only(denied);
      return [formTree(rule, head, rule === "flag" ? "not" : needed(operation === "eq" && "ne"), parts)];
    }
    const [first, second, third] = argumentsOf(test, "or")?.map(only) ?? [];
    if (first !== undefined) {
      const isAlike = first.head === second.head && first.operation === second.operation && third === undefined;
      const values = [first, second].map(({ parts: [value] }) => needed(isAlike && value?.rule === "value" && value));
      return [formTree("compare", first.head, first.operation, [formTree("either", undefined, "or", values)])];
    }
    const quantified = argumentsOf(test, "exists")?.[0];
    if (quantified !== undefined) return this.joined(quantified, subject);

    const [name, args] = applied(test);
    if (args.length === 1)
      return [formTree("flag", needed(this.grammar.flags.find((f) => f.name === name)), undefined)];
    const link = this.link(test, x);
    if (link !== undefined) return [formTree("compare", link[0], "eq", [this.object(link[1], link[0])])];
    const { sign, own, other, part } = this.comparison(test, x);
    const counted = this.counted(own, x);
    if (counted !== undefined) return [formTree("tally", counted, sign, [this.value(other)])];
    const role = this.roleOf(own, subject);
    return [formTree("compare", role, sign, [this.object(other, role, part)])];
  }

  private noun(test: Term, x: Variable): Noun | undefined {
    const [name, args] = applied(test);
    return args.length === 1 && sameTerm(args[0], x) ? this.grammar.nouns.find((one) => one.name === name) : undefined;
  }

  /** Where the form gives no noun, it is the narrowest that the tests imply. */
  private things(noun: Noun | undefined, tests: readonly FormTree[]): FormTree {
    const implied = this.grammar.nouns
      .filter(({ range }) => tests.some((test) => covers(range, test.range)))
      .reduce<Noun | undefined>((best, one) => (best && covers(one.range, best.range) ? best : one), undefined);
    return formTree("things", noun ?? implied ?? this.grammar.thing, undefined, tests);
  }

  /** The tests of `v` in `λv.r(e, v)` or `λv.∃y.(r(y, v) & …)`, where r has numbers, dates or texts for values. */
  private listedValues(v: Variable, tests: readonly Term[]): FormTree | undefined {
    const quantified = tests.length === 1 ? argumentsOf(tests[0], "exists")?.[0] : undefined;
    const [y, inner] = quantified === undefined ? [undefined, tests] : this.open(quantified);
    const link = inner.find((test) => mentions(test, v));
    if (link === undefined) return undefined;
    const [name, [owner, value]] = applied(link);
    const role = this.role(name);
    if (tests.length !== 1 || !role || role.object.kind === "entity" || !value || !sameTerm(value, v)) return undefined;
    if (y === undefined) return this.valuesOf(role, this.object(owner));
    const rest = inner.filter((test) => test !== link);
    return sameTerm(owner, y) ? this.valuesOf(role, this.members(y, rest)) : undefined;
  }

  private members(x: Variable, all: readonly Term[]): FormTree {
    const tests = all.filter((test) => !argumentsOf(test, "eq")?.every((side) => sameTerm(side, x)));
    const within = tests.map((test) => argumentsOf(test, "member")?.[1]).find(Boolean);
    if (within !== undefined) return this.set(needed(tests.length === 1 && within));
    const values = tests.length > 0 ? this.listedValues(x, tests) : undefined;
    if (values !== undefined) return values;
    // Of two nouns, the one that can be a flag is.
    const nouns = tests.flatMap((test) => this.noun(test, x) ?? []);
    const noun = nouns.find(({ name }) => !this.grammar.flags.some((flag) => flag.name === name)) ?? nouns[0];
    const others = tests.filter((test) => noun === undefined || this.noun(test, x) !== noun);
    return this.things(
      noun,
      others.flatMap((test) => this.tests(test, { variable: x })),
    );
  }

  private measure(fn: Term): [rule: "best" | "most", Role] {
    const [x, [body]] = this.open(fn);
    const counted = this.counted(body, x);
    return counted ? ["most", counted] : ["best", this.roleOf(body, { variable: x })];
  }

  private set(term: Term): FormTree {
    const name = operatorOf(term);
    const args = (name && argumentsOf(term, name)) ?? [];
    if (name === undefined) return this.members(...this.open(term));
    if (name === "distinct" || name === "the") return this.set(args[0]);
    if (name === "map") return this.valuesOf(this.measure(args[1])[1], this.set(args[0]));
    if (name === "list") {
      const values = needed(args.length === 2 && args).map((arg) => this.value(arg));
      return formTree("either", undefined, "or", values);
    }
    const [rule, role] = this.measure(needed((name === "argmax" || name === "argmin") && args[1]));
    return formTree(rule, role, name === "argmax" ? "max" : "min", [this.set(args[0])]);
  }

  /** A claim about an individual is a test of it. */
  private claim(form: Term): FormTree {
    for (const part of subterms(form)) {
      const value = part.kind === "constant" && this.grammar.value(part);
      if (!value) continue;
      const x = variable(String(this.count++));
      const opened = mapLeaves(form, (leaf) => (sameTerm(leaf, part) ? x : leaf));
      const [test, another] = attempt(() => this.tests(opened, { variable: x })) ?? [];
      if (test !== undefined && another === undefined && meets(test.range, value.range)) {
        return formTree("whether", undefined, undefined, [formTree("value", value, undefined), test]);
      }
    }
    throw UNDERIVABLE;
  }

  private statistic(name: "sum" | "mean" | "max" | "min", [set, fn]: readonly Term[]): FormTree {
    const things = this.set(set);
    if (things.rule !== "values") return formTree("aggregate", this.measure(fn)[1], name, [things]);
    return formTree(
      "aggregate",
      things.head,
      name === "sum" || name === "mean" ? `${name}OfDistinct` : name,
      things.parts,
    );
  }

  form(form: Term, isClaim: boolean): FormTree {
    if (isClaim) return this.claim(form);
    const name = operatorOf(form);
    const args = (name && argumentsOf(form, name)) ?? [];
    if (name === "count") return formTree("count", undefined, "count", [this.set(args[0])]);
    if (name === "sum" || name === "mean" || name === "max" || name === "min") return this.statistic(name, args);
    return formTree("list", undefined, undefined, [this.ownValue(form) ? this.object(form) : this.set(form)]);
  }
}

function attempt<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (thrown) {
    if (thrown === UNDERIVABLE) return undefined;
    throw thrown;
  }
}

/** The tree for a well-typed form, whichever parser wrote it. Undefined if the rules cannot derive it. */
export function treeOf(form: Term, grammar: FormGrammar): FormTree | undefined {
  const isClaim = typeOf(form, grammar.signature).kind === "truth";
  return attempt(() => new Reader(grammar).form(normalize(form), isClaim));
}
