"""A stage's network and traits, as they are kept between stages."""

from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from job import Job
from network import WIDTH, Network, Traits


def traits_for(job: Job, network: Network) -> Traits:
    table = network.pieces.get_parameter("weight")
    meanings = torch.stack([table[pieces].mean(0) if pieces else torch.zeros(WIDTH) for _, pieces in job["traits"]])
    is_word = meanings.any(1, keepdim=True)
    centred = (meanings - meanings[is_word[:, 0]].mean(0).nan_to_num()) * is_word
    return Traits(functional.normalize(centred) * 8)


def state_of(job: Job, network: Network, traits: Traits) -> dict[str, Any]:
    names = [name for name, _ in job["traits"]]
    return {"network": network.state_dict(), "traits": traits.state_dict(), "names": names}


def restore(state: dict[str, Any], job: Job, network: Network) -> Traits:
    """Traits are matched by name, since each stage has its own."""
    network.load_state_dict(state["network"])
    traits = traits_for(job, network)
    earlier: dict[str, Tensor] = dict(zip(state["names"], state["traits"]["own"], strict=True))
    own = torch.stack([earlier.get(name, new) for (name, _), new in zip(job["traits"], traits.own.data, strict=True)])
    traits.load_state_dict({**state["traits"], "own": own})
    return traits


def save(state: dict[str, Any], file: Path) -> None:
    """Whoever reads the file sees the old one or the new one, never a part."""
    part = file.with_suffix(".part")
    torch.save(state, part)
    part.replace(file)
