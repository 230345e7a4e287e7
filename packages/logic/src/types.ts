export type Type = BasicType | EntityType | NumberType | TupleType | CollectionType | FunctionType | TypeVariable;

export interface BasicType {
  readonly kind: "truth" | "text" | "date" | "time";
}

/** Sorts form a tree under `e`, and are identified by name. */
export interface EntityType {
  readonly kind: "entity";
  readonly sort: string;
  readonly parent?: EntityType;
}

/** A number with no unit fits any unit. Two different units never fit. */
export interface NumberType {
  readonly kind: "number";
  readonly unit?: string;
}

export interface TupleType {
  readonly kind: "tuple";
  readonly items: readonly Type[];
}

/** Keeps duplicates and order. A predicate coerces to a collection, but not the other way. */
export interface CollectionType {
  readonly kind: "collection";
  readonly element: Type;
}

/** Functions are curried: a binary relation is ⟨e,⟨e,t⟩⟩, with its arguments in the order written. */
export interface FunctionType {
  readonly kind: "function";
  readonly parameter: Type;
  readonly result: Type;
}

/** The kinds of type that a constrained type variable may stand for. */
export const TYPE_CLASSES = {
  number: ["number"],
  temporal: ["date", "time"],
  ordered: ["number", "date", "time", "text"],
} as const satisfies Record<string, readonly Type["kind"][]>;

export interface TypeVariable {
  readonly kind: "variable";
  readonly name: string;
  readonly within?: keyof typeof TYPE_CLASSES;
}

/** The type `t`. */
export const TRUTH: BasicType = { kind: "truth" };
/** The type of text. */
export const TEXT: BasicType = { kind: "text" };
/** The type of dates. */
export const DATE: BasicType = { kind: "date" };
/** The type of times of day. */
export const TIME: BasicType = { kind: "time" };
/** The type of numbers with no unit. */
export const NUMBER: NumberType = { kind: "number" };
/** The type `e`, of which every sort is a subsort. */
export const ENTITY: EntityType = { kind: "entity", sort: "e" };

/** The type of one sort of entity. */
export function sortType(sort: string, parent: EntityType = ENTITY): EntityType {
  return { kind: "entity", sort, parent };
}

/** The type of numbers in a unit. */
export function numberType(unit?: string): NumberType {
  return unit === undefined ? NUMBER : { kind: "number", unit };
}

/** The type of a tuple, from those of its items. */
export function tupleType(...items: Type[]): TupleType {
  return { kind: "tuple", items };
}

/** The type of a collection, which keeps duplicates and order. */
export function collectionType(element: Type): CollectionType {
  return { kind: "collection", element };
}

/** `functionType(a, b, c)` is ⟨a,⟨b,c⟩⟩. */
export function functionType(...types: [...Type[], Type]): Type {
  return curry(types.slice(0, -1), types[types.length - 1]);
}

/** The inverse of `uncurry`. */
export function curry(parameters: readonly Type[], result: Type): Type {
  return parameters.reduceRight((rest, parameter): Type => ({ kind: "function", parameter, result: rest }), result);
}

/** A curried type as its parameters and its final result. */
export function uncurry(type: Type): { parameters: Type[]; result: Type } {
  const parameters: Type[] = [];
  let result = type;
  for (; result.kind === "function"; result = result.result) parameters.push(result.parameter);
  return { parameters, result };
}

/** True when `sort` is `ancestor` or lies below it. */
export function isSubsort(sort: EntityType, ancestor: EntityType): boolean {
  return sort.sort === ancestor.sort || (sort.parent !== undefined && isSubsort(sort.parent, ancestor));
}

/** Textbook notation: `<e,t>`, with `[a]` for a collection and `(a,b)` for a tuple. */
export function printType(type: Type): string {
  return printWith(type, new Map());
}

/** Inference numbers its variables. `letters` renames those, in order of appearance. */
function printWith(type: Type, letters: Map<string, string>): string {
  const print = (part: Type): string => printWith(part, letters);
  switch (type.kind) {
    case "truth":
      return "t";
    case "entity":
      return type.sort;
    case "number":
      return type.unit === undefined ? "number" : `number[${type.unit}]`;
    case "tuple":
      return `(${type.items.map(print).join(",")})`;
    case "collection":
      return `[${print(type.element)}]`;
    case "function": {
      const { parameters, result } = uncurry(type);
      const opened = parameters.map((parameter) => `<${print(parameter)},`);
      return opened.join("") + print(result) + ">".repeat(parameters.length);
    }
    case "variable":
      if (type.within !== undefined || !/^\d+$/.test(type.name)) return `?${type.within ?? type.name}`;
      if (!letters.has(type.name)) letters.set(type.name, "abcdfghijk"[letters.size] ?? `v${letters.size}`);
      return `?${letters.get(type.name)}`;
    default:
      return type.kind;
  }
}
