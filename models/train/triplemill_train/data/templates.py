"""Labelled sentences written from the grammar in `grammar/`.

Wikipedia data lets a model guess a relation from the types of its arguments. These sentences hold the
types still and vary the predicate, its direction and whether it is asserted. Each YAML file describes
its own notation.
"""

from __future__ import annotations

import random
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

_CHOICE = re.compile(r"\(([^()]*)\)")
_SYMBOL = re.compile(r"\$([A-Za-z][A-Za-z0-9_]*)(?:\.(he|his|whom|who|caps)\b)?")
_MARK = re.compile(r"<(\w+):(\w*)>")
_VALUES = {"when", "year", "money", "number", "job"}


@dataclass(frozen=True)
class Written:
    """A sentence, its mentions (start, end, type) and all of its facts (head, relation, tail)."""

    text: str
    mentions: list[tuple[int, int, str]]
    facts: list[tuple[int, str, int]]
    about: str


@dataclass(frozen=True)
class Described:
    """A relation as a user would name it. `kin` are not safe negatives for it."""

    names: list[str]
    description: str
    symmetric: bool
    kin: list[str]


class _MisfitError(Exception):
    """The frame needs something that the relation lacks."""


@cache
def _load(name: str) -> dict[str, Any]:
    path = Path(__file__).with_name("grammar") / f"{name}.yaml"
    return dict(yaml.safe_load(path.read_text(encoding="utf-8")))


@cache
def _split(text: str, separator: str = ",") -> tuple[str, ...]:
    return tuple(part.strip() for part in text.split(separator) if part.strip())


@cache
def _signature(relation: str) -> tuple[str, str, str]:
    head, tail, flags = _load("relations")[relation]["sig"].split()
    return head, tail, flags


def relations() -> dict[str, Described]:
    """Every relation that `write` can state, by id. Kinship is mutual and includes inverses."""
    base: dict[str, tuple[str, str, bool]] = {}
    kin: dict[str, set[str]] = {}
    families: dict[str, list[str]] = {}
    for key, spec in _load("relations").items():
        base[key] = (spec["names"], f"the head {spec['means']}", "s" in _signature(key)[2])
        family = [key]
        if "inverse" in spec:
            other, names = _split(spec["inverse"], "=")
            base[other] = (names, "the tail " + spec["means"].replace("the tail", "the head"), False)
            family.append(other)
        families.update(dict.fromkeys(family, family))
    for key, spec in _load("relations").items():
        for other in [key, *spec.get("kin", "").split()]:
            for left in families[key]:
                for right in families.get(other, [other]):
                    kin.setdefault(left, set()).add(right)
                    kin.setdefault(right, set()).add(left)
    return {
        key: Described(list(_split(names)), description, symmetric, sorted(kin[key] - {key}))
        for key, (names, description, symmetric) in base.items()
    }


def _inflect(verb: str) -> tuple[str, str, str, str]:
    """Third person, past, past participle and gerund."""
    stem = verb + verb[-1] if verb in _load("frames")["doubled"].split() else verb
    if re.search("[^aeiou]y$", verb):
        third, past = verb[:-1] + "ies", verb[:-1] + "ied"
    else:
        third = verb + ("es" if re.search("(s|sh|ch|x|o)$", verb) else "s")
        past = stem.removesuffix("e") + "ed"
    gerund = re.sub("ie$", "y", stem) if verb.endswith("ie") else re.sub("(?<!e)e$", "", stem)
    past, participle = _load("frames")["irregular"].get(verb, f"{past} {past}").split()
    return "has" if verb == "have" else third, past, participle, gerund + "ing"


