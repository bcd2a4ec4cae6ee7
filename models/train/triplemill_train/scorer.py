"""Scores pair vectors against cached prototypes. This is the head as it runs in Go."""

import torch
from torch import Tensor, nn

from .head import Head, attend

_ABSENT = -1e4


class Scorer(nn.Module):
    def __init__(self, head: Head) -> None:
        super().__init__()
        self.head = head

    def forward(
        self, queries: Tensor, prototypes: Tensor, rows: Tensor, supports: Tensor, triples: Tensor, counters: Tensor
    ) -> tuple[Tensor, Tensor]:
        """Returns each relation's logit and probability, both [pairs, relations].

        Only the prototypes that `rows` names are multiplied. `supports`, `triples` and `counters` hold, for each
        relation, places in `rows`, padded with -1.
        """
        products = nn.functional.pad(queries @ prototypes[rows].T, (1, 0), value=_ABSENT)
        support, triple, counter = (nn.functional.embedding(at + 1, products.T).permute(2, 0, 1) for at in (supports, triples, counters))
        logits = attend(support, 0) + attend(triple, 0)
        margin = logits - self.head.no_relation_logit(queries)
        margin = torch.minimum(margin, 2 * (support.amax(-1) - counter.amax(-1)) + 1)
        return logits, margin.sigmoid()
