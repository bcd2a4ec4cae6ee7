"""A tiny MASCOT-PA learns a generated language, and Go agrees with PyTorch on its bundle."""

import json
import os
import random
import re
import shutil
import subprocess
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import torch

from triplemill_train.data.own import read_examples
from triplemill_train.loop import on_device, train
from triplemill_train.mascot.episodes import losses
from triplemill_train.mascot.fewshot import Encoded, FewShot
from triplemill_train.mascot.glove import read_vectors, train_vectors
from triplemill_train.mascot.metrics import Euclidean, rectify
from triplemill_train.mascot.network import Network
from triplemill_train.mascot.recipe import MascotRecipe
from triplemill_train.mascot.scorer import calibrated
from triplemill_train.mascot.stream import Stream
from triplemill_train.mascot.tokens import Vocabulary, likely_unit
from triplemill_train.mascot.trainee import Mascot

pytestmark = pytest.mark.filterwarnings("ignore:.*axis name")

BINARY = Path(__file__).parents[3] / "bin" / "triplemill"
NAMES, FILLERS, VERBS = "甲乙丙丁戊己庚辛壬癸", "乃遂亦又", "伐封葬赦娶見立命問祭召囚迎攻救討"
EXAMPLES = ["<h>甲乙</h>乃伐<t>丙</t>。", "<h>丁</h>伐<t>戊己</t>，又"]
COUNTEREXAMPLE = "<h>庚</h>遂封<t>辛</t>。"
QUERIES = [
    "<h>壬</h>亦伐<t>癸甲</t>。",
    "<t>壬</t>亦伐<h>癸甲</h>。",
    "<h>庚</h>遂封<t>癸</t>。",
    "又又又又又又<h>壬</h>" + "亦乃遂" * 9 + "。遂伐<t>癸</t>，又乃亦遂又。",
    "🎉 <h>İZMİR's</h> ΟΔΟΣ\u200b伐 Zoe\u0308 <t>McAllister-7</t> ภาษาไทย.",
]


def clause(chance, verb):
    head, tail = ("".join(chance.choices(NAMES, k=chance.randint(1, 2))) for _ in range(2))
    return f"<h>{head}</h>{''.join(chance.choices(FILLERS, k=chance.randint(0, 2)))}{verb}<t>{tail}</t>"


def unmark(marked):
    return re.sub("</?[ht]>", "", marked)


def write_relations(path, relations):
    path.write_text(json.dumps({"relations": relations}, ensure_ascii=False), encoding="utf-8")
    return path


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder, chance = tmp_path_factory.mktemp("mascot"), random.Random(1)
    (folder / "text").mkdir()
    text = "".join(unmark(clause(chance, chance.choice(VERBS))) + chance.choice("，。") for _ in range(500))
    (folder / "text" / "annals.txt").write_text(text, encoding="utf-16")
    (folder / "text" / ".hidden").mkdir()
    (folder / "text" / ".hidden" / "draft.txt").write_bytes(b"\xff is not read")
    write_relations(folder / "labelled.yaml", {v: {"examples": [clause(chance, v) for _ in range(20)]} for v in VERBS})
    return folder


@pytest.fixture(scope="module")
def small(folder):
    sizes = {"width": 32, "feed_forward": 32, "layers": 1, "vector_size": 16, "window": 16, "context": 2}
    batch = {"relations_per_step": 4, "keywords_per_step": 2, "ways": 2, "held_out_share": 0.32}
    rates = {"learning_rate": 5e-3, "warmup_steps": 10, "dropout": 0, "token_dropout": 0}
    return MascotRecipe(steps=200, examples=[str(folder / "labelled.yaml")], **sizes, **batch, **rates)


def begin(recipe, folder, run):
    run.mkdir(exist_ok=True)
    torch.manual_seed(1)
    return Mascot(recipe, folder / "text", run)


@pytest.fixture(scope="module")
def trainee(small, folder):
    trainee = begin(small, folder, folder / "run")
    trainee.export(folder / "bundle", train(trainee, folder / "run"))
    return trainee


