"""The reader: the first layers of a pretrained encoder, and what is read off each word.

A row of a batch may hold several sentences. Each begins with a boundary piece at position 0, which also stands for the
root of its tree and for its end.
"""

from typing import NamedTuple, TypedDict

import torch
from torch import Tensor, nn
from torch.nn import functional

from int8 import Int8Linear

WIDTH = 768
ATTENTION_HEADS = 12
POSITIONS = 512
POINTER_WIDTH = 128
QUERY_WIDTH = 128
# Pointers tell distances apart up to this many words either way.
REACH = 8
DISTANCES = 2 * REACH + 2
EXCLUDED = -1e4


class Shape(TypedDict):
    layers: int
    frozenLayers: int
    pieces: int
    marks: int
    labels: int
    relations: int


class Output(NamedTuple):
    labels: Tensor  # [row, word, label]
    relations: Tensor  # [row, word, relation]
    heads: Tensor  # [row, word, word]
    successors: Tensor  # [row, word, word]
    queries: Tensor  # [row, word, 2 * QUERY_WIDTH]: for what should replace the word, and for what is missing before it


class Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.attend: nn.Module = Int8Linear(WIDTH, 3 * WIDTH)
        self.mix: nn.Module = Int8Linear(WIDTH, WIDTH)
        self.widen: nn.Module = Int8Linear(WIDTH, 4 * WIDTH)
        self.narrow: nn.Module = Int8Linear(4 * WIDTH, WIDTH)
        self.first_norm = nn.LayerNorm(WIDTH)
        self.second_norm = nn.LayerNorm(WIDTH)

    def forward(self, x: Tensor, mask: Tensor) -> Tensor:
        query, key, value = (
            part.unflatten(-1, (ATTENTION_HEADS, WIDTH // ATTENTION_HEADS)).transpose(1, 2)
            for part in self.attend(x).split(WIDTH, -1)
        )  # [row, head, piece, width]
        # Written out, since PyTorch's own attention has no quick kernel for AMD processors.
        scores = (query @ key.transpose(2, 3)).float() * (WIDTH // ATTENTION_HEADS) ** -0.5 + mask
        attended = scores.softmax(-1).to(value.dtype) @ value
        x = self.first_norm(x + self.mix(attended.transpose(1, 2).flatten(2)))
        result: Tensor = self.second_norm(x + self.narrow(functional.gelu(self.widen(x))))
        return result


def picked(vectors: Tensor, indices: Tensor) -> Tensor:
    """[row, index, width] from [row, place, width]."""
    starts = torch.arange(vectors.shape[0])[:, None] * vectors.shape[1]
    return functional.embedding(indices + starts, vectors.flatten(0, 1))


class Heads(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.hidden_sizes = [POINTER_WIDTH] * 6
        self.direct_sizes = [shape["labels"], 2 * QUERY_WIDTH, DISTANCES, DISTANCES]
        self.norm = nn.LayerNorm(WIDTH)
        self.hidden = nn.Linear(WIDTH, WIDTH)
        self.vectors = nn.Linear(WIDTH, sum(self.hidden_sizes))
        self.direct = nn.Linear(WIDTH, sum(self.direct_sizes))
        self.relation = nn.Linear(POINTER_WIDTH, shape["relations"])

    def forward(self, words: Tensor, sentences: Tensor, is_boundary: Tensor, known_heads: Tensor | None) -> Output:
        words = self.norm(words)
        words = words + functional.gelu(self.hidden(words))
        dependent, head, earlier, later, under, over = self.vectors(words).split(self.hidden_sizes, -1)
        labels, queries, head_distances, successor_distances = self.direct(words).split(self.direct_sizes, -1)

        place = torch.arange(words.shape[1])
        is_together = sentences[:, :, None] == sentences[:, None, :]
        distance = (place[None, :] - place[:, None]).clamp(-REACH, REACH) + REACH
        distance = torch.where(is_boundary[:, None, :], DISTANCES - 1, distance)  # [row, word, word]
        # The boundary is what follows a sentence's last word.
        is_last = (is_together & (place[None, :] > place[:, None])).int().sum(-1) == 0
        ring_distance = torch.where(is_last[:, :, None] & is_boundary[:, None, :], REACH + 1, distance)

        def pointer(source: Tensor, target: Tensor, by_distance: Tensor, distances: Tensor) -> Tensor:
            scores = (source @ target.transpose(1, 2)).float() / POINTER_WIDTH**0.5
            return torch.where(is_together, scores + by_distance.float().gather(2, distances), EXCLUDED)

        heads = pointer(dependent, head, head_distances, distance)
        chosen = heads.argmax(-1) if known_heads is None else known_heads
        relations = self.relation(functional.gelu(under + picked(over, chosen)))
        successors = pointer(earlier, later, successor_distances, ring_distance)
        return Output(labels.float(), relations.float(), heads, successors, queries.float())


class Network(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.pieces: nn.Module = nn.Embedding(shape["pieces"], WIDTH).requires_grad_(False)
        self.positions = nn.Embedding(POSITIONS, WIDTH).requires_grad_(False)
        self.norm = nn.LayerNorm(WIDTH).requires_grad_(False)
        self.frozen = nn.ModuleList(Layer() for _ in range(shape["frozenLayers"])).requires_grad_(False)
        # A piece's language, and whether the lexicon lists its word. Added above the frozen layers, where it can learn.
        self.marks = nn.Embedding(shape["marks"], WIDTH)
        nn.init.zeros_(self.marks.weight)
        self.layers = nn.ModuleList(Layer() for _ in range(shape["layers"] - shape["frozenLayers"]))
        self.heads = Heads(shape)

    def forward(
        self,
        pieces: Tensor,  # [row, piece], as are positions and marks
        positions: Tensor,
        marks: Tensor,
        firsts: Tensor,  # [row, word]: each word's first piece
        lasts: Tensor,  # its last, or -1 for padding
        known_heads: Tensor | None = None,
    ) -> Output:
        sentences = (positions == 0).long().cumsum(1)
        mask = torch.where(sentences[:, None, :, None] == sentences[:, None, None, :], 0.0, EXCLUDED)
        x = self.norm(self.pieces(pieces) + self.positions(positions))
        for layer in self.frozen:
            x = layer(x, mask)
        x = x + self.marks(marks)
        for layer in self.layers:
            x = layer(x, mask)

        firsts, lasts = firsts.long(), lasts.long()
        words = picked(x, firsts) + picked(x, lasts.clamp_min(0))
        of_words = torch.where(lasts < 0, -1, sentences.gather(1, firsts))
        with torch.autocast("cpu", torch.bfloat16, enabled=self.training):
            output: Output = self.heads(words, of_words, positions.gather(1, firsts) == 0, known_heads)
        return output


class Traits(nn.Module):
    """A vector for each trait that a candidate word can have. One that names a word starts from that word's meaning."""

    meanings: Tensor

    def __init__(self, meanings: Tensor) -> None:
        super().__init__()
        self.register_buffer("meanings", meanings.bfloat16(), persistent=False)
        self.own = nn.Parameter(torch.zeros(len(meanings), QUERY_WIDTH))
        self.projection = nn.Parameter(torch.zeros(WIDTH, QUERY_WIDTH))

    def forward(self) -> Tensor:
        vectors: Tensor = (self.own + self.meanings @ self.projection.bfloat16()) / QUERY_WIDTH**0.5
        # Trait 0 is padding.
        return vectors * (torch.arange(len(vectors)) > 0)[:, None]
