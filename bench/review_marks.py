"""Measures what marks on the review page are worth.

    make build browser && .tools/readers/bin/python bench/review_marks.py GOLD_FOLDER [flags of extract and eval]

GOLD_FOLDER holds gold.jsonl and relations-*.yaml. For each relation file and seed, the documents are split in half.
Chromium opens the page of one half, marks the first triples that it offers by the gold labels, and downloads the
marks. `eval triples` scores the other half before and after.
"""

import argparse
import json
import random
import shutil
import statistics
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, sync_playwright

Record = dict[str, Any]
MARKS = 20
COMMAND = Path(__file__).resolve().parent.parent / "bin" / "triplemill"


def triplemill(*arguments: object) -> str:
    done = subprocess.run([COMMAND, *map(str, arguments)], capture_output=True, encoding="utf-8")
    if done.returncode:
        raise SystemExit(done.stderr)
    return done.stdout


def is_right(triple: Record, document: Record) -> bool:
    """A mention stands for any gold entity that it overlaps, as it would for a reader."""

    def entities(role: str) -> set[str]:
        start, end = triple[f"{role}_start"], triple[f"{role}_end"]
        return {entity["id"] for entity in document["entities"] if entity["start"] < end and start < entity["end"]}

    return any(
        fact["relation"] == triple["relation"] and fact["head"] in entities("head") and fact["tail"] in entities("tail")
        for fact in document["triples"]
    )


def mark(browser: Browser, page_file: Path, order: str, verdicts: dict[str, bool], saved: Path) -> list[bool]:
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(page_file.as_uri())
        page.select_option("#order", order)
        offered = page.locator(".card").evaluate_all("cards => cards.map(card => card.dataset.id)")
        made = [verdicts[triple_id] for triple_id in offered[:MARKS]]
        for right in made:
            page.keyboard.press("y" if right else "n")
        if f"{sum(made)} of {len(made)} right" not in page.locator("#tally").inner_text():
            raise SystemExit("the page did not take every mark")
        with page.expect_download() as download:
            page.keyboard.press("d")
        download.value.save_as(saved)
    return made


def trial(browser: Browser, relations: Path, seed: int, options: argparse.Namespace, flags: list[str]) -> list[float]:
    lines = (options.gold / "gold.jsonl").read_bytes().splitlines()
    random.Random(seed).shuffle(lines)
    half = len(lines) // 2
    documents = {document["id"]: document for document in map(json.loads, lines[:half])}
    with tempfile.TemporaryDirectory() as name:
        seen, held_out, triples, page, marks = (
            Path(name, file) for file in ("seen.jsonl", "held-out.jsonl", "triples.jsonl", "review.html", "marks.yaml")
        )
        seen.write_bytes(b"\n".join(lines[:half]))
        held_out.write_bytes(b"\n".join(lines[half:]))
        triplemill("extract", seen, "--relations", relations, "-o", triples, *flags)
        triplemill("review", triples, "--relations", relations, "--seed", seed, "-o", page)
        found = map(json.loads, triples.read_bytes().splitlines())
        verdicts = {triple["triple_id"]: is_right(triple, documents[triple["doc_id"]]) for triple in found}
        made = mark(browser, page, options.order, verdicts, marks)
        before, after = (
            json.loads(triplemill("eval", "triples", held_out, "--relations", file, "--json", *flags))
            for file in (relations, marks)
        )
    figures = "  ".join(f"{key} {before[key]:.1f} -> {after[key]:.1f}" for key in ("precision", "recall", "f1"))
    print(f"{relations.name}  seed {seed}  {sum(made):2} of {len(made)} right  {figures}", flush=True)
    return [before["f1"], after["f1"]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("gold", type=Path)
    parser.add_argument("--order", choices=["mixed", "unsure", "sure"], default="mixed")
    parser.add_argument("--seeds", type=int, default=3)
    options, flags = parser.parse_known_args()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium") or shutil.which("google-chrome"))
        trials = [
            trial(browser, relations, seed, options, flags)
            for relations in sorted(options.gold.glob("relations-*.yaml"))
            for seed in range(1, options.seeds + 1)
        ]
    before, after = map(statistics.mean, zip(*trials, strict=True))
    gains = [second - first for first, second in trials]
    print(
        f"Mean F1 {before:.1f} -> {after:.1f}: {after - before:+.1f}, from {min(gains):+.1f} to {max(gains):+.1f};"
        f" higher in {sum(gain > 0 for gain in gains)} of {len(gains)} trials"
    )


if __name__ == "__main__":
    main()
