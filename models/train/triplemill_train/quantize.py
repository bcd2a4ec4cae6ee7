"""Rewrites a float ONNX graph into an int8 graph and a float graph that read the same 8-bit weights.

Activations have static scales: a scale taken from the batch would make a sentence's result depend on its
neighbours. Weights stay within ±63, because at full range AVX2 without VNNI saturates.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import onnx
import onnxruntime
import torch
from numpy.typing import NDArray
from onnx import helper, numpy_helper
from torch import nn

Floats = NDArray[np.float32]
Feed = Mapping[str, NDArray[np.generic]]

_WEIGHT_LIMIT = 63
_TABLE_LIMIT = 127
_SMALLEST = 20_000  # a smaller matrix stays float


@dataclass
class Quantized:
    """Protocol buffers merge when they are joined, so a graph's bytes followed by the weights' are a whole model."""

    int8: bytes
    float32: bytes
    weights: bytes


def round_weights(*parts: nn.Module) -> None:
    """Puts the weights on the grid that a bundle stores, so that PyTorch computes what the float graphs do."""
    for module in nn.ModuleList(parts).modules():
        if isinstance(module, nn.Linear | nn.Embedding) and module.weight.numel() >= _SMALLEST:
            limit = _WEIGHT_LIMIT if isinstance(module, nn.Linear) else _TABLE_LIMIT
            steps, scales = _round(module.weight.detach().numpy(), 1, limit)
            module.weight.data = torch.from_numpy(steps * scales)


def _round(matrix: Floats, axis: int, limit: int) -> tuple[NDArray[np.int8], Floats]:
    scales = np.maximum(np.abs(matrix).max(axis, keepdims=True), 1e-12) / np.float32(limit)
    return np.rint(matrix / scales).astype(np.int8), scales


def quantize(model: onnx.ModelProto, feeds: Sequence[Feed]) -> Quantized:
    """Takes the activations' scales from running the model on the feeds. Without feeds, all stays float."""
    arrays = {tensor.name: numpy_helper.to_array(tensor) for tensor in model.graph.initializer}
    large = {name for name, array in arrays.items() if feeds and array.size >= _SMALLEST}
    products = [node for node in model.graph.node if node.op_type == "MatMul" and node.input[1] in large]
    ranges = _ranges(model, sorted({node.input[0] for node in products}), feeds)
    biases = {node.input[0]: node for node in model.graph.node if node.op_type == "Add" and node.input[1] in arrays}

    int8, float32 = [], []
    fused: set[str] = set()
    for node in model.graph.node:
        if node.op_type == "Gather" and node.input[0].endswith("words.weight") and node.input[0] in large:
            lookup = _look_up(node, arrays)
            int8 += lookup
            float32 += lookup
        elif node in products:
            (source, name), bias = node.input, biases.get(node.output[0])
            arrays[f"{name}.steps"], scales = _round(arrays.pop(name), 0, _WEIGHT_LIMIT)
            arrays[f"{name}.scales"] = scales[0]
            arrays[f"{name}.step"], arrays[f"{name}.zero"] = ranges[source]
            fused.update(bias.output if bias else [])
            operands = [f"{name}.{part}" for part in ("input", "steps", "step", "scales", "zero")]
            int8 += [
                helper.make_node("QuantizeLinear", [source, f"{name}.step", f"{name}.zero"], [f"{name}.input"]),
                helper.make_node(
                    "MatMulIntegerToFloat",
                    [*operands, "", bias.input[1]] if bias else operands,
                    (bias or node).output,
                    domain="com.microsoft",
                ),
            ]
            float32 += [*_restore(f"{name}.steps", f"{name}.scales", name), node]
        else:
            int8 += [] if node.output[0] in fused else [node]
            float32.append(node)
    weights = onnx.ModelProto()
    weights.graph.initializer.extend(numpy_helper.from_array(array, name) for name, array in arrays.items())
    return Quantized(_with_nodes(model, int8), _with_nodes(model, float32), weights.SerializeToString())


def _look_up(node: onnx.NodeProto, arrays: dict[str, NDArray[np.generic]]) -> list[onnx.NodeProto]:
    """The word table stays 8-bit in memory: only the rows that are looked up become floats."""
    name, ids = node.input
    arrays[f"{name}.steps"], arrays[f"{name}.scales"] = _round(arrays.pop(name).astype(np.float32), 1, _TABLE_LIMIT)
    gathers = [helper.make_node("Gather", [f"{name}.{n}", ids], [f"{name}.found_{n}"]) for n in ("steps", "scales")]
    return [*gathers, *_restore(f"{name}.found_steps", f"{name}.found_scales", node.output[0])]


def _restore(steps: str, scales: str, output: str) -> list[onnx.NodeProto]:
    return [
        helper.make_node("Cast", [steps], [f"{steps}.float"], to=onnx.TensorProto.FLOAT),
        helper.make_node("Mul", [f"{steps}.float", scales], [output]),
    ]


def _with_nodes(model: onnx.ModelProto, nodes: list[onnx.NodeProto]) -> bytes:
    graph = helper.make_graph(nodes, "triplemill", model.graph.input, model.graph.output)
    opsets = [*model.opset_import, helper.make_opsetid("com.microsoft", 1)]
    return bytes(helper.make_model(graph, opset_imports=opsets, ir_version=model.ir_version).SerializeToString())


def _ranges(
    model: onnx.ModelProto, names: list[str], feeds: Iterable[Feed]
) -> dict[str, tuple[Floats, NDArray[np.uint8]]]:
    """The step and zero point of each named tensor that lose the least, counting both rounding and clipping."""
    if not names:
        return {}
    probe = onnx.ModelProto()
    probe.CopyFrom(model)
    probe.graph.output.extend(onnx.ValueInfoProto(name=name) for name in names)
    session = onnxruntime.InferenceSession(probe.SerializeToString())
    seen = defaultdict(list)
    for feed in feeds:
        for name, values in zip(names, session.run(names, feed), strict=True):
            seen[name].append(values.ravel())
    ranges = {}
    for name, parts in seen.items():
        counts, edges = np.histogram(np.concatenate([*parts, np.zeros(1, np.float32)]), 2048)
        shares = np.linspace(0.2, 1, 17)
        low, high = (grid.reshape(-1, 1) for grid in np.meshgrid(edges[0] * shares, edges[-1] * shares))
        values = (edges[1:] + edges[:-1]) / 2
        best = (((values - values.clip(low, high)) ** 2 + ((high - low) / 255) ** 2 / 12) @ counts).argmin()
        step = (high[best, 0] - low[best, 0]) / 255
        ranges[name] = np.array(step, np.float32), np.array(round(-low[best, 0] / step), np.uint8)
    return ranges
