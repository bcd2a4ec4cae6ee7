"""Go, running an exported bundle, agrees with PyTorch."""

import json
import os
import re
import subprocess
from dataclasses import replace
from pathlib import Path

import onnx
import pytest
import torch
from conftest import trained

from triplemill_train.data.marked import load_calibration, load_prose
from triplemill_train.freda import export as exporting
from triplemill_train.freda.batches import Row
from triplemill_train.freda.encoding import pair_vectors, triple_vectors
from triplemill_train.freda.scorer import lay_out
from triplemill_train.freda.tokens import triple_text

BINARY = Path(__file__).parents[3] / "bin" / "triplemill"
NAME, DESCRIPTION = "born_in", "where a person was born"
EXAMPLES = ["<h>Greta Lind</h> was born in <t>Malmö</t>.", "Born in <t>Quito</t>, <h>Pablo Vera</h> studied law."]
COUNTEREXAMPLE = "<h>Lena Falk</h> died in <t>Graz</t>."
FORMS = (":float", ":half", "")
QUERIES = [
    "<h>Ada Novak</h> was born in <t>Prague</t>.",
    "<h>Ivo Marić</h> died in <t>Split</t>.",
    "🎉 <t>SÃO PAULO</t>, where <h>McAllister</h> grew up, has 12,000,000 people (or so).",
    "<h>李白</h> never saw <t>St. Louis</t>" + ", and it rained" * 8 + ".",
]
AS_PRINTED = {
    "family": "freda",
    "objective": "classify",
    "sphere": False,
    "triple_parts": ["head", "name", "tail"],
    "markers": list("@#$%"),
}


def unmark(marked):
    def span(role):
        start, end = (len(re.sub("</?[ht]>", "", marked.partition(mark)[0])) for mark in (f"<{role}>", f"</{role}>"))
        return start, end

    return re.sub("</?[ht]>", "", marked), span("h"), span("t")


def pytorch_scores(trainee, scorer, queries):
    network, tokenizer = trainee.network, trainee.tokenizer

    def pair(marked):
        text, head, tail = unmark(marked)
        tokens = tokenizer.encode(text)
        return pair_vectors(network, tokenizer, [Row(tokens, [(*tokens.span(head), *tokens.span(tail))])])

    def triple(marked):
        text, *spans = unmark(marked)
        said = triple_text(NAME, DESCRIPTION, *(text[slice(*s)] for s in spans), trainee.recipe.triple_parts)
        return triple_vectors(network, tokenizer, [said])

    supports, triples, queries = (
        torch.cat([vector(marked) for marked in some])
        for vector, some in ((pair, EXAMPLES), (triple, EXAMPLES), (pair, queries))
    )
    prototypes, rows, *tables, _ = lay_out([(supports, triples)])
    prototypes, counters = torch.cat([prototypes, pair(COUNTEREXAMPLE)]), torch.tensor([[len(rows)]])
    terms = scorer.terms(supports, triples)[None]
    return scorer(queries, prototypes, torch.arange(len(prototypes)), *tables, counters, terms)[1].sigmoid()[:, 0]


def go_scores(bundle, device, queries, folder):
    relation = {"description": DESCRIPTION, "head": ["PER"], "tail": ["LOC"], "examples": EXAMPLES}
    (folder / "r.yaml").write_text(json.dumps({"relations": {NAME: relation | {"counterexamples": [COUNTEREXAMPLE]}}}))
    records = []
    for text, *spans in map(unmark, queries):
        entities = [{"start": s, "end": e, "type": kind} for (s, e), kind in zip(spans, ["PER", "LOC"], strict=True)]
        records.append(json.dumps({"text": text, "entities": entities}))
    flags = ["--input-format", "jsonl", "--entities-column", "entities", "--threshold", "0", "--device", device]
    done = subprocess.run(
        [BINARY, "extract", "--model", bundle, "--relations", folder / "r.yaml", *flags],
        input="\n".join(records).encode(),
        stdout=subprocess.PIPE,
        check=True,
        env=os.environ | {"XDG_CACHE_HOME": str(folder)},
    )
    return torch.tensor([json.loads(line)["score"] for line in done.stdout.splitlines()])


@pytest.mark.filterwarnings("ignore:.*axis name")
@pytest.mark.parametrize("changes", [{}, AS_PRINTED], ids=["freda-shared", "freda"])
def test_go_agrees_with_pytorch(recipe, changes, tmp_path, monkeypatch):
    t = trained(replace(recipe, steps=20, **changes), tmp_path / "run")
    monkeypatch.setattr(exporting, "load_calibration", lambda: load_calibration()[-1:])
    scorer = exporting.export(t.recipe, t.network, t.shape, t.tokenizer, t.sampler, tmp_path / "bundle", 20)

    want = pytorch_scores(t, scorer, QUERIES)
    assert want.max() - want.min() > 0.01, "scores that are all alike would agree by chance"
    exact, half, rounded = (go_scores(tmp_path / "bundle", f"cpu{form}", QUERIES, tmp_path) for form in FORMS)
    torch.testing.assert_close(exact, want, atol=1e-4, rtol=1e-3)
    torch.testing.assert_close(half, want, atol=0.005, rtol=0)
    torch.testing.assert_close(rounded, want, atol=0.1, rtol=0)

    for path in (tmp_path / "bundle").glob("*.int8.pb"):
        if path.name.split(".")[0] in ("text", "triple", "encoder"):
            kinds = {node.op_type for node in onnx.load_from_string(path.read_bytes()).graph.node}
            assert "Attention" in kinds, f"{path.name} is not fused"
            assert "Softmax" not in kinds


def test_calibration_texts_state_each_of_their_relations():
    for domain in load_calibration():
        stated = [name for sentence in domain.sentences for held in sentence.facts.values() for name in held]
        assert all(stated.count(name) > 10 for name in domain.relations)
        assert all(max(pair) < len(s.mentions) for s in domain.sentences for pair in s.facts)


def test_prose_states_each_topic_s_own_relations():
    for domain in load_prose():
        stated = [name for sentence in domain.sentences for held in sentence.facts.values() for name in held]
        assert all(stated.count(r["id"]) > 5 for r in domain.relations.values() if "topic" in r), domain.topic
        assert all(max(pair) < len(s.mentions) for s in domain.sentences for pair in s.facts)
