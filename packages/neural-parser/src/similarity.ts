import { cosineSimilarity, type Similarity } from "@denotate/core";
import { type Encoder, frozenFile, pooled } from "./input/frozen.js";
import { type RuntimeOptions, Sessions } from "./sessions.js";

/** Attention costs the square of the length, and a sentence encoder is not trained on longer texts. */
const MAX_WORDS = 200;

/** Similarity by a pretrained sentence encoder, such as MiniLM: the cosine of its mean token states. */
export async function encoderSimilarity(
  { config, weights, tokenizer }: Encoder,
  options: RuntimeOptions = {},
): Promise<Similarity> {
  const file = { name: "The encoder", bytes: frozenFile(config, config.layers, { weights, int8: true }) };
  const encode = await new Sessions(options).openFrozen({ config, tokenizer, file });
  return cosineSimilarity(async (texts) => {
    const sentences = texts.map((text) => text.match(/[\p{L}\p{M}\p{N}]+|\S/gu)?.slice(0, MAX_WORDS) ?? []);
    return ((await encode?.(sentences)) ?? []).map(pooled);
  });
}
