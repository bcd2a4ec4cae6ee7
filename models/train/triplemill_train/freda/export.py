"""Writes a FREDA network as a bundle."""

from collections import defaultdict
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from ..bundle import write_bundle
from ..data.marked import load_calibration
from ..quantize import Feed, round_weights
from . import trainable
from .batches import Texts
from .calibrate import calibrate
from .encoder import Shape
from .episodes import Sampler
from .graphs import reading_graphs, scoring_graphs
from .marked import MarkedNetwork
from .network import Network
from .recipe import TRIPLE_PARTS, FredaRecipe
from .scorer import PrintedScorer, Scorer
from .tokens import MAX_TRIPLE_TOKENS, Tokenizer

WINDOW = 128  # tokens that are read at once, with [CLS] and [SEP]
_SAMPLE_TEXTS = 200  # whose activations set the int8 scales
_MARKED_DOMAINS = 1  # that calibrate a model of the paper: a pass for each pair is slow


def export(
    recipe: FredaRecipe,
    network: Network | MarkedNetwork,
    shape: Shape,
    tokenizer: Tokenizer,
    sampler: Sampler,
    folder: Path,
    steps_done: int,
) -> Scorer:
    """Leaves the network, and returns the scorer, as the bundle's float graphs compute them."""
    round_weights(*(part for name, part in network.named_children() if name != "head"))
    network.requires_grad_(False).eval()
    feeds, vectors = _sample(network, sampler)
    if recipe.objective == "extract":
        scorer = Scorer(network.head.link, vectors.mean(0))
    else:
        scorer = PrintedScorer(vectors, recipe.attention, bool(recipe.triple_parts))
    domains = load_calibration()
    if recipe.family == "freda" or recipe.objective == "classify":
        domains = domains[:_MARKED_DOMAINS]
    rivalry = calibrate(scorer, network, tokenizer, domains, recipe.triple_parts)
    scorer.bias.data += recipe.leniency / scorer.spread

    files = {"vocab.txt": tokenizer.vocabulary.read_bytes()}
    for name, graph in (reading_graphs(network, shape) | scoring_graphs(scorer, shape)).items():
        files |= graph.files(name, feeds[name])
    keys: dict[str, Any] = {
        "lowercase": shape.lowercase,
        "window": min(WINDOW, shape.positions),
        "triple_tokens": MAX_TRIPLE_TOKENS,
        "sentences_per_pair": 1,
        "width": shape.width,
        "rivalry": {name: round(weight, 3) for name, weight in rivalry.items()},
    }
    if isinstance(network, MarkedNetwork):
        keys["markers"] = tokenizer.markers
    else:
        keys |= {"entity_types": sampler.entity_types, "scripts": recipe.scripts}
        files[trainable.FILE] = trainable.pack(network, shape, sampler.entity_types, files)
    if tuple(recipe.triple_parts) != TRIPLE_PARTS:
        keys["triple_parts"] = recipe.triple_parts
    write_bundle(folder, recipe, steps_done, keys, files)
    return scorer


def _sample(network: Network | MarkedNetwork, sampler: Sampler) -> tuple[dict[str, list[Feed]], Tensor]:
    """Returns what each graph is fed for some training texts, and the vectors of their pairs."""
    sentences: list[tuple[Tensor, Tensor, Tensor]] = []
    triples: list[tuple[Tensor, Tensor, Tensor]] = []
    while len(sentences) < _SAMPLE_TEXTS:
        episode = sampler.draw(-len(sentences))
        sentences += [text for group in episode.sentences for text in _unpad(group) if text[2].numel()]
        triples += _unpad(episode.triples)

    feeds: dict[str, list[Feed]] = defaultdict(list)
    vectors = []
    for ids, cases, places in sentences + triples[: _SAMPLE_TEXTS // 4]:
        if isinstance(network, MarkedNetwork):
            starts = places if places.numel() else torch.zeros(1, 2, dtype=torch.int64)
            feeds["encoder"].append({"ids": ids.numpy(), "starts": starts.numpy()})
            vectors += [network.pair_vectors(network.read(ids), starts)] if places.numel() else []
            continue
        lower, upper = states = network.read(ids, cases)
        feeds["text"].append({"ids": ids.numpy(), "cases": cases.numpy()})
        if places.numel():
            feeds["pair"].append({"spans": places.numpy(), "lower": lower.numpy(), "upper": upper.numpy()})
            vectors.append(network.pair_vectors(states, places)[0])
        else:
            feeds["triple"].append({"upper": upper.numpy()})
    return feeds, torch.cat(vectors)


def _unpad(texts: Texts) -> list[tuple[Tensor, Tensor, Tensor]]:
    """Each text's ids, cases and places, as a batch of one."""
    ids, cases, padding, places, pairs, _ = map(torch.from_numpy, texts)
    lengths = (padding[:, 0, 0] == 0).sum(1)
    counts = torch.bincount(pairs // places.shape[1], minlength=len(ids)) if places.ndim == 3 else [2] * len(ids)
    return [
        (ids[None, at, :length], cases[None, at, :length], places[None, at, :count])
        for at, (length, count) in enumerate(zip(lengths, counts, strict=True))
    ]
