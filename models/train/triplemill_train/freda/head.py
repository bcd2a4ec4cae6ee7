"""FREDA's interactive attention and fusion, and the no-relation class."""

import torch
from torch import Tensor, nn

ABSENT = -1e4  # a logit that takes no share of a softmax
RADIUS = 4.0


def attend(products: Tensor, squared_norms: Tensor | float, sharpness: float = 1, absent: Tensor | float = 0) -> Tensor:
    """The query's product with a relation's attended prototype, from its products q·Sₖ with the examples.

    FREDA weighs example k by a softmax of -‖q - Sₖ‖², in which ‖q‖² cancels. The examples are on the last axis,
    and `absent` is ABSENT for those that do not count.
    """
    return total((2 * sharpness * products - sharpness * squared_norms + absent).softmax(-1) * products)


def fuse(queries: Tensor, kinds: list[Tensor], sharpness: float, absent: Tensor | float = 0) -> Tensor:
    """FREDA's logits [queries, relations]: the product with the sum of the attended prototypes of each kind.

    The kinds are the support vectors and the triple vectors, each [relations, examples, width].
    """
    logits = []
    for vectors in kinds:
        products = (queries @ vectors.flatten(0, 1).T).unflatten(1, vectors.shape[:2])
        logits.append(attend(products, total(vectors.square()), sharpness, absent))
    return sum(logits[1:], logits[0])


def total(values: Tensor) -> Tensor:
    """Sums the last axis as a product: ONNX Runtime's own sum rounds in a way that depends on the batch's size."""
    return (values @ values.new_ones(values.shape[-1], 1))[..., 0]


class Link(nn.Sequential):
    """The log-odds that a sentence asserts anything of a pair: not so for two items of a list, or for a denial.

    It knows no relation, so it carries over to relations that training never saw.
    """

    def forward(self, input: Tensor) -> Tensor:
        logits: Tensor = super().forward(input * (input.shape[-1] ** 0.5 / RADIUS))  # elements of about unit size
        return logits


class Head(nn.Module):
    """On a sphere, a margin over no-relation means the same for every relation. The paper has none."""

    def __init__(self, width: int, sphere: bool, no_relation_vectors: int = 8) -> None:
        super().__init__()
        self.sphere = sphere
        self.radius = nn.Parameter(torch.tensor(RADIUS))
        self.centre = nn.Parameter(torch.zeros(2, width))  # of the pair vectors, and of the triple vectors
        self.no_relation = nn.Linear(width, no_relation_vectors)
        self.link = Link(nn.Linear(width, width // 8), nn.GELU(), nn.Linear(width // 8, 1))
        nn.init.constant_(self.no_relation.bias, 6.0)

    def pair_vector(self, states: Tensor) -> Tensor:
        return self._place(states, 0)

    def triple_vector(self, top: Tensor, padding: Tensor | None) -> Tensor:
        """[CLS] joined with the mean of the tokens."""
        mean = top.mean(1) if padding is None else (padding[:, 0].softmax(-1) @ top)[:, 0]
        return self._place(torch.cat([top[:, 0], mean], -1), 1)

    def _place(self, states: Tensor, kind: int) -> Tensor:
        return self.radius * nn.functional.normalize(states - self.centre[kind], dim=-1) if self.sphere else states

    def no_relation_logit(self, queries: Tensor) -> Tensor:
        logits: Tensor = self.no_relation(queries)
        return logits.logsumexp(-1, keepdim=True)
