"""Draws training episodes. For extraction they look like use: confusable relations, and mostly unrelated pairs."""

import math
import random
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..data.corpus import Corpus
from ..data.labelled import Labelled, Pair
from .batches import Row, Texts, arrange, pad, texts
from .examples import Example, Examples
from .labels import HOLDS, labels_of, link_of, tags_of
from .recipe import FredaRecipe
from .tokens import Tokenizer, triple_text

_CLUSTER = 3  # relations are drawn in groups of this many that the model finds alike
_PRETRAINING_MASK_RATE = 0.7  # as in Peng et al. 2020


class Episode(NamedTuple):
    objective: str  # the recipe's, or "contrast"
    relations: Any  # among the sampler's
    sentences: list[Texts]
    triples: Texts  # to extract, one for each relation; to classify, one for each pair
    labels: Any  # by pair and relation
    supports: Any  # for each relation the pairs that hold it, padded with -1
    sentence_of: Any  # by pair
    links: Any  # by pair
    tags: Any  # by word


@dataclass
class _Drawn:
    example: Example
    pairs: list[Pair]
    relation: str = ""


class Sampler:
    """An episode depends on the seed, the step and the centroids alone, so a resumed run repeats it."""

    def __init__(self, recipe: FredaRecipe, corpus: Corpus, tokenizer: Tokenizer, pretraining: bool = False) -> None:
        self._recipe, self._tokenizer, self._corpus = recipe, tokenizer, corpus
        self._objective = "contrast" if pretraining else recipe.objective
        shares = recipe.pretraining_sources if pretraining else recipe.sources
        self._examples = Examples(corpus, shares, tokenizer, recipe.max_tokens)
        self.relations, self.entity_types = self._examples.relations, corpus.entity_types
        self._topics = np.array([corpus.relations[name].topic for name in self.relations])

    def draw(self, step: int, centroids: NDArray[np.float32] | None = None) -> Episode:
        rng = random.Random(f"{self._recipe.seed}/{step}")
        indices = self._draw_relations(rng, centroids)
        names = [self.relations[index] for index in indices]
        extracting = self._objective == "extract"
        found = self._draw_sentences(rng, names) if extracting else self._draw_facts(rng, names)
        distinct = {one.example.labelled.original or one.example.labelled.text: one for one in found}
        drawn = sorted(distinct.values(), key=lambda one: len(one.example.tokens.ids))
        pairs = [(one.example.labelled, pair) for one in drawn for pair in one.pairs]
        labels = np.array([labels_of(self._corpus.relations, sentence, pair, names) for sentence, pair in pairs])
        # To extract, a triple's entities come from a sentence of its own, which would otherwise give a query away.
        stated = [self._draw_fact(rng, name) for name in names] if extracting else drawn
        types = self.entity_types
        return Episode(
            self._objective,
            np.array(indices),
            arrange([self._row(rng, one) for one in drawn], self._tokenizer.markers),
            texts([self._triple(rng, one) for one in stated]),
            labels,
            pad([np.flatnonzero(column == HOLDS).tolist() for column in labels.T], -1),
            np.array([at for at, one in enumerate(drawn) for _ in one.pairs]),
            np.array([link_of(sentence, pair) for sentence, pair in pairs], np.float32),
            np.concatenate([tags_of(e.labelled, e.tokens, e.spans, types) for e in (one.example for one in drawn)]),
        )

    def _draw_relations(self, rng: random.Random, centroids: NDArray[np.float32] | None) -> list[int]:
        weights = np.array(self._examples.weights)
        chosen: list[int] = []
        for count in range(min(self._recipe.relations_per_step, len(self.relations))):
            odds = weights
            if count % _CLUSTER and centroids is not None:
                first = chosen[count - count % _CLUSTER]
                # Only the relations of one topic are known to differ from each other.
                odds = weights * np.exp(5 * centroids @ centroids[first] + 20 * (self._topics == self._topics[first]))
            chosen += rng.choices(range(len(odds)), odds.tolist())
            weights[chosen[-1]] = 0
        return chosen

    def _draw_facts(self, rng: random.Random, names: list[str]) -> list[_Drawn]:
        return [self._draw_fact(rng, name) for name in names for _ in range(self._recipe.sentences_per_relation)]

    def _draw_fact(self, rng: random.Random, name: str) -> _Drawn:
        example = self._examples.stating(rng, name)
        return _Drawn(example, [rng.choice([p for p, held in example.labelled.facts.items() if name in held])], name)

    def _draw_sentences(self, rng: random.Random, names: list[str]) -> list[_Drawn]:
        examples = self._examples.background(rng, self._recipe.background_sentences)
        for name in names:
            examples += [self._examples.stating(rng, name) for _ in range(self._recipe.sentences_per_relation)]
            if (near_misses := self._examples.near_misses.get(name)) and rng.random() < 0.7:
                examples.append(rng.choice(near_misses))
        return [_Drawn(example, self._draw_pairs(rng, example.labelled, set(names))) for example in examples]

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

    def _row(self, rng: random.Random, drawn: _Drawn) -> Row:
        example, rate = drawn.example, self._recipe.mask_entity_rate
        if self._objective == "contrast":
            rate = _PRETRAINING_MASK_RATE
        elif self._objective == "extract" and example.labelled.types is not None:
            rate = 0  # the tagger needs the names
        places = [(*example.spans[head], *example.spans[tail]) for head, tail in drawn.pairs]
        return Row(example.disguised(rng, self._tokenizer.mask_id, rate), places)

    def _triple(self, rng: random.Random, fact: _Drawn) -> Row:
        sentence, relation = fact.example.labelled, self._corpus.relations[fact.relation]
        head, tail = (sentence.text[slice(*sentence.mentions[index])] for index in fact.pairs[0])
        name, description = (relation.names or [fact.relation])[0], relation.description
        if self._objective == "extract":  # users word a name in their own way, or choose one that says nothing
            name, description = rng.choice(relation.names or [name]), description * (rng.random() < 0.5)
            if not relation.names or rng.random() < 0.05:
                name, description = f"{rng.choice(['r', 'rel ', 'p'])}{rng.randrange(999)}", ""
        return Row(self._tokenizer.encode_triple(triple_text(name, description, head, tail, self._recipe.triple_parts)))
