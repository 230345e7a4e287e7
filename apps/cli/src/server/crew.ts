import { statSync } from "node:fs";
import { availableParallelism, freemem } from "node:os";
import { isDenotateError } from "@denotate/core";
import { usageError } from "../command.js";
import { printError } from "../output/terminal.js";
import type { Schema } from "./shapes.js";
import { Thread } from "./thread.js";
import type { Setup } from "./worker.js";

const MAX_DEFAULT_WORKERS = 4;
const RETRY_MS = 5000;

/** One a core, as long as the further copies of the data take at most half of the free memory. */
export function workerCount(bytesEach: number, cores: number, freeBytes: number): number {
  return Math.min(MAX_DEFAULT_WORKERS, cores, 1 + Math.floor(Math.max(freeBytes, 0) / 2 / Math.max(bytesEach, 1)));
}

/** Differs once a file has changed. An address, or a path that is amiss, is left for the loader. */
function stampOf(paths: readonly string[]): string {
  const stamps = paths.map((path) => {
    try {
      const stats = statSync(path);
      return stats.isFile() || stats.isDirectory() ? `${stats.size}@${stats.mtimeMs}` : undefined;
    } catch {
      return "";
    }
  });
  const stream = stamps.indexOf(undefined);
  if (stream < 0) return stamps.join();
  throw usageError(`${paths[stream]} can be read only once, and each worker reads the data. Save it as a file.`);
}

/** Keeps a number of workers loaded with the same data. */
export class Crew {
  schema: Schema = { tables: [], relations: [] };
  /** The workers that may be given questions. */
  readonly ready = new Set<Thread>();
  /** Those, and the ones that are loading or leaving. */
  private readonly all = new Set<Thread>();
  private size = 1;
  private stamp = "";
  private hiring = false;
  private closed = false;

  constructor(
    private readonly setup: Setup,
    private readonly onReady: () => void,
    /** Resolves once a worker has no question in hand. */
    private readonly whenIdle: (thread: Thread) => Promise<unknown>,
  ) {}

  /** The first worker loads alone, to report a bad source once and to show how much memory each takes. */
  async start(size: number | undefined): Promise<void> {
    const before = process.memoryUsage.rss();
    await this.hire(false);
    const after = process.memoryUsage.rss();
    const free = Math.min(freemem(), (process.constrainedMemory() || Infinity) - after);
    this.size = size ?? workerCount(after - before, availableParallelism(), free);
    await Promise.all(Array.from({ length: this.size - 1 }, () => this.hire(true)));
    void this.refill();
  }

  private async hire(quiet: boolean): Promise<void> {
    const stamp = stampOf(this.setup.paths);
    const thread: Thread = new Thread((reason) => this.replace(thread, reason));
    this.all.add(thread);
    try {
      this.schema = await thread.load(this.setup, quiet);
    } catch (error) {
      this.forget(thread, thread.kill());
      throw error;
    }
    if (this.closed) return;
    // The files have changed since the others read them. An answer must not depend on which worker gives it.
    if (stamp !== this.stamp) {
      for (const stale of this.ready) {
        const closing = this.whenIdle(stale).then(() => stale.close());
        this.forget(stale, closing);
      }
    }
    this.stamp = stamp;
    this.ready.add(thread);
    this.onReady();
  }

  private forget(thread: Thread, ending: Promise<void>): void {
    this.ready.delete(thread);
    void ending.then(() => this.all.delete(thread));
  }

  replace(thread: Thread, reason: string): void {
    const wasReady = this.ready.has(thread);
    this.forget(thread, thread.kill());
    if (!wasReady || this.closed) return;
    printError(`A worker is being replaced. ${reason}`);
    void this.refill();
  }

  /** One round at a time, and a pause between rounds, so that a file that is missing or always changing costs little. */
  private async refill(): Promise<void> {
    if (this.hiring) return;
    this.hiring = true;
    for (let tries = this.size; tries > 0 && this.ready.size < this.size && !this.closed; tries--) {
      await this.hire(true).catch((error: Error) => {
        tries = 0;
        if (!this.closed) printError(`A worker could not load. ${isDenotateError(error) ? error.message : error}`);
      });
    }
    this.hiring = false;
    if (this.ready.size < this.size && !this.closed) setTimeout(() => this.refill(), RETRY_MS).unref();
  }

  async close(): Promise<void> {
    this.closed = true;
    this.ready.clear();
    await Promise.all([...this.all].map((thread) => thread.close()));
  }
}
