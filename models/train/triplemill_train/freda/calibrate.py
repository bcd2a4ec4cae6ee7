"""Fits the scorer's few parameters after training.

On the relations that it was trained on, the network is far surer than it will be on a user's. So the fit uses
other texts and relations, in tasks that look like use: one to ten examples, and every pair as a query.
"""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations

import torch
from torch import Tensor, nn
from torch.nn import functional

from ..data.marked import Domain
from .batches import Row
from .encoding import pair_vectors, triple_vectors
from .marked import MarkedNetwork
from .network import Network
from .scorer import Scorer, lay_out
from .tokens import Tokenizer, triple_text

RIVALRIES = ("same_pair", "reversed_pair", "same_fact_reversed", "shared_mention")
_SHOTS = (1, 2, 5, 5, 5, 10)  # a task for each, in each domain


@dataclass
class _Pairs:
    """Every ordered pair of a domain's mentions."""

    vectors: Tensor
    reverse: Tensor  # the row of the same pair, the other way round
    mentions: Tensor  # a number for each head, and one for each tail
    sentence: Tensor
    allowed: Tensor  # by pair and relation
    holds: Tensor  # the same
    directed: Tensor  # by relation
    texts: list[tuple[str, str]]


@dataclass
class _Task:
    pairs: _Pairs
    examples: list[tuple[Tensor, Tensor]]  # each relation's support and triple vectors
    asked: Tensor  # by pair and relation: allowed, and not in the sentence of one of its examples


def calibrate(
    scorer: Scorer, network: Network | MarkedNetwork, tokenizer: Tokenizer, domains: list[Domain], parts: list[str]
) -> dict[str, float]:
    """Fits the scorer in place, and returns how much a fact loses to each kind of stronger fact in its sentence."""
    rng = random.Random(0)
    tasks = [task for domain in domains for task in _draw_tasks(network, tokenizer, domain, parts, rng)]
    free = nn.Parameter(torch.zeros(len(RIVALRIES)))
    optimizer = torch.optim.LBFGS([free, *scorer.parameters(False)], max_iter=25, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        optimizer.zero_grad()
        total = torch.stack([_loss(scorer, functional.softplus(free), task) for task in tasks]).mean()
        torch.autograd.backward(total)
        return total

    optimizer.step(loss)
    scorer.requires_grad_(False)
    # F1 rewards a score for being sure. Cross-entropy alone says how sure it may be.
    rivalry = functional.softplus(free.detach())
    margins, holds = map(torch.cat, zip(*(_judge(scorer, rivalry, task) for task in tasks), strict=True))
    spreads = torch.linspace(0.3, 1.5, 25)
    entropies = [functional.binary_cross_entropy_with_logits(spread * margins, holds.float()) for spread in spreads]
    scorer.spread.copy_(spreads[torch.stack(entropies).argmin()])
    return dict(zip(RIVALRIES, rivalry.tolist(), strict=True))


def _encode(network: Network | MarkedNetwork, tokenizer: Tokenizer, domain: Domain) -> _Pairs:
    read, rows, allowed, holds, texts = [], [], [], [], []
    for index, sentence in enumerate(domain.sentences):
        tokens, types = tokenizer.encode(sentence.text), sentence.types or []
        spans = [tokens.span(mention) for mention in sentence.mentions]
        pairs = list(permutations(range(len(spans)), 2))
        read.append(Row(tokens, [(*spans[head], *spans[tail]) for head, tail in pairs]))
        for head, tail in pairs:
            rows.append(((index, head), (index, tail)))
            roles = {"head": types[head], "tail": types[tail]}
            rules = domain.relations.values()
            allowed.append([all(kind in rule.get(role, [kind]) for role, kind in roles.items()) for rule in rules])
            holds.append([name in sentence.facts.get((head, tail), ()) for name in domain.relations])
            texts.append(
                (sentence.text[slice(*sentence.mentions[head])], sentence.text[slice(*sentence.mentions[tail])])
            )
    row_of = {row: at for at, row in enumerate(rows)}
    number = {head: at for at, (head, _) in enumerate(rows)}
    return _Pairs(
        pair_vectors(network, tokenizer, read),
        torch.tensor([row_of[tail, head] for head, tail in rows]),
        torch.tensor([[number[mention] for mention in row] for row in rows]).T,
        torch.tensor([index for (index, _), _ in rows]),
        torch.tensor(allowed),
        torch.tensor(holds),
        torch.tensor([not rule.get("symmetric") for rule in domain.relations.values()]),
        texts,
    )


def _draw_tasks(
    network: Network | MarkedNetwork, tokenizer: Tokenizer, domain: Domain, parts: list[str], rng: random.Random
) -> Iterator[_Task]:
    pairs = _encode(network, tokenizer, domain)
    for shots in _SHOTS:
        examples, asked = [], pairs.allowed.clone()
        for relation, name in enumerate(domain.relations):
            stating = pairs.holds[:, relation].nonzero()[:, 0].tolist()
            rows = rng.sample(stating, min(shots, len(stating)))
            asked[:, relation] &= ~torch.isin(pairs.sentence, pairs.sentence[rows])
            supports = rows if pairs.directed[relation] else rows + pairs.reverse[rows].tolist()
            triples = [triple_text(name, "", head, tail, parts) for head, tail in (pairs.texts[row] for row in rows)]
            examples.append((pairs.vectors[supports], triple_vectors(network, tokenizer, triples)))
        yield _Task(pairs, examples, asked)


def _judge(scorer: Scorer, rivalry: Tensor, task: _Task) -> tuple[Tensor, Tensor]:
    """Returns the log-odds of the task's facts, and which of them hold."""
    terms = torch.stack([scorer.terms(*vectors) for vectors in task.examples])
    margins = scorer(task.pairs.vectors, *lay_out(task.examples), terms)[1]
    return _compete(margins.masked_fill(~task.asked, -50), rivalry, task.pairs)[task.asked], task.pairs.holds[
        task.asked
    ]


def _loss(scorer: Scorer, rivalry: Tensor, task: _Task) -> Tensor:
    """One minus a smooth F1, which places the threshold, and a little cross-entropy, which keeps the fit finite."""
    margins, holds = _judge(scorer, rivalry, task)
    kept = (2 * margins).sigmoid()
    chances = 0.0005 + 0.97 * margins.sigmoid()  # labels can be wrong, so no single pair may cost much
    entropy = -torch.where(holds, 2 * chances.log(), (1 - chances).log()).sum() / holds.sum()
    return 1 - 2 * kept[holds].sum() / (kept.sum() + holds.sum()) + 0.1 * entropy


def _compete(margins: Tensor, rivalry: Tensor, pairs: _Pairs) -> Tensor:
    """What Go's stages/scoring does to the facts of a sentence, in a form that has a gradient."""
    best, lowest = margins.amax(1, keepdim=True), torch.full_like(margins, -50)
    head, tail = (
        lowest.scatter_reduce(0, at[:, None].expand_as(margins), margins, "amax")[at] for at in pairs.mentions
    )
    rivals = (best, best[pairs.reverse], margins[pairs.reverse], head.maximum(tail))
    lost = [weight * (rival - margins).relu() for weight, rival in zip(rivalry, rivals, strict=True)]
    return margins - lost[0] - (lost[1] + lost[2]) * pairs.directed - lost[3]
