import type { Folder } from "@denotate/core/folder";
import { decodeJson } from "@denotate/core/internal";
import type { BertConfig } from "@denotate/onnx";
import type { FrozenEncoder } from "./model.js";

export const FORMATS = {
  parser: { format: "denotate-neural-parser", version: 1 },
  tables: { format: "denotate-table-model", version: 1 },
} as const;

/** The frozen layers and their tokenizer. */
export async function readFrozen({ part, check }: Folder<unknown>, config: BertConfig): Promise<FrozenEncoder> {
  check(() => {
    if (![config.width, config.layers, config.positions].every(Number.isInteger))
      throw new Error("its encoder's sizes are missing.");
  });
  const [tokenizer, file] = await Promise.all([part("tokenizer"), part("frozen")]);
  return { config, tokenizer: decodeJson(tokenizer), file };
}
