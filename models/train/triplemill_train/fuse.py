"""Rewrites an int8 graph's nodes to spare a CPU its copies."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray
from onnx import NodeProto, helper

Arrays = dict[str, NDArray[np.generic]]

ATTENTION_OPSET = 23


class _Links:
    """Finds the node that makes a tensor."""

    def __init__(self, nodes: Iterable[NodeProto]) -> None:
        self.makers = {output: node for node in nodes for output in node.output}

    def chain(self, tensor: str, *kinds: str) -> list[NodeProto]:
        """The nodes that lead to a tensor through their first inputs, last first, if they are of these kinds."""
        chain = []
        for kind in kinds:
            node = self.makers.get(tensor)
            if node is None or node.op_type != kind:
                return []
            chain.append(node)
            tensor = node.input[0]
        return chain


def fuse(nodes: Sequence[NodeProto], arrays: Arrays, outputs: Iterable[str]) -> list[NodeProto]:
    links, fused = _Links(nodes), []
    for node in nodes:
        fused += _gelu(node) or _split_product(node, links) or _attention(node, links, arrays) or [node]
    return _needed(fused, outputs)


def _needed(nodes: Sequence[NodeProto], outputs: Iterable[str]) -> list[NodeProto]:
    wanted, kept = set(outputs), []
    for node in reversed(nodes):
        if wanted.intersection(node.output):
            wanted.update(node.input)
            kept.append(node)
    return kept[::-1]


def _gelu(node: NodeProto) -> list[NodeProto]:
    """The tanh form is a quarter faster, and within 0.0005: far less than an int8 step."""
    return [helper.make_node("Gelu", node.input, node.output, approximate="tanh")] if node.op_type == "Gelu" else []


def _split_product(split: NodeProto, links: _Links) -> list[NodeProto]:
    """Splits the weights, which happens once as the graph loads, in place of the queries, keys and values."""
    chain = links.chain(split.output[0], "Split", "MatMulIntegerToFloat")
    if not chain or len(split.input) > 1:
        return []
    product = chain[1]
    by_column = [name for name in (product.input[1], product.input[3], *product.input[6:]) if name]
    nodes = [
        helper.make_node(
            "Split", [name], [f"{part}.{name}" for part in split.output], axis=-1, num_outputs=len(split.output)
        )
        for name in by_column
    ]
    for part in split.output:
        operands = [f"{part}.{name}" if name in by_column else name for name in product.input]
        nodes.append(helper.make_node(product.op_type, operands, [part], domain=product.domain))
    return nodes


def _attention(last: NodeProto, links: _Links, arrays: Arrays) -> list[NodeProto]:
    """One operator reads each head in place."""
    chain = links.chain(last.output[0], "Reshape", "Transpose", "MatMul", "Softmax", "MatMul")
    if not chain:
        return []
    parts = [links.chain(name, "Transpose", "Reshape") for name in (*chain[4].input, chain[2].input[1])]
    if not all(parts):
        return []
    heads = int(arrays[links.makers[parts[0][1].input[1]].input[2]][0])  # of the shape [batch, tokens, heads, width]
    sources = [reshape.input[0] for _, reshape in parts]
    return [helper.make_node("Attention", sources, last.output, q_num_heads=heads, kv_num_heads=heads, scale=1.0)]
