import { DenotateError } from "@denotate/logic";
import { OnnxError } from "@denotate/onnx";

/** For a promise's `catch`: passes a fault of the ONNX package on as the error that every caller expects. */
export function rethrow(error: unknown): never {
  throw error instanceof OnnxError ? new DenotateError(error.code, error.message, { cause: error }) : error;
}
