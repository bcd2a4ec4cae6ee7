"""Vectors of examples outside training: for the learning curve and for calibration."""

import torch
from torch import Tensor

from ..loop import on_device
from .batches import Row, arrange, texts
from .marked import MarkedNetwork
from .network import Network
from .tokens import Tokenizer

_ROWS = 192  # at once


def pair_vectors(network: Network | MarkedNetwork, tokenizer: Tokenizer, rows: list[Row]) -> Tensor:
    """The vectors of all the rows' pairs, in order."""
    order = sorted((at for at, row in enumerate(rows) if row.pairs), key=lambda at: len(rows[at].tokens.ids))
    vectors = [
        network.encode_pairs(on_device(group, network.head.radius.device))[0]
        for first in range(0, len(order), _ROWS)
        for group in arrange([rows[at] for at in order[first : first + _ROWS]], tokenizer.markers)
    ]
    row_of = torch.tensor([at for at in order for _ in rows[at].pairs])
    return torch.cat(vectors).float()[row_of.argsort(stable=True)]


def triple_vectors(network: Network | MarkedNetwork, tokenizer: Tokenizer, triples: list[str]) -> Tensor:
    rows = [Row(tokenizer.encode_triple(text)) for text in triples]
    groups = (texts(rows[first : first + _ROWS]) for first in range(0, len(rows), _ROWS))
    return torch.cat([network.encode_triples(on_device(group, network.head.radius.device)) for group in groups]).float()
