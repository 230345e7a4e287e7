import type { Floats } from "@denotate/onnx";
import type { Network } from "../tensors/network.js";

/** A sentence space, and a way to give each verb a tensor in N⊗S⊗N. */
export interface VerbForm {
  /** The sizes of the axes of a sentence. */
  readonly axes: readonly number[];
  /** Its legs are the subject, the object, and the sentence's axes. */
  networkOf(id: number): Network;
  /** What an intransitive verb takes in the place of an object. */
  readonly noObject: Floats;
  /** Where a sentence is not a noun's kind of vector: the weight, beside its noun, of what a relative clause asks for. */
  readonly gapScale?: number;
  vectorOf(sentence: Floats): Float32Array;
}
