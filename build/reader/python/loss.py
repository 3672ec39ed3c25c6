"""Every part is a cross-entropy, summed over the batch."""

import json
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from batches import UNKNOWN, Batch
from job import Job
from network import EXCLUDED, QUERY_WIDTH, Output


def surprise(scores: Tensor, answers: Tensor) -> Tensor:
    return functional.cross_entropy(scores.flatten(0, 1), answers.flatten(), ignore_index=UNKNOWN, reduction="none")


class Loss:
    def __init__(self, job: Job, folder: Path) -> None:
        self.job = job
        self.common = pad_sequence([torch.tensor(traits) for traits in job["common"]], batch_first=True)
        # A line holds one word's own candidates, each as its traits.
        self.candidates = (folder / "candidates.jsonl").read_bytes().splitlines()

    def __call__(self, output: Output, batch: Batch, trait_vectors: Tensor) -> dict[str, Tensor]:
        weights, groups = self.job["weights"], self.job["groups"]
        trust = batch.syntax_weights.flatten()
        parts = {"labels": torch.zeros(()), "edits": torch.zeros(())}
        by_group = torch.split(output.labels, [group["size"] for group in groups], -1)
        for group, scores, answers in zip(groups, by_group, batch.labels.unbind(-1), strict=True):
            each = group["weight"] * surprise(scores, answers)
            parts["labels" if group["isSyntax"] else "edits"] += each @ trust if group["isSyntax"] else each.sum()
        parts["heads"] = weights["head"] * surprise(output.heads, batch.heads) @ trust
        parts["relations"] = weights["relation"] * surprise(output.relations, batch.relations) @ trust

        # Each word must pick its true successor, and be picked by its true predecessor.
        both_ways = output.successors.log_softmax(2) + output.successors.log_softmax(1)
        links = both_ways.gather(2, batch.successors.clamp_min(0)[..., None])[..., 0]
        parts["order"] = -weights["successor"] / 2 * (links * (batch.successors != UNKNOWN)).sum()
        if batch.choices:
            parts["choices"] = weights["choice"] * self.of_choices(output.queries, batch, trait_vectors)
        return parts

    def of_choices(self, queries: Tensor, batch: Batch, trait_vectors: Tensor) -> Tensor:
        """A candidate scores the sum of its traits. Several may spell the right word, and then all count."""
        asked = queries.reshape(-1, QUERY_WIDTH)[[2 * word + choice["query"] for _, word, choice in batch.choices]]
        by_trait = asked @ trait_vectors.T  # [choice, trait]
        common = self.common[[language for language, _, _ in batch.choices]]
        own = [json.loads(self.candidates[choice["candidates"]]) for _, _, choice in batch.choices]
        most = max(1, *map(len, own))
        is_there = torch.cat([common > 0, torch.arange(most) < torch.tensor([len(each) for each in own])[:, None]], 1)

        places = [(at, rank, trait) for at, each in enumerate(own) for rank, of in enumerate(each) for trait in of]
        choices, ranks, traits = torch.tensor(places, dtype=torch.long).reshape(-1, 3).T
        own_scores = torch.zeros(len(own) * most).index_add(0, choices * most + ranks, by_trait[choices, traits])
        scores = torch.cat([by_trait.gather(1, common), own_scores.view(-1, most)], 1).masked_fill(~is_there, EXCLUDED)

        is_right = torch.zeros_like(is_there)
        for at, (language, _, choice) in enumerate(batch.choices):
            count = len(self.job["common"][language])
            is_right[at, [each if each < count else each - count + common.shape[1] for each in choice["answers"]]] = (
                True
            )
        return (scores.logsumexp(1) - scores.masked_fill(~is_right, EXCLUDED).logsumexp(1)).sum()
