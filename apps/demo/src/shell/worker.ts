import { type Remote, wrap } from "comlink";
import { useEffect, useState } from "react";

export interface Started<Api> {
  /** Calls made before the worker has loaded wait their turn. */
  readonly api: Remote<Api>;
  /** Resolves if the worker cannot load, or dies. */
  readonly failure: Promise<Error>;
}

/** A worker started from its own address escapes the page's content security policy. One from a blob inherits it. */
export function startWorker<Api>(address: string): Started<Api> {
  const source = `import ${JSON.stringify(new URL(address, location.href))};`;
  const worker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })), { type: "module" });
  const failure = new Promise<Error>((resolve) => {
    worker.addEventListener("error", ({ message }) => resolve(new Error(message || "Its code did not load.")));
  });
  return { api: wrap<Api>(worker), failure };
}

/** Stops the page with a message if its worker fails, since no call would ever return. */
export function useWorkerFailure(failure: Promise<Error>): void {
  const [error, setError] = useState<Error>();
  useEffect(() => void failure.then(setError), [failure]);
  if (error !== undefined) throw error;
}
