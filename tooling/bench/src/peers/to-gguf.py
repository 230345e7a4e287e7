"""Fetches a SmolLM model and writes it for llama.cpp, with 8-bit weights. Usage: OWNER/NAME OUT.gguf"""

import json
import sys
from pathlib import Path

import gguf
import ml_dtypes  # Lets NumPy read bfloat16.
import numpy
from huggingface_hub import snapshot_download
from safetensors import safe_open

name, out = sys.argv[1:]
folder = Path(snapshot_download(name, allow_patterns=["config.json", "tokenizer*.json", "model*.safetensors"]))
config = json.loads((folder / "config.json").read_text())
if config["model_type"] != "llama" or "SmolLM" not in name:
    sys.exit(f"Only SmolLM models are converted here. For {name}, give --model a GGUF file.")
heads, key_heads = config["num_attention_heads"], config["num_key_value_heads"]

writer = gguf.GGUFWriter(out, "llama")
writer.add_block_count(config["num_hidden_layers"])
writer.add_context_length(config["max_position_embeddings"])
writer.add_embedding_length(config["hidden_size"])
writer.add_feed_forward_length(config["intermediate_size"])
writer.add_head_count(heads)
writer.add_head_count_kv(key_heads)
writer.add_rope_freq_base(config["rope_theta"])
writer.add_layer_norm_rms_eps(config["rms_norm_eps"])

tokenizer = json.loads((folder / "tokenizer.json").read_text())
tokens = sorted(tokenizer["model"]["vocab"], key=tokenizer["model"]["vocab"].get)
special = {token["content"] for token in tokenizer["added_tokens"]}
writer.add_tokenizer_model("gpt2")
writer.add_tokenizer_pre("smollm")
writer.add_token_list(tokens)
writer.add_token_types([gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens])
gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer)

names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
for file in sorted(folder.glob("model*.safetensors")):
    with safe_open(file, "numpy") as tensors:
        for key in tensors.keys():
            tensor = tensors.get_tensor(key)
            # llama.cpp rotates neighbouring pairs of a head, where the original rotates its two halves.
            rotated = {"q_proj": heads, "k_proj": key_heads}.get(key.split(".")[-2])
            if rotated:
                tensor = tensor.reshape(rotated, 2, -1, tensor.shape[1]).swapaxes(1, 2).reshape(tensor.shape)
            target = names.get_name(key, try_suffixes=(".weight",))
            if tensor.ndim == 1:
                writer.add_tensor(target, tensor.astype(numpy.float32))
            else:
                kind = gguf.GGMLQuantizationType.Q8_0
                writer.add_tensor(target, gguf.quantize(tensor.astype(numpy.float32), kind), raw_dtype=kind)
writer.write_header_to_file()
writer.write_kv_data_to_file()
writer.write_tensors_to_file()
writer.close()
