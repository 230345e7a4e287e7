import type { Formula, Individual, Sign } from "../formula.js";

export interface Literal {
  readonly kind: "literal";
  readonly positive: boolean;
  /** Undefined for equality. */
  readonly sign: Sign | undefined;
  readonly args: readonly Individual[];
}

/** A formula whose only negations are on atoms. */
export type Normal = (
  | Literal
  | { readonly kind: "and" | "or"; readonly parts: readonly Normal[] }
  | { readonly kind: "forall" | "exists"; readonly variable: number; readonly body: Normal }
) & {
  readonly free: readonly number[];
  /** Whether it only denies things, so that it can be tested without adding to a model. */
  readonly denies: boolean;
};

function variablesOf(one: Individual): number[] {
  return typeof one === "number" ? [one] : one.args.flatMap(variablesOf);
}

function join(kind: "and" | "or", parts: readonly Normal[]): Normal {
  if (parts.length === 1) return parts[0];
  const free = [...new Set(parts.flatMap((part) => part.free))];
  return { kind, parts, free, denies: parts.every(({ denies }) => denies) };
}

/** Negation normal form. Each part is converted once for each polarity and shared, so nested "iff" stays linear. */
export function normalForm(whole: Formula): Normal {
  const known = [new Map<Formula, Normal>(), new Map<Formula, Normal>()];

  function convert(formula: Formula, positive: boolean): Normal {
    if (formula.kind === "atom" || formula.kind === "eq") {
      const { args } = formula;
      const sign = formula.kind === "atom" ? formula.sign : undefined;
      return {
        kind: "literal",
        positive,
        sign,
        args,
        free: [...new Set(args.flatMap(variablesOf))],
        denies: !positive,
      };
    }
    if ("body" in formula) {
      const { variable } = formula;
      const body = shared(formula.body, positive);
      if (!body.free.includes(variable)) return body;
      const kind = (formula.kind === "forall") === positive ? "forall" : "exists";
      const free = body.free.filter((each) => each !== variable);
      return { kind, variable, body, free, denies: kind === "forall" && body.denies };
    }
    const [left, right] = formula.parts;
    if (formula.kind === "not") return shared(left, !positive);
    if (formula.kind === "implies") {
      return join(positive ? "or" : "and", [shared(left, !positive), shared(right, positive)]);
    }
    if (formula.kind === "iff") {
      const half = (side: boolean): Normal => join("or", [shared(left, side), shared(right, side !== positive)]);
      return join("and", [half(false), half(true)]);
    }
    const parts = formula.parts.map((part) => shared(part, positive));
    return join((formula.kind === "and") === positive ? "and" : "or", parts);
  }

  function shared(formula: Formula, positive: boolean): Normal {
    const normal = known[+positive].get(formula) ?? convert(formula, positive);
    known[+positive].set(formula, normal);
    return normal;
  }

  return shared(whole, true);
}
