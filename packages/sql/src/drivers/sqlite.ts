import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { basename } from "node:path";
import type { Parameter } from "../query/expr.js";
import type { Statement } from "../query/render.js";
import { atExit } from "./at-exit.js";
import { type Driver, type RawRows, StatementError } from "./driver.js";
import { Pool } from "./pool.js";
import { inspectColumns, readCatalog } from "./sqlite-catalog.js";

type Reply = { readonly page: RawRows; readonly done: boolean } | { readonly error: string };

/** Faults of the file, and not of a statement. */
const FILE_FAULT = /not a database|malformed|unable to open|disk i\/o|is locked/i;

function boundValue({ value }: Parameter): string | number | bigint {
  return typeof value === "boolean" || Number.isSafeInteger(value) ? BigInt(value) : value;
}

function start(): ChildProcess {
  const program = createRequire(import.meta.url).resolve("@denotate/sql/sqlite-process");
  const env = { ...process.env, NODE_OPTIONS: "" };
  const child = fork(program, {
    execArgv: [],
    env,
    serialization: "advanced",
    stdio: ["ignore", "ignore", "ignore", "ipc"],
  });
  // In the middle of a statement, it would not notice that we have gone.
  const forget = atExit(() => child.kill("SIGKILL"));
  // A request hears of an error for itself. Between requests there is nobody to tell.
  return child.once("exit", forget).on("error", () => {});
}

/** The process keeps ours alive only while it owes a reply. */
async function request(child: ChildProcess, message: object, signal?: AbortSignal): Promise<Reply> {
  const settled = new AbortController();
  const stop = (): boolean => child.kill("SIGKILL");
  signal?.throwIfAborted();
  signal?.addEventListener("abort", stop);
  for (const handle of [child, child.channel]) handle?.ref();
  try {
    child.send(message);
    const ended = once(child, "exit", settled).then(() => Promise.reject(new Error("SQLite's process ended")));
    return (await Promise.race([once(child, "message", settled), ended]))[0];
  } finally {
    settled.abort();
    signal?.removeEventListener("abort", stop);
    for (const handle of [child, child.channel]) handle?.unref();
  }
}

export function sqliteDriver(path: string, label = basename(path)): Driver {
  const pool = new Pool<ChildProcess>(
    start,
    (child) => child.connected && !child.killed,
    (child) => child.kill("SIGKILL"),
  );
  return {
    dialect: "sqlite",
    label,
    catalog: readCatalog,
    inspect: inspectColumns,
    async *pages({ sql, parameters }: Statement, signal: AbortSignal): AsyncGenerator<RawRows> {
      const child = await pool.take(signal);
      let isOpen = false;
      try {
        for (let message: object = { path, sql, parameters: parameters.map(boundValue) }; ; message = {}) {
          const reply = await request(child, message, signal);
          if ("error" in reply)
            throw FILE_FAULT.test(reply.error) ? new Error(reply.error) : new StatementError(reply.error);
          isOpen = !reply.done;
          yield reply.page;
          if (reply.done) return;
        }
      } finally {
        // An open statement would keep the file locked against its writers.
        if (isOpen && child.connected && !child.killed)
          await request(child, { drop: true }).catch(() => child.kill("SIGKILL"));
        pool.give(child);
      }
    },
    close: async () => pool.close(),
  };
}
