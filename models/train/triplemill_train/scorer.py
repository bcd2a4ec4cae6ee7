"""Scores pair vectors against cached prototypes. This is the head as it runs in Go."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from .head import Head, attend, total

_ABSENT = -1e4
# Training's sharp attention suits the relations that it saw. A new one does better when all its examples count.
_SHARPNESS = 0.2
# A wrong triple is often much like the right ones, so a counterexample counts only once it is this much nearer
# than any example. With a wider reach, marks from the review page cost more recall than they gain precision.
_COUNTER_LEAD = 0.7


class Scorer(nn.Module):
    """Its own few parameters are fitted after training, by `calibrate`."""

    def __init__(self, head: Head, mean: Tensor) -> None:
        super().__init__()
        self.link = head.link
        self.origin = nn.Buffer(mean / 2)  # directions count from here: what all pairs share says little
        self.slope = nn.Parameter(torch.tensor(3.0))
        self.bias = nn.Parameter(torch.tensor(-6.0))
        self.few = nn.Parameter(torch.tensor(0.0))  # one example covers less of a relation than ten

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
        bias = bias + (-1 - _log_sigmoid(self.link(supports)).mean()).relu()
        return torch.stack([weight, scale, commonness, bias])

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
        products = functional.pad(queries @ prototypes.index_select(0, rows).T, (1, 0), value=_ABSENT)
        support, triple, counter = (
            products.index_select(1, places.flatten() + 1).unflatten(1, places.shape)
            for places in (supports, triples, counters)
        )
        weight, scale, commonness, bias = terms.unbind(1)
        fused = (attend(support, 0, _SHARPNESS) + weight * attend(triple, 0, _SHARPNESS)) / (1 + weight)
        logits = (fused - queries @ self.origin[:, None]) * scale - commonness
        margins = self.slope * logits + bias + _log_sigmoid(self.link(queries))

        # A counterexample weighs on the pairs near it, and overrules all else for those almost the same as it.
        nearest, against = support.amax(-1), counter.amax(-1)
        unlike = total(queries.square())[:, None] - against
        margins = margins - (against - nearest - _COUNTER_LEAD).relu()
        return logits, torch.minimum(margins, 3 * (nearest - against + unlike))


def _log_sigmoid(logits: Tensor) -> Tensor:
    return logits.sigmoid().clamp(min=1e-6).log()


def lay_out(examples: list[tuple[Tensor, Tensor]]) -> tuple[Tensor, ...]:
    """The prototypes, rows and three tables for relations that have supports and triples, and no counterexamples."""
    vectors = [vectors for relation in examples for vectors in relation]
    rows = torch.arange(sum(map(len, vectors)))
    places = nn.utils.rnn.pad_sequence(list(rows.split([len(some) for some in vectors])), True, -1)
    return torch.cat(vectors), rows, places[::2], places[1::2], torch.full((len(examples), 1), -1)
