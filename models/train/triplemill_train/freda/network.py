"""The freda-shared network: one trunk reads a sentence once, for the tagger and for every pair."""

from collections.abc import Sequence

from torch import Tensor, nn

from .batches import Texts
from .encoder import Encoder, Layer, Shape
from .head import Head
from .pairs import PairReader
from .recipe import FredaRecipe
from .tokens import CASES


class Network(nn.Module):
    """A padding is added to attention scores. The exported graphs take none: they get sentences of one length."""

    def __init__(self, recipe: FredaRecipe, shape: Shape, encoder: Encoder, entity_types: Sequence[str]) -> None:
        super().__init__()
        layers = [layer for layer in encoder.layers if isinstance(layer, Layer)]
        self.encoder, self.frozen_layers, self.pair_layers = encoder, recipe.frozen_layers, recipe.pair_layers
        self.case = nn.Embedding(len(CASES), shape.width)
        tags = 1 + 2 * len(entity_types)
        self.tagger = nn.Sequential(
            nn.Linear(shape.width, shape.width // 2), nn.GELU(), nn.Linear(shape.width // 2, tags)
        )
        self.pairs = PairReader(layers[-recipe.pair_layers :], shape)
        self.head = Head(2 * shape.width, recipe.sphere)
        nn.init.zeros_(self.case.weight)
        encoder.freeze(recipe.frozen_layers)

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
        return self.head.triple_vector(self.encoder.layers[-1](states, padding), padding)

    def encode_pairs(self, texts: Texts) -> tuple[Tensor, Tensor | None]:
        """Returns the vectors of a padded batch's pairs, and the tag logits of its words."""
        states = self.read(texts.ids, texts.cases, texts.padding)
        vectors = self.pair_vectors(states, texts.places, texts.padding)
        return vectors.flatten(0, 1)[texts.pairs], self.tagger(states[-1].flatten(0, 1)[texts.words])

    def encode_triples(self, texts: Texts) -> Tensor:
        return self.triple_vectors(self.read(texts.ids, texts.cases, texts.padding)[-1], texts.padding)
