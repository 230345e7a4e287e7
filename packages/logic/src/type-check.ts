import { DenotateError } from "./errors.js";
import { OPERATORS } from "./operators.js";
import type { Signature } from "./signature.js";
import type { Application, Term } from "./terms.js";
import { curry, ENTITY, type FunctionType, functionType, printType, type Type, uncurry } from "./types.js";
import { Unifier } from "./unify.js";

/** A term with the type of each part. `children` follows `childrenOf`. A lambda's type gives its variable's. */
export interface TypedTerm {
  readonly term: Term;
  readonly type: Type;
  readonly children: readonly TypedTerm[];
}

/** A term has no type, or not the expected one. */
export class TypeCheckError extends DenotateError {
  override readonly name: string = "TypeCheckError";

  /** `path` leads to the faulty part, as indices into `childrenOf`, so that a reader can put a caret under it. */
  constructor(
    message: string,
    readonly path: readonly number[],
  ) {
    super("type", message);
  }
}

export interface TypeCheckOptions {
  /** The type that the whole term must have. */
  readonly expected?: Type;
}

interface Inferred {
  readonly term: Term;
  type: Type;
  readonly children: readonly Inferred[];
}

function arityFault(name: string, taken: number, given: number): string {
  return `${name} takes ${taken} argument${taken === 1 ? "" : "s"}, not ${given}.`;
}

class Inference {
  readonly unifier = new Unifier();
  private readonly scope: Type[] = [];
  private readonly path: number[] = [];
  private readonly undeclared = new Map<string, Type>();

  constructor(private readonly signature: Signature | undefined) {}

  infer(term: Term): Inferred {
    if (term.kind === "application") return this.inferApplication(term);
    if (term.kind !== "lambda") return { term, type: this.leafType(term), children: [] };
    const parameter = this.unifier.fresh();
    this.scope.push(parameter);
    const body = this.inferChild(term.body, 0);
    this.scope.pop();
    return { term, type: functionType(parameter, body.type), children: [body] };
  }

  expect(expected: Type, found: Inferred, subject: () => string, step: number[] = [], actual = found.type): void {
    if (this.unifier.fit(expected, actual)) return;
    this.refuseTooFewArguments(expected, found, [...this.path, ...step]);
    const [wanted, given] = [expected, actual].map((type) => printType(this.unifier.resolve(type)));
    throw new TypeCheckError(`${subject()} should be of type ${wanted}, not ${given}.`, [...this.path, ...step]);
  }

  /** Blames the relation that lacks an argument, even where it is the body of a quantifier. */
  private refuseTooFewArguments(expected: Type, { term, type, children }: Inferred, path: number[]): void {
    const wanted = this.unifier.head(expected);
    if (term.kind === "lambda" && wanted.kind === "function") {
      this.refuseTooFewArguments(wanted.result, children[0], [...path, 0]);
    }
    const [head, given] = term.kind === "application" ? [term.head, term.args.length] : [term, 0];
    const { parameters, result } = uncurry(this.unifier.resolve(type));
    if (head.kind !== "constant" || wanted.kind !== "truth" || result.kind !== "truth") return;
    throw new TypeCheckError(arityFault(`"${head.name}"`, given + parameters.length, given), path);
  }

  private inferChild(term: Term, position: number): Inferred {
    this.path.push(position);
    const inferred = this.infer(term);
    this.path.pop();
    return inferred;
  }

  private leafType(term: Exclude<Term, { kind: "lambda" | "application" }>): Type {
    switch (term.kind) {
      case "literal":
        return term.type;
      case "operator":
        return this.unifier.instantiate(OPERATORS[term.name].type);
      case "bound":
        return this.scope[this.scope.length - 1 - term.index] ?? this.fail("A variable is used outside its lambda.");
      default: {
        if (term.kind === "constant" && this.signature !== undefined) {
          const declared = this.signature.get(term.name) ?? this.fail(`"${term.name}" is not a known name.`);
          // A relation of unknown arity still has only one arity in a form.
          if (declared.type.kind !== "variable" || declared.type.within) return this.unifier.instantiate(declared.type);
        }
        const key = `${term.kind} ${term.name}`;
        const type = this.undeclared.get(key) ?? this.unifier.fresh();
        this.undeclared.set(key, type);
        return type;
      }
    }
  }

  private inferApplication(term: Application): Inferred {
    const head = this.inferChild(term.head, 0);
    const args = term.args.map((arg, i) => this.inferChild(arg, i + 1));
    const builtIn = term.head.kind === "operator" ? term.head.name : undefined;
    if (builtIn === "tuple") {
      const items = args.map((arg) => arg.type);
      head.type = curry(items, { kind: "tuple", items });
    } else if (builtIn !== undefined && OPERATORS[builtIn].variadic) {
      const { parameter, result } = head.type as FunctionType;
      if (args.length > 1)
        head.type = curry(
          args.map(() => parameter),
          builtIn === "list" ? result : parameter,
        );
    } else if (term.head.kind === "bound" || term.head.kind === "variable") {
      this.unifier.narrowToPredicate(head.type);
    }

    const name = "name" in term.head ? `"${term.head.name}"` : "this function";
    const compares = builtIn === "eq" || builtIn === "list";
    let type = head.type;
    args.forEach((arg, i) => {
      const { parameter, result } = this.asFunction(type, name, i, args.length);
      // Any two entities may be compared or listed together, so one that is not a variable says nothing about sorts.
      const widened = compares && arg.term.kind !== "bound" && this.unifier.head(arg.type).kind === "entity";
      this.expect(parameter, arg, () => `Argument ${i + 1} of ${name}`, [i + 1], widened ? ENTITY : arg.type);
      type = result;
    });
    return { term, type, children: [head, ...args] };
  }

  private asFunction(type: Type, name: string, taken: number, given: number): FunctionType {
    const known = this.unifier.head(type);
    if (known.kind === "function") return known;
    const guess: FunctionType = { kind: "function", parameter: this.unifier.fresh(), result: this.unifier.fresh() };
    // A predicate may stand for a collection, but a collection is never applied.
    if (known.kind === "variable" && this.unifier.fit(type, guess)) return guess;
    throw new TypeCheckError(arityFault(name, taken, given), [...this.path, taken + 1]);
  }

  private fail(message: string): never {
    throw new TypeCheckError(message, [...this.path]);
  }
}

function infer(term: Term, signature: Signature | undefined, { expected }: TypeCheckOptions): [Inferred, Unifier] {
  const inference = new Inference(signature);
  const inferred = inference.infer(term);
  if (expected !== undefined) inference.expect(inference.unifier.instantiate(expected), inferred, () => "The form");
  return [inferred, inference.unifier];
}

/**
 * Infers the type of every part of a term, or throws a `TypeCheckError`.
 * With no signature, each constant gets whatever one type its uses need.
 */
export function typeCheck(term: Term, signature?: Signature, options: TypeCheckOptions = {}): TypedTerm {
  const [inferred, unifier] = infer(term, signature, options);
  const resolve = ({ term, type, children }: Inferred): TypedTerm => ({
    term,
    type: unifier.resolve(type),
    children: children.map(resolve),
  });
  return resolve(inferred);
}

/** The type of the whole term, or a `TypeCheckError`. Quicker than `typeCheck`. */
export function typeOf(term: Term, signature?: Signature, options: TypeCheckOptions = {}): Type {
  const [inferred, unifier] = infer(term, signature, options);
  return unifier.resolve(inferred.type);
}
