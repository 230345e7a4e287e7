import type { Term } from "@denotate/logic";

export interface EpochReport {
  /** From 1. */
  readonly epoch: number;
  /** The mean over the examples that were learned from. */
  readonly loss: number;
  /** The share of examples that had a right form which the learner can produce. */
  readonly coverage: number;
  /** From 0 to 1, if dev was scored after this epoch. */
  readonly devAccuracy?: number;
}

/** What every trainer's checkpoint has. */
export interface Fingerprinted {
  /** Tells one run's examples and settings from another's. */
  readonly fingerprint: string;
}

/** All that `train` needs to go on exactly as if it had never stopped. */
export interface Checkpoint extends Fingerprinted {
  /** How many batches are done, over all epochs. */
  readonly step: number;
  readonly snapshot: Uint8Array;
  /** The best model on dev so far. */
  readonly best?: { readonly epoch: number; readonly snapshot: Uint8Array };
  readonly history: readonly EpochReport[];
  /** The unfinished epoch's totals. */
  readonly loss: number;
  readonly used: number;
  /** For each example, the right forms found so far. */
  readonly memories: readonly (readonly Term[])[];
  /** From the learner's `notesOn`. */
  readonly notes?: unknown;
}

/** Where a run keeps its latest checkpoint. `@denotate/learning/node` has one for files. */
export interface CheckpointStore<State = Checkpoint> {
  /** What to call it in a message. */
  readonly name: string;
  read(): Promise<State | undefined>;
  /** Must leave the old checkpoint or the new one, never a mix. */
  write(checkpoint: State): Promise<void>;
}
