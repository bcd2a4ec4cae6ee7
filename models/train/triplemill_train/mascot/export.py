"""Writes a network as a bundle. Each graph takes one text, or one query, so no result can depend on a batch."""

from pathlib import Path

import torch
from torch import Tensor, nn

from ..bundle import write_bundle
from ..graphs import Graph
from .network import Network, PairedAttention
from .recipe import MascotRecipe
from .scorer import calibrated
from .stream import Stream
from .tokens import UNKNOWN_BUCKETS, Vocabulary

# Not fitted: labelled pairs do not say what else their sentences hold.
_RIVALRY = {"same_pair": 1, "reversed_pair": 0.5, "same_fact_reversed": 0.5, "shared_mention": 1}


class _Encode(nn.Module):
    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, ids: Tensor, cases: Tensor, to_head: Tensor, to_tail: Tensor) -> tuple[Tensor, Tensor]:
        states, vectors = self.network(ids[None], cases[None], to_head[None], to_tail[None])
        return states[0], vectors[0]


class _Match(nn.Module):
    def __init__(self, paired: PairedAttention) -> None:
        super().__init__()
        self.paired = paired

    def forward(self, query: Tensor, example: Tensor) -> Tensor:
        return self.paired(query[None], example[None])


def export(
    recipe: MascotRecipe,
    network: Network,
    vocabulary: Vocabulary,
    stream: Stream,
    held_out: list[str],
    folder: Path,
    steps_done: int,
) -> None:
    scorer = calibrated(recipe, network, stream, held_out or list(stream.relations))
    size, floats = network.metric.width, torch.float32
    graphs = {
        "encode": Graph(
            _Encode(network),
            {name: (torch.int64, ["tokens"]) for name in ("ids", "cases", "to_head", "to_tail")},
            ["states", "vector"],
        ),
        "score": Graph(
            scorer,
            {
                "query": (floats, [size]),
                "examples": (floats, ["count", size]),
                "matches": (floats, ["count"]),
                "against": (floats, ["count"]),
            },
            ["logit", "margin"],
        ),
    }
    if network.paired is not None:
        graphs["match"] = Graph(
            _Match(network.paired),
            {name: (floats, [f"{name}_tokens", recipe.width]) for name in ("query", "example")},
            ["match"],
        )
    files = {f"{name}.onnx": graph.to_onnx().SerializeToString() for name, graph in graphs.items()}
    files["vocab.txt"] = "".join(f"{key}\n" for key in vocabulary.keys).encode()
    keys = {
        "tokens": vocabulary.unit,
        "unknown_buckets": UNKNOWN_BUCKETS,
        "context": recipe.context,
        "window": recipe.window,
        "sentences_per_pair": recipe.sentences_per_pair,
        "width": recipe.width,
        "vector_width": size,
        "paired": recipe.attention,
        "shortlist": recipe.shortlist,
        "entity_types": [],
        "rivalry": _RIVALRY,
        "held_out": held_out,
    }
    write_bundle(folder, recipe, steps_done, keys, files)
