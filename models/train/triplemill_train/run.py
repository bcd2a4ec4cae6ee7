"""A run's folder, whose checkpoint holds all that training has changed."""

import hashlib
from dataclasses import asdict
from pathlib import Path
from typing import Any

import torch

from .recipe import Recipe

_FORMAT_VERSION = 1
_CHECKPOINT = "checkpoint.pt"


def checksums(recipe: Recipe) -> list[str]:
    """Of the user's files, for a checkpoint's `examples`."""
    return [hashlib.sha256(Path(path).read_bytes()).hexdigest() for path in recipe.examples]


def save(run: Path, recipe: Recipe, state: dict[str, Any]) -> None:
    """Replaces the checkpoint in one step, so that a kill leaves the old one or the new."""
    partial = run / "checkpoint.partial"
    torch.save({"format_version": _FORMAT_VERSION, "recipe": asdict(recipe), **state}, partial)
    partial.replace(run / _CHECKPOINT)


def load(run: Path) -> dict[str, Any]:
    state: dict[str, Any] = torch.load(run / _CHECKPOINT, map_location="cpu")
    if state.get("format_version", 1) > _FORMAT_VERSION:
        raise ValueError(f"{run} was written by a later release; upgrade the trainer")
    return state


def resume(run: Path, recipe: Recipe, examples: list[str]) -> dict[str, Any]:
    """Returns the run's checkpoint, or nothing if it has none yet. `examples` are the recipe's checksums."""
    if not (run / _CHECKPOINT).exists():
        return {}
    state, keys = load(run), asdict(recipe)
    begun = asdict(type(recipe)(**state["recipe"])) if state["recipe"].keys() <= keys.keys() else {}
    if changed := [key for key in keys if key not in recipe.free_on_resuming and begun.get(key) != keys[key]]:
        raise ValueError(
            f"{run} was begun with another recipe ({', '.join(changed)}); use a new folder, since only "
            f"{' and '.join(recipe.free_on_resuming)} may change on resuming"
        )
    if state.get("examples", []) != examples:
        raise ValueError(f"{', '.join(recipe.examples)} changed since {run} was begun; give --run a new folder")
    return state
