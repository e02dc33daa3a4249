"""The captioners on the six variants of ShapeWorld, with their learning curves."""

import json
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import gfd
from benchmarks.measures import heading, row
from benchmarks.trained.curves import draw_curves
from benchmarks.trained.runs import Runs, keep
from gfd.tasks.shapeworld.parser import parse_caption
from gfd.tasks.shapeworld.semantics import TRUE, truth
from gfd.tasks.shapeworld.world import read_world

FIRST_VARIANT = "existential-oneshape"
# Each run's minutes, and the truth that Xie (2023) published for it.
RUNS = {
    ("lrcn", FIRST_VARIANT): (5, "high"),
    ("lrcn", "existential-multishapes"): (15, "1.0"),
    ("lrcn", "spatial-twoshapes"): (10, "fairly high"),
    ("lrcn", "spatial-multishapes"): (10, "far lower"),
    ("lrcn", "quantification-count"): (5, "0.50"),
    ("lrcn", "quantification-ratio"): (5, "0.46"),
    ("show-and-tell", FIRST_VARIANT): (5, "below LRCN"),
    ("show-and-tell", "existential-multishapes"): (15, "about 0.9"),
}
TEST_SCENES = 1000
METRICS = [
    "grammaticality",
    "faithfulness.truth",
    "faithfulness.truth_shuffled",
    "diversity.word",
    "diversity.parse",
    "bleu",
]


def first_rows(path: Path, count: int) -> list[dict]:
    with path.open(encoding="utf-8") as lines:
        rows = list(map(json.loads, islice(lines, count)))
    return [{**entry, "image": str(path.parent / entry["image"])} for entry in rows]


def images_and_captions(path: Path) -> Iterator[dict]:
    """Leave out the world models, which take most of the time to read and are not trained on."""
    with path.open(encoding="utf-8") as lines:
        for entry in map(json.loads, lines):
            yield {"image": str(path.parent / entry["image"]), "text": entry["text"]}


def constant_truth(scenes: Path, tests: list[dict]) -> tuple[str, float]:
    """Find the common training caption that is true of most training scenes, and test it."""

    def share_true(caption: str, worlds: list) -> float:
        return sum(truth(parse_caption(caption), world) == TRUE for world in worlds) / len(worlds)

    training = first_rows(scenes / "train.jsonl", 5000)
    worlds = [read_world(entry["source"]) for entry in training[:200]]
    common = [text for text, _ in Counter(entry["text"] for entry in training).most_common(500)]
    best = max(common, key=lambda caption: share_true(caption, worlds))
    return best, share_true(best, [read_world(entry["source"]) for entry in tests])


def values_of(scored: gfd.SystemResult | gfd.Slice) -> dict[str, float | None]:
    return {name: scored.scores[name].value for name in METRICS}


def captioner(runs: Runs, kind: str, variant: str) -> None:
    name, scenes = f"{kind}-{variant}", runs.folder / "scenes" / variant
    minutes, published = RUNS[kind, variant]
    # As in the published runs, the CNN has been trained before. Here that is on single shapes.
    first_run = f"lrcn-{FIRST_VARIANT}"
    start = None if name == first_run else runs.folder / first_run
    validation = scenes / "validation.jsonl"
    rows = images_and_captions(scenes / "train.jsonl")
    model = runs.model(name, kind, rows, validation=validation, minutes=minutes, model=start)
    tests = first_rows(scenes / "test.jsonl", TEST_SCENES)
    (system,) = gfd.evaluate(
        model.generate(tests), task="shapeworld", metrics=METRICS
    ).systems.values()
    outputs = gfd.read(runs.folder / name / "validation.jsonl")
    curves = gfd.evaluate(outputs, task="shapeworld", metrics=METRICS, by=["step"]).systems[kind]
    caption, constant = constant_truth(scenes, tests)
    row(name, *values_of(system).values(), constant, published)
    figures = {"test": values_of(system), "best constant caption": [caption, constant]}
    steps = curves.slices["step"]
    figures["steps"] = list(map(int, steps))
    figures |= {metric: [values_of(part)[metric] for part in steps.values()] for metric in METRICS}
    keep(name, figures, runs.folder / name)


def captioners(runs: Runs) -> None:
    heading("run", *METRICS, "the best constant caption", "published truth")
    for kind, variant in RUNS:
        captioner(runs, kind, variant)
    draw_curves([f"{kind}-{variant}" for kind, variant in RUNS])
