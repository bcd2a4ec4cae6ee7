"""What the training loop asks of a model family."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from .recipe import Recipe

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")


class Trainee(ABC):
    """A network with its training data. A family builds one from a recipe, a data folder and a run's folder."""

    recipe: Recipe
    network: nn.Module

    @abstractmethod
    def draw(self, step: int) -> Any:
        """Returns a step's episode as NumPy arrays, in lists and named tuples. It may run in another process.

        It depends on the step, and on what has changed up to the last whole `checkpoint_every` steps, alone.
        """

    @abstractmethod
    def losses(self, episode: Any) -> dict[str, Tensor]:
        """Gets the episode with tensors on the network's device in place of its arrays."""

    @abstractmethod
    def export(self, folder: Path, steps_done: int) -> None:
        """Writes a bundle. The network is on the CPU, and is not trained afterwards."""

    def parameter_groups(self) -> list[dict[str, Any]]:
        """A group's `pace` multiplies the learning rate."""
        return [{"params": [weights for weights in self.network.parameters() if weights.requires_grad], "pace": 1}]

    def stepped(self, step: int) -> None:  # noqa: B027 - optional
        """Runs after each step of the optimizer."""

    def measure(self) -> dict[str, float]:
        """The learning curve's figures, which are printed at each checkpoint."""
        return {}

    def state(self) -> dict[str, Any]:
        return {"network": self.network.state_dict()}

    def restore(self, state: dict[str, Any]) -> None:
        self.network.load_state_dict(state["network"])
