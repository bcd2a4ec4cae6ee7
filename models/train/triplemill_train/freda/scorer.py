"""Scores pair vectors against cached prototypes. This is the head as it runs in Go."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from .head import ABSENT, RADIUS, attend, total

# Training's sharp attention suits the relations that it saw. A new one does better when all its examples count.
_SHARPNESS = 0.2
# A wrong triple is often much like the right ones, so a counterexample counts only once it is this much nearer
# than any example. With a wider reach, marks from the review page cost more recall than they gain precision.
_COUNTER_LEAD = 0.7


class Scorer(nn.Module):
    """Its own few parameters are fitted after training, by `calibrate`."""

    def __init__(self, link: nn.Module | None, mean: Tensor) -> None:
        super().__init__()
        self.link = link
        self.origin = nn.Buffer(mean / 2)  # directions count from here: what all pairs share says little
        self.slope = nn.Parameter(torch.tensor(3.0))
        self.bias = nn.Parameter(torch.tensor(-6.0))
        self.few = nn.Parameter(torch.tensor(0.0))  # one example covers less of a relation than ten
        self.spread = nn.Buffer(torch.tensor(1.0))  # scales the log-odds, and leaves a score of 0.5 where it is

    def terms(self, supports: Tensor, triples: Tensor) -> Tensor:
        """The four numbers that adapt the score to one relation, from its examples' vectors."""
        inverse_count = 1 / torch.ones_like(triples[:, 0]).sum()
        weight = 0.7 + 1.3 * inverse_count  # the fewer the examples, the more the name must say
        prototype = (supports.mean(0) + weight * triples.mean(0)) / (1 + weight) - self.origin
        # Varied examples average to a short prototype, which would never reach the threshold.
        scale = 1 / prototype.square().sum().sqrt()
        commonness = 2 * (prototype * self.origin).sum() * scale  # near the mean is near to many a pair
        bias = self.bias + self.few * inverse_count
        # Where the examples assert nothing themselves, as for "plans to buy", a query is forgiven as much.
        bias = bias + (-1 - self._asserted(supports).mean()).relu()
        return torch.stack([weight, scale, commonness, self.spread * bias])

    def forward(
        self,
        queries: Tensor,
        prototypes: Tensor,
        rows: Tensor,
        supports: Tensor,
        triples: Tensor,
        counters: Tensor,
        terms: Tensor,
    ) -> tuple[Tensor, Tensor]:
        """Returns the logits that rank the relations, and their log-odds against none: both [pairs, relations].

        Only the prototypes that `rows` names are multiplied. `supports`, `triples` and `counters` hold each
        relation's places in `rows`, padded with -1.
        """
        products = queries @ prototypes.index_select(0, rows).T
        support, triple, counter = _by_relation(products, ABSENT, supports, triples, counters)
        weight, scale, commonness, bias = terms.unbind(1)
        fused = (attend(support, 0, _SHARPNESS) + weight * attend(triple, 0, _SHARPNESS)) / (1 + weight)
        logits = (fused - queries @ self.origin[:, None]) * scale - commonness
        margins = self.spread * (self.slope * logits + self._asserted(queries)) + bias

        # A counterexample weighs on the pairs near it, and overrules all else for those almost the same as it.
        nearest, against = support.amax(-1), counter.amax(-1)
        unlike = total(queries.square())[:, None] - against
        margins = margins - (against - nearest - _COUNTER_LEAD).relu()
        return logits, torch.minimum(margins, 3 * (nearest - against + unlike))

    def _asserted(self, vectors: Tensor) -> Tensor:
        """The log of the chance that each pair's sentence asserts something of it."""
        if self.link is None:
            return torch.zeros_like(vectors[:, :1])
        logits: Tensor = self.link(vectors)
        return logits.sigmoid().clamp(min=1e-6).log()


class PrintedScorer(Scorer):
    """Ranks relations as the paper does. The paper has no threshold, so the log-odds are Scorer's, on a sphere."""

    def __init__(self, sample: Tensor, attention: float, with_triples: bool) -> None:
        super().__init__(None, torch.zeros_like(sample[0]))
        self.centre, self.attention, self.with_triples = nn.Buffer(sample.mean(0)), attention, with_triples

    def _on_sphere(self, vectors: Tensor) -> Tensor:
        centred = vectors - self.centre
        return centred * (RADIUS / total(centred.square()).sqrt())[:, None]

    def terms(self, supports: Tensor, triples: Tensor) -> Tensor:
        return super().terms(self._on_sphere(supports), self._on_sphere(triples))

    def forward(
        self,
        queries: Tensor,
        prototypes: Tensor,
        rows: Tensor,
        supports: Tensor,
        triples: Tensor,
        counters: Tensor,
        terms: Tensor,
    ) -> tuple[Tensor, Tensor]:
        used, kinds = prototypes.index_select(0, rows), (supports, triples) if self.with_triples else (supports,)
        products, norms = _by_relation(queries @ used.T, 0, *kinds), _by_relation(total(used.square())[None], 0, *kinds)
        logits = [
            attend(product, norm, self.attention, ABSENT * (places < 0))
            for product, norm, places in zip(products, norms, kinds, strict=True)
        ]
        placed = self._on_sphere(queries), self._on_sphere(used), torch.arange(rows.shape[0])
        return sum(logits[1:], logits[0]), super().forward(*placed, supports, triples, counters, terms)[1]


def _by_relation(values: Tensor, padding: float, *tables: Tensor) -> list[Tensor]:
    """Spreads values [queries, rows] over each table's places: [queries, relations, places]."""
    padded = functional.pad(values, (1, 0), value=padding)
    return [padded.index_select(1, places.flatten() + 1).unflatten(1, places.shape) for places in tables]


def lay_out(examples: list[tuple[Tensor, Tensor]]) -> tuple[Tensor, ...]:
    """The prototypes, rows and three tables for relations that have supports and triples, and no counterexamples."""
    vectors = [vectors for relation in examples for vectors in relation]
    rows = torch.arange(sum(map(len, vectors)))
    places = nn.utils.rnn.pad_sequence(list(rows.split([len(some) for some in vectors])), True, -1)
    return torch.cat(vectors), rows, places[::2], places[1::2], torch.full((len(examples), 1), -1)
