"""A linear layer that multiplies in 8 bits, in training as in use.

On a CPU that is twice as fast as bfloat16, and the network learns to live with the rounding that it will ship with.
"""

from typing import Any

import torch
from torch import Tensor, nn

# Without VNNI, ONNX Runtime adds pairs of products in 16 bits, which only 7-bit weights cannot overflow.
WEIGHT_LIMIT = 63
ACTIVATION_LIMIT = 127


def quantised(values: Tensor, limit: int, along: int = -1) -> tuple[Tensor, Tensor]:
    """Whole numbers up to `limit`, and a scale for each row, or for each column."""
    values = values.float()
    scale = values.abs().amax(along, keepdim=True).clamp_min(1e-12) / limit
    return (values * (1 / scale)).round().to(torch.int8), scale


class Product(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, x: Tensor, weight: Tensor, rows: Tensor, columns: Tensor, scale: Tensor) -> Tensor:
        ctx.save_for_backward(x, rows, scale)
        whole, x_scale = quantised(x, ACTIVATION_LIMIT)
        return (torch._int_mm(whole, columns) * x_scale * scale).bfloat16()

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor, Tensor, None, None, None]:
        x, rows, scale = ctx.saved_tensors
        whole, gradient_scale = quantised(gradients[0] * scale, ACTIVATION_LIMIT)
        of_x = (torch._int_mm(whole, rows) * gradient_scale).bfloat16()
        # This product sums over the rows, so their scales go into its other factor.
        weighed, column_scale = quantised(x * gradient_scale, ACTIVATION_LIMIT, 0)
        return of_x, torch._int_mm(whole.T, weighed) * column_scale / scale[:, None], None, None, None


class Int8Linear(nn.Module):
    damping: Tensor
    rows: Tensor
    columns: Tensor
    scale: Tensor

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.zeros(outputs, inputs))
        self.bias = nn.Parameter(torch.zeros(outputs))
        self.register_buffer("damping", torch.ones(inputs))
        self.register_buffer("rows", torch.zeros(outputs, inputs, dtype=torch.int8), persistent=False)
        self.register_buffer("columns", torch.zeros(inputs, outputs, dtype=torch.int8), persistent=False)
        self.register_buffer("scale", torch.ones(outputs), persistent=False)

    @torch.no_grad()
    def damp(self, sample: Tensor) -> None:
        """A few inputs are far larger than the rest, and would take all 8 bits: SmoothQuant (Xiao et al. 2023)."""
        size = sample.float().flatten(0, -2).square().mean(0).sqrt()
        self.damping.copy_((size.median() / size).clamp_max(1) ** 0.6)
        self.weight.div_(self.damping)

    @torch.no_grad()
    def requantise(self) -> None:
        rows, scale = quantised(self.weight, WEIGHT_LIMIT)
        self.rows.copy_(rows)
        self.columns.copy_(rows.T)
        self.scale.copy_(scale[:, 0])

    def forward(self, x: Tensor) -> Tensor:
        damped = (x * self.damping).flatten(0, -2).bfloat16()
        product: Tensor = Product.apply(damped, self.weight, self.rows, self.columns, self.scale)
        return (product + self.bias).bfloat16().view(*x.shape[:-1], -1)
