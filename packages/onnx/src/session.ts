import type * as Ort from "onnxruntime-web";
import { OnnxError } from "./errors.js";
import type { Value } from "./values.js";

export type Runtime = "native" | "wasm";

export interface SessionOptions {
  /** By default native in Node, with WebAssembly as the fallback, and WebAssembly elsewhere. */
  readonly runtime?: Runtime;
  /** onnxruntime's execution providers, best first, such as "cuda", "coreml", "dml" or "webgpu". Default: the CPU. */
  readonly providers?: readonly string[];
  /** Threads of the native runtime. By default, one for each core. */
  readonly threads?: number;
  /** Told when WebAssembly stands in for a native runtime that did not load. By default, a process warning. */
  readonly onFallback?: (message: string) => void;
  /** What to call the model in an error, such as its file's name. */
  readonly name?: string;
}

export type Feeds = Readonly<Record<string, Value>>;

export interface Session {
  readonly runtime: Runtime;
  readonly inputs: readonly string[];
  /** Feeds that the model does not take are ignored. */
  run(feeds: Feeds): Promise<Record<string, Value>>;
  release(): Promise<void>;
}

function messageOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).split("\n")[0];
}

async function loadRuntime({ runtime, onFallback }: SessionOptions): Promise<[Runtime, typeof Ort]> {
  const inNode = globalThis.process?.versions?.node !== undefined;
  if (runtime === "native" && !inNode) throw new OnnxError("usage", "The native runtime needs Node.");
  if (runtime !== "wasm" && inNode) {
    try {
      // Telemetry is compiled into the native library, which reads this as it loads.
      process.env.ORT_DISABLE_TELEMETRY = "1";
      return ["native", (await import("onnxruntime-node")) as typeof Ort];
    } catch (cause) {
      const problem = `onnxruntime-node did not load (${messageOf(cause)}).`;
      const remedy = "Install it with ONNXRUNTIME_NODE_INSTALL=skip npm install onnxruntime-node.";
      if (runtime === "native") throw new OnnxError("plugin", `${problem} ${remedy}`, { cause });
      (onFallback ?? process.emitWarning)(`${problem} Using WebAssembly, which is slower. ${remedy}`);
    }
  }
  return ["wasm", await import("onnxruntime-web")];
}

/** Opens the bytes of an ONNX file. The runtime itself is loaded on first use. */
export async function createSession(model: Uint8Array, options: SessionOptions = {}): Promise<Session> {
  const { providers, threads, name = "The model" } = options;
  const [runtime, ort] = await loadRuntime(options);
  let session: Ort.InferenceSession;
  try {
    session = await ort.InferenceSession.create(model, {
      executionProviders: providers ?? [runtime === "native" ? "cpu" : "wasm"],
      logSeverityLevel: 4,
      ...(threads !== undefined && { intraOpNumThreads: threads }),
      // Spinning threads starve the next session and the caller, and halve the speed on a busy machine.
      extra: { session: { intra_op: { allow_spinning: "0" } } },
    });
  } catch (cause) {
    const reason = messageOf(cause);
    if (providers !== undefined && /provider|backend/i.test(reason))
      throw new OnnxError("usage", `The execution provider ${providers.join(", ")} cannot start: ${reason}`, { cause });
    throw new OnnxError("input", `${name} is not an ONNX file that can be run: ${reason}`, { cause });
  }

  const inputs = session.inputNames;
  const run = async (feeds: Feeds): Promise<Record<string, Value>> => {
    const tensors: Record<string, Ort.Tensor> = Object.create(null);
    for (const input of inputs) {
      if (!Object.hasOwn(feeds, input)) throw new OnnxError("usage", `${name} needs the input "${input}".`);
      const { type, data, shape } = feeds[input];
      tensors[input] = new ort.Tensor(type, data, shape);
    }
    const results = await session.run(tensors).catch((cause: unknown) => {
      throw new OnnxError("usage", `${name} could not run on these inputs: ${messageOf(cause)}`, { cause });
    });
    const values: Record<string, Value> = Object.create(null);
    for (const output of session.outputNames) {
      const { type, data, dims } = results[output];
      values[output] = { type, data, shape: dims } as Value;
    }
    return values;
  };
  return { runtime, inputs, run, release: () => session.release() };
}
