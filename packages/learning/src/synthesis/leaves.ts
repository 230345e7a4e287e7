import {
  call,
  constant,
  numberLiteral,
  type OperatorName,
  printTerm,
  type Term,
  type Type,
  textLiteral,
} from "@denotate/logic";
import { Unifier } from "@denotate/logic/internal";
import type { Value } from "./clues.js";
import {
  COMPARISONS,
  type Context,
  cued,
  directions,
  given,
  type Leaf,
  named,
  type Price,
  type Role,
  rangeOf,
  sum,
} from "./context.js";
import { isMeasurable, over, type Property } from "./vocabulary.js";

function fitsValue(property: Property, { term, property: owner, part }: Value): boolean {
  if (term.kind !== "literal" || (owner !== undefined && owner !== property.name)) return false;
  const wanted: Type = part === undefined ? term.type : { kind: "date" };
  return new Unifier().fit(property.value, wanted);
}

/** Tests of one attribute against the question's values. */
function valueTests(context: Context, property: Property): Leaf[] {
  const values = context.clues.values.filter((value) => fitsValue(property, value));
  const compare = (x: Term, name: OperatorName, { term, part, within }: Value): Term => {
    if (name === "eq" && part === undefined) return property.has(x, term);
    return property.passes(x, (own) => {
      const compared = call(name, part === undefined ? own : call(part, own), term);
      if (within === undefined) return compared;
      return call("and", compared, call("eq", call(within[0], own), numberLiteral(within[1])));
    });
  };
  const test = (body: (x: Term) => Term, ...prices: Price[]): Leaf => ({
    role: "test",
    term: over("x", body),
    ...sum(...prices),
  });

  return values.flatMap((value, i) => {
    // A cell's value or a date says which column is meant.
    // But the name of an individual more likely means the individual.
    const individual = context.clues.values.some(
      ({ term, words }) => term.kind === "constant" && (words & value.words) !== 0,
    );
    const implied = (value.property ?? value.part) !== undefined && !individual;
    const column = { ...named(context, property.name), ...(implied && { cost: 1 }) };
    const others = values.slice(0, i).filter((other) => (other.words & value.words) === 0);
    const either = { ...cued(context, "or"), cost: 0 };
    return [
      test((x) => compare(x, "eq", value), column, given(value)),
      ...others.map((other) =>
        test(
          (x) => call("or", compare(x, "eq", value), compare(x, "eq", other)),
          column,
          either,
          given(value),
          given(other),
        ),
      ),
      ...(isMeasurable(property) && value.within === undefined ? COMPARISONS : []).map((name) =>
        test((x) => compare(x, name, value), column, given(value), cued(context, "comparison")),
      ),
    ];
  });
}

/** "Returned orders" names a column of yes and no, but not the value that it means. */
function flagTests(context: Context, property: Property): Leaf[] {
  const price = named(context, property.name);
  const range = price.words !== 0 && property.value.kind === "text" ? rangeOf(context, property) : [];
  return (range.length > 2 ? [] : range).map(([value]) => ({
    ...price,
    cost: 3,
    role: "test",
    term: over("x", (x) => property.has(x, textLiteral(String(value)))),
  }));
}

/** Tests of how many others an entity is linked to. */
function countTests(context: Context): Leaf[] {
  const counts = context.clues.values.filter(
    ({ term, part }) => term.kind === "literal" && Number.isInteger(term.value) && part === undefined,
  );
  return directions(context).flatMap(({ link, relates }) =>
    counts.flatMap((value) =>
      ["eq" as const, ...COMPARISONS].map((name): Leaf => {
        const term = over("x", (x) =>
          call(
            name,
            call(
              "count",
              over("y", (y) => relates(x, y)),
            ),
            value.term,
          ),
        );
        const comparison = name === "eq" ? { cost: 2, words: 0, spent: 0 } : cued(context, "comparison");
        return {
          role: "test",
          term,
          ...sum(named(context, link.name), given(value), comparison, { cost: 1, words: 0, spent: 0 }),
        };
      }),
    ),
  );
}

export function leaves(context: Context): Leaf[] {
  const { vocabulary, clues, tables } = context;
  const entities = clues.values.filter(({ term }) => term.kind === "constant");
  const pairs = entities.flatMap((first, i) =>
    entities.slice(i + 1).flatMap((second): Leaf[] => {
      if ((first.words & second.words) !== 0) return [];
      const term = over("x", (x) => call("or", call("eq", x, first.term), call("eq", x, second.term)));
      return [{ role: "noun", term, ...sum(given(first), given(second), cued(context, "or")) }];
    }),
  );
  return [
    ...entities.map((value): Leaf => ({ role: "entity", term: value.term, ...given(value) })),
    ...pairs,
    ...vocabulary.classes.flatMap((name) => {
      const roles: Role[] = tables.has(name) ? ["noun"] : tables.size > 0 ? ["test"] : ["noun", "test"];
      return roles.map((role) => ({ role, term: constant(name), ...named(context, name) }));
    }),
    ...vocabulary.attributes.flatMap((property) => [...valueTests(context, property), ...flagTests(context, property)]),
    ...countTests(context),
  ];
}

export function leafKey({ term }: Leaf): string {
  return printTerm(term);
}
