"""Explain metrics and kinds of finding in ordinary words. The words are in `glossary.toml`."""

import tomllib
from dataclasses import dataclass
from pathlib import Path

from gfd.pipeline.registry import all_metrics
from gfd.report.summary import format_score

_GLOSSARY = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


@dataclass(frozen=True)
class Term:
    """A metric or a kind of finding, as the reader meets it."""

    title: str
    meaning: str
    is_share: bool = False
    """Whether it is a metric that is shown as a percentage."""
    is_descriptive: bool = False
    """Whether it is a metric on which no value is better than another."""

    def format(self, value: float | None) -> str:
        """Format a score of this metric."""
        if value is None or not self.is_share:
            return format_score(value)
        return f"{round(100 * value, 1):g}%"


@dataclass(frozen=True)
class Question:
    """Something that the reader wants to know about the systems."""

    title: str
    asks: str
    better: str
    """The words that fit into "A is ... than B"."""
    metrics: list[str]
    """The metrics that can answer it, the most telling first."""


QUESTIONS = [Question(**entry) for entry in _GLOSSARY["questions"]]


def metric_term(metric: str) -> Term:
    """Explain a metric. A plug-in's metric is explained by its own description."""
    for group in ("shares", "scores", "descriptive"):
        if metric in _GLOSSARY[group]:
            title, meaning = _GLOSSARY[group][metric]
            return Term(title, meaning, group == "shares", group == "descriptive")
    installed = all_metrics().get(metric)
    description = installed.description.rstrip(".") if installed else ""
    return Term(metric, f"A score from a plug-in{': ' if description else ''}{description}.")


def kind_term(kind: str) -> Term:
    """Explain a kind of finding. One that the glossary lacks has only its name."""
    title, meaning = _GLOSSARY["kinds"].get(kind, (kind.replace("-", " ").capitalize(), ""))
    return Term(title, meaning)
