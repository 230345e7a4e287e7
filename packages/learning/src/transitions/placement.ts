import { ENTITY, functionType, TRUTH, type Type } from "@denotate/logic";
import type { Unifier } from "@denotate/logic/internal";
import type { Action } from "./actions.js";

/** The variables that a hole can see, nearest first. */
export interface Scope {
  readonly type: Type;
  /** The step that wrote or implied the variable's lambda. */
  readonly step: number;
  readonly outer: Scope | undefined;
}

/**
 * Puts one action into one hole, teaching a unifier what follows. This is the only place that decides
 * what fits and how many lambdas are implied: legality runs it on a scratch unifier, and a step on the state's own.
 */
export class Placement {
  /** How many lambdas go around the action's term. */
  lambdas = 0;
  /** The types of the holes that the action opens. */
  parameters: readonly Type[] = [];
  /** Set when the type must be fitted to the hole once the arguments have settled it. */
  unsettled: Type | undefined;
  readonly fits: boolean;

  /** `compared` marks an argument of `eq` or `list`, where any entity that is not a variable may stand for another. */
  constructor(
    private readonly unifier: Unifier,
    action: Action,
    private hole: Type,
    compared: boolean,
    public scope: Scope | undefined,
    private readonly step: number,
  ) {
    if (action.kind === "lambda") this.fits = this.placeLambda();
    else if (action.kind === "variable") this.fits = this.placeVariable(action.index);
    else {
      const copies = new Map<string, Type>();
      this.parameters = action.parameters.map((parameter) => unifier.instantiate(parameter, copies));
      this.fits = this.placeSymbol(unifier.instantiate(action.result, copies), compared);
    }
  }

  private placeLambda(): boolean {
    this.implyLambdas(0);
    const [parameter, body] = [this.unifier.fresh(), this.unifier.fresh()];
    this.parameters = [body];
    this.enter(parameter);
    return this.unifier.fit(this.hole, functionType(parameter, body));
  }

  private placeVariable(index: number): boolean {
    this.implyLambdas(0);
    let scope = this.scope;
    for (let i = 0; i < index; i++) scope = scope?.outer;
    return scope !== undefined && this.unifier.fit(this.hole, scope.type);
  }

  private placeSymbol(result: Type, compared: boolean): boolean {
    const { unifier } = this;
    this.implyLambdas(this.depth(result));
    const wanted = unifier.head(this.hole);
    if (wanted.kind === "collection" && result.kind === "truth") {
      this.enter(wanted.element);
      this.hole = TRUTH;
    } else if (compared && this.lambdas === 0) {
      if (result.kind === "entity") return unifier.fit(this.hole, ENTITY);
      if (result.kind === "variable" && wanted.kind === "entity") return unifier.fit(result, ENTITY);
      if (result.kind === "variable" && result.within === undefined && wanted.kind === "variable") {
        this.unsettled = result;
        return true;
      }
    }
    return unifier.fit(this.hole, result);
  }

  /** Opens a lambda for each parameter that the hole has beyond the `kept` ones that the action still takes. */
  private implyLambdas(kept: number): void {
    for (let count = this.depth(this.hole) - kept; count > 0; count--) {
      const wanted = this.unifier.head(this.hole);
      if (wanted.kind !== "function") return;
      this.enter(wanted.parameter);
      this.hole = wanted.result;
    }
  }

  private enter(parameter: Type): void {
    // A type variable, so that the body can narrow its sort.
    let type = parameter;
    if (type.kind !== "variable") {
      type = this.unifier.fresh();
      this.unifier.fit(type, parameter);
    }
    this.scope = { type, step: this.step, outer: this.scope };
    this.lambdas++;
  }

  private depth(type: Type): number {
    const known = this.unifier.head(type);
    return known.kind === "function" ? 1 + this.depth(known.result) : 0;
  }
}

/** Fits an argument of `eq` or `list` whose type was unknown until its own arguments were written. */
export function settle(unifier: Unifier, hole: Type, type: Type): boolean {
  return unifier.fit(hole, unifier.head(type).kind === "entity" ? ENTITY : type);
}
