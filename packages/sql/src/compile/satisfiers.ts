import { operatorOf, type Type, type TypedTerm, uncurry } from "@denotate/logic";
import { usesBound } from "@denotate/logic/internal";
import { distinctOf, filtered } from "./collections.js";
import type { Compiler, Scope } from "./compiler.js";
import { negation } from "./conditions.js";
import { concatenated, type Relation, single, usefulKeys } from "./relation.js";
import { scan } from "./rows.js";
import { keysOf, ordered, Refusal, type Value } from "./values.js";

/** Stands in a scope for a variable whose values are still being looked for. */
const UNKNOWN: Value = { kind: "tuple", items: [] };

function product(parts: readonly Relation[], member: Value): Relation {
  const from = parts.flatMap((part) => part.from);
  const order = parts.flatMap((part) => part.order);
  return { from, where: parts.flatMap(({ where }) => where), member, order, tallies: [] };
}

function rowsOf(type: Type, compiler: Compiler): Relation | undefined {
  const { tables } = compiler.schema;
  const isAny = type.kind === "variable" ? type.within === undefined : type.kind === "entity" && type.sort === "e";
  const table = tables.find(({ sort }) =>
    isAny ? tables.length === 1 : type.kind === "entity" && sort.sort === type.sort,
  );
  return table && scan(table, compiler);
}

/** Values among which are all those of the unknown variable that make a formula true, if the formula bounds them. */
function candidates(formula: TypedTerm, scope: Scope, compiler: Compiler): Relation | undefined {
  const name = operatorOf(formula.term);
  const args = formula.children.slice(1);
  const sought = scope.variables.length - 1 - scope.variables.lastIndexOf(UNKNOWN);
  const isKnown = ({ term }: TypedTerm): boolean =>
    scope.variables.every((value, at) => value !== UNKNOWN || !usesBound(term, scope.variables.length - 1 - at));
  const isSought = ({ term }: TypedTerm): boolean => term.kind === "bound" && term.index === sought;
  if (name === "and")
    return args.reduce<Relation | undefined>((found, arg) => found ?? candidates(arg, scope, compiler), undefined);
  if (name === "or") {
    const parts = args.flatMap((arg) => candidates(arg, scope, compiler) ?? []);
    return parts.length < args.length ? undefined : concatenated(parts, compiler.dialect);
  }
  if (name === "member") return isSought(args[0]) && isKnown(args[1]) ? compiler.relation(args[1], scope) : undefined;
  if (name === "eq") {
    const other = args.some(isSought) ? args.find(isKnown) : undefined;
    return other && single(compiler.value(other, scope));
  }
  if (name !== "exists" || args[0].term.kind !== "lambda") return undefined;
  const [body] = args[0].children;
  const witnesses = rowsOf(uncurry(args[0].type).parameters[0], compiler) ?? domainOf(args[0], scope, compiler);
  const found = witnesses && candidates(body, { variables: [...scope.variables, witnesses.member] }, compiler);
  return found && product([witnesses, found], found.member);
}

/** The values to try for a predicate's first variable, where that is not a row. */
function domainOf({ term, children }: TypedTerm, scope: Scope, compiler: Compiler): Relation | undefined {
  if (term.kind !== "lambda" || children[0].term.kind === "lambda") return undefined;
  const found = compiler.quietly(() => candidates(children[0], { variables: [...scope.variables, UNKNOWN] }, compiler));
  if (found === undefined) return undefined;
  const values = distinctOf(found, compiler.dialect);
  const keys = keysOf(values.member).map((key) => ({ expr: ordered(key, compiler.dialect), nullable: key.nullable }));
  return { ...values, order: usefulKeys(values, keys), sorted: false };
}

/** What a predicate holds of, after the arguments `given`; or with `refuted` what it fails of. */
export function satisfiers(
  predicate: TypedTerm,
  outer: Scope,
  compiler: Compiler,
  given: readonly Value[] = [],
  refuted = false,
): Relation {
  const scope = { variables: outer.variables };
  const { parameters, result } = uncurry(predicate.type);
  const open = parameters.slice(given.length);
  if (result.kind !== "truth" || open.length === 0)
    throw new Refusal("A function is not an answer: apply it to something.");
  const domains = open.map((type) => {
    const domain =
      rowsOf(type, compiler) ??
      (parameters.length === 1 && !refuted ? domainOf(predicate, scope, compiler) : undefined);
    if (domain === undefined)
      throw new Refusal("SQL can range only over a table's rows, or over values that are taken from them.");
    return domain;
  });
  const items = domains.map(({ member }) => member);
  const all = domains.length === 1 ? domains[0] : product(domains, { kind: "tuple", items });
  const holds = (): ReturnType<Compiler["test"]> => compiler.test(predicate, scope, [...given, ...items]);
  return filtered(all, () => (refuted ? { ...negation(holds()), admits: [] } : holds()), compiler);
}
