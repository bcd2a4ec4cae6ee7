"""A run's folder: the vocabulary, and a checkpoint that holds everything needed to resume or export."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

import torch

from .encoder import Encoder, Shape
from .network import Network
from .recipe import Recipe
from .tokens import Tokenizer


class Run:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.vocabulary = folder / "vocab.txt"
        self.checkpoint = folder / "checkpoint.pt"

    def save(self, recipe: Recipe, shape: Shape, state: dict[str, Any]) -> None:
        """Replaces the checkpoint in one step, so that a kill leaves the old one or the new."""
        partial = self.checkpoint.with_suffix(".partial")
        torch.save({"recipe": asdict(recipe), "shape": asdict(shape), **state}, partial)
        partial.replace(self.checkpoint)

    def load(self) -> tuple[Recipe, Shape, Network, dict[str, Any]]:
        state = torch.load(self.checkpoint, map_location="cpu")
        recipe, shape = Recipe(**state["recipe"]), Shape(**state["shape"])
        network = Network(recipe, shape, Encoder(shape))
        network.load_state_dict(state["network"])
        return recipe, shape, network, state

    def tokenizer(self, shape: Shape) -> Tokenizer:
        return Tokenizer(self.vocabulary, shape.lowercase)
