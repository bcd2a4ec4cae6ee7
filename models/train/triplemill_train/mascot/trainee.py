"""MASCOT-PA, as the training loop sees it."""

import hashlib
import io
import json
import sys
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor

from ..data.own import read_examples
from ..trainee import Trainee
from . import episodes
from .export import export
from .fewshot import FewShot
from .glove import read_vectors, train_vectors
from .network import Network
from .recipe import MascotRecipe
from .stream import Stream
from .tokens import Vocabulary, likely_unit

_VECTORS = "vectors.pt"


class Mascot(Trainee):
    """Its data folder holds plain text. The word vectors are made once, and kept in the run's folder."""

    recipe: MascotRecipe
    network: Network

    def __init__(self, recipe: MascotRecipe, data: Path | None, run: Path) -> None:
        labelled = [found for path in recipe.examples for found in read_examples(Path(path), recipe.sentences_per_pair)]
        if len({relation for sentence in labelled for held in sentence.facts.values() for relation in held}) < 2:
            raise ValueError("training needs examples of two relations or more: name their files with --examples")
        texts = [*dict.fromkeys(sentence.text for sentence in labelled), *(_read_texts(data) if data else [])]
        self.recipe = recipe
        self.vocabulary, vectors = _vectors(recipe, texts, run / _VECTORS)
        self.network = Network(recipe, vectors)
        self.stream = Stream(labelled, texts, self.vocabulary)

        names = np.random.default_rng(recipe.seed).permutation(list(self.stream.relations)).tolist()
        testable = [name for name in names if len(self.stream.relations[name]) > 1]
        self.held_out = sorted(testable[: int(len(names) * recipe.held_out_share)])
        if len(self.held_out) < 2:
            self.held_out = []
        self.trained = sorted(set(names) - set(self.held_out))

    def draw(self, step: int) -> episodes.Episode:
        return episodes.draw(self.recipe, self.stream, self.trained, step)

    def losses(self, episode: episodes.Episode) -> dict[str, Tensor]:
        return episodes.losses(self.recipe, self.network, episode)

    def parameter_groups(self) -> list[dict[str, Any]]:
        parameters = list(self.network.parameters())
        return [
            {"params": [p for p in parameters if p.dim() > 1], "pace": 1, "weight_decay": self.recipe.weight_decay},
            {"params": [p for p in parameters if p.dim() == 1], "pace": 1, "weight_decay": 0},
            {"params": [p for p in parameters if p.dim() == 0], "pace": 10, "weight_decay": 0},
        ]

    def measure(self) -> dict[str, float]:
        if not self.held_out:
            return {}
        ways = min(5, len(self.held_out))
        scores = FewShot(self.recipe, self.network, self.stream, self.held_out).accuracies(ways, 1, 200)
        return {f"held-out {ways}-way 1-shot": scores.mean().item()}

    def export(self, folder: Path, steps_done: int) -> None:
        if not self.held_out:
            print("No relation was held out, so scores will run too high: raise --threshold.", file=sys.stderr)
        export(self.recipe, self.network, self.vocabulary, self.stream, self.held_out, folder, steps_done)


def _read_texts(folder: Path) -> list[str]:
    files = (path for path in folder.rglob("*") if path.suffix.lower() in (".txt", ".md", "") and path.is_file())
    paths = sorted(path for path in files if not any(part[0] == "." for part in path.relative_to(folder).parts))
    if not paths:
        raise ValueError(
            f"{folder} is no folder of .txt or .md files: --data names the text to learn word vectors from"
        )
    texts = []
    for path in paths:
        data = path.read_bytes()
        try:
            texts.append(data.decode(json.detect_encoding(data)))
        except UnicodeDecodeError as error:
            raise ValueError(f"{path} is not Unicode text ({error}); save it as UTF-8") from error
    return texts


def _vectors(recipe: MascotRecipe, texts: list[str], kept: Path) -> tuple[Vocabulary, Tensor]:
    unit = likely_unit(texts) if recipe.tokens == "auto" else recipe.tokens
    with Path(recipe.vectors).open("rb") if recipe.vectors else io.BytesIO("".join(texts).encode()) as content:
        source = hashlib.file_digest(content, "sha256").hexdigest()
    origin = [unit, source, recipe.vocabulary, recipe.vector_size]
    if not kept.exists():
        if recipe.vectors:
            keys, vectors = read_vectors(Path(recipe.vectors), unit, recipe.vocabulary)
        else:
            keys, vectors = train_vectors(texts, unit, recipe.vocabulary, recipe.vector_size)
        partial = kept.with_suffix(".partial")
        torch.save({"format_version": 1, "origin": origin, "keys": "\n".join(keys), "vectors": vectors.half()}, partial)
        partial.replace(kept)
    saved = torch.load(kept)
    if saved["origin"] != origin:
        raise ValueError(f"{kept.parent} was begun with another text or other word vectors; use a new folder")
    return Vocabulary(saved["keys"].split("\n"), unit), saved["vectors"]
