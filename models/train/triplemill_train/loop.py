"""The training loop, for every family."""

import gc
import multiprocessing
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor
from tqdm import tqdm

from . import run as runs
from .trainee import DEVICE, Trainee


def train(trainee: Trainee, run: Path, stop_at: int | None = None, workers: int = 0) -> int:
    """Trains up to the recipe's last step, or to stop_at, from the run's checkpoint. Returns the steps done."""
    recipe, network = trainee.recipe, trainee.network.to(DEVICE)
    optimizer = torch.optim.AdamW(trainee.parameter_groups(), betas=(0.9, 0.98), fused=True)
    examples = runs.checksums(recipe)
    if state := runs.resume(run, recipe, examples):
        trainee.restore(state)
    step: int = state.get("step", 0)
    last = min(recipe.steps, stop_at or recipe.steps)
    if 0 < step < last:
        optimizer.load_state_dict(state["optimizer"])

    with tqdm(initial=step, total=recipe.steps, disable=None) as progress:
        while step < last:
            until = min(last, (step // recipe.checkpoint_every + 1) * recipe.checkpoint_every)
            seen = defaultdict(list)
            network.train()
            for episode in _episodes(trainee.draw, range(step + 1, until + 1), workers):
                step += 1
                torch.manual_seed(recipe.seed * 1_000_003 + step)
                for group in optimizer.param_groups:
                    group["lr"] = recipe.learning_rate * group["pace"] * recipe.rate(step)
                with _precision():
                    losses = trainee.losses(on_device(episode))
                torch.autograd.backward(list(losses.values()))
                torch.nn.utils.clip_grad_norm_(network.parameters(), 5.0)
                optimizer.step()
                optimizer.zero_grad()
                trainee.stepped(step)
                for name, loss in losses.items():
                    seen[name].append(loss.detach())
                progress.update()

            state = {"step": step, "examples": examples, "optimizer": optimizer.state_dict()}
            runs.save(run, recipe, state | trainee.state())
            network.eval()
            with torch.no_grad(), _precision():
                figures = {name: torch.stack(some).mean().item() for name, some in seen.items()} | trainee.measure()
            tqdm.write("  ".join([f"step {step}/{recipe.steps}", *(f"{n} {v:.3f}" for n, v in figures.items())]))
    network.eval().cpu()
    return step


def _precision() -> torch.autocast:
    """bf16 is slower than fp32 on a processor that has no instructions for it."""
    bf16 = torch.cuda.is_bf16_supported() if DEVICE.type == "cuda" else torch.cpu._is_avx512_bf16_supported()
    return torch.autocast(DEVICE.type, torch.bfloat16, enabled=bf16)


def on_device(value: Any, device: torch.device = DEVICE) -> Any:
    """Turns the arrays within lists and named tuples into tensors, without waiting for a GPU."""
    if isinstance(value, np.ndarray):
        tensor: Tensor = torch.from_numpy(value)
        return tensor.pin_memory().to(device, non_blocking=True) if device.type == "cuda" else tensor
    if isinstance(value, list):
        return [on_device(item, device) for item in value]
    return value._make(on_device(list(value), device)) if hasattr(value, "_make") else value


_drawing: list[Callable[[int], Any]] = []  # forked workers find the trainee here, so its corpus is not copied


def _draw(step: int) -> Any:
    return _drawing[0](step)


def _episodes(draw: Callable[[int], Any], steps: range, workers: int) -> Iterator[Any]:
    """A GPU takes a step faster than Python draws one, so other processes draw ahead."""
    if not workers:
        yield from map(draw, steps)
        return
    _drawing[:] = [draw]
    gc.freeze()  # or each worker's collector would copy every page
    with multiprocessing.get_context("fork").Pool(workers) as pool:
        yield from pool.imap(_draw, steps)
