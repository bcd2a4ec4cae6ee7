"""The trainer's command line."""

import argparse
from pathlib import Path
from typing import Any

import torch
import yaml

from .families import load_recipe, new_trainee
from .loop import train
from .trainee import DEVICE


def _setting(text: str) -> tuple[str, Any]:
    key, equals, value = text.partition("=")
    try:
        if equals:
            return key, yaml.safe_load(value) if value else ""
    except yaml.YAMLError:
        pass
    raise argparse.ArgumentTypeError(f"{text!r} is not KEY=VALUE, with a value as in a recipe")


def main() -> None:
    parser = argparse.ArgumentParser(prog="triplemill_train", description="Train a model, or resume its run.")
    parser.add_argument("recipe", type=Path)
    parser.add_argument("--data", type=Path, help="the folder of the training sets that the recipe names")
    parser.add_argument("--examples", nargs="+", metavar="FILE", help="your own gold files, or FewRel's JSON")
    parser.add_argument("--encoder", help="a BERT checkpoint, by hub name or folder, in place of the recipe's")
    parser.add_argument("--set", type=_setting, action="append", default=[], metavar="KEY=VALUE", help="of the recipe")
    parser.add_argument("--run", type=Path, required=True, help="the folder for checkpoints")
    parser.add_argument("--bundle", type=Path, help="the folder to export the model to, when training stops")
    parser.add_argument("--threads", type=int, default=torch.get_num_threads())
    parser.add_argument("--workers", type=int, default=3 * (DEVICE.type == "cuda"), help="that draw episodes ahead")
    parser.add_argument("--stop-at", type=int, help="stop early, after this step")
    args = parser.parse_args()
    torch.set_num_threads(args.threads)
    changes = dict(args.set) | {key: value for key in ("examples", "encoder") if (value := getattr(args, key))}
    try:
        recipe = load_recipe(args.recipe, changes)
        torch.manual_seed(recipe.seed)
        trainee = new_trainee(recipe, args.data, args.run)
        steps_done = train(trainee, args.run, args.stop_at, args.workers)
        if args.bundle:
            trainee.export(args.bundle, steps_done)
    except (ValueError, OSError) as error:
        parser.exit(1, f"{parser.prog}: {error}\n")


if __name__ == "__main__":
    main()