@cache
def _forms(phrase: str) -> dict[str, str]:
    """The forms of a verb phrase that frames refer to. `~` marks a state, `+` allows the passive."""
    state, passive = "~" in phrase, "+" in phrase
    base = phrase.lstrip("~+")
    verb, space, rest = base.partition(" ")
    rest = space + rest
    be, are = ("is", "are") if state else ("was", "were")
    if verb == "be":
        forms = {"fin": be + rest, "plural": are + rest, "neg": f"{be} not{rest}", "aux": be}
        forms |= {"asked": rest, "reduced": rest, "ing": "being" + rest, "never": f"was never{rest}"}
        done = "been" + rest
    else:
        third, past, participle, gerund = (form + rest for form in _inflect(verb))
        do, done = "does" if state else "did", participle
        forms = {"fin": third if state else past, "plural": base if state else past, "aux": do}
        forms |= {"neg": f"{do}( not| not|n't) {base}", "asked": base, "ing": gerund, "headline": third}
        forms["never"] = f"(never {past}|has never {done})"
    forms |= {"base": base, "done": done, "inf": base if state else f"have {done}"}
    last = base.split()[-1]
    if last in ("in", "at", "to", "for", "with", "from", "on", "by", "under", "against"):
        forms["gap"] = last
    if not state:
        forms |= {"did": forms["fin"], "having": f"having {done}"}
    if passive:
        forms |= {"by": f"{done} by", "be": be, "are": are}
    return forms


class _Sentence:
    """One attempt at filling a frame."""

    def __init__(self, rng: random.Random, pools: Mapping[str, Sequence[str]]) -> None:
        self.rng, self.pools = rng, pools
        self.kinds: dict[str, str] = {}
        self.entities: dict[str, tuple[str, str, str, bool]] = {}  # prefix, name, type, feminine
        self.words: dict[str, str] = {}

    def use(self, relation: str, head: str, tail: str, suffix: str = "") -> None:
        """Bind a relation's argument kinds and one choice of each of its wordings."""
        spec = _load("relations")[relation]
        self.kinds[head], self.kinds[tail], flags = _signature(relation)
        words = dict(_forms(self.rng.choice(_split(spec["verbs"]))))
        for key in ("role", "tail_role", "event", "near", "both"):
            if key in spec:
                words[key] = self.rng.choice(_split(spec[key]))
        for key in ("role", "tail_role"):
            if key in words and self.kinds[tail] != "disease":  # "asthma cause aspirin" is not English
                words[key + "_noun"] = " ".join(words[key].split()[1:-1])
        if "near" in words:
            words["near"] = _forms(words["near"])["fin"]
        if "free" in spec:
            words["free"] = self.rng.choice(_split(spec["free"], ";"))
        ends = [word for flag, word in (("t", "$at"), ("m", "for $money"), ("p", "$where")) if flag in flags]
        words["end"] = " ".join(word for word in reversed(ends) if self.rng.random() < 0.3)
        words["start"] = "($at,|$opener|||)" if "t" in flags else "($opener|||)"
        self.words |= {key + suffix: value for key, value in words.items()}

    def choose(self, text: str) -> str:
        while "(" in text:
            text = _CHOICE.sub(lambda match: self.rng.choice(match[1].split("|")), text)
        return text

    def spell(self, text: str) -> str:
        parts = _load("names")["parts"]
        text = self.choose(text.replace("(", "~("))
        text = _SYMBOL.sub(lambda match: self.spell(self.rng.choice(_split(parts[match[1]]))), text)
        return re.sub("#", lambda _: str(self.rng.randrange(10)), text.replace("~", ""))

    def entity(self, key: str) -> tuple[str, str, str, bool]:
        while key not in self.entities:
            kind = _load("names")["kinds"][self.kinds[key]]
            pool = self.pools.get(kind["type"])
            if pool and self.rng.random() < kind.get("real", 0):
                prefix, name = "", self.rng.choice(pool)
            else:
                prefix, _, name = self.spell(self.rng.choice(_split(kind["as"], ";"))).rpartition("^")
            if any(name == other[1] for other in self.entities.values()):
                raise _MisfitError
            self.entities[key] = (prefix, name.replace("¤", "$"), kind["type"], self.rng.random() < 0.5)
        return self.entities[key]

    def symbol(self, match: re.Match[str]) -> str:
        key, form = match[1], match[2] or ""
        if key in self.words:
            return self.expand(self.words[key])
        if key in _load("frames")["words"]:
            return self.expand(self.rng.choice(_split(_load("frames")["words"][key], ";")))
        kind = key.rstrip("0123456789")
        if kind in _load("names")["kinds"]:
            key = key if key != kind else f"{kind}_{len(self.kinds)}"
            self.kinds[key] = kind
        if key not in self.kinds or (form and self.kinds[key] in _VALUES):
            raise _MisfitError
        prefix, _, type_, _ = self.entity(key)
        if form in ("who", "whom"):
            return form if type_ == "PER" else "which"
        return f"{'' if form else prefix}<{key}:{form}>"

    def expand(self, text: str) -> str:
        return _SYMBOL.sub(self.symbol, self.choose(text))

    def render(self, frame: str) -> tuple[str, list[tuple[int, int, str]], list[str]]:
        """The text, its mentions and the entity of each. A pronoun is a mention of its antecedent."""
        marked = " ".join(self.expand(frame).replace("[", "(").replace("]", ")").split())
        marked = re.sub(r" (?=[,.;?)])", "", marked)
        marked = re.sub(r",+(?=[,.;?])", "", marked)
        marked = re.sub(r"\b([Tt]he|[Aa]n?) the ", r"\1 ", marked)
        text, position, mentions, keys = "", 0, [], []
        for match in _MARK.finditer(marked):
            _, name, type_, feminine = self.entities[match[1]]
            if match[2] == "caps":
                name = name.upper()
            elif match[2]:
                forms = (("she", "her") if feminine else ("he", "his")) if type_ == "PER" else ("it", "its")
                name, type_ = forms[match[2] == "his"], "PRON"
            text += marked[position : match.start()]
            mentions.append((len(text), len(text) + len(name), type_))
            keys.append(match[1])
            text, position = text + name, match.end()
        text += marked[position:]
        first = re.search(r"\w", text)
        if first and len(first[0].upper()) == 1:
            text = text[: first.start()] + first[0].upper() + text[first.end() :]
        return text[:-1] if text.endswith("..") else text, mentions, keys


