"""Draws training episodes that look like use: confusable relations, and mostly unrelated pairs."""

import math
import random
from collections import defaultdict
from dataclasses import dataclass, replace

import torch
from torch import Tensor

from .data.corpus import Corpus, Relation
from .data.labelled import ENTITY_TYPES, Labelled, Pair, Span
from .recipe import Recipe
from .tokens import CAPITALISED, LOWER, NO_CASE, UPPER, Tokenizer, Tokens, triple_text

# What is known about one pair and one relation. KIN may be outranked, but is not pushed under the threshold.
HOLDS, NEGATIVE, PROBABLY_NEGATIVE, KIN, UNKNOWN = range(5)
UNTAGGED = -100
MAX_TRIPLE_TOKENS = 40
_FEWEST_SENTENCES = 12
_CLUSTER = 3  # relations are drawn in groups of this many that the model finds alike


@dataclass
class Row:
    """One sentence of an episode."""

    tokens: Tokens
    tags: list[int]
    pairs: list[tuple[int, int, int, int]]  # the head's and the tail's token spans
    labels: list[list[int]]  # by pair, then by the episode's relation
    links: list[float]  # by pair: 1 if some relation holds either way, or else minus the trust that none does


@dataclass
class Episode:
    relations: list[int]
    rows: list[Row]
    triples: list[Tokens]  # one triple text for each relation


@dataclass
class _Example:
    labelled: Labelled
    tokens: Tokens
    spans: list[Span]


class Sampler:
    """An episode depends on the seed, the step and the centroids alone, so a resumed run repeats it."""

    def __init__(self, recipe: Recipe, corpus: Corpus, tokenizer: Tokenizer) -> None:
        self._recipe, self._tokenizer, self._described = recipe, tokenizer, corpus.relations
        self._stating: dict[str, list[list[_Example]]] = defaultdict(list)  # by relation, then source
        self._shares: dict[str, list[float]] = defaultdict(list)
        self._near_misses: dict[str, list[_Example]] = defaultdict(list)
        self._background: list[_Example] = []
        for source, sentences in corpus.sentences.items():
            self._index(sentences, recipe.sources[source])
        self.relations = sorted(self._stating)
        self._weights = torch.tensor([sum(self._shares[name]) for name in self.relations])

    def _index(self, sentences: list[Labelled], share: float) -> None:
        stating: dict[str, list[_Example]] = defaultdict(list)
        for sentence in sentences:
            tokens = self._tokenizer.encode(sentence.text)
            spans = [tokens.span(mention) for mention in sentence.mentions]
            if len(tokens.ids) > self._recipe.max_tokens or any(start >= end for start, end in spans):
                continue
            example = _Example(sentence, tokens, spans)
            for relation in sorted(set().union(*sentence.facts.values())):
                stating[relation].append(example)
            if sentence.near_miss_of:
                self._near_misses[sentence.near_miss_of].append(example)
            if sentence.types is not None and sentence.exhaustive is not None:
                self._background.append(example)
        stating = {name: found for name, found in stating.items() if len(found) >= _FEWEST_SENTENCES}
        total = sum(len(found) ** 0.6 for found in stating.values())
        for name, found in stating.items():
            self._stating[name].append(found)
            self._shares[name].append(share * len(found) ** 0.6 / total)

    def draw(self, step: int, centroids: Tensor) -> Episode:
        rng = random.Random(f"{self._recipe.seed}/{step}")
        indices = self._draw_relations(rng, centroids)
        names = [self.relations[index] for index in indices]
        examples = rng.sample(self._background, min(len(self._background), self._recipe.background_sentences))
        for name in names:
            examples += [self._draw_stating(rng, name) for _ in range(self._recipe.sentences_per_relation)]
            if self._near_misses[name] and rng.random() < 0.7:
                examples.append(rng.choice(self._near_misses[name]))
        distinct = {example.labelled.text: example for example in examples}.values()
        rows = [self._row(rng, example, names) for example in distinct]
        rows.sort(key=lambda row: len(row.tokens.ids))
        return Episode(indices, rows, [self._triple(rng, name) for name in names])

    def _draw_relations(self, rng: random.Random, centroids: Tensor) -> list[int]:
        centred = torch.nn.functional.normalize(centroids - centroids.mean(0), dim=1)
        weights = self._weights.clone()
        chosen: list[int] = []
        for count in range(min(self._recipe.relations_per_step, len(self.relations))):
            odds = weights
            if count % _CLUSTER:
                odds = weights * (5 * centred @ centred[chosen[count - count % _CLUSTER]]).exp()
            chosen += rng.choices(range(len(odds)), odds.tolist())
            weights[chosen[-1]] = 0
        return chosen

    def _draw_stating(self, rng: random.Random, name: str) -> _Example:
        return rng.choice(rng.choices(self._stating[name], self._shares[name])[0])

    def _triple(self, rng: random.Random, name: str) -> Tokens:
        """Takes its entities from a sentence of its own, which would otherwise give a query away."""
        sentence, relation = self._draw_stating(rng, name).labelled, self._described[name]
        pair = rng.choice([pair for pair, held in sentence.facts.items() if name in held])
        head, tail = (sentence.text[slice(*sentence.mentions[index])] for index in pair)
        if not relation.names or rng.random() < 0.05:  # users' names can say nothing
            text = triple_text(f"{rng.choice(['r', 'rel ', 'p'])}{rng.randrange(999)}", "", head, tail)
        else:
            description = relation.description if rng.random() < 0.5 else ""
            text = triple_text(rng.choice(relation.names), description, head, tail)
        tokens = self._tokenizer.encode(text)
        keep = min(len(tokens.ids), MAX_TRIPLE_TOKENS) - 1
        return replace(tokens, ids=tokens.ids[:keep] + tokens.ids[-1:], cases=[*tokens.cases[:keep], NO_CASE])

    def _row(self, rng: random.Random, example: _Example, names: list[str]) -> Row:
        sentence = example.labelled
        pairs = self._draw_pairs(rng, sentence, set(names))
        return Row(
            self._disguise(rng, example),
            _tags(example),
            [(*example.spans[head], *example.spans[tail]) for head, tail in pairs],
            [labels_of(self._described, sentence, pair, names) for pair in pairs],
            [_link(sentence, pair) for pair in pairs],
        )

    def _draw_pairs(self, rng: random.Random, sentence: Labelled, names: set[str]) -> list[Pair]:
        """Takes the episode's facts, one of them reversed, then mostly pairs that share a mention with one."""
        most = self._recipe.pairs_per_sentence
        facts = [pair for pair, held in sentence.facts.items() if held & names]
        facts = rng.sample(facts, min(len(facts), 3))
        others = sentence.negatives() + [pair for pair, held in sentence.facts.items() if not held & names]

        def priority(pair: Pair) -> float:
            reverses = bool(facts) and pair == facts[0][::-1]
            shares = any(pair[0] == head or pair[1] == tail for head, tail in facts)
            return rng.random() + 2 * reverses + 0.6 * shares

        if sentence.types is None:  # beyond these, guessed mentions teach little
            most = math.ceil(most * 0.6)
        return (facts + sorted(others, key=priority, reverse=True))[:most]

    def _disguise(self, rng: random.Random, example: _Example) -> Tokens:
        """Hides some names, so that the context must decide, and varies the letter case as real text does."""
        ids, cases = list(example.tokens.ids), list(example.tokens.cases)
        for start, end in example.spans:
            if example.labelled.types is None and rng.random() < self._recipe.mask_entity_rate:
                ids[start:end] = [self._tokenizer.mask_id] * (end - start)
            elif rng.random() < 0.03:
                cases[start:end] = [case and UPPER for case in cases[start:end]]
        if rng.random() < 0.04:
            everywhere = rng.choice([LOWER, LOWER, UPPER, CAPITALISED])
            cases = [case and everywhere for case in cases]
        return replace(example.tokens, ids=ids, cases=cases)


