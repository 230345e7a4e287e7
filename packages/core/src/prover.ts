import type { Term } from "@denotate/logic";
import type { Limits } from "./contracts.js";

/** A first-order formula, and the name by which a proof cites it. */
export interface Statement {
  readonly name: string;
  readonly form: Term;
}

/** Whether the premises entail the goal. With no goal, whether they contradict each other. */
export interface Problem {
  readonly premises: readonly Statement[];
  readonly goal?: Term;
}

/** A finite model, in the shape of a JSON world file. */
export interface Countermodel {
  readonly individuals: readonly string[];
  /** A relation of no arguments is true or false. */
  readonly relations: Readonly<Record<string, readonly (readonly string[])[] | boolean>>;
  /** Each tuple is the arguments and then the value. A constant is here unless it is its individual's name. */
  readonly functions: Readonly<Record<string, readonly (readonly string[])[]>>;
}

export type Attempt =
  /** `used` names premises that are enough for the proof. */
  | { readonly status: "proved"; readonly used: readonly string[] }
  /** The premises can be true while the goal is false. A prover that knows this by saturation has no model to show. */
  | { readonly status: "refuted"; readonly model?: Countermodel }
  | { readonly status: "unknown"; readonly cause: "timeout" | "gave up" };

/** Settles problems in first-order logic with equality. Literals name distinct individuals; free variables are constants. */
export interface Prover {
  readonly name: string;
  /** Past `timeoutMs`, or once `signal` aborts, it stops working and resolves to "unknown". */
  prove(problem: Problem, limits?: Limits): Promise<Attempt>;
}
