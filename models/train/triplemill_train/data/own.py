"""Reads a user's labelled files: gold files, relation files, or FewRel's JSON."""

import json
import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise, permutations
from pathlib import Path
from typing import Any

import regex
import yaml

from .labelled import Labelled, Pair, Span
from .public import fewrel_sentences

# Training needs only rough sentences: the trunk must see passages of about the length that it will read.
_BOUNDARY = regex.compile(
    r"""(?<=[\w)"”]{2}[.!?])["”]?\s+(?![a-z\d])|\n\s*\n"""
    r"""|(?:(?![.!?])\p{Sentence_Terminal}[\p{Pe}\p{Pf}]*)+\s*"""
)
_LONGEST = 1000  # characters of a sentence: the pairs of a text without punctuation would grow with its square
_MARK = re.compile(r"(</?[ht]>)")
_ESCAPED_MARK = re.compile(r"&(amp;)?((?:amp;)*)lt;(/?[ht])&gt;")


def read_examples(path: Path, sentences_per_pair: int = 1) -> list[Labelled]:
    """A gold file's triples count where their entities lie within so many sentences. Other pairs are negatives."""
    data = path.read_bytes()
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise ValueError(f"{path} is not UTF-8 ({error.reason} at byte {error.start}); save it as UTF-8") from error
    if path.suffix.lower() in (".yaml", ".yml"):
        return _relation_file(path, text)
    sentences: list[Labelled] = []
    for line, record in _records(path, text):
        try:
            if not isinstance(record, dict):
                raise ValueError("each line of a gold file is one object, with no list around them")
            is_gold = "triples" in record or not isinstance(record.get("text", []), list)
            sentences += _gold_sentences(record, sentences_per_pair) if is_gold else fewrel_sentences(record)
        except (LookupError, TypeError, AttributeError, ValueError) as error:
            cause = f"it lacks {error}" if isinstance(error, KeyError) else error
            raise ValueError(f"{path}:{line}: this is neither a gold document nor FewRel's JSON: {cause}") from error
    if not any(sentence.facts for sentence in sentences):
        raise ValueError(f"{path} has no triple whose head and tail share a sentence")
    return sentences


class _Loader(yaml.SafeLoader):
    """Keys are read as Go reads them: `no` and `010` are names, and a repeat would drop the first one's examples."""

    def compose_mapping_node(self, anchor: Any) -> yaml.MappingNode:
        node, seen = super().compose_mapping_node(anchor), set()
        for key, _ in node.value:
            if key.value != "<<":
                if key.value in seen:
                    raise ValueError(f"{key.value!r} is given twice")
                seen.add(key.value)
                key.tag = self.DEFAULT_SCALAR_TAG
        return node


def _relation_file(path: Path, text: str) -> list[Labelled]:
    try:
        sentences = []
        for name, relation in (yaml.load(text, _Loader) or {})["relations"].items():
            # A review's marks may give a relation only counterexamples.
            examples = relation.get("examples") or [] if "counterexamples" in relation else relation["examples"]
            for example in examples if isinstance(examples, list) else [examples]:
                sentences.append(_marked(name, example))
                if relation.get("symmetric"):  # or the reverse would be taught as no relation
                    sentences[-1].facts[1, 0] = {name}
        return sentences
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
    text, entities = document["text"] or "", document.get("entities") or []
    for entity in entities:
        if not all(isinstance(entity[key], int) for key in ("start", "end")):
            raise ValueError(f"offsets are whole numbers, not {entity['start']!r} and {entity['end']!r}")
        if not 0 <= entity["start"] < entity["end"] <= len(text):
            raise ValueError(f"the entity from {entity['start']} to {entity['end']} does not lie within the text")
    entities.sort(key=lambda entity: entity["start"])
    stated: dict[tuple[str, str], set[str]] = defaultdict(set)
    ids = {entity.get("id") for entity in entities} - {None}
    for triple in document["triples"]:
        if strange := {triple["head"], triple["tail"]} - ids:
            raise ValueError(f"a triple names {strange.pop()!r}, which is no entity's id")
        stated[triple["head"], triple["tail"]].add(triple["relation"])

    inside = {at for entity in entities for at in range(entity["start"] + 1, entity["end"])}
    ends = [0, *(found.end() for found in _BOUNDARY.finditer(text)), len(text)]
    cuts = [at for start, end in pairwise(ends) for at in range(start, end, _LONGEST) if at not in inside] + [len(text)]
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
