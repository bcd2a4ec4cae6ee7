"""The training loop."""

import re
from collections import defaultdict
from dataclasses import replace
from typing import Any

import torch
from tqdm import tqdm

from .data.corpus import Corpus
from .encoder import Shape, load_pretrained
from .episodes import Sampler
from .losses import run_episode
from .network import Network
from .recipe import Recipe
from .run import Run


def train(recipe: Recipe, corpus: Corpus, run: Run, stop_at: int | None = None) -> None:
    """Trains up to the recipe's last step, or to stop_at, from the run's checkpoint if it has one."""
    torch.manual_seed(recipe.seed)
    state: dict[str, Any] = {}
    if run.checkpoint.exists():
        begun, shape, network, state = run.load()
        if replace(begun, steps=recipe.steps, leniency=recipe.leniency) != recipe:
            raise ValueError(
                f"{run.folder} was begun with another recipe; only steps and leniency may change on resuming"
            )
    else:
        run.folder.mkdir(parents=True, exist_ok=True)
        shape, encoder = load_pretrained(recipe.encoder, run.vocabulary)
        network = Network(recipe, shape, encoder)
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    network.to(device)
    # bf16 is slower than fp32 on a CPU that has no instructions for it.
    bf16 = torch.cuda.is_bf16_supported() if device.type == "cuda" else torch.cpu._is_avx512_bf16_supported()

    sampler = Sampler(recipe, corpus, run.tokenizer(shape))
    optimizer = torch.optim.AdamW(_parameter_groups(network, recipe, shape), betas=(0.9, 0.98), fused=True)
    if state:
        optimizer.load_state_dict(state["optimizer"])
    # A trunk that strays far fits the training relations better, and new ones worse.
    trunk = [parameter for parameter in network.encoder.parameters() if parameter.requires_grad]
    pretrained = [weights.detach().to(device, copy=True) for weights in state.get("pretrained", trunk)]
    known = state.get("centroids", {})
    centroids = torch.stack([known.get(name, torch.zeros(2 * shape.width)) for name in sampler.relations])

    last = min(recipe.steps, stop_at or recipe.steps)
    totals: dict[str, list[float]] = defaultdict(list)
    first = state.get("step", 0)
    for step in tqdm(range(first + 1, last + 1), initial=first, total=recipe.steps, disable=None):
        torch.manual_seed(recipe.seed * 1_000_003 + step)
        for group in optimizer.param_groups:
            group["lr"] = recipe.learning_rate * group["pace"] * _schedule(recipe, step)
        episode = sampler.draw(step, centroids)
        with torch.autocast(device.type, torch.bfloat16, enabled=bf16):
            outcome = run_episode(network, episode)
        torch.autograd.backward(list(outcome.losses.values()))
        torch.nn.utils.clip_grad_norm_(network.parameters(), 5.0)
        optimizer.step()
        optimizer.zero_grad()
        for parameter, weights in zip(trunk, pretrained, strict=True):
            parameter.data.lerp_(weights, recipe.anchor * _schedule(recipe, step))

        centroids[episode.relations] = centroids[episode.relations].lerp(outcome.centroids.cpu(), 0.5)
        for name, loss in outcome.losses.items():
            totals[name].append(loss.item())
        if step % recipe.checkpoint_every == 0 or step == last:
            state = {"step": step, "network": network.state_dict(), "optimizer": optimizer.state_dict()}
            state |= {"pretrained": pretrained, "centroids": dict(zip(sampler.relations, centroids, strict=True))}
            run.save(recipe, shape, state)
            means = "  ".join(f"{name} {sum(seen) / len(seen):.3f}" for name, seen in totals.items())
            tqdm.write(f"step {step}/{recipe.steps}  {means}")
            totals.clear()


def _schedule(recipe: Recipe, step: int) -> float:
    """Flat in the middle, so that a run can be made longer by raising its steps."""
    return min(1, step / recipe.warmup_steps, (recipe.steps - step + 1) / (recipe.decay_share * recipe.steps))


def _parameter_groups(network: Network, recipe: Recipe, shape: Shape) -> list[dict[str, Any]]:
    """Pretrained layers learn slowly, the lower the slower; the few new parameters have far to go."""

    def pace(name: str) -> float:
        if layer := re.match(r"encoder\.layers\.(\d+)", name):
            return recipe.layer_decay ** (shape.layers - min(int(layer[1]), shape.layers - 2) - 1)
        if re.search(r"(zone|near|partner)_bias|no_relation\.bias", name):
            return 100
        if re.search(r"case|tagger|role|distance|radius|centre|link|no_relation", name):
            return 10
        return 1

    groups = defaultdict(list)
    for name, parameter in network.named_parameters():
        if parameter.requires_grad:
            groups[pace(name)].append(parameter)
    return [{"params": found, "pace": rate, "weight_decay": 0.01 * (rate <= 1)} for rate, found in groups.items()]
