"""The form of a graph that a GPU runs: in 16-bit floats, and for batches of texts that differ in length."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from onnx import NodeProto, TensorProto, ValueInfoProto, helper


@dataclass(frozen=True)
class Batching:
    """The inputs that the half form adds to a graph's own."""

    # `padding`, [batch, 1, 1, keys], is added to the scores of every softmax.
    padded: bool = False
    # These inputs come as an earlier call left them on the device, and `rows`, [batch], picks from them.
    picked: tuple[str, ...] = ()


def batched(
    nodes: Sequence[NodeProto], inputs: Sequence[ValueInfoProto], batching: Batching
) -> tuple[list[NodeProto], list[ValueInfoProto]]:
    """Returns the nodes and the inputs."""
    rewritten = [helper.make_node("Gather", [name, "rows"], [f"{name}.picked"]) for name in batching.picked]
    for node in _renamed(nodes, batching.picked, ".picked"):
        if node.op_type == "Softmax" and batching.padded:
            rewritten.append(helper.make_node("Add", [node.input[0], "padding"], [f"{node.input[0]}.padded"]))
            node.input[0] += ".padded"
        rewritten.append(node)
    taken = [ValueInfoProto.FromString(value.SerializeToString()) for value in inputs]
    for value in taken:
        if value.name in batching.picked:
            value.type.tensor_type.shape.dim[0].dim_param = "texts"
    if batching.padded:
        taken.append(helper.make_tensor_value_info("padding", TensorProto.FLOAT, ["batch", 1, 1, "keys"]))
    if batching.picked:
        taken.append(helper.make_tensor_value_info("rows", TensorProto.INT64, ["batch"]))
    return rewritten, taken


def halved(nodes: Sequence[NodeProto], floats: Collection[str], outputs: Sequence[str]) -> list[NodeProto]:
    """Computes in 16 bits between the float tensors that the nodes are given and the outputs, which stay 32-bit."""
    given = sorted({name for node in nodes for name in node.input if name in floats})
    rewritten = [helper.make_node("Cast", [name], [f"{name}.half"], to=TensorProto.FLOAT16) for name in given]
    for node in _renamed(nodes, {*given, *outputs}, ".half"):
        for attribute in node.attribute:
            if attribute.name == "to" and attribute.i == TensorProto.FLOAT:
                attribute.i = TensorProto.FLOAT16
        rewritten.append(node)
    return rewritten + [helper.make_node("Cast", [f"{name}.half"], [name], to=TensorProto.FLOAT) for name in outputs]


def _renamed(nodes: Sequence[NodeProto], names: Collection[str], suffix: str) -> list[NodeProto]:
    copies = [NodeProto.FromString(node.SerializeToString()) for node in nodes]
    for node in copies:
        for tensors in (node.input, node.output):
            tensors[:] = [name + suffix if name in names else name for name in tensors]
    return copies
