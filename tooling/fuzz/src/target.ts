/** One parser to fuzz. */
export interface Target {
  /** Valid inputs, to be mutated. */
  readonly samples: readonly string[];
  /** Inputs that strain this grammar, `n` levels deep or `n` parts long. */
  readonly extremes?: (n: number) => readonly string[];
  /** Loads what the parser needs, and gives a function that reads one input and uses what it read. */
  open(): Reader | Promise<Reader>;
  /** The errors that need no line or caret: they give a path in the document, or are about all of it. */
  readonly placed?: RegExp;
  /** Where each word costs milliseconds, a longer input is cut to this many words and signs. */
  readonly mostTokens?: number;
  /** How many mutations the quick run tries. The default is 200. */
  readonly quick?: number;
}

export type Reader = (input: string) => unknown;