@cache
def _partners(relation: str, head: str | None, tail: str | None) -> list[str]:
    """Relations that can share a sentence with `relation`; those with its signature come up more often."""
    found = []
    for other in _load("relations"):
        other_head, other_tail, flags = _signature(other)
        fits = head in (None, other_head) and tail in (None, other_tail)
        if fits and other != relation and "x" not in flags:
            found += [other] * (3 if (other_head, other_tail) == _signature(relation)[:2] else 1)
    return found


def _attempt(sentence: _Sentence, group: Mapping[str, Any], relation: str) -> Written:
    rng, specs = sentence.rng, _load("relations")
    head, tail, flags = _signature(relation)
    if tail in _VALUES:
        flags += "v"
    if set(group.get("needs", "")) - set(flags) or set(group.get("unless", "")) & set(flags):
        raise _MisfitError
    sentence.use(relation, "H", "T")
    sentence.kinds |= {"H2": head, "H3": head, "T2": tail, "T3": tail, "T4": tail}
    bound = {"r": relation}
    if "second" in group:
        left, right = group["second"].split()
        partners = _partners(relation, sentence.kinds.get(left), sentence.kinds.get(right))
        if not partners:
            raise _MisfitError
        bound["r2"] = rng.choice(partners)
        sentence.use(bound["r2"], left, right, "2")
    frame, _, stated = rng.choice(_split(group["lines"], "\n")).partition("=>")
    triples = [fact.split() for fact in _split(stated or group.get("facts", ""))]
    text, mentions, keys = sentence.render(frame)
    facts = set()
    for left, symbol, right in triples:
        key = bound.get(symbol, symbol)
        for i in (i for i, entity in enumerate(keys) if entity == left):
            for j in (j for j, entity in enumerate(keys) if entity == right):
                facts.add((i, key, j))
                if "s" in _signature(key)[2]:
                    facts.add((j, key, i))
                if "inverse" in specs[key]:
                    facts.add((j, _split(specs[key]["inverse"], "=")[0], i))
    about = bound.get(triples[0][1], triples[0][1]) if group.get("fixed") else relation
    if "inverse" in specs[about] and rng.random() < 0.5:
        about = _split(specs[about]["inverse"], "=")[0]
    return Written(text, mentions, sorted(facts), about)


def write(count: int, seed: int, names: Mapping[str, Sequence[str]]) -> list[Written]:
    """Write `count` sentences. `names` holds real names by type, mixed with the grammar's own."""
    rng = random.Random(seed)
    groups = list(_load("frames")["groups"].values())
    ids = list(_load("relations"))
    written: list[Written] = []
    for group in rng.choices(groups, [group["weight"] for group in groups], k=count):
        while True:
            try:
                written.append(_attempt(_Sentence(rng, names), group, rng.choice(ids)))
            except _MisfitError:
                continue
            break
    return written
