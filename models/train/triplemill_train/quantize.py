"""Rewrites a float ONNX graph into an int8, a float and a half form, which read the same 8-bit weights.

Activations have static scales: a scale taken from the batch would make a sentence's result depend on its
neighbours. Weights stay within ±63, because at full range AVX2 without VNNI saturates.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

import numpy as np
import onnx
import onnxruntime
import torch
from numpy.typing import NDArray
from onnx import helper, numpy_helper
from torch import nn

from .fuse import ATTENTION_OPSET, Arrays, fuse
from .half import Batching, batched, halved

Floats = NDArray[np.float32]
Feed = Mapping[str, NDArray[np.generic]]

_WEIGHT_LIMIT = 63
_TABLE_LIMIT = 127
_SMALLEST = 20_000  # a smaller matrix stays float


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


def quantize(model: onnx.ModelProto, feeds: Sequence[Feed], batching: Batching | None) -> dict[str, bytes]:
    """Returns the nodes of each form, and under "weights" what they read.

    Protocol buffers merge when they are joined, so a form's bytes followed by the weights' are a whole model.
    The activations' scales come from running the model on the feeds. Without feeds, the weights stay 32-bit.
    """
    arrays = {tensor.name: numpy_helper.to_array(tensor) for tensor in model.graph.initializer}
    outputs = [value.name for value in model.graph.output]
    nodes = list(model.graph.node)
    floats = {name for name, array in arrays.items() if array.dtype == np.float32}
    large = {name for name in floats if feeds and arrays[name].size >= _SMALLEST}

    lookups = []
    for node in [node for node in nodes if node.op_type == "Gather" and node.input[0].endswith("words.weight")]:
        if node.input[0] in large:
            lookups += _look_up(node, arrays)
            floats.add(node.output[0])
            nodes.remove(node)
    products = [node for node in nodes if node.op_type == "MatMul" and node.input[1] in large]
    for source, (step, zero) in _ranges(model, sorted({node.input[0] for node in products}), feeds).items():
        arrays[f"{source}.step"], arrays[f"{source}.zero"] = step, zero
    restored = []
    for name in [node.input[1] for node in products]:
        arrays[f"{name}.steps"], scales = _round(arrays.pop(name), 0, _WEIGHT_LIMIT)
        arrays[f"{name}.scales"] = scales[0]
        restored += _restore(f"{name}.steps", f"{name}.scales", name)

    weights = onnx.ModelProto()
    weights.graph.initializer.extend(numpy_helper.from_array(array, name) for name, array in arrays.items())
    forms = {"weights": weights, "float": _with_nodes(model, lookups + restored + nodes)}
    forms["int8"] = forms["float"]
    if feeds:
        integer = fuse(_integer(nodes, products, arrays), arrays, outputs)
        forms["int8"] = _with_nodes(model, lookups + integer, opset=ATTENTION_OPSET)
    if batching:
        nodes, inputs = batched(nodes, model.graph.input, batching)
        floats.update(value.name for value in inputs if value.type.tensor_type.elem_type == onnx.TensorProto.FLOAT)
        forms["half"] = _with_nodes(model, lookups + restored + halved(nodes, floats, outputs), inputs)
    return {form: bytes(made.SerializeToString()) for form, made in forms.items()}


def _integer(nodes: list[onnx.NodeProto], products: list[onnx.NodeProto], arrays: Arrays) -> list[onnx.NodeProto]:
    """Each product takes in its bias, and those of one tensor share its rounding."""
    biases = {node.input[0]: node for node in nodes if node.op_type == "Add" and node.input[1] in arrays}
    rewritten: dict[str, onnx.NodeProto] = {}  # by output
    for node in nodes:
        if node not in products:
            rewritten.setdefault(node.output[0], node)
            continue
        (source, name), bias = node.input, biases.get(node.output[0])
        steps, step, zero = (f"{source}.{part}" for part in ("steps", "step", "zero"))
        rewritten.setdefault(steps, helper.make_node("QuantizeLinear", [source, step, zero], [steps]))
        operands = [steps, f"{name}.steps", step, f"{name}.scales", zero, *(["", bias.input[1]] if bias else [])]
        output = (bias or node).output
        rewritten[output[0]] = helper.make_node("MatMulIntegerToFloat", operands, output, domain="com.microsoft")
    return list(rewritten.values())


def _look_up(node: onnx.NodeProto, arrays: Arrays) -> list[onnx.NodeProto]:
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


def _with_nodes(
    model: onnx.ModelProto, nodes: list[onnx.NodeProto], inputs: Sequence[onnx.ValueInfoProto] = (), opset: int = 0
) -> onnx.ModelProto:
    graph = helper.make_graph(nodes, "triplemill", inputs or model.graph.input, model.graph.output)
    opsets = [helper.make_opsetid("", opset or model.opset_import[0].version), helper.make_opsetid("com.microsoft", 1)]
    return helper.make_model(graph, opset_imports=opsets, ir_version=model.ir_version)


def _ranges(
    model: onnx.ModelProto, names: list[str], feeds: Iterable[Feed]
) -> dict[str, tuple[Floats, NDArray[np.uint8]]]:
    """The step and zero point of each named tensor that lose the least, counting both rounding and clipping."""
    if not names:
        return {}
    probe = onnx.ModelProto()
    probe.CopyFrom(model)
    probe.graph.output.extend(onnx.ValueInfoProto(name=name) for name in names)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = torch.get_num_threads()
    session = onnxruntime.InferenceSession(probe.SerializeToString(), options)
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
