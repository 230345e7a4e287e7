import { usageError, type Values } from "../command.js";
import { PARSER_OPTIONS } from "../plugins.js";
import { CONVERSATION_OPTIONS, EXECUTOR_OPTION, LEXICON_OPTION, SOURCE_OPTIONS } from "../sources.js";

const MAX_TIMEOUT_SECONDS = 86_400;

/** What `serve` and `mcp` share with `ask`. Their time limit covers the whole question, and not only its SQL. */
export const ENGINE_OPTIONS = {
  ...SOURCE_OPTIONS,
  ...PARSER_OPTIONS,
  ...LEXICON_OPTION,
  ...EXECUTOR_OPTION,
  now: CONVERSATION_OPTIONS.now,
  terms: { value: "FILE", help: 'Your own terms, such as "revenue = price * quantity". It is only read.' },
  lessons: { value: "FILE", help: "Questions that you have taught. It is only read." },
  timeout: { value: "SECONDS", help: "The longest that a question may take. The default is 30." },
} as const;

export function timeoutOf({ timeout = "30" }: Values<typeof ENGINE_OPTIONS>): number {
  if (Number(timeout) > 0 && Number(timeout) <= MAX_TIMEOUT_SECONDS) return 1000 * Number(timeout);
  throw usageError(`--timeout takes seconds above 0, up to ${MAX_TIMEOUT_SECONDS}, not "${timeout}".`);
}

/** Resolves at the first SIGINT or SIGTERM. A second one ends the process as usual. */
export function whenInterrupted(): Promise<void> {
  return new Promise((resolve) => {
    const stop = (): void => {
      process.off("SIGINT", stop).off("SIGTERM", stop);
      resolve();
    };
    process.on("SIGINT", stop).on("SIGTERM", stop);
  });
}
