"""One episode's forward pass and losses. Every sentence serves as both support and query."""

from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional

from .episodes import Episode
from .head import ABSENT, Head, attend, fuse
from .labels import HOLDS, NEGATIVE, PROBABLY_NEGATIVE, UNKNOWN, UNTAGGED
from .marked import MarkedNetwork
from .network import Network
from .recipe import FredaRecipe

_SHOTS = (1, 1, 2, 8)  # each episode is scored once for each of these numbers of examples
_CONTRAST_TEMPERATURE = 0.05  # as in Peng et al. 2020


@dataclass
class Outputs:
    queries: Tensor  # by pair
    triples: Tensor | None
    tags: Tensor | None  # logits, by word


def run_network(network: Network | MarkedNetwork, episode: Episode, with_triples: bool = True) -> Outputs:
    queries, tags = zip(*map(network.encode_pairs, episode.sentences), strict=True)
    return Outputs(
        torch.cat(queries).float(),
        network.encode_triples(episode.triples).float() if with_triples else None,
        None if tags[0] is None else torch.cat(tags).float(),
    )


class _Supports:
    """Which pairs may serve a query as a relation's examples: those that hold it, in other sentences."""

    def __init__(self, episode: Episode) -> None:
        other = episode.sentence_of[:, None, None] != episode.sentence_of[episode.supports]
        self.usable: Tensor = other & (episode.supports >= 0)  # [query, relation, support]
        self.defined = self.usable.any(-1)
        self.positive: Tensor = (episode.labels == HOLDS) & self.defined
        self.rivals: Tensor = self.defined & (episode.labels != HOLDS) & (episode.labels != UNKNOWN)
        self.count = self.positive.sum().clamp(min=1)

    def choose(self, shots: int) -> Tensor:
        """Returns ABSENT for all but this many usable supports."""
        draw = torch.rand(self.usable.shape, device=self.usable.device) + self.usable
        return ABSENT * ~(self.usable & (draw >= draw.topk(min(shots, draw.shape[-1])).values[..., -1:]))

    def cross_entropy(self, logits: Tensor) -> Tensor:
        """Of each relation that holds, against those that do not."""
        rival = logits.masked_fill(~self.rivals, ABSENT).logsumexp(1, keepdim=True)
        return (functional.softplus(rival - logits) * self.positive).sum() / self.count


def contrast_losses(outputs: Outputs, episode: Episode) -> dict[str, Tensor]:
    """Contrastive pretraining: a sentence is to be nearer to one of its relation than to those of the others."""
    supports, queries = _Supports(episode), functional.normalize(outputs.queries, dim=-1)
    logits = fuse(queries, [queries[episode.supports]], 0, supports.choose(1))
    return {"contrast": supports.cross_entropy(logits / _CONTRAST_TEMPERATURE)}


def classify_losses(outputs: Outputs, episode: Episode, recipe: FredaRecipe) -> dict[str, Tensor]:
    supports = _Supports(episode)
    kinds = [vectors[episode.supports] for vectors in (outputs.queries, outputs.triples) if vectors is not None]
    shots = (min(count, recipe.sentences_per_relation - 1) for count in _SHOTS)
    losses = [supports.cross_entropy(fuse(outputs.queries, kinds, recipe.attention, supports.choose(k))) for k in shots]
    return {"ranking": torch.stack(losses).mean()}


def extract_losses(outputs: Outputs, episode: Episode, recipe: FredaRecipe, head: Head) -> dict[str, Tensor]:
    assert outputs.triples is not None
    supports, queries, labels = _Supports(episode), outputs.queries, episode.labels
    products = (queries @ queries[episode.supports.flatten()].T).unflatten(1, episode.supports.shape)
    named, none = queries @ outputs.triples.T, head.no_relation_logit(queries)
    ranking, deciding = [], []
    for shots in _SHOTS:
        logits = attend(products, 0, recipe.attention, supports.choose(shots)) + named  # all norms are equal
        ranking.append(supports.cross_entropy(logits))
        margin = logits - none
        # Where labels are incomplete, a confident positive is more often a missing label than an error.
        trust = (labels == NEGATIVE) + (labels == PROBABLY_NEGATIVE) * 0.7 * (1 - 0.7 * margin.detach().sigmoid())
        missed, invented = functional.softplus(-margin), trust * functional.softplus(margin)
        deciding.append((missed * supports.positive + 0.6 * invented * supports.defined).sum() / supports.count)

    errors = functional.softplus(-episode.links.sign() * head.link(queries)[:, 0])
    link = (episode.links.abs() * errors).sum() / episode.links.abs().sum()
    return {"ranking": torch.stack(ranking).mean(), "deciding": 0.5 * torch.stack(deciding).mean(), "link": link}


def tag_loss(logits: Tensor, tags: Tensor, unmarked: Tensor) -> Tensor:
    """`unmarked` is ABSENT for the tags of the types that the user's files mark."""
    chances = logits.log_softmax(-1)
    chances = torch.cat([chances, (chances + unmarked).logsumexp(-1, keepdim=True)], -1)
    return 2 * functional.nll_loss(chances, tags, reduction="sum") / (tags != UNTAGGED).sum().clamp(min=1)
