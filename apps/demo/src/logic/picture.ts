import type { Cell } from "@denotate/core";
import { apply, call, constant, type Declaration, type Term, uncurry, variable } from "@denotate/logic";
import { type Model, satisfiers } from "@denotate/worlds";
import type { Fact, Picture } from "./protocol.js";

const MOST_INDIVIDUALS = 12;
const MOST_ARROWS = 60;
const MOST_LABELS = 5;
const MOST_OTHERS = 20;

/** A relation's tuples or a function's graph, and whether each place holds an individual. */
function tuplesOf(
  { name, type }: Declaration,
  model: Model,
): { rows: readonly (readonly Cell[])[]; places: boolean[] } {
  const { parameters, result } = uncurry(type);
  // An empty relation has no arity of its own.
  if (result.kind === "variable") return { rows: [], places: [] };
  const isRelation = result.kind === "truth" && parameters.length > 0;
  const args = parameters.map((_, at) => variable(`x${at}`));
  const applied = args.length > 0 ? apply(constant(name), args) : constant(name);
  const formula: Term = isRelation ? applied : call("eq", applied, variable("y"));
  const types = isRelation ? parameters : [...parameters, result];
  const { columns, rows } = satisfiers(formula, model);
  const order = [...args.map((arg) => arg.name), "y"].slice(0, types.length).map((one) => columns.indexOf(one));
  return { rows: rows.map((row) => order.map((at) => row[at])), places: types.map(({ kind }) => kind === "entity") };
}

/** What to draw of a model: individuals, what is said of each, and arrows between them. */
export function pictureOf(model: Model): Picture {
  const labels = new Map(model.individuals.slice(0, MOST_INDIVIDUALS).map((name): [string, Fact[]] => [name, []]));
  const individuals = new Set(model.individuals);
  const arrows: Fact[] = [];
  const others: string[] = [];
  let omitted = individuals.size - labels.size;
  const add = <Item>(list: Item[] | undefined, most: number, item: Item): void => {
    if (list !== undefined && list.length < most) list.push(item);
    else omitted++;
  };
  for (const declaration of model.signature.declarations) {
    if (individuals.has(declaration.name)) continue;
    const { rows, places } = tuplesOf(declaration, model);
    for (const row of rows) {
      const fact = { relation: declaration.name, args: row.map(String) };
      const [first, second] = fact.args;
      if (places[0] && !places.includes(true, 1)) add(labels.get(first), MOST_LABELS, fact);
      else if (places[0] && places.length === 2)
        add(labels.has(first) && labels.has(second) ? arrows : undefined, MOST_ARROWS, fact);
      else add(others, MOST_OTHERS, `${fact.relation}(${fact.args.join(", ")})`);
    }
  }
  return { individuals: Array.from(labels, ([name, own]) => ({ name, labels: own })), arrows, others, omitted };
}
