"""Writes a run's network as a bundle: the folder that `triplemill --model` reads."""

import hashlib
import json
from collections import defaultdict
from dataclasses import asdict
from pathlib import Path

import torch

from .calibrate import calibrate
from .data.corpus import Corpus
from .data.domains import load_domains
from .data.labelled import ENTITY_TYPES
from .episodes import MAX_TRIPLE_TOKENS, Sampler
from .graphs import Pair, graphs
from .network import Network
from .quantize import Feed, quantize, round_weights
from .recipe import Recipe
from .run import Run
from .scorer import Scorer

FORMAT_VERSION = 1
WINDOW = 128  # tokens that are read at once, with [CLS] and [SEP]
_EPISODES = 4  # whose sentences set the int8 scales


def export(recipe: Recipe, run: Run, corpus: Corpus, folder: Path) -> tuple[Network, Scorer]:
    """Returns what the bundle's float graphs compute."""
    _, shape, network, state = run.load()
    tokenizer = run.tokenizer(shape)
    round_weights(network.encoder, network.tagger, network.pairs)
    network.requires_grad_(False)
    feeds = _feeds(network, Sampler(recipe, corpus, tokenizer))
    vectors = [Pair(network)(*map(torch.from_numpy, feed.values()))[0] for feed in feeds["pair"]]
    scorer = Scorer(network.head, torch.cat(vectors).mean(0))
    rivalry = calibrate(scorer, network, tokenizer, load_domains())
    scorer.bias.data += recipe.leniency
    files = {"vocab.txt": run.vocabulary.read_bytes()}
    for name, graph in graphs(network, shape, scorer).items():
        made = quantize(graph.to_onnx(), feeds[name])
        files |= {f"{name}.int8.pb": made.int8, f"{name}.float.pb": made.float32, f"{name}.weights.pb": made.weights}
    manifest = {
        "format_version": FORMAT_VERSION,
        "family": "freda-shared",
        "lowercase": shape.lowercase,
        "window": min(WINDOW, shape.positions),
        "triple_tokens": MAX_TRIPLE_TOKENS,
        "sentences_per_pair": 1,
        "width": shape.width,
        "entity_types": ENTITY_TYPES,
        "scripts": recipe.scripts,
        "rivalry": {name: round(weight, 3) for name, weight in rivalry.items()},
        "training": {"recipe": asdict(recipe), "steps_done": state["step"]},
        "sha256": {name: hashlib.sha256(data).hexdigest() for name, data in sorted(files.items())},
    }
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in files.items():
        (folder / name).write_bytes(data)
    (folder / "model.json").write_text(json.dumps(manifest, indent=2) + "\n", encoding="utf-8")
    return network, scorer


def _feeds(network: Network, sampler: Sampler) -> dict[str, list[Feed]]:
    feeds: dict[str, list[Feed]] = defaultdict(list)
    for index in range(_EPISODES):
        episode = sampler.draw(-index, torch.zeros(len(sampler.relations), 1))
        texts = [(row.tokens, row.pairs) for row in episode.rows if row.pairs]
        for tokens, pairs in texts + [(triple, []) for triple in episode.triples]:
            ids, cases = torch.tensor([tokens.ids]), torch.tensor([tokens.cases])
            lower, upper = (states.numpy() for states in network.read(ids, cases))
            feeds["text"].append({"ids": ids.numpy(), "cases": cases.numpy()})
            if pairs:
                feeds["pair"].append({"spans": torch.tensor([pairs]).numpy(), "lower": lower, "upper": upper})
            else:
                feeds["triple"].append({"upper": upper})
    return feeds
