/** A fault in what the caller gave. It has the codes of `DenotateError`, which this package may not import. */
export class OnnxError extends Error {
  override readonly name: string = "OnnxError";

  constructor(
    readonly code: "input" | "usage" | "plugin",
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}
