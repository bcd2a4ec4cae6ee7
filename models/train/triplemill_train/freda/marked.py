"""The freda network, as the paper has it: BERT reads the sentence again for each pair, with its two entities marked."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from .batches import Texts
from .encoder import Encoder, Shape
from .head import Head
from .recipe import FredaRecipe


class MarkedNetwork(nn.Module):
    def __init__(self, recipe: FredaRecipe, shape: Shape, encoder: Encoder, markers: Sequence[int]) -> None:
        super().__init__()
        self.encoder, self.head = encoder, Head(2 * shape.width, recipe.sphere)
        self.markers = nn.Buffer(torch.tensor(markers), persistent=False)
        # The only words that learn. Under frozen layers they do not, and punctuation makes better markers.
        self.marker_shift = nn.Parameter(torch.zeros(len(markers), shape.width), not recipe.frozen_layers)
        encoder.freeze(recipe.frozen_layers)

    def read(self, ids: Tensor, padding: Tensor | None = None) -> Tensor:
        states = self.encoder.embed(ids, (ids[..., None] == self.markers).float() @ self.marker_shift)
        for layer in self.encoder.layers:
            states = layer(states, padding)
        return states

    def pair_vectors(self, top: Tensor, starts: Tensor) -> Tensor:
        """Joins the states of the head's and the tail's opening marker, whose positions are starts [batch, 2]."""
        return self.head.pair_vector(top.gather(1, starts[..., None].expand(-1, -1, top.shape[-1])).flatten(1))

    def encode_pairs(self, texts: Texts) -> tuple[Tensor, Tensor | None]:
        return self.pair_vectors(self.read(texts.ids, texts.padding), texts.places), None

    def encode_triples(self, texts: Texts) -> Tensor:
        return self.head.triple_vector(self.read(texts.ids, texts.padding), texts.padding)
