"""Sentences with the errors that people make. A model wrote and labelled them.

In a sentence, `{wrong|right|kind}` gives the faulty words, their correction and the kind of error.
"""

import re
from collections.abc import Iterator
from pathlib import Path

import yaml

from training.corruptions import ERRORS
from training.example import TrainingSentence
from training.treebank import bare_leaves

_MARK = re.compile(rf"\{{([^{{}}|]+)\|([^{{}}|]+)\|({'|'.join(ERRORS)})\}}")


def read_slips() -> list[str]:
    """Return the marked sentences."""
    files = sorted(Path(__file__).parent.glob("*.yaml"))
    return [line for path in files for line in yaml.load(path.read_bytes(), yaml.CSafeLoader)]


def slip_pair(marked: str) -> Iterator[TrainingSentence]:
    """Yield a marked sentence without its error, and then with it."""
    before, wrong, right, kind, after = _MARK.split(marked)
    yield TrainingSentence(bare_leaves(before + right + after))
    words = bare_leaves(before + wrong + after)
    faulty = words[len(bare_leaves(before)) : len(bare_leaves(before + wrong))]
    kept = {word.form for word in bare_leaves(right)}
    for word in [word for word in faulty if word.form not in kept] or faulty:
        word.error = kind
    yield TrainingSentence(words, grammatical=False)
