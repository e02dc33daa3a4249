"""Baseline generators. docs/generators.md has examples."""

from gfd.generators.answers import answer
from gfd.generators.match_report import report_match
from gfd.generators.referring import refer, score_descriptions
from gfd.generators.templates.induction import induce_templates
from gfd.generators.templates.library import load_templates

__all__ = [
    "answer",
    "induce_templates",
    "load_templates",
    "refer",
    "report_match",
    "score_descriptions",
]
