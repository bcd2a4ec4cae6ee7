"""What a labelled sentence says of its pairs and its words, as the numbers that the losses take."""

from collections.abc import Sequence

from ..data.corpus import Relation
from ..data.labelled import ENTITY_TYPES, Labelled, Pair, Span
from .tokens import Tokens

# What is known about one pair and one relation. KIN may be outranked, but is not pushed under the threshold.
HOLDS, NEGATIVE, PROBABLY_NEGATIVE, KIN, UNKNOWN = range(5)
UNTAGGED = -100
_TERMS = ("TERM", "NOUN")  # our texts' drugs and the like, which may be of one of the user's types


def labels_of(described: dict[str, Relation], sentence: Labelled, pair: Pair, names: list[str]) -> list[int]:
    """What is known about the pair and each of the named relations."""
    holds, reverse = sentence.facts.get(pair, set()), sentence.facts.get(pair[::-1], set())
    unknown = sentence.unknown.get(pair, set())
    nearby = holds | reverse | unknown | sentence.unknown.get(pair[::-1], set())
    kin = set().union(*(described[name].kin for name in nearby))
    topics = {described[name].topic for name in nearby}

    def label(name: str) -> int:
        if name in holds:
            return HOLDS
        if name in unknown:
            return UNKNOWN
        if name in reverse or name in (sentence.exhaustive or ()):
            return NEGATIVE
        if topics - {described[name].topic}:  # another set may know the relation by another name
            return UNKNOWN
        if name in kin:
            return KIN
        return NEGATIVE if sentence.exhaustive is None else PROBABLY_NEGATIVE

    return [label(name) for name in names]


def link_of(sentence: Labelled, pair: Pair) -> float:
    """1 if some relation holds either way, or else minus the trust that none does."""
    both = (pair, pair[::-1])
    if any(way in sentence.facts for way in both):
        return 1
    if any(way in sentence.unknown for way in both):
        return 0
    return -1 if sentence.exhaustive is None else -0.3


def tags_of(sentence: Labelled, tokens: Tokens, spans: Sequence[Span], entity_types: Sequence[str]) -> list[int]:
    """A tag for each word. 0 is outside; type t begins with 1 + 2t and continues with 2 + 2t.

    The tag after the last stands for "outside, or of a type that the user's files never mark".
    """
    if sentence.types is None:
        return [UNTAGGED] * sum(tokens.opens_word)
    tags = [1 + 2 * len(entity_types) if sentence.own else 0] * len(tokens.ids)
    # Of nested mentions the tagger learns the longest.
    for (start, end), kind in sorted(zip(spans, sentence.types, strict=True), key=lambda m: m[0][1] - m[0][0]):
        if kind in entity_types:
            begin = 1 + 2 * entity_types.index(kind)
            tags[start:end] = [begin] + [begin + 1] * (end - start - 1)
        elif kind in _TERMS and len(entity_types) > len(ENTITY_TYPES):
            tags[start:end] = [UNTAGGED] * (end - start)
    return [tag for tag, opens in zip(tags, tokens.opens_word, strict=True) if opens]
