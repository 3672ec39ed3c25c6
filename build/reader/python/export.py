"""`python export.py STAGE OUT`: writes a finished stage as 8-bit ONNX, and its traits' vectors."""

import sys
from pathlib import Path

import onnx
import torch
from onnx.external_data_helper import set_external_data
from torch import Tensor, nn

from int8 import ACTIVATION_LIMIT, WEIGHT_LIMIT, Int8Linear, quantised
from job import read_job
from network import Network, Output
from weights import restore

INPUTS = ["pieces", "positions", "marks", "firsts", "lasts"]
LARGEST_FILE = 45_000_000
SMALLEST_EXTERNAL = 100_000


class ExportedLinear(nn.Module):
    """Each row has its own scale, as in training, so a sentence reads the same whatever else is in its batch."""

    def __init__(self, linear: Int8Linear | nn.Linear) -> None:
        super().__init__()
        whole, scale = quantised(linear.weight.data, WEIGHT_LIMIT)
        self.whole, self.scale, self.bias = nn.Buffer(whole.T.contiguous()), nn.Buffer(scale[:, 0]), linear.bias
        self.damping = nn.Buffer(linear.damping) if isinstance(linear, Int8Linear) else None
        self.step = nn.Buffer(torch.tensor(1 / ACTIVATION_LIMIT))
        self.zero = nn.Buffer(torch.tensor(128, dtype=torch.uint8))

    def forward(self, x: Tensor) -> Tensor:
        x = x if self.damping is None else x * self.damping
        size = x.abs().amax(-1, keepdim=True).clamp_min(1e-12)
        whole = torch.onnx.ops.symbolic(
            "QuantizeLinear", (x / size, self.step, self.zero), dtype=torch.uint8, shape=x.shape
        )
        product = torch.onnx.ops.symbolic(
            "com.microsoft::MatMulIntegerToFloat",
            (whole, self.whole, self.step, self.scale, self.zero),
            dtype=torch.float32,
            shape=(*x.shape[:-1], len(self.scale)),
            version=1,
        )
        return product * size + self.bias


class ExportedEmbedding(nn.Module):
    def __init__(self, table: Tensor) -> None:
        super().__init__()
        whole, scale = quantised(table, ACTIVATION_LIMIT)
        self.whole, self.scale = nn.Buffer(whole), nn.Buffer(scale)

    def forward(self, indices: Tensor) -> Tensor:
        return nn.functional.embedding(indices, self.whole).float() * nn.functional.embedding(indices, self.scale)


class ExportedNorm(nn.Module):
    """Written out, which ONNX Runtime runs several times faster than its own layer normalisation."""

    def __init__(self, norm: nn.LayerNorm) -> None:
        super().__init__()
        self.weight, self.bias, self.eps = norm.weight, norm.bias, norm.eps

    def forward(self, x: Tensor) -> Tensor:
        x = x - x.mean(-1, keepdim=True)
        return x * ((x * x).mean(-1, keepdim=True) + self.eps).rsqrt() * self.weight + self.bias


def in_8_bits(network: Network) -> None:
    for name in ("pieces", "positions"):
        setattr(network, name, ExportedEmbedding(network.get_parameter(f"{name}.weight").data))
    for module in [network, *network.frozen, *network.layers, network.heads]:
        for name, child in module.named_children():
            if isinstance(child, Int8Linear | nn.Linear):
                setattr(module, name, ExportedLinear(child))
            elif isinstance(child, nn.LayerNorm):
                setattr(module, name, ExportedNorm(child))


def save_in_parts(model: onnx.ModelProto, folder: Path) -> None:
    """Git hosts refuse large files."""
    for node in model.graph.node:
        del node.metadata_props[:]  # Stack traces.
    sizes: list[int] = []
    for tensor in model.graph.initializer:
        size = len(tensor.raw_data)
        if size < SMALLEST_EXTERNAL:
            continue
        part = next((at for at, used in enumerate(sizes) if used + size <= LARGEST_FILE), len(sizes))
        sizes += [0] * (part + 1 - len(sizes))
        sizes[part] += size
        set_external_data(tensor, f"weights-{part + 1}.bin")
    for old in folder.glob("weights-*.bin"):
        old.unlink()
    onnx.save(model, folder / "reader.onnx")
    for written in folder.glob("weights-*.bin"):
        written.chmod(0o644)


@torch.no_grad()
def export(stage: Path, folder: Path) -> None:
    job = read_job(stage)
    network = Network(job["shape"]).eval()
    traits = restore(torch.load(stage / "weights.pt"), job, network)
    (stage / "traits.bin").write_bytes(traits().half().numpy().tobytes())

    in_8_bits(network)
    lengths = ["pieces"] * 3 + ["words"] * 2
    program = torch.onnx.export(
        network,
        tuple(torch.zeros(2, 7 if length == "pieces" else 5, dtype=torch.int32) for length in lengths),
        input_names=INPUTS,
        output_names=Output._fields,
        dynamic_shapes=[{0: "rows", 1: length} for length in lengths],
        verbose=False,
    )
    assert program
    save_in_parts(program.model_proto, folder)


if __name__ == "__main__":
    export(Path(sys.argv[1]), Path(sys.argv[2]))
