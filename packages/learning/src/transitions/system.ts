import {
  type Constant,
  constant,
  type Literal,
  OPERATORS,
  type OperatorName,
  type Signature,
  TermMap,
  type Type,
} from "@denotate/logic";
import { type Action, LAMBDA, leafActions, operatorActions, type SymbolAction, variableAction } from "./actions.js";
import { kindsIn, Legality } from "./legality.js";
import { type State, TypedState } from "./state.js";

export interface TransitionOptions {
  /** The built-ins that forms may use. The default is all. */
  readonly operators?: readonly OperatorName[];
  /** The constants that every question may use. The default is all; pass any others to `start` when they are named. */
  readonly constants?: readonly string[];
  /** The most arguments of `and`, `or`, `list` and `tuple`. The default is 8. */
  readonly maxArity?: number;
  /** How many lambdas out a variable can reach. The default is 6. */
  readonly maxVariables?: number;
  /** The type that every form must have. */
  readonly expected?: Type;
}

export interface StartOptions {
  /** False makes every action legal everywhere, so a finished form may be ill-typed. For comparison only. */
  readonly constrained?: boolean;
}

/** The ways to write a signature's forms one action at a time. Keep it between questions: it remembers what fits. */
export interface TransitionSystem {
  /** The lambda, the variables, the built-ins and then the constants. Only the last depend on the signature. */
  readonly actions: readonly Action[];
  /** The empty form. `extras` are the question's own literals and constants, whose actions follow the system's. */
  start(extras?: readonly (Literal | Constant)[], options?: StartOptions): State;
}

/** The actions that write a signature's well-typed forms. Keep it between questions: it remembers what fits each hole. */
export function createTransitionSystem(signature: Signature, options: TransitionOptions = {}): TransitionSystem {
  const {
    operators = Object.keys(OPERATORS) as OperatorName[],
    constants = signature.declarations.map(({ name }) => name),
    maxArity = 8,
    maxVariables = 6,
    expected,
  } = options;
  const fixed = new Set(constants);
  const actions: readonly Action[] = [
    LAMBDA,
    ...Array.from({ length: maxVariables }, (_, index) => variableAction(index)),
    ...[...new Set(operators)].flatMap((name) => operatorActions(name, maxArity)),
    ...[...fixed].flatMap((name) => leafActions(constant(name), signature)),
  ];
  const legality = new Legality(actions);
  const declaredKinds = signature.declarations.reduce((kinds, { type }) => kinds | kindsIn(type), 0);

  return {
    actions,
    start(terms = [], { constrained = true } = {}) {
      const distinct = new TermMap<SymbolAction[]>();
      for (const term of terms) {
        if (term.kind === "literal" || !fixed.has(term.name)) distinct.set(term, leafActions(term, signature));
      }
      const extras = distinct.values().flat();
      const all = actions.concat(extras);
      const kinds = extras.reduce((found, { result }) => found | kindsIn(result), declaredKinds);
      const everything = constrained ? undefined : all.map((_, id) => id);
      return TypedState.start({ signature, expected, legality, actions: all, extras, kinds, everything });
    },
  };
}
