"""Word vectors: GloVe (Pennington et al., 2014) fitted to a text, or read from a GloVe file."""

from collections import Counter
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from .tokens import key_of, split

_REACH = 5  # tokens on each side that count as a word's context
_FEWEST = 3  # a rarer word is unknown
_SATURATION = 10  # the count from which a pair of words has its full weight
_EPOCHS = 20
_CHUNK = 1 << 21  # tokens whose neighbours are counted at once


def train_vectors(texts: list[str], unit: str, limit: int, size: int) -> tuple[list[str], Tensor]:
    """The same texts give the same vectors, whatever the recipe's seed."""
    counts = Counter(key_of(token) for text in texts for token in split(text, unit))
    keys = [key for key, count in counts.most_common(limit) if count >= _FEWEST]
    if len(keys) < 2:
        raise ValueError("there is too little text to learn word vectors from: name a folder of text with --data")
    ids = {key: at for at, key in enumerate(keys)}
    gap = [-1] * _REACH
    stream = np.concatenate([[ids.get(key_of(token), -1) for token in split(text, unit)] + gap for text in texts])
    return keys, _fit(_cooccurrences(torch.from_numpy(stream), len(keys)), size)


def _cooccurrences(stream: Tensor, words: int) -> Tensor:
    """A sparse matrix of how often one word comes before another, counted less the farther apart they are."""
    total = torch.zeros(words, words, layout=torch.sparse_coo)
    for start in range(0, len(stream), _CHUNK):
        for distance in range(1, _REACH + 1):
            later = stream[start + distance :][:_CHUNK]
            pairs = torch.stack([stream[start:][: len(later)], later])
            pairs = pairs[:, (pairs >= 0).all(0)]
            weights = torch.full(pairs.shape[1:], 1 / distance)
            total += torch.sparse_coo_tensor(pairs, weights, total.shape, check_invariants=True).coalesce()
    return (total + total.t()).coalesce()


def _fit(counts: Tensor, size: int) -> Tensor:
    """AdaGrad on the weighted squared error of each logarithm. A table's last column is the bias."""
    random = torch.Generator().manual_seed(1)
    words = len(counts)
    pairs = counts.indices() + torch.tensor([[0], [words]])
    targets, weights = counts.values().log(), (counts.values() / _SATURATION).clamp(max=1) ** 0.75
    table = (torch.rand(2 * words, size + 1, generator=random) - 0.5) / size
    squares = torch.ones(2 * words)
    for _ in range(_EPOCHS):
        for batch in torch.randperm(len(targets), generator=random).split(min(4096, words)):
            rows = pairs[:, batch].flatten()
            both = table.index_select(0, rows).unflatten(0, (2, -1))
            estimates = (both[0, :, :-1] * both[1, :, :-1]).sum(1) + both[..., -1].sum(0)
            partners = both.flip(0)
            partners[..., -1] = 1
            gradients = (partners * (weights[batch] * (estimates - targets[batch]))[:, None]).flatten(0, 1)
            squares.index_add_(0, rows, gradients.square().mean(1))
            table.index_add_(0, rows, gradients * (-0.1 * squares[rows].rsqrt())[:, None])
    return table[:words, :-1] + table[words:, :-1]


def read_vectors(path: Path, unit: str, limit: int) -> tuple[list[str], Tensor]:
    """Reads lines of a word and its numbers. Of words that differ only in case, the first stands."""
    found: dict[str, np.ndarray] = {}
    size = 0
    with path.open(encoding="utf-8-sig", errors="replace", newline="\n") as lines:
        for number, line in enumerate(lines, 1):
            fields = line.replace("\t", " ").rstrip("\r\n ").split(" ")
            is_header = number == 1 and len(fields) == 2 and all(map(str.isdigit, fields))  # word2vec writes one
            if is_header or fields == [""]:
                continue
            size = size or len(fields) - 1
            try:
                vector = np.array(fields[-size:], np.float32)
            except ValueError:
                vector = np.array([np.nan])
            # A few published words hold spaces, as ". . ." does.
            is_longer = len(fields) > size + 1 and fields[-size - 1].lstrip("-").replace(".", "").isdigit()
            if len(fields) <= size or is_longer or not np.isfinite(vector).all():
                raise ValueError(f"{path}:{number}: a GloVe file is text, with a word and as many numbers on each line")
            word = " ".join(fields[:-size])
            if split(word, unit) == [word]:
                found.setdefault(key_of(word), vector)
            if len(found) == limit:
                break
    if len(found) < 2:
        raise ValueError(f"{path} has no vectors of single {unit}: check the recipe's tokens and vectors")
    return list(found), torch.from_numpy(np.stack(list(found.values())))
