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

const [LONGEST_LINE, KEPT_AT_EACH_END] = [2000, 300];

/** Messages quote their input, which may be megabytes of one word. */
function clipped(message: string): string {
  if (message.length <= LONGEST_LINE) return message;
  return message.replace(/[^\n]+/g, (line) =>
    line.length <= LONGEST_LINE ? line : `${line.slice(0, KEPT_AT_EACH_END)} … ${line.slice(-KEPT_AT_EACH_END)}`,
  );
}

/** The error that every Denotate package throws for a fault in its input. The message is fit to show a user. */
export class DenotateError extends Error {
  override readonly name: string = "DenotateError";

  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(clipped(message), options);
  }
}
