"""Measure the faithfulness checker on the answers, summaries and reports of LLMs.

python -m benchmarks.grounded DATA [--model fast] [--only ragtruth,citations]

Nothing here was trained or tuned on. Of each `dev` file, only the half for reporting is read.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import mean

import numpy as np
import yaml

import gfd
from benchmarks.arguments import add_only, data_parser
from benchmarks.measures import heading, row, spearman
from gfd.stats.ranking import area_under_curve
from training.faithfulness.corpora import Row, development_half, read_corpus

RISK, HALLUCINATION = "faithfulness.risk", "faithfulness.hallucination"
COLUMNS = (
    "outputs",
    "response F1",
    "span F1",
    "faithful marked",
    "faulty marked",
    "precision",
    "AUC",
    "ECE",
)
Results = Sequence[gfd.ItemResult]


def is_faulty(item: gfd.Item) -> bool:
    return not item.extra["labels"]["faithful"]


def f1(found: set[object], gold: set[object]) -> float:
    return 2 * len(found & gold) / max(1, len(found) + len(gold))


def calibration_error(items: Results) -> float:
    """Compute the expected calibration error, over ten bins of equal width."""
    risks = np.array([item.scores[RISK] for item in items])
    gaps = risks - np.array(list(map(is_faulty, items)))
    bins = np.minimum(9, (10 * risks).astype(int))
    return float(np.abs(np.bincount(bins, gaps)).sum() / len(items))


def show(name: str, items: Results) -> None:
    marked = {at for at, item in enumerate(items) if item.scores[HALLUCINATION]}
    faulty = {at for at, item in enumerate(items) if is_faulty(item)}
    marked_characters, faulty_characters = set(), set()
    for at, item in enumerate(items):
        for finding in item.findings:
            if finding.kind in ("contradiction", "unsupported"):
                marked_characters |= {(at, place) for place in range(finding.start, finding.end)}
        for error in item.extra["labels"].get("errors", ()):
            faulty_characters |= {(at, place) for place in range(error["start"], error["end"])}
    row(
        name,
        len(items),
        f1(marked, faulty),
        f1(marked_characters, faulty_characters) if faulty_characters else "",
        len(marked - faulty) / (len(items) - len(faulty)),
        len(marked & faulty) / len(faulty),
        len(marked & faulty) / len(marked),
        area_under_curve([item.scores[RISK] for item in items], list(map(is_faulty, items))),
        calibration_error(items),
    )


@dataclass(frozen=True)
class Benchmark:
    data: Path
    model: str
    inputs: int

    def evaluate(
        self, rows: Sequence[Row], metrics: Sequence[str] = (RISK, HALLUCINATION)
    ) -> Results:
        numbered = [own | {"id": str(number)} for number, own in enumerate(rows)]
        return gfd.evaluate(
            numbered, metrics=metrics, options={"faithfulness.model": self.model}
        ).items

    def by_dataset(self, corpus: str, rows: Sequence[Row]) -> Results:
        items = self.evaluate(rows)
        heading(corpus, *COLUMNS)
        for name in sorted({item.extra["dataset"] for item in items}):
            show(name, [item for item in items if item.extra["dataset"] == name])
        show("all", items)
        return items

    def ragtruth(self) -> None:
        self.by_dataset("ragtruth", read_corpus(self.data, "ragtruth", "test_sample"))

    def faithjudge(self) -> None:
        by_input = defaultdict(list)
        for own in read_corpus(self.data, "faithjudge", "test_sample"):
            by_input[str(own["source"])].append(own)
        chosen = Random(0).sample(list(by_input.values()), len(by_input))[: self.inputs]
        systems = defaultdict(list)
        for item in self.by_dataset("faithjudge", [own for rows in chosen for own in rows]):
            systems[item.system].append(item)
        labelled = [mean(map(is_faulty, own)) for own in systems.values()]
        heading(f"{len(systems)} models", "Spearman with the judge's rate")
        for metric in (HALLUCINATION, RISK):
            rates = [mean(item.scores[metric] for item in own) for own in systems.values()]
            row(metric, spearman(rates, labelled))

    def citations(self) -> None:
        """Cite a passage for each sentence of faithful answers: the right one, or a wrong one.

        The right passage is the one with most of the sentence's word pairs. A sentence is used only
        if that one has a third of them and the wrong one has none, so that the label is safe.
        """

        def word_pairs(text: str) -> set[tuple[str, ...]]:
            words = re.findall(r"\w+", text.lower())
            return set(pairwise(words))

        right, moved = [], []
        for own in development_half(self.data, "ragtruth", tuning=False):
            if not (own["labels"]["faithful"] and isinstance(own["source"], list)):
                continue
            for sentence in re.findall(r"[A-Z][^.:\n]{40,}(?=\.\s)", own["text"]):
                pairs = word_pairs(sentence)
                shared = [len(pairs & word_pairs(passage)) for passage in own["source"]]
                if max(shared) >= len(pairs) / 3 and min(shared) == 0 and "assage" not in sentence:
                    for rows, count in ((right, max(shared)), (moved, 0)):
                        rows.append(own | {"text": f"{sentence} [{shared.index(count) + 1}]."})
        heading("citations", "claims", "with a `citation` finding", "not counted as backed")
        for name, rows in (("right", right), ("moved to a wrong passage", moved)):
            items = self.evaluate(rows, ["faithfulness.citations"])
            found = mean(any(f.kind == "citation" for f in item.findings) for item in items)
            failed = mean(item.scores["faithfulness.citations"] == 0 for item in items)
            row(name, len(items), float(found), float(failed))

    def refusals(self) -> None:
        """A language model wrote and labelled these texts, without seeing gfd's patterns."""
        heading("refusals", "texts", "counted as declined")
        for name, texts in yaml.safe_load(
            Path(__file__).with_name("refusals.yaml").read_bytes()
        ).items():
            score = gfd.evaluate(texts, metrics=["declined"]).systems["outputs"].scores["declined"]
            row(name, len(texts), score.value)


if __name__ == "__main__":
    parser = data_parser(__doc__)
    parser.add_argument("--model", default="default")
    parser.add_argument("--inputs", type=int, default=40, help="how many of FaithJudge's to use")
    add_only(parser, ("ragtruth", "faithjudge", "citations", "refusals"))
    arguments = parser.parse_args()
    for part in arguments.only:
        getattr(Benchmark(arguments.data, arguments.model, arguments.inputs), part)()
