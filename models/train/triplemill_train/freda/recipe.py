"""The keys of a recipe for `freda` or `freda-shared`."""

from dataclasses import dataclass, field
from typing import ClassVar

from ..recipe import Recipe

TRIPLE_PARTS = ("head", "name", "tail", "description")


@dataclass(frozen=True, kw_only=True)
class FredaRecipe(Recipe):
    encoder: str = "sentence-transformers/all-MiniLM-L6-v2"  # a BERT checkpoint, by hub name or folder
    sources: dict[str, float]  # each training set's share of the episodes
    held_out: list[str] = field(default_factory=list)  # relations kept for measuring
    scripts: list[str] = field(default_factory=lambda: ["Latin"])  # that the tagger is trained on, by Unicode's names
    curve: str = ""  # a FewRel file in the data folder, measured at each checkpoint

    # "extract" learns from every pair of a sentence, most of them unrelated, and trains the tagger.
    # "classify" is the paper's: one labelled pair a sentence, and cross-entropy over the episode's relations.
    objective: str = "extract"
    triple_parts: list[str] = field(default_factory=lambda: list(TRIPLE_PARTS))  # none: prototypes alone
    attention: float = 1  # how sharply a query weighs the examples by their distance; 0 takes their mean
    sphere: bool = True  # scales all vectors to one length
    markers: list[str] = field(default_factory=lambda: [f"[unused{at}]" for at in range(4)])  # of `freda`

    pretraining_steps: int = 0  # the first steps are contrastive, with most entities masked
    pretraining_sources: dict[str, float] = field(default_factory=dict)
    teacher: str = ""  # the run of a larger network with the same vocabulary, whose outputs are imitated
    start_from: str = ""  # a `freda-shared` bundle, to train further
    # Export keeps this share of the change since start_from. Halfway keeps most of the gain, and generalises better.
    blend: float = 1

    relations_per_step: int = 12
    sentences_per_relation: int = 3
    background_sentences: int = 4  # drawn at random from tagged text, for realistic negatives
    pairs_per_sentence: int = 8
    max_tokens: int = 80
    written_sentences: int = 60_000
    mask_entity_rate: float = 0.1

    frozen_layers: int = 1
    pair_layers: int = 2
    dropout: float = 0
    layer_decay: float = 0.75  # each layer of the trunk learns this much slower than the one above it
    anchor: float = 1e-3  # each step pulls the trunk this far back to the weights that it began with
    leniency: float = 0  # added to every log-odds at export, after calibration: it moves the default threshold

    free_on_resuming: ClassVar[tuple[str, ...]] = ("steps", "leniency", "blend")

    def __post_init__(self) -> None:
        if self.objective not in ("extract", "classify"):
            raise ValueError(f"the objective is {self.objective!r}: choose extract or classify")
        if not set(self.triple_parts) <= set(TRIPLE_PARTS):
            raise ValueError(f"triple_parts takes {', '.join(TRIPLE_PARTS)}")
        if self.objective == "extract" and not (self.sphere and self.triple_parts):
            raise ValueError("the objective extract needs sphere and triple_parts")
        if self.sentences_per_relation < 2:
            raise ValueError("sentences_per_relation must be 2 or more: one is the other's example")
        if self.pretraining_steps and not self.pretraining_sources:
            raise ValueError("pretraining_steps needs pretraining_sources")
        if self.start_from and self.encoder != FredaRecipe.encoder:
            raise ValueError("start_from brings its own encoder; for another, add --set start_from=")
        if self.blend != 1 and not (self.start_from and 0 < self.blend < 1):
            raise ValueError("blend is above 0 and at most 1, and needs start_from")
        if (self.teacher or self.start_from) and (self.family, self.objective) != ("freda-shared", "extract"):
            raise ValueError("teacher and start_from are for the family freda-shared, with the objective extract")
