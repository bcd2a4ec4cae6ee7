"""Adds the other names of a sentence to sets that mark only the arguments of their facts."""

import re

from .labelled import Labelled, Span, overlaps

_WORD = r"[A-ZÀ-Þ][\w]+"
_NAME = re.compile(rf"(?<=\s){_WORD}(?: (?:of |de |van |von )?{_WORD})*|\b(?:1[5-9]|20)\d\d\b")
# What stands between the members of a list, or between a town and its region.
_LIST_GAP = re.compile(rf"(?:{_WORD}|\d+|\b(?:and|or|the|of|in)\b|[\s,/&\"'()-])*")


def add_bystanders(sentence: Labelled, most: int = 2) -> None:
    """Marks capitalised names and years, except those listed with an argument, which may share its fact."""
    arguments = list(sentence.mentions)
    found = [match.span() for match in _NAME.finditer(sentence.text)]
    apart = [
        span
        for span in found
        if not overlaps(span, arguments) and not any(_listed(sentence.text, span, a) for a in arguments)
    ]
    apart.sort(key=lambda span: min((abs(span[0] - start) for start, _ in arguments), default=0))
    sentence.mentions.extend(apart[:most])


def _listed(text: str, one: Span, other: Span) -> bool:
    gap = text[min(one[1], other[1]) : max(one[0], other[0])]
    return _LIST_GAP.match(gap).end() == len(gap)  # type: ignore[union-attr]  # it matches the empty string
