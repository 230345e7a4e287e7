import { useCallback, useState } from "react";
import { useAsync } from "../shell/use-async.js";
import { service } from "./client.js";

export interface ModelState {
  readonly status: "unused" | "loading" | "ready" | "failed";
  readonly error?: string;
  retry(): void;
}

/** Loads the table model in the background, from the time that it is first wanted. */
export function useModel(isWanted: boolean): ModelState {
  const [attempt, setAttempt] = useState(0);
  if (isWanted && attempt === 0) setAttempt(1);
  const { error, pending } = useAsync(useCallback(async () => attempt > 0 && service.loadModel(), [attempt]));
  const status = attempt === 0 ? "unused" : pending ? "loading" : error === undefined ? "ready" : "failed";
  return { status, error, retry: () => setAttempt(attempt + 1) };
}
