import type { Countermodel, Limits, Problem } from "@denotate/core";
import { DenotateError } from "@denotate/logic";
import { createEvaluator, createModel, memoryExecutor } from "@denotate/worlds";
import { termOf } from "./executable.js";
import { firstOrder, type Sign } from "./formula.js";

/** The tuples of a predicate, or a function's arguments followed by its value. */
export type Table = readonly (readonly number[])[];

/** Gives numbered elements their names: that of a constant where one denotes the element, and otherwise e1, e2… */
export function nameModel(
  signs: readonly Sign[],
  elements: readonly number[],
  tableOf: (sign: Sign) => Table,
): Countermodel {
  const tables = signs.map(tableOf);
  const names = new Map<number, string>();
  const constants = signs.filter(({ kind, arity }) => kind !== "predicate" && arity === 0);
  for (const { id, name } of constants) if (!names.has(tables[id][0][0])) names.set(tables[id][0][0], name);
  const taken = new Set(signs.map(({ name }) => name));
  let next = 1;
  for (const element of elements.filter((each) => !names.has(each))) {
    while (taken.has(`e${next}`)) next++;
    names.set(element, `e${next++}`);
  }
  const named = ({ id }: Sign): string[][] => tables[id].map((row) => row.map((each) => names.get(each) as string));
  const individuals = elements.map((element) => names.get(element) as string);
  const isIndividual = new Set(individuals);
  const predicates = signs.filter(({ kind }) => kind === "predicate");
  const functions = signs.filter(({ kind, name }) => kind !== "predicate" && !isIndividual.has(name));
  return {
    individuals,
    relations: Object.fromEntries(
      predicates.map((sign) => [sign.name, sign.arity === 0 ? tables[sign.id].length > 0 : named(sign)]),
    ),
    functions: Object.fromEntries(functions.map((sign) => [sign.name, named(sign)])),
  };
}

/** The executor allows what first-order logic does not: an empty domain, partial functions, one thing with two literals. */
function isStructure(signs: readonly Sign[], { individuals, functions }: Countermodel): boolean {
  const tableOf = (name: string): readonly (readonly string[])[] =>
    Object.hasOwn(functions, name) ? functions[name] : individuals.includes(name) ? [[name]] : [];
  const isTotal = ({ kind, name, arity }: Sign): boolean =>
    kind === "predicate" ||
    new Set(tableOf(name).map((row) => JSON.stringify(row))).size === individuals.length ** arity;
  if (individuals.length === 0 || !signs.every(isTotal)) return false;
  const literals = signs.filter(({ kind }) => kind === "literal").map(({ name }) => tableOf(name)[0][0]);
  return new Set(literals).size === literals.length;
}

/** Whether the in-memory executor finds every premise true in the model, and the goal false. */
export function confirms(model: Countermodel, problem: Problem, limits: Limits = {}): boolean {
  const { signs, formulas } = firstOrder(problem);
  if (!isStructure(signs, model)) return false;
  try {
    const evaluator = createEvaluator(createModel(model), limits);
    return formulas.every((formula) => {
      const outcome = evaluator.evaluate(termOf(formula));
      return outcome.ok && memoryExecutor.view(outcome.denotation).rows[0]?.[0] === true;
    });
  } catch (error) {
    if (error instanceof DenotateError) return false;
    throw error;
  }
}
