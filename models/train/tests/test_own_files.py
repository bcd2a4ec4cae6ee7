"""Labelled files as users write them."""

import json

import pytest

from triplemill_train.data.own import read_examples

RELATIONS = """relations:
  no: &one
    examples: <h>甲</h>伐<t>乙</t>
  娶:
    <<: *one
    symmetric: true
  封:
    counterexamples: [<h>甲</h>伐<t>乙</t>]
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_relation_file_means_what_it_does_in_extraction(encoding, tmp_path):
    (path := tmp_path / "r.yaml").write_text(RELATIONS, encoding=encoding)
    assert [s.facts for s in read_examples(path)] == [{(0, 1): {"no"}}, {(0, 1): {"娶"}, (1, 0): {"娶"}}]


def test_a_repeated_relation_is_refused(tmp_path):
    (path := tmp_path / "r.yaml").write_text(RELATIONS.replace("封", "娶"), encoding="utf-8")
    with pytest.raises(ValueError, match="'娶' is given twice"):
        read_examples(path)


def gold(folder, text):
    entities = [{"start": text.index(name), "end": text.index(name) + 1, "type": "PER", "id": name} for name in "甲乙"]
    triples = [{"head": "甲", "relation": "r", "tail": "乙"}]
    (path := folder / "gold.jsonl").write_text(json.dumps({"text": text, "entities": entities, "triples": triples}))
    return path


@pytest.mark.parametrize("text", ["甲曰：「善！？」\n\n又。乙立。", "甲 गया। फिर। 乙 आया।"])
def test_a_sentence_has_one_end_in_any_script(text, tmp_path):
    assert [s.text for s in read_examples(gold(tmp_path, text), 3) if s.facts] == [text]
    with pytest.raises(ValueError, match="no triple"):
        read_examples(gold(tmp_path, text), 2)


def test_a_text_without_punctuation_is_cut(tmp_path):
    sentences = read_examples(gold(tmp_path, "之" * 2500 + "甲伐乙"))
    assert [(len(s.text), len(s.facts)) for s in sentences] == [(1000, 0), (1000, 0), (503, 1)]
