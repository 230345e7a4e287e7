import {
  apply,
  bound,
  DenotateError,
  lambda,
  normalize,
  type Signature,
  type Term,
  type Type,
  typeOf,
} from "@denotate/logic";
import { Unifier } from "@denotate/logic/internal";
import type { Action, SymbolAction } from "./actions.js";
import type { Legality } from "./legality.js";
import { Placement, type Scope, settle } from "./placement.js";

/** Where the next action goes. A step is a position in the sequence of actions, and -1 means none. */
export interface Hole {
  /** The step that opened this hole. */
  readonly parent: number;
  /** The step that filled the parent's hole before this one. */
  readonly sibling: number;
  /** Which of the parent's arguments this is, from 0. */
  readonly position: number;
  /** How many actions enclose it. */
  readonly depth: number;
}

/** A form written so far. It never changes, so a beam can go on from it in many ways. */
export interface State {
  /** The system's actions, then the question's own. An action's id is its position here. */
  readonly actions: readonly Action[];
  /** How many actions have been taken. */
  readonly steps: number;
  /** How many holes are open, and so the fewest steps left. */
  readonly open: number;
  /** The leftmost open hole, or undefined when the form is finished. */
  readonly hole: Hole | undefined;
  /** The finished form, in normal form. */
  readonly form: Term | undefined;
  /** The ids of the actions that fit the hole, in no set order. Do not change the array: it may be shared. */
  legal(): readonly number[];
  /** The state after an action, or undefined if it does not fit or would finish an ill-typed form. */
  advance(id: number): State | undefined;
}

/** What all the states of one question share. */
export interface Setting {
  readonly signature: Signature;
  readonly expected: Type | undefined;
  readonly legality: Legality;
  readonly actions: readonly Action[];
  readonly extras: readonly SymbolAction[];
  readonly kinds: number;
  /** Every id, when decoding is unconstrained. */
  readonly everything: readonly number[] | undefined;
}

/** An action that still has holes. The root's frame has no action and one hole. */
class Frame implements Hole {
  constructor(
    readonly action: Action | undefined,
    readonly placement: Pick<Placement, "lambdas" | "parameters" | "scope" | "unsettled">,
    readonly outer: Frame | undefined,
    readonly parent: number,
    readonly depth: number,
    readonly args: readonly Term[] = [],
    readonly sibling: number = -1,
  ) {}

  get position(): number {
    return this.args.length;
  }

  get type(): Type {
    return this.placement.parameters[this.args.length];
  }

  get compared(): boolean {
    const { action } = this;
    if (action?.kind !== "operator" || action.term.kind !== "operator") return false;
    return action.term.name === "eq" || action.term.name === "list";
  }

  filled(arg: Term, step: number): Frame {
    return new Frame(this.action, this.placement, this.outer, this.parent, this.depth, [...this.args, arg], step);
  }
}

function build(action: Action, lambdas: number, args: readonly Term[]): Term {
  let term =
    action.kind === "lambda" ? args[0] : action.kind === "variable" ? bound(action.index) : apply(action.term, args);
  for (let i = 0; i < lambdas; i++) term = lambda(term);
  return term;
}

export class TypedState implements State {
  private legalIds: readonly number[] | undefined;

  private constructor(
    private readonly setting: Setting,
    private readonly unifier: Unifier,
    readonly hole: Frame | undefined,
    readonly steps: number,
    readonly open: number,
    readonly form: Term | undefined,
  ) {}

  static start(setting: Setting): TypedState {
    const unifier = new Unifier();
    const parameters = [setting.expected === undefined ? unifier.fresh() : unifier.instantiate(setting.expected)];
    const root = new Frame(
      undefined,
      { lambdas: 0, parameters, scope: undefined, unsettled: undefined },
      undefined,
      -1,
      0,
    );
    return new TypedState(setting, unifier, root, 0, 1, undefined);
  }

  get actions(): readonly Action[] {
    return this.setting.actions;
  }

  legal(): readonly number[] {
    const { hole, setting, unifier } = this;
    if (hole === undefined) return [];
    const { extras, kinds } = setting;
    const scope: Scope | undefined = hole.placement.scope;
    this.legalIds ??=
      setting.everything ??
      setting.legality.legal({
        unifier,
        hole: hole.type,
        compared: hole.compared,
        parent: hole.action,
        scope,
        extras,
        kinds,
      });
    return this.legalIds;
  }

  /** How many lambdas the action would put around its term. */
  lambdasOf(id: number): number {
    return this.hole === undefined ? 0 : this.place(this.unifier.copy(), this.hole, this.actions[id]).lambdas;
  }

  advance(id: number): TypedState | undefined {
    const { hole, setting, steps } = this;
    const action = setting.actions[id];
    if (hole === undefined || action === undefined) return undefined;
    // Unconstrained decoding tracks types as far as they go, because they say which lambdas are implied.
    const strict = setting.everything === undefined;
    const unifier = this.unifier.copy();
    const placement = this.place(unifier, hole, action);
    if (strict && !placement.fits) return undefined;

    let frame = new Frame(action, placement, hole, steps, hole.depth + 1);
    while (frame.action !== undefined && frame.outer !== undefined && frame.position === frame.action.arity) {
      const { lambdas, unsettled } = frame.placement;
      if (unsettled !== undefined && !settle(unifier, frame.outer.type, unsettled) && strict) return undefined;
      frame = frame.outer.filled(build(frame.action, lambdas, frame.args), frame.parent);
    }
    const open = this.open - 1 + action.arity;
    if (open > 0) return new TypedState(setting, unifier, frame, steps + 1, open, undefined);

    const form = normalize(frame.args[0]);
    return strict && !this.accepts(form) ? undefined : new TypedState(setting, unifier, undefined, steps + 1, 0, form);
  }

  private place(unifier: Unifier, hole: Frame, action: Action): Placement {
    return new Placement(unifier, action, hole.type, hole.compared, hole.placement.scope, this.steps);
  }

  /** The checker works bottom-up, and in rare cases narrows sorts in another order. It has the last word. */
  private accepts(form: Term): boolean {
    try {
      typeOf(form, this.setting.signature, { expected: this.setting.expected });
      return true;
    } catch (error) {
      if (error instanceof DenotateError) return false;
      throw error;
    }
  }
}
