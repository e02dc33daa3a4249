"""Does faithfulness catch each kind of contradiction, and leave correct texts alone?

python -m benchmarks.corruptions [--part tuning]

The worlds in corruptions.yaml are made up. A text describes two things in sentences drawn at
random; a corruption changes one sentence. It is caught if a contradiction is marked there.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random
from statistics import mean
from typing import Any

import yaml

import gfd
from benchmarks.measures import heading, row

TEXTS = 25
WORLDS = Path(__file__).with_suffix(".yaml")


@dataclass
class Story:
    world: dict[str, Any]
    random: Random

    def __post_init__(self) -> None:
        self.names = self.random.sample(self.world["names"], 2)
        self.values: dict[tuple[str, str], Any] = {}
        self.frames: dict[tuple[str, str], Any] = {}
        people = iter(self.random.sample(self.world["others"], 4))
        for attribute, about in self.world["attributes"].items():
            if "range" in about:
                values = self.random.sample(range(*about["range"]), 2)
            else:
                values = [
                    self.random.random() < 0.5 if "denied" in about else next(people) for _ in "ab"
                ]
            for name, value in zip(self.names, values, strict=True):
                self.values[name, attribute] = value
                self.frames[name, attribute] = self.random.randrange(len(about["said"]))
        self.link = self.random.choice(self.world["relation"]["said"])

    def source(self) -> object:
        relation, (first, second) = self.world["relation"]["name"], self.names
        if self.world["form"] == "triples":
            return [[*key, self._with_unit(key[1], v)] for key, v in self.values.items()] + [
                [first, relation, second]
            ]
        records = [
            {"name": name} | {a: v for (owner, a), v in self.values.items() if owner == name}
            for name in self.names
        ]
        records[0][relation] = second
        return records if self.world["form"] == "list" else {self.world["form"]: records}

    def _with_unit(self, attribute: str, value: object) -> object:
        unit = self.world["attributes"][attribute].get("unit")
        return f"{value} {unit}" if unit else value

    def sentence(self, key: tuple[str, str], value: object, unit: str = "unit") -> str:
        about = self.world["attributes"][key[1]]
        frame = about["denied" if value is False else "said"][self.frames[key]]
        return frame.format(it=key[0], value=value, unit=about.get(unit))

    def sentences(self) -> dict[object, str]:
        keys = sorted(self.values, key=lambda key: self.names.index(key[0]))
        told: dict[object, str] = {key: self.sentence(key, self.values[key]) for key in keys}
        return told | {"link": self.link.format(it=self.names[0], value=self.names[1])}

    def corruptions(self) -> Iterator[tuple[str, object, str]]:
        """Each kind, with the sentence that it replaces and the new one."""
        attributes, pick = self.world["attributes"], self.random.choice
        name, other = self.random.sample(self.names, 2)
        numbers = [a for a in attributes if "range" in attributes[a]]
        switches = [a for a in attributes if "denied" in attributes[a]]
        people = [a for a in attributes if a not in numbers + switches]

        key = name, pick(numbers + people)
        yield "wrong entity", key, self.sentence(key, self.values[other, key[1]])
        taker, giver = self.random.sample(pick([numbers, people]), 2)
        if self.values[name, giver] != self.values[name, taker]:
            yield (
                "wrong attribute",
                (name, taker),
                self.sentence((name, taker), self.values[name, giver]),
            )
        yield "swapped arguments", "link", self.link.format(it=self.names[1], value=self.names[0])
        key = name, pick(switches)
        yield "flipped negation", key, self.sentence(key, not self.values[key])
        key = name, pick(numbers)
        yield "wrong number", key, self.sentence(key, self.values[key] + pick([-7, -3, 2, 11]))
        key = name, pick([a for a in numbers if "wrong_unit" in attributes[a]])
        yield "wrong unit", key, self.sentence(key, self.values[key], "wrong_unit")


def rows_of(world: dict[str, Any]) -> Iterator[dict[str, Any]]:
    for seed in range(TEXTS):
        story = Story(world, Random(seed))
        told, source = story.sentences(), story.source()
        yield {"text": " ".join(told.values()), "source": source, "kind": "untouched"}
        for kind, key, sentence in story.corruptions():
            text = " ".join((told | {key: sentence}).values())
            span = text.index(sentence), text.index(sentence) + len(sentence)
            yield {"text": text, "source": source, "kind": kind, "span": span}


def is_flagged(item: gfd.ItemResult) -> bool:
    if item.extra["kind"] == "untouched":
        return bool(item.findings)
    start, end = item.extra["span"]
    return any(f.kind == "contradiction" and start <= f.start < end for f in item.findings)


def main(part: str) -> None:
    worlds = yaml.safe_load(WORLDS.read_text(encoding="utf-8"))[part]
    flagged: dict[str, dict[str, list[bool]]] = defaultdict(lambda: defaultdict(list))
    for name, world in worlds.items():
        for item in gfd.evaluate(list(rows_of(world)), metrics=["faithfulness"]).items:
            for column in (name, "all"):
                flagged[item.extra["kind"]][column].append(is_flagged(item))
    heading(f"flagged, of {TEXTS} texts a world", *worlds, "all")
    for kind, columns in flagged.items():
        row(kind, *(f"{mean(columns[name]):.0%}" for name in (*worlds, "all")))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--part", choices=["reported", "tuning"], default="reported")
    main(parser.parse_args().part)
