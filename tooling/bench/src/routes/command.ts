import { type ChildProcessByStdio, spawn } from "node:child_process";
import type { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import type { Measurement } from "../harness/route.js";

const BIN = fileURLToPath(new URL("../../../../apps/cli/bin/denotate.cjs", import.meta.url));
const PROBE = fileURLToPath(new URL("probe.cjs", import.meta.url));

/** What a command has used since it started. The probe sends these as messages. */
export type Usage = Required<Measurement>;
export type Started = ChildProcessByStdio<null, Readable, Readable>;

/** Starts the built `denotate`, with the probe in it. */
export function startCommand(args: readonly string[], cwd: string, signal?: AbortSignal): Started {
  return spawn(process.execPath, ["--require", PROBE, BIN, ...args], {
    cwd,
    signal,
    killSignal: "SIGKILL",
    stdio: ["ignore", "pipe", "pipe", "ipc"],
    env: { ...process.env, DENOTATE_TOKEN: "" },
  }) as Started;
}
