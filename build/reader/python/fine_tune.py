"""`python fine_tune.py FOLDER`: trains one stage, going on from the folder's checkpoint if that is of the same job."""

import sys
import time
from collections import defaultdict
from pathlib import Path

import torch

from batches import Batches
from int8 import Int8Linear
from job import Job, read_job
from loss import Loss
from network import Network
from pretrained import load_encoder
from weights import restore, save, state_of, traits_for

STEPS_A_REPORT = 25
STEPS_A_CHECKPOINT = 200


def rate_at(step: int, steps: int, job: Job) -> float:
    first, last = job["rates"]
    return min(1, (step + 1) / job["warmUp"]) * (first + (last - first) * step / steps)


def fine_tune(folder: Path) -> None:
    job = read_job(folder)
    torch.manual_seed(job["seed"])
    batches = Batches(folder / "examples.jsonl", job["rows"], len(job["groups"]))
    loss = Loss(job, folder)
    network = Network(job["shape"])

    file = folder / "checkpoint.pt"
    checkpoint = torch.load(file) if file.exists() else None
    if checkpoint and checkpoint["fingerprint"] != job["fingerprint"]:
        sys.exit(f"{file} was trained on other data or settings. Delete it, or train in another folder.")
    if checkpoint or job["parent"]:
        traits = restore(checkpoint or torch.load(f"{job['parent']}/weights.pt"), job, network)
    else:
        load_encoder(network, job["encoder"], job["keptPieces"], batches[0].inputs)
        traits = traits_for(job, network)

    groups = [
        ([*network.layers.parameters()], 1.0),
        ([*network.heads.parameters(), *network.marks.parameters(), traits.projection], job["headRate"]),
        # Each is seen in few batches.
        ([traits.own], 10 * job["headRate"]),
    ]
    optimiser = torch.optim.AdamW([{"params": members} for members, _ in groups], betas=(0.9, 0.98), fused=True)
    if checkpoint:
        optimiser.load_state_dict(checkpoint["optimiser"])
    linears = [module for module in network.modules() if isinstance(module, Int8Linear)]
    for linear in linears:
        linear.requantise()
    requantise = torch.compile(Int8Linear.requantise, dynamic=False)
    for part in [*network.frozen, *network.layers, network.heads]:
        part.compile(dynamic=False, options={"pattern_matcher": False})

    totals: dict[str, float] = defaultdict(float)
    for step in range(checkpoint["step"] if checkpoint else 0, len(batches)):
        batch = batches[step]
        parts = loss(network(*batch.inputs, batch.heads.clamp_min(0)), batch, traits())
        torch.autograd.backward(torch.stack([*parts.values()]).sum() / batch.heads.numel())
        torch.nn.utils.clip_grad_norm_([member for members, _ in groups for member in members], 1, True)
        for group, (_, factor) in zip(optimiser.param_groups, groups, strict=True):
            group["lr"] = factor * rate_at(step, len(batches), job)
        optimiser.step()
        optimiser.zero_grad()
        for linear in linears:
            if linear.weight.requires_grad:
                requantise(linear)

        for name, part in parts.items():
            totals[name] += part.item() / batch.heads.numel() / STEPS_A_REPORT
        if (step + 1) % STEPS_A_REPORT == 0:
            losses = ", ".join(f"{name} {total:.4f}" for name, total in totals.items())
            clock = f"{time.strftime('%X')}, {time.process_time():.0f} s of CPU"
            print(f"{clock}, step {step + 1} of {len(batches)}: {losses}", flush=True)
            totals.clear()
        if (step + 1) % STEPS_A_CHECKPOINT == 0:
            progress = {"fingerprint": job["fingerprint"], "step": step + 1, "optimiser": optimiser.state_dict()}
            save({**state_of(job, network, traits), **progress}, file)
    save(state_of(job, network, traits), folder / "weights.pt")
    file.unlink(missing_ok=True)


if __name__ == "__main__":
    fine_tune(Path(sys.argv[1]))
