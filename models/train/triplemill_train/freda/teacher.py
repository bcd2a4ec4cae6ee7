"""Distillation: a larger network reads the same episode, and the trainee imitates it.

Labels cover a few relations of a few pairs, and the entities of some sentences. The teacher speaks for all of them.
"""

from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from .. import run as runs
from ..trainee import DEVICE
from .encoder import Encoder, Shape
from .episodes import Episode
from .head import Head
from .losses import Outputs, run_network
from .network import Network
from .recipe import FredaRecipe

_TEMPERATURE = 0.12  # of the cosines between vectors


class Teacher:
    def __init__(self, run: Path, vocabulary: Path, entity_types: list[str]) -> None:
        state = runs.load(run)
        recipe, shape = FredaRecipe(**state["recipe"]), Shape(**state["shape"])
        if recipe.family != "freda-shared" or (run / vocabulary.name).read_bytes() != vocabulary.read_bytes():
            raise ValueError(f"the teacher {run} must be a run of freda-shared, with the same vocabulary")
        if state.get("entity_types") != entity_types:
            raise ValueError(f"the teacher {run} must know the same entity types: {', '.join(entity_types)}")
        self._network = Network(recipe, shape, Encoder(shape), entity_types)
        self._network.load_state_dict(state["network"])
        self._network.to(DEVICE).eval()

    def losses(self, ours: Outputs, head: Head, episode: Episode) -> dict[str, Tensor]:
        with torch.no_grad():
            theirs = run_network(self._network, episode)
        assert ours.tags is not None
        assert theirs.tags is not None
        with torch.autocast(DEVICE.type, enabled=False):
            linked = self._network.head.link(theirs.queries).detach().sigmoid()
            return {
                "taught_neighbours": _divergence(_neighbours(ours, episode), _neighbours(theirs, episode)),
                "taught_link": functional.binary_cross_entropy_with_logits(head.link(ours.queries), linked),
                "taught_tags": 4 * _divergence(ours.tags / 2, theirs.tags / 2),
            }


def _neighbours(outputs: Outputs, episode: Episode) -> Tensor:
    """For each vector, logits over all the others, but for the pairs of its own sentence."""
    assert outputs.triples is not None
    vectors = functional.normalize(torch.cat([outputs.queries, outputs.triples]), dim=-1)
    source = torch.cat([episode.sentence_of, -1 - episode.relations])
    return (vectors @ vectors.T / _TEMPERATURE).masked_fill(source[:, None] == source, -50)


def _divergence(ours: Tensor, theirs: Tensor) -> Tensor:
    return functional.kl_div(ours.log_softmax(-1), theirs.log_softmax(-1), reduction="batchmean", log_target=True)
