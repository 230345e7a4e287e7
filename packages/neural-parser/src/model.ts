import type { ModelFile } from "@denotate/core/folder";
import { derive, type State } from "@denotate/learning";
import { sameTerm, type Term } from "@denotate/logic";
import type { BertConfig } from "@denotate/onnx";
import type { TokenizerFiles } from "./input/frozen.js";
import { fixedActions, type Prepared } from "./input/prepare.js";
import type { Vocabulary } from "./input/vocabulary.js";
import { inWritingOrder } from "./input/writing-order.js";
import type { Usage } from "./links.js";
import type { Architecture } from "./network/blocks.js";
import { encode, encoderFeeds, rowCount } from "./network/encoder.js";
import type { Network } from "./network/network.js";
import type { NeuralSettings } from "./settings.js";

export type { ModelFile };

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

/** Past `maxSteps` a form may only be wound up: by leaves, or by a constant where no leaf fits. */
function hasRoomFor(state: State, id: number, maxSteps: number): boolean {
  const { actions, steps, open } = state;
  const { arity, kind } = actions[id];
  if (arity === 0 || steps + open + arity <= maxSteps) return true;
  return kind === "constant" && steps < 3 * maxSteps && state.legal().every((other) => actions[other].arity > 0);
}

export function architectureOf({
  settings,
  vocabulary,
  frozen,
}: Pick<NeuralModel, "settings" | "vocabulary" | "frozen">): Network<Prepared, Term> {
  const architecture: Architecture = {
    settings,
    bert: frozen?.config,
    featureCount: vocabulary.features.length,
    fixedCount: fixedActions(vocabulary).length,
  };
  return {
    ...architecture,
    encode,
    rowCount,
    hasRoomFor,
    feeds: (questions, random) => encoderFeeds(architecture, questions, random),
    derive: ({ start, slots }, form) => derive(start, inWritingOrder(form, slots)),
    same: sameTerm,
  };
}
