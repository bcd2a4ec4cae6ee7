"""Scores the tutorial's triples against YinBenJi.json, beside a rule that takes the names nearest to the keyword."""

import argparse
import csv
import json
import re
from collections.abc import Iterator
from itertools import product
from pathlib import Path

import yaml

Fact = tuple[str, str, str]
_TUTORIAL = Path(__file__).resolve().parents[2] / "examples/shiji"


def by_rule(text: str, names: dict[str, dict[str, str]], relations: dict[str, dict]) -> Iterator[Fact]:
    """The last name before the keyword, within three sentences, and the first after it in its own; of fitting types."""
    mentions = list(re.finditer("|".join(sorted(names, key=len, reverse=True)), text))
    for keyword, relation in relations.items():
        heads, tails = ([m for m in mentions if names[m[0]]["type"] in relation[role]] for role in ("head", "tail"))
        for at in (found.start() for found in re.finditer(keyword, text)):
            before = [m[0] for m in heads if m.end() <= at and text.count("。", m.end(), at) < 3]
            after = [m[0] for m in tails if m.start() > at and not text.count("。", at, m.start())]
            if before and after and not any(m.start() <= at < m.end() for m in mentions):
                yield before[-1], keyword, after[0]


def share(right: int, count: int) -> str:
    """In percent, with Wilson's 95% interval."""
    if not count:
        return "none"
    centre, spread = right + 1.92, 1.96 * (right * (count - right) / count + 0.96) ** 0.5
    low, high = (100 * (centre + sign * spread) / (count + 3.84) for sign in (-1, 1))
    return f"{100 * right / count:.0f} ({max(0, low):.0f} to {high:.0f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("triples", "chapter", "labels"):
        parser.add_argument(name, type=Path)
    args = parser.parse_args()
    with (_TUTORIAL / "names.csv").open(encoding="utf-8") as file:
        names = {row["name"]: row for row in csv.DictReader(file)}
    relations = yaml.safe_load((_TUTORIAL / "relations.yaml").read_bytes())["relations"]

    def entities(facts: Iterator[Fact]) -> set[Fact]:
        ids = {name: row["kb_id"] for name, row in names.items()}
        linked = ((ids.get(head, head), relation, ids.get(tail, tail)) for head, relation, tail in facts)
        return {fact for fact in linked if fact[0] != fact[2] and fact[1] in relations}

    rows = json.loads(args.labels.read_bytes())["instances"]
    gold = entities(fact for row in rows for fact in product(row["h"].split(":"), [row["r"]], row["t"].split(":")))
    triples = map(json.loads, args.triples.read_bytes().splitlines())
    systems = {
        "MASCOT-PA": entities((row["head_text"], row["relation"], row["tail_text"]) for row in triples),
        "The rule": entities(by_rule(args.chapter.read_text(encoding="utf-8"), names, relations)),
    }
    print("| Relation | Facts | System | Found | Precision | Recall |\n|---|---|---|---|---|---|")
    for wanted in (*relations, "All"):
        for system, found in systems.items():
            true, said = ({fact for fact in facts if wanted in (fact[1], "All")} for facts in (gold, found))
            shares = " | ".join(share(len(true & said), len(facts)) for facts in (said, true))
            print(f"| {wanted} | {len(true)} | {system} | {len(said)} | {shares} |")


if __name__ == "__main__":
    main()
