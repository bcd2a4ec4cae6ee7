"""The model families: the keys of each one's recipes, and its trainee."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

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
        return _FAMILIES[family][0](**keys)
    except (TypeError, ValueError, yaml.YAMLError) as error:
        raise ValueError(f"{path} is not a recipe: {error}") from error


def new_trainee(recipe: Recipe, data: Path | None, run: Path) -> Trainee:
    run.mkdir(parents=True, exist_ok=True)
    return _FAMILIES[recipe.family][1](recipe, data, run)
