"""Puts a FREDA network, its data and its objective together for the training loop."""

import re
from collections import defaultdict
from copy import deepcopy
from dataclasses import asdict
from functools import cached_property
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from ..data.corpus import load_corpus
from ..data.labelled import ENTITY_TYPES
from ..trainee import DEVICE, Trainee
from .curve import Curve
from .encoder import Shape, load_pretrained
from .episodes import Episode, Sampler
from .export import export
from .head import ABSENT
from .labels import HOLDS
from .losses import classify_losses, contrast_losses, extract_losses, run_network, tag_loss
from .marked import MarkedNetwork
from .network import Network
from .recipe import FredaRecipe
from .teacher import Teacher
from .tokens import Tokenizer
from .trainable import Start, load_start


def _begin(
    recipe: FredaRecipe, start: Start | None, types: list[str], vocabulary: Path
) -> tuple[Shape, Network | MarkedNetwork, Tokenizer]:
    """The network before its first step. Its vocabulary is written to the given file."""
    if start:
        return start.shape, start.network(recipe, types), Tokenizer(vocabulary, start.shape.lowercase)
    shape, encoder = load_pretrained(recipe.encoder, vocabulary)
    if recipe.family == "freda":
        tokenizer = Tokenizer(vocabulary, shape.lowercase, recipe.markers)
        return shape, MarkedNetwork(recipe, shape, encoder, tokenizer.markers), tokenizer
    return shape, Network(recipe, shape, encoder, types), Tokenizer(vocabulary, shape.lowercase)


class Freda(Trainee):
    recipe: FredaRecipe
    network: Network | MarkedNetwork

    def __init__(self, recipe: FredaRecipe, data: Path | None, run: Path) -> None:
        self.recipe, self._data, self._vocabulary = recipe, data, run / "vocab.txt"
        start = load_start(recipe, self._vocabulary) if recipe.start_from else None
        self.corpus = load_corpus(recipe, data, start.entity_types if start else ENTITY_TYPES)
        self.shape, self.network, self.tokenizer = _begin(recipe, start, self.corpus.entity_types, self._vocabulary)
        self._start = deepcopy(self.network) if recipe.blend < 1 else None
        for module in self.network.modules():
            if isinstance(module, nn.Dropout):
                module.p = recipe.dropout

        self.sampler = Sampler(recipe, self.corpus, self.tokenizer)
        self._pretraining = Sampler(recipe, self.corpus, self.tokenizer, True) if recipe.pretraining_steps else None
        # A trunk that strays far fits the training relations better, and new ones worse.
        self._trunk = [weights for weights in self.network.encoder.parameters() if weights.requires_grad]
        self._begun = [weights.detach().to(DEVICE, copy=True) for weights in self._trunk]
        # Each relation's mean vector: as it is now, and as it was at the last whole checkpoint.
        self._centroids = torch.zeros(2, len(self.sampler.relations), 2 * self.shape.width, device=DEVICE)
        self._settle()

    def _settle(self) -> None:
        settled = self._centroids[1]
        self._directions = functional.normalize(settled - settled.mean(0), dim=1).cpu().numpy()

    @cached_property
    def _teacher(self) -> Teacher:
        return Teacher(Path(self.recipe.teacher), self._vocabulary, self.corpus.entity_types)

    @cached_property
    def _curve(self) -> Curve:
        return Curve((self._data or Path()) / self.recipe.curve, self.recipe, self.corpus, self.tokenizer)

    @cached_property
    def _unmarked(self) -> Tensor:
        marked = [kind in self.corpus.own_types for kind in self.corpus.entity_types for _ in ("begins", "continues")]
        return ABSENT * torch.tensor([False, *marked], device=DEVICE)

    def draw(self, step: int) -> Episode:
        if self._pretraining and step <= self.recipe.pretraining_steps:
            return self._pretraining.draw(step)
        return self.sampler.draw(step, self._directions)

    def losses(self, episode: Episode) -> dict[str, Tensor]:
        recipe, head = self.recipe, self.network.head
        outputs = run_network(self.network, episode, episode.objective != "contrast" and bool(recipe.triple_parts))
        taught = recipe.teacher and episode.objective == "extract"
        losses = self._teacher.losses(outputs, head, episode) if taught else {}
        with torch.autocast(DEVICE.type, enabled=False):
            if episode.objective == "contrast":
                return contrast_losses(outputs, episode)
            means = functional.normalize((episode.labels == HOLDS).T.float() @ outputs.queries.detach(), dim=1)
            self._centroids[0, episode.relations] = self._centroids[0, episode.relations].lerp(means, 0.5)
            if episode.objective == "classify":
                return classify_losses(outputs, episode, recipe)
            if outputs.tags is not None:
                losses["tags"] = tag_loss(outputs.tags, episode.tags, self._unmarked)
            return extract_losses(outputs, episode, recipe, head) | losses

    def stepped(self, step: int) -> None:
        if self.recipe.anchor and step > self.recipe.pretraining_steps:
            with torch.no_grad():
                torch._foreach_lerp_(list(self._trunk), self._begun, self.recipe.anchor * self.recipe.rate(step))
        if step % self.recipe.checkpoint_every == 0:
            self._centroids[1] = self._centroids[0]
            self._settle()

    def parameter_groups(self) -> list[dict[str, Any]]:
        """Pretrained layers learn slowly, the lower the slower; the few new parameters have far to go."""

        def pace(name: str) -> float:
            if layer := re.match(r"encoder\.layers\.(\d+)", name):
                return self.recipe.layer_decay ** max(1, self.shape.layers - int(layer[1]) - 1)
            if re.search(r"(zone|near|partner)_bias|no_relation\.bias", name):
                return 100
            if re.search(r"case|tagger|role|distance|radius|centre|link|no_relation|marker", name):
                return 10
            return 1

        groups = defaultdict(list)
        for name, parameter in self.network.named_parameters():
            if parameter.requires_grad:
                groups[pace(name)].append(parameter)
        return [{"params": found, "pace": rate, "weight_decay": 0.01 * (rate <= 1)} for rate, found in groups.items()]

    def measure(self) -> dict[str, float]:
        return self._curve.measure(self.network) if self.recipe.curve else {}

    def state(self) -> dict[str, Any]:
        centroids = dict(zip(self.sampler.relations, self._centroids.unbind(1), strict=True))
        described = {"shape": asdict(self.shape), "entity_types": self.corpus.entity_types}
        return super().state() | described | {"centroids": centroids}

    def restore(self, state: dict[str, Any]) -> None:
        super().restore(state)
        for at, name in enumerate(self.sampler.relations):
            self._centroids[:, at] = state["centroids"].get(name, 0)
        self._settle()

    def export(self, folder: Path, steps_done: int) -> None:
        if self._start is not None:
            for weights, start in zip(self.network.parameters(), self._start.parameters(), strict=True):
                weights.data.lerp_(start.data, 1 - self.recipe.blend)
        export(self.recipe, self.network, self.shape, self.tokenizer, self.sampler, folder, steps_done)
