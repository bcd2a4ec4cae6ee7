"""The model-written texts in `calibration/` and `prose/`, whose lines mark their own entities and facts."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import yaml

from .labelled import Labelled

_MENTION = re.compile(r"\[([^\[\]|]+)\|([\w-]+)\]")
_VARIANTS = 3  # of each sentence of prose, with other names


@dataclass
class Domain:
    topic: str
    relations: dict[str, dict[str, Any]]  # head, tail and symmetric, as in a relation file
    sentences: list[Labelled]  # with all of their entities and facts


def load_calibration() -> list[Domain]:
    """Training never sees these, nor most of their relations."""
    return [_domain(path, {}) for path in sorted(Path(__file__).with_name("calibration").iterdir())]


def load_prose() -> list[Domain]:
    """Each relation has an `id`: the one that the other sets use, or else its topic and name."""
    common = Path(__file__).with_name("prose") / "common.yaml"
    shared = _read(common)["relations"]
    domains = [_domain(path, shared) for path in sorted(common.parent.iterdir()) if path != common]
    for domain in domains:
        own = [name for name in domain.relations if name not in shared]
        for name in own:
            domain.relations[name] |= {"id": f"{domain.topic}/{name}", "topic": domain.topic}
        ids = {name: relation["id"] for name, relation in domain.relations.items()}
        for sentence in domain.sentences:
            sentence.facts = {pair: {ids[name] for name in held} for pair, held in sentence.facts.items()}
            if sentence.facts:  # it may state more than its file's relations
                sentence.exhaustive = frozenset(ids.values())
            else:
                sentence.near_miss_of = [ids[name] for name in own]
    return domains


def _read(path: Path) -> Any:
    return yaml.safe_load(path.read_bytes())


def _domain(path: Path, shared: dict[str, dict[str, Any]]) -> Domain:
    file = _read(path)
    relations = file["relations"] | shared
    return Domain(path.stem, relations, [_sentence(line, relations) for line in file["sentences"].splitlines() if line])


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


def with_other_names(sentences: Sequence[Labelled], others: Iterable[Labelled], seed: int) -> Iterator[Labelled]:
    """Yields each sentence and its variants, so that the wording is learned and not the names."""
    rng = random.Random(seed)
    pools: dict[tuple[str, int], list[str]] = defaultdict(list)
    for (name, kind), count in Counter(n for s in (*sentences, *others) for n in s.names()).items():
        # A frequent place may be a country or a nationality, which no other place can stand for.
        if name[0].isupper() and (kind in ("PER", "ORG") or (kind == "LOC" and count <= 2)):
            pools[kind, name.count(" ")].append(name)
    pool_of = {(name, kind): pool for (kind, _), pool in pools.items() for name in pool}
    for sentence in sentences:
        yield sentence
        for _ in range(_VARIANTS):
            swapped = (named for named in sentence.names() if named in pool_of and rng.random() < 0.7)
            yield _renamed(sentence, {named: rng.choice(pool_of[named]) for named in swapped})


def _renamed(sentence: Labelled, names: Mapping[tuple[str, str], str]) -> Labelled:
    text, spans, at = "", [], 0
    for (start, end), named in zip(sentence.mentions, sentence.names(), strict=True):
        name = names.get(named, named[0])
        text += sentence.text[at:start] + (name.upper() if sentence.text.isupper() else name)
        spans.append((len(text) - len(name), len(text)))
        at = end
    return replace(sentence, text=text + sentence.text[at:], mentions=spans, original=sentence.text)
