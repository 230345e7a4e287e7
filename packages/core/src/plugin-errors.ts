import { DenotateError } from "@denotate/logic";

/** By shape as well as class, because a plugin may bring its own copy of the logic package. */
export function isDenotateError(error: unknown): error is DenotateError {
  return error instanceof DenotateError || (error instanceof Error && error.name === "DenotateError");
}

/** What to throw when a plugin throws. A fault in the user's input passes through; anything else names the plugin. */
export function blame(plugin: string, error: unknown): DenotateError {
  if (isDenotateError(error)) return error;
  const detail = error instanceof Error ? error.message : String(error);
  return new DenotateError("plugin", `The ${plugin} failed: ${detail}`, { cause: error });
}
