"""Reads a user's labelled files: gold files, relation files, or FewRel's JSON."""

import json
import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from itertools import permutations
from pathlib import Path
from typing import Any

import yaml

from .labelled import Labelled, Pair, Span
from .public import fewrel_sentences

# Training needs only rough sentences: the trunk must see passages of about the length that it will read.
_BOUNDARY = re.compile(r"""(?<=[\w)"”]{2}[.!?])["”]?\s+(?![a-z\d])|(?<=[。！？])|\n\s*\n""")
_MARK = re.compile(r"(</?[ht]>)")
_ESCAPED_MARK = re.compile(r"&(amp;)?((?:amp;)*)lt;(/?[ht])&gt;")


def read_examples(path: Path, sentences_per_pair: int = 1) -> list[Labelled]:
    """A gold file's triples count where their entities lie within so many sentences. Other pairs are negatives."""
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise ValueError(f"{path} is not UTF-8 ({error.reason} at byte {error.start}); save it as UTF-8") from error
    if path.suffix.lower() in (".yaml", ".yml"):
        return _relation_file(path, text)
    sentences: list[Labelled] = []
    for line, record in _records(path, text):
        try:
            sentences += _gold_sentences(record, sentences_per_pair) if "text" in record else fewrel_sentences(record)
        except (LookupError, TypeError, AttributeError, ValueError) as error:
            cause = f"it lacks {error}" if isinstance(error, KeyError) else error
            raise ValueError(f"{path}:{line}: this is neither a gold document nor FewRel's JSON: {cause}") from error
    if not any(sentence.facts for sentence in sentences):
        raise ValueError(f"{path} has no triple whose head and tail share a sentence")
    return sentences


def _relation_file(path: Path, text: str) -> list[Labelled]:
    try:
        relations = yaml.safe_load(text)["relations"].items()
        return [_marked(str(name), example) for name, relation in relations for example in relation["examples"]]
    except (LookupError, TypeError, AttributeError, ValueError, yaml.YAMLError) as error:
        cause = f"it lacks {error}" if isinstance(error, KeyError) else error
        raise ValueError(f"{path} is not a relation file: {cause}; `triplemill check` gives the line") from error


def _marked(relation: str, example: Any) -> Labelled:
    parts = _MARK.split(example) if isinstance(example, str) else []
    text, at = "", {}
    for part in parts:
        if _MARK.fullmatch(part):
            at[part] = len(text)
        else:
            text += _ESCAPED_MARK.sub(lambda m: f"&{m[2]}lt;{m[3]}&gt;" if m[1] else f"<{m[3]}>", part)
    if len(parts) != 9 or len(at) != 4 or at["<h>"] >= at["</h>"] or at["<t>"] >= at["</t>"]:
        raise ValueError(f"an example of {relation} needs one <h>…</h> and one <t>…</t>: {example!r:.100}")
    return Labelled(text, [(at["<h>"], at["</h>"]), (at["<t>"], at["</t>"])], {(0, 1): {relation}})


def _records(path: Path, text: str) -> Iterator[tuple[int, Any]]:
    """Yields each JSON value with the line that it starts on."""
    decoder, blank = json.JSONDecoder(), re.compile(r"\S")
    line, counted, end = 1, 0, 0
    while found := blank.search(text, end):
        line, counted = line + text.count("\n", counted, found.start()), found.start()
        try:
            record, end = decoder.raw_decode(text, found.start())
        except json.JSONDecodeError as error:
            raise ValueError(f"{path}:{error.lineno}: this is not JSON: {error.msg}") from error
        yield line, record


def _gold_sentences(document: Any, sentences_per_pair: int) -> Iterator[Labelled]:
    text, entities = document["text"] or "", sorted(document["entities"], key=lambda entity: entity["start"])
    for entity in entities:
        if not 0 <= entity["start"] < entity["end"] <= len(text):
            raise ValueError(f"the entity from {entity['start']} to {entity['end']} does not lie within the text")
    stated: dict[tuple[str, str], set[str]] = defaultdict(set)
    ids = {entity.get("id") for entity in entities}
    for triple in document["triples"]:
        if strange := {triple["head"], triple["tail"]} - ids:
            raise ValueError(f"a triple names {strange.pop()!r}, which is no entity's id")
        stated[triple["head"], triple["tail"]].add(triple["relation"])

    inside = {at for entity in entities for at in range(entity["start"] + 1, entity["end"])}
    cuts = [0, *(found.end() for found in _BOUNDARY.finditer(text) if found.end() not in inside), len(text)]
    starts = [entity["start"] for entity in entities]
    for reach in range(1, sentences_per_pair + 1):  # a longer passage serves only for what no shorter one states
        met = set()
        for start, end in zip(cuts, cuts[reach:], strict=False):
            within = entities[bisect_left(starts, start) : bisect_left(starts, end)]
            spans = [(entity["start"] - start, entity["end"] - start) for entity in within]
            sentence = _sentence(text[start:end], spans, within, stated)
            met |= {(within[head]["id"], within[tail]["id"]) for head, tail in sentence.facts}
            if sentence.facts or (reach == 1 and sentence.text.strip()):
                yield sentence
        stated = {pair: held for pair, held in stated.items() if pair not in met}


def _sentence(text: str, spans: list[Span], entities: list[Any], stated: dict[tuple[str, str], set[str]]) -> Labelled:
    sentence = Labelled(text, spans, {}, [entity["type"] for entity in entities], exhaustive=None, own=True)
    taken = set()

    def distance(pair: Pair) -> int:
        return abs(spans[pair[0]][0] - spans[pair[1]][0])

    for pair in sorted(permutations(range(len(spans)), 2), key=distance):
        head, tail = (entities[at].get("id") for at in pair)
        if head is not None and head == tail:
            sentence.skipped.add(pair)
        elif held := stated.get((head, tail)):  # the nearest two mentions state it; others may
            (sentence.unknown if (head, tail) in taken else sentence.facts)[pair] = set(held)
            taken.add((head, tail))
    return sentence
