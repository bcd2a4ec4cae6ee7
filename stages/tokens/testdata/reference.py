"""Print what the trainer's tokenizer, which is Hugging Face's, makes of some texts.

    PYTHONPATH=models/train python stages/tokens/testdata/reference.py VOCABULARY FILE... > reference.jsonl
    go test ./stages/tokens -run Reference -reference "$PWD/reference.jsonl" -vocabulary VOCABULARY

A file is FewRel's JSON, or JSON Lines with a `text` field, such as an earlier reference.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

from triplemill_train.tokens import Tokenizer


def texts(path: Path) -> Iterator[str]:
    with path.open(encoding="utf-8") as file:
        if path.suffix == ".jsonl":
            yield from (json.loads(line)["text"] for line in file)
            return
        content = json.load(file)
    for examples in content.values() if isinstance(content, dict) else [content]:
        yield from (" ".join(example["tokens"]) for example in examples)


def main(vocabulary: str, *files: str) -> None:
    distinct = dict.fromkeys(text for file in files for text in texts(Path(file)))
    for lowercase in (True, False):
        tokenizer = Tokenizer(Path(vocabulary), lowercase)
        for text in distinct:
            tokens = tokenizer.encode(text)
            row = {"ids": tokens.ids[1:-1], "cases": tokens.cases[1:-1], "opens": tokens.opens_word[1:-1]}
            print(json.dumps({"text": text, "lowercase": lowercase, **row}, ensure_ascii=False, separators=(",", ":")))


if __name__ == "__main__":
    main(*sys.argv[1:])
