import {
  apply,
  argumentsOf,
  bodyOf,
  bound,
  call,
  constant,
  type Declaration,
  lambda,
  operatorOf,
  type Term,
  uncurry,
} from "@denotate/logic";
import { type Evaluator, type Model, memoryExecutor } from "@denotate/worlds";
import { valueTypeOf } from "../fragment/lexemes.js";

/** Something that a reading takes for granted and the data does not have. Its "no" or "none" then proves little. */
export interface Gap {
  /** Whether the reading is almost surely not what was meant, as with the height of a river. */
  readonly senseless: boolean;
  readonly note: string;
}

/** An individual's kinds are looked for among this many one-place predicates. */
const MOST_KINDS = 200;

/** Finds the gaps in forms, for one model. */
export class GapFinder {
  constructor(
    private readonly model: Model,
    private readonly evaluator: Evaluator,
    private readonly kinds: readonly Declaration[],
  ) {}

  /** `nouns` has what each bound variable is said to be, innermost first. */
  gapsIn(term: Term, nouns: readonly (Term | undefined)[] = [], noun = nounOf(term)): Gap[] {
    if (term.kind === "lambda") return this.gapsIn(term.body, [noun, ...nouns]);
    if (term.kind !== "application") return [];
    const { head, args } = term;
    const [set, key] = args;
    // The second argument of a ranking or an aggregate is about the members of the first.
    const measures = head.kind === "operator" && key !== undefined && this.isFunction(key) && nounOf(set);
    const inner = args.flatMap((arg) =>
      measures && arg === key ? this.gapsIn(lambda(bodyOf(key)), nouns, measures) : this.gapsIn(arg, nouns),
    );
    if (operatorOf(term) === "the" && set.kind === "constant" && !this.evaluator.evaluate(term).ok) {
      return [{ senseless: true, note: `There is not exactly one ${this.phraseOf(set)}.` }];
    }
    const declared = head.kind === "constant" ? this.model.signature.get(head.name) : undefined;
    return declared ? [...args.flatMap((arg, at) => this.gapAt(declared, at, arg, nouns) ?? []), ...inner] : inner;
  }

  private isFunction(term: Term): boolean {
    if (term.kind !== "constant") return term.kind === "lambda";
    return this.model.signature.get(term.name)?.type.kind === "function";
  }

  private gapAt(declared: Declaration, at: number, arg: Term, nouns: readonly (Term | undefined)[]): Gap | undefined {
    const { parameters, result } = uncurry(declared.type);
    const isProperty = valueTypeOf(declared.type) !== undefined;
    // A model is a whole world, in which no boy need like anyone. Triples are only what someone wrote down.
    const isLink = this.model.fromTriples && parameters.length === 2;
    if (!(isProperty || isLink) || parameters[at]?.kind !== "entity") return undefined;

    const relation = constant(declared.name);
    const takesPart =
      result.kind === "truth"
        ? call("exists", lambda(apply(relation, at === 0 ? [bound(1), bound(0)] : [bound(0), bound(1)])))
        : call("not", call("missing", apply(relation, [bound(0)])));
    const someHas = (kind: Term): boolean =>
      this.holds(call("exists", lambda(call("and", apply(kind, [bound(0)]), takesPart))));
    const lacking = (owner: string): string =>
      isProperty
        ? `The data gives no ${declared.phrases[0]} for ${owner}.`
        : `No "${declared.phrases[0]}" fact has ${owner} as its ${at === 0 ? "subject" : "object"}.`;

    const isName = arg.kind === "constant";
    if (isName && someHas(lambda(call("eq", bound(0), arg)))) return undefined;
    const kinds = isName ? this.kindsOf(arg) : [(arg.kind === "bound" && nouns[arg.index]) || []].flat();
    if (kinds.length > 0 && !kinds.some(someHas)) {
      return { senseless: isProperty, note: lacking(`any ${this.phraseOf(kinds[0])}`) };
    }
    return isName && isProperty ? { senseless: false, note: lacking(this.phraseOf(arg)) } : undefined;
  }

  private kindsOf(individual: Term): Term[] {
    if (this.kinds.length > MOST_KINDS) return [];
    return this.kinds.map(({ name }) => constant(name)).filter((kind) => this.holds(apply(kind, [individual]), false));
  }

  private holds(formula: Term, ifUnknown = true): boolean {
    const outcome = this.evaluator.evaluate(formula);
    return outcome.ok ? memoryExecutor.view(outcome.denotation).rows[0][0] === true : ifUnknown;
  }

  private phraseOf(term: Term): string {
    return (term.kind === "constant" && this.model.signature.get(term.name)?.phrases[0]) || "it";
  }
}

/** A one-place predicate that every member of a set must satisfy. */
function nounOf(set: Term): Term | undefined {
  if (set.kind !== "lambda") return set.kind === "constant" ? set : undefined;
  const condition = argumentsOf(set.body, "implies")?.[0] ?? set.body;
  for (const test of argumentsOf(condition, "and") ?? [condition]) {
    const [only, another] = test.kind === "application" && test.head.kind === "constant" ? test.args : [];
    if (test.kind === "application" && only?.kind === "bound" && only.index === 0 && !another) return test.head;
  }
  return undefined;
}
