import type { Rows } from "@denotate/core";
import type { Term } from "@denotate/logic";
import type { Floats } from "@denotate/onnx";
import type { Lexeme } from "./kinds.js";
import type { Network } from "./network.js";

/** One way to read a content word. */
export interface Sense extends Lexeme {
  /** A log probability. */
  readonly score: number;
  /** Whether it modifies verbs rather than nouns. Its kind is then "adj", and it acts on the subject. */
  readonly adverb?: boolean;
}

/** A choice of the noun space and the sentence space, with a tensor for each word. */
export interface TensorSpace {
  /** The sizes of the axes of a noun and of a sentence. */
  readonly axes: Readonly<Record<"n" | "s", readonly number[]>>;
  /** Whether results are true or false, so that no word may be passed over or read loosely. */
  readonly exact: boolean;
  sensesOf(word: string): readonly Sense[];
  tensorOf(lexeme: Lexeme): Network | undefined;
  /** Why a linear form would still come out wrong here, if it would. */
  faultOf?(form: Term): string | undefined;
  /** A noun's or a sentence's tensor as a vector to compare with others. */
  vectorOf(tensor: Floats, space: "n" | "s"): Float32Array;
  /** The same, to show. By default it is the vector's numbers. */
  rowsOf?(tensor: Floats, space: "n" | "s"): Rows;
}
