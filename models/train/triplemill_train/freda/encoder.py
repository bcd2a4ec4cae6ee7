"""BERT's layers, written out so that pair tokens can reuse their parts and the graphs stay plain."""

from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional


@dataclass(frozen=True)
class Shape:
    vocabulary: int
    positions: int
    width: int
    inner: int
    heads: int
    layers: int
    lowercase: bool


class Layer(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.heads, self.head_width = shape.heads, shape.width // shape.heads
        self.qkv = nn.Linear(shape.width, 3 * shape.width)  # the query part holds the 1/sqrt(d) factor
        self.mix = nn.Linear(shape.width, shape.width)
        self.mix_norm = nn.LayerNorm(shape.width, eps=1e-12)
        self.up = nn.Linear(shape.width, shape.inner)
        self.down = nn.Linear(shape.inner, shape.width)
        self.down_norm = nn.LayerNorm(shape.width, eps=1e-12)
        self.dropout = nn.Dropout(0)

    def forward(self, states: Tensor, padding: Tensor | None = None) -> Tensor:
        query, key, value = map(self.by_head, self.qkv(states).chunk(3, -1))
        scores = query @ key.transpose(-1, -2)
        if padding is not None:
            scores = scores + padding
        return self.finish(states, (scores.softmax(-1) @ value).transpose(1, 2))

    def by_head(self, states: Tensor) -> Tensor:
        """Turns [batch, tokens, width] into [batch, heads, tokens, head width]."""
        return states.unflatten(-1, (self.heads, self.head_width)).transpose(1, 2)

    def finish(self, states: Tensor, attended: Tensor) -> Tensor:
        """Takes what the attention found as [batch, tokens, heads, head width]."""
        states = self.mix_norm(states + self.dropout(self.mix(attended.flatten(2))))
        finished: Tensor = self.down_norm(states + self.dropout(self.down(functional.gelu(self.up(states)))))
        return finished


class Encoder(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.words = nn.Embedding(shape.vocabulary, shape.width)
        self.positions = nn.Embedding(shape.positions, shape.width)
        self.norm = nn.LayerNorm(shape.width, eps=1e-12)
        self.layers = nn.ModuleList(Layer(shape) for _ in range(shape.layers))

    def embed(self, ids: Tensor, shift: Tensor | None = None) -> Tensor:
        words = self.words(ids) if shift is None else self.words(ids) + shift
        embedded: Tensor = self.norm(words + self.positions.weight[: ids.shape[1]])
        return embedded

    def freeze(self, layers: int) -> None:
        for frozen in (self.words, self.positions, self.norm, *self.layers[:layers]):
            frozen.requires_grad_(False)


def load_pretrained(name: str, vocabulary: Path) -> tuple[Shape, Encoder]:
    """Loads a BERT checkpoint by hub name or folder, and writes its vocabulary to the given file."""
    from transformers import AutoConfig, AutoTokenizer, BertModel  # slow to import

    if (kind := AutoConfig.from_pretrained(name).model_type) != "bert":
        raise ValueError(f"{name} is a {kind} model, and the encoder must be a BERT checkpoint")
    bert = BertModel.from_pretrained(name)
    tokenizer = AutoTokenizer.from_pretrained(name)
    ids = tokenizer.get_vocab()
    vocabulary.write_text("".join(f"{piece}\n" for piece in sorted(ids, key=ids.__getitem__)), encoding="utf-8")
    config, theirs = bert.config, bert.state_dict()
    shape = Shape(
        config.vocab_size,
        config.max_position_embeddings,
        config.hidden_size,
        config.intermediate_size,
        config.num_attention_heads,
        config.num_hidden_layers,
        tokenizer.do_lower_case,
    )
    first_segment = theirs["embeddings.token_type_embeddings.weight"][0]
    ours = {
        "words.weight": theirs["embeddings.word_embeddings.weight"],
        "positions.weight": theirs["embeddings.position_embeddings.weight"] + first_segment,
    }
    renamed = {
        "mix": "attention.output.dense",
        "mix_norm": "attention.output.LayerNorm",
        "up": "intermediate.dense",
        "down": "output.dense",
        "down_norm": "output.LayerNorm",
    }
    for part in ("weight", "bias"):
        ours[f"norm.{part}"] = theirs[f"embeddings.LayerNorm.{part}"]
        for index in range(shape.layers):
            layer = f"encoder.layer.{index}"
            query, key, value = (theirs[f"{layer}.attention.self.{n}.{part}"] for n in ("query", "key", "value"))
            ours[f"layers.{index}.qkv.{part}"] = torch.cat([query * (shape.heads / shape.width) ** 0.5, key, value])
            ours |= {f"layers.{index}.{new}.{part}": theirs[f"{layer}.{old}.{part}"] for new, old in renamed.items()}
    encoder = Encoder(shape)
    encoder.load_state_dict(ours)
    return shape, encoder
