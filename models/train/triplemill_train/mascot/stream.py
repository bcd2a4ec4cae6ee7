"""All of the training text as one stream of tokens, and the places in it that episodes are drawn from.

A place is six positions in the stream: the start and end of a text, of a head and of a tail.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..data.labelled import Labelled, Span, overlaps
from .tokens import Ints, Vocabulary, offsets

_LONGEST_NAME = 4  # in tokens, that is looked for in other examples
_FEWEST_USES = 16  # of a keyword


class _Example(NamedTuple):
    relation: str
    tokens: Ints
    head: Span
    tail: Span

    def name(self, span: Span) -> bytes:
        return self.tokens[span[0] : span[1], 0].tobytes()


class Stream:
    def __init__(self, labelled: list[Labelled], texts: list[str], vocabulary: Vocabulary) -> None:
        random = np.random.default_rng(1)
        examples = sorted(_examples(labelled, vocabulary), key=lambda example: example.relation)
        prose = np.concatenate([vocabulary.encode(text) for text in texts])
        is_mark = np.array([not key[0].isalnum() for key in vocabulary.keys] + [False])
        marked = is_mark.take(prose[:, 0], mode="clip")

        # An example that breaks off gets the mark that would have followed it, as a text will have.
        marks = prose[marked] if marked.any() else prose
        self._is_fragment = ~is_mark.take([example.tokens[-1, 0] for example in examples], mode="clip")
        endings = random.choice(marks, (len(examples), 1))
        parts = [
            np.concatenate([example.tokens, ending[: int(is_fragment)]])
            for example, ending, is_fragment in zip(examples, endings, self._is_fragment, strict=True)
        ]
        # Examples are laid out twice: beside others of their relation, and at random.
        self._layouts = np.stack([np.arange(len(parts)), random.permutation(len(parts))])
        self._slots = self._layouts.argsort(1)
        laid = [parts[at] for at in self._layouts.flat]
        starts = len(prose) + np.cumsum([0, *map(len, laid)])[:-1].reshape(2, -1)
        self._starts = np.take_along_axis(starts, self._slots, 1)
        self.tokens = np.concatenate([prose, *laid])

        self._places = np.array([(0, len(e.tokens), *e.head, *e.tail) for e in examples])
        self._wrong = _wrong_pairs(examples)
        members = defaultdict(list)
        for at, example in enumerate(examples):
            members[example.relation].append(at)
        self.relations = {name: np.array(found) for name, found in members.items()}

        self._prose_end = len(prose)
        self._uses = prose[:, 0].argsort(kind="stable")
        self._use_counts = np.bincount(prose[:, 0], minlength=len(is_mark))[: len(vocabulary.keys)]
        self._first_uses = self._use_counts.cumsum() - self._use_counts
        self._keyword_weights = np.sqrt(self._use_counts) * (self._use_counts >= _FEWEST_USES) * ~is_mark[:-1]

    def places(self, examples: Ints) -> Ints:
        """The examples as they were labelled."""
        return self._places[examples] + self._starts[1, examples, None]

    def in_context(self, examples: Ints, random: np.random.Generator) -> Ints:
        """A fragment of a sentence is mostly given a few tokens of its neighbours, which mean nothing."""
        return self._widen(self.places(examples), examples, random)

    def wrong(self, examples: Ints, random: np.random.Generator) -> Ints:
        """For each example, a pair that lacks its relation: reversed, or with a name from it or from the next one."""
        layout, kinds = random.integers(2, size=len(examples)), random.random(len(examples))
        places = self._places[examples] + self._starts[layout, examples, None]
        slots = self._slots[layout, examples]
        following = self._layouts[layout, np.where(slots + 1 < len(self._places), slots + 1, slots - 1)]
        beside = self._places[following] + self._starts[layout, following, None]
        for place, other, example, kind in zip(places, beside, examples, kinds, strict=True):
            if kind < 0.7 and (within := self._wrong[example]):
                place[2:] = place[0] + np.array(within[random.integers(len(within))])
            else:
                place[:2] = min(place[0], other[0]), max(place[1], other[1])
                replaced, taken = 2 * random.integers(1, 3, 2)
                place[replaced : replaced + 2] = other[taken : taken + 2]
        return self._widen(places, examples, random)

    def _widen(self, places: Ints, examples: Ints, random: np.random.Generator) -> Ints:
        extra = random.choice([0, 0, 1, 1, 3, 8], (len(places), 2)) * self._is_fragment[examples, None]
        places[:, :2] = (places[:, :2] + extra * [-1, 1]).clip(0, len(self.tokens))
        return places

    def around_keywords(self, count: int, uses: int, random: np.random.Generator) -> Ints:
        """Classes that need no labels: spans before and after the uses of one token, [keywords, uses, 6].

        A few dozen relations can be learned by heart. Thousands of these can only be told apart by comparing texts.
        """
        weights = self._keyword_weights
        if not (count := min(count, int(np.count_nonzero(weights)))):
            return np.zeros((0, uses, 6), np.int64)
        keywords = random.choice(len(weights), (count, 1), replace=False, p=weights / weights.sum())
        at = self._uses[self._first_uses[keywords] + random.integers(self._use_counts[keywords], size=(count, uses))]
        before, after = at + 1 - random.geometric(0.25, at.shape), at + random.geometric(0.6, at.shape)
        lengths = random.integers(1, 4, (2, *at.shape))
        first, second = np.stack([before - lengths[0], before], -1), np.stack([after, after + lengths[1]], -1)
        text = np.stack([first[..., 0], second[..., 1]], -1) + random.integers(8, size=first.shape) * [-1, 1]
        forwards = random.random((count, 1, 1)) < 0.7
        places = np.concatenate([text, np.where(forwards, first, second), np.where(forwards, second, first)], -1)
        return places - np.minimum(text[..., :1], 0)


def _examples(labelled: list[Labelled], vocabulary: Vocabulary) -> Iterator[_Example]:
    for sentence in labelled:
        found = offsets(sentence.text, vocabulary.unit)
        starts, ends = [start for start, _ in found], [end for _, end in found]
        spans = [(bisect_right(ends, start), bisect_left(starts, end)) for start, end in sentence.mentions]
        tokens = vocabulary.encode(sentence.text)
        for (head, tail), relations in sentence.facts.items():
            if any(start >= end for start, end in (spans[head], spans[tail])):
                raise ValueError(f"the head and the tail must each hold a visible character: {sentence.text[:80]!r}")
            yield from (_Example(relation, tokens, spans[head], spans[tail]) for relation in sorted(relations))


def _wrong_pairs(examples: list[_Example]) -> list[list[tuple[int, ...]]]:
    """Each example's reverse, and its pairs with a name that another example marks; less those known to be true."""
    facts = {(e.relation, e.name(e.head), e.name(e.tail)) for e in examples}
    names = {name for _, head, tail in facts for name in (head, tail)}
    wrong: list[list[tuple[int, ...]]] = []
    for example in examples:
        relation, tokens, head, tail = example
        ids, pairs = tokens[:, 0].tobytes(), [(tail, head)]
        start, size = 0, tokens.itemsize
        while start < len(tokens):
            ends = range(min(start + _LONGEST_NAME, len(tokens)), start, -1)
            end = next((end for end in ends if ids[start * size : end * size] in names), start)
            if end > start and not overlaps((start, end), (head, tail)):
                pairs += [(head, (start, end)), ((start, end), tail)]
            start = max(end, start + 1)
        wrong.append([(*h, *t) for h, t in pairs if (relation, example.name(h), example.name(t)) not in facts])
    return wrong
