"""The model families: the keys of each one's recipes, and its trainee."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import fields
from pathlib import Path
from typing import Any, get_origin

import yaml

from .freda.recipe import FredaRecipe
from .freda.trainee import Freda
from .mascot.recipe import MascotRecipe
from .mascot.trainee import Mascot
from .recipe import Recipe
from .trainee import Trainee

_FAMILIES: dict[str, tuple[type[Recipe], Callable[..., Trainee]]] = {
    "freda": (FredaRecipe, Freda),
    "freda-shared": (FredaRecipe, Freda),
    "mascot-pa": (MascotRecipe, Mascot),
}


def load_recipe(path: Path, changes: Mapping[str, Any]) -> Recipe:
    try:
        keys = {**yaml.safe_load(path.read_bytes()), **changes}
        if (family := keys.get("family", Recipe.family)) not in _FAMILIES:
            raise ValueError(f"its family is {family!r}: choose from {', '.join(_FAMILIES)}")
        kind = _FAMILIES[family][0]
        wanted = {key.name: get_origin(key.type) or key.type for key in fields(kind)}
        recipe = kind(**{key: _checked(key, value, wanted.get(key)) for key, value in keys.items()})
        if min(recipe.steps, recipe.warmup_steps, recipe.decay_share, recipe.checkpoint_every) <= 0:
            raise ValueError("steps, warmup_steps, decay_share and checkpoint_every must be above 0")
    except (TypeError, ValueError, yaml.YAMLError) as error:
        raise ValueError(f"{path} is not a recipe: {error}") from error
    return recipe


def _checked(key: str, value: Any, wanted: Any) -> Any:
    if wanted is float:  # YAML reads 1e-4 as text
        with suppress(TypeError, ValueError):
            return float(value)
    if wanted in (float, int, bool, str, list, dict) and not isinstance(value, wanted):
        raise ValueError(f"{key} must be of the type {wanted.__name__}, and is {value!r}")
    return value


def new_trainee(recipe: Recipe, data: Path | None, run: Path) -> Trainee:
    run.mkdir(parents=True, exist_ok=True)
    return _FAMILIES[recipe.family][1](recipe, data, run)
