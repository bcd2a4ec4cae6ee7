"""The trainer's command line."""

import argparse
from pathlib import Path

import torch

from .data.corpus import load_corpus
from .export import export
from .loop import train
from .recipe import load_recipe
from .run import Run


def main() -> None:
    parser = argparse.ArgumentParser(prog="triplemill_train", description="Train a model, or resume its run.")
    parser.add_argument("recipe", type=Path)
    parser.add_argument("--data", type=Path, required=True, help="the folder of training sets")
    parser.add_argument("--run", type=Path, required=True, help="the folder for checkpoints")
    parser.add_argument("--bundle", type=Path, help="the folder to export the model to, when training stops")
    parser.add_argument("--threads", type=int, default=torch.get_num_threads())
    parser.add_argument("--stop-at", type=int, help="stop early, after this step")
    args = parser.parse_args()
    torch.set_num_threads(args.threads)
    try:
        recipe = load_recipe(args.recipe)
        corpus, run = load_corpus(recipe, args.data), Run(args.run)
        train(recipe, corpus, run, args.stop_at)
        if args.bundle:
            export(recipe, run, corpus, args.bundle)
    except (ValueError, OSError) as error:
        parser.exit(1, f"{parser.prog}: {error}\n")


if __name__ == "__main__":
    main()
