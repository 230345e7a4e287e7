import { setTimeout as sleep } from "node:timers/promises";
import { printError } from "../output/terminal.js";
import { Crew } from "./crew.js";
import { ServerError } from "./errors.js";
import type { Question, Schema } from "./shapes.js";
import type { Thread } from "./thread.js";
import type { Setup } from "./worker.js";

export interface PoolSettings extends Setup {
  /** The default follows the cores and the memory. */
  readonly workers?: number;
  /** The most questions that may wait for a worker. */
  readonly queue: number;
  /** The longest that a question may run, and also the longest that it may wait. */
  readonly timeoutMs: number;
}

/** How long a worker has to drop a question that is out of time, before it is replaced. */
const OVERRUN_MS = 1000;
/** How long questions may still take once the pool is closing. */
const DRAIN_MS = 5000;

interface Job {
  readonly question: Question;
  readonly resolve: (json: string) => void;
  readonly reject: (error: ServerError) => void;
  timer?: NodeJS.Timeout;
  thread?: Thread;
}

/** Answers questions in worker threads, first come first served, within bounds on the queue and on time. */
export class Pool {
  private readonly crew: Crew;
  private readonly queue = new Set<Job>();
  private readonly running = new Map<Thread, Promise<void>>();
  private readonly unanswered = new Map<Job, Promise<string>>();
  private closing = false;

  private constructor(private readonly settings: PoolSettings) {
    this.crew = new Crew(
      settings,
      () => this.dispatch(),
      async (thread) => this.running.get(thread),
    );
  }

  /** Resolves once every worker has the data. */
  static async open(settings: PoolSettings): Promise<Pool> {
    const pool = new Pool(settings);
    try {
      await pool.crew.start(settings.workers);
      return pool;
    } catch (error) {
      await pool.close();
      throw error;
    }
  }

  get schema(): Schema {
    return this.crew.schema;
  }

  get load(): { workers: number; waiting: number } {
    return { workers: this.closing ? 0 : this.crew.ready.size, waiting: this.queue.size };
  }

  /** Resolves to the answer as JSON, or rejects with a `ServerError`. */
  async ask(question: Question, signal: AbortSignal): Promise<string> {
    if (this.closing) throw new ServerError("unavailable", "The server is stopping.");
    if (this.queue.size >= this.settings.queue) throw new ServerError("busy");
    let job!: Job;
    const answer = new Promise<string>((resolve, reject) => {
      job = { question, resolve, reject };
    });
    const cancel = (): void => this.drop(job, new ServerError("unavailable", "The question was cancelled."));
    const expire = (): void => this.drop(job, new ServerError(this.crew.ready.size > 0 ? "busy" : "unavailable"));
    job.timer = setTimeout(expire, this.settings.timeoutMs);
    this.unanswered.set(job, answer);
    this.queue.add(job);
    signal.addEventListener("abort", cancel);
    if (signal.aborted) cancel();
    this.dispatch();
    try {
      return await answer;
    } finally {
      signal.removeEventListener("abort", cancel);
      this.unanswered.delete(job);
    }
  }

  /** A running job keeps its timer, in case its worker does not stop. */
  private drop(job: Job, error: ServerError): void {
    if (this.queue.delete(job)) clearTimeout(job.timer);
    job.thread?.stop();
    job.reject(error);
  }

  private dispatch(): void {
    for (const thread of this.crew.ready) {
      const [job] = this.queue;
      if (job === undefined) return;
      if (this.running.has(thread)) continue;
      this.queue.delete(job);
      this.running.set(thread, this.run(job, thread));
    }
  }

  private async run(job: Job, thread: Thread): Promise<void> {
    const { timeoutMs } = this.settings;
    clearTimeout(job.timer);
    job.thread = thread;
    job.timer = setTimeout(() => {
      this.drop(job, new ServerError("timeout", `The question took more than ${timeoutMs / 1000} s.`));
      job.timer = setTimeout(() => this.crew.replace(thread, "It ran past the time limit."), OVERRUN_MS);
    }, timeoutMs);
    try {
      job.resolve(await thread.ask(job.question));
    } catch (error) {
      const isExpected = error instanceof ServerError;
      const isFault = !isExpected || error.code === "failed";
      if (isFault && this.unanswered.has(job)) printError(isExpected ? error.message : `A worker failed. ${error}`);
      job.reject(isExpected ? error : new ServerError("failed", "The worker that had the question failed."));
    } finally {
      clearTimeout(job.timer);
      job.thread = undefined;
      this.running.delete(thread);
      this.dispatch();
    }
  }

  /** Takes no more questions, gives those that it has a while to finish, and closes the sources. */
  async close(): Promise<void> {
    this.closing = true;
    await Promise.race([Promise.allSettled(this.unanswered.values()), sleep(DRAIN_MS, null, { ref: false })]);
    for (const job of this.unanswered.keys()) this.drop(job, new ServerError("unavailable", "The server is stopping."));
    await this.crew.close();
  }
}
