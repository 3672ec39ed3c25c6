"""`python revive.py STAGE`: gives a stage its weights back from its exported reader.

Training multiplies in the same 8 bits, so nothing that the network knew is lost.
"""

import json
import sys
from pathlib import Path

import numpy as np
import onnx
import torch

from network import QUERY_WIDTH, WIDTH
from weights import save


def revive(stage: Path) -> None:
    graph = onnx.load(stage / "reader" / "reader.onnx").graph
    exported = {tensor.name: torch.tensor(onnx.numpy_helper.to_array(tensor)) for tensor in graph.initializer}
    network = {name: tensor for name, tensor in exported.items() if name.endswith((".weight", ".bias", ".damping"))}
    for name in [name.removesuffix(".whole") for name in exported if name.endswith(".whole")]:
        weight = exported[f"{name}.whole"] * exported[f"{name}.scale"]
        network[f"{name}.weight"] = weight if name in ("pieces", "positions") else weight.T.contiguous()

    vectors = torch.tensor(np.fromfile(stage / "traits.bin", np.float16)).view(-1, QUERY_WIDTH).float()
    traits = {"own": vectors * QUERY_WIDTH**0.5, "projection": torch.zeros(WIDTH, QUERY_WIDTH)}
    names = json.loads((stage / "prepared.json").read_text())["traits"]
    save({"network": network, "traits": traits, "names": names}, stage / "weights.pt")


if __name__ == "__main__":
    revive(Path(sys.argv[1]))
