// The entry of a worker thread. It holds one engine, and answers one question at a time.
import { isDenotateError } from "@denotate/core";
import type { ErrorCode } from "@denotate/logic";
import { readText } from "denotate";
import { loadEngine } from "../sources.js";
import { ServerError, type ServerErrorCode } from "./errors.js";
import { type Bounds, reply } from "./reply.js";
import { schemaOf } from "./schema.js";
import type { Question, Schema } from "./shapes.js";

export interface Setup {
  readonly paths: readonly string[];
  readonly values: Parameters<typeof loadEngine>[1];
  readonly bounds: Bounds;
}

export interface Loading extends Setup {
  /** Shared with the main thread, which sets it to 1 to stop the question in hand. */
  readonly stop: Int32Array;
  /** Another worker has printed the notes on how the sources were read. */
  readonly quiet: boolean;
}

/** An error loses its code on the way between threads, so expected ones travel as values. */
export type Outcome<Value, Code> = { readonly value: Value } | { readonly code: Code; readonly message: string };

const POLL_MS = 25;

// What a plugin prints must not get into a protocol on standard output.
process.stdout.write = process.stderr.write.bind(process.stderr);

let loaded: (Loading & { readonly engine: Awaited<ReturnType<typeof loadEngine>> }) | undefined;

export async function load(loading: Loading): Promise<Outcome<Schema, ErrorCode>> {
  try {
    // Nothing here creates a file of terms or lessons, so a missing one is a mistyped name.
    for (const file of [loading.values.terms, loading.values.lessons]) if (file !== undefined) await readText(file);
    const engine = await loadEngine(loading.paths, loading.values, { threads: 1, quiet: loading.quiet });
    // Terms are otherwise first read by a question, and a bad file should stop the start.
    await engine.terms.list();
    if (engine.savesLessons) await engine.lessons.list();
    loaded = { ...loading, engine };
    return { value: schemaOf(engine) };
  } catch (error) {
    if (isDenotateError(error)) return { code: error.code, message: error.message };
    throw error;
  }
}

/** A busy thread gets no events, so reading `aborted` looks at the flag. The timer serves those that only listen. */
function follow(stop: Int32Array): { signal: AbortSignal; timer: NodeJS.Timeout } {
  const controller = new AbortController();
  let aborted = false;
  const look = (): boolean => {
    if (aborted || Atomics.load(stop, 0) === 0) return aborted;
    aborted = true;
    controller.abort();
    return true;
  };
  return {
    signal: Object.defineProperty(controller.signal, "aborted", { get: look }),
    timer: setInterval(look, POLL_MS),
  };
}

export async function ask(question: Question): Promise<Outcome<string, ServerErrorCode>> {
  if (loaded === undefined) throw new Error("The worker has no data.");
  const { signal, timer } = follow(loaded.stop);
  try {
    return { value: await reply(loaded.engine, question, loaded.bounds, signal) };
  } catch (error) {
    if (error instanceof ServerError) return { code: error.code, message: error.message };
    if (isDenotateError(error))
      return { code: error.code === "usage" ? "bad_request" : "failed", message: error.message };
    throw error;
  } finally {
    clearInterval(timer);
  }
}

export async function close(): Promise<void> {
  await loaded?.engine.close?.();
}
