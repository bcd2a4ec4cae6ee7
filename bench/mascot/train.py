"""Trains the runs of runs.yaml, or resumes them, and exports each to WORK/bundles/NAME."""

import argparse
import json
import os
from fnmatch import fnmatch
from pathlib import Path

import torch
import yaml

from triplemill_train.data.own import read_examples
from triplemill_train.families import load_recipe, new_trainee
from triplemill_train.loop import train
from triplemill_train.mascot.fewshot import FewShot
from triplemill_train.mascot.stream import Stream
from triplemill_train.mascot.trainee import Mascot

_HERE = Path(__file__).resolve().parent
_RECIPES = _HERE.parents[1] / "models/train/recipes"


def rectification(trainee: Mascot) -> None:
    """The one row of table 5 that Go cannot run, beside the same episodes without it."""
    labelled = read_examples(Path("val_wiki.json"))
    stream = Stream(labelled, [labelled[0].text], trainee.vocabulary)
    episodes = FewShot(trainee.recipe, trainee.network, stream, list(stream.relations))
    for rectified in (False, True):
        with torch.no_grad():
            found = episodes.accuracies(ways=5, shots=1, count=2000, queries=5, rectified=rectified)
        print(f"rectified {rectified}: {found.mean():.2f} ± {1.96 * found.std() / len(found) ** 0.5:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="the folder that prepare.py filled")
    parser.add_argument("names", nargs="*", default=["*"], help="patterns of the runs' names")
    args = parser.parse_args()
    runs = yaml.safe_load((_HERE / "runs.yaml").read_bytes())["runs"]
    os.chdir(args.work)
    for name in (name for pattern in args.names for name in runs if fnmatch(name, pattern)):
        print(name, flush=True)
        keys = runs[name]
        file, text = keys.pop("recipe"), keys.pop("text", None)
        recipe, run = load_recipe(_RECIPES / file, keys), Path("runs", name)
        torch.manual_seed(recipe.seed)
        trainee = new_trainee(recipe, text and Path(text), run)
        trainee.export(Path("bundles", name), train(trainee, run))
        assert isinstance(trainee, Mascot)
        if name == "table-euclidean":
            rectification(trainee)
        if name == "table-full":  # with the validation set, these make 32 relations that it never saw
            rows = json.loads(Path("train_wiki.json").read_bytes())
            Path("held_out.json").write_text(json.dumps({key: rows[key] for key in trainee.held_out}))


if __name__ == "__main__":
    main()
