"""A corpus's sentences as tokens, by the relations that they state."""

import random
from collections import defaultdict
from dataclasses import dataclass, replace

from ..data.corpus import Corpus
from ..data.labelled import Labelled, Span
from .tokens import CAPITALISED, LOWER, UPPER, Tokenizer, Tokens

_FEWEST_SENTENCES = 12  # of a relation in one of our sets; of the user's own, two are enough


@dataclass
class Example:
    labelled: Labelled
    tokens: Tokens
    spans: list[Span]

    def disguised(self, rng: random.Random, mask_id: int, mask_rate: float) -> Tokens:
        """Hides some names, so that the context must decide, and varies the letter case as real text does."""
        ids, cases = list(self.tokens.ids), list(self.tokens.cases)
        for start, end in self.spans:
            if rng.random() < mask_rate:
                ids[start:end] = [mask_id] * (end - start)
            elif rng.random() < 0.03:
                cases[start:end] = [case and UPPER for case in cases[start:end]]
        if rng.random() < 0.04:
            everywhere = rng.choice([LOWER, LOWER, UPPER, CAPITALISED])
            cases = [case and everywhere for case in cases]
        return replace(self.tokens, ids=ids, cases=cases)


def tokenize(sentences: list[Labelled], tokenizer: Tokenizer, max_tokens: int) -> list[Example]:
    """Leaves out the sentences that are too long, and those with a mention that holds no token."""
    examples = []
    for sentence in sentences:
        tokens = tokenizer.encode(sentence.text)
        spans = [tokens.span(mention) for mention in sentence.mentions]
        if len(tokens.ids) <= max_tokens and all(start < end for start, end in spans):
            examples.append(Example(sentence, tokens, spans))
    return examples


class Examples:
    def __init__(self, corpus: Corpus, shares: dict[str, float], tokenizer: Tokenizer, max_tokens: int) -> None:
        self._stating: dict[str, list[list[Example]]] = defaultdict(list)  # by relation, then source
        self._shares: dict[str, list[float]] = defaultdict(list)
        self._tagged: dict[str, list[Example]] = defaultdict(list)  # by source
        self.near_misses: dict[str, list[Example]] = defaultdict(list)
        for source, share in shares.items():
            self._index(source, tokenize(corpus.sentences[source], tokenizer, max_tokens), share)
        self._tagged_shares = [shares[source] for source in self._tagged]
        self.relations = sorted(self._stating)
        self.weights = [sum(self._shares[name]) for name in self.relations]

    def _index(self, source: str, examples: list[Example], share: float) -> None:
        stating: dict[str, list[Example]] = defaultdict(list)
        for example in examples:
            for relation in sorted(set().union(*example.labelled.facts.values())):
                stating[relation].append(example)
            for relation in example.labelled.near_miss_of:
                self.near_misses[relation].append(example)
            if example.labelled.types is not None and source != "written":
                self._tagged[source].append(example)
        fewest = 2 if source == "own" else _FEWEST_SENTENCES
        stating = {name: found for name, found in stating.items() if len(found) >= fewest}
        if not stating:
            raise ValueError(f"the source {source} has no relation with {fewest} sentences within max_tokens")
        total = sum(len(found) ** 0.6 for found in stating.values())
        for name, found in stating.items():
            self._stating[name].append(found)
            self._shares[name].append(share * len(found) ** 0.6 / total)

    def stating(self, rng: random.Random, name: str) -> Example:
        return rng.choice(rng.choices(self._stating[name], self._shares[name])[0])

    def background(self, rng: random.Random, count: int) -> list[Example]:
        """Tagged sentences as they come, most of whose pairs are unrelated."""
        if not self._tagged:
            return []
        return [rng.choice(some) for some in rng.choices(list(self._tagged.values()), self._tagged_shares, k=count)]
