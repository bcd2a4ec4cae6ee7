"""The graphs of a FREDA bundle, as PyTorch modules with the names and shapes that Go feeds them."""

import torch
from torch import Tensor, nn

from ..graphs import Graph
from ..half import Batching
from .encoder import Shape
from .marked import MarkedNetwork
from .network import Network
from .scorer import Scorer

_Input = tuple[torch.dtype, list[int | str]]
_TOKENS: _Input = (torch.int64, ["batch", "tokens"])


class _Part(nn.Module):
    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network


class Text(_Part):
    def forward(self, ids: Tensor, cases: Tensor) -> tuple[Tensor, ...]:
        states = self.network.read(ids, cases)
        return self.network.tagger(states[-1]), *states


class Pair(_Part):
    def forward(self, spans: Tensor, lower: Tensor, upper: Tensor) -> Tensor:
        return self.network.pair_vectors([lower, upper], spans)


class Triple(_Part):
    def forward(self, upper: Tensor) -> Tensor:
        return self.network.triple_vectors(upper)


class Terms(nn.Module):
    def __init__(self, scorer: Scorer) -> None:
        super().__init__()
        self.scorer = scorer

    def forward(self, supports: Tensor, triples: Tensor) -> Tensor:
        return self.scorer.terms(supports, triples)


class Marked(nn.Module):
    def __init__(self, network: MarkedNetwork) -> None:
        super().__init__()
        self.network = network

    def forward(self, ids: Tensor, starts: Tensor) -> tuple[Tensor, Tensor]:
        top = self.network.read(ids)
        return self.network.pair_vectors(top, starts), self.network.head.triple_vector(top, None)


def reading_graphs(network: Network | MarkedNetwork, shape: Shape) -> dict[str, Graph]:
    if isinstance(network, MarkedNetwork):
        inputs: dict[str, _Input] = {"ids": _TOKENS, "starts": (torch.int64, ["batch", 2])}
        return {"encoder": Graph(Marked(network), inputs, ["pairs", "triples"], Batching())}
    states: _Input = (torch.float32, ["batch", "tokens", shape.width])
    return {
        "text": Graph(
            Text(network), {"ids": _TOKENS, "cases": _TOKENS}, ["tags", "lower", "upper"], Batching(padded=True)
        ),
        "pair": Graph(
            Pair(network),
            {"spans": (torch.int64, ["batch", "pairs", 4]), "lower": states, "upper": states},
            ["vectors"],
            Batching(padded=True, picked=("lower", "upper")),
        ),
        "triple": Graph(Triple(network), {"upper": states}, ["vectors"]),
    }


def scoring_graphs(scorer: Scorer, shape: Shape) -> dict[str, Graph]:
    return {
        "relation": Graph(
            Terms(scorer),
            {name: (torch.float32, [f"{name}_count", 2 * shape.width]) for name in ("supports", "triples")},
            ["terms"],
        ),
        "score": Graph(
            scorer,
            {
                "queries": (torch.float32, ["pairs", 2 * shape.width]),
                "prototypes": (torch.float32, ["cached", 2 * shape.width]),
                "rows": (torch.int64, ["used"]),
                "supports": (torch.int64, ["relations", "most_supports"]),
                "triples": (torch.int64, ["relations", "most_triples"]),
                "counters": (torch.int64, ["relations", "most_counters"]),
                "terms": (torch.float32, ["relations", 4]),
            },
            ["logits", "margins"],
        ),
    }
