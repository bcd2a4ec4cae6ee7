"""A recipe: everything that decides a training run, as one small YAML file. Each family adds keys of its own."""

from dataclasses import dataclass, field
from typing import ClassVar


@dataclass(frozen=True, kw_only=True)
class Recipe:
    family: str = "freda-shared"
    steps: int
    seed: int = 1
    examples: list[str] = field(default_factory=list)  # the user's own labelled files
    learning_rate: float = 1.6e-4
    warmup_steps: int = 60
    decay_share: float = 0.35  # the rate holds, then falls to zero over this share of the steps
    checkpoint_every: int = 50

    free_on_resuming: ClassVar[tuple[str, ...]] = ("steps",)

    def rate(self, step: int) -> float:
        """The share of the learning rate. It is flat in the middle, so a run can be made longer."""
        return min(1, step / self.warmup_steps, (self.steps - step + 1) / (self.decay_share * self.steps))
