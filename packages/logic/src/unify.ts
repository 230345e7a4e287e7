import { DenotateError } from "./errors.js";
import { curry, isSubsort, TRUTH, TYPE_CLASSES, type Type, type TypeVariable } from "./types.js";

// A short term can have a type that doubles at every step, so the walks over types are bounded.
const MAX_TYPE_PARTS = 200_000;
const MAX_TYPE_NESTING = 1000;

/** The type variables of one inference, and what has been learned about them. */
export class Unifier {
  private readonly bindings = new Map<TypeVariable, Type>();
  private count = 0;
  private visited = 0;

  /** A unifier that knows what this one knows and learns apart from it, for a search that tries several ways on. */
  copy(): Unifier {
    const copy = new Unifier();
    for (const [variable, type] of this.bindings) copy.bindings.set(variable, type);
    copy.count = this.count;
    return copy;
  }

  fresh(within?: TypeVariable["within"]): TypeVariable {
    return { kind: "variable", name: String(this.count++), within };
  }

  /** A copy of a polymorphic type with variables of its own. */
  instantiate(type: Type, copies: Map<string, Type> = new Map()): Type {
    if (type.kind !== "variable") return mapParts(type, (part) => this.instantiate(part, copies));
    const copy = copies.get(type.name) ?? this.fresh(type.within);
    copies.set(type.name, copy);
    return copy;
  }

  /** What the outside of a type is now known to be. */
  head(type: Type): Type {
    const last = this.lastVariable(type);
    return last.kind === "variable" ? (this.bindings.get(last) ?? last) : last;
  }

  resolve(type: Type): Type {
    return this.resolveAt(type, 0);
  }

  /** Narrows a variable that has only been used as a collection to a predicate, which can still serve as one. */
  narrowToPredicate(type: Type): void {
    const known = this.head(type);
    if (known.kind === "collection") this.refine(type, { kind: "function", parameter: known.element, result: TRUTH });
  }

  /**
   * Learns that a value of type `actual` stands where `expected` is wanted, or returns false.
   * Two sorts fit when one lies under the other, and a variable that stood for the wider takes the narrower.
   */
  fit(expected: Type, actual: Type): boolean {
    return this.fitAt(expected, actual, 0);
  }

  private visit(depth: number): void {
    this.visited = depth === 0 ? 0 : this.visited + 1;
    if (this.visited > MAX_TYPE_PARTS || depth > MAX_TYPE_NESTING) {
      throw new DenotateError("limit", "The type of this form is too large.");
    }
  }

  private resolveAt(type: Type, depth: number): Type {
    this.visit(depth);
    // A loop, because the type of a wide conjunction has as many parameters as it has parts.
    const parameters: Type[] = [];
    let rest = this.head(type);
    for (; rest.kind === "function"; rest = this.head(rest.result)) {
      parameters.push(this.resolveAt(rest.parameter, depth + 1));
    }
    const result = mapParts(rest, (part) => this.resolveAt(part, depth + 1));
    return curry(parameters, result);
  }

  private fitAt(expected: Type, actual: Type, depth: number): boolean {
    this.visit(depth);
    const wanted = this.head(expected);
    const given = this.head(actual);
    if (wanted === given) return true;
    if (wanted.kind === "variable") return this.bind(wanted, this.lastVariable(actual), depth);
    if (given.kind === "variable") return this.bind(given, this.lastVariable(expected), depth);

    if (wanted.kind === "collection" && given.kind === "function") {
      return this.fitAt(wanted.element, given.parameter, depth + 1) && this.fitAt(TRUTH, given.result, depth + 1);
    }
    if (wanted.kind === "entity" && given.kind === "entity") {
      if (isSubsort(given, wanted)) return this.refine(expected, given);
      return isSubsort(wanted, given) && this.refine(actual, wanted);
    }
    if (wanted.kind === "number" && given.kind === "number") {
      if (wanted.unit === undefined) return this.refine(expected, given);
      return given.unit === undefined ? this.refine(actual, wanted) : wanted.unit === given.unit;
    }
    if (wanted.kind === "function" && given.kind === "function") {
      return (
        this.fitAt(given.parameter, wanted.parameter, depth + 1) && this.fitAt(wanted.result, given.result, depth + 1)
      );
    }
    if (wanted.kind !== given.kind) return false;
    const [wantedParts, givenParts] = [partsOf(wanted), partsOf(given)];
    return (
      wantedParts.length === givenParts.length &&
      wantedParts.every((part, i) => this.fitAt(part, givenParts[i], depth + 1))
    );
  }

  /** Follows variables bound to variables, stopping at the one that holds the binding so that it can be refined. */
  private lastVariable(type: Type): Type {
    if (type.kind !== "variable") return type;
    let last = type;
    for (let next = this.bindings.get(last); next?.kind === "variable"; next = this.bindings.get(last)) last = next;
    for (let link = type; link !== last; ) {
      const next = this.bindings.get(link) as TypeVariable;
      this.bindings.set(link, last);
      link = next;
    }
    return last;
  }

  private refine(type: Type, narrower: Type): true {
    const last = this.lastVariable(type);
    if (last.kind === "variable") this.bindings.set(last, narrower);
    return true;
  }

  private bind(variable: TypeVariable, type: Type, depth: number): boolean {
    const known = this.head(type);
    if (this.occurs(variable, known, depth + 1)) return false;
    if (variable.within !== undefined) {
      const allowed: readonly string[] = TYPE_CLASSES[variable.within];
      if (known.kind !== "variable") {
        if (!allowed.includes(known.kind)) return false;
      } else if (known.within === undefined || (known.within === "ordered" && variable.within !== "ordered")) {
        return this.bind(known, variable, depth);
      } else if (!allowed.includes(TYPE_CLASSES[known.within][0])) {
        return false;
      }
    }
    this.bindings.set(variable, type);
    return true;
  }

  private occurs(variable: TypeVariable, type: Type, depth: number): boolean {
    this.visit(depth);
    const known = this.head(type);
    return known === variable || partsOf(known).some((part) => this.occurs(variable, part, depth + 1));
  }
}

function partsOf(type: Type): readonly Type[] {
  if (type.kind === "function") return [type.parameter, type.result];
  return type.kind === "tuple" ? type.items : type.kind === "collection" ? [type.element] : [];
}

function mapParts(type: Type, change: (part: Type) => Type): Type {
  if (type.kind === "function")
    return { kind: "function", parameter: change(type.parameter), result: change(type.result) };
  if (type.kind === "collection") return { kind: "collection", element: change(type.element) };
  return type.kind === "tuple" ? { kind: "tuple", items: type.items.map(change) } : type;
}
