/** A stretch of text, as character offsets. `end` is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export type ErrorCode =
  /** Text that is not well formed: a formula, a lexicon, a data file. */
  | "syntax"
  /** A form that does not type-check. */
  | "type"
  /** A file that is missing, unreadable or holds the wrong thing. */
  | "input"
  /** Input that could mean two things. The message names the option that settles it. */
  | "ambiguous"
  /** A stated limit on size, nesting or time was passed. */
  | "limit"
  /** A wrong argument or option. */
  | "usage"
  /** A plugin that cannot be loaded, or that broke its contract. */
  | "plugin";

/** The error that every Denotate package throws for a fault in its input. The message is fit to show a user. */
export class DenotateError extends Error {
  override readonly name: string = "DenotateError";

  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}
