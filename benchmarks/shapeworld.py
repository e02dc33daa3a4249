"""`faithfulness.truth` against ShapeWorld's labels, and reference metrics on false captions.

python -m benchmarks.shapeworld DATA
"""

from pathlib import Path
from random import Random
from statistics import mean, median

from sacrebleu import BLEU

import gfd
from benchmarks.arguments import data_parser
from benchmarks.measures import heading, row
from gfd.stats.ranking import area_under_curve
from gfd.tasks.shapeworld.dataset import VARIANTS, make_row, try_caption
from gfd.tasks.shapeworld.scenes import world_model
from gfd.tasks.shapeworld.world import COLOURS

TRUTH, SHUFFLED, TUPLES = "faithfulness.truth", "faithfulness.truth_shuffled", "caption_tuple_f1"
SCENES = 300
SHUFFLED_SCENES = 2000
OPPOSITES = {"left": "right", "above": "below", "more": "less", "least": "most"}
OPPOSITES |= {second: first for first, second in OPPOSITES.items()}


def agreement(data: Path) -> None:
    items = gfd.read(data / "shapeworld/labelled.jsonl.gz")
    scored = gfd.evaluate(items, task="shapeworld", metrics=[TRUTH]).items
    heading("labelled captions", "rows", "agreement")
    for name, has_quirk in (("with no quirk", False), ("whose label goes against English", True)):
        own = [item for item in scored if bool(item.extra["quirk"]) == has_quirk]
        row(
            name, len(own), f"{mean(i.scores[TRUTH] == i.extra['labels']['true'] for i in own):.2%}"
        )


def with_one_word_changed(caption: str, random: Random) -> str:
    words = caption.removesuffix(".").split()
    places = [at for at, word in enumerate(words) if word.lower() in OPPOSITES]
    if places := places or [at for at, word in enumerate(words) if word in COLOURS]:
        word = words[at := random.choice(places)].lower()
        words[at] = OPPOSITES.get(word) or random.choice([c for c in COLOURS if c != word])
    return " ".join(words).capitalize() + "."


def false_captions() -> None:
    """Score a new true caption of each scene, and a reference made false by changing one word."""
    bleu = BLEU(effective_order=True)
    heading("median score: true, false captions", "BLEU-4", "tuple F1", "AUC: BLEU-4", "tuple F1")
    for variant in VARIANTS:
        random, rows = Random(0), []
        for number in range(SCENES):
            world, references = make_row(variant, "test", number, seed=0)
            fresh = next(filter(None, (try_caption(variant, world, random) for _ in range(9999))))
            for text in (fresh, with_one_word_changed(random.choice(references), random)):
                rows.append({"text": text, "source": world_model(world), "references": references})
        items = gfd.evaluate(rows, task="shapeworld", metrics=[TRUTH, TUPLES]).items
        assert all(item.scores[TRUTH] for item in items[::2])
        false = [
            item
            for item in items[1::2]
            if item.findings and item.findings[0].kind == "contradiction"
        ]
        groups = [
            [
                [bleu.sentence_score(i.text, i.references).score for i in group]
                for group in (items[::2], false)
            ],
            [[100 * i.scores[TUPLES] for i in group] for group in (items[::2], false)],
        ]
        medians = [f"{median(good):.0f}, {median(bad):.0f}" for good, bad in groups]
        areas = [
            area_under_curve(good + bad, [True] * len(good) + [False] * len(bad))
            for good, bad in groups
        ]
        row(variant, *medians, *areas)


def informativeness() -> None:
    heading("training captions", "true of another scene")
    for variant in VARIANTS:
        made = (make_row(variant, "train", number, seed=0) for number in range(SHUFFLED_SCENES))
        rows = [{"text": caption, "source": world_model(world)} for world, (caption,) in made]
        result = gfd.evaluate(rows, task="shapeworld", metrics=[SHUFFLED])
        row(variant, result.systems["outputs"].scores[SHUFFLED].value)


if __name__ == "__main__":
    agreement(data_parser(__doc__).parse_args().data)
    false_captions()
    informativeness()
