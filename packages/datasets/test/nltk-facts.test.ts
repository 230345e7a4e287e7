import {
  createSignature,
  DenotateError,
  freeVariables,
  parseSyntax,
  parseTerm,
  parseType,
  printNltk,
  printTerm,
  printType,
  reduce,
  substitute,
  subterms,
  typeOf,
} from "@denotate/logic";
import { checkFormula, satisfiers } from "@denotate/worlds";
import { describe, expect, test } from "vitest";
import { hasData } from "../src/data-folder.js";
import { loadNltkFacts, type NltkFact, nltkModel } from "../src/nltk-facts.js";

/** Each is explained in docs/notation.md. */
const DELIBERATE: Record<string, string[]> = {
  "parse-error": ["\\walk.walk(x)", "all walk.walk(john)", "x(john)"],
  evaluate: ["\\z. adam"],
  "type-error": ["\\x y.see(x,y)(\\x.man(x))"],
};

function orElse(fallback: string, work: () => unknown) {
  try {
    return work();
  } catch (error) {
    if (error instanceof DenotateError) return fallback;
    throw error;
  }
}

/** NLTK's signatures are partial, so each other constant is declared to have any type. */
function typeIn({ input, signature }: NltkFact): string {
  if (signature === undefined) return printType(typeOf(parseTerm(input)));
  const others = subterms(parseTerm(input)).flatMap((part) => (part.kind === "constant" ? [[part.name, "?a"]] : []));
  const types = Object.entries({ ...Object.fromEntries(others), ...signature });
  const declared = createSignature(types.map(([name, type]) => ({ name, type: parseType(type), phrases: [] })));
  return printType(typeOf(parseTerm(input, { signature: declared }), declared));
}

/** NLTK takes `x` and `john` to be of type e by their spelling, where inference leaves the type open. */
const shape = (type: string) => type.replace(/\?\w*|\be\b/g, "_");

function rowsOf({ input, model, assignment, expected }: NltkFact) {
  const world = nltkModel(model);
  if (typeof expected !== "object") return [String(checkFormula(input, world, { assignment }).value)];
  return satisfiers(input, world, { assignment }).rows.map(String).sort();
}

/** NLTK gives a lambda as a table of its values, and we give the arguments of which it is true. */
function tableRows(table: unknown, path: string[] = []): string[] {
  if (typeof table !== "object") return table === false ? [] : [String(table === true ? path : [...path, table])];
  return Object.entries(table).flatMap(([key, value]) => tableRows(value, [...path, key]));
}

/** For each operation, our result and NLTK's, in one spelling. */
const COMPARE: Record<string, (fact: NltkFact) => [unknown, unknown]> = {
  parse: ({ input, expected }) => [printNltk(parseSyntax(input)), expected],
  "parse-error": ({ input }) => [orElse("error", () => parseTerm(input)), "error"],
  "beta-reduce": ({ input, expected }) => [printTerm(reduce(parseTerm(input))), printTerm(parseTerm(expected))],
  substitute: ({ input, variable, value, expected }) => [
    printTerm(substitute(parseTerm(input), variable, parseTerm(value))),
    printTerm(parseTerm(expected)),
  ],
  "free-variables": ({ input, expected }) => [freeVariables(parseTerm(input)).sort(), expected],
  type: (fact) => [shape(typeIn(fact)), shape(fact.expected)],
  "type-error": (fact) => [orElse("error", () => typeIn(fact)), "error"],
  evaluate: (fact) => [
    orElse("Undefined", () => rowsOf(fact)),
    fact.expected === "Undefined"
      ? "Undefined"
      : typeof fact.expected === "object"
        ? tableRows(fact.expected).sort()
        : [String(fact.expected)],
  ],
  satisfiers: (fact) => [rowsOf(fact), fact.expected],
};

describe.skipIf(!hasData("nltk-facts"))("NLTK's doctests, in logic syntax", () => {
  test.each(Object.keys(COMPARE))("%s", (op) => {
    const facts = loadNltkFacts().filter((fact) => fact.op === op && fact.syntax === "logic");
    const differing = facts.filter((fact) => {
      const [ours, theirs] = COMPARE[op](fact);
      return JSON.stringify(ours) !== JSON.stringify(theirs);
    });
    expect(facts.length).toBeGreaterThan(0);
    expect(differing.map(({ input }) => input)).toEqual(DELIBERATE[op] ?? []);
  });
});

test("a valuation names individuals, relations and truth values", () => {
  const model = { domain: ["d1", "d2"], valuation: { rex: "d1", barks: [["d1"]], raining: false } };
  expect(rowsOf({ input: "barks(rex) & -raining & -barks(x)", model, assignment: { x: "d2" } })).toEqual(["true"]);
});
