import {
  type Declaration,
  DenotateError,
  ENTITY,
  functionType,
  type Signature,
  TRUTH,
  type Type,
  uncurry,
} from "@denotate/logic";
import { keysOf } from "../executor/keys.js";
import { Extent, type Meaning, Relation, type Scalars, type ShownColumn, type Store } from "../executor/store.js";
import { entities, gather, numbers, together } from "../executor/vectors.js";
import { encodeColumns, valueAt, valueTypeNamed, widthOf } from "./columns.js";
import { Domain } from "./domain.js";
import type { ModelSpec, ModelValue, RelationSpec, Tuples } from "./spec.js";

/** A first-order model or a knowledge base: a situation in which the in-memory executor runs forms. */
export interface Model {
  readonly kind: "model";
  readonly signature: Signature;
  /** In the order given, within each sort. */
  readonly individuals: readonly string[];
  /** Whether the relations came from triples, where `capital(x, y)` says that the capital of x is y. */
  readonly fromTriples: boolean;
  /** @internal */
  readonly store: Store;
}

interface Definition {
  readonly type: Type;
  readonly meaning: Meaning;
}

/** Fits any use, since a relation with no tuples and no types could have any arity. */
const ANY_ARITY: Type = { kind: "variable", name: "relation" };

/** `next_to` and `nextTo` are both "next to". */
export function phraseFor(name: string): string {
  const spaced = name.replace(
    /(\p{Ll})(\p{Lu})(?=\p{Ll})/gu,
    (_, last, first) => `${last} ${/^\p{Ll}/u.test(name) ? first.toLowerCase() : first}`,
  );
  return spaced.replace(/_+/g, " ").trim() || name;
}

function asSpec(given: Tuples | RelationSpec): RelationSpec {
  return Array.isArray(given) ? { tuples: given } : (given as RelationSpec);
}

function defineRelation(name: string, spec: RelationSpec, domain: Domain): Definition {
  if (spec.types === undefined && spec.tuples.length === 0) return { type: ANY_ARITY, meaning: { kind: "empty" } };
  const { types, columns } = encodeColumns(name, spec, domain);
  if (types.length === 0)
    return {
      type: TRUTH,
      meaning: { kind: "value", value: numbers(Float64Array.of(+(spec.tuples.length > 0)), "truth") },
    };
  return { type: functionType(...types, TRUTH), meaning: { kind: "relation", relation: new Relation(columns) } };
}

function defineFunction(name: string, spec: RelationSpec, domain: Domain): Definition {
  if (
    (spec.types?.length ?? (spec.tuples.length && widthOf(spec.tuples[0]))) === 0 ||
    (spec.types?.length === 1 && spec.tuples.length === 0)
  ) {
    throw new DenotateError("input", `The function "${name}" needs a value, or the types of its arguments and result.`);
  }
  const { types, columns } = encodeColumns(name, spec, domain);
  const { firsts } = keysOf(together(columns));
  const inputs = columns.map((column) => gather(column, firsts) as Scalars);
  const outputs = inputs.pop() as Scalars;
  const ids = inputs.length === 0 ? new Int32Array(firsts.length) : keysOf(together(inputs)).ids;
  const clash = ids.findIndex((id, position) => id !== position);
  if (clash >= 0) {
    throw new DenotateError(
      "input",
      `Tuple ${firsts[clash] + 1} gives the function "${name}" a second value for the same arguments. Make it a relation.`,
    );
  }
  const type = functionType(...(types as [...Type[], Type]));
  return {
    type,
    meaning:
      inputs.length === 0
        ? { kind: "value", value: outputs }
        : { kind: "function", inputs: new Relation(inputs), outputs },
  };
}

function namesUsed(specs: readonly RelationSpec[]): string[] {
  const names = new Set<string>();
  for (const { types, tuples } of specs) {
    const named = types?.map((type) => valueTypeNamed(type) === undefined);
    for (const tuple of tuples) {
      for (let position = 0; position < widthOf(tuple); position++) {
        const value = valueAt(tuple, position);
        if (typeof value === "string" && named?.[position] !== false) names.add(value);
      }
    }
  }
  return [...names];
}

