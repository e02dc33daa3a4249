"""Texts that a language model wrote one by one, with the errors that it planted and labelled.

In a text, `{{right||wrong|c}}` gives faithful words and an alternative that the source
contradicts (`c`) or does not support (`u`). One example in eight is held out.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

_CHOICE = re.compile(r"\{\{([^{}]*?)\|\|([^{}]+?)\|([cu])\}\}")
_TYPES = {"c": "contradiction", "u": "unsupported"}
_HELD_OUT_EVERY = 8


def generate(held_out: bool = False) -> Iterator[list[dict[str, Any]]]:
    """Yield the rows of each example: the faithful one, and then one for each error."""
    for path in sorted(Path(__file__).parent.glob("*.yaml")):
        for number, example in enumerate(yaml.safe_load(path.read_bytes())):
            if (number % _HELD_OUT_EVERY == 0) == held_out:
                yield list(versions(example))


def versions(example: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """Yield a text with all its faithful words, and then with each one of its errors."""
    marked = example["text"].strip()
    yield example | {"text": _faithful(marked), "labels": {"faithful": 1, "errors": []}}
    for choice in _CHOICE.finditer(marked):
        before, after = _faithful(marked[: choice.start()]), _faithful(marked[choice.end() :])
        error = {"type": _TYPES[choice[3]], "start": len(before), "end": len(before + choice[2])}
        labels = {"faithful": 0, "errors": [error]}
        yield example | {"text": before + choice[2] + after, "labels": labels}


def _faithful(marked: str) -> str:
    return _CHOICE.sub(r"\1", marked)
