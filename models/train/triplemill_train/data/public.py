"""Readers of the public training sets: FewRel, DocRED, KnowledgeNet and TekGen."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import permutations
from pathlib import Path
from typing import Any

from .bystanders import add_bystanders
from .labelled import Labelled, Pair, Span, join_words, overlaps

# KnowledgeNet's properties as Wikidata ids.
_KNOWLEDGENET = {
    "CEO": "P169",
    "CHILD_OF": "P40",
    "DATE_FOUNDED": "P571",
    "DATE_OF_BIRTH": "P569",
    "DATE_OF_DEATH": "P570",
    "EDUCATED_AT": "P69",
    "EMPLOYEE_OR_MEMBER_OF": "P108",
    "FOUNDED_BY": "P112",
    "HEADQUARTERS": "P159",
    "NATIONALITY": "P27",
    "PLACE_OF_BIRTH": "P19",
    "PLACE_OF_RESIDENCE": "P551",
    "POLITICAL_AFFILIATION": "P102",
    "SPOUSE": "P26",
    "SUBSIDIARY_OF": "P749",
}
# EMPLOYEE_OR_MEMBER_OF joins two properties, and "member of" is one that FewRel measures.
_MEMBERSHIP = re.compile(r"member|fellow|\bband\b|inducted|elected to", re.IGNORECASE)
_CONTAINED_IN = {"P17", "P131", "P30"}


def _read_json(path: Path) -> Any:
    return json.loads(path.read_bytes())


def _read_lines(path: Path) -> list[Any]:
    return [json.loads(line) for line in path.read_bytes().splitlines() if line.strip()]


def read_fewrel(path: Path) -> Iterator[Labelled]:
    return fewrel_sentences(_read_json(path))


def fewrel_sentences(relations: Any) -> Iterator[Labelled]:
    for relation, rows in relations.items():
        for row in rows:
            text, words = join_words(row["tokens"])
            # In TinyACD-RC, a mention that lists several names can run past the last token.
            spans = [(words[min(at)][0], words[: max(at) + 1][-1][1]) for at in (row["h"][2][0], row["t"][2][0])]
            sentence = Labelled(text, spans, {(0, 1): {relation}})
            add_bystanders(sentence)
            yield sentence


def read_docred(path: Path) -> Iterator[Labelled]:
    """Yields each sentence with the facts whose evidence it is.

    DocRED leaves many true facts out. So a fact that another sentence or another document states
    about the same two names is unknown here, as is one that follows from places lying in places.
    """
    documents = [document for document in _read_json(path) if document["title"] != "Lark Force"]
    known: dict[tuple[str, str], set[str]] = defaultdict(set)
    for document in documents:
        names = [{mention["name"] for mention in entity} for entity in document["vertexSet"]]
        for label in document["labels"]:
            for head in names[label["h"]]:
                for tail in names[label["t"]]:
                    known[head, tail].add(label["r"])
    for document in documents:
        for index in range(len(document["sents"])):
            yield _docred_sentence(document, index, known)


def _docred_sentence(document: Any, index: int, known: dict[tuple[str, str], set[str]]) -> Labelled:
    text, words = join_words(document["sents"][index])
    spans: list[Span] = []
    found: list[tuple[int, Any]] = []
    for entity, mentions in enumerate(document["vertexSet"]):
        for mention in (m for m in mentions if m["sent_id"] == index):
            span = (words[mention["pos"][0]][0], words[mention["pos"][1] - 1][1])
            if not overlaps(span, spans):
                spans.append(span)
                found.append((entity, mention))
    stated: dict[Pair, set[str]] = defaultdict(set)
    for label in document["labels"]:
        if index in label["evidence"]:
            stated[label["h"], label["t"]].add(label["r"])
    containers = {label["t"] for label in document["labels"] if label["r"] in _CONTAINED_IN}

    sentence = Labelled(text, spans, {}, [mention["type"] for _, mention in found])
    nearest_first = sorted(permutations(range(len(spans)), 2), key=lambda p: abs(spans[p[0]][0] - spans[p[1]][0]))
    for pair in nearest_first:
        (head, head_mention), (tail, tail_mention) = found[pair[0]], found[pair[1]]
        if head == tail:
            sentence.skipped.add(pair)
            continue
        unknown = set(known.get((head_mention["name"], tail_mention["name"]), ()))
        if tail in containers and head not in containers and head_mention["type"] in ("LOC", "ORG"):
            unknown.add("P131")
        if facts := stated.pop((head, tail), None):
            sentence.facts[pair] = facts
        if unknown:
            sentence.unknown[pair] = unknown
    return sentence


def read_knowledgenet(path: Path) -> Iterator[Labelled]:
    rows_of: dict[str, list[Any]] = defaultdict(list)
    for row in _read_lines(path):
        rows_of[row["text"]].append(row)
    for text, rows in rows_of.items():
        sentence = Labelled(text, [], {}, exhaustive=frozenset(_KNOWLEDGENET[r["property"]] for r in rows))
        for row in rows:
            relation = _KNOWLEDGENET[row["property"]]
            if relation == "P108" and _MEMBERSHIP.search(text):
                relation = "P463"
            if not row["facts"]:
                sentence.near_miss_of = [relation]
            for fact in row["facts"]:
                head, tail = (_mention(sentence, tuple(fact[role][2:])) for role in ("subject", "object"))
                sentence.facts.setdefault((head, tail), set()).add(relation)
        for head, tail in permutations(range(len(sentence.mentions)), 2):
            if overlaps(sentence.mentions[head], [sentence.mentions[tail]]):
                sentence.skipped.add((head, tail))
        add_bystanders(sentence, most=2 if sentence.facts else 4)
        yield sentence


def _mention(sentence: Labelled, span: Span) -> int:
    if span not in sentence.mentions:
        sentence.mentions.append(span)
    return sentence.mentions.index(span)


def read_tekgen(path: Path) -> Iterator[Labelled]:
    """Yields the rows whose sentence spells out both arguments, since TekGen has no spans."""
    for row in _read_lines(path):
        names = (row["sub_label"], row["obj_label"])
        spans = [(start := row["sent"].find(name), start + len(name)) for name in names]
        if all(start >= 0 for start, _ in spans) and not overlaps(spans[0], spans[1:]):
            yield Labelled(row["sent"], spans, {(0, 1): {row["rel"]}})