@pytest.mark.parametrize("prototype_weight", [0, 1000], ids=["paired attention", "prototypes"])
@torch.no_grad()
def test_it_learns_relations_that_it_never_saw(trainee, prototype_weight):
    recipe = replace(trainee.recipe, prototype_weight=prototype_weight)
    assert len(trainee.held_out) == 5
    assert FewShot(recipe, trainee.network, trainee.stream, trainee.held_out).accuracies(5, 1, 40).mean() > 55


def go_scores(bundle, folder, queries):
    relation = {"head": "H", "tail": "T", "examples": EXAMPLES, "counterexamples": [COUNTEREXAMPLE]}
    relations = write_relations(folder / "relations.yaml", {"attacks": relation})
    records = []
    for at, marked in enumerate(queries):
        places = {mark: len(unmark(marked.partition(f"<{mark}>")[0])) for mark in ("h", "/h", "t", "/t")}
        spans = [{"start": places[role], "end": places[f"/{role}"], "type": role.upper()} for role in "ht"]
        records.append(json.dumps({"id": at, "text": unmark(marked), "entities": spans}))
    flags = ["--input-format", "jsonl", "--entities-column", "entities", "--threshold", "0"]
    command = [BINARY, "extract", "--model", bundle, "--relations", relations, *flags]
    environment = os.environ | {"XDG_CACHE_HOME": str(folder)}
    done = subprocess.run(
        command, input="\n".join(records), stdout=subprocess.PIPE, text=True, check=True, env=environment
    )
    scores = {int(row["doc_id"]): row["score"] for row in map(json.loads, done.stdout.splitlines())}
    return torch.tensor([scores[at] for at in range(len(queries))])


@pytest.mark.parametrize("unit", ["characters", "words"])
def test_go_agrees_with_pytorch(trainee, folder, tmp_path, unit):
    bundle = Path(shutil.copytree(folder / "bundle", tmp_path / "bundle"))
    manifest = json.loads((bundle / "model.json").read_bytes())
    (bundle / "model.json").write_text(json.dumps(manifest | {"tokens": unit}))
    queries = QUERIES if unit == "characters" else [re.sub("(</?[ht]>)", r" \1 ", query) for query in QUERIES]
    queries = [re.sub(r"(<[ht]>) | (</[ht]>)", r"\1\2", query) for query in queries]

    marked = write_relations(tmp_path / "all.yaml", {"r": {"examples": [*EXAMPLES, COUNTEREXAMPLE, *queries]}})
    stream = Stream(read_examples(marked), ["。"], Vocabulary(trainee.vocabulary.keys, unit))
    scorer = calibrated(trainee.recipe, trainee.network, trainee.stream, trainee.held_out)
    with torch.no_grad():
        encoded = Encoded(trainee.recipe, trainee.network, stream, stream.places(stream.relations["r"]))
        matches = encoded.matches(3 + np.arange(len(queries))[:, None], np.arange(3))
        asked = zip(encoded.vectors[3:], matches, strict=True)
        wanted = torch.cat([scorer(q, encoded.vectors[:3], m, torch.tensor([0.0, 0, 1]))[1] for q, m in asked])
    torch.testing.assert_close(go_scores(bundle, tmp_path, queries).log(), wanted.sigmoid().log(), atol=2e-3, rtol=1e-3)


def test_it_extracts_the_relation_and_neither_its_reverse_nor_a_counterexample(trainee, folder, tmp_path):
    right, reverse, counterexample = go_scores(folder / "bundle", tmp_path, [*QUERIES[:2], COUNTEREXAMPLE])
    assert right > 0.5
    assert max(reverse, counterexample) < 0.1


@pytest.mark.parametrize(
    "switches",
    [
        *({"encoder": encoder, "attention": False, "pair": False} for encoder in ("cnn", "bran", "transformer")),
        *({"metric": metric, "attention": False, "pair": False} for metric in ("power", "relation", "mann", "iadm")),
        {"encoder": "cnn", "pair": False, "entity_pooling": False},
    ],
    ids=lambda switches: "-".join(map(str, switches.values())),
)
def test_each_comparison_fits_a_batch_and_ignores_padding(trainee, switches):
    recipe = replace(trainee.recipe, **switches)
    torch.manual_seed(1)
    network = Network(recipe, trainee.network.embedding.words[: len(trainee.vocabulary.keys)])
    episode, optimizer = on_device(trainee.draw(3)), torch.optim.Adam(network.parameters(), 0.01)
    errors = []
    for _ in range(15):
        errors.append(sum(losses(recipe, network, episode).values()))
        optimizer.zero_grad()
        errors[-1].backward()
        optimizer.step()
    assert errors[-1] < 0.8 * errors[0]

    *features, mask = episode.texts
    row = mask.sum(1).argmin()
    alone = network.eval()(*(feature[row, mask[row]][None] for feature in features))[1]
    torch.testing.assert_close(alone[0], network(*episode.texts)[1][row], atol=1e-4, rtol=0)


