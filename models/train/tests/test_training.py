import json
import math
import re
from dataclasses import replace
from pathlib import Path

import pytest
import torch
from conftest import fewrel_row, trained

from triplemill_train import run as runs
from triplemill_train.data.corpus import load_corpus
from triplemill_train.families import load_recipe


def test_measured_relations_and_sentences_stay_out(recipe, data):
    sources = dict.fromkeys(["fewrel", "docred", "knowledgenet", "tekgen"], 1)
    sentences = load_corpus(replace(recipe, sources=sources, held_out=["P26"]), data).sentences

    assert [sentence.text for sentence in sentences["fewrel"]] == ["Vera was born in Lund ."]
    wed, died = sentences["docred"]
    assert died.facts == {(0, 1): {"P20"}}
    assert wed.unknown[0, 2] == {"P20"}, "another sentence states it, so it is no negative"
    for sentence in (wed, sentences["knowledgenet"][0]):
        assert not sentence.facts
        assert not {(0, 1), (1, 0)} & set(sentence.negatives()), "a held-out pair is masked, not negative"
    assert sentences["tekgen"][0].mentions == [(0, 4), (11, 17)]


def test_a_resumed_run_equals_an_unbroken_one_drawn_by_other_processes(recipe, tmp_path):
    short = replace(recipe, steps=5, checkpoint_every=2, dropout=0.1)
    trained(short, tmp_path / "whole", workers=2)
    trained(short, tmp_path / "broken", stop_at=3)
    trained(short, tmp_path / "broken")

    whole, broken = (runs.load(tmp_path / name)["network"] for name in ("whole", "broken"))
    torch.testing.assert_close(broken, whole, rtol=0, atol=0)
    with pytest.raises(ValueError, match=r"another recipe \(seed\)"):
        trained(replace(short, seed=2), tmp_path / "broken")


def test_every_recipe_loads_and_a_value_of_the_wrong_type_is_named():
    recipes = Path(__file__).parents[1] / "recipes"
    assert all(load_recipe(path, {"learning_rate": "1e-4"}).learning_rate == 0.0001 for path in recipes.iterdir())
    with pytest.raises(ValueError, match="scripts must be of the type list"):
        load_recipe(recipes / "own.yaml", {"scripts": "Cyrillic"})


def printed_losses(capsys):
    lines = capsys.readouterr().out.splitlines()
    return [{name: float(loss) for name, loss in re.findall(r"(\w+) (\d+\.\d+)", line)} for line in lines]


def test_every_loss_falls_and_a_student_nears_its_teacher(recipe, tmp_path, capsys):
    trained(recipe, tmp_path / "teacher")
    first, *_, last = printed_losses(capsys)
    assert set(first) == {"ranking", "deciding", "link", "tags"}
    assert all(last[name] < first[name] for name in first), (first, last)

    trained(replace(recipe, teacher=str(tmp_path / "teacher"), seed=2, steps=20, checkpoint_every=10), tmp_path / "s")
    first, last = printed_losses(capsys)
    assert all(last[name] < first[name] for name in ("taught_neighbours", "taught_tags")), (first, last)


def test_freda_learns_by_contrast_and_then_by_classifying(recipe, tmp_path, capsys):
    names, verbs = [(head, tail) for head in "abcdef" for tail in "uvwxyz"], ["bought", "sued", "hired", "met"]
    rows = {verb: [fewrel_row(f"{head} {verb} {tail}", 0, 2) for head, tail in names] for verb in verbs}
    (tmp_path / "own.json").write_text(json.dumps(rows))
    family = {"family": "freda", "objective": "classify", "markers": list("@#$%"), "frozen_layers": 0}
    data = {"examples": [str(tmp_path / "own.json")], "sources": {"own": 1}, "pretraining_sources": {"own": 1}}
    trained(replace(recipe, **family, **data, steps=80, pretraining_steps=40), tmp_path)

    losses = printed_losses(capsys)
    assert [set(line) for line in losses] == [{"contrast"}, {"contrast"}, {"ranking"}, {"ranking"}]
    guessing = math.log(len(verbs))
    assert losses[0]["contrast"] > max(guessing / 20, losses[1]["contrast"])
    assert losses[3]["ranking"] < guessing / 20
