import type { BertConfig } from "@denotate/onnx";
import type { TokenizerFiles } from "./input/frozen.js";
import { fixedActions } from "./input/prepare.js";
import type { Vocabulary } from "./input/vocabulary.js";
import type { Usage } from "./links.js";
import type { Architecture } from "./network/blocks.js";
import type { NeuralSettings } from "./settings.js";

export interface ModelFile {
  /** What to call it in a message. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** The part of a pretrained encoder that training does not change. */
export interface FrozenEncoder {
  readonly config: BertConfig;
  readonly tokenizer: TokenizerFiles;
  readonly file: ModelFile;
}

/** A trained parser, as plain data. */
export interface NeuralModel {
  readonly settings: NeuralSettings;
  readonly vocabulary: Vocabulary;
  readonly usage: Usage;
  readonly frozen?: FrozenEncoder;
  readonly encoder: ModelFile;
  readonly decoder: ModelFile;
  /** The learned weights as safetensors, which only further training needs. An int8 model has none. */
  readonly weights?: ModelFile;
}

export function architectureOf({
  settings,
  vocabulary,
  frozen,
}: Pick<NeuralModel, "settings" | "vocabulary" | "frozen">): Architecture {
  return {
    settings,
    bert: frozen?.config,
    featureCount: vocabulary.features.length,
    fixedCount: fixedActions(vocabulary).length,
  };
}
