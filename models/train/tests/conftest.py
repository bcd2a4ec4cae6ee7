"""A tiny encoder, and a few rows in the format of each training set."""

import json
import re
import string

import pytest
import torch
from transformers import BertConfig, BertModel, BertTokenizer

from triplemill_train.data import templates
from triplemill_train.families import new_trainee
from triplemill_train.freda.recipe import FredaRecipe
from triplemill_train.loop import train

torch.set_num_threads(1)  # on a busy machine, threads that wait for each other take minutes


def trained(recipe, run, **how):
    torch.manual_seed(recipe.seed)
    trainee = new_trainee(recipe, None, run)
    train(trainee, run, **how)
    return trainee


def fewrel_row(text, head, tail):
    return {"tokens": text.split(), "h": ["", "", [[head]]], "t": ["", "", [[tail]]]}


def mention(name, sentence, at, kind):
    return {"name": name, "sent_id": sentence, "pos": [at, at + 1], "type": kind}


@pytest.fixture(scope="session")
def data(tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    document = {
        "title": "Lind",
        "sents": [["Lind", "wed", "Vera", "in", "Lund", "."], ["Lind", "died", "in", "Lund", "."]],
        "vertexSet": [
            [mention("Lind", 0, 0, "PER"), mention("Lind", 1, 0, "PER")],
            [mention("Vera", 0, 2, "PER")],
            [mention("Lund", 0, 4, "LOC"), mention("Lund", 1, 3, "LOC")],
        ],
        "labels": [{"h": 0, "t": 1, "r": "P26", "evidence": [0]}, {"h": 0, "t": 2, "r": "P20", "evidence": [1]}],
    }
    fact = {"subject": ["Vera", "", 0, 4], "object": ["Lind", "", 9, 13]}
    files = {
        "fewrel/train_wiki.json": {
            "P19": [
                fewrel_row("Vera was born in Lund .", 0, 4),
                fewrel_row("Said , son of Omar , was born in Giza", 0, 9),
            ]
        },
        "fewrel/val_wiki.json": {"P40": [fewrel_row("Said, son of Omar, was born in Giza.", 3, 0)]},
        "fewrel/pid2name.json": {"P19": ["place of birth", "where someone was born"]},
        "docred/train_annotated.json": [document],
        "docred/rel_info.json": {"P20": "place of death"},
        "knowledgenet.jsonl": {"text": "Vera wed Lind.", "property": "SPOUSE", "facts": [fact]},
        "tekgen.jsonl": {"sent": "Lund is in Sweden.", "sub_label": "Lund", "obj_label": "Sweden", "rel": "P17"},
    }
    for name, content in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(json.dumps(content))
    return folder


@pytest.fixture(scope="session")
def recipe(tmp_path_factory):
    folder = tmp_path_factory.mktemp("encoder")
    words = {word for written in templates.write(1500, 1, {}) for word in re.findall("[a-z]+", written.text.lower())}
    letters = string.ascii_lowercase + string.digits
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *string.punctuation, *sorted(words | set(letters))]
    pieces += [f"##{letter}" for letter in letters]
    BertTokenizer(vocab={piece: at for at, piece in enumerate(pieces)}).save_pretrained(folder)
    torch.manual_seed(1)
    sizes = {"hidden_size": 96, "intermediate_size": 256, "num_attention_heads": 4, "num_hidden_layers": 3}
    BertModel(BertConfig(vocab_size=len(pieces), **sizes)).save_pretrained(folder)
    return FredaRecipe(
        encoder=str(folder),
        sources={"written": 1},
        steps=60,
        written_sentences=2500,
        relations_per_step=6,
        learning_rate=1e-3,
        warmup_steps=5,
        checkpoint_every=20,
    )
