"""One episode's forward pass and losses. Every sentence serves as both support and query."""

from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from .episodes import HOLDS, NEGATIVE, PROBABLY_NEGATIVE, UNKNOWN, UNTAGGED, Episode, Row
from .head import attend
from .network import Network
from .tokens import Tokens

_ABSENT = 1e4
_GROUPS = 4  # rows come sorted by length, and are padded in this many groups
_SHOTS = (1, 1, 2, 8)  # each episode is scored once for each of these numbers of examples


@dataclass
class Outcome:
    losses: dict[str, Tensor]
    centroids: Tensor  # the mean support vector of each relation


def run_episode(network: Network, episode: Episode) -> Outcome:
    device = network.case.weight.device
    size = -(-len(episode.rows) // _GROUPS)
    groups = [_encode(network, episode.rows[at : at + size]) for at in range(0, len(episode.rows), size)]
    queries, tag_logits, tags = (torch.cat(parts) for parts in zip(*groups, strict=True))
    states, padding = _read(network, episode.triples)
    triples = network.triple_vectors(states[-1], padding).float()
    queries = queries.float()

    labels = torch.tensor([label for row in episode.rows for label in row.labels], device=device)
    sentence = torch.tensor([at for at, row in enumerate(episode.rows) for _ in row.pairs], device=device)
    with torch.autocast(device.type, enabled=False):
        losses = _relation_losses(queries, triples, network.head.no_relation_logit(queries), labels, sentence)
        links = torch.tensor([link for row in episode.rows for link in row.links], device=device)
        errors = functional.softplus(-links.sign() * network.head.link(queries)[:, 0])
        losses["link"] = (links.abs() * errors).sum() / links.abs().sum()
        centroids = functional.normalize((labels == HOLDS).T.float() @ queries.detach(), dim=1)
    tagged = (tags != UNTAGGED).sum().clamp(min=1)
    losses["tags"] = 2 * functional.cross_entropy(tag_logits.float(), tags, reduction="sum") / tagged
    return Outcome(losses, centroids)


def _pad(network: Network, rows: list[list[int]], value: int = 0) -> Tensor:
    padded = pad_sequence([torch.tensor(row) for row in rows], batch_first=True, padding_value=value)
    return padded.to(network.case.weight.device)


def _read(network: Network, texts: list[Tokens]) -> tuple[list[Tensor], Tensor]:
    padding = _pad(network, [[0] * len(text.ids) for text in texts], -int(_ABSENT))[:, None, None].float()
    ids, cases = _pad(network, [text.ids for text in texts]), _pad(network, [text.cases for text in texts])
    return network.read(ids, cases, padding), padding


def _encode(network: Network, rows: list[Row]) -> tuple[Tensor, Tensor, Tensor]:
    states, padding = _read(network, [row.tokens for row in rows])
    most = max(1, *(len(row.pairs) for row in rows))
    spans = torch.tensor([row.pairs + [(0, 1, 0, 1)] * (most - len(row.pairs)) for row in rows])
    real = torch.tensor([[at < len(row.pairs) for at in range(most)] for row in rows])
    vectors = network.pair_vectors(states, spans.to(padding.device), padding)[real]
    tags = _pad(network, [row.tags for row in rows], UNTAGGED)
    return vectors, network.tagger(states[-1][tags != UNTAGGED]), tags[tags != UNTAGGED]


def _relation_losses(
    queries: Tensor, triples: Tensor, none: Tensor, labels: Tensor, sentence: Tensor
) -> dict[str, Tensor]:
    holds = labels == HOLDS
    supports = holds.any(1).nonzero()[:, 0]
    products = (queries @ queries[supports].T)[:, None]  # [query, 1, support]
    usable = holds[supports].T & (sentence[:, None] != sentence[supports])[:, None]  # [query, relation, support]
    defined = usable.any(-1)
    positive = holds & defined
    rivals = defined & ~holds & (labels != UNKNOWN)

    ranking = deciding = queries.new_zeros(())
    for shots in _SHOTS:
        draw = torch.rand(usable.shape, device=usable.device) + usable
        chosen = usable & (draw >= draw.topk(min(shots, len(supports))).values[..., -1:])
        logits = attend(products, _ABSENT * ~chosen) + queries @ triples.T  # all norms are equal
        rival = logits.masked_fill(~rivals, -_ABSENT).logsumexp(1, keepdim=True)
        ranking = ranking + functional.softplus(rival - logits)[positive].sum()

        margin = logits - none
        # Where labels are incomplete, a confident positive is more often a missing label than an error.
        trust = (labels == NEGATIVE) + (labels == PROBABLY_NEGATIVE) * 0.7 * (1 - 0.7 * margin.detach().sigmoid())
        deciding = deciding + functional.softplus(-margin)[positive].sum()
        deciding = deciding + 0.6 * (trust * functional.softplus(margin))[defined].sum()
    count = len(_SHOTS) * positive.sum().clamp(min=1)
    return {"ranking": ranking / count, "deciding": 0.5 * deciding / count}
