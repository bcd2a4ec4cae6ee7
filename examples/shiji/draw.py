"""Turns the GraphML on standard input into Graphviz's DOT."""

import json
import sys
from xml.etree import ElementTree


def quoted(text: str | None) -> str:
    return json.dumps(text, ensure_ascii=False)


def main() -> None:
    root = ElementTree.parse(sys.stdin.buffer)
    labels = {key.get("id") for key in root.iterfind("{*}key") if key.get("attr.name") == "label"}
    lines = ["digraph { overlap=false; node [shape=plain]; edge [len=1.2, color=gray, fontcolor=brown, arrowsize=0.6]"]
    for part in root.iterfind("{*}graph/*[{*}data]"):
        label = next(data.text for data in part if data.get("key") in labels)
        ends = [part.get("source"), part.get("target")] if part.get("source") else [part.get("id")]
        lines.append(f"{' -> '.join(map(quoted, ends))} [label={quoted(label)}]")
    sys.stdout.buffer.write("\n".join([*lines, "}\n"]).encode())


if __name__ == "__main__":
    main()
