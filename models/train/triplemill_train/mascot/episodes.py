"""A step's batch, and its losses. Every example in it serves as a support and as a query."""

from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from .network import Network
from .recipe import MascotRecipe
from .stream import Stream
from .tokens import Ints, windows

_WRONG_WEIGHT = 0.3


class Episode(NamedTuple):
    """Its rows are each class's examples, then the wrong pairs. Arrays are drawn, and tensors are learned from."""

    texts: Any  # Windows
    shots: int
    queries: Any  # the rows that paired attention is asked about
    compared: Any  # for each of them, the rows that it is matched with: the first is of its own class
    sources: Any  # for each wrong pair, a row of the class that it lacks


def draw(recipe: MascotRecipe, stream: Stream, relations: list[str], step: int) -> Episode:
    random = np.random.default_rng([recipe.seed, step])
    size = recipe.examples_per_relation
    chosen = [stream.relations[name] for name in random.permutation(relations)[: recipe.relations_per_step]]
    examples = np.stack([np.resize(random.choice(some, min(size, len(some)), replace=False), size) for some in chosen])
    right = stream.in_context(examples.ravel(), random)
    keywords = stream.around_keywords(recipe.keywords_per_step, size, random).reshape(-1, 6)
    wrong = stream.wrong(examples[:, : recipe.wrong_per_relation].ravel(), random)
    texts = windows(stream.tokens, np.concatenate([right, keywords, wrong]), recipe.context, recipe.window)

    parts = [_compared(len(some) // size, size, recipe.ways, random) for some in (right, keywords)]
    compared = np.concatenate([parts[0], parts[1] + len(right)])
    queries = random.permutation(len(compared))[: recipe.paired_queries]
    sources = np.arange(len(right)).reshape(-1, size)[:, -recipe.wrong_per_relation :].ravel()
    return Episode(texts, (1, 2, 4)[step % 3], queries, compared[queries], sources)


def _compared(classes: int, size: int, ways: int, random: np.random.Generator) -> Ints:
    own, member = np.divmod(np.arange(classes * size)[:, None], size)
    others = random.integers(1, max(2, classes), (len(own), ways)) * (np.arange(ways) > 0)
    return (own + others) % max(1, classes) * size + (member + random.integers(1, size, others.shape)) % size


def losses(recipe: MascotRecipe, network: Network, episode: Episode) -> dict[str, Tensor]:
    """The prototypes and paired attention each answer alone, so neither leans on the other's memory of the examples."""
    states, vectors = network(*episode.texts)
    size, right = recipe.examples_per_relation, len(vectors) - len(episode.sources)
    rows = torch.arange(len(vectors), device=vectors.device)

    # Each class's examples form groups of `shots`. A query meets the prototypes of every group but its own.
    prototypes = vectors[:right].view(right // size, -1, episode.shots, vectors.shape[1]).mean(2).transpose(0, 1)
    logits = network.metric(vectors[None], prototypes) - network.no_relation  # [groups, rows, classes]
    others = rows[: len(prototypes), None] != rows[:right] % size // episode.shots
    classes = (rows[:right] // size).expand(others.shape)
    lacked = logits[-1, right:].gather(1, episode.sources[:, None] // size)
    errors = _errors(logits[:, :right].flatten(0, 1), classes.flatten())
    found = {"prototypes": (errors * others.flatten()).sum() / others.sum() + _wrong_error(lacked)}

    if network.paired is not None:
        queries = torch.cat([episode.queries.repeat_interleave(recipe.ways), rows[right:]])
        examples = torch.cat([episode.compared.flatten(), episode.sources])
        matches = network.match(states, episode.texts.mask, queries, examples)
        compared, lacked = matches.split([episode.compared.numel(), len(episode.sources)])
        errors = _errors(compared.view(-1, recipe.ways), torch.zeros_like(episode.queries))
        found["paired"] = errors.mean() + _wrong_error(lacked)
    return found


def _errors(logits: Tensor, classes: Tensor) -> Tensor:
    """No relation is one more class, with a logit of zero."""
    return functional.cross_entropy(functional.pad(logits, (0, 1)), classes, reduction="none")


def _wrong_error(logits: Tensor) -> Tensor:
    return _WRONG_WEIGHT * functional.softplus(logits).mean()
