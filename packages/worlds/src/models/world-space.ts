import {
  createSignature,
  curry,
  DenotateError,
  ENTITY,
  NUMBER,
  type Signature,
  subterms,
  type Term,
  TRUTH,
} from "@denotate/logic";
import { append } from "@denotate/logic/internal";
import { phraseFor } from "./model.js";

/** What may differ from one world to another. */
export interface SpaceSpec {
  readonly individuals?: readonly string[];
  /** Each relation with its number of arguments. It may hold of any tuples of the individuals. */
  readonly relations?: Readonly<Record<string, number>>;
  /** Each number with the values that it may take: a list, or every whole number in a range. */
  readonly numbers?: Readonly<Record<string, readonly number[] | { readonly from: number; readonly to: number }>>;
}

/** One world. `createModel` takes it as it is. */
export interface PossibleWorld {
  readonly individuals: readonly string[];
  readonly relations: Readonly<
    Record<string, boolean | { readonly types: readonly string[]; readonly tuples: readonly (readonly string[])[] }>
  >;
  /** The value of each number. */
  readonly functions: Readonly<Record<string, number>>;
}

/** One thing that a world settles: whether a relation holds of a tuple (0 or 1), or the value of a number. */
export interface Choice {
  readonly name: string;
  /** Positions among the individuals. */
  readonly tuple: readonly number[];
  readonly values: readonly number[];
}

/** The most tuples that a space's relations may range over, and the most values that a number may take. */
const MAX_CHOICES = 100_000;

function tooLarge(): DenotateError {
  return new DenotateError(
    "limit",
    `Possible worlds may have at most ${MAX_CHOICES.toLocaleString("en")} tuples in all, and a number as many values.`,
  );
}

function valuesOf(name: string, given: NonNullable<SpaceSpec["numbers"]>[string]): number[] {
  if ("from" in given && given.to - given.from >= MAX_CHOICES) throw tooLarge();
  const values =
    "from" in given
      ? Array.from({ length: Math.floor(given.to) - Math.ceil(given.from) + 1 }, (_, i) => Math.ceil(given.from) + i)
      : [...new Set(given)];
  if (values.length === 0 || !values.every(Number.isFinite))
    throw new DenotateError("usage", `"${name}" needs one or more finite values.`);
  return values;
}

/** A signature and the choices that make up a world over it. */
export class WorldSpace {
  readonly individuals: readonly string[];
  readonly signature: Signature;
  readonly choices: Choice[] = [];
  readonly arities: ReadonlyMap<string, number>;

  constructor({ individuals = [], relations = {}, numbers = {} }: SpaceSpec) {
    this.individuals = individuals;
    this.arities = new Map(Object.entries(relations));
    const size = individuals.length;
    for (const [name, arity] of this.arities) {
      if (!Number.isInteger(arity) || arity < 0 || arity > 20)
        throw new DenotateError("usage", `"${name}" needs a number of arguments from 0 to 20.`);
      if (this.choices.length + size ** arity > MAX_CHOICES) throw tooLarge();
      for (let at = 0; at < size ** arity; at++) {
        const tuple = Array.from({ length: arity }, (_, i) => Math.floor(at / size ** (arity - 1 - i)) % size);
        this.choices.push({ name, tuple, values: [0, 1] });
      }
    }
    for (const [name, given] of Object.entries(numbers))
      this.choices.push({ name, tuple: [], values: valuesOf(name, given) });
    const typed = [
      ...individuals.map((name) => ({ name, type: ENTITY })),
      ...Array.from(this.arities, ([name, arity]) => ({ name, type: curry(Array(arity).fill(ENTITY), TRUTH) })),
      ...Object.keys(numbers).map((name) => ({ name, type: NUMBER })),
    ];
    this.signature = createSignature(typed.map((each) => ({ ...each, phrases: [phraseFor(each.name)] })));
  }

  /** The choices that a formula's truth can depend on: `likes(x, lou)` says nothing of who likes Pat. */
  choicesIn(formula: Term): Choice[] {
    const patterns = new Map<string, (readonly Term[])[]>();
    const parts = subterms(formula);
    parts.forEach((part, i) => {
      if (part.kind !== "constant") return;
      // An application is followed at once by its head.
      const before = parts[i - 1];
      const args = before?.kind === "application" ? before.args : [];
      append(patterns, part.name, args);
    });
    const fits = (args: readonly Term[], tuple: readonly number[]): boolean =>
      args.every((arg, i) => arg.kind !== "constant" || arg.name === this.individuals[tuple[i]]);
    return this.choices.filter(({ name, tuple }) => patterns.get(name)?.some((args) => fits(args, tuple)));
  }

  worldOf(valueOfChoice: (choice: Choice) => number): PossibleWorld {
    const held = new Map(Array.from(this.arities.keys(), (name): [string, string[][]] => [name, []]));
    const numbers: [string, number][] = [];
    for (const choice of this.choices) {
      const tuples = held.get(choice.name);
      if (tuples === undefined) numbers.push([choice.name, valueOfChoice(choice)]);
      else if (valueOfChoice(choice) === 1) tuples.push(choice.tuple.map((at) => this.individuals[at]));
    }
    const relations = Array.from(held, ([name, tuples]) => {
      const types = Array<string>(this.arities.get(name) as number).fill("e");
      return [name, types.length === 0 ? tuples.length > 0 : { types, tuples }];
    });
    return {
      individuals: this.individuals,
      relations: Object.fromEntries(relations),
      functions: Object.fromEntries(numbers),
    };
  }
}
