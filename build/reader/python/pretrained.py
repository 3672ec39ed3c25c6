"""Starts a network from the published encoder."""

import sys

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn

from int8 import Int8Linear
from network import POSITIONS, Network

PARTS = {
    "attend": ["attention.self.query", "attention.self.key", "attention.self.value"],
    "mix": ["attention.output.dense"],
    "widen": ["intermediate.dense"],
    "narrow": ["output.dense"],
    "first_norm": ["attention.output.LayerNorm"],
    "second_norm": ["output.LayerNorm"],
}


def load_encoder(network: Network, name: str, kept_pieces: list[int], sample: tuple[Tensor, ...]) -> None:
    """`kept_pieces` are rows of the published vocabulary. `sample` is a batch, to measure the layers' inputs on."""
    published = load_file(hf_hub_download(name, "model.safetensors"))

    def embedding(key: str) -> Tensor:
        return published[f"roberta.embeddings.{key}"]

    state = {
        "pieces.weight": embedding("word_embeddings.weight")[kept_pieces],
        # RoBERTa counts positions from 2.
        "positions.weight": embedding("position_embeddings.weight")[2 : 2 + POSITIONS]
        + embedding("token_type_embeddings.weight"),
        "norm.weight": embedding("LayerNorm.weight"),
        "norm.bias": embedding("LayerNorm.bias"),
    }
    layers = [f"frozen.{at}" for at in range(len(network.frozen))] + [
        f"layers.{at}" for at in range(len(network.layers))
    ]
    for depth, layer in enumerate(layers):
        for own, parts in PARTS.items():
            for field in ("weight", "bias"):
                tensors = [published[f"roberta.encoder.layer.{depth}.{part}.{field}"] for part in parts]
                state[f"{layer}.{own}.{field}"] = torch.cat(tensors)
    network.load_state_dict(state, strict=False)

    def fit(module: nn.Module, inputs: tuple[Tensor]) -> None:
        assert isinstance(module, Int8Linear)
        module.damp(inputs[0])
        module.requantise()

    hooks = [module.register_forward_pre_hook(fit) for module in network.modules() if isinstance(module, Int8Linear)]
    with torch.no_grad():
        network(*sample)
    for hook in hooks:
        hook.remove()


if __name__ == "__main__":
    # `python pretrained.py MODEL FILE` says where that file of the published model is.
    print(hf_hub_download(*sys.argv[1:3]))
