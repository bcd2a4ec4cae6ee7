"""Ways to compare a query with a prototype: the baseline's, and those of the paper's table 5."""

import math

import torch
from torch import Tensor, nn
from torch.nn import functional


def squared_distances(queries: Tensor, others: Tensor) -> Tensor:
    """[..., queries, others]. It is a difference of large numbers, which bf16 would lose."""
    with torch.autocast(queries.device.type, enabled=False):
        queries, others = queries.float(), others.float()
        return queries.square().sum(-1, True) - 2 * queries @ others.mT + others.square().sum(-1, True).mT


class Euclidean(nn.Module):
    """A prototypical network (Snell et al., 2017), with a learned temperature."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.width = width
        self.norm = nn.LayerNorm(width)
        self.log_scale = nn.Parameter(torch.tensor(math.log(8.0)))

    def vectors(self, pooled: Tensor) -> Tensor:
        """About one long. A prototype is a mean of these."""
        return self.norm(pooled) * self.width**-0.5

    def forward(self, queries: Tensor, prototypes: Tensor) -> Tensor:
        return -self.log_scale.exp() * squared_distances(queries, prototypes)


class Power(Euclidean):
    """The power transform, which makes skewed features more nearly Gaussian."""

    def vectors(self, pooled: Tensor) -> Tensor:
        return functional.normalize((pooled.float().relu() + 1e-6).sqrt(), dim=-1) * 3


class Iadm(Euclidean):
    """The input-adaptive distance metric: a small network gives each direction its length."""

    def __init__(self, width: int) -> None:
        super().__init__(width)
        self.shortening = nn.Sequential(nn.Linear(width, 64), nn.ReLU(), nn.Linear(64, 1), nn.Sigmoid())

    def forward(self, queries: Tensor, prototypes: Tensor) -> Tensor:
        def rescale(vectors: Tensor) -> Tensor:
            return functional.normalize(vectors, dim=-1) / (0.5 + self.shortening(vectors * self.width**0.5))

        return super().forward(rescale(queries), rescale(prototypes))


class RelationNetwork(Euclidean):
    """A perceptron over the two vectors, joined, in place of a distance."""

    def __init__(self, width: int) -> None:
        super().__init__(width)
        self.query, self.prototype = nn.Linear(width, 128), nn.Linear(width, 128, bias=False)
        self.predict = nn.Linear(128, 1)

    def forward(self, queries: Tensor, prototypes: Tensor) -> Tensor:
        joined = self.query(queries)[..., :, None, :] + self.prototype(prototypes)[..., None, :, :]
        return self.predict((joined * self.width**0.5).relu())[..., 0].float()


class Mann(Euclidean):
    """Adds what a memory recalls by cosine. Training overwrites the least used slots; after it they stay fixed."""

    _SLOTS, _WRITES, _FORGETTING = 128, 8, 0.5

    def __init__(self, width: int) -> None:
        super().__init__(width)
        self.memory: Tensor = nn.Buffer(functional.normalize(torch.randn(self._SLOTS, width)))
        self.usage: Tensor = nn.Buffer(torch.zeros(self._SLOTS))
        self.recall = nn.Sequential(nn.Linear(width, width), nn.Dropout(0.1))

    def vectors(self, pooled: Tensor) -> Tensor:
        vectors = super().vectors(pooled)
        keys = functional.normalize(vectors, dim=-1)
        weights = (10 * keys @ self.memory.T).softmax(-1)
        recalled = self.recall(weights @ self.memory)
        if self.training:
            usage = self._FORGETTING * self.usage + weights.detach().sum(0)
            slots = usage.topk(self._WRITES, largest=False).indices
            written = keys.detach()[torch.randint(len(keys), slots.shape, device=slots.device)]
            self.memory = self.memory.index_copy(0, slots, written.float())
            self.usage = usage.scatter(0, slots, usage.max().expand(self._WRITES))
        return vectors + recalled


METRICS = {"euclidean": Euclidean, "power": Power, "relation": RelationNetwork, "mann": Mann, "iadm": Iadm}


def rectify(metric: Euclidean, supports: Tensor, queries: Tensor) -> Tensor:
    """Prototypes from supports [ways, shots, width] and from the queries that are nearest to each.

    It makes one query's result depend on the others, so no bundle has it.
    """
    ways, shots, _ = supports.shape
    members = torch.cat([supports.flatten(0, 1), queries])
    confidence = metric(members, supports.mean(1)).softmax(1)
    known = torch.arange(ways, device=members.device).repeat_interleave(shots)
    weights = confidence * functional.one_hot(torch.cat([known, confidence[len(known) :].argmax(1)]), ways)
    return (weights / weights.sum(0)).T @ members
