import { setTimeout as sleep } from "node:timers/promises";
import { DenotateError, type ErrorCode } from "@denotate/logic";
import { Piscina } from "piscina";
import { ServerError, type ServerErrorCode } from "./errors.js";
import type { Question, Schema } from "./shapes.js";
import type { Loading, Outcome, Setup } from "./worker.js";

const CLOSE_MS = 2000;

/**
 * One worker. Each has a Piscina of its own: a shared one would end a thread, and so reload the data, whenever a client
 * left, and could not address each thread to load it or to close its connections.
 */
export class Thread {
  private readonly flag = new Int32Array(new SharedArrayBuffer(4));
  private readonly piscina = new Piscina({
    filename: new URL("./worker.js", import.meta.url).href,
    minThreads: 1,
    maxThreads: 1,
    // An idle worker must still hear from its database.
    atomics: "disabled",
    recordTiming: false,
  });
  private ending: Promise<void> | undefined;

  /** `onDeath` hears if it ends of itself. */
  constructor(onDeath: (reason: string) => void) {
    let reason = "It ended.";
    this.piscina.on("error", (error: Error) => {
      reason = error?.message ?? reason;
    });
    // Piscina tells of the error just after the end.
    this.piscina.once("workerDestroy", () => queueMicrotask(() => this.ending ?? onDeath(reason)));
  }

  async load(setup: Setup, quiet: boolean): Promise<Schema> {
    const loading: Loading = { ...setup, stop: this.flag, quiet };
    const outcome: Outcome<Schema, ErrorCode> = await this.piscina.run(loading, { name: "load" });
    if ("value" in outcome) return outcome.value;
    throw new DenotateError(outcome.code, outcome.message);
  }

  /** Resolves to the answer as JSON. */
  async ask(question: Question): Promise<string> {
    Atomics.store(this.flag, 0, 0);
    const outcome: Outcome<string, ServerErrorCode> = await this.piscina.run(question, { name: "ask" });
    if ("value" in outcome) return outcome.value;
    throw new ServerError(outcome.code, outcome.message);
  }

  /** Asks it to drop the question in hand. */
  stop(): void {
    Atomics.store(this.flag, 0, 1);
  }

  /** Lets it close its connections, if it still responds, and ends it. */
  close(): Promise<void> {
    this.stop();
    this.ending ??= Promise.race([this.piscina.run(null, { name: "close" }), sleep(CLOSE_MS, null, { ref: false })])
      .catch(() => undefined)
      .then(() => this.piscina.destroy());
    return this.ending;
  }

  /** Ends it at once. */
  kill(): Promise<void> {
    this.ending ??= this.piscina.destroy();
    return this.ending;
  }
}
