import type { OperatorName, Type, TypedTerm } from "@denotate/logic";
import type { Extent, Meaning, Relation } from "./store.js";
import type { Vector } from "./vectors.js";

/** A bound variable. Each binder of a plan has one of its own, so none is ever captured. */
export interface Slot {
  readonly type: Type;
}

/** A first-order form of a term: every function is applied, and every quantifier is a search for values. */
export type Step =
  | { readonly kind: "variable"; readonly slot: Slot }
  | { readonly kind: "value"; readonly value: Vector }
  | { readonly kind: "sort"; readonly extent: Extent }
  | { readonly kind: "relation"; readonly relation: Relation }
  | {
      readonly kind: "lookup";
      readonly name: string;
      readonly meaning: Extract<Meaning, { kind: "column" | "function" | "computed" }>;
    }
  | { readonly kind: "and" | "or" }
  /** `refutes` marks the negations by which a universal looks for a counterexample. */
  | { readonly kind: "not"; readonly refutes: boolean }
  /** A built-in whose parts are all values. */
  | { readonly kind: "call"; readonly name: OperatorName }
  /** A built-in whose parts are a collection, and a function of `slot`, which ranges over its members. */
  | { readonly kind: "loop"; readonly name: OperatorName; readonly slot: Slot }
  /** Whether some values of the slots make every part true; or the collection of all such values. */
  | { readonly kind: "exists" | "satisfiers"; readonly slots: readonly Slot[] };

export interface Plan<Kind extends Step = Step> {
  readonly step: Kind;
  readonly parts: readonly Plan[];
  /** The slots that it reads from outside. */
  readonly free: readonly Slot[];
  /** It holds a loop, a search or a collection, so it is worth running as few times as possible. */
  readonly costly: boolean;
  /** It holds a `the`, or reads doubtful cells, and so may fail for some values of `free`. It waits for other tests. */
  readonly fallible: boolean;
  /** The closed term that it stands for, if any, under which its value is shared between forms. */
  source: TypedTerm | undefined;
  /** The value of a closed plan, once it has been run. */
  result: Result | undefined;
  /** How many values it would supply, by which of `free` are open. Without these, planning is exponential in depth. */
  estimates: Map<string, number> | undefined;
}

export interface Result {
  readonly value: Vector;
  readonly notes: readonly Note[];
}

/** Something to tell the user, about `count` values. Notes with the same `topic` add up. */
export interface Note {
  readonly topic: object;
  readonly count: number;
  write(count: number): string;
}

export type PlanOf<Kind extends Step["kind"]> = Plan<Step & { kind: Kind }>;

const NONE: readonly never[] = [];

function mayFail(step: Step): boolean {
  if (step.kind !== "lookup" || step.meaning.kind !== "column") return step.kind === "call" && step.name === "the";
  return step.meaning.doubts?.some(({ only }) => only instanceof Uint8Array) ?? false;
}

export function plan(step: Step, parts: readonly Plan[] = NONE): Plan {
  const binds = step.kind === "loop" ? [step.slot] : "slots" in step ? step.slots : NONE;
  const free: Slot[] = step.kind === "variable" ? [step.slot] : [];
  let costly = binds.length > 0 || (step.kind === "call" && ["list", "membersOf", "itemsOf"].includes(step.name));
  let fallible = mayFail(step);
  for (const part of parts) {
    for (const slot of part.free)
      if (!free.includes(slot) && !(binds as readonly Slot[]).includes(slot)) free.push(slot);
    costly ||= part.costly && part.free.length > 0;
    fallible ||= part.fallible;
  }
  return {
    step,
    parts,
    free,
    costly,
    fallible: fallible && free.length > 0,
    source: undefined,
    result: undefined,
    estimates: undefined,
  };
}

export function isCall(of: Plan, name: OperatorName): boolean {
  return (of.step.kind === "call" || of.step.kind === "loop") && of.step.name === name;
}

/** Tests that throw out the most for the least come first. */
function urgency({ step, free, costly, fallible }: Plan): number {
  if (free.length === 0) return 0;
  return fallible ? 4 : costly ? 3 : step.kind === "not" ? 2 : 1;
}

export function junction(kind: "and" | "or", parts: readonly Plan[]): Plan {
  const flat = parts.flatMap((part) => (part.step.kind === kind ? part.parts : part));
  return plan(
    { kind },
    flat.sort((left, right) => urgency(left) - urgency(right)),
  );
}

/** Pushes a negation inwards, which turns the condition of a universal into a goal that can supply values. */
export function negation(of: Plan, refutes = false): Plan {
  const { kind } = of.step;
  // Two negations leave a conjunction of one, which still makes a missing truth value false.
  if (kind === "not") return plan({ kind: "and" }, goalsOf(of.parts[0]));
  if (kind === "and" && of.parts.length === 1) return negation(of.parts[0], refutes);
  if (kind === "and" || kind === "or")
    return junction(
      kind === "and" ? "or" : "and",
      of.parts.map((part) => negation(part, refutes)),
    );
  return plan({ kind: "not", refutes }, [of]);
}

export function goalsOf(condition: Plan): readonly Plan[] {
  return condition.step.kind === "and" ? condition.parts : [condition];
}
