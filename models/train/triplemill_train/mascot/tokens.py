"""Text to tokens, and a pair to the tokens that are read for it. Go must agree with both."""

import unicodedata
import zlib
from functools import cache
from typing import NamedTuple

import numpy as np
import regex
from numpy.typing import NDArray

from ..data.labelled import Span
from ..freda.tokens import letter_case

Ints = NDArray[np.int64]

UNKNOWN_BUCKETS = 1024
_CHARACTER = r"[^\p{Z}\p{C}]\p{M}*"
_TOKEN = {
    "characters": regex.compile(_CHARACTER),
    "words": regex.compile(rf"[\p{{L}}\p{{N}}][\p{{L}}\p{{N}}\p{{M}}]*|{_CHARACTER}"),
}
_UNSPACED = regex.compile(r"[\p{Line_Break=Ideographic}\p{Line_Break=Complex_Context}\p{Tibetan}]")


def likely_unit(texts: list[str]) -> str:
    letters = "".join(filter(str.isalpha, "".join(text[:10_000] for text in texts)))
    return "characters" if len(_UNSPACED.findall(letters)) > len(letters) / 2 else "words"


def split(text: str, unit: str) -> list[str]:
    return _TOKEN[unit].findall(text)


def offsets(text: str, unit: str) -> list[Span]:
    return [token.span() for token in _TOKEN[unit].finditer(text)]


@cache
def key_of(token: str) -> str:
    """Letters are lowered one by one, so that a final sigma or a dotted I needs no context."""
    return unicodedata.normalize("NFC", "".join(letter.lower()[0] for letter in token))


class Vocabulary:
    """An unknown token gets one of a few spare ids by its hash, so that it still matches itself in an example."""

    def __init__(self, keys: list[str], unit: str) -> None:
        self.keys, self.unit = keys, unit
        self._ids = {key: at for at, key in enumerate(keys)}
        self._look_up = cache(lambda token: (self._id(key_of(token)), letter_case(token)))

    def _id(self, key: str) -> int:
        return self._ids.get(key, len(self.keys) + zlib.crc32(key.encode()) % UNKNOWN_BUCKETS)

    def encode(self, text: str) -> Ints:
        """Each token's id and letter case: [tokens, 2]."""
        return np.array(list(map(self._look_up, split(text, self.unit))), np.int64).reshape(-1, 2)


class Windows(NamedTuple):
    """What the encoder reads: each is [pairs, tokens], padded on the right."""

    ids: Ints
    cases: Ints
    to_head: Ints
    to_tail: Ints
    mask: NDArray[np.bool_]


def windows(tokens: Ints, places: Ints, context: int, window: int) -> Windows:
    """A place is the start and end, among the tokens, of a text, of its head and of its tail."""
    start, end, head_start, head_end, tail_start, tail_end = places.T[..., None]
    start = np.maximum(start, np.minimum(head_start, tail_start) - context)
    length = np.minimum(end, np.maximum(head_end, tail_end) + context) - start
    steps = np.arange(min(window, padded(length.max())))
    at = start + steps + (steps >= window // 2) * np.maximum(length - window, 0)
    ids, cases = tokens.take(at, 0, mode="clip").transpose(2, 0, 1)
    to_head, to_tail = at - at.clip(head_start, head_end - 1), at - at.clip(tail_start, tail_end - 1)
    return Windows(ids, cases, to_head, to_tail, steps < length)


def padded(length: int) -> int:
    """Few shapes keep the cache of compiled kernels small."""
    return -(-length // 8) * 8
