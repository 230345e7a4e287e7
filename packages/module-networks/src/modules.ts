import { type Declaration, DenotateError, type EntityType, printType, type Signature, uncurry } from "@denotate/logic";

/** What an expression may come to, unless it is a region. */
export type Value = string | number | boolean;

/** What a network can talk about. */
export interface Vocabulary {
  readonly signature: Signature;
  /** The values that each attribute can take. A predicate with the name of a value says that a thing has that value. */
  readonly values?: Readonly<Record<string, readonly (string | number)[]>>;
}

/** The learned meaning of one constant: a column, or a run of columns, in a table that perception fills. */
export interface Module {
  /** 1 for the table of regions, and 2 for the table of pairs of regions. */
  readonly table: 1 | 2;
  readonly column: number;
  /** For an attribute: one column for each of these. */
  readonly values?: readonly Value[];
  /** For an individual, or a function to one: the column says which region it is. */
  readonly picksOne?: boolean;
}

/** Concepts that are embedded in one space. One alone is a yes or a no, and several exclude each other. */
export interface Space {
  readonly name: string;
  readonly concepts: number;
}

export interface Modules {
  readonly signature: Signature;
  readonly byName: ReadonlyMap<string, Module>;
  /** The columns of the table of regions, in order. */
  readonly spaces: readonly Space[];
  /** The columns of the table of pairs. */
  readonly relations: readonly string[];
  /** The column that says that a region is of no sort at all, if one can be. */
  readonly nothing?: number;
}

function sortsIn({ declarations }: Signature): EntityType[] {
  const sorts = new Map<string, EntityType>();
  for (const { type } of declarations) {
    const { parameters, result } = uncurry(type);
    for (const part of [...parameters, result]) {
      let sort = part.kind === "entity" ? part : undefined;
      for (; sort?.parent !== undefined; sort = sort.parent) sorts.set(sort.sort, sort);
    }
  }
  return [...sorts.values()];
}

function refuse({ name, type }: Declaration, reason: string): never {
  throw new DenotateError("type", `No module can be made for ${name} : ${printType(type)}. ${reason}`);
}

/**
 * One module for each constant, by its type alone. The top sorts exclude each other, and are learned like an attribute.
 * `allAreThings` says that every region is known to be something, so that a lone sort needs no module.
 */
export function deriveModules({ signature, values = {} }: Vocabulary, allAreThings: boolean): Modules {
  const byName = new Map<string, Module>();
  const spaces: Space[] = [];
  const relations: string[] = [];
  let columns = 0;
  const addSpace = (name: string, concepts: number): number => {
    spaces.push({ name, concepts });
    columns += concepts;
    return columns - concepts;
  };
  const addChoice = (name: string, choices: readonly Value[], spare = 0): number => {
    const column = addSpace(name, choices.length + spare);
    for (const [i, choice] of choices.entries()) {
      if (!byName.has(String(choice))) byName.set(String(choice), { table: 1, column: column + i });
    }
    return column;
  };

  const sorts = sortsIn(signature);
  const top = sorts.filter(({ parent }) => parent?.parent === undefined).map(({ sort }) => sort);
  const hasSorts = top.length > (allAreThings ? 1 : 0);
  const nothing = hasSorts ? addChoice("(sort)", top, 1) + top.length : undefined;
  for (const { sort } of sorts) {
    if (!top.includes(sort)) byName.set(sort, { table: 1, column: addSpace(sort, 1) });
  }

  const isAttribute = ({ type }: Declaration): boolean => !["truth", "entity"].includes(uncurry(type).result.kind);
  const { declarations } = signature;
  for (const declaration of [...declarations.filter(isAttribute), ...declarations.filter((one) => !isAttribute(one))]) {
    const { name } = declaration;
    const { parameters, result } = uncurry(declaration.type);
    if (parameters.some(({ kind }) => kind !== "entity")) refuse(declaration, "Its arguments must be entities.");
    const picksOne = result.kind === "entity";
    const places = parameters.length + Number(picksOne);
    if (isAttribute(declaration)) {
      const choices = Object.hasOwn(values, name) ? values[name] : [];
      if (places !== 1 || choices.length < 2) refuse(declaration, "An attribute has one argument, and listed values.");
      byName.set(name, { table: 1, column: addChoice(name, choices), values: choices });
    } else if (places === 2) byName.set(name, { table: 2, column: relations.push(name) - 1, picksOne });
    else if (places !== 1) refuse(declaration, "A module looks at one region or two.");
    else if (picksOne || !(byName.has(name) || top.includes(name)))
      byName.set(name, { table: 1, column: addSpace(name, 1), picksOne });
  }
  if (columns === 0) throw new DenotateError("type", "The signature has no predicate or attribute to learn.");
  return { signature, byName, spaces, relations, nothing };
}
