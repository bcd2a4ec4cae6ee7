"""Gathers a recipe's training sets, and keeps the measured relations and sentences out of them."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from ..recipe import Recipe
from . import public, templates
from .labelled import Labelled

_READERS = {
    "fewrel": (public.read_fewrel, "fewrel/train_wiki.json"),
    "docred": (public.read_docred, "docred/train_annotated.json"),
    "knowledgenet": (public.read_knowledgenet, "knowledgenet.jsonl"),
    "tekgen": (public.read_tekgen, "tekgen.jsonl"),
}


@dataclass
class Relation:
    names: list[str] = field(default_factory=list)
    description: str = ""
    symmetric: bool = False
    kin: set[str] = field(default_factory=set)  # relations that may hold wherever this one does


@dataclass
class Corpus:
    sentences: dict[str, list[Labelled]]  # by source
    relations: dict[str, Relation]


def load_corpus(recipe: Recipe, data: Path) -> Corpus:
    if strange := set(recipe.sources) - set(_READERS) - {"written"}:
        raise ValueError(f"unknown sources {sorted(strange)}: choose from {[*_READERS, 'written']}")
    sentences = {name: list(read(data / path)) for name, (read, path) in _READERS.items() if name in recipe.sources}
    if "written" in recipe.sources:
        sentences["written"] = _write(recipe, sentences.get("docred", []))

    relations = _describe_relations(data)
    measured = _measured_sentences(data)
    held_out = frozenset(recipe.held_out)
    for name, source in sentences.items():
        sentences[name] = [sentence for sentence in source if _letters(sentence.text) not in measured]
        for sentence in sentences[name]:
            sentence.hold_out(held_out)
            _mirror_symmetric(sentence, relations)
    return Corpus(sentences, relations)


def _write(recipe: Recipe, tagged: Iterable[Labelled]) -> list[Labelled]:
    names: dict[str, set[str]] = defaultdict(set)
    for sentence in tagged:
        for (start, end), kind in zip(sentence.mentions, sentence.types or [], strict=True):
            names[kind].add(sentence.text[start:end])
    pools = {kind: sorted(found) for kind, found in names.items()}
    sentences = []
    for written in templates.write(recipe.written_sentences, recipe.seed, pools):
        spans = [(start, end) for start, end, _ in written.mentions]
        sentence = Labelled(written.text, spans, {}, [kind for *_, kind in written.mentions], exhaustive=None)
        for head, relation, tail in written.facts:
            sentence.facts.setdefault((head, tail), set()).add(relation)
        if all(relation != written.about for _, relation, _ in written.facts):
            sentence.near_miss_of = written.about
        sentences.append(sentence)
    return sentences


def _describe_relations(data: Path) -> dict[str, Relation]:
    relations: dict[str, Relation] = defaultdict(Relation)
    for pid, name in json.loads((data / "docred/rel_info.json").read_bytes()).items():
        relations[pid] = Relation([name])
    for pid, (name, description) in json.loads((data / "fewrel/pid2name.json").read_bytes()).items():
        relations[pid] = Relation([name], description)
    properties = yaml.safe_load(Path(__file__).with_name("properties.yaml").read_bytes())
    for pid, names in properties["names"].items():
        relations[pid].names += names
    for pid in properties["symmetric"]:
        relations[pid].symmetric = True
    groups = properties["kin"]
    for name, described in templates.relations().items():
        relation = relations[name]
        relation.names += described.names
        relation.description = relation.description or described.description
        relation.symmetric = described.symmetric
        groups += [[name, other] for other in described.kin]
    for group in groups:
        for name in group:
            relations[name].kin |= set(group) - {name}
    return relations


def _measured_sentences(data: Path) -> set[str]:
    """FewRel's validation sentences, some of which its training set and the others repeat."""
    return {_letters(sentence.text) for sentence in public.read_fewrel(data / "fewrel/val_wiki.json")}


def _letters(text: str) -> str:
    return re.sub(r"\W+", "", text).lower()


def _mirror_symmetric(sentence: Labelled, relations: dict[str, Relation]) -> None:
    for (head, tail), held in list(sentence.facts.items()):
        if symmetric := {name for name in held if relations[name].symmetric}:
            sentence.facts.setdefault((tail, head), set()).update(symmetric)
