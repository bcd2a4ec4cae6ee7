"""A recipe: everything that decides a training run, as one small YAML file."""

from dataclasses import dataclass, field
from pathlib import Path

import yaml


@dataclass(frozen=True)
class Recipe:
    encoder: str  # a BERT checkpoint, by hub name or folder
    sources: dict[str, float]  # each training set's share of the episodes
    steps: int
    seed: int = 1
    held_out: list[str] = field(default_factory=list)  # relations kept for measuring
    scripts: list[str] = field(default_factory=lambda: ["Latin"])  # that the tagger is trained on, by Unicode's names

    relations_per_step: int = 12
    sentences_per_relation: int = 3
    background_sentences: int = 4  # drawn at random from tagged text, for realistic negatives
    pairs_per_sentence: int = 8
    max_tokens: int = 80
    written_sentences: int = 60_000
    mask_entity_rate: float = 0.1

    frozen_layers: int = 1
    pair_layers: int = 2
    learning_rate: float = 1.6e-4  # of the pair layers
    layer_decay: float = 0.75  # each layer of the trunk learns this much slower than the one above it
    anchor: float = 1e-3  # each step pulls the trunk this far back to its pretrained weights
    warmup_steps: int = 60
    decay_share: float = 0.35  # the rate holds, then falls to zero over this share of the steps
    leniency: float = 0  # added to every log-odds at export, after calibration: it moves the default threshold
    checkpoint_every: int = 50


def load_recipe(path: Path) -> Recipe:
    try:
        return Recipe(**yaml.safe_load(path.read_text(encoding="utf-8-sig")))
    except (TypeError, yaml.YAMLError) as error:
        raise ValueError(f"{path} is not a recipe: {error}") from error
