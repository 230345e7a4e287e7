// What passes between the Walk page and its worker.
import type { Action, Following, MapSpec, Pose, Start } from "denotate/instructions";

export interface Inputs {
  readonly map: string;
  readonly instructions: string;
  /** The default is the map's own. */
  readonly start?: Start;
  readonly guess: boolean;
}

export interface ShownSentence {
  readonly text: string;
  readonly form: string;
  readonly actions: readonly Action[];
  readonly doubts: readonly string[];
}

export interface Trip {
  readonly status: Following["status"];
  readonly start: Pose;
  /** If it is declined, those before the sentence at fault. */
  readonly sentences: readonly ShownSentence[];
  readonly reason?: string;
}

export interface Outcome {
  readonly map?: MapSpec;
  readonly mapFault?: string;
  readonly trip?: Trip;
}
