"""The one form that every training set is read into."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, permutations

ENTITY_TYPES = ("PER", "ORG", "LOC", "TIME", "NUM", "MISC")

Pair = tuple[int, int]  # the indices of a head and a tail mention
Span = tuple[int, int]  # code points, end exclusive


@dataclass
class Labelled:
    """A sentence, with what is known about its ordered pairs of mentions."""

    text: str
    mentions: list[Span]
    facts: dict[Pair, set[str]]
    types: list[str] | None = None  # set only where the mentions are all the entities that there are
    # Relations for which an unlabelled pair is surely negative; None means every relation.
    exhaustive: frozenset[str] | None = frozenset()
    unknown: dict[Pair, set[str]] = field(default_factory=dict)  # neither positive nor negative
    skipped: set[Pair] = field(default_factory=set)  # never trained on
    near_miss_of: Sequence[str] = ()  # relations that the sentence may suggest, and does not state
    original: str = ""  # the text that this one is a variant of
    own: bool = False  # from the user's files, which may leave whole types of entity unmarked

    def names(self) -> list[tuple[str, str]]:
        """Each mention's text and type."""
        return [(self.text[slice(*span)], kind) for span, kind in zip(self.mentions, self.types or [], strict=True)]

    def negatives(self) -> list[Pair]:
        pairs = permutations(range(len(self.mentions)), 2)
        return [pair for pair in pairs if pair not in self.facts and pair not in self.skipped]

    def hold_out(self, relations: frozenset[str]) -> None:
        """Removes every pair that holds one of the relations, and its unlabelled reverse."""
        for labels in (self.facts, self.unknown):
            for pair in [pair for pair, held in labels.items() if held & relations]:
                self.skipped.update((pair, pair[::-1]))
                self.facts.pop(pair, None)


def join_words(words: Sequence[str]) -> tuple[str, list[Span]]:
    """Returns the words joined by spaces, and each word's span."""
    ends = accumulate(len(word) + 1 for word in words)
    return " ".join(words), [(end - len(word) - 1, end - 1) for word, end in zip(words, ends, strict=True)]


def overlaps(span: Span, others: Iterable[Span]) -> bool:
    return any(span[0] < end and start < span[1] for start, end in others)
