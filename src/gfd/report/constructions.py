"""The ERG's construction names in words."""

import tomllib
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

_MEANINGS: dict[str, str] = tomllib.loads(
    Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")
)


@cache
def explain(name: str) -> str:
    """The name itself, where it is not known."""
    return next((words for pattern, words in _MEANINGS.items() if fnmatchcase(name, pattern)), name)
