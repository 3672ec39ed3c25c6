"""Packs the examples that examples.ts wrote into batches of one shape. That file says what each field means."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TypedDict

import numpy as np
import torch
from torch import Tensor

UNKNOWN = -1
ROW_PIECES = 128
# A row is closed when this many examples in a row have not fitted into it.
LOOK_AHEAD = 12


class Choice(TypedDict):
    word: int
    query: int
    candidates: int
    answers: list[int]


class Example(TypedDict):
    language: int
    pieces: list[int]
    marks: list[int]
    firsts: list[int]
    labels: list[list[int]]
    heads: list[int]
    relations: list[int]
    successors: list[int]
    choices: list[Choice]
    syntaxWeight: float


@dataclass
class Batch:
    inputs: tuple[Tensor, ...]
    # With each its language, and its word's place among all of the batch.
    choices: list[tuple[int, int, Choice]]
    labels: Tensor  # [row, word, group]
    heads: Tensor  # [row, word], as are the next three
    relations: Tensor
    successors: Tensor
    syntax_weights: Tensor


def rows_of(lengths: list[int]) -> Iterator[list[int]]:
    waiting = list(reversed(range(len(lengths))))
    while waiting:
        row: list[int] = []
        passed: list[int] = []
        room = ROW_PIECES
        while waiting and len(passed) < LOOK_AHEAD:
            index = waiting.pop()
            fits = lengths[index] <= room
            (row if fits else passed).append(index)
            room -= lengths[index] if fits else 0
        waiting.extend(reversed(passed))
        yield row


class Batches:
    def __init__(self, file: Path, rows: int, groups: int) -> None:
        self.lines = file.read_bytes().splitlines()
        self.groups = groups
        packed = list(rows_of([len(json.loads(line)["pieces"]) for line in self.lines]))
        self.steps = [packed[at : at + rows] for at in range(0, len(packed) - rows + 1, rows)]

    def __len__(self) -> int:
        return len(self.steps)

    def __getitem__(self, step: int) -> Batch:
        shape = (len(self.steps[step]), ROW_PIECES)
        pieces, positions, marks, firsts = np.zeros((4, *shape), np.int64)
        lasts, heads, relations, successors = np.full((4, *shape), UNKNOWN)
        labels = np.full((*shape, self.groups), UNKNOWN)
        weights = np.zeros(shape, np.float32)
        choices: list[tuple[int, int, Choice]] = []
        for row, members in enumerate(self.steps[step]):
            piece = word = 0
            for member in members:
                example: Example = json.loads(self.lines[member])
                size, count = len(example["pieces"]), len(example["firsts"])
                own_pieces, own_words = (row, slice(piece, piece + size)), (row, slice(word, word + count))
                pieces[own_pieces], marks[own_pieces] = example["pieces"], example["marks"]
                positions[own_pieces] = range(size)
                firsts[own_words] = np.array(example["firsts"]) + piece
                lasts[own_words] = np.array([*example["firsts"][1:], size]) + piece - 1
                labels[own_words], relations[own_words] = example["labels"], example["relations"]
                for pointers, own in ((heads, example["heads"]), (successors, example["successors"])):
                    pointers[own_words] = [UNKNOWN if to == UNKNOWN else to + word for to in own]
                weights[own_words] = example["syntaxWeight"]
                start = row * ROW_PIECES + word
                choices += [(example["language"], start + choice["word"], choice) for choice in example["choices"]]
                piece, word = piece + size, word + count
        inputs = tuple(map(torch.tensor, (pieces, positions, marks, firsts, lasts)))
        return Batch(inputs, choices, *map(torch.tensor, (labels, heads, relations, successors, weights)))
