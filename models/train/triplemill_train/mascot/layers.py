"""The encoder's layers. A mask marks the real tokens of padded texts, and is None for one text alone."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from .recipe import HEADS, MascotRecipe

CNN_FILTERS = 230


class Convolution(nn.Linear):
    """One matrix product over shifted copies, which needs no kernel to be planned for each length."""

    def __init__(self, inputs: int, outputs: int, span: int) -> None:
        super().__init__(span * inputs, outputs)
        self.span = span

    def over(self, states: Tensor, mask: Tensor | None) -> Tensor:
        reach = self.span // 2
        wide = functional.pad(states if mask is None else states * mask[..., None], (0, 0, reach, reach))
        return self(torch.cat([wide[:, at : at - 2 * reach or None] for at in range(self.span)], -1))


class Cnn(nn.Module):
    def __init__(self, inputs: int) -> None:
        super().__init__()
        self.filters = Convolution(inputs, CNN_FILTERS, 3)

    def forward(self, states: Tensor, mask: Tensor | None) -> Tensor:
        return self.filters.over(states, mask).relu()


class _SelfAttention(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.project, self.merge = nn.Linear(width, 3 * width), nn.Linear(width, width)

    def forward(self, states: Tensor, mask: Tensor | None) -> Tensor:
        queries, keys, values = self.project(states).unflatten(-1, (3 * HEADS, -1)).transpose(1, 2).chunk(3, 1)
        # With heads this narrow, PyTorch's fused attention is several times as slow on a CPU.
        mixed = attend(queries * queries.shape[-1] ** -0.5 @ keys.mT, mask if mask is None else mask[:, None], values)
        return self.merge(mixed.transpose(1, 2).flatten(2))


class _Convolutions(nn.Module):
    """Widths 1, 5 and 1, with Mish between."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.first, self.last = nn.Linear(width, width), nn.Linear(width, width)
        self.middle = Convolution(width, width, 5)

    def forward(self, states: Tensor, mask: Tensor | None) -> Tensor:
        return self.last(functional.mish(self.middle.over(functional.mish(self.first(states)), mask)))


class _FeedForward(nn.Module):
    def __init__(self, width: int, hidden: int) -> None:
        super().__init__()
        self.up, self.down = nn.Linear(width, hidden), nn.Linear(hidden, width)

    def forward(self, states: Tensor, _: Tensor | None) -> Tensor:
        return self.down(self.up(states).relu())


class _Stage(nn.Module):
    """Branches that run side by side, with a residual connection and normalisation."""

    def __init__(self, recipe: MascotRecipe, branches: list[nn.Module]) -> None:
        super().__init__()
        self.branches = nn.ModuleList(branches)
        self.dropout, self.norm = nn.Dropout(recipe.dropout), nn.LayerNorm(recipe.width)

    def forward(self, states: Tensor, mask: Tensor | None) -> Tensor:
        first, *others = (branch(states, mask) for branch in self.branches)
        return self.norm(states + self.dropout(sum(others, first)))


class Layers(nn.Module):
    def __init__(self, recipe: MascotRecipe, kind: str, count: int) -> None:
        super().__init__()
        self.stages = nn.ModuleList()
        for _ in range(count):
            attention, convolutions = _SelfAttention(recipe.width), _Convolutions(recipe.width)
            feed_forward = _FeedForward(recipe.width, recipe.feed_forward)
            layouts: dict[str, list[list[nn.Module]]] = {
                "mascot": [[attention, convolutions], [feed_forward]],
                "bran": [[attention], [convolutions]],
                "transformer": [[attention], [feed_forward]],
            }
            self.stages.extend(_Stage(recipe, branches) for branches in layouts[kind])

    def forward(self, states: Tensor, mask: Tensor | None) -> Tensor:
        for stage in self.stages:
            states = stage(states, mask)
        return states


def attend(affinity: Tensor, mask: Tensor | None, values: Tensor) -> Tensor:
    if mask is None:
        return affinity.softmax(-1) @ values
    return (affinity + _hiding(mask, affinity)[..., None, :]).softmax(-1, dtype=affinity.dtype) @ values


def _hiding(mask: Tensor, like: Tensor) -> Tensor:
    return (~mask).to(like.dtype) * -1e4


def maximum(states: Tensor, mask: Tensor | None) -> Tensor:
    return states.amax(1) if mask is None else (states + _hiding(mask, states)[..., None]).max(1).values


def mean(states: Tensor, mask: Tensor | None) -> Tensor:
    if mask is None:
        return states.mean(1)
    weights = mask[..., None].to(states.dtype)
    return ((weights / weights.sum(1, True).clamp(min=1)).mT @ states)[:, 0]
