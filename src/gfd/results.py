"""The result of an evaluation. The objects mirror the result file."""

import json
import os
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, is_dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from gfd.errors import InputError
from gfd.items import Item
from gfd.writing import write_file

if TYPE_CHECKING:
    from pandas import DataFrame

_FORMAT = 1
_T = TypeVar("_T")

Rows = Literal["outputs", "systems", "findings"]
Status = Literal["parsed", "rejected", "limit"]


@dataclass(frozen=True, kw_only=True)
class Finding:
    """One fault in one output. Offsets count characters of its text; an omission has none."""

    quality: str
    kind: str
    start: int | None = None
    end: int | None = None
    message: str
    fact: str | None = None
    """The fact of the source that it concerns."""
    decided_by: Literal["rule", "model"] = "rule"


@dataclass(frozen=True, kw_only=True)
class SentenceResult:
    start: int
    end: int
    status: Status
    acceptability: float | None = None
    constructions: tuple[tuple[str, int, int], ...] = ()
    """The derivation: each construction with its span, mothers before their daughters."""
    reason: str | None = None
    """Which limit it met."""


@dataclass(frozen=True, kw_only=True)
class ItemResult(Item):
    scores: Mapping[str, float | None] = field(default_factory=dict)
    reasons: Mapping[str, str] = field(default_factory=dict)
    """Why a score is None."""
    statistics: Mapping[str, tuple[float, ...]] = field(default_factory=dict)
    """For each metric, the numbers that add up to the system's score."""
    sentences: tuple[SentenceResult, ...] = ()
    findings: tuple[Finding, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Score:
    """A system's score with its 95% interval, or None with the reason."""

    value: float | None
    low: float | None = None
    high: float | None = None
    count: int = 0
    """How many outputs the value rests on."""
    higher_is_better: bool = True
    signature: str | None = None
    reason: str | None = None


@dataclass(frozen=True, kw_only=True)
class Repeat:
    """A sentence skeleton or a phrase, and the number of outputs that use it."""

    kind: Literal["skeleton", "phrase"]
    text: str
    count: int


@dataclass(frozen=True, kw_only=True)
class Slice:
    """Those of a system's outputs that have one value in some field."""

    count: int
    scores: Mapping[str, Score]


@dataclass(frozen=True, kw_only=True)
class SystemResult:
    count: int
    scores: Mapping[str, Score]
    overused: tuple[Repeat, ...] = ()
    slices: Mapping[str, Mapping[str, Slice]] = field(default_factory=dict)
    """By field, then by its value."""


@dataclass(frozen=True, kw_only=True)
class Result:
    systems: Mapping[str, SystemResult]
    items: tuple[ItemResult, ...] = field(repr=False)
    warnings: tuple[str, ...] = ()
    failures: Mapping[str, str] = field(default_factory=dict)
    """The metrics that could not run, and why."""

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the result file. An earlier file of that name is replaced whole or not at all."""
        write_file(path, to_json(self))

    def to_dataframe(self, rows: Rows = "outputs") -> "DataFrame":
        """A pandas frame with a row for each of the "outputs", "systems" or "findings"."""
        from gfd.report.rows import dataframe

        return dataframe(self, rows)

    def _repr_html_(self) -> str:
        from gfd.report.notebook import notebook_view

        return notebook_view(self)


def to_json(record: object) -> bytes:
    """A result, or another of our dataclasses that is written as a file."""
    stored = {"format": _FORMAT, **_fields_of(record)}
    text = json.dumps(stored, default=_fields_of, ensure_ascii=False, allow_nan=False) + "\n"
    # A lone surrogate has no UTF-8; its backslash form is the JSON escape for it.
    return text.encode("utf-8", "backslashreplace")


def load(path: str | os.PathLike[str]) -> Result:
    """Read a result file."""
    try:
        stored = json.loads(Path(path).read_bytes())
        if stored["format"] > _FORMAT:
            raise InputError(f"{path} has format {stored['format']}. Upgrade gfd to open it.")
        return Result(
            systems={name: _system(system) for name, system in stored["systems"].items()},
            items=tuple(map(_item, stored["items"])),
            warnings=tuple(stored.get("warnings", ())),
            failures=stored.get("failures", {}),
        )
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error
    except InputError:
        raise
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise InputError(
            f"{path} is not a gfd result file, or is damaged ({error!r}). "
            "Make one with `gfd evaluate --json`."
        ) from error


def _fields_of(value: object) -> dict[str, Any]:
    if not is_dataclass(value):
        raise TypeError(f"A result cannot hold a {type(value).__name__}.")
    return {f.name: getattr(value, f.name) for f in fields(value) if not f.name.startswith("_")}


def _build(kind: type[_T], stored: Mapping[str, Any], **converted: object) -> _T:
    """Fields that a later release added are passed over."""
    known = kind.__dataclass_fields__  # type: ignore[attr-defined]
    return kind(**{name: value for name, value in stored.items() if name in known} | converted)


def _system(stored: Mapping[str, Any]) -> SystemResult:
    def scores(part: Mapping[str, Any]) -> dict[str, Score]:
        return {name: _build(Score, score) for name, score in part["scores"].items()}

    return _build(
        SystemResult,
        stored,
        scores=scores(stored),
        overused=tuple(_build(Repeat, repeat) for repeat in stored.get("overused", ())),
        slices={
            name: {label: _build(Slice, s, scores=scores(s)) for label, s in parts.items()}
            for name, parts in stored.get("slices", {}).items()
        },
    )


def _item(stored: Mapping[str, Any]) -> ItemResult:
    return _build(
        ItemResult,
        stored,
        references=tuple(stored.get("references", ())),
        context=tuple(stored.get("context", ())),
        statistics={name: tuple(row) for name, row in stored.get("statistics", {}).items()},
        sentences=tuple(
            _build(SentenceResult, s, constructions=tuple(map(tuple, s.get("constructions", ()))))
            for s in stored.get("sentences", ())
        ),
        findings=tuple(_build(Finding, finding) for finding in stored.get("findings", ())),
    )
