"""The labelled texts in `calibration/`. Training never sees them, nor most of their relations."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from .labelled import Labelled

_MENTION = re.compile(r"\[([^\[\]|]+)\|([\w-]+)\]")


@dataclass
class Domain:
    relations: dict[str, dict[str, Any]]  # head, tail and symmetric, as in a relation file
    sentences: list[Labelled]  # with all of their entities and facts


def load_domains() -> list[Domain]:
    files = [yaml.safe_load(path.read_bytes()) for path in sorted(Path(__file__).with_name("calibration").iterdir())]
    return [
        Domain(file["relations"], [_sentence(line, file["relations"]) for line in file["sentences"].splitlines()])
        for file in files
    ]


def _sentence(line: str, relations: dict[str, dict[str, Any]]) -> Labelled:
    """Reads "[Ana|PER] left [Lima|LOC]. => 0 left 1": mentions count from 0."""
    marked, _, facts = line.rpartition(" =>")
    spans, types, removed = [], [], 0
    for mention in _MENTION.finditer(marked):
        spans.append((mention.start() - removed, mention.start() - removed + len(mention[1])))
        types.append(mention[2])
        removed += len(mention[0]) - len(mention[1])
    sentence = Labelled(_MENTION.sub(r"\1", marked), spans, {}, types, exhaustive=None)
    for head, name, tail in (fact.split() for fact in facts.split(",") if fact.strip()):
        pair = int(head), int(tail)
        for way in (pair, pair[::-1]) if relations[name].get("symmetric") else (pair,):
            sentence.facts.setdefault(way, set()).add(name)
    return sentence
