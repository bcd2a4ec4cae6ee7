"""Gathers a recipe's training sets, and keeps the measured relations and sentences out of them."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from ..freda.recipe import FredaRecipe
from . import public, templates
from .labelled import ENTITY_TYPES, Labelled
from .marked import Domain, load_prose, with_other_names
from .own import read_examples

_READERS = {
    "fewrel": (public.read_fewrel, "fewrel/train_wiki.json"),
    "docred": (public.read_docred, "docred/train_annotated.json"),
    "knowledgenet": (public.read_knowledgenet, "knowledgenet.jsonl"),
    "tekgen": (public.read_tekgen, "tekgen.jsonl"),
}
_SOURCES = (*_READERS, "written", "prose", "own")


@dataclass
class Relation:
    names: list[str] = field(default_factory=list)
    description: str = ""
    symmetric: bool = False
    kin: set[str] = field(default_factory=set)  # relations that may hold wherever this one does
    topic: str = ""  # set where only the sentences of one topic say anything of the relation


@dataclass
class Corpus:
    sentences: dict[str, list[Labelled]]  # by source
    relations: dict[str, Relation]
    own_types: list[str]  # of the entities in the user's files
    entity_types: list[str]  # that the tagger is to know


def load_corpus(recipe: FredaRecipe, data: Path | None, known_types: Sequence[str] = ENTITY_TYPES) -> Corpus:
    sources = {*recipe.sources, *recipe.pretraining_sources}
    if strange := sources - set(_SOURCES):
        raise ValueError(f"unknown sources {sorted(strange)}: choose from {', '.join(_SOURCES)}")
    if ("own" in sources) != bool(recipe.examples):
        raise ValueError("--examples and a recipe with the source own go together, as in recipes/own.yaml")
    relations: dict[str, Relation] = defaultdict(Relation)
    sentences = _read_public(sources, data, relations)
    _describe_grammar(relations)
    if "written" in sources:
        sentences["written"] = _write(recipe, sentences.get("docred", []))
    if "prose" in sources:
        prose = _describe_prose(load_prose(), relations)
        sentences["prose"] = list(with_other_names(prose, sentences.get("docred", []), recipe.seed))
    if "own" in sources:
        sentences["own"] = _describe_own([s for path in recipe.examples for s in read_examples(Path(path))], relations)

    held_out = frozenset(recipe.held_out)
    for source in sentences.values():
        for sentence in source:
            sentence.hold_out(held_out)
            _mirror_symmetric(sentence, relations)
    own_types = {kind for sentence in sentences.get("own", []) for kind in sentence.types or []}
    # Classifying trains no tagger, so its bundle must not claim one.
    types = dict.fromkeys([*known_types, *sorted(own_types)]) if recipe.objective == "extract" else ()
    return Corpus(sentences, relations, sorted(own_types), list(types))


def _read_public(sources: set[str], data: Path | None, relations: dict[str, Relation]) -> dict[str, list[Labelled]]:
    wanted = {name: reader for name, reader in _READERS.items() if name in sources}
    if not wanted:
        return {}
    if data is None:
        raise ValueError(f"the recipe trains on {', '.join(wanted)}: name their folder with --data")
    if "docred" in wanted:
        for pid, name in json.loads((data / "docred/rel_info.json").read_bytes()).items():
            relations[pid] = Relation([name])
    for pid, (name, description) in json.loads((data / "fewrel/pid2name.json").read_bytes()).items():
        relations[pid] = Relation([name], description)
    # FewRel's training set and the others repeat some of its validation sentences.
    measured = {_letters(sentence.text) for sentence in public.read_fewrel(data / "fewrel/val_wiki.json")}
    return {
        name: [sentence for sentence in read(data / path) if _letters(sentence.text) not in measured]
        for name, (read, path) in wanted.items()
    }


def _write(recipe: FredaRecipe, tagged: Iterable[Labelled]) -> list[Labelled]:
    names: dict[str, set[str]] = defaultdict(set)
    for sentence in tagged:
        for name, kind in sentence.names():
            names[kind].add(name)
    pools = {kind: sorted(found) for kind, found in names.items()}
    sentences = []
    for written in templates.write(recipe.written_sentences, recipe.seed, pools):
        spans = [(start, end) for start, end, _ in written.mentions]
        sentence = Labelled(written.text, spans, {}, [kind for *_, kind in written.mentions], exhaustive=None)
        for head, relation, tail in written.facts:
            sentence.facts.setdefault((head, tail), set()).add(relation)
        if all(relation != written.about for _, relation, _ in written.facts):
            sentence.near_miss_of = [written.about]
        sentences.append(sentence)
    return sentences


def _describe_grammar(relations: dict[str, Relation]) -> None:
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


def _describe_prose(domains: list[Domain], relations: dict[str, Relation]) -> list[Labelled]:
    for domain in domains:
        for name, described in domain.relations.items():
            relation = relations[described["id"]]
            relation.names += [new for new in (name, *described.get("names", [])) if new not in relation.names]
            relation.description = relation.description or described["description"]
            relation.topic = described.get("topic", "")
    return [sentence for domain in domains for sentence in domain.sentences]


def _describe_own(sentences: list[Labelled], relations: dict[str, Relation]) -> list[Labelled]:
    """The user's relations are a topic of their own, even where one has the name of one of ours."""
    names = {name for sentence in sentences for held in sentence.facts.values() for name in held}
    relations |= {f"own/{name}": Relation([name], topic="own") for name in names}
    ids = frozenset(f"own/{name}" for name in names)
    for sentence in sentences:
        for labels in (sentence.facts, sentence.unknown):
            labels |= {pair: {f"own/{name}" for name in held} for pair, held in labels.items()}
        if sentence.own:
            sentence.exhaustive = ids
    return sentences


def _letters(text: str) -> str:
    return re.sub(r"\W+", "", text).lower()


def _mirror_symmetric(sentence: Labelled, relations: dict[str, Relation]) -> None:
    for (head, tail), held in list(sentence.facts.items()):
        if symmetric := {name for name in held if relations[name].symmetric}:
            sentence.facts.setdefault((tail, head), set()).update(symmetric)
