"""Modern prose for the error detector to learn from: the outputs of LLMs, and texts written for it.

A model wrote the texts in this folder. They are correct, and full of what a treebank of older text
lacks: lists, labels, titles, units, code and TeX.
"""

from collections.abc import Iterator
from pathlib import Path

import yaml

from training.faithfulness import reports, written
from training.treebank import read_rows

_CORPORA = ("ragtruth", "d2t_eval", "expertqa", "factcg")


def prose_texts(data: Path) -> Iterator[tuple[str, str]]:
    """Yield each text after the name of its origin."""
    for path in sorted(Path(__file__).parent.glob("*.yaml")):
        for text in yaml.load(path.read_bytes(), yaml.CSafeLoader):
            yield "prose", text
    for origin, examples in (
        ("written", written.generate()),
        ("reports", reports.generate("linker")),
    ):
        for faithful, *_ in examples:
            yield origin, faithful["text"]
    for corpus in _CORPORA:
        for row in read_rows(data / f"grounded/{corpus}/train.jsonl.gz"):
            yield corpus, row["text"]
