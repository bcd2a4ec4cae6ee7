"""Lays out the public sets for the MASCOT-PA runs, with all that is measured kept out of training."""

import argparse
import json
import shutil
from collections.abc import Callable
from pathlib import Path

Rows = dict[str, list[dict]]
_TABLES = range(13, 23)  # of the Shiji; the first lists the kings of Yin


def letters(text: str) -> str:
    return "".join(filter(str.isalnum, text)).lower()


def trigrams(text: str) -> set[str]:
    return {text[at : at + 3] for at in range(len(text) - 2)}


def write_without(path: Path, relations: Rows, unwanted: Callable[[str], bool]) -> None:
    kept = {name: [r for r in rows if not unwanted(letters("".join(r["tokens"])))] for name, rows in relations.items()}
    path.write_text(json.dumps(kept, ensure_ascii=False), encoding="utf-8")
    print(f"{path.name}: {sum(map(len, kept.values()))} of {sum(map(len, relations.values()))} rows")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds acd/ and shiji/, and may hold fewrel/")
    parser.add_argument("work", type=Path)
    args = parser.parse_args()

    def read(name: str) -> Rows:
        return json.loads((args.data / name).read_bytes())

    shutil.copytree(args.data / "shiji", args.work / "shiji", dirs_exist_ok=True, copy_function=shutil.copyfile)
    for name in ("train_acd.json", "test_acd.json", "YinBenJi.json"):
        shutil.copyfile(args.data / "acd" / name, args.work / name)

    if (args.data / "fewrel").exists():
        shutil.copyfile(args.data / "fewrel/val_wiki.json", args.work / "val_wiki.json")
        measured = {letters("".join(row["tokens"])) for rows in read("fewrel/val_wiki.json").values() for row in rows}
        write_without(args.work / "train_wiki.json", read("fewrel/train_wiki.json"), measured.__contains__)

    # The labelled rows follow another edition, so a row is of chapter 3 if much of it is.
    quoted = "".join(row["token"] for row in read("acd/YinBenJi.json")["instances"])
    yin = trigrams(letters((args.data / "shiji/003.txt").read_text(encoding="utf-8") + quoted))
    labelled = read("acd/train_acd.json") | read("acd/test_acd.json")
    write_without(args.work / "acd_no_yin.json", labelled, lambda text: 2 * len(trigrams(text) & yin) >= len(text) - 2)
    (args.work / "shiji_no_yin").mkdir(exist_ok=True)
    for path in (args.data / "shiji").glob("*.txt"):
        if int(path.stem) not in (3, *_TABLES):
            shutil.copyfile(path, args.work / "shiji_no_yin" / path.name)


if __name__ == "__main__":
    main()
