"""Define a reading: one guess at which calculation, on which cells, an assertion describes."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gfd.faithfulness.proofs.amounts import Amount
from gfd.faithfulness.proofs.table_index import Units


@dataclass(frozen=True, eq=False)
class Choice:
    """One choice that a reading makes, with the features that speak for it or against it."""

    features: tuple[str, ...]


class Wording(NamedTuple):
    """A reading, written out."""

    subject: str
    """What was calculated: "change in revenue from Q1 to Q2"."""
    result: str
    arithmetic: str = ""


class Reading(NamedTuple):
    """A calculation that an assertion may describe, and how it comes out."""

    kind: str
    fit: float
    """1 if the assertion is true under this reading, and 0 if it is false."""
    choices: tuple[Choice, ...]
    amounts: Sequence[Amount]
    """What it was calculated from."""
    write: Callable[["Reading"], Wording]
    """Writes it out. Only the likeliest of thousands of readings is ever written."""
    value: float = 0.0
    units: Units = ()
    joined: Amount | None = None
    """Its two columns as one measure, such as revenue per employee."""


class Clues:
    """What is known about a row, a column or an assertion, in the form of named features."""

    def __init__(self, topic: str, clues: Iterable[str]) -> None:
        self._topic, self.clues = topic, tuple(dict.fromkeys(clues))
        self._choices: dict[str, Choice] = {}
        self._plain: dict[tuple[str, ...], Choice] = {}

    def as_role(self, role: str) -> Choice:
        """Return the choice of this for a role. Clues of rows and columns count in any role too."""
        if role not in self._choices:
            features = [f"{self._topic} as {role}: {clue}".lstrip() for clue in self.clues]
            features += [f"{self._topic}: {clue}" for clue in self.clues if self._topic]
            self._choices[role] = Choice(tuple(features))
        return self._choices[role]

    def plain(self, *features: str) -> Choice:
        """Return a choice that has only these features."""
        if features not in self._plain:
            self._plain[features] = Choice(features)
        return self._plain[features]
