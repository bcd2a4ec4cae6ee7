"""The graphs of a bundle, as PyTorch modules with the names and shapes that Go feeds them."""

from dataclasses import dataclass

import onnx
import torch
from torch import Tensor, nn

from .encoder import Shape
from .network import Network
from .scorer import Scorer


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


@dataclass
class Graph:
    module: nn.Module
    inputs: dict[str, tuple[torch.dtype, list[int | str]]]  # a named axis has any size
    outputs: list[str]

    def to_onnx(self) -> onnx.ModelProto:
        names = sorted({axis for _, axes in self.inputs.values() for axis in axes if isinstance(axis, str)})
        sizes = {name: 5 + 2 * at for at, name in enumerate(names)}
        samples = tuple(
            torch.zeros([sizes[axis] if isinstance(axis, str) else axis for axis in axes], dtype=kind)
            for kind, axes in self.inputs.values()
        )
        free = tuple({at: axis for at, axis in enumerate(axes) if axis in sizes} for _, axes in self.inputs.values())
        program = torch.onnx.export(
            self.module.eval(),
            samples,
            input_names=list(self.inputs),
            output_names=self.outputs,
            dynamic_shapes=free,
            opset_version=20,
            verbose=False,
        )
        assert program is not None
        model: onnx.ModelProto = program.model_proto
        # The exporter notes where each node came from, with the paths of the machine that ran it.
        graph = model.graph
        for part in (graph, *graph.node, *graph.input, *graph.output, *graph.initializer):
            del part.metadata_props[:]
        del graph.value_info[:]
        return model


def graphs(network: Network, shape: Shape, scorer: Scorer) -> dict[str, Graph]:
    tokens: tuple[torch.dtype, list[int | str]] = (torch.int64, ["batch", "tokens"])
    states: tuple[torch.dtype, list[int | str]] = (torch.float32, ["batch", "tokens", shape.width])
    return {
        "text": Graph(Text(network), {"ids": tokens, "cases": tokens}, ["tags", "lower", "upper"]),
        "pair": Graph(
            Pair(network),
            {"spans": (torch.int64, ["batch", "pairs", 4]), "lower": states, "upper": states},
            ["vectors"],
        ),
        "triple": Graph(Triple(network), {"upper": states}, ["vectors"]),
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
