"""A learning curve: few-shot accuracy on a sample of a FewRel file. Final figures come from `triplemill eval`."""

import random
from collections import defaultdict
from pathlib import Path

import torch

from ..data.corpus import Corpus
from ..data.public import read_fewrel
from .batches import Row
from .encoding import pair_vectors, triple_vectors
from .examples import Example, tokenize
from .head import fuse
from .marked import MarkedNetwork
from .network import Network
from .recipe import FredaRecipe
from .tokens import Tokenizer, triple_text

_SENTENCES = 200  # of each relation
_SETTINGS = ((5, 1), (5, 5), (10, 1), (10, 5))
_DRAWS = 100  # of examples; each then serves every query, against its own random rivals


class Curve:
    def __init__(self, path: Path, recipe: FredaRecipe, corpus: Corpus, tokenizer: Tokenizer) -> None:
        self._recipe, self._tokenizer = recipe, tokenizer
        stating: dict[str, list[Example]] = defaultdict(list)
        for example in tokenize(list(read_fewrel(path)), tokenizer, recipe.max_tokens):
            stating[min(example.labelled.facts[0, 1])].append(example)
        self._size = (len(stating), min(_SENTENCES, *map(len, stating.values())))
        self._rows, self._triples = [], []
        for name, examples in stating.items():
            relation = corpus.relations[name]
            for example in random.Random(0).sample(examples, self._size[1]):
                self._rows.append(Row(example.tokens, [(*example.spans[0], *example.spans[1])]))
                head, tail = (example.labelled.text[slice(*span)] for span in example.labelled.mentions[:2])
                called = (relation.names or [name])[0]
                self._triples.append(triple_text(called, relation.description, head, tail, recipe.triple_parts))

    def measure(self, network: Network | MarkedNetwork) -> dict[str, float]:
        kinds = [pair_vectors(network, self._tokenizer, self._rows)]
        if self._recipe.triple_parts:
            kinds.append(triple_vectors(network, self._tokenizer, self._triples))
        with torch.autocast(kinds[0].device.type, enabled=False):
            grid = torch.stack(kinds).unflatten(1, self._size)
            return {f"{ways}-{shots}": self._accuracy(grid, ways, shots) for ways, shots in _SETTINGS}

    def _accuracy(self, kinds: torch.Tensor, ways: int, shots: int) -> float:
        relations, count = self._size
        generator = torch.Generator().manual_seed(0)
        wanted = torch.arange(relations, device=kinds.device).repeat_interleave(count - shots)[:, None]
        beaten = []
        for order in torch.rand(_DRAWS, count, generator=generator).argsort().to(kinds.device):
            examples, queries = kinds[:, :, order[:shots]], kinds[0, :, order[shots:]].flatten(0, 1)
            logits = fuse(queries, list(examples), self._recipe.attention)
            beaten.append((logits < logits.gather(1, wanted)).sum(1))
        # The chance that all of a query's random rivals are among the relations that it beats.
        drawn = torch.arange(min(ways, relations) - 1, device=kinds.device)
        odds = (torch.cat(beaten)[:, None] - drawn).clamp(min=0) / (relations - 1 - drawn)
        return 100 * odds.prod(1).mean().item()
