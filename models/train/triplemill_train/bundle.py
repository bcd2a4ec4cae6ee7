"""Writes a bundle: the folder that `triplemill --model` reads."""

import hashlib
import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from .recipe import Recipe

FORMAT_VERSION = 1


def write_bundle(folder: Path, recipe: Recipe, steps_done: int, keys: dict[str, Any], files: dict[str, bytes]) -> None:
    """The keys are the family's own part of the manifest."""
    # A bundle is passed on, so it names no folder of the machine that made it.
    trained = asdict(recipe) | {"examples": [Path(path).name for path in recipe.examples]}
    trained |= {key: Path(path).name for key, path in trained.items() if isinstance(path, str) and Path(path).exists()}
    manifest = {
        "format_version": FORMAT_VERSION,
        "family": recipe.family,
        **keys,
        "training": {"recipe": trained, "steps_done": steps_done},
        "sha256": {name: hashlib.sha256(data).hexdigest() for name, data in sorted(files.items())},
    }
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in files.items():
        (folder / name).write_bytes(data)
    (folder / "model.json").write_text(json.dumps(manifest, indent=2) + "\n", encoding="utf-8")
