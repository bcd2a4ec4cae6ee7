"""The freda-shared network: one trunk reads a sentence once, for the tagger and for every pair."""

import torch
from torch import Tensor, nn

from .data.labelled import ENTITY_TYPES
from .encoder import Encoder, Layer, Shape
from .head import Head
from .pairs import PairReader
from .recipe import Recipe
from .tokens import CASES


class Network(nn.Module):
    """A padding is added to attention scores. The exported graphs take none: they get sentences of one length."""

    def __init__(self, recipe: Recipe, shape: Shape, encoder: Encoder) -> None:
        super().__init__()
        layers = [layer for layer in encoder.layers if isinstance(layer, Layer)]
        self.encoder, self.frozen_layers, self.pair_layers = encoder, recipe.frozen_layers, recipe.pair_layers
        self.case = nn.Embedding(len(CASES), shape.width)
        tags = 1 + 2 * len(ENTITY_TYPES)
        self.tagger = nn.Sequential(
            nn.Linear(shape.width, shape.width // 2), nn.GELU(), nn.Linear(shape.width // 2, tags)
        )
        self.pairs = PairReader(layers[-recipe.pair_layers :], shape)
        self.head = Head(2 * shape.width)
        nn.init.zeros_(self.case.weight)
        for frozen in (encoder.words, encoder.positions, encoder.norm, *layers[: recipe.frozen_layers]):
            frozen.requires_grad_(False)

    def read(self, ids: Tensor, cases: Tensor, padding: Tensor | None = None) -> list[Tensor]:
        """Returns the states that enter the top layers. Only a triple text needs the last layer's output."""
        states = [self.encoder.embed(ids)]
        for index, layer in enumerate(self.encoder.layers[:-1]):
            if index == self.frozen_layers:  # entering here keeps gradients out of the frozen layers
                states[-1] = states[-1] + self.case(cases)
            states.append(layer(states[-1], padding))
        return states[-self.pair_layers :]

    def pair_vectors(self, states: list[Tensor], spans: Tensor, padding: Tensor | None = None) -> Tensor:
        return self.head.pair_vector(self.pairs(states, spans, padding))

    def triple_vectors(self, states: Tensor, padding: Tensor | None = None) -> Tensor:
        """FREDA's triple vector: [CLS] joined with the mean of the tokens."""
        top = self.encoder.layers[-1](states, padding)
        mean = top.mean(1) if padding is None else (padding[:, 0].softmax(-1) @ top)[:, 0]
        return self.head.triple_vector(torch.cat([top[:, 0], mean], -1))
