"""Lets training go on from a bundle.

The graphs hold the large matrices, under names that the exporter chose. `trainable.pt` holds the other parameters,
and names each matrix by the checksum of its 8-bit steps. Go never reads it.
"""

import hashlib
import io
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path

import onnx
import torch
from torch import Tensor

from .encoder import Encoder, Shape
from .network import Network
from .recipe import FredaRecipe

FILE = "trainable.pt"
_STEPS, _SCALES = ".steps", ".scales"


@dataclass
class Start:
    shape: Shape
    entity_types: list[str]
    weights: dict[str, Tensor]

    def network(self, recipe: FredaRecipe, entity_types: list[str]) -> Network:
        """The bundle's network. The types begin with its own, and its tagger has yet to learn the others."""
        network = Network(recipe, self.shape, Encoder(self.shape), entity_types)
        fresh, weights = network.state_dict(), dict(self.weights)
        for name in ("tagger.2.weight", "tagger.2.bias"):
            weights[name] = torch.cat([weights[name], fresh[name][len(weights[name]) :]])
        network.load_state_dict(weights)
        return network


def pack(network: Network, shape: Shape, entity_types: list[str], files: dict[str, bytes]) -> bytes:
    matrices = _matrices(data for name, data in files.items() if name.endswith(".weights.pb"))

    def stored(weights: Tensor) -> Tensor | str:
        alike = (key for key, m in matrices.items() if m.shape == weights.shape and m.allclose(weights, atol=1e-6))
        return next(alike, weights.clone())

    packed = io.BytesIO()
    layout = {"frozen_layers": network.frozen_layers, "pair_layers": network.pair_layers}
    weights = {name: stored(weights) for name, weights in network.state_dict().items()}
    torch.save({"shape": asdict(shape), "layout": layout, "entity_types": entity_types, "weights": weights}, packed)
    return packed.getvalue()


def load_start(recipe: FredaRecipe, vocabulary: Path) -> Start:
    """Reads the bundle that the recipe starts from, and writes its vocabulary to the given file."""
    folder = Path(recipe.start_from)
    if not (folder / FILE).exists():
        raise ValueError(f"start_from names {folder}, which is not a freda-shared bundle with a {FILE}")
    packed = torch.load(folder / FILE)
    for key, value in packed["layout"].items():
        if getattr(recipe, key) != value:
            raise ValueError(f"to start from {folder}, the recipe's {key} must be {value}")
    matrices = _matrices(path.read_bytes() for path in folder.glob("*.weights.pb"))
    if any(isinstance(key, str) and key not in matrices for key in packed["weights"].values()):
        raise ValueError(f"{folder} is damaged: its graphs do not match its {FILE}; copy or export it again")
    vocabulary.write_bytes((folder / "vocab.txt").read_bytes())
    weights = {name: matrices[key] if isinstance(key, str) else key for name, key in packed["weights"].items()}
    return Start(Shape(**packed["shape"]), packed["entity_types"], weights)


def _matrices(files: Iterable[bytes]) -> dict[str, Tensor]:
    """The 8-bit matrices, restored and laid out as PyTorch has them, by checksum."""
    matrices = {}
    for data in files:
        tensors = onnx.ModelProto.FromString(data).graph.initializer
        arrays = {tensor.name: onnx.numpy_helper.to_array(tensor) for tensor in tensors}
        for name, steps in arrays.items():
            if name.endswith(_STEPS):
                scales = arrays[name.removesuffix(_STEPS) + _SCALES]
                restored = torch.from_numpy(steps * scales)
                matrices[hashlib.sha256(steps.tobytes()).hexdigest()] = restored.T if scales.ndim == 1 else restored
    return matrices
