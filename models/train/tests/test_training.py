import re
from dataclasses import replace

import pytest
import torch
from conftest import trained

from triplemill_train import run as runs
from triplemill_train.data.corpus import load_corpus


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
    changes = {"family": "freda", "objective": "classify", "steps": 80, "markers": list("@#$%")}
    trained(replace(recipe, **changes, pretraining_steps=40, pretraining_sources={"written": 1}), tmp_path)

    losses = printed_losses(capsys)
    assert [set(line) for line in losses] == [{"contrast"}, {"contrast"}, {"ranking"}, {"ranking"}]
    assert losses[1]["contrast"] < losses[0]["contrast"]
    assert losses[3]["ranking"] < losses[2]["ranking"]
