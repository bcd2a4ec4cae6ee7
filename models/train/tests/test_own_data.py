"""Training on a user's own files, by the documented command."""

import json
import random
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
import torch
from conftest import trained
from test_bundle import BINARY

from triplemill_train import __main__ as command
from triplemill_train.data.marked import load_calibration
from triplemill_train.data.own import read_examples
from triplemill_train.freda import export as exporting
from triplemill_train.freda.trainable import load_start

DRUGS = ["aspirin", "insulin", "warfarin", "lithium", "codeine", "heparin"]
ILLS = ["asthma", "gout", "malaria", "anaemia", "eczema", "migraine"]
FRAMES = {"treats": "{} is used against {}.", "causes": "{} often leads to {}.", None: "{} was sold near {}."}


def document(rng):
    text, entities, triples = "", [], []
    for relation in rng.sample(list(FRAMES), 2):
        drug, ill = rng.choice(DRUGS), rng.choice(ILLS)
        sentence = "Today " + FRAMES[relation].format(drug, ill) + " "
        for name, kind in ((drug, "DRUG"), (ill, "ILLNESS")):
            start = len(text) + sentence.index(name)
            entities.append({"start": start, "end": start + len(name), "type": kind, "id": f"e{len(entities)}"})
        if relation:
            triples.append({"head": entities[-2]["id"], "relation": relation, "tail": entities[-1]["id"]})
        text += sentence
    return {"text": text, "entities": entities, "triples": triples}


def write_gold(path, seed, count):
    rng = random.Random(seed)
    path.write_text("".join(json.dumps({"id": str(at), **document(rng)}) + "\n" for at in range(count)))
    return str(path)


@pytest.mark.filterwarnings("ignore:.*axis name")
def test_gold_files_teach_a_bundle_new_types_and_relations(recipe, tmp_path, monkeypatch):
    monkeypatch.setattr(exporting, "load_calibration", lambda: load_calibration()[-1:])
    first = trained(replace(recipe, steps=20), tmp_path / "first")
    first.export(tmp_path / "base", 20)
    start = load_start(
        replace(first.recipe, encoder=type(recipe).encoder, start_from=str(tmp_path / "base")), tmp_path / "v"
    )
    torch.testing.assert_close(start.weights, dict(first.network.state_dict()))

    changes = [f"start_from={tmp_path / 'base'}", "sources={own: 1}", "steps=80", "learning_rate=0.001"]
    arguments = [str(Path(__file__).parents[1] / "recipes/own.yaml"), "--threads", "1"]
    arguments += ["--examples", write_gold(tmp_path / "train.jsonl", 1, 60), *(f"--set={c}" for c in changes)]
    monkeypatch.setattr(sys, "argv", ["", *arguments, "--run", f"{tmp_path}/run", "--bundle", f"{tmp_path}/own"])
    command.main()
    assert str(tmp_path) not in (tmp_path / "own/model.json").read_text()
    write_gold(tmp_path / "train.jsonl", 3, 60)
    with pytest.raises(SystemExit):  # the finished run has not seen these
        command.main()

    examples = {name: "Today " + frame.format("<h>codeine</h>", "<t>gout</t>") for name, frame in FRAMES.items()}
    relations = {n: {"head": ["DRUG"], "tail": ["ILLNESS"], "examples": [examples[n]]} for n in ("treats", "causes")}
    (tmp_path / "r.yaml").write_text(json.dumps({"relations": relations}))
    gold, flags = write_gold(tmp_path / "test.jsonl", 2, 20), ["--model", tmp_path / "own", "--json"]
    done = subprocess.run(
        [BINARY, "eval", "triples", gold, "--relations", tmp_path / "r.yaml", *flags],
        stdout=subprocess.PIPE,
        check=True,
    )
    assert json.loads(done.stdout)["f1"] > 80


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"entities": [{"start": 0, "end": 99, "type": "X"}]}, r"gold.jsonl:2: .*from 0 to 99 does not lie within"),
        (
            {"triples": [{"head": "e0", "relation": "r", "tail": "e9"}]},
            r"gold.jsonl:2: .*'e9', which is no entity's id",
        ),
        ({"entities": [{"start": 0, "end": 2}]}, r"gold.jsonl:2: "),
    ],
)
def test_a_bad_gold_document_is_named_by_its_line(change, message, tmp_path):
    good = document(random.Random(1))
    (tmp_path / "gold.jsonl").write_text(json.dumps(good) + "\n" + json.dumps(good | change))
    with pytest.raises(ValueError, match=message):
        read_examples(tmp_path / "gold.jsonl")