def labels_of(described: dict[str, Relation], sentence: Labelled, pair: Pair, names: list[str]) -> list[int]:
    """What is known about the pair and each of the named relations."""
    holds, reverse = sentence.facts.get(pair, set()), sentence.facts.get(pair[::-1], set())
    unknown = sentence.unknown.get(pair, set())
    nearby = holds | reverse | unknown | sentence.unknown.get(pair[::-1], set())
    kin = set().union(*(described[name].kin for name in nearby))

    def label(name: str) -> int:
        if name in holds:
            return HOLDS
        if name in unknown:
            return UNKNOWN
        if name in reverse or name in (sentence.exhaustive or ()):
            return NEGATIVE
        if name in kin:
            return KIN
        return NEGATIVE if sentence.exhaustive is None else PROBABLY_NEGATIVE

    return [label(name) for name in names]


def _link(sentence: Labelled, pair: Pair) -> float:
    both = (pair, pair[::-1])
    if any(way in sentence.facts for way in both):
        return 1
    if any(way in sentence.unknown for way in both):
        return 0
    return -1 if sentence.exhaustive is None else -0.3


def _tags(example: _Example) -> list[int]:
    """0 is outside; type t begins with 1 + 2t and continues with 2 + 2t. Only a word's first piece counts."""
    types, opens_word = example.labelled.types, example.tokens.opens_word
    if types is None:
        return [UNTAGGED] * len(opens_word)
    tags = [0] * len(opens_word)
    for (start, end), kind in zip(example.spans, types, strict=True):
        if kind in ENTITY_TYPES:
            begin = 1 + 2 * ENTITY_TYPES.index(kind)
            tags[start:end] = [begin] + [begin + 1] * (end - start - 1)
    return [tag if opens else UNTAGGED for tag, opens in zip(tags, opens_word, strict=True)]
