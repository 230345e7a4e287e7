import { DenotateError } from "@denotate/logic";
import { append } from "@denotate/logic/internal";
import { phraseFor } from "../models/model.js";
import type { ModelSpec, RelationSpec } from "../models/spec.js";
import { nameOf, typeColumn, type Written } from "./values.js";

/** A fact, which becomes `predicate(subject, object)`. */
export interface Triple<Value = Written | undefined> {
  readonly subject: string;
  readonly predicate: string;
  /** Undefined when the file marks it as unknown. */
  readonly object: Value;
  /** The file stated the object's type, so it is not guessed. */
  readonly typed?: boolean;
  /** Its line, or its position in a list, from 1. */
  readonly place: number;
}

type Role = "type" | "subclass" | "label" | "fact";

const ROLES: readonly (readonly [Role, RegExp])[] = [
  ["type", /^(?:rdf:)?(?:type|a|is_?a|instance_?of)$/i],
  ["subclass", /^(?:rdfs:)?sub_?class_?of$/i],
  ["label", /^(?:rdfs:|skos:)?(?:label|pref_?label|alt_?label|alias)$/i],
];

/** "born in" becomes `born_in`, which a formula can use without quoting. */
function identifier(name: string): string {
  return name.replace(/\s+/g, "_");
}

/** The members of each class, those of the classes below it included. */
function closeUpwards(
  classes: Map<string, string[]>,
  parents: ReadonlyMap<string, readonly string[]>,
): Map<string, string[]> {
  const closed = new Map<string, string[]>();
  for (const [name, members] of classes) {
    const above = new Set([name]);
    for (const each of above) for (const parent of parents.get(each) ?? []) above.add(parent);
    for (const each of above) for (const member of members) append(closed, each, member);
  }
  return closed;
}

function looseSpelling(name: string): string {
  return name.toLowerCase().replace(/\.$/, "");
}

/** Gives each name the first spelling seen of it, whatever its case. An `exact` name, such as an IRI's, is left alone. */
function speller(): (name: string, exact?: boolean) => string {
  const firsts = new Map<string, string>();
  return (name, exact) => {
    if (exact) return name;
    const key = looseSpelling(name);
    return firsts.get(key) ?? (firsts.set(key, name).get(key) as string);
  };
}

/** "ALICE" and "alice" are one person, but "Turkey" and "turkey" are not one thing, so neither is assumed. */
function refuseNearTwins(individuals: Iterable<string>): void {
  const spell = speller();
  for (const name of individuals) {
    const first = spell(name, /[\d_:/]/.test(name));
    if (first === name) continue;
    throw new DenotateError(
      "ambiguous",
      `${JSON.stringify(first)} and ${JSON.stringify(name)} differ only in case or a full stop. Spell them alike if they are one thing, and further apart if they are two.`,
    );
  }
}

/** Triples sorted by what they say. */
class Facts {
  readonly subjects = new Set<string>();
  readonly properties = new Map<string, Triple<Written>[]>();
  readonly classes = new Map<string, string[]>();
  readonly parents = new Map<string, string[]>();
  readonly labels = new Map<string, string[]>();

  constructor(triples: readonly Triple[]) {
    const roles = new Map<string, Role>();
    const [spellProperty, spellClass] = [speller(), speller()];
    for (const { subject, predicate: written, object, typed, place } of triples) {
      const role = roles.get(written) ?? ROLES.find(([, pattern]) => pattern.test(identifier(written)))?.[0] ?? "fact";
      roles.set(written, role);
      if (role === "fact" || role === "type") this.subjects.add(subject);
      if (object === undefined) continue;
      const predicate = spellProperty(written, typed);
      if (role === "fact") append(this.properties, predicate, { subject, predicate, object, typed, place });
      else if (role === "type") append(this.classes, spellClass(object.text.replace(/\.$/, ""), typed), subject);
      else if (role === "label") append(this.labels, subject, object.text);
      else append(this.parents, spellClass(subject, typed), spellClass(object.text, typed));
    }
    // A name is both a fact that can be asked for and a way to speak of its bearer.
    for (const [predicate, named] of this.properties) {
      if (/^(?:\w+:)?name$/i.test(predicate))
        for (const { subject, object } of named) append(this.labels, subject, object.text);
    }
  }

  phrasesOf(name: string): string[] {
    return [...new Set([...(this.labels.get(name) ?? []), phraseFor(name)])];
  }
}

function relationOf(predicate: string, triples: readonly Triple<Written>[], facts: Facts, noun: string): RelationSpec {
  const objects = triples.map(({ object }) => object);
  // In a graph whose nodes are numbered, a numeral that is always some subject is that subject.
  const named = triples.every(({ object, typed }) => !typed && facts.subjects.has(object.text));
  const cells = /^(?:\w+:)?name$/i.test(predicate)
    ? objects.map(({ text }): Written => ({ text, kind: "text", value: text }))
    : named
      ? objects.map(({ text }) => nameOf(text))
      : objects;
  const { type, values } = typeColumn(predicate, cells, (at) => `${noun} ${triples[at].place}`);
  if (type === "t")
    return { types: ["e"], tuples: triples.filter((_, at) => values[at]).map(({ subject }) => subject) };
  return { types: ["e", type], tuples: triples.map(({ subject }, at) => [subject, values[at]]) };
}

/** Triples as a model. `noun` is what their places are: "Line" or "Triple". */
export function knowledgeBaseOf(triples: readonly Triple[], noun: string): ModelSpec {
  if (triples.length === 0)
    throw new DenotateError("input", "There are no triples here. Each needs a subject, a predicate and an object.");
  const facts = new Facts(triples);
  const classes = closeUpwards(facts.classes, facts.parents);
  const properties = Array.from(facts.properties, ([name, own]) => [name, relationOf(name, own, facts, noun)] as const);

  const individuals = new Set(facts.subjects);
  for (const [, { types, tuples }] of properties)
    if (types?.[1] === "e") for (const tuple of tuples as string[][]) individuals.add(tuple[1]);
  for (const name of facts.labels.keys())
    if (!classes.has(name) && !facts.properties.has(name) && !facts.parents.has(name)) individuals.add(name);

  if (!triples[0].typed) refuseNearTwins(individuals);

  const relations = new Map<string, RelationSpec>();
  const declare = (name: string, prefix: string, spec: RelationSpec): void => {
    let free = identifier(name);
    while (individuals.has(free) || relations.has(free)) free = `${prefix}_${free}`;
    relations.set(free, { ...spec, phrases: facts.phrasesOf(name) });
  };
  for (const [name, spec] of properties) declare(name, "has", spec);
  for (const [name, members] of classes) declare(name, "is", { types: ["e"], tuples: members });
  return {
    fromTriples: true,
    individuals: Array.from(individuals, (name) =>
      facts.labels.has(name) ? { name, phrases: facts.phrasesOf(name) } : name,
    ),
    relations: Object.fromEntries(relations),
  };
}
