import * as nn from "@denotate/onnx";

/** A BERT of random weights whose word pieces are letters, so that nothing is downloaded. */
export function letterEncoder() {
  const letters = [..."abcdefghijklmnopqrstuvwxyz0123456789"];
  const pieces = ["[UNK]", "[CLS]", "[SEP]", ...letters, ...letters.map((letter) => `##${letter}`)];
  const json = {
    added_tokens: [],
    normalizer: null,
    pre_tokenizer: { type: "BertPreTokenizer" },
    post_processor: { type: "BertProcessing", cls: ["[CLS]", 1], sep: ["[SEP]", 2] },
    decoder: null,
    model: {
      type: "WordPiece",
      unk_token: "[UNK]",
      continuing_subword_prefix: "##",
      vocab: Object.fromEntries(pieces.map((piece, id) => [piece, id])),
    },
  };
  const config = {
    vocabulary: pieces.length,
    positions: 24,
    segments: 2,
    width: 16,
    layers: 2,
    heads: 2,
    feedForward: 32,
    epsilon: 1e-12,
  };
  const ids = new nn.Graph().input("ids", ["n"], "int32");
  nn.bertLayers(config, nn.bertEmbeddings(config, ids, ids));
  return { config, weights: nn.initialWeights(ids.graph, 1), tokenizer: { json, config: {} } };
}
