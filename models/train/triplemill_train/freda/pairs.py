"""Reads ordered entity pairs off an encoded sentence: two extra tokens a pair, in the top layers alone."""

import copy
from collections.abc import Sequence

import torch
from torch import Tensor, nn

from .encoder import Layer, Shape

_ZONES = 5  # before, first entity, between, second entity, after
_NEAR = 8  # tokens further than this from an entity share one attention bias
_FAR = 32  # entities further apart than this share one distance embedding


class PairLayer(nn.Module):
    """A pair token attends to its partner and to the text. Nothing attends to another pair."""

    def __init__(self, layer: Layer, shape: Shape) -> None:
        super().__init__()
        self.layer = copy.deepcopy(layer)
        self.text_kv = nn.Linear(shape.width, 2 * shape.width)
        self.text_kv.load_state_dict({k: v[shape.width :] for k, v in layer.qkv.state_dict().items()})
        # By role, by which entity comes first, by zone and by distance from the token's own entity.
        self.zone_bias = nn.Parameter(torch.zeros(2, 2, _ZONES, 1, shape.heads))
        self.near_bias = nn.Parameter(torch.zeros(2, 1, 1, 2 * _NEAR + 1, shape.heads))
        self.partner_bias = nn.Parameter(torch.zeros(shape.heads, 1, 1))
        with torch.no_grad():  # the words between two entities say the most, so start there
            self.zone_bias[:, :, 2, :, ::2] = 1.5
            self.near_bias[..., _NEAR - 3 : _NEAR + 4, 1::2] = 1.0

    def forward(self, tokens: Tensor, text: Tensor, places: Tensor, padding: Tensor | None) -> Tensor:
        layer, heads = self.layer, (self.layer.heads, self.layer.head_width)
        query, key, value = layer.qkv(tokens).chunk(3, -1)
        text_key, text_value = map(layer.by_head, self.text_kv(text).chunk(2, -1))
        bias = nn.functional.embedding(places, (self.zone_bias + self.near_bias).flatten(0, 3))
        scores = layer.by_head(query) @ text_key.transpose(-1, -2) + bias.permute(0, 3, 1, 2)
        if padding is not None:
            scores = scores + padding
        to_partner = (query * _partners(key)).unflatten(-1, heads).sum(-1, keepdim=True).transpose(1, 2)
        weights = torch.cat([to_partner + self.partner_bias, scores], -1).softmax(-1)
        on_partner, on_text = weights.split([1, scores.shape[-1]], -1)
        from_partner = on_partner.transpose(1, 2) * _partners(value).unflatten(-1, heads)
        return layer.finish(tokens, from_partner + (on_text @ text_value).transpose(1, 2))


class PairReader(nn.Module):
    def __init__(self, layers: Sequence[Layer], shape: Shape) -> None:
        super().__init__()
        self.layers = nn.ModuleList(PairLayer(layer, shape) for layer in layers)
        self.partner = nn.Linear(shape.width, shape.width, bias=False)
        self.role = nn.Parameter(0.1 * torch.randn(2, 1, shape.width))
        self.distance = nn.Parameter(torch.zeros(2, 2 * _FAR + 1, shape.width))
        nn.init.zeros_(self.partner.weight)

    def forward(self, states: Sequence[Tensor], spans: Tensor, padding: Tensor | None = None) -> Tensor:
        """Turns spans [batch, pairs, 4] (head start and end, tail start and end) into [batch, pairs, 2 * width].

        Inside, a pair is two neighbouring tokens, the head's and the tail's.
        """
        own = spans.reshape(spans.shape[0], -1, 2)
        edges = torch.cat([own, _partners(own)], -1)
        start, end, other_start, _ = edges.split(1, -1)
        at = torch.arange(states[0].shape[1], device=spans.device)
        role = (torch.arange(start.shape[1], device=spans.device) % 2)[:, None]

        beyond = _beyond(at, start, end)
        pooled = ((beyond == 0).float() / (end - start)) @ states[0]
        gap = _beyond(other_start, start, end).clamp(-_FAR, _FAR) + (role * (2 * _FAR + 1) + _FAR)
        placed = nn.functional.embedding(gap[..., 0], (self.role + self.distance).flatten(0, 1))
        tokens = pooled + self.partner(_partners(pooled)) + placed

        nears = 2 * _NEAR + 1
        zone = (at >= edges[..., None]).long().sum(-2)
        first = (2 * role + (start > other_start).long()) * (_ZONES * nears) + _NEAR
        places = first + zone * nears + beyond.clamp(-_NEAR, _NEAR)
        for layer, text in zip(self.layers, states, strict=True):
            tokens = layer(tokens, text, places, padding)
        return tokens.reshape(spans.shape[0], spans.shape[1], -1)


def _partners(tokens: Tensor) -> Tensor:
    """Swaps each pair's two tokens, in [batch, tokens, ...]."""
    at = torch.arange(tokens.shape[1], device=tokens.device)
    return tokens.index_select(1, at + 1 - 2 * (at % 2))


def _beyond(at: Tensor, start: Tensor, end: Tensor) -> Tensor:
    """How far a position lies before (negative) or after a span; 0 within it."""
    return at - at.maximum(start).minimum(end - 1)
