import { DenotateError } from "@denotate/logic";
import type { CheckpointStore, Fingerprinted } from "./checkpoint.js";
import { digestOf } from "./digest.js";

// Every trainer resumes through this file: by `repeat` for a loop, by `stagesOf` for a sequence, or else by `openRun`.

export interface ResumeOptions {
  /** Where to save progress. A checkpoint that is already there is resumed. */
  readonly checkpoints?: CheckpointStore<Fingerprinted>;
  /** The least time between checkpoints. The default is from 1 to 30 seconds, by how long one takes to write. */
  readonly checkpointMs?: number;
  /** Anything else that a resumed run must share with the first, such as the learner's settings. */
  readonly identity?: string;
  /** Once it aborts, training saves a checkpoint and throws a "limit" error. */
  readonly signal?: AbortSignal;
}

/** Something that training changes. A snapshot is plain data, which later training leaves as it is. */
export interface Restorable<State = unknown> {
  snapshot(): State | Promise<State>;
  restore(snapshot: State): void | Promise<void>;
}

/** The data can teach nothing. Running again would end the same way, so the checkpoint is not worth keeping. */
export class NothingToLearn extends DenotateError {
  constructor(message: string) {
    super("input", message);
  }
}

export interface Run<State> {
  /** What an earlier run of the same work got to. */
  readonly saved: State | undefined;
  save(state: State): Promise<void>;
  /** Marks a place to resume from. It asks for the state only when a checkpoint is due, and throws after an abort. */
  reach(state: () => State | Promise<State>): Promise<void>;
}

const [LEAST_MS, MOST_MS] = [1000, 30_000];
/** Training goes on for this many times as long as the last checkpoint took. */
const WORK_PER_WRITE = 50;

/** `fingerprint` must differ whenever the data or the settings do. */
export async function openRun<State extends object>(
  { checkpoints, checkpointMs, signal }: ResumeOptions,
  fingerprint: string,
): Promise<Run<State>> {
  const saved = await checkpoints?.read();
  if (saved !== undefined && saved.fingerprint !== fingerprint) {
    const message = `${checkpoints?.name} is from a run with other examples or settings. Use those, or delete it to start afresh.`;
    throw new DenotateError("input", message);
  }
  const save = async (state: State): Promise<void> => checkpoints?.write({ ...state, fingerprint });
  let due = performance.now() + (checkpointMs ?? LEAST_MS);
  return {
    saved: saved as State | undefined,
    save,
    async reach(state) {
      const started = performance.now();
      if (checkpoints !== undefined && (signal?.aborted || started >= due)) {
        await save(await state());
        const ended = performance.now();
        due = ended + (checkpointMs ?? Math.min(Math.max(WORK_PER_WRITE * (ended - started), LEAST_MS), MOST_MS));
      }
      if (signal?.aborted) throw new DenotateError("limit", "Training was stopped.");
    },
  };
}

/** What a loop or a sequence of stages works on. */
export interface Work {
  /** The data and settings that decide the result, as `digestOf` reads them. */
  readonly given: unknown;
  /** All that one step or stage leaves changed for the next. */
  readonly changes?: readonly Restorable[];
}

interface Position {
  readonly snapshots: readonly unknown[];
}

/** Opens the work's run, and puts what it changes back as that run left it. */
async function resumeWork<State extends Position>(
  options: ResumeOptions,
  { given, changes = [] }: Work,
): Promise<Run<State>> {
  const run = await openRun<State>(options, options.checkpoints ? digestOf([options.identity, given]) : "");
  for (const [i, snapshot] of run.saved?.snapshots.entries() ?? []) await changes[i].restore(snapshot);
  return run;
}

function snapshotsOf({ changes = [] }: Work): Promise<unknown[]> {
  return Promise.all(changes.map((one) => one.snapshot()));
}

/** Calls `step` with each number from 0 up to `count` that an earlier run did not finish. */
export async function repeat(
  count: number,
  work: Work,
  options: ResumeOptions,
  step: (index: number) => Promise<void>,
): Promise<void> {
  const run = await resumeWork<Position & { readonly done: number }>(options, { ...work, given: [count, work.given] });
  for (let index = run.saved?.done ?? 0; index < count; index++) {
    await step(index);
    await run.reach(async () => ({ done: index + 1, snapshots: await snapshotsOf(work) }));
  }
}

/**
 * Does the next stage, or gives its result if an earlier run finished it. A result must be plain data.
 * A long stage passes `resume` to one loop or sequence of its own.
 */
export type Stage = <Result>(work: (resume: ResumeOptions) => Promise<Result>) => Promise<Result>;

interface Staged extends Position {
  readonly results: readonly unknown[];
  /** The unfinished stage's own checkpoint. */
  readonly inner?: Fingerprinted;
}

/** For work that goes in stages, which must come one at a time and in the same order in every run. */
export async function stagesOf(work: Work, options: ResumeOptions): Promise<Stage> {
  const { checkpoints, checkpointMs, signal } = options;
  if (checkpoints === undefined) return (stage) => stage({ signal });
  const run = await resumeWork<Staged>(options, work);
  let state: Staged = run.saved ?? { results: [], snapshots: [] };
  const within: CheckpointStore<Fingerprinted> = {
    name: checkpoints.name,
    read: async () => state.inner,
    write: (inner) => run.save({ ...state, inner }),
  };
  let count = 0;
  return async <Result>(stage: (resume: ResumeOptions) => Promise<Result>) => {
    const index = count++;
    if (index === state.results.length) {
      const result = await stage({ checkpoints: within, checkpointMs, signal });
      state = { results: [...state.results, result], snapshots: await snapshotsOf(work) };
      await run.save(state);
    }
    return state.results[index] as Result;
  };
}

/** The same seeded numbers, from a source that can be wound forward to where an earlier run left it. */
export function restorableRandom(source: () => number): (() => number) & Restorable<number> {
  let drawn = 0;
  const random = (): number => {
    drawn++;
    return source();
  };
  const restore = (count: number): void => {
    while (drawn < count) random();
  };
  return Object.assign(random, { snapshot: () => drawn, restore });
}
