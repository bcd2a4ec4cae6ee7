"""Pads rows of tokens into arrays. All index work happens here, so that a step never waits for a GPU."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .head import ABSENT
from .tokens import NO_CASE, Tokens

Place = tuple[int, int, int, int]  # the head's and the tail's token spans

_GROUPS = 3  # rows come sorted by length, and are padded in this many groups
_LENGTHS = 4  # lengths are multiples of this: oneDNN keeps a kernel for every shape


@dataclass
class Row:
    """One sentence, with the pairs to read off it."""

    tokens: Tokens
    pairs: list[Place] = field(default_factory=list)


class Texts(NamedTuple):
    """Arrays when they are drawn, and tensors when a network gets them."""

    ids: Any
    cases: Any
    padding: Any  # added to attention scores
    places: Any  # spans [texts, most pairs, 4], or the opening markers' positions [texts, 2]
    pairs: Any  # the real ones among those spans
    words: Any  # the tokens that open a word


def pad(rows: Sequence[Sequence[Any]], value: Any, multiple: int = 1) -> NDArray[Any]:
    width = -(-max(1, *map(len, rows)) // multiple) * multiple
    return np.array([[*row, *[value] * (width - len(row))] for row in rows])


def texts(rows: Sequence[Row]) -> Texts:
    return Texts(
        pad([row.tokens.ids for row in rows], 0, _LENGTHS),
        pad([row.tokens.cases for row in rows], NO_CASE, _LENGTHS),
        pad([[0] * len(row.tokens.ids) for row in rows], ABSENT, _LENGTHS).astype(np.float32)[:, None, None],
        pad([row.pairs for row in rows], (0, 1, 0, 1)),
        np.flatnonzero(pad([[True] * len(row.pairs) for row in rows], False)),
        np.flatnonzero(pad([row.tokens.opens_word for row in rows], False, _LENGTHS)),
    )


def arrange(rows: Sequence[Row], markers: Sequence[int]) -> list[Texts]:
    """With markers, each pair becomes a text of its own. Pairs and words keep their order."""
    if markers:
        rows = [mark(row.tokens, place, markers) for row in rows for place in row.pairs]
    size = -(-len(rows) // _GROUPS)
    groups = [texts(rows[at : at + size]) for at in range(0, len(rows), size)]
    return [group._replace(places=group.places[:, 0, ::2].copy()) for group in groups] if markers else groups


def mark(tokens: Tokens, place: Place, markers: Sequence[int]) -> Row:
    """Where markers meet, a closing one comes first. Go's family freda must agree with this."""
    ids, moved = list(tokens.ids), [0, 0, 0, 0]
    for earlier, marker in enumerate(sorted(range(4), key=lambda marker: (place[marker], marker % 2 == 0))):
        moved[marker] = place[marker] + earlier
        ids.insert(moved[marker], markers[marker])
    return Row(Tokens(ids, [NO_CASE] * len(ids), [], []), [(moved[0], moved[1], moved[2], moved[3])])