def test_rectification_moves_a_prototype_towards_its_queries():
    supports, queries = torch.tensor([[[0.0, 0]], [[9, 0]]]), torch.tensor([[0.0, 2], [9, -4]])
    torch.testing.assert_close(rectify(Euclidean(2), supports, queries), torch.tensor([[0.0, 1], [9, -2]]))


def test_glove_groups_words_that_share_their_contexts():
    chance = random.Random(1)
    texts = ["".join(chance.choices(topic, k=12)) for topic in [NAMES, VERBS] * 100 + [NAMES + VERBS] * 20]
    keys, vectors = train_vectors(texts, "characters", 100, 8)
    vectors = torch.nn.functional.normalize(vectors - vectors.mean(0))
    names, verbs = (vectors[[keys.index(key) for key in kind]] for kind in (NAMES, VERBS))
    assert min((names @ names.T).mean(), (verbs @ verbs.T).mean()) > (names @ verbs.T).mean() + 0.2


def test_a_glove_file_is_read_as_it_is_published(tmp_path):
    path = tmp_path / "glove.txt"
    path.write_bytes("\ufeff4 2\r\nThe 1 2 \r\n. . . 0 0\r\nthe 3 4\r\n\r\n, 5 6".encode())
    keys, vectors = read_vectors(path, "words", 10)
    assert (keys, vectors.tolist()) == (["the", ","], [[1, 2], [5, 6]])
    for broken in ("a 1 2\nb 1\n", "a 1 2\nb 1 x\n", "a 1 2\nb 1 nan\n", "a 1 2\nb 1 2 3\n"):
        path.write_text(broken)
        with pytest.raises(ValueError, match=r"glove\.txt:2"):
            read_vectors(path, "words", 10)


def test_tokens_are_characters_in_scripts_without_spaces():
    texts = ["契 卒 ， 子 立", "ภาษาไทย", "Ana wed Tom in 北京.", "나는 학교에 간다"]
    assert [likely_unit([text]) for text in texts] == ["characters", "characters", "words", "words"]


def test_a_gold_fact_may_span_sentences(tmp_path):
    entities = [{"start": at, "end": at + 1, "type": "PER", "id": f"e{at}"} for at in (0, 2, 6, 9)]
    triples = [{"head": "e0", "relation": f"to{at}", "tail": f"e{at}"} for at in (2, 6, 9)]
    path = tmp_path / "gold.jsonl"
    path.write_text(json.dumps({"text": "甲伐乙。又。丙。封丁。", "entities": entities, "triples": triples}))
    stated = {s.text: list(s.facts.values()) for s in read_examples(path, 3) if s.facts}
    assert stated == {"甲伐乙。": [{"to2"}], "甲伐乙。又。丙。": [{"to6"}]}


def test_mistakes_are_named(small, folder, trainee, tmp_path):
    with pytest.raises(ValueError, match="pair needs attention"):
        replace(small, attention=False)
    with pytest.raises(ValueError, match="--examples"):
        begin(replace(small, examples=[]), folder, tmp_path)
    with pytest.raises(ValueError, match="no folder of"):
        Mascot(small, tmp_path / "missing", tmp_path)
    with pytest.raises(ValueError, match="another text"):
        Mascot(small, None, folder / "run")
    with pytest.raises(ValueError, match="needs one <h>"):
        read_examples(write_relations(tmp_path / "r.yaml", {"r": {"examples": ["<h>甲</h>伐乙"]}}))
    (tmp_path / "big5.txt").write_bytes("殷本紀".encode("big5"))
    with pytest.raises(ValueError, match=r"big5\.txt.*UTF-8"):
        Mascot(small, tmp_path, tmp_path)
