"""FREDA's interactive attention and fusion, and the no-relation class."""

import torch
from torch import Tensor, nn


def attend(products: Tensor, squared_norms: Tensor | float, sharpness: float = 1) -> Tensor:
    """The query's product with a relation's attended prototype, from its products q·Sₖ with the examples.

    FREDA weighs example k by a softmax of -‖q - Sₖ‖², in which ‖q‖² cancels. An infinite norm leaves an
    example out. The examples are on the last axis.
    """
    return total((2 * sharpness * products - sharpness * squared_norms).softmax(-1) * products)


def total(values: Tensor) -> Tensor:
    """Sums the last axis as a product: ONNX Runtime's own sum rounds in a way that depends on the batch's size."""
    return (values @ values.new_ones(values.shape[-1], 1))[..., 0]


class Link(nn.Sequential):
    """The log-odds that a sentence asserts anything of a pair: not so for two items of a list, or for a denial.

    It knows no relation, so it carries over to relations that training never saw.
    """

    def forward(self, input: Tensor) -> Tensor:
        logits: Tensor = super().forward(input * (input.shape[-1] ** 0.5 / 4))  # elements of about unit size
        return logits


class Head(nn.Module):
    """Puts vectors on one sphere, so that a margin over no-relation means the same for every relation."""

    def __init__(self, width: int, no_relation_vectors: int = 8) -> None:
        super().__init__()
        self.radius = nn.Parameter(torch.tensor(4.0))
        self.centre = nn.Parameter(torch.zeros(2, width))  # of the pair vectors, and of the triple vectors
        self.no_relation = nn.Linear(width, no_relation_vectors)
        self.link = Link(nn.Linear(width, width // 8), nn.GELU(), nn.Linear(width // 8, 1))
        nn.init.constant_(self.no_relation.bias, 6.0)

    def pair_vector(self, states: Tensor) -> Tensor:
        return self.radius * nn.functional.normalize(states - self.centre[0], dim=-1)

    def triple_vector(self, states: Tensor) -> Tensor:
        return self.radius * nn.functional.normalize(states - self.centre[1], dim=-1)

    def no_relation_logit(self, queries: Tensor) -> Tensor:
        logits: Tensor = self.no_relation(queries)
        return logits.logsumexp(-1, keepdim=True)
