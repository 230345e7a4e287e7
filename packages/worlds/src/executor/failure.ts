import type { Failure } from "@denotate/core";

/** Thrown to end one form with an outcome. It is not an Error, because search fails often and a stack is slow to make. */
export class Stop implements Failure {
  readonly ok = false;

  constructor(
    readonly code: Failure["code"],
    readonly reason: string,
  ) {}
}

export function needsDays(): Stop {
  return new Stop("undefined", "This needs days, but the dates are whole months.");
}
