import { fold } from "@denotate/english";
import { wordSet } from "@denotate/english/internal";
import {
  apply,
  bound,
  call,
  constant,
  createSignature,
  curry,
  ENTITY,
  lambda,
  type Signature,
  type Term,
  TRUTH,
  truthLiteral,
} from "@denotate/logic";
import { type Condition, conditionsIn, type Drs, type Duplex, type Predicate, type WordClass } from "./types.js";

export interface LogicOptions {
  /** Keep `past(e)` and `future(e)`. */
  readonly tense?: boolean;
  /** Read adjectives of size and skill as relative to their noun, so that a small elephant need not be a small animal. */
  readonly subsective?: boolean;
  /** Words whose complements are taken as true, such as "say" in news. "to" stands for a purpose. */
  readonly veridical?: readonly string[];
}

/** What a constant of a formula stands for. */
export interface LogicSymbol {
  readonly name: string;
  readonly kind: Exclude<WordClass, "tense"> | "name" | "referent" | "quantity";
  readonly lemma: string;
  readonly arity: number;
  /** It holds within a proposition, which is its last argument. */
  readonly embedded?: true;
  readonly count?: number;
  readonly degree?: Predicate["degree"];
  readonly head?: string;
}

const SUFFIXES: Partial<Record<WordClass, string>> = {
  noun: "_n",
  verb: "_v",
  adjective: "_a",
  adverb: "_r",
  preposition: "_p",
};
const SUBSECTIVE = wordSet(
  "small large big little tall short fast slow heavy light huge tiny good bad skillful skilful clever competent successful great",
);

/** A name that any prover's syntax allows. */
function identifier(text: string): string {
  const name = fold(text)
    .replace(/[^\0-\x7f]/gu, (letter) => `u${letter.codePointAt(0)?.toString(16)}`)
    .replace(/[^a-z0-9]+/g, "_")
    .replace(/^_|_$/g, "");
  return /^[a-z]/.test(name) ? name : `n${name}`;
}

function junction(name: "and" | "or", parts: readonly Term[]): Term {
  const kept = parts.filter((part) => name === "or" || part.kind !== "literal");
  return kept.length === 0 ? truthLiteral(name === "and") : kept.length === 1 ? kept[0] : call(name, ...kept);
}

/** The referents bound so far, outermost first, and the proposition that is being described, if any. */
interface Scope {
  readonly bound: readonly string[];
  readonly within?: string;
}

type Part = (scope: Scope) => Term;

/** Translates the boxes of one discourse to first-order logic, and keeps the symbols that it uses. */
export class Translation {
  readonly symbols = new Map<string, LogicSymbol>();
  private readonly names = new Map<string, string>();

  /** `whole` gives the names of referents, wherever in it they are named. */
  constructor(
    whole: Drs,
    private readonly options: LogicOptions = {},
  ) {
    for (const one of conditionsIn(whole))
      if (one.kind === "named" && !this.names.has(one.referent)) this.names.set(one.referent, one.name);
  }

  get signature(): Signature {
    return createSignature(
      Array.from(this.symbols.values(), ({ name, kind, lemma, arity }) => ({
        name,
        type: kind === "name" || kind === "referent" ? ENTITY : curry(Array(arity).fill(ENTITY), TRUTH),
        phrases: [lemma.replaceAll("_", " ")],
      })),
    );
  }

  /** A closed formula. A referent that the DRS does not declare is a constant, and so is any that has a name. */
  formula(drs: Drs): Term {
    return this.some([drs], { bound: [] });
  }

  private symbol(symbol: LogicSymbol): Term {
    const known = this.symbols.get(symbol.name);
    if (known !== undefined && known.arity !== symbol.arity)
      return this.symbol({ ...symbol, name: `${symbol.name}_${symbol.arity}` });
    if (known === undefined) this.symbols.set(symbol.name, symbol);
    return constant(symbol.name);
  }

  private named(text: string): Term {
    const name = /^\d{4}$/.test(text) ? `year_${text}` : identifier(text);
    return this.symbol({ name, kind: "name", lemma: text.toLowerCase().replaceAll(" ", "_"), arity: 0 });
  }

  private referent(name: string, scope: Scope): Term {
    const position = scope.bound.lastIndexOf(name);
    if (position >= 0) return bound(scope.bound.length - 1 - position);
    const text = this.names.get(name);
    if (text !== undefined) return this.named(text);
    return this.symbol({
      name: /^[a-z]\d*$/.test(name) ? `the_${name}` : name,
      kind: "referent",
      lemma: name,
      arity: 0,
    });
  }

  private atom(symbol: Omit<LogicSymbol, "arity">, args: readonly string[], scope: Scope): Term {
    const all = scope.within === undefined ? args : [...args, scope.within];
    const own = scope.within === undefined ? symbol : { ...symbol, name: `${symbol.name}_in`, embedded: true as const };
    return apply(
      this.symbol({ ...own, arity: all.length }),
      all.map((name) => this.referent(name, scope)),
    );
  }

