import type { Limits } from "@denotate/core";
import {
  apply,
  bound,
  call,
  constant,
  DenotateError,
  lambda,
  mapLeaves,
  parseTerm,
  reduce,
  type Signature,
  type Term,
  TRUTH,
  typeOf,
} from "@denotate/logic";
import { attempt } from "../executor/executor.js";
import { Clock, Run, Shared } from "../executor/run.js";
import { Extent } from "../executor/store.js";
import type { Bags, Entities } from "../executor/vectors.js";
import { type Choice, type PossibleWorld, type SpaceSpec, WorldSpace } from "./world-space.js";
import { WORLD, WorldStore } from "./world-store.js";

/** The most ways to settle the tuples and numbers that one question mentions. What it does not mention costs nothing. */
const MAX_WORLDS = 2 ** 24;

const BATCH = 2 ** 13;

type Formula = Term | string;

/** Whether something holds in every world, or else a world in which it does not. */
export type Claim = { readonly holds: true } | { readonly holds: false; readonly counterexample: PossibleWorld };

/** Every world over a small signature. The meaning of a formula is the set of those in which it is true. */
export interface PossibleWorlds {
  readonly signature: Signature;
  /** How many worlds there are. */
  readonly size: bigint;
  count(formula: Formula, limits?: Limits): bigint;
  /** The worlds in which the formula is true, each made when it is asked for. */
  worlds(formula: Formula, limits?: Limits): Generator<PossibleWorld>;
  /** Whether two formulas pick out the same worlds. */
  equivalent(left: Formula, right: Formula, limits?: Limits): Claim;
  /** Whether the conclusion is true in every world in which the premise is. */
  entails(premise: Formula, conclusion: Formula, limits?: Limits): Claim;
}

function waysToMake(choices: readonly Choice[]): bigint {
  return choices.reduce((ways, { values }) => ways * BigInt(values.length), 1n);
}

function closed(formula: Formula, { signature }: WorldSpace): Term {
  const written = typeof formula === "string" ? parseTerm(formula, { signature, expected: TRUTH }) : formula;
  // A term that was read with no signature has `a` as a variable, where the space has it as a number.
  const term = mapLeaves(written, (leaf) => (leaf.kind === "variable" ? constant(leaf.name) : leaf));
  typeOf(term, signature, { expected: TRUTH });
  return reduce(term);
}

/** The ways to settle what a formula mentions that make it true, a batch at a time. */
function* search(formula: Term, space: WorldSpace, store: WorldStore, limits?: Limits): Generator<Int32Array> {
  if (store.size > MAX_WORLDS) {
    throw new DenotateError(
      "limit",
      `This depends on more than ${MAX_WORLDS.toLocaleString("en")} different worlds. Use fewer individuals or narrower ranges.`,
    );
  }
  const varies = (leaf: Term): boolean =>
    leaf.kind === "constant" && space.signature.get(leaf.name)?.type.kind !== "entity";
  const body = mapLeaves(formula, (leaf, depth) => (varies(leaf) ? apply(leaf, [bound(depth)]) : leaf));
  const form = call("filter", constant(WORLD), lambda(body));
  const clock = new Clock(limits);
  for (let start = 0; start < store.size; start += BATCH) {
    store.first = start;
    store.batch = new Extent(0, Math.min(BATCH, store.size - start));
    const outcome = attempt(form, new Run(store, new Shared(), clock));
    if (!outcome.ok) {
      const where = outcome.code === "undefined" ? "A description fails in some worlds. " : "";
      throw new DenotateError(outcome.code === "limit" ? "limit" : "usage", where + outcome.reason);
    }
    yield ((outcome.denotation.value as Bags).members as Entities).codes.map((code) => start + code);
  }
}

/** Steps to the next way to make the choices, like an odometer. False once they have all been seen. */
function advance(digits: Map<Choice, number>, choices: readonly Choice[]): boolean {
  return (
    choices.findLast((choice) => {
      digits.set(choice, ((digits.get(choice) ?? 0) + 1) % choice.values.length);
      return digits.get(choice) !== 0;
    }) !== undefined
  );
}

function* worldsOf(formula: Term, space: WorldSpace, limits?: Limits): Generator<PossibleWorld> {
  const store = new WorldStore(space, space.choicesIn(formula));
  const others = space.choices.filter((choice) => store.valueIn(0, choice) === undefined);
  const digits = new Map<Choice, number>();
  for (const batch of search(formula, space, store, limits)) {
    for (const world of batch) {
      do yield space.worldOf((choice) => store.valueIn(world, choice) ?? choice.values[digits.get(choice) ?? 0]);
      while (advance(digits, others));
    }
  }
}

/** Every world of a small signature, for counting those where a formula holds and for testing entailment. */
export function possibleWorlds(spec: SpaceSpec): PossibleWorlds {
  const space = new WorldSpace(spec);
  const size = waysToMake(space.choices);
  const always =
    (name: "iff" | "implies") =>
    (left: Formula, right: Formula, limits?: Limits): Claim => {
      const [counterexample] = worldsOf(
        call("not", call(name, closed(left, space), closed(right, space))),
        space,
        limits,
      );
      return counterexample === undefined ? { holds: true } : { holds: false, counterexample };
    };
  return {
    signature: space.signature,
    size,
    count(formula, limits) {
      const term = closed(formula, space);
      const store = new WorldStore(space, space.choicesIn(term));
      let found = 0;
      for (const batch of search(term, space, store, limits)) found += batch.length;
      return (BigInt(found) * size) / BigInt(store.size);
    },
    worlds: (formula, limits) => worldsOf(closed(formula, space), space, limits),
    equivalent: always("iff"),
    entails: always("implies"),
  };
}
