import { DenotateError, type ErrorCode } from "@denotate/logic";

const CODES: Readonly<Record<ErrorCode, true>> = {
  syntax: true,
  type: true,
  input: true,
  ambiguous: true,
  limit: true,
  usage: true,
  plugin: true,
};

/** By its code and not its class, because a plugin may bring its own copy of the logic package. */
export function isDenotateError(error: unknown): error is DenotateError {
  return (
    error instanceof Error && "code" in error && typeof error.code === "string" && Object.hasOwn(CODES, error.code)
  );
}

/** What to throw when a plugin throws. A fault in the user's input passes through; anything else names the plugin. */
export function blame(plugin: string, error: unknown): DenotateError {
  if (isDenotateError(error)) return error;
  const detail = error instanceof Error ? error.message : String(error);
  return new DenotateError("plugin", `The ${plugin} failed: ${detail}`, { cause: error });
}