  private quantify(quantifier: "exists" | "forall", boxes: readonly Drs[], scope: Scope, body: Part): Term {
    const own = boxes.flatMap(({ referents }) => referents.flatMap(({ name }) => (this.names.has(name) ? [] : [name])));
    const quantified = (matrix: Term): Term => own.reduce((inner) => call(quantifier, lambda(inner)), matrix);
    // Too many referents are refused here, before each is looked up among all the others.
    quantified(truthLiteral(true));
    return quantified(body({ ...scope, bound: [...scope.bound, ...own] }));
  }

  private conditions(boxes: readonly Drs[], scope: Scope): Term[] {
    return boxes.flatMap((box) => box.conditions.map((condition) => this.condition(condition, scope)));
  }

  private some(boxes: readonly Drs[], scope: Scope, more?: Part): Term {
    return this.quantify("exists", boxes, scope, (inner) =>
      junction("and", [...(more ? [more(inner)] : []), ...this.conditions(boxes, inner)]),
    );
  }

  private every(antecedent: Drs, consequent: Drs, scope: Scope): Term {
    return this.quantify("forall", [antecedent], scope, (inner) =>
      call("implies", junction("and", this.conditions([antecedent], inner)), this.some([consequent], inner)),
    );
  }

  private count(referent: string, count: number | string, scope: Scope): Term {
    if (typeof count === "string")
      return this.atom({ name: `${identifier(count)}_q`, kind: "quantity", lemma: count }, [referent], scope);
    if (count === 1) return truthLiteral(true);
    const name = `at_least_${String(count).replace("-", "minus_").replace(/\W/g, "_")}`;
    return this.atom({ name, kind: "quantity", lemma: "at_least", count }, [referent], scope);
  }

  private duplex({ quantifier, count = 0, referent, restrictor, scope: said }: Duplex, scope: Scope): Term {
    const group = (size: number | string): Term =>
      this.some([restrictor, said], scope, (inner) => this.count(referent, size, inner));
    if (quantifier === "few") return call("not", group("many"));
    if (quantifier === "most") {
      // A majority is one of these things only, so the quantity is named after them. All of them will do as well.
      const lemmas = conditionsIn(restrictor).flatMap((one) =>
        one.kind === "predicate" && one.class !== "role" && one.class !== "tense" ? [one.lemma] : [],
      );
      return call(
        "or",
        group(["most", ...lemmas].join("_")),
        call("and", this.some([restrictor], scope), this.every(restrictor, said, scope)),
      );
    }
    const noMore = call("not", group(Math.floor(count) + 1));
    return quantifier === "at most" || count === 0 ? noMore : call("and", group(count), noMore);
  }

  private predicate({ class: kind, lemma, args, degree, head }: Predicate, scope: Scope): Term {
    if (kind === "tense" && !this.options.tense) return truthLiteral(true);
    if (kind === "tense" || kind === "other") return this.atom({ name: lemma, kind: "other", lemma }, args, scope);
    if (kind === "comparison")
      return this.atom({ name: `${identifier(lemma)}_${degree}`, kind, lemma, degree }, args, scope);
    const isRelative = kind === "adjective" && head !== undefined && this.options.subsective && SUBSECTIVE.has(lemma);
    const name = identifier(isRelative ? `${lemma}_for_${head}` : lemma) + (SUFFIXES[kind] ?? "");
    return this.atom(isRelative ? { name, kind, lemma, head } : { name, kind, lemma }, args, scope);
  }

  private condition(condition: Condition, scope: Scope): Term {
    switch (condition.kind) {
      case "predicate":
        return this.predicate(condition, scope);
      case "named": {
        const isFirst = this.names.get(condition.referent) === condition.name;
        return isFirst
          ? truthLiteral(true)
          : call("eq", this.referent(condition.referent, scope), this.named(condition.name));
      }
      case "equal":
        return call("eq", this.referent(condition.left, scope), this.referent(condition.right, scope));
      case "count":
        return this.count(condition.referent, condition.count, scope);
      case "not":
        return call("not", this.some([condition.drs], scope));
      case "implies":
        return this.every(condition.antecedent, condition.consequent, scope);
      case "or":
        return junction(
          "or",
          condition.alternatives.map((box) => this.some([box], scope)),
        );
      case "duplex":
        return this.duplex(condition, scope);
      case "proposition": {
        const embedded = this.some([condition.drs], { ...scope, within: condition.referent });
        return this.options.veridical?.includes(condition.governor)
          ? junction("and", [embedded, this.some([condition.drs], scope)])
          : embedded;
      }
    }
  }
}

/** A DRS as a formula of first-order logic. */
export function drsToTerm(drs: Drs, options?: LogicOptions): Term {
  return new Translation(drs, options).formula(drs);
}
