"""What train.ts asks for: `job.json` in a stage's folder."""

import json
from pathlib import Path
from typing import TypedDict

from network import Shape


class LabelGroup(TypedDict):
    size: int
    weight: float
    isSyntax: bool


class Job(TypedDict):
    # Changes with the examples, the settings and the stage before.
    fingerprint: str
    encoder: str
    keptPieces: list[int]
    # The folder of the stage before, if any.
    parent: str | None
    shape: Shape
    groups: list[LabelGroup]
    weights: dict[str, float]
    seed: int
    rows: int
    # The learning rate at the start and the end of the stage, and how many times higher it is outside the encoder.
    rates: list[float]
    headRate: float
    warmUp: int
    # Each trait's name, and the pieces of the word that it names.
    traits: list[tuple[str, list[int]]]
    # For each language, the traits of the words that are candidates everywhere.
    common: list[list[int]]


def read_job(folder: Path) -> Job:
    job: Job = json.loads((folder / "job.json").read_text())
    return job
