import { useEffect, useState } from "react";
import { messageOf } from "./messages.js";

export interface Async<Value> {
  readonly value?: Value;
  readonly error?: string;
  /** While it is true, `value` and `error` are those of the load before. */
  readonly pending: boolean;
}

/** The outcome of the latest `load`, which must be memoised. One that is overtaken is ignored. */
export function useAsync<Value>(load: () => Promise<Value>, delayMs = 0): Async<Value> {
  const [settled, setSettled] = useState<{ load?: unknown; value?: Value; error?: string }>({});
  const pending = settled.load !== load;
  useEffect(() => {
    if (!pending) return;
    let wanted = true;
    const start = (): unknown =>
      load().then(
        (value) => wanted && setSettled({ load, value }),
        (error: unknown) => wanted && setSettled({ load, error: messageOf(error) }),
      );
    const timer = delayMs > 0 ? setTimeout(start, delayMs) : void start();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [load, delayMs, pending]);
  return { value: settled.value, error: settled.error, pending };
}
