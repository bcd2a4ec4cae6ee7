"""Writes a run's network as a bundle: the folder that `triplemill --model` reads."""

import hashlib
import json
from dataclasses import asdict
from pathlib import Path

import torch

from .data.labelled import ENTITY_TYPES
from .episodes import MAX_TRIPLE_TOKENS, Episode
from .graphs import graphs
from .network import Network
from .quantize import Feed, quantize, round_weights
from .run import Run
from .scorer import Scorer

FORMAT_VERSION = 1
WINDOW = 128  # tokens that are read at once, with [CLS] and [SEP]


def export(run: Run, episodes: list[Episode], folder: Path) -> None:
    """The episodes set the int8 scales, so they should look like the text that the model will read."""
    recipe, shape, network, state = run.load()
    round_weights(network)
    feeds = _feeds(network, episodes)
    files = {"vocab.txt": run.vocabulary.read_bytes()}
    for name, graph in graphs(network, shape, Scorer(network.head)).items():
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
        "training": {"recipe": asdict(recipe), "steps_done": state["step"]},
        "sha256": {name: hashlib.sha256(data).hexdigest() for name, data in sorted(files.items())},
    }
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in files.items():
        (folder / name).write_bytes(data)
    (folder / "model.json").write_text(json.dumps(manifest, indent=2) + "\n", encoding="utf-8")


@torch.no_grad()
def _feeds(network: Network, episodes: list[Episode]) -> dict[str, list[Feed]]:
    feeds: dict[str, list[Feed]] = {"text": [], "pair": [], "triple": [], "score": []}
    for episode in episodes:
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
