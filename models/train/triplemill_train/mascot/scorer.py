"""Scores a query against one relation, as Go runs it, and calibrates that score against no relation."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from .fewshot import Encoded
from .network import Network
from .recipe import MascotRecipe
from .stream import Stream

_ABSENT = 1e4
_TASKS = 60  # for each number of examples
_RIGHT, _WRONG, _UNRELATED = 2, 6, 12  # a task's queries: of its relation, spoiled from those, and all else
# A counterexample overrules all else where it has under this share of the two distances, to it and to an example.
_COUNTER_REACH, _COUNTER_SLOPE = 0.3, 20


class Scorer(nn.Module):
    def __init__(self, recipe: MascotRecipe, network: Network) -> None:
        super().__init__()
        self.metric, self.prototype_weight = network.metric, recipe.prototype_weight
        self.calibration = nn.Parameter(torch.zeros(4))

    def margin(self, nearness: Tensor, match: Tensor, inverse_count: Tensor | float) -> Tensor:
        slope, match_slope, few, bias = self.calibration
        return slope.exp() * nearness + match_slope.exp() * match + few * inverse_count + bias

    def forward(self, query: Tensor, examples: Tensor, matches: Tensor, against: Tensor) -> tuple[Tensor, Tensor]:
        """Returns the logit that ranks the relation, and its log-odds against none. `against` marks counterexamples."""
        inverse_count = 1 / (1 - against).sum()
        shares = (1 - against) * inverse_count
        nearness = self.metric(query[None], torch.cat([shares[None] @ examples, examples]))[0]
        match = (shares * matches).sum()
        margin = self.margin(nearness[:1], match, inverse_count)

        # A counterexample takes away as much as it fits the query better than any example does.
        hidden = torch.stack([against, 1 - against]) * _ABSENT
        fit, counter_fit = (self.margin(nearness[1:], matches, 1) - hidden).amax(1).split(1)
        near, counter_near = ((examples - query).square().sum(1) + hidden).amin(1).split(1)
        cap = _COUNTER_SLOPE * (counter_near / (counter_near + near + 1e-6) - _COUNTER_REACH)
        return self.prototype_weight * nearness[:1] + match, torch.minimum(margin - (counter_fit - fit).relu(), cap)


def calibrated(recipe: MascotRecipe, network: Network, stream: Stream, relations: list[str]) -> Scorer:
    """Fits the log-odds by logistic regression, on tasks in which one pair in ten has the relation."""
    random = np.random.default_rng(recipe.seed)
    with torch.no_grad():
        tasks = [_evidence(recipe, network, stream, relations, shots, random) for shots in (1, 2, 5)]
    nearness, match, inverse_count = torch.cat(tasks, 1)
    holds = (torch.arange(_RIGHT + _WRONG + _UNRELATED) < _RIGHT).float().expand_as(match)
    scorer = Scorer(recipe, network)
    optimizer = torch.optim.LBFGS([scorer.calibration], max_iter=200, line_search_fn="strong_wolfe")

    def error() -> Tensor:
        optimizer.zero_grad()
        loss = functional.binary_cross_entropy_with_logits(scorer.margin(nearness, match, inverse_count), holds)
        loss = loss + 1e-4 * scorer.calibration[:2].square().sum()  # keeps the slopes finite where no task fails
        loss.backward()
        return loss

    optimizer.step(error)
    return scorer


def _evidence(
    recipe: MascotRecipe, network: Network, stream: Stream, names: list[str], shots: int, random: np.random.Generator
) -> Tensor:
    """What `margin` takes, for each query of some tasks: [3, tasks, queries]."""
    tasks = []
    for _ in range(_TASKS):
        own, *others = (stream.relations[name] for name in random.permutation(names))
        own = random.permutation(own)
        split = max(1, min(shots, len(own) - 1))
        examples, queries = np.resize(own[:split], shots), own[split:] if len(own) > 1 else own
        unrelated = np.array([random.choice(others[at]) for at in random.integers(len(others), size=_UNRELATED)])
        tasks += [
            stream.places(examples),
            stream.in_context(np.resize(queries, _RIGHT), random),
            stream.wrong(np.concatenate([np.resize(queries, _WRONG), unrelated[::2]]), random),
            stream.in_context(unrelated[1::2], random),
        ]
    encoded = Encoded(recipe, network, stream, np.concatenate(tasks))
    rows = np.arange(len(encoded.vectors)).reshape(_TASKS, -1)
    examples, queries = rows[:, :shots], rows[:, shots:]
    nearness = network.metric(encoded.vectors[queries], encoded.vectors[examples].mean(1, True))[..., 0]
    match = encoded.matches(queries[..., None], examples[:, None]).mean(-1)
    return torch.stack([nearness, match, torch.full_like(match, 1 / shots)])
