"""The network: an encoder of one pair's text, and paired attention between two of them."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from ..freda.tokens import CASES
from .layers import CNN_FILTERS, Cnn, Layers, attend, maximum, mean
from .metrics import METRICS
from .recipe import MascotRecipe
from .tokens import UNKNOWN_BUCKETS

_FEATURE = 5  # the size of a position's embedding, and of a letter case's
_FARTHEST = 30


class Embedding(nn.Module):
    """The word vectors stay fixed, so that words which no example has keep their place among the rest."""

    def __init__(self, vectors: Tensor, token_dropout: float) -> None:
        super().__init__()
        self.known, self.token_dropout = len(vectors), token_dropout
        self.width = vectors.shape[1] + 3 * _FEATURE
        vectors = vectors.float()
        vectors = functional.normalize(vectors - vectors.mean(0)) * vectors.shape[1] ** 0.5
        spare = torch.randn(UNKNOWN_BUCKETS, vectors.shape[1], generator=torch.Generator().manual_seed(1)) / 2
        self.words = nn.Buffer(torch.cat([vectors, spare]), persistent=False)
        self.cases = nn.Embedding(len(CASES), _FEATURE)
        self.to_head, self.to_tail = (nn.Embedding(2 * _FARTHEST + 1, _FEATURE) for _ in range(2))
        # Near distances start out alike, which a thousand examples could not teach.
        distance = torch.arange(-_FARTHEST, _FARTHEST + 1.0)
        shapes = [2 * (distance == 0), distance.sign(), 2 * (distance / 4).tanh(), 3 * (-distance.abs() / 3).exp()]
        for table in (self.to_head, self.to_tail):
            table.weight.data = torch.stack([*shapes, (distance.abs() + 1).log() - 2], 1)

    def forward(self, ids: Tensor, cases: Tensor, to_head: Tensor, to_tail: Tensor) -> Tensor:
        if self.training:
            unknown = torch.randint_like(ids, self.known, len(self.words))
            ids = torch.where(torch.rand(ids.shape, device=ids.device) < self.token_dropout, unknown, ids)
        to_head, to_tail = (distance.clamp(-_FARTHEST, _FARTHEST) + _FARTHEST for distance in (to_head, to_tail))
        words = functional.embedding(ids, self.words)
        return torch.cat([words, self.cases(cases), self.to_head(to_head), self.to_tail(to_tail)], -1)


class PairedAttention(nn.Module):
    """Equations 6 to 12: a logit that a query and an example state the same relation."""

    def __init__(self, recipe: MascotRecipe) -> None:
        super().__init__()
        width = recipe.width
        self.sharpness = 2 / width**0.5
        self.fuse = nn.Sequential(nn.Linear(4 * width, width), nn.ReLU())
        self.norm = nn.LayerNorm(2 * width)
        self.extractor = Layers(recipe, "mascot", 2) if recipe.pair else None
        self.sides = nn.Parameter(torch.randn(2, width) / 4)
        self.predict = nn.Sequential(nn.Linear(2 * width, width), nn.ReLU(), nn.Linear(width, 1))

    def forward(self, query: Tensor, example: Tensor, masks: tuple[Tensor, Tensor] | None = None) -> Tensor:
        query_mask, example_mask = masks or (None, None)
        affinity = query @ example.mT * self.sharpness
        query, example = (
            self._compare(query, affinity, example, example_mask),
            self._compare(example, affinity.mT, query, query_mask),
        )
        if self.extractor is None:
            difference = self._pool(query, query_mask) - self._pool(example, example_mask)
            return self.predict(difference.square())[:, 0].float()
        both, mask = torch.cat([query + self.sides[0], example + self.sides[1]], 1), None
        if masks:
            # The padding between the texts moves to the end, or a convolution would see what it never does in Go.
            mask, order = torch.cat(masks, 1).byte().sort(dim=1, descending=True, stable=True)
            mask = mask.bool()
            both = both.gather(1, order[..., None].expand_as(both))
        return self.predict(self._pool(self.extractor(both, mask), mask))[:, 0].float()

    def _compare(self, states: Tensor, affinity: Tensor, other: Tensor, mask: Tensor | None) -> Tensor:
        aligned = attend(affinity, mask, other)
        return self.fuse(torch.cat([states, aligned, (states - aligned).abs(), states * aligned], -1))

    def _pool(self, states: Tensor, mask: Tensor | None) -> Tensor:
        return self.norm(torch.cat([maximum(states, mask), mean(states, mask)], -1))


class Network(nn.Module):
    def __init__(self, recipe: MascotRecipe, vectors: Tensor) -> None:
        super().__init__()
        self.embedding = Embedding(vectors, recipe.token_dropout)
        self.entity_pooling = recipe.entity_pooling
        self.dropout = nn.Dropout(recipe.dropout)
        if recipe.encoder == "cnn":
            width = CNN_FILTERS
            self.enter: nn.Module = nn.Identity()
            self.encoder: nn.Module = Cnn(self.embedding.width)
            self.leave: nn.Module = nn.Sequential(nn.Linear(width, recipe.width), nn.LayerNorm(recipe.width))
        else:
            width = recipe.width
            self.enter, self.leave = nn.Linear(self.embedding.width, width), nn.Identity()
            self.encoder = Layers(recipe, recipe.encoder, recipe.layers)
        self.metric = METRICS[recipe.metric](width * (3 if recipe.entity_pooling else 1))
        self.no_relation = nn.Parameter(torch.tensor(-8.0))  # its logit, beside those of the prototypes
        self.paired = PairedAttention(recipe) if recipe.attention else None

    def forward(
        self, ids: Tensor, cases: Tensor, to_head: Tensor, to_tail: Tensor, mask: Tensor | None = None
    ) -> tuple[Tensor, Tensor]:
        """Returns each token's state, for paired attention, and each text's vector."""
        states = self.encoder(self.enter(self.dropout(self.embedding(ids, cases, to_head, to_tail))), mask)
        pooled = [maximum(states, mask)]
        if self.entity_pooling:
            pooled += [mean(states, to == 0 if mask is None else (to == 0) & mask) for to in (to_head, to_tail)]
        return self.leave(states), self.metric.vectors(torch.cat(pooled, -1))

    def match(self, states: Tensor, mask: Tensor, queries: Tensor, examples: Tensor) -> Tensor:
        """Paired attention between rows of an encoded batch. The result has the shape of the indices, broadcast."""
        assert self.paired is not None
        queries, examples = torch.broadcast_tensors(queries, examples)
        sides = [states.index_select(0, rows.flatten()) for rows in (queries, examples)]
        return self.paired(*sides, (mask[queries.flatten()], mask[examples.flatten()])).view(queries.shape)
