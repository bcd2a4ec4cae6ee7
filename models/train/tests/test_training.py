import math
import re
from dataclasses import replace

import pytest
import torch

from triplemill_train.data.corpus import load_corpus
from triplemill_train.head import attend
from triplemill_train.loop import train
from triplemill_train.run import Run


def test_attention_gives_the_nearest_example_the_most_weight():
    # The query (1, 0) is at squared distances 0 and 5 from the examples (1, 0) and (0, 2).
    nearest = 1 / (1 + math.exp(-5))
    assert attend(torch.tensor([1.0, 0.0]), torch.tensor([1.0, 4.0])).item() == pytest.approx(nearest)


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


def test_a_resumed_run_equals_an_unbroken_one(recipe, data, tmp_path):
    short = replace(recipe, steps=4)
    corpus, whole, broken = load_corpus(short, data), Run(tmp_path / "whole"), Run(tmp_path / "broken")
    train(short, corpus, whole)
    train(short, corpus, broken, stop_at=2)
    train(short, corpus, broken)

    torch.testing.assert_close(broken.load()[2].state_dict(), whole.load()[2].state_dict(), rtol=0, atol=0)
    with pytest.raises(ValueError, match="another recipe"):
        train(replace(short, seed=2), corpus, broken)


def test_every_loss_falls(recipe, data, tmp_path, capsys):
    train(recipe, load_corpus(recipe, data), Run(tmp_path))

    first, *_, last = (dict(re.findall(r"(\w+) (\d+\.\d+)", line)) for line in capsys.readouterr().out.splitlines())
    assert set(first) == {"ranking", "deciding", "link", "tags"}
    assert all(float(last[name]) < float(first[name]) for name in first), (first, last)
