import { argumentsOf, bodyOf, type OperatorName, type Term } from "@denotate/logic";
import { oneArgumentNames, type SceneFacts, twoArgumentNames } from "./facts.js";
import { BOX_PROPERTIES, INSIDE } from "./vocabulary.js";

/** Truth is 0 or 1, and an item, a box or a text is its number. */
type Value = (facts: SceneFacts) => number;
type Range = "items" | "boxes";

/** The values of the variable `at` that pass `test`. */
interface Members {
  readonly at: number;
  readonly range: Range;
  readonly test: Value;
}

const COMPARISONS: Partial<Record<OperatorName, (left: Value, right: Value) => Value>> = {
  eq: (left, right) => (facts) => +(left(facts) === right(facts)),
  lt: (left, right) => (facts) => +(left(facts) < right(facts)),
  le: (left, right) => (facts) => +(left(facts) <= right(facts)),
  gt: (left, right) => (facts) => +(left(facts) > right(facts)),
  ge: (left, right) => (facts) => +(left(facts) >= right(facts)),
};

/** A variable's sort, from the first constant that takes it. */
export function rangeOf(term: Term, index: number): Range | undefined {
  if (term.reach <= index) return undefined;
  if (term.kind === "lambda") return rangeOf(term.body, index + 1);
  if (term.kind !== "application") return undefined;
  const { head, args } = term;
  for (const [position, arg] of args.entries()) {
    if (head.kind === "constant" && arg.kind === "bound" && arg.index === index)
      return Object.hasOwn(BOX_PROPERTIES, head.name) || (head.name === INSIDE.name && position === 1)
        ? "boxes"
        : "items";
    const range = rangeOf(arg, index);
    if (range !== undefined) return range;
  }
  return undefined;
}

let rows: { readonly one: readonly string[]; readonly two: readonly string[] } | undefined;

class Compiler {
  supported = true;
  /** The variables' values, outermost first. */
  private readonly scope: number[] = [];

  value(term: Term, depth: number): Value {
    const { scope } = this;
    if (term.kind === "bound") return () => scope[depth - 1 - term.index];
    if (term.kind === "literal" && typeof term.value !== "string") return () => +term.value;
    if (term.kind !== "application") return this.refuse();
    const { head, args } = term;
    if (head.kind === "constant") return this.lookUp(head.name, args, depth);
    if (head.kind !== "operator") return this.refuse();
    if (head.name === "count") return this.count(args[0], depth);
    if (head.name === "exists" || head.name === "forall") {
      const [{ at, range, test }, sought] = [this.members(args[0], depth), +(head.name === "exists")];
      return (facts) => {
        const end = range === "items" ? facts.items : facts.boxes;
        for (scope[at] = 0; scope[at] < end; scope[at]++) if (test(facts) === sought) return sought;
        return 1 - sought;
      };
    }
    const parts = args.map((arg) => this.value(arg, depth));
    const [first, second] = parts;
    switch (head.name) {
      case "and":
        return parts.reduce((left, right) => (facts) => left(facts) && right(facts));
      case "or":
        return parts.reduce((left, right) => (facts) => left(facts) || right(facts));
      case "not":
        return (facts) => 1 - first(facts);
      case "implies":
        return (facts) => (first(facts) ? second(facts) : 1);
      default:
        return COMPARISONS[head.name]?.(first, second) ?? this.refuse();
    }
  }

  private refuse(): Value {
    this.supported = false;
    return () => 0;
  }

  private lookUp(name: string, args: readonly Term[], depth: number): Value {
    rows ??= { one: oneArgumentNames(), two: twoArgumentNames() };
    const { scope } = this;
    const [a, b] = args.map((arg) => (arg.kind === "bound" ? depth - 1 - arg.index : -1));
    const [row, before] = [(b === undefined ? rows.one : rows.two).indexOf(name), rows.one.length];
    if (row < 0 || a < 0 || b < 0) return this.refuse();
    if (b === undefined) return ({ cells, width }) => cells[row * width + scope[a]];
    return ({ cells, width }) => cells[(before + row * width + scope[a]) * width + scope[b]];
  }

  private members(predicate: Term, depth: number): Members {
    const body = bodyOf(predicate);
    const range = rangeOf(body, 0);
    return { at: depth, range: range ?? "items", test: range ? this.value(body, depth + 1) : this.refuse() };
  }

  /** Counts a set, or the different values of a function over one. */
  private count(counted: Term, depth: number): Value {
    const { scope } = this;
    const different = argumentsOf(counted, "distinct")?.[0];
    const [set, mapping] = argumentsOf(different ?? counted, "map") ?? [different ?? counted];
    const { at, range, test } = this.members(set, depth);
    const key = different && mapping ? this.value(bodyOf(mapping), depth + 1) : undefined;
    const seen: number[] = [];
    return (facts) => {
      const end = range === "items" ? facts.items : facts.boxes;
      let count = 0;
      for (scope[at] = 0; scope[at] < end; scope[at]++) {
        if (!test(facts)) continue;
        if (key !== undefined) seen[count] = key(facts);
        if (key === undefined || seen.indexOf(seen[count]) === count) count++;
      }
      return count;
    };
  }
}

/**
 * A well-typed formula as a quick test of scenes, for trying many forms on many scenes, where planning each run would
 * cost far more than the run. Undefined unless it keeps to connectives, quantifiers, comparisons and counts.
 */
export function compileSceneForm(formula: Term): ((facts: SceneFacts) => boolean) | undefined {
  const compiler = new Compiler();
  const value = compiler.value(formula, 0);
  return compiler.supported ? (facts) => value(facts) === 1 : undefined;
}
