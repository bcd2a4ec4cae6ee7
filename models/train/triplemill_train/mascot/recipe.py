"""The keys of a `mascot-pa` recipe."""

from dataclasses import dataclass
from typing import ClassVar

from ..recipe import Recipe

_CHOICES = {
    "tokens": ("auto", "words", "characters"),
    "encoder": ("mascot", "cnn", "bran", "transformer"),
    "metric": ("euclidean", "power", "relation", "mann", "iadm"),
}
_COUNTS = ("steps", "vocabulary", "vector_size", "layers", "width", "feed_forward", "shortlist", "paired_queries")
HEADS = 4


@dataclass(frozen=True, kw_only=True)
class MascotRecipe(Recipe):
    family: str = "mascot-pa"
    learning_rate: float = 3e-3
    warmup_steps: int = 30
    checkpoint_every: int = 100

    tokens: str = "auto"  # characters if the text is mostly in scripts without spaces, else words
    vectors: str = ""  # a GloVe text file; without one, GloVe is trained on the text and the examples
    vocabulary: int = 100_000  # at most
    vector_size: int = 50  # of the vectors that are trained
    context: int = 4  # tokens that are read before and after a pair
    window: int = 32  # tokens that are read in all: a longer pair loses its middle
    sentences_per_pair: int = 3

    encoder: str = "mascot"
    layers: int = 2
    width: int = 64
    feed_forward: int = 128
    entity_pooling: bool = True  # the head's and the tail's states join the maximum over the text
    metric: str = "euclidean"  # compares a query with a prototype
    attention: bool = True  # between the tokens of a query and an example
    pair: bool = True  # two layers over both texts, after the attention
    dropout: float = 0
    token_dropout: float = 0.1
    weight_decay: float = 0.05

    held_out_share: float = 0.15  # of the relations: they give the learning curve and calibrate the scores
    relations_per_step: int = 8
    keywords_per_step: int = 12  # further classes, drawn from unlabelled text
    examples_per_relation: int = 8
    wrong_per_relation: int = 2  # pairs that are spoiled from its examples, to teach no relation
    paired_queries: int = 40  # of a step's examples; paired attention is most of the cost
    ways: int = 3  # examples that each of them is matched with

    prototype_weight: float = 1  # of the prototype's logit, beside that of paired attention
    shortlist: int = 5

    free_on_resuming: ClassVar[tuple[str, ...]] = ("steps", "prototype_weight", "shortlist")

    def __post_init__(self) -> None:
        for key, choices in _CHOICES.items():
            if getattr(self, key) not in choices:
                raise ValueError(f"its {key} is {getattr(self, key)!r}: choose from {', '.join(choices)}")
        rules = {f"{key} must be 1 or more": getattr(self, key) >= 1 for key in _COUNTS} | {
            "sentences_per_pair must be 1, 2 or 3": 1 <= self.sentences_per_pair <= 3,
            "pair needs attention": self.attention or not self.pair,
            "attention needs the euclidean metric": self.metric == "euclidean" or not self.attention,
            "window must be even, and over twice the context": self.window % 2 == 0 <= self.context < self.window / 2,
            f"width must be a multiple of {HEADS}": self.width % HEADS == 0,
            "examples_per_relation must be a multiple of 4": self.examples_per_relation % 4 == 0,
            "examples_per_relation must be 8 or more": self.examples_per_relation >= 8,
            "wrong_per_relation must be from 1 to 8": 1 <= self.wrong_per_relation <= 8,
            "ways and relations_per_step must be 2 or more": min(self.ways, self.relations_per_step) >= 2,
            "held_out_share must be from 0 to 0.5": 0 <= self.held_out_share <= 0.5,
        }
        if broken := [rule for rule, holds in rules.items() if not holds]:
            raise ValueError("; ".join(broken))
