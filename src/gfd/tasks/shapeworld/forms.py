"""The logical forms of captions."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Kind:
    """ "red square", "red shape", "shape"."""

    colour: str | None = None
    shape: str | None = None

    def words(self, count: int = 1) -> str:
        noun = self.shape or "shape"
        ending = "" if count == 1 else "es" if noun == "cross" else "s"
        return " ".join(filter(None, (self.colour, noun + ending)))

    @property
    def indefinite(self) -> str:
        return f"{'an' if self.words()[0] == 'e' else 'a'} {self.words()}"


@dataclass(frozen=True)
class Relation:
    """To some entity of the reference's kind. `rival` is what "closer" is closer than."""

    name: str
    reference: Kind
    rival: Kind | None = None


@dataclass(frozen=True)
class Not:
    predicate: "Predicate"


Predicate = Kind | Relation | Not


@dataclass(frozen=True)
class Selector:
    """ "the circle", "the left circle" (of a pair), "the circle closest to the square"."""

    kind: Kind
    name: str | None = None
    of_pair: bool = False
    anchor: Kind | None = None


@dataclass(frozen=True)
class Some:
    subject: Kind | Selector
    predicate: Predicate = Kind()


@dataclass(frozen=True)
class Amount:
    test: str
    """One of = != < <= > >="""
    value: float
    is_ratio: bool = False


@dataclass(frozen=True)
class Quantified:
    amount: Amount
    kind: Kind
    predicate: Predicate
    total: int | None = None
    """As in "two of the six crosses"."""


@dataclass(frozen=True)
class Compared:
    """The amount is the difference between the two counts, or their ratio."""

    amount: Amount
    kind: Kind
    other: Kind
    predicate: Predicate


@dataclass(frozen=True)
class Joined:
    connective: str
    """ "and", "or", "iff", or "if" with the condition first."""
    first: "Form"
    second: "Form"


Form = Some | Quantified | Compared | Joined
