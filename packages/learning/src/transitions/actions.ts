import {
  type Constant,
  DenotateError,
  type FunctionType,
  functionType,
  type Literal,
  OPERATORS,
  type Operator,
  type OperatorName,
  operator,
  type Signature,
  type Type,
  tupleType,
  uncurry,
} from "@denotate/logic";

/** One step in writing a form, top-down and left to right. */
export type Action = LambdaAction | VariableAction | SymbolAction;

/** Needed only where the hole's type does not already imply a lambda. Its one hole is the body. */
export interface LambdaAction {
  readonly kind: "lambda";
  readonly name: "lambda";
  readonly arity: 1;
}

export interface VariableAction {
  readonly kind: "variable";
  readonly name: string;
  readonly arity: 0;
  /** A de Bruijn index: 0 is the nearest lambda, written or implied. */
  readonly index: number;
}

/** Writes a built-in, a constant or a literal, and opens a hole for each argument. */
export interface SymbolAction {
  readonly kind: "operator" | "constant" | "literal";
  /** Such as `count/1`, `borders/2` or `5`. The same in every question, so a model can store it. */
  readonly name: string;
  readonly arity: number;
  readonly term: Operator | Constant | Literal;
  /** The types of the holes. They may share variables with each other and with `result`. */
  readonly parameters: readonly Type[];
  readonly result: Type;
}

export const LAMBDA: LambdaAction = { kind: "lambda", name: "lambda", arity: 1 };

export function variableAction(index: number): VariableAction {
  return { kind: "variable", name: `$${index}`, arity: 0, index };
}

function applying(term: Operator | Constant, type: Type, arity: number): SymbolAction {
  const { parameters, result } = uncurry(type);
  return {
    kind: term.kind,
    name: `${term.name}/${arity}`,
    arity,
    term,
    parameters: parameters.slice(0, arity),
    result: functionType(...parameters.slice(arity), result),
  };
}

/** A built-in always takes all its arguments, so only a variadic one has several actions. */
export function operatorActions(name: OperatorName, maxArity: number): SymbolAction[] {
  const { type, variadic } = OPERATORS[name];
  const term = operator(name);
  if (!variadic) return [applying(term, type, uncurry(type).parameters.length)];

  const actions: SymbolAction[] = [];
  for (let arity = name === "and" || name === "or" ? 2 : 1; arity <= maxArity; arity++) {
    const parameters = Array.from(
      { length: arity },
      (_, i): Type => (name === "tuple" ? { kind: "variable", name: `item${i}` } : (type as FunctionType).parameter),
    );
    const result = name === "tuple" ? tupleType(...parameters) : uncurry(type).result;
    actions.push(applying(term, functionType(...parameters, result), arity));
  }
  return actions;
}

/** A literal has one action. A constant has one for each number of arguments, from none to all. */
export function leafActions(term: Constant | Literal, signature: Signature): SymbolAction[] {
  if (term.kind === "literal") {
    const { type, value } = term;
    const mark = type.kind === "number" ? type.unit : type.kind === "date" || type.kind === "time" ? type.kind : "";
    const name = JSON.stringify(value) + (mark ? `:${mark}` : "");
    return [{ kind: "literal", name, arity: 0, term, parameters: [], result: type }];
  }
  const declared = signature.get(term.name);
  if (declared === undefined) throw new DenotateError("type", `"${term.name}" is not a known name.`);
  const arities = uncurry(declared.type).parameters.length + 1;
  return Array.from({ length: arities }, (_, arity) => applying(term, declared.type, arity));
}
