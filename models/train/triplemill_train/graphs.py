"""A PyTorch module as an ONNX graph, with the names and shapes that Go feeds it."""

from collections.abc import Sequence
from dataclasses import dataclass

import onnx
import torch
from torch import nn

from .half import Batching
from .quantize import Feed, quantize


@dataclass
class Graph:
    module: nn.Module
    inputs: dict[str, tuple[torch.dtype, list[int | str]]]  # a named axis has any size
    outputs: list[str]
    batching: Batching | None = None  # only for a graph that a GPU runs in fp16

    def files(self, name: str, feeds: Sequence[Feed]) -> dict[str, bytes]:
        """A bundle's files for each form of the graph, and for its weights."""
        return {f"{name}.{part}.pb": data for part, data in quantize(self.to_onnx(), feeds, self.batching).items()}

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