class ModelStore implements Store, Signature {
  readonly noun = "individual";
  readonly signature: Signature = this;
  readonly #defined = new Map<string, { readonly declaration: Declaration; readonly meaning: Meaning }>();
  #all: Declaration[] | undefined;

  readonly #domain: Domain;

  constructor(domain: Domain) {
    this.#domain = domain;
  }

  /** Made on demand, since a large model can be checked without ever listing its individuals. */
  get declarations(): readonly Declaration[] {
    this.#all ??= [...this.#domain.names, ...this.#defined.keys()].map((name) => this.get(name) as Declaration);
    return this.#all;
  }

  get(name: string): Declaration | undefined {
    if (!this.#domain.codes.has(name)) return this.#defined.get(name)?.declaration;
    const phrases = this.#domain.details.get(name)?.phrases;
    return { name, type: this.#domain.typeOf(name), phrases: phrases?.length ? phrases : [phraseFor(name)] };
  }

  define(name: string, { type, meaning }: Definition, phrases?: readonly string[], ownerLast = false): void {
    if (this.get(name) !== undefined)
      throw new DenotateError(
        "input",
        `"${name}" names two things. An individual, a relation and a function each need their own name.`,
      );
    this.#defined.set(name, {
      declaration: {
        name,
        type,
        phrases: phrases?.length ? phrases : [phraseFor(name)],
        ...(ownerLast && { ownerLast }),
      },
      meaning,
    });
  }

  meaningOf(name: string): Meaning {
    return (
      this.#defined.get(name)?.meaning ?? {
        kind: "value",
        value: entities(Int32Array.of(this.#domain.codes.get(name) as number)),
      }
    );
  }

  extentOf(sort: string): Extent {
    return this.#domain.sorts.get(sort)?.extent ?? new Extent(0, 0);
  }

  show(codes: Int32Array): ShownColumn[] {
    return [{ cells: () => Array.from(codes, (code) => this.#domain.names[code] ?? null) }];
  }
}

/** Builds a model, or throws a `DenotateError` that names the tuple at fault. */
export function createModel(spec: ModelSpec): Model {
  const specs = <Given>(
    entries: Readonly<Record<string, Given>> | undefined,
    read: (given: Given) => RelationSpec,
  ): [string, RelationSpec][] => Object.entries(entries ?? {}).map(([name, given]) => [name, read(given)]);
  const relations = specs(spec.relations, (given) =>
    typeof given === "boolean" ? { types: [], tuples: given ? [[]] : [] } : asSpec(given),
  );
  const functions = specs(spec.functions, (given) =>
    typeof given === "object" ? asSpec(given) : { tuples: [given as ModelValue] },
  );
  const domain = new Domain(
    spec.individuals ?? namesUsed([...relations, ...functions].map(([, each]) => each)),
    spec.sorts ?? {},
  );

  const store = new ModelStore(domain);
  for (const [name, each] of relations) {
    const definition = defineRelation(name, each, domain);
    const { parameters } = uncurry(definition.type);
    const relatesTwo = parameters.length === 2 && parameters.every(({ kind }) => kind === "entity");
    store.define(name, definition, each.phrases, relatesTwo && !spec.fromTriples);
  }
  for (const [name, each] of functions) store.define(name, defineFunction(name, each, domain), each.phrases);
  for (const [sort, { extent }] of domain.sorts) {
    // It applies to any entity, so that "is not a city" and "is a city or a river" mean what they say.
    if (sort !== "e" && store.get(sort) === undefined)
      store.define(sort, { type: functionType(ENTITY, TRUTH), meaning: { kind: "sort", extent } });
  }
  return { kind: "model", signature: store, individuals: domain.names, fromTriples: spec.fromTriples === true, store };
}
