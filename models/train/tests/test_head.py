"""FREDA's attention and fusion, against values worked out on paper.

The query is q = (1, 0).

Relation A has the supports (1, 0) and (0, 2). Their squared distances from q are 0 and 5, so
alpha = (1, e⁻⁵) / (1 + e⁻⁵) = (0.993307, 0.006693), and S' = (0.993307, 0.013386).
Its triple vectors are (2, 1) and (-1, 0), at 2 and 4, so beta = (1, e⁻²) / (1 + e⁻²) = (0.880797, 0.119203), and
T' = (1.642391, 0.880797). The prototype S' + T' is (2.635698, 0.894183), and its product with q is 2.635698.

Relation B has one support, (0.5, 3), and one triple vector, (-2, 1). Its prototype is (-1.5, 4): the product is -1.5.
"""

import pytest
import torch

from triplemill_train.freda.batches import mark
from triplemill_train.freda.head import ABSENT, Head, fuse
from triplemill_train.freda.scorer import PrintedScorer, lay_out
from triplemill_train.freda.tokens import Tokens

QUERY = torch.tensor([[1.0, 0.0]])
SUPPORTS = torch.tensor([[[1.0, 0.0], [0.0, 2.0]], [[0.5, 3.0], [9.0, 9.0]]])
TRIPLES = torch.tensor([[[2.0, 1.0], [-1.0, 0.0]], [[-2.0, 1.0], [1.0, 0.0]]])
MISSING = ABSENT * torch.tensor([[0, 0], [0, 1]])

CASES = [
    (1, True, [2.635698, -1.5]),
    (1, False, [0.993307, 0.5]),  # S' alone
    (0, True, [1.0, -1.5]),  # the means: (0.5, 1) + (0.5, 0.5)
]


@pytest.mark.parametrize(("attention", "with_triples", "want"), CASES)
def test_training_fuses_as_on_paper(attention, with_triples, want):
    kinds = [SUPPORTS, TRIPLES] if with_triples else [SUPPORTS]
    assert fuse(QUERY, kinds, attention, MISSING)[0].tolist() == pytest.approx(want, abs=1e-5)


@pytest.mark.parametrize(("attention", "with_triples", "want"), CASES)
def test_the_exported_scorer_fuses_as_on_paper(attention, with_triples, want):
    scorer = PrintedScorer(torch.tensor([[0.1, 0.2]]), attention, with_triples)
    examples = [(SUPPORTS[0], TRIPLES[0]), (SUPPORTS[1, :1], TRIPLES[1, :1])]
    logits, _ = scorer(QUERY, *lay_out(examples), torch.stack([scorer.terms(*vectors) for vectors in examples]))
    assert logits[0].tolist() == pytest.approx(want, abs=1e-5)


def test_a_triple_vector_is_cls_joined_with_the_mean_of_the_real_tokens():
    top = torch.tensor([[[1.0, 2.0], [3.0, 8.0], [99.0, 99.0]]])
    vector = Head(8, sphere=False).triple_vector(top, torch.tensor([[[[0, 0, ABSENT]]]]))
    assert vector[0].tolist() == [1, 2, 2, 5]


def test_markers_enclose_entities_that_touch():
    row = mark(Tokens([101, 7, 8, 9, 102], [], [], []), (2, 4, 1, 2), [-1, -2, -3, -4])
    assert row.tokens.ids == [101, -3, 7, -4, -1, 8, 9, -2, 102]
    assert row.pairs[0][::2] == (4, 1)
