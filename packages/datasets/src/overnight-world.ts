import { DenotateError, printType, type Term } from "@denotate/logic";
import { append } from "@denotate/logic/internal";
import { createModel, type IndividualSpec, type Model, type ModelValue, type RelationSpec } from "@denotate/worlds";
import { readValue, tallyName } from "./overnight-values.js";
import { readSExpressions } from "./s-expressions.js";

/** How the canonical utterances say the properties and types whose names are not their own words. */
const PHRASES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    num_games_played: "number of played games",
    is_special: "special",
    is_important: "important",
    left: "left of",
    right: "right of",
    rent: "monthly rent",
    Housing: "housing type",
    Food: "meal",
    Stats: "season statistics",
    meals: "serves",
    groups: "good for groups",
    kids: "good for kids",
    takeout: "has take-out",
    reserve: "takes reservations",
    waiter: "has waiter service",
    delivery: "has delivery",
    outdoor: "has outdoor seating",
    credit: "takes credit cards",
  }),
);

function phrasesFor(name: string): string[] {
  const words = name
    .replace(/^num_/, "number of ")
    .replace(/(?<=[a-z])(?=[A-Z\d])|_/g, " ")
    .toLowerCase();
  const canonical = PHRASES.get(name);
  return canonical === undefined ? [words] : [canonical, words];
}

function plainValue(term: Term): ModelValue {
  return term.kind === "literal" ? term.value : "name" in term ? term.name : "";
}

function readTriples(text: string): Map<string, [subject: string, object: Term][]> {
  const byProperty = new Map<string, [string, Term][]>();
  text.split(/\r\n?|\n/).forEach((line, index) => {
    if (line.trim() === "") return;
    const [subject, property, object, ...extra] = readSExpressions(line);
    if (typeof property !== "string" || object === undefined || extra.length > 0) {
      throw new DenotateError("syntax", `Line ${index + 1} is not a subject, a property and an object.`);
    }
    const pair: [string, Term] = [String(plainValue(readValue(subject))), readValue(object)];
    append(byProperty, property, pair);
  });
  return byProperty;
}

/**
 * An Overnight domain's triples as a model. A type is a sort, a property with entities for values is a relation, and
 * one with numbers, dates or times is a function. SEMPRE counts a repeated triple each time, which a relation cannot,
 * so a property that has repeats also gets two functions that give its counts.
 */
export function readOvernightModel(text: string): Model {
  const triples = readTriples(text);
  const sorts = new Map(triples.get("type")?.map(([name, type]) => [name, String(plainValue(type))]));
  if (!triples.delete("type")) throw new DenotateError("input", 'The triples give nothing a "type".');
  const individuals = [...sorts].map(([name, sort]): IndividualSpec => ({ name, sort, phrases: phrasesFor(name) }));
  // Some gold forms misspell Beijing, and so name a city that nothing is related to.
  if (sorts.has("beijing")) individuals.push({ name: "bejing", sort: "City", phrases: ["bejing", "beijing"] });
  const membersOf = (sort: string): string[] => [...sorts.keys()].filter((name) => sorts.get(name) === sort);
  const relations = new Map<string, RelationSpec>();
  const functions = new Map<string, RelationSpec>();
  for (const sort of new Set(sorts.values())) {
    relations.set(sort, { types: [sort], tuples: membersOf(sort), phrases: phrasesFor(sort) });
  }

  for (const [property, pairs] of triples) {
    const [[subject, object]] = pairs;
    const phrases = phrasesFor(property);
    const tuples = pairs.map(([name, value]) => [name, plainValue(value)]);
    const types = [
      sorts.get(subject) ?? "e",
      object.kind === "literal" ? printType(object.type) : (sorts.get(String(tuples[0][1])) ?? "e"),
    ];
    if (types[1] === "t") relations.set(property, { types: [types[0]], tuples: pairs.map(([name]) => name), phrases });
    else (object.kind === "literal" ? functions : relations).set(property, { types, tuples, phrases });
    if (object.kind === "literal" || new Set(tuples.map(String)).size === tuples.length) continue;
    types.forEach((sort, side) => {
      functions.set(tallyName(property, side === 1), {
        types: [sort, "number"],
        tuples: membersOf(sort).map((name) => [name, tuples.filter((tuple) => tuple[side] === name).length]),
        phrases: [side === 0 ? `${phrases[0]} count` : `reverse ${phrases[0]} count`],
      });
    });
  }
  return createModel({
    fromTriples: true,
    individuals,
    relations: Object.fromEntries(relations),
    functions: Object.fromEntries(functions),
  });
}
