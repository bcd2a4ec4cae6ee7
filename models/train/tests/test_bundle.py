"""Go, running an exported bundle, agrees with PyTorch."""

import json
import os
import re
import subprocess
from dataclasses import replace
from pathlib import Path

import pytest
import torch

from triplemill_train import export as exporting
from triplemill_train.data.corpus import load_corpus
from triplemill_train.data.domains import load_domains
from triplemill_train.loop import train
from triplemill_train.run import Run
from triplemill_train.scorer import lay_out
from triplemill_train.tokens import triple_text

BINARY = Path(__file__).parents[3] / "bin" / "triplemill"
NAME, DESCRIPTION = "born_in", "where a person was born"
EXAMPLES = ["<h>Greta Lind</h> was born in <t>Malmö</t>.", "Born in <t>Quito</t>, <h>Pablo Vera</h> studied law."]
COUNTEREXAMPLE = "<h>Lena Falk</h> died in <t>Graz</t>."
QUERIES = [
    "<h>Ada Novak</h> was born in <t>Prague</t>.",
    "<h>Ivo Marić</h> died in <t>Split</t>.",
    "🎉 <t>SÃO PAULO</t>, where <h>McAllister</h> grew up, has 12,000,000 people (or so).",
    "<h>李白</h> never saw <t>St. Louis</t>" + ", and it rained" * 8 + ".",
]


def unmark(marked):
    def span(role):
        start, end = (len(re.sub("</?[ht]>", "", marked.partition(mark)[0])) for mark in (f"<{role}>", f"</{role}>"))
        return start, end

    return re.sub("</?[ht]>", "", marked), span("h"), span("t")


def pytorch_scores(network, scorer, tokenizer, queries):
    def read(text):
        tokens = tokenizer.encode(text)
        return tokens, network.read(torch.tensor([tokens.ids]), torch.tensor([tokens.cases]))

    def pair(marked):
        text, head, tail = unmark(marked)
        tokens, states = read(text)
        return network.pair_vectors(states, torch.tensor([[(*tokens.span(head), *tokens.span(tail))]]))[0]

    def triple(marked):
        text, *spans = unmark(marked)
        return network.triple_vectors(read(triple_text(NAME, DESCRIPTION, *(text[slice(*s)] for s in spans)))[1][-1])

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
def test_go_agrees_with_pytorch(recipe, data, tmp_path, monkeypatch):
    recipe = replace(recipe, steps=20)
    run, corpus = Run(tmp_path / "run"), load_corpus(recipe, data)
    train(recipe, corpus, run)
    monkeypatch.setattr(exporting, "load_domains", lambda: load_domains()[-1:])
    network, scorer = exporting.export(recipe, run, corpus, tmp_path / "bundle")

    want = pytorch_scores(network, scorer, run.tokenizer(run.load()[1]), QUERIES)
    assert want.max() - want.min() > 0.01, "scores that are all alike would agree by chance"
    exact, rounded = (go_scores(tmp_path / "bundle", device, QUERIES, tmp_path) for device in ("cpu:float", "cpu"))
    torch.testing.assert_close(exact, want, atol=1e-4, rtol=1e-3)
    torch.testing.assert_close(rounded, want, atol=0.1, rtol=0)


def test_calibration_texts_state_each_of_their_relations():
    for domain in load_domains():
        stated = [name for sentence in domain.sentences for held in sentence.facts.values() for name in held]
        assert all(stated.count(name) > 10 for name in domain.relations)
        assert all(max(pair) < len(s.mentions) for s in domain.sentences for pair in s.facts)
