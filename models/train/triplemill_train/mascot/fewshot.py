"""Few-shot episodes in PyTorch: for the learning curve, and for rectification, which no bundle can do."""

import numpy as np
import torch
from torch import Tensor

from .metrics import rectify
from .network import Network
from .recipe import MascotRecipe
from .stream import Stream
from .tokens import Ints, windows

_AT_ONCE = 500  # texts, or pairs of them


class Encoded:
    """Some places of a stream, read by a network."""

    def __init__(self, recipe: MascotRecipe, network: Network, stream: Stream, places: Ints) -> None:
        self._network = network
        texts = windows(stream.tokens, places, recipe.context, recipe.window)
        tensors = [torch.from_numpy(array).to(network.no_relation.device) for array in texts]
        parts = [network(*some) for some in zip(*(tensor.split(_AT_ONCE) for tensor in tensors), strict=True)]
        self._states, self.vectors = (torch.cat(part) for part in zip(*parts, strict=True))
        self._mask = tensors[-1]

    def matches(self, queries: Ints, examples: Ints) -> Tensor:
        """Paired attention between rows, which broadcast. It is zero in a network that has none."""
        rows = torch.tensor(np.stack(np.broadcast_arrays(queries, examples)), device=self.vectors.device)
        if self._network.paired is None:
            return torch.zeros_like(rows[0], dtype=torch.float32)
        found = [self._network.match(self._states, self._mask, *some) for some in rows.flatten(1).split(_AT_ONCE, 1)]
        return torch.cat(found).view(rows.shape[1:])


class FewShot:
    def __init__(self, recipe: MascotRecipe, network: Network, stream: Stream, relations: list[str]) -> None:
        self._recipe, self._network, self._stream = recipe, network, stream
        self._relations = [stream.relations[name] for name in relations]

    def accuracies(self, ways: int, shots: int, count: int, queries: int = 1, rectified: bool = False) -> Tensor:
        """Each episode's accuracy in percent, with that many queries for each relation."""
        random = np.random.default_rng(1)
        chosen = [random.choice(len(self._relations), ways, replace=False) for _ in range(count)]
        drawn = [[random.choice(self._relations[at], shots + queries, replace=False) for at in some] for some in chosen]
        examples, rows = np.unique(drawn, return_inverse=True)
        encoded = Encoded(self._recipe, self._network, self._stream, self._stream.places(examples))
        supports, asked = rows[..., :shots], rows[..., shots:].reshape(count, -1)

        metric, vectors = self._network.metric, encoded.vectors
        prototypes = vectors[supports].mean(2)
        if rectified:
            episodes = zip(vectors[supports], vectors[asked], strict=True)
            prototypes = torch.stack([rectify(metric, *episode) for episode in episodes])
        logits = self._recipe.prototype_weight * metric(vectors[asked], prototypes)
        logits += encoded.matches(asked[:, :, None, None], supports[:, None]).mean(-1)
        wanted = torch.arange(ways).repeat_interleave(queries)
        return 100 * (logits.argmax(-1).cpu() == wanted).float().mean(1)
