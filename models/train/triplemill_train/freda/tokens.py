"""Text to token ids and letter-case features. The Go package stages/tokens must agree with this."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tokenizers import BertWordPieceTokenizer

from ..data.labelled import Span
from .recipe import TRIPLE_PARTS

NO_CASE, LOWER, CAPITALISED, UPPER, MIXED = CASES = range(5)
MAX_TRIPLE_TOKENS = 40


@dataclass
class Tokens:
    """A sentence between [CLS] and [SEP]."""

    ids: list[int]
    cases: list[int]  # of the word that the token is a piece of
    opens_word: list[bool]
    offsets: list[Span]  # of the tokens between the two marks

    def span(self, characters: Span) -> Span:
        """The tokens that overlap the characters, end exclusive."""
        first = bisect_right(self.offsets, characters[0], key=lambda offset: offset[1])
        return first + 1, bisect_left(self.offsets, characters[1], key=lambda offset: offset[0]) + 1


class Tokenizer:
    def __init__(self, vocabulary: Path, lowercase: bool, markers: Sequence[str] = ()) -> None:
        self.vocabulary = vocabulary
        self._pieces = BertWordPieceTokenizer(str(vocabulary), lowercase=lowercase)
        self.mask_id: int = self._pieces.token_to_id("[MASK]")
        self.markers: list[int] = [self._pieces.token_to_id(marker) for marker in markers]
        if None in self.markers or len(markers) not in (0, 4):
            raise ValueError(f"the recipe's markers must be four tokens of the encoder's vocabulary, not {markers}")

    def encode(self, text: str) -> Tokens:
        encoding = self._pieces.encode(text)
        words, offsets = encoding.word_ids[1:-1], encoding.offsets[1:-1]
        spelling: dict[int, str] = {}
        opens_word = []
        for word, (start, end) in zip(words, offsets, strict=True):
            opens_word.append(word not in spelling)
            spelling[word] = spelling.get(word, "") + text[start:end]
        cases = [letter_case(spelling[word]) for word in words]
        return Tokens(encoding.ids, [NO_CASE, *cases, NO_CASE], [False, *opens_word, False], offsets)

    def encode_triple(self, text: str) -> Tokens:
        tokens = self.encode(text)
        keep = min(len(tokens.ids), MAX_TRIPLE_TOKENS) - 1
        return Tokens(tokens.ids[:keep] + tokens.ids[-1:], [*tokens.cases[:keep], NO_CASE], [], [])


def letter_case(word: str) -> int:
    upper = [letter.isupper() for letter in word if letter.isupper() or letter.islower()]
    if not upper:
        return NO_CASE
    if not any(upper[1:]):
        return CAPITALISED if upper[0] else LOWER
    return UPPER if all(upper) else MIXED


def triple_text(name: str, description: str, head: str, tail: str, parts: Sequence[str] = TRIPLE_PARTS) -> str:
    """FREDA's triple information for one example."""
    said = {"head": head, "name": name.replace("_", " "), "tail": tail, "description": description}
    return " | ".join(said[part] for part in parts if said[part])
